"""Chooses a file's reader by its suffix."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import chain, islice
from pathlib import PurePath

from medcite.errors import UnreadableError
from medcite.ingest.files import Beside, nothing_beside
from medcite.ingest.readers.columns import Columns
from medcite.ingest.readers.json_records import JSON_SUFFIXES, json_records
from medcite.ingest.readers.openfda import is_label, read_openfda
from medcite.ingest.readers.rows import json_rows, read_rows
from medcite.ingest.readers.table import read_table
from medcite.library.documents import Document

# The module `<name>` or `<name>.reader` holds `read_<name>`.
# Each is imported when needed, since some load large libraries.
_READERS = {
    ".pdf": "pdf.reader",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "plain",
    ".html": "html.reader",
    ".htm": "html.reader",
    ".docx": "word.reader",
    ".xml": "spl",
}
SUFFIXES = (*_READERS, *JSON_SUFFIXES, ".csv", ".tsv", ".xlsx")
_SAVE_AS = {
    ".doc": ".docx",
    ".rtf": ".docx",
    ".odt": ".docx",
    ".wps": ".docx",
    ".xls": ".xlsx",
    ".ods": ".xlsx",
}


def read_documents(
    data: bytes, name: str, columns: dict[str, str] | None = None, beside: Beside = nothing_beside
) -> Iterator[Document]:
    """The file's documents, at least one. `columns` says what a table's unknown columns hold.

    A file of many documents yields all its sound ones before it raises for the others.
    """
    if not data or data.isspace():
        raise UnreadableError("the file is empty")
    found = False
    for document in _read(data, name, Columns(columns or {}), beside):
        if any(section.blocks for section in document.sections):
            found = True
            yield document
    if not found:
        raise UnreadableError("no text was found in it")


def _read(data: bytes, name: str, columns: Columns, beside: Beside) -> Iterable[Document]:
    suffix = PurePath(name).suffix.lower()
    if reader := _READERS.get(suffix):
        module = import_module(f"medcite.ingest.readers.{reader}")
        read = getattr(module, f"read_{reader.partition('.')[0]}")
        documents: Iterable[Document] = read(data, name, beside) if "html" in reader else read(data, name)
        return documents
    if suffix not in SUFFIXES:
        advice = (
            f"save it as {_SAVE_AS[suffix]}" if suffix in _SAVE_AS else f"use {', '.join(SUFFIXES)} or .zip"
        )
        raise UnreadableError(
            f"files {f'of type {suffix}' if suffix else 'with no suffix'} can't be read; {advice}"
        )
    if suffix not in JSON_SUFFIXES:
        return read_table(read_rows(data, name, columns.knows), columns)
    records = json_records(data, suffix)
    first = list(islice(records, 1))
    if first and is_label(first[0][1]):
        return read_openfda(chain(first, records))
    return read_table(json_rows(chain(first, records)), columns)
