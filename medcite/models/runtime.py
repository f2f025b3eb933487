"""Runs sentence-transformers models as int8 ONNX, exported once and cached.

That embeds several times faster on a CPU, and spares each process the import of PyTorch.
"""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Lock

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from medcite.settings import Settings

Floats = NDArray[np.float32]

_loading = Lock()
_tokenizers: dict[bytes, Tokenizer] = {}


class OnnxModel:
    """Each text passes the model alone, on one core, and texts run side by side on all cores.

    Batches are no faster on a CPU. They need padding, and since int8 scales a whole batch by its largest
    value, they would make one text's result depend on the others.
    """

    def __init__(self, folder: Path, settings: Settings, window: int | None = None) -> None:
        self._session = open_session(folder / "model.onnx")
        self._inputs = {model_input.name for model_input in self._session.get_inputs()}
        self.window: int = window or json.loads((folder / "details.json").read_bytes())["window"]
        self.tokenizer = load_tokenizer(folder)
        self._cores = cores(settings)

    def run(self, texts: Sequence[str] | Sequence[tuple[str, str]]) -> Floats:
        """A row for each text (a vector) or pair of texts (its scores). `texts` can't be empty."""
        # One text, such as a question, doesn't queue behind the passages of an upload.
        each = map if len(texts) == 1 else _workers(self, self._cores).map
        return np.stack(list(each(self._row, texts)))

    def _row(self, text: str | tuple[str, str]) -> Floats:
        encoding = self.tokenizer.encode(text) if isinstance(text, str) else self.tokenizer.encode(*text)
        kept = within_window(encoding.sequence_ids, self.window)
        feed = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        arrays = {name: np.array(feed[name], np.int64)[None, kept] for name in self._inputs}
        row: Floats = self._session.run(None, arrays)[0][0]
        return row


@cache
def _workers(model: OnnxModel, count: int) -> ThreadPoolExecutor:
    """All requests queue for these, so that many of them don't fight for the cores."""
    return ThreadPoolExecutor(count)


if hasattr(os, "register_at_fork"):  # a forked process has none of the threads, and would wait for ever
    os.register_at_fork(after_in_child=_workers.cache_clear)


def within_window(owners: Sequence[int | None], window: int) -> list[int]:
    """The places of the tokens that fit. Marks, which have no owner, stay; the longer text is cut first."""
    sizes = Counter(owners)
    room = window - sizes[None]
    shorter, longer = sorted((0, 1), key=sizes.__getitem__)
    left: dict[int | None, int] = {None: window, shorter: min(sizes[shorter], room // 2)}
    left[longer] = room - left[shorter]
    kept = []
    for at, owner in enumerate(owners):
        if left[owner] > 0:
            left[owner] -= 1
            kept.append(at)
    return kept


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    """It runs on the thread that calls it, and any number may."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # On x86 this fused step takes five times as long as its two parts.
    return onnxruntime.InferenceSession(
        model, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


def load_tokenizer(folder: Path) -> Tokenizer:
    """It neither pads nor cuts. Models with the same one share it, as a multilingual one takes 250 MB."""
    saved = (folder / "tokenizer.json").read_bytes()
    # Only the settings for padding and cutting come before this key.
    digest = hashlib.sha256(memoryview(saved)[saved.index(b'"added_tokens"') :]).digest()
    with _loading:
        if digest not in _tokenizers:
            _tokenizers[digest] = tokenizer = Tokenizer.from_buffer(saved)
            tokenizer.no_padding()
            tokenizer.no_truncation()
    return _tokenizers[digest]


def cores(settings: Settings) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return settings.threads or allowed or 1
