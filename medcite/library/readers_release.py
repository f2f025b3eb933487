"""Names the way that this installation reads files, so that a misreading which was mended doesn't live on."""

import hashlib
from functools import cache
from pathlib import Path

import medcite
from medcite.datafiles import CORPORA
from medcite.library.hashing import content_id

_CODE = ("ingest", "text", "lexicon")
_DATA = ("sections.yaml", "sources", "drugs", "lexicon", "medication")


def readers_release(own_corpora: Path | None) -> str:
    """A hash of the readers' code and data, with the operator's own."""
    own = _digest(tuple(own_corpora / name for name in _DATA)) if own_corpora else ""
    return content_id(_packaged(), own)[:12]


@cache
def _packaged() -> str:
    package = Path(medcite.__file__).parent
    return _digest((*(package / name for name in _CODE), *(CORPORA / name for name in _DATA)))


def _digest(places: tuple[Path, ...]) -> str:
    files = (file for place in places if place.exists() for file in [place, *sorted(place.rglob("*"))])
    return hashlib.sha256(
        b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".yaml", ".yml"))
    ).hexdigest()
