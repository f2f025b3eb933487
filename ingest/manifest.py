"""A document's title, publisher, date and URL, from flags or from a manifest beside it."""

from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import ValidationError

from medcite.datafiles import Entry
from medcite.errors import UnreadableError
from medcite.ingest.files import MANIFEST_NAME, SourceFile
from medcite.ingest.structure.dates import is_whole_date, iso_date
from medcite.library.documents import Document
from medcite.text.decoding import decode


class Details(Entry):
    """An entry of `files`. A date is written as 2024, 2024-05 or 2024-05-17."""

    title: str = ""
    publisher: str = ""
    date: str = ""
    url: str = ""


class Manifest(Entry):
    """A `medcite-manifest.yaml`, in a document's folder or any folder above it.

    `files` is keyed by the path from the manifest's folder, in which `*` and `?` match, and
    `pack.zip!gout.md` names a member of an archive. The nearest manifest wins, and within one the later
    entry. A table's rows and openFDA's records name themselves, so they take no title.
    """

    version: Literal["1"]
    files: dict[str, Details]  # by path from the manifest's folder; `*` and `?` match


def manifest_entry(source: SourceFile) -> dict[str, str]:
    """What the manifests in the file's folder and above say. The nearest wins, then the latest entry."""
    _, in_archive, inner = source.shown.partition(f"{source.path.name}!")
    member = f"!{inner}" if in_archive else ""
    entry: dict[str, str] = {}
    for folder in reversed(source.path.parents):
        name = source.path.relative_to(folder).as_posix()
        for pattern, details in _entries(folder / MANIFEST_NAME).items():
            if any(path == pattern or fnmatchcase(path, pattern) for path in (name, name + member)):
                entry |= details.model_dump(exclude_defaults=True)
    return entry


def describe(document: Document, source: SourceFile, overrides: dict[str, str]) -> Document:
    """Flags (`overrides`) win over the manifest, and the manifest over what the file says of itself."""
    given = Details(**manifest_entry(source) | {key: value for key, value in overrides.items() if value})
    if given.title and document.part:
        raise UnreadableError(
            "a title can't be given to a table or to openFDA records: each names its own drug"
        )
    if given.date and not is_whole_date(given.date):
        raise UnreadableError(f"the date {given.date} should be written as 2024, 2024-05 or 2024-05-17")
    if given.url and not given.url.startswith(("http://", "https://")):
        raise UnreadableError(f"the URL {given.url} should start with http:// or https://")
    return replace(
        document,
        title=given.title or document.title,
        publisher=given.publisher or document.publisher,
        date=iso_date(given.date) or document.date,
        url=given.url or document.url or source.url,
    )


def _entries(path: Path) -> dict[str, Details]:
    try:
        status = path.stat()
    except OSError:
        return {}
    return _load(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=64)
def _load(path: Path, *_stamp: int) -> dict[str, Details]:
    try:
        # The base loader leaves every value text: 2024-05 is no number, and "No" no boolean.
        manifest = Manifest.model_validate(yaml.load(decode(path.read_bytes()), yaml.CBaseLoader))
    except ValidationError as error:
        fault = error.errors()[0]
        raise UnreadableError(f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    except (OSError, yaml.YAMLError) as error:
        raise UnreadableError(f"{path}: {' '.join(str(error).split())}") from error
    return {
        pattern.replace("\\", "/").removeprefix("./"): details for pattern, details in manifest.files.items()
    }
