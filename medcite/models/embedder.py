"""Turns queries and passages into unit vectors."""

import shutil
from collections.abc import Sequence
from functools import cache, lru_cache
from threading import Lock
from typing import Any

import numpy as np

from medcite.models.preparation import prepared_model
from medcite.models.runtime import Floats, OnnxModel
from medcite.settings import Settings

_loading = Lock()
_models: dict[str, OnnxModel] = {}


def embedder_id(settings: Settings) -> str:
    """Names the vectors' space. Two models of equal dimension still differ in it."""
    return f"{settings.embedder}|{settings.passage_prompt}".rstrip("|")


class Embedder:
    """Cheap to make: the model loads on first use, once in a process."""

    def __init__(self, settings: Settings) -> None:
        self.id = embedder_id(settings)
        self._settings = settings
        # Triage and retrieval embed the same message.
        self.embed_query = lru_cache(maxsize=64)(self._embed_query)

    def embed_passages(self, texts: Sequence[str]) -> Floats:
        prompted = [self._settings.passage_prompt + text for text in texts]
        if (on_gpu := _gpu_model(self._settings.embedder)) is not None:
            return _unit(on_gpu.encode(prompted, batch_size=128, prompt=""))
        return _unit(self._model().run(prompted))

    def _embed_query(self, text: str) -> Floats:
        vector: Floats = _unit(self._model().run([self._settings.query_prompt + text]))[0]
        return vector

    def _model(self) -> OnnxModel:
        name = self._settings.embedder
        with _loading:
            if name not in _models:
                _models[name] = OnnxModel(
                    prepared_model(name, "embedder", self._settings.cache), self._settings
                )
        return _models[name]


@cache
def _gpu_model(name: str) -> Any:
    # Asking PyTorch takes seconds, so only a machine with NVIDIA's driver is asked.
    if not shutil.which("nvidia-smi"):
        return None
    import torch
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(name, device="cuda") if torch.cuda.is_available() else None


def _unit(rows: Floats) -> Floats:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True), np.float32)
