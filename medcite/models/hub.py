"""Loads a model from the model hub in an export's process, and tells the user how that is going."""

import io
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any, TypeVar

from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import RemoteEntryNotFoundError, RepositoryNotFoundError
from huggingface_hub.utils import enable_progress_bars  # type: ignore[attr-defined]

T = TypeVar("T")

_PATIENCE_SECONDS, _LINE_SECONDS = 15, 5
_VOCABULARIES = ("tokenizer.json", "vocab.txt")
_MIRROR = (
    "If it is blocked where you are, set HF_ENDPOINT to a mirror that you trust, such as "
    "HF_ENDPOINT=https://hf-mirror.com in China, and try again."
)


class _BarsAsLines(io.StringIO):
    """The hub draws progress bars only on a terminal. A log gets one of them every few seconds."""

    _due = 0.0

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if "%" in text and time.monotonic() > self._due:
            self._due = time.monotonic() + _LINE_SECONDS
            print(f"  {text.strip()}")
        return len(text)


def fetched(name: str, loader: Callable[..., T], **options: Any) -> T:
    """`loader(name, **options)`, for a loader of transformers or of sentence-transformers."""
    from transformers.utils import logging

    logging.disable_progress_bar()  # for reading weights, which takes no time
    enable_progress_bars()
    # Without its vocabulary, transformers would make an empty tokenizer and say nothing.
    if Path(name).exists() or any(
        isinstance(try_to_load_from_cache(name, one), str) for one in _VOCABULARIES
    ):
        try:
            model = loader(name, local_files_only=True, **options)
        except (OSError, ValueError):  # as after a download that was cut short
            if Path(name).exists():
                raise
        else:
            print(f"  Found {name} on this machine.")
            return model
    _check_reachable(name)
    print(f"  Downloading {name} from {constants.ENDPOINT}")
    try:
        with redirect_stderr(sys.stdout if sys.stdout.isatty() else _BarsAsLines()):
            return loader(name, **options)
    except OSError as error:
        sys.exit(f"The download from {constants.ENDPOINT} failed ({_in_a_line(error)}). {_MIRROR}")


def _check_reachable(name: str) -> None:
    """The loaders would try each of a dozen files for minutes, without a word."""
    try:
        get_hf_file_metadata(hf_hub_url(name, "config.json"), timeout=_PATIENCE_SECONDS)
    except (RepositoryNotFoundError, RemoteEntryNotFoundError, ValueError):
        return  # the hub answers; the loader knows other names and layouts, or says what is wrong
    except Exception as error:
        sys.exit(f"The model hub at {constants.ENDPOINT} can't be reached ({_in_a_line(error)}). {_MIRROR}")


def _in_a_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
