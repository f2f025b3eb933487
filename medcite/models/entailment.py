"""The entailment model: how likely it is that a text supports a claim, in either language."""

import hashlib
import logging
from threading import Lock

import numpy as np

from medcite.datafiles import CORPORA
from medcite.errors import MedciteError
from medcite.models.preparation import place, prepared
from medcite.models.runtime import OnnxModel
from medcite.settings import Settings
from medcite.text.forms import match_form

BASE = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
TUNING = CORPORA / "models" / "entailment" / "adapters.safetensors"
WINDOW = 512  # tokens of text and claim together

log = logging.getLogger(__name__)

_loading = Lock()
_models: dict[str, "Entailment"] = {}


class Entailment:
    def __init__(self, model: OnnxModel) -> None:
        self._model = model

    def fits(self, text: str, claim: str) -> bool:
        return len(self._model.tokenizer.encode(text, claim)) <= self._model.window

    def chance(self, text: str, claim: str) -> float:
        return float(1 / (1 + np.exp(-self._model.run([(text, claim)])[0, 0])))


def as_read(title: str, text: str) -> str:
    """The title lets a claim name the drug that its evidence calls "this product"."""
    return match_form(f"{title}: {text}" if title else text)


def load_entailment(settings: Settings) -> Entailment:
    """Downloaded and loaded on first use, since only an LLM's words and `/verify` need it."""
    name = settings.entailment_model
    # The base is exported with our tuning, under a name that changes with it.
    tuned = f"{name}+{hashlib.sha256(TUNING.read_bytes()).hexdigest()[:8]}" if name == BASE else name
    with _loading:
        if name not in _models:
            folder = prepared(
                place(settings.cache, tuned),
                "the entailment model",
                "medcite.models.entailment_network",
                name,
            )
            _models[name] = Entailment(OnnxModel(folder, settings))
    return _models[name]


def prepare_entailment(settings: Settings) -> None:
    try:
        load_entailment(settings)
    except MedciteError as error:
        log.error("%s Nothing that the LLM writes is sent without it.", error)
