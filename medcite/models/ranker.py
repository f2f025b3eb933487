"""The cross-encoder that reads a question with a sentence, and the small network that calibrates scores."""

import hashlib
import logging
from collections.abc import Sequence
from functools import partial
from threading import Lock
from typing import Protocol

import numpy as np

from medcite.datafiles import CORPORA, Entry
from medcite.errors import MedciteError
from medcite.models.preparation import prepared_model
from medcite.models.runtime import Floats, OnnxModel
from medcite.settings import Settings

log = logging.getLogger(__name__)

BASE = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
TUNING = CORPORA / "models" / "ranker" / "last_layer.safetensors"
WINDOW = 112  # tokens of question and sentence together

_loading = Lock()
_models: dict[str, OnnxModel | None] = {}


class Ranker(Protocol):
    def __call__(self, question: str, texts: Sequence[str], /) -> list[float]: ...


def load_ranker(settings: Settings) -> Ranker | None:
    """None if it is off or can't be loaded. It loads once in a process."""
    name = settings.reranker
    with _loading:
        if name not in _models:
            try:
                _models[name] = None if name == "off" else _load(name, settings)
            except MedciteError as error:
                log.warning("%s Answers are ranked without it.", error)
                _models[name] = None
    model = _models[name]
    return partial(_read, model) if model else None


def _load(name: str, settings: Settings) -> OnnxModel:
    if name == BASE:  # it is exported with our tuning, under a name that changes with it
        name += f"+{hashlib.sha256(TUNING.read_bytes()).hexdigest()[:8]}"
    return OnnxModel(prepared_model(name, "reranker", settings.cache), settings, WINDOW)


def _read(model: OnnxModel, question: str, texts: Sequence[str]) -> list[float]:
    return [float(row[-1]) for row in model.run([(question, text) for text in texts])]


class Calibration(Entry):
    """One hidden layer over named inputs. Its output is the log odds of a sentence against a refusal."""

    hidden: dict[str, list[float]]  # by input
    bias: list[float]
    output: list[float]
    offset: float
    threshold: float  # the least chance of an answer at which one is given

    def log_odds(self, inputs: Sequence[dict[str, float]]) -> Floats:
        rows = np.array([[one[name] for name in self.hidden] for one in inputs], np.float32)
        hidden = np.tanh(rows @ np.array(list(self.hidden.values())) + self.bias)
        return np.asarray(hidden @ self.output + self.offset, np.float32)
