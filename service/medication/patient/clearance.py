"""How well a patient's kidneys work, and the bands of kidney function that a leaflet's sentence names."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import inf

from medcite.lexicon.concept_lists import concept_lists
from medcite.service.schema.record import Record
from medcite.text.clauses import split_clauses
from medcite.text.cues import cue, says

_MICROMOLES = 88.4  # of creatinine in a litre, at 1 mg/dL
_JUST = 0.01
_N = r"(\d{1,3}(?:\.\d)?)(?![\d.]*\d)"
_UNIT = r" ?(?:ml|毫升) ?(?:/|per) ?(?:min(?:ute)?|分钟?)(?: ?/ ?1\.73 ?m\^? ?2?)?"
_BAND = re.compile(
    r"(?:(?P<below>[<≤]=?|less than(?: or equal to)?|below|under|lower than|小于(?:或?等于)?|低于|不足)"
    r"|(?P<above>[>≥]=?|greater than|above|at least|大于|高于))? ?"
    rf"(?<![\d.]){_N}(?P<unit>{_UNIT})?"
    rf"(?: ?(?:[-~–至到]|to|and|but|但|且) ?"
    rf"(?P<short_of><|less than|小于)? ?{_N}(?P<end_unit>{_UNIT})?)?"
    r"(?:(?P<or_less> or (?:less|lower|below)|及?以下)"
    r"|(?P<or_more> or (?:more|greater|higher|above)|及?以上))?"
)


@dataclass(frozen=True)
class Level:
    """Between `low` and `high` mL/min. `basis` is `egfr`, `cockcroft`, `ckd_epi`, or the id of a stage."""

    low: float
    high: float
    basis: str


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    words: str  # what the sentence says for it
    by_clearance: bool  # and not by eGFR

    def touches(self, level: Level) -> bool:
        return level.low <= self.high and self.low <= level.high

    def holds(self, level: Level) -> bool:
        return self.low <= level.low and level.high <= self.high


def kidney_level(patient: Record, by_clearance: bool | None = None) -> Level | None:
    """The measure that is asked for, or else the lower of the two. With neither known, the stage."""
    given = patient.vitals.get("egfr")
    filtration = _ckd_epi(patient) if given is None else Level(given, given, "egfr")
    order = list(filter(None, (filtration, _cockcroft_gault(patient))))
    order.sort(
        key=lambda level: level.high if by_clearance is None else (level.basis == "cockcroft") != by_clearance
    )
    stages = [
        Level(low, high, stage)
        for stage, (low, high) in concept_lists().kidney_stages.items()
        if patient.findings.get(stage) == "present"
    ]
    return next(iter((*order, *stages)), None)


def _sexes(patient: Record) -> list[bool]:
    """Whether female: both, where it wasn't said. None for a child, for whom neither formula holds."""
    if not patient.vitals.get("creatinine") or (patient.age_years or 0) < 18:
        return []
    return [patient.sex == "female"] if patient.sex else [True, False]


def _cockcroft_gault(patient: Record) -> Level | None:
    if not (sexes := _sexes(patient)) or not patient.weight_kg:
        return None
    male = (
        (140 - (patient.age_years or 0)) * patient.weight_kg * _MICROMOLES / 72 / patient.vitals["creatinine"]
    )
    values = [round(male * (0.85 if female else 1)) for female in sexes]
    return Level(min(values), max(values), "cockcroft")


def _ckd_epi(patient: Record) -> Level | None:
    """The 2021 equation, which needs no weight."""
    values = []
    for female in _sexes(patient):
        knee, slope, factor = (0.7, -0.241, 1.012) if female else (0.9, -0.302, 1)
        ratio = patient.vitals["creatinine"] / _MICROMOLES / knee
        values.append(
            round(142 * ratio ** (slope if ratio < 1 else -1.2) * 0.9938 ** (patient.age_years or 0) * factor)
        )
    return Level(min(values), max(values), "ckd_epi") if values else None


@lru_cache(maxsize=8192)
def bands_in(matchable: str) -> tuple[Band, ...]:
    if not says("leaflet.kidney_measure", matchable):
        return ()
    matches = [match for match in _BAND.finditer(matchable) if _is_a_band(match)]
    clauses = [start for start, _ in split_clauses(matchable)]
    starts = [0]
    for earlier, match in pairwise(matches):
        starts.append(max((at for at in clauses if earlier.end() <= at <= match.start()), default=starts[-1]))
    by_clearance = says("leaflet.by_clearance", matchable)
    return tuple(
        Band(
            *_bounds(match), matchable[start : next((at for at in starts if at > start), None)], by_clearance
        )
        for match, start in zip(matches, starts, strict=False)
    )


def _is_a_band(match: re.Match[str]) -> bool:
    bounded = any(match.group("below", "above", "or_less", "or_more", 6))
    before, after = match.string[: match.start()], match.string[match.end() :]
    measures = [found.end() for found in cue("leaflet.kidney_measure").finditer(before)]
    beside = bool(measures) and re.fullmatch(r"[^\d,;]{0,16}", before[measures[-1] :]) is not None
    in_other_unit = re.match(r" ?(?:[a-z%岁]{1,2}\b|ml|hours|years|days|[%岁天小])", after) and not re.match(
        r" (?:is|in|or|to)\b", after
    )
    return bounded and bool(match["unit"] or match["end_unit"] or (beside and not in_other_unit))


def _bounds(match: re.Match[str]) -> tuple[float, float]:
    first = float(match[3])
    if match[6]:
        low, high = sorted((first, float(match[6])))
        return low, high - _JUST if match["short_of"] else high + 1 - _JUST if high % 5 == 4 else high
    if match["below"] or match["or_less"]:
        strict = match["below"] and not re.search("[≤=]|equal|等于", match["below"])
        return 0, first - _JUST if strict else first
    return first, inf
