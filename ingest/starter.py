"""Loads the starter notes through the ordinary ingest path, on first use and when they change."""

import hashlib
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from medcite import __version__
from medcite.datafiles import CORPORA
from medcite.errors import MedciteError
from medcite.library.library import Library
from medcite.library.writer import Writer

STARTER_PREFIX = "starter:"
_FOLDER = CORPORA / "starter"


def starter_is_due(library: Library) -> bool:
    wanted = library.settings.starter
    if wanted is None:
        wanted = all(version.starter for version in library.catalog.live.values())
    return wanted and library.record.fingerprint(STARTER_PREFIX) != _fingerprint()


def load_starter(library: Library) -> None:
    if not starter_is_due(library):
        return
    with FileLock(library.settings.data / "starter.lock"):
        if starter_is_due(library):
            Writer(library.database).finish_source(STARTER_PREFIX, _fingerprint(), _ingest(library))
    library.refresh(-1)


def _fingerprint() -> str:
    notes = sorted(_FOLDER.rglob("*.md"))
    return hashlib.sha256(b"".join([__version__.encode(), *map(Path.read_bytes, notes)])).hexdigest()


def _ingest(library: Library) -> int:
    # The readers are slow to import, and few runs get here.
    from medcite.ingest.files import find_files
    from medcite.ingest.pipeline import Ingestion, Options

    ingestion, keys = Ingestion(library, Options(force=True)), set()
    for found in find_files([_FOLDER]):
        # Keyed apart from where the package is installed.
        note = replace(found, key=STARTER_PREFIX + found.shown, starter=True)
        keys.add(note.key)
        if error := ingestion.add(note).error:
            raise MedciteError(f"{note.shown}: {error}")
    if dropped := [v.id for v in library.record.versions(starter=True, status="live") if v.key not in keys]:
        Writer(library.database).remove(dropped)
    library.vectors.embed_waiting(starter_only=True)
    return len(keys)
