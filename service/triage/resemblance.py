"""Scores how much a message resembles each group of examples: kernel ridge regression on five likenesses.

Meaning (the embedder) alone confuses "can't breathe" with a blocked nose, and wording alone misses every
paraphrase, so the kernel adds up meaning, wording, the lexicon's synonym sets, the findings read and
the rules that they fire.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from medcite.lexicon import Lexicon
from medcite.models.runtime import Floats
from medcite.service.schema.state import State
from medcite.service.triage.conditions import Facts
from medcite.service.triage.rules import highest_level, load_rules
from medcite.service.understand.matching import terms_in
from medcite.service.understand.message import understand
from medcite.service.understand.vocabulary import Scanned

# Chosen by leave-one-out error on the examples (medcite.eval.studies.triage_net).
_MEANING_WEIGHT, _MEANING_SHARPNESS = 3.0, 2.0
_WEIGHTS = {"w": 1.0, "t": 0.7, "f": 0.3, "r": 0.3}  # wording, terms, findings, rules
_RIDGE = 0.4
_STEM = 5

Features = dict[str, set[str]]


@dataclass(frozen=True)
class Described:
    """A message as the model sees it."""

    text: str  # without the findings that it denies, which would only mislead the embedder
    features: Features

    @property
    def is_urgent(self) -> bool:
        return "high" in self.features["r"]


def describe(text: str, lexicon: Lexicon) -> Described:
    state = State()
    message = understand(text, state, lexicon)
    characters = list(message.matchable)
    for item in message.observed:
        if item.context == "denied":
            start, end = item.mention.start, item.mention.end
            characters[start:end] = " " * (end - start)
    scanned = Scanned(" ".join("".join(characters).split()))
    runs = re.findall(r"[\u3400-\u9fff]+", scanned.text)
    stems = [word[:_STEM] for word in re.findall("[a-z]+", scanned.text.replace("'", ""))]
    wording = {*"".join(runs), *stems, *map(" ".join, pairwise(stems))}
    wording.update(first + second for run in runs for first, second in pairwise(run))
    patient = state.record
    findings = {
        f"{broader} {context}" if context != "denied" else context
        for name, context in patient.findings.items()
        for broader in lexicon.lineage(name)
    }
    findings.update(*patient.qualities.values(), [message.intent, str(patient.age_group)])
    terms = terms_in(scanned, lexicon) | scanned.cue_names()
    facts = Facts(patient, lexicon)
    fired = [rule for rule in load_rules(lexicon).values() if rule.fires(facts)]
    verdict = {highest_level(fired), *(rule.id for rule in fired)}
    return Described(scanned.text, {"w": wording, "t": terms, "f": findings, "r": verdict})


@dataclass(frozen=True)
class Model:
    centre: Floats
    vectors: Floats  # of the examples, centred
    duals: Floats  # example by group
    rows: dict[str, int]  # of each feature, in `rarities` and `weights`
    rarities: Floats
    weights: Floats  # feature by group

    def scores(self, vector: Floats, features: Features) -> Floats:
        """For each group: near 1 among its examples, near 0 far from them."""
        total = _meaning(_centred(vector[None], self.centre), self.vectors)[0] @ self.duals
        for kind, names in features.items():
            if rows := [self.rows[kind + name] for name in names if kind + name in self.rows]:
                total += self.rarities[rows] @ self.weights[rows] / np.linalg.norm(self.rarities[rows])
        return np.asarray(total, dtype=np.float32)

    def save(self, path: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if name != "rows"}
        with path.open("wb") as file:
            np.savez(file, names=np.frombuffer("\n".join(self.rows).encode(), np.uint8), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as stored:
            arrays = dict(stored)
        names = arrays.pop("names").tobytes().decode().split("\n")
        return cls(rows={name: row for row, name in enumerate(names)}, **arrays)


def fit(vectors: Floats, features: Sequence[Features], targets: Floats) -> tuple[Model, Floats]:
    """The model, and each example's scores had it been left out."""
    centre = vectors.mean(axis=0)
    centred = _centred(vectors, centre)
    holders: dict[str, list[int]] = defaultdict(list)
    for index, example in enumerate(features):
        for kind, names in example.items():
            for name in sorted(names):
                holders[kind + name].append(index)
    rarities = {name: 1 + np.log((1 + len(features)) / (1 + len(held))) for name, held in holders.items()}
    lengths = {
        kind: np.sqrt([sum(rarities[kind + name] ** 2 for name in example[kind]) for example in features])
        for kind in _WEIGHTS
    }
    values = {name: rarities[name] / lengths[name[0]][held] for name, held in holders.items()}
    kernel = _meaning(centred, centred).astype(np.float64) + _RIDGE * np.eye(len(features))
    for name, held in holders.items():
        kernel[np.ix_(held, held)] += _WEIGHTS[name[0]] * np.outer(values[name], values[name])
    inverse = np.linalg.inv(kernel)
    duals = inverse @ targets
    weights = [_WEIGHTS[name[0]] * values[name] @ duals[held] for name, held in holders.items()]
    model = Model(
        centre=centre,
        vectors=centred,
        duals=duals.astype(np.float32),
        rows={name: row for row, name in enumerate(holders)},
        rarities=np.array(list(rarities.values()), dtype=np.float32),
        weights=np.array(weights, dtype=np.float32),
    )
    return model, (targets - duals / np.diag(inverse)[:, None]).astype(np.float32)


def _centred(vectors: Floats, centre: Floats) -> Floats:
    moved = vectors - centre
    return np.asarray(moved / np.linalg.norm(moved, axis=1, keepdims=True).clip(1e-9), dtype=np.float32)


def _meaning(first: Floats, second: Floats) -> Floats:
    return np.asarray(_MEANING_WEIGHT * np.exp(_MEANING_SHARPNESS * (first @ second.T - 1)), dtype=np.float32)
