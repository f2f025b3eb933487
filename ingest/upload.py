"""Takes in a file that was uploaded. Its name identifies it and never touches the disk."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import groupby
from pathlib import Path

from medcite.errors import MedciteError
from medcite.ingest.files import SourceFile, unpacked
from medcite.ingest.pipeline import FileReport, Ingestion, Options, complete
from medcite.library.contents import Contents
from medcite.library.library import Library

UPLOAD_PREFIX = "upload:"

_PREVIEWED = 20  # documents


def ingest_upload(
    library: Library,
    name: str,
    data: bytes,
    progress: Callable[[str, int, int], None],
    *,
    preview: bool = False,
    **details: str,
) -> list[FileReport]:
    """`progress` takes the stage (`reading` or `embedding`), how much of it is done, and its total."""
    library.vectors.check_embedder()
    # The empty path has no folder, so no manifest on this replica's disk describes the file.
    upload = SourceFile(UPLOAD_PREFIX + name, name, lambda: data, Path())
    files, reports = unpacked(upload), list[FileReport]()
    if details.get("title") and len(files) > 1:
        raise MedciteError("A title can't be given to an archive of several files.")
    read: list[tuple[str, dict[str, object]]] = []

    def keep(file: str, contents: Contents) -> None:
        if len(read) < _PREVIEWED:
            read.append((file, _as_read(file, contents)))

    options = Options(details, force=preview, dry_run=preview, observe=keep if preview else None)
    progress("reading", 0, len(files))
    for report in Ingestion(library, options).add_all(files):
        report.documents = [document for file, document in read if file == report.file]
        reports.append(report)
        progress("reading", len(reports), len(files))
    if not preview:
        complete(library, partial(progress, "embedding"))
    return reports


def _as_read(file: str, contents: Contents) -> dict[str, object]:
    sections = [
        {"heading": heading, "kind": kind, "text": "\n".join(passage.text for passage in group)}
        for (heading, kind), group in groupby(contents.passages, lambda one: (one.section, one.section_kind))
    ]
    passages = {passage.id: passage for passage in contents.passages}
    held = [
        passages[flag.passage_id].sentence_text(flag.sentence or 0)
        for flag in contents.flags
        if flag.holds == "sentence" and flag.passage_id
    ]
    is_row = "#" in contents.version.key.removeprefix(UPLOAD_PREFIX + file)
    return asdict(contents.version) | {"is_row": is_row, "sections": sections, "held": held}
