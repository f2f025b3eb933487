"""Tells whether a file must be read again: its bytes have changed, or the way that we read it."""

import hashlib
from functools import cache
from pathlib import Path

from medcite import lexicon, text
from medcite.datafiles import CORPORA
from medcite.library.hashing import content_id

_DATA = ("sections.yaml", "sources", "drugs", "lexicon", "medication")


def content_fingerprint(data: bytes, given: object) -> str:
    """`given` is what the operator says of the file."""
    return content_id(hashlib.sha256(data).hexdigest(), given)


def reading_fingerprint(own_corpora: Path | None, has_ocr: bool) -> str:
    """Of the readers and their data, so that a misreading which has been mended doesn't live on."""
    own = _digest(tuple(own_corpora / name for name in _DATA)) if own_corpora else ""
    return content_id(_packaged(), own, has_ocr)[:12]


@cache
def _packaged() -> str:
    code = (Path(str(module.__file__)).parent for module in (text, lexicon))
    return _digest((Path(__file__).parent, *code, *(CORPORA / name for name in _DATA)))


def _digest(places: tuple[Path, ...]) -> str:
    files = (file for place in places for file in [place, *sorted(place.rglob("*"))])
    return hashlib.sha256(
        b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".yaml", ".yml"))
    ).hexdigest()
