"""Amounts in a form that can be compared: 0.2 g equals 200 mg, and a week equals 7 days."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from medcite.service.verify.cues import Cued, cues
from medcite.text.periods import frequency_of, period_of, without_filler
from medcite.text.quantities import Quantity, find_quantities
from medcite.text.schedule import Frequency, find_frequencies

_DOSES = ("mg", "mL", "IU", "mmol", "mEq", "unit")
_SCALES = {
    "minute": ("time", 1), "hour": ("time", 60), "day": ("time", 1440), "week": ("time", 10080),
    "month": ("age", 1), "year": ("age", 12), "litre": ("mL", 1000),
}  # fmt: skip
_ONCE_A = {1: "day", 1 / 7: "week"}
_REACH = 30  # characters between an amount and a word that is said of it
_BREAK = re.compile(r"[,;。•\d]|\. ")


@dataclass(frozen=True)
class Amount:
    """One number: a range gives two."""

    start: int
    end: int
    dimension: str  # empty where no unit is known; `frequency` counts times a day
    value: float
    written: float  # before any conversion, to compare with a number that has no unit
    per: str = ""  # kg or m2
    periods: frozenset[str] = frozenset()  # dose, day or week; once a day is both of the first two
    bound: str = ""  # below or above
    is_implied: bool = False  # "a tablet" and 两顿饭 may be no count at all

    @property
    def is_dose(self) -> bool:
        return self.dimension in _DOSES

    def equals(self, other: "Amount") -> bool:
        if not (self.dimension and other.dimension):
            return self.written == other.written
        if {self.dimension, other.dimension} == {"times", "frequency"}:
            return self.value == other.value
        return (self.dimension, round(self.value, 6)) == (other.dimension, round(other.value, 6))

    def rivals(self, other: "Amount") -> bool:
        """Whether one could be put in the other's place."""
        is_alike = (self.dimension, self.per) == (other.dimension, other.per)
        return is_alike and not (self.is_implied or other.is_implied) and self.start != other.start


def read_amounts(text: str, cued: list[Cued]) -> list[Amount]:
    """`text` is in match form."""
    quantities = find_quantities(text)
    frequencies = [one for one in find_frequencies(text, quantities) if one.kind != "bare"]
    plain, amounts = text, []
    for one in frequencies:  # the 一日 of 一日3次 is not an amount's period
        plain = plain[: one.start] + " " * (one.end - one.start) + plain[one.end :]
        times, bound = one.times_a_day, _bound(one.start, one.end, text, cued)
        if not one.hours:
            amounts.append(Amount(one.start, one.end, "frequency", times, times, bound=bound))
        else:  # "every 12 hours" also supports "twice a day"
            amounts.append(Amount(one.start, one.end, "frequency", times, times, is_implied=True))
    doses = [one for one in quantities if one.unit in _DOSES]
    for quantity in quantities:
        is_gap = any(one.hours and one.start <= quantity.start < one.end for one in frequencies)
        if plain[quantity.start] != " " or (is_gap and quantity.unit in _SCALES):
            periods = _periods(quantity, doses, frequencies, text, plain) if quantity in doses else set()
            amounts += _ends(quantity, frozenset(periods), text, cued)
    return amounts


def _ends(quantity: Quantity, periods: frozenset[str], text: str, cued: list[Cued]) -> Iterator[Amount]:
    start, end, value = quantity.start, quantity.end, quantity.value
    units = (one.meaning for one in cued if one.family == "unit" and 0 <= one.start - end <= 1)
    unit = quantity.unit or next(units, "")
    dimension, scale = _SCALES.get(unit, (unit, 1))
    per = quantity.per or next((one.meaning for one in _near(start, end, text, cued, "per")), "")
    per = per if dimension in _DOSES else ""
    if quantity.low:
        yield Amount(start, end, dimension, quantity.low * scale, quantity.low, per, periods)
    is_spelt = not re.search(r"\d", text[start:end])
    is_implied = (value == 1 and (is_spelt or quantity.word in ("日", "天", "次"))) or (
        is_spelt and (not unit or quantity.word == "顿" or text[:start].endswith("第"))
    )
    bound = "" if quantity.low else _bound(start, end, text, cued)
    yield Amount(start, end, dimension, value * scale, value, per, periods, bound, is_implied)


def _periods(
    dose: Quantity, doses: list[Quantity], frequencies: list[Frequency], text: str, plain: str
) -> set[str]:
    place = doses.index(dose)
    start = doses[place - 1].end if place else 0
    end = doses[place + 1].start if place + 1 < len(doses) else len(text)
    for stop in cues().stop.finditer(text, start, end):
        start, end = (stop.end(), end) if stop.start() < dose.start else (start, min(end, stop.start()))
    frequency = frequency_of(text, frequencies, dose, start, end)
    period = period_of(
        plain[start : dose.start], without_filler(plain[dose.end : end]), text[dose.end : end], frequency
    )
    if period and frequency and frequency.times_a_day in _ONCE_A:
        return {"dose", _ONCE_A[frequency.times_a_day]}
    return {period} if period else set()


def _near(start: int, end: int, text: str, cued: list[Cued], family: str) -> list[Cued]:
    """The family's cues beside the amount, the nearest first."""
    found = [
        (len(gap), one)
        for one in cued
        if one.family == family and start - _REACH <= one.end and one.start <= end + _REACH
        if not _BREAK.search(gap := text[one.end : start] if one.start < start else text[end : one.start])
    ]
    return [one for _, one in sorted(found, key=lambda pair: pair[0])]


def _bound(start: int, end: int, text: str, cued: list[Cued]) -> str:
    """A "not" just before a bound turns it round: "do not take more than" is below."""
    after = [one for one in _near(start, end, text, cued, "bound_after") if 0 <= one.start - end <= 8]
    before = [one for one in _near(start, end, text, cued, "bound") if one.start < start]
    if after or not before:
        return after[0].meaning if after else ""
    bound, gap = before[0], cues().before_a_bound
    stances = (one for one in cued if one.family == "stance" and one.meaning != "caution")
    is_denied = any(one.end <= bound.start and gap.fullmatch(text, one.end, bound.start) for one in stances)
    return {"below": "above", "above": "below"}[bound.meaning] if is_denied else bound.meaning
