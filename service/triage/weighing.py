"""Weighs the classifier's judgement with the rules, the findings and the wording, into one level."""

import math
import re
import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file as load_arrays

from medcite.datafiles import Entry, load_file
from medcite.models.runtime import Floats
from medcite.models.triage import Judgement
from medcite.service.schema.reply import LEVELS, RiskLevel
from medcite.service.triage.evidence import Evidence
from medcite.text.forms import match_form

BLEND, CLUES = "blend.yaml", "clues.safetensors"
CLUE_ROWS = 2**17
_WORD = re.compile(r"[a-z]+|\d+|[\u3400-\u9fff]")
_STEM = 6
_DOUBT, _DOUBT_EXPLAINED = 2.0, 3.5
_WORDING_WEIGHT, _FACT_WEIGHT = 3.0, 0.5


class Thresholds(Entry):
    emergency: float  # the least chance of an emergency that is answered as one, where a rule agrees
    ask: float  # and the least at which the reply is `high`, with a question
    ask_with_rule: float  # the same, where a rule suggests an emergency
    never_low: float  # the least chance of being urgent that rules out `low`
    department: float  # how sure the classifier must be for its department to count


class Weights(Entry):
    """Logistic models of an emergency, of urgency, and that each lower level would do."""

    chances: dict[str, dict[str, float]]
    thresholds: Thresholds

    def chance(self, name: str, inputs: dict[str, float]) -> float:
        return 1 / (1 + math.exp(-sum(weight * inputs[key] for key, weight in self.chances[name].items())))

    def is_unsure(self, inputs: dict[str, float]) -> bool:
        least = self.thresholds.ask_with_rule if inputs["rules_emergency"] else self.thresholds.ask
        least *= 1 + inputs["rules_explain"]
        return least <= self.chance("emergency", inputs) < self.thresholds.emergency * doubt(inputs)

    def level(self, inputs: dict[str, float]) -> RiskLevel:
        if self.chance("emergency", inputs) >= self.thresholds.emergency * doubt(inputs):
            return "emergency"
        if self.is_unsure(inputs):
            return "high"
        may_be_low = self.chance("urgent", inputs) < self.thresholds.never_low
        return max(LEVELS[0 if may_be_low else 1 : 3], key=lambda level: self.chance(level, inputs))


@dataclass(frozen=True)
class Verdict:
    level: RiskLevel
    chance: float  # of an emergency
    is_unsure: bool
    danger: str
    department: str | None


@dataclass(frozen=True)
class Blend:
    weights: Weights
    clue_weights: Floats  # for each row of `clues`, log odds of each level

    def weigh(self, judgement: Judgement, text: str, evidence: Evidence) -> Verdict:
        given = inputs(judgement, clues(judgement.excerpt or text, evidence), self.clue_weights, evidence)
        chance, thresholds = self.weights.chance("emergency", given), self.weights.thresholds
        department, sure = max(judgement.department.items(), key=lambda item: item[1])
        return Verdict(
            level=self.weights.level(given),
            chance=chance,
            is_unsure=self.weights.is_unsure(given),
            danger=max(judgement.danger, key=judgement.danger.__getitem__),
            department=department if sure >= thresholds.department else None,
        )


@cache
def load_blend(folder: Path) -> Blend:
    return Blend(
        load_file(folder / BLEND, Weights), load_arrays(folder / CLUES)["weights"].astype(np.float32)
    )


def clues(text: str, evidence: Evidence) -> dict[int, float]:
    """Words, pairs of words, facts and fired rules, each hashed to a row. Row 0 is the constant."""
    words = [word[:_STEM] for word in _WORD.findall(match_form(text).replace("'", ""))]
    wording = {*words, *map(" ".join, pairwise(words))}
    facts = [f"{name}:{quality}" for name, known in evidence.facts.qualities.items() for quality in known]
    facts += {f"rule:{name}" for rule in evidence.fired for name in (rule.id, rule.level)}
    values = dict.fromkeys(sorted(wording), _WORDING_WEIGHT / math.sqrt(max(len(wording), 8)))
    values |= dict.fromkeys(facts, _FACT_WEIGHT)
    return {zlib.crc32(name.encode()) % CLUE_ROWS: value for name, value in values.items()} | {0: 1}


def inputs(
    judgement: Judgement, found: dict[int, float], clue_weights: Floats, evidence: Evidence
) -> dict[str, float]:
    by_clues = np.array(list(found.values())) @ clue_weights[list(found)]
    fired = {rule.level for rule in evidence.fired}
    return {
        "constant": 1,
        **{f"classifier_{level}": _log_odds(chance) for level, chance in judgement.level.items()},
        **{f"clues_{level}": float(odds) for level, odds in zip(LEVELS, by_clues, strict=True)},
        **{f"rules_{level}": float(level in fired) for level in LEVELS[1:]},
        "rules_explain": float(evidence.is_explained),
        "rules_home_care": float(bool(evidence.symptoms) and evidence.covers(evidence.fired)),
    }


def doubt(given: dict[str, float]) -> float:
    """How many times likelier an emergency must be when no rule agrees. Short of that, the reply asks."""
    return 1 if given["rules_emergency"] else _DOUBT_EXPLAINED if given["rules_explain"] else _DOUBT


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - chance + 1e-3))
