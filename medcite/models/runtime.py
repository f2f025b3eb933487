"""Runs sentence-transformers models as int8 ONNX, exported once and cached.

That embeds several times faster on a CPU, and spares each process the import of PyTorch.
"""

import hashlib
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import onnxruntime
from filelock import FileLock
from numpy.typing import NDArray
from tokenizers import Tokenizer

from medcite.errors import MedciteError
from medcite.settings import Settings

Role = Literal["embedder", "reranker"]
Floats = NDArray[np.float32]

_EXPORT_FORMAT = 1
_TOKENS_A_BATCH = 1024


class OnnxModel:
    def __init__(self, name: str, role: Role, settings: Settings, window: int | None = None) -> None:
        folder = _exported(name, role, settings.cache)
        self._session = open_session(folder / "model.onnx", settings)
        self._inputs = {model_input.name for model_input in self._session.get_inputs()}
        details = json.loads((folder / "details.json").read_bytes())
        self._padding = details["padding"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(window or details["window"])

    def run(self, texts: Sequence[str] | Sequence[tuple[str, str]]) -> Floats:
        """A row for each text (a vector) or pair of texts (one score). `texts` can't be empty."""
        encodings = [
            self._tokenizer.encode(text) if isinstance(text, str) else self._tokenizer.encode(*text)
            for text in texts
        ]
        # Texts of like length share a batch, so that little of it is padding.
        order = sorted(range(len(texts)), key=lambda index: -len(encodings[index]))
        outputs, done = [], 0
        while done < len(order):
            width = len(encodings[order[done]])
            batch = [encodings[index] for index in order[done : done + max(1, _TOKENS_A_BATCH // width)]]
            for encoding in batch:
                encoding.pad(width, pad_id=self._padding)
            feed = {
                "input_ids": [encoding.ids for encoding in batch],
                "attention_mask": [encoding.attention_mask for encoding in batch],
                "token_type_ids": [encoding.type_ids for encoding in batch],
            }
            arrays = {name: np.array(feed[name], np.int64) for name in self._inputs}
            outputs.append(self._session.run(None, arrays)[0])
            done += len(batch)
        rows: Floats = np.concatenate(outputs)[np.argsort(order)]
        return rows


def open_session(path: Path, settings: Settings) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = settings.threads
    # Spinning threads would starve the server's other requests.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


def _exported(name: str, role: Role, cache: Path) -> Path:
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    folder = cache / "models" / f"{Path(name).name}-{digest}-v{_EXPORT_FORMAT}"
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            print(f"Preparing {name}; this happens once.", file=sys.stderr)
            # In a process of its own, so that PyTorch's memory is given back.
            command = [sys.executable, "-m", "medcite.models.export", name, role, str(folder)]
            export = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if export.returncode:
                cause = export.stderr.strip().rpartition("\n")[2]
                raise MedciteError(f"Can't load the model {name}: {cause}")
    return folder
