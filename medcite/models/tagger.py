"""Runs the small sequence models (conditional random fields) that ship in `corpora/models/`."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

import pycrfsuite

from medcite.datafiles import CORPORA

Features = list[str] | dict[str, float]  # names, or names with weights


class Tagger:
    """Threads may share one."""

    def __init__(self, name: str) -> None:
        self._model, self._lock = pycrfsuite.Tagger(), Lock()
        self._model.open(str(CORPORA / "models" / f"{name}.crf"))

    def chances(self, sequence: Sequence[Features]) -> list[dict[str, float]]:
        """The probability of each label at each place. With one place, this is a plain classifier."""
        with self._lock:
            self._model.set(sequence)
            labels = self._model.labels()
            return [
                {label: self._model.marginal(label, at) for label in labels} for at in range(len(sequence))
            ]


@cache
def load_tagger(name: str) -> Tagger:
    return Tagger(name)
