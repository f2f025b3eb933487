"""The phrasings in `corpora/understanding/examples/`, and the model fitted to them, kept in the cache."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from medcite.datafiles import CORPORA, Entry, load_entries
from medcite.lexicon import load_lexicon
from medcite.models.embedder import Embedder
from medcite.models.runtime import Floats
from medcite.service.triage.resemblance import Model, describe, fit
from medcite.service.triage.rules import load_rules
from medcite.settings import Settings

_FORMAT = "1"  # of the cached files, and of the features in them
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile)


class Group(Entry):
    finding: str | None = None  # none for what calls for no care
    says: list[str]


class Examples:
    def __init__(self, embedder: Embedder, settings: Settings) -> None:
        self._embedder, self._settings = embedder, settings
        groups = load_entries("understanding/examples", Group, settings.corpora)
        self.labelled = [(text, group.finding) for group in groups for text in group.says]
        self.findings = sorted({group.finding for group in groups if group.finding})
        self._folder = settings.cache / "triage"

    def model(self) -> Model:
        """Fitted once for each set of examples, patterns, rules and embedder."""
        lexicon = load_lexicon(self._settings.corpora)
        cues = [path.read_text("utf-8") for path in sorted((CORPORA / "understanding").glob("*.yaml"))]
        patterns = [pattern for concept in lexicon.concepts.values() for pattern in concept.patterns]
        rules = [condition for rule in load_rules(lexicon).values() for condition in rule.when]
        digest = _digest([self._embedder.id, str(self.labelled), *cues, *patterns, *rules])
        path = self._folder / f"model-{digest}.npz"
        with suppress(*_UNREADABLE):
            return Model.load(path)
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / "fitting.lock"):
            with suppress(*_UNREADABLE):
                return Model.load(path)  # another process fitted it meanwhile
            model, _ = self.fit()
            model.save(path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
        return model

    def fit(self) -> tuple[Model, Floats]:
        lexicon = load_lexicon(self._settings.corpora)
        described = [describe(text, lexicon) for text, _ in self.labelled]
        targets = [[finding == name for name in self.findings] for _, finding in self.labelled]
        vectors = self._vectors([example.text for example in described])
        return fit(vectors, [example.features for example in described], np.array(targets, dtype=np.float32))

    def _vectors(self, texts: list[str]) -> Floats:
        """Embedding is the slow part, so a changed pattern or one new example doesn't repeat it."""
        path = self._folder / f"vectors-{_digest([self._embedder.id])}.npz"
        known: dict[str, Floats] = {}
        with suppress(*_UNREADABLE), np.load(path) as stored:
            known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
        keys = [_digest([text]) for text in texts]
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            known |= zip(new, self._embedder.embed_passages(list(new.values())), strict=True)
            _save_vectors(path, known)
        return np.array([known[key] for key in keys])


def _save_vectors(path: Path, vectors: dict[str, Floats]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, keys=np.array(list(vectors)), vectors=np.array(list(vectors.values())))


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join([_FORMAT, *parts]).encode()).hexdigest()[:16]
