"""Reads again what earlier readers read, from the very same bytes, and brings nothing else in."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from medcite.errors import UnreadableError
from medcite.ingest.files import SourceFile, find_files
from medcite.ingest.fingerprints import content_fingerprint
from medcite.ingest.pipeline import FileReport, Ingestion, Options
from medcite.library.documents import Version
from medcite.library.library import Library
from medcite.library.record import Origin

_DETAILS = ("title", "publisher", "date", "url")
_ADVICE = {
    "upload": "upload it again",
    "fetched": "run `medcite fetch --update`",
    "import": "import a new export of its library",
}


def reread(library: Library) -> Iterator[FileReport]:
    """A report for each file. One that can't be had as it was is refused, and keeps its documents."""
    fingerprints, outdated = library.record.sources(), library.catalog.to_reread
    origins = {one.source: one for one in library.record.origins() if one.version.id in outdated}
    ingestions: dict[tuple[tuple[str, str], ...], Ingestion] = {}
    listings: dict[Path, dict[str, SourceFile]] = {}  # an archive is listed once
    for key, origin in sorted(origins.items()):
        try:
            source = _source(library, origin, listings)
            details = _details_given(source, origin.version, fingerprints.get(key, ("",))[0])
        except UnreadableError as error:
            advice = _ADVICE.get(origin.found_at.partition(":")[0], f"ingest {origin.found_at} again")
            yield FileReport(origin.version.file, error=f"{error}; {advice}")
            continue
        if details not in ingestions:
            ingestions[details] = Ingestion(library, Options(dict(details), force=True, departed="keep"))
        yield ingestions[details].add(source)


def _source(library: Library, origin: Origin, listings: dict[Path, dict[str, SourceFile]]) -> SourceFile:
    version, place = origin.version, origin.found_at
    if not Path(place).is_absolute():
        if (pdf := library.record.original(version.id)) is None or not origin.source.startswith("upload:"):
            raise UnreadableError("its file was not kept")
        return SourceFile(origin.source, version.file, lambda: pdf, Path())
    # The key of a file in an archive goes on after the archive's path.
    paths = [Path(place), *(Path(place[:at]) for at, character in enumerate(place) if character == "!")]
    if path := next(filter(Path.is_file, paths), None):
        if path not in listings:
            listings[path] = {file.key: file for file in find_files([path])}
        if source := listings[path].get(origin.source):
            return replace(source, shown=version.file)
    raise UnreadableError("its file is no longer there")


def _details_given(source: SourceFile, version: Version, fingerprint: str) -> tuple[tuple[str, str], ...]:
    """The flags of its ingest weren't stored, but only the right ones give its fingerprint."""
    data = source.read()
    stated = [(name, value) for name in _DETAILS if (value := getattr(version, name))]
    for details in (some for count in range(len(stated) + 1) for some in combinations(stated, count)):
        if content_fingerprint(source, data, dict(details), {}) == fingerprint.partition(":")[0]:
            return details
    raise UnreadableError("it has changed, was read with --map, or is only partly in the library")
