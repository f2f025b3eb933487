"""Makes a model ready in the cache folder, once: it is downloaded and exported by a process of its own."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from medcite.errors import MedciteError

_FORMAT = 1
_STANDARD_ERROR = 2


def place(cache: Path, name: str) -> Path:
    """The folder for the model of this name. Put into the name whatever else its export depends on."""
    label = re.sub(r"[^\w.-]", "-", Path(name).name)
    return cache / "models" / f"{label}-{hashlib.sha256(name.encode()).hexdigest()[:8]}-v{_FORMAT}"


def prepared_model(name: str, role: Literal["embedder", "reranker"], cache: Path) -> Path:
    """Of a sentence-transformers model."""
    return prepared(place(cache, name), f"the {role}", "medcite.models.export", name, role)


def prepared(folder: Path, title: str, module: str, *arguments: str) -> Path:
    """Unless the folder is there, runs `python -m MODULE ARGUMENTS FOLDER`, which must make it whole or fail.

    What the module prints is shown as progress. The last line of its errors is given as the cause.
    """
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{folder}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for {title}, which is being prepared already.", file=sys.stderr, flush=True)
        lock.acquire()
    try:
        if not folder.exists():
            print(f"Preparing {title}; this happens once.", file=sys.stderr, flush=True)
            # In a process of its own, so that PyTorch's memory is given back.
            command = [sys.executable, "-u", "-m", module, *arguments, str(folder)]
            export = subprocess.run(
                command, stdout=_STANDARD_ERROR, stderr=subprocess.PIPE, text=True, errors="replace"
            )
            if export.returncode:
                cause = export.stderr.strip().rpartition("\n")[2]
                raise MedciteError(f"Can't load {title}: {cause or 'it was stopped. Is memory short?'}")
    finally:
        lock.release()
    return folder
