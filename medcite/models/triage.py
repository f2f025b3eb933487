"""The triage classifier: how urgent a text is, what the danger is, and which department sees it."""

import hashlib
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
from tokenizers import Tokenizer

from medcite.datafiles import CORPORA, Entry, load_file
from medcite.errors import MedciteError, describe_fault
from medcite.models.preparation import prepared
from medcite.models.runtime import Floats, cores, load_tokenizer, open_session
from medcite.settings import Settings
from medcite.text.forms import match_form

SHIPPED = CORPORA / "risk" / "classifier"
WEIGHTS, LAYOUT = "weights.safetensors", "layout.yaml"
# In tokens. A long text is read in short windows, or its one sentence of danger would be drowned.
_LONGEST_WHOLE, _WINDOW, _OVERLAP = 384, 56, 16
_RETRY_SECONDS = 600

log = logging.getLogger(__name__)


class Layout(Entry):
    """What the weights fit: the model that they are laid over, and the answers of each output."""

    base: str
    trained_layers: int
    outputs: dict[str, list[str]]


@dataclass(frozen=True)
class Judgement:
    """The probability of each answer."""

    level: dict[str, float]
    danger: dict[str, float]
    department: dict[str, float]
    correction: dict[str, float]
    excerpt: str = ""  # of a long text, the window that was judged


class Classifier:
    def __init__(self, folder: Path, exported: Path, settings: Settings) -> None:
        self.folder = folder
        self._outputs = load_file(folder / LAYOUT, Layout).outputs
        self._session = open_session(exported / "model.onnx")
        self._tokenizer, self._cores = load_tokenizer(exported), cores(settings)
        # A message is triaged again if an LLM is set, or if its conversation has moved on meanwhile.
        self.judge = lru_cache(maxsize=256)(self._judge)

    def _judge(self, text: str) -> Judgement:
        """Of the text's most urgent window, so that a danger counts wherever it is told."""
        parts = windows(text, self._tokenizer)
        if len(parts) == 1:
            return self._judge_window(parts[0])
        # Workers of its own, so that an emergency never queues behind another message.
        with ThreadPoolExecutor(self._cores) as workers:
            judged = list(zip(workers.map(self._judge_window, parts), parts, strict=True))
        gravest, window = max(judged, key=lambda pair: pair[0].level["emergency"])
        return replace(gravest, excerpt=self._tokenizer.decode(window))

    def _judge_window(self, tokens: list[int]) -> Judgement:
        rows = self._session.run(list(self._outputs), {"tokens": np.array([tokens], np.int64)})
        return Judgement(
            excerpt="",
            **{
                name: dict(zip(answers, _softmax(row[0]).tolist(), strict=True))
                for (name, answers), row in zip(self._outputs.items(), rows, strict=True)
            },
        )


def windows(text: str, tokenizer: Tokenizer) -> list[list[int]]:
    """The whole text as overlapping runs of tokens, each between the start and end marks."""
    first, *tokens, last = tokenizer.encode(match_form(text)).ids
    if len(tokens) <= _LONGEST_WHOLE:
        return [[first, *tokens, last]]
    final = len(tokens) - _WINDOW
    starts = [*range(0, final, _WINDOW - _OVERLAP), final]
    return [[first, *tokens[start : start + _WINDOW], last] for start in starts]


_loaded: dict[tuple[Path, Path], Classifier] = {}
_failed_at: dict[Path, float] = {}
_loading = Lock()


def load_classifier(settings: Settings) -> Classifier | None:
    """None unless it is ready in the cache folder. It downloads and writes nothing, and never raises."""
    folder = model_folder(settings)
    try:
        exported = _place(folder, settings.cache)
        with _loading:
            if (folder, exported) not in _loaded and exported.exists():
                _loaded[folder, exported] = Classifier(folder, exported, settings)
        return _loaded.get((folder, exported))
    except Exception as error:
        log.error("Triage runs on its rules alone. Can't load %s: %s", folder, describe_fault(error))
        return None


def prepare_classifier(settings: Settings) -> bool:
    """Downloads the base model and exports the classifier, once. False leaves triage to its rules."""
    if load_classifier(settings):
        return True
    if time.monotonic() < _failed_at.get(settings.cache, -_RETRY_SECONDS) + _RETRY_SECONDS:
        return False
    try:
        folder = model_folder(settings)
        module = "medcite.models.triage_network"
        prepared(_place(folder, settings.cache), "the triage classifier", module, str(folder))
    except (MedciteError, OSError) as error:
        log.error("Triage runs on its rules alone. %s", error)
    if load_classifier(settings):
        return True
    _failed_at[settings.cache] = time.monotonic()
    return False


def model_folder(settings: Settings) -> Path:
    return settings.triage_model.resolve() if settings.triage_model else SHIPPED


@cache
def _place(folder: Path, cache_folder: Path) -> Path:
    digest = hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()[:12]
    return cache_folder / "models" / f"triage-{digest}"


def _softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max())
    return np.asarray(raised / raised.sum(), np.float32)
