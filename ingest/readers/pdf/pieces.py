"""Tells headings from text by their type, and writes out the rows of tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from medcite.ingest.readers.pdf.cells import Table, header_rows
from medcite.ingest.readers.pdf.flow import flow
from medcite.ingest.readers.pdf.footnotes import opens_note, with_footnotes_placed
from medcite.ingest.readers.pdf.geometry import Sheet, Span
from medcite.ingest.readers.pdf.lines import is_bold
from medcite.ingest.readers.pdf.margins import without_margins
from medcite.ingest.readers.pdf.paragraphs import Paragraph, is_numbered
from medcite.ingest.structure.blocks import CAPTION, Piece
from medcite.ingest.structure.headings import BODY_LEVEL, UNNUMBERED, numbering_depth
from medcite.ingest.structure.lists import split_marker
from medcite.ingest.structure.sections import section_kind
from medcite.ingest.structure.tables import numbered_row_texts
from medcite.text.sentences import width

_RULED = re.compile(r"^[-_—]{4,}\s*|\s*[-_—]{4,}$")
_SENTENCE = re.compile(r"[。；，]|[.,;]$|[.…·]{4}|[a-z]\. [A-Z]")


@dataclass(frozen=True, slots=True)
class _Typography:
    body_size: float
    body_is_bold: bool
    words: set[str]
    bookmarks: set[str]
    is_drug_facts: bool


def pdf_pieces(sheets: list[Sheet], bookmarks: list[str]) -> list[Piece]:
    parts, setting = flow(without_margins(sheets))
    spans = [line.span for part in parts if isinstance(part, Paragraph) for line in part.lines]
    text = "\n".join(span.text for span in spans).lower()
    typography = _Typography(
        body_size=setting.size,
        body_is_bold=sum(len(span.bold) for span in spans) > 0.7 * len(text),
        words=set(re.findall("[a-z]+", text)),
        bookmarks={"".join(title.split()) for title in bookmarks},
        is_drug_facts=bool(re.search("^(?:drug facts|active ingredient)", text[:1500], re.M)),
    )
    pieces: list[Piece] = []
    outer: Span | None = None  # the item that a list inside a list hangs on
    notes: list[int] = []
    for index, part in enumerate(parts):
        if isinstance(part, Table):
            pieces += _table_pieces(part)
            continue
        pieces += _paragraph_pieces(part, typography)
        if opens_note(pieces[-1].text) and _is_at_foot(parts[index:], setting.size):
            notes.append(len(pieces) - 1)
        first = part.lines[0].span
        if pieces[-1].role == "heading" or not split_marker(first.text)[0]:
            outer = None
        elif outer and 0.5 < (first.left - outer.left) / first.size < 6:
            pieces[-1] = replace(pieces[-1], role="item", level=1)
        else:
            outer = first if pieces[-1].text.endswith((":", "：")) else None
    return with_footnotes_placed(pieces, notes)


def _is_at_foot(rest: list[Paragraph | Table], body_size: float) -> bool:
    """Whether only small type, or lines that open with a note's mark, follow on the page."""
    page = None
    for part in rest:
        if isinstance(part, Table):
            return part.rows[0].page != page
        if part.lines[0].page != (page := page or part.lines[0].page):
            break
        first = part.lines[0].span
        if first.size > 0.95 * body_size and not (opens_note(first.text) and not first.text[0].isdecimal()):
            return False
    return True


def _table_pieces(table: Table) -> Iterator[Piece]:
    grid = [row.texts for row in table.rows]
    is_form = any("Item Code (Source)" in row for row in grid)  # labels stand beside their values
    is_crowded = any(cell.is_crowded for row in table.rows for cell in row.cells)
    doubt = "the columns of its table could not be told apart" if is_crowded else ""
    for index, text in numbered_row_texts(grid, 0 if is_form else header_rows(table)):
        row = table.rows[index]
        yield Piece(
            text, "row" if len(row.cells) > 1 else "paragraph", page=row.page, ocr=row.ocr, doubt=doubt
        )


def _paragraph_pieces(paragraph: Paragraph, typography: _Typography) -> Iterator[Piece]:
    first = paragraph.lines[0]
    text = _RULED.sub("", paragraph.text(typography.words))
    later = [line for line in paragraph.lines if line.page > first.page]
    overleaf = Paragraph(later).text(typography.words) if later else ""
    piece = Piece(text, page=first.page, ocr=any(line.ocr for line in paragraph.lines), overleaf=overleaf)
    if level := _heading_level(paragraph, text, typography):
        yield replace(piece, role="heading", level=level)
        return
    # "Do not use with any other drug that ...": the bold words are a heading and part of the sentence.
    opening = first.span.bold.strip(" :,.")
    is_run_in = typography.is_drug_facts and opening[:1].isupper() and len(opening) + 1 < len(text)
    if is_run_in and section_kind(opening, "leaflet"):
        yield replace(piece, text=opening, role="heading", level=BODY_LEVEL)
    yield piece


def _heading_level(paragraph: Paragraph, text: str, typography: _Typography) -> int | None:
    spans = [line.span for line in paragraph.lines]
    is_item = split_marker(text)[0] and numbering_depth(text) == UNNUMBERED
    if len(spans) > 3 or width(text) > 60 or len(text) < 2 or is_item or CAPTION.match(text):
        return None
    if is_numbered(spans[0]) and not text.endswith((".", "。")):
        return BODY_LEVEL
    if _SENTENCE.search(text) or text[0].islower() or not any(map(str.isalpha, text)):
        return None
    enlarged = spans[0].size / typography.body_size
    if enlarged > 1.12 and not paragraph.lines[0].ocr:
        return max(1, BODY_LEVEL - 1 - int((enlarged - 1.12) / 0.2))
    if (all(map(is_bold, spans)) and not typography.body_is_bold) or "".join(
        text.split()
    ) in typography.bookmarks:
        return BODY_LEVEL
    if paragraph.lines[0].ocr:  # a scan shows no type, only capitals
        return BODY_LEVEL if text.isascii() and text.isupper() and len(text) > 8 else None
    if paragraph.lines[0].underlined:
        return BODY_LEVEL + 1
    return BODY_LEVEL + 2 if spans[0].italic and len(spans) == 1 and text[0].isupper() else None
