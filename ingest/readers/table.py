"""Reads tables that hold a leaflet or a document a row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from medcite.errors import UnreadableError
from medcite.ingest.readers.cells import cell_sections
from medcite.ingest.readers.columns import SECTION_KINDS, Columns
from medcite.ingest.readers.html.embedded import as_shown
from medcite.ingest.readers.json_records import listed
from medcite.ingest.readers.markdown import markdown_document
from medcite.ingest.readers.rows import Row
from medcite.ingest.readers.shown import LOST
from medcite.ingest.structure.dates import iso_date
from medcite.library.documents import Document, DocumentKind, Label, Section
from medcite.text.forms import source_form
from medcite.text.language import detect_language

_LEAFLET_KINDS = {
    "indications",
    "dosage",
    "contraindications",
    "adverse_reactions",
    "interactions",
    "ingredients",
}
# A formulary's marks for stock and insurance class: ※▲(甲), (乙10%), (100%).
_MARKS = re.compile(
    r"\A(?:[※▲△★☆◆◇●○■□*#\s]|[(（\[【](?:[甲乙丙]类?\d*[%％]?|自费|医保|国?基|集采|\d+[%％])[)）\]】])+"
)
_BLANK = re.compile(r"(?i)[\W_]*|nan|null|#?n/a")
_LINE_BREAK = re.compile(r"(?i)<br\s*/?>|_x000D_\n?|\r\n?")


def read_table(rows: Iterable[Row], columns: Columns) -> Iterator[Document]:
    parts: Counter[str] = Counter()
    seen: set[int] = set()
    nameless: list[str] = []
    headers: dict[str, None] = {}
    left_out: list[str] = []
    for row in rows:
        headers.update(dict.fromkeys(row.cells))
        left_out += row.left_out
        document = _document(row, columns, left_out)
        fingerprint = hash(tuple(row.cells.items()))
        if document is None or fingerprint in seen:
            continue
        seen.add(fingerprint)
        if not document.title:
            nameless.append(row.place)
            continue
        parts[document.part] += 1
        if parts[document.part] > 1:
            document.part += f"#{parts[document.part]}"
        document.left_out, document.doubts, left_out = document.left_out + left_out, row.doubts, []
        yield document
    _check_columns(list(headers), columns)
    if nameless:
        raise UnreadableError(f"there is text but no name in {listed(nameless)}")


def _check_columns(headers: list[str], columns: Columns) -> None:
    meanings = {columns.meaning(header) for header in headers}
    names = ", ".join(header[:30] for header in headers[:20])
    if headers and "title" not in meanings:
        raise UnreadableError(f"none of its columns ({names}) is known as the name; add --map COLUMN=title")
    if headers and not meanings & {"text", *SECTION_KINDS}:
        raise UnreadableError(
            f"none of its columns ({names}) is known as text; add --map COLUMN=text, COLUMN=dosage, ..."
        )


def _document(row: Row, columns: Columns, left_out: list[str]) -> Document | None:
    """None for a row with no text in any known column, such as a total or a group's heading."""
    shown = {column: _LINE_BREAK.sub("\n", as_shown(cell, left_out)) for column, cell in row.cells.items()}
    cells = {column: cell for column, cell in shown.items() if not _BLANK.fullmatch(cell) or cell == LOST}
    if not any(columns.meaning(column) in ("text", *SECTION_KINDS) for column in cells):
        return None
    title = _MARKS.sub("", source_form(columns.value(cells, "title"))).rstrip("*")
    leaflet = any(columns.meaning(column) in _LEAFLET_KINDS for column in row.cells)
    sections = _sections(_with_notes(cells, row.notes, columns), columns)
    if text := columns.value(cells, "text"):
        document = markdown_document(text, title)
        document.title, document.sections = title, document.sections + sections
        document.kind = "leaflet" if leaflet else document.kind
    else:
        kind: DocumentKind = "leaflet" if leaflet else "guideline"
        sample = " ".join(block.text for section in sections for block in section.blocks[:3])
        document = Document(title, kind, detect_language(f"{title} {sample}"), sections)
    _describe(document, cells, columns)
    return document


def _with_notes(cells: dict[str, str], notes: dict[str, list[str]], columns: Columns) -> dict[str, str]:
    """A footnote follows the cell that marks it. One that marks the name is a section of its own."""
    noted = dict(cells)
    for column, marked in notes.items():
        place = column if columns.meaning(column) in SECTION_KINDS else "Note"
        noted |= {place: "\n".join([noted.get(place, ""), *marked]).strip()} if marked else {}
    return noted


def _sections(cells: dict[str, str], columns: Columns) -> list[Section]:
    """A column that we don't know is kept under its own name: it may hold a warning."""
    meanings = {column: columns.meaning(column) for column in cells}
    kinds = {
        c: SECTION_KINDS.get("other" if m in (None, "population") else str(m)) for c, m in meanings.items()
    }
    return cell_sections(
        [(source_form(column), kind, cells[column]) for column, kind in kinds.items() if kind],
        source_form(columns.value(cells, "population")),
    )


def _describe(document: Document, cells: dict[str, str], columns: Columns) -> None:
    brand, approval, form, route, publisher, url, code = (
        source_form(columns.value(cells, role))
        for role in ("brand", "approval", "form", "route", "publisher", "url", "id")
    )
    if publisher.startswith(("http://", "https://")):
        publisher, url = "", url or publisher
    document.publisher = publisher or document.publisher
    document.url = url or document.url
    document.date = iso_date(columns.value(cells, "date")) or document.date
    if brand or approval or form or route:
        document.label = Label(brand=brand, form=form, route=route, approval=approval)
    # A numeric id is often the row's number, which changes when rows move.
    code = "" if code.isdigit() and len(code) < 6 else code
    document.part = code or "|".join(filter(None, (document.title, brand, form, approval, url)))
