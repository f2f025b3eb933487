"""Finds the headings, paragraphs, lists and tables in HTML."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree, html

from medcite.errors import UnreadableError
from medcite.ingest.readers.shown import PICTURE, Run, Script, shown_text, without_pictures
from medcite.ingest.structure.blocks import Piece, piece_blocks
from medcite.ingest.structure.notes import split_off_notes, with_notes_placed
from medcite.ingest.structure.tables import row_texts
from medcite.library.documents import Block
from medcite.text.forms import source_form
from medcite.text.sentences import width

MAX_SPAN = 50  # rows or columns that one cell may cover

_SKIPPED = {
    "head", "script", "style", "noscript", "template", "svg", "nav", "footer", "button", "select", "iframe",
}  # fmt: skip
_INLINE = {
    "a", "abbr", "b", "big", "cite", "code", "em", "font", "i", "img", "ins", "label", "mark", "q", "small",
    "span", "strong", "o:p", "sub", "sup", "time", "u", "wbr",
}  # fmt: skip
# A tree takes none of these, written out or as references.
_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?"
    r"|&#x0*(?:[0-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?",
    re.I,
)
_HEADING = re.compile(r"h([1-6])")
_SCRIPTS: dict[str, Script] = {"sup": "raised", "sub": "lowered"}


def parse_html(text: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    try:
        root = html.document_fromstring(
            _CONTROL.sub("", text.replace("\f", "\n")).encode(errors="ignore") or b"<p>", parser
        )
    except etree.ParserError:
        return html.Element("html")
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UnreadableError("its HTML is nested too deeply, or too large, to be read whole")
    return root


def html_blocks(fragment: str, lead_in: str = "") -> list[Block]:
    """The blocks of one section's HTML. `lead_in` is for a list or table that opens it."""
    return piece_blocks(html_pieces(parse_html(fragment)), lead_in)


def html_pieces(element: html.HtmlElement, depth: int = 0) -> Iterator[Piece]:
    """`depth` counts the lists around `element`."""
    line: list[html.HtmlElement | str] = [element.text or ""]
    for child in element:
        if not _is_shown(child):
            pass
        elif child.tag in _INLINE and all(inner.tag in _INLINE for inner in child.iter()):
            line.append(child)
        else:
            yield from _paragraph(line)
            line = []
            yield from _block_pieces(child, depth)
        line.append(child.tail or "")
    yield from _paragraph(line)


def _is_shown(element: html.HtmlElement) -> bool:
    return element.tag not in _SKIPPED and element.get("role") != "navigation"


def _paragraph(line: list[html.HtmlElement | str]) -> list[Piece]:
    text = with_notes_placed(source_form(inline_text(line)))
    return [Piece(text)] if text else []


def inline_text(line: Iterable[html.HtmlElement | str]) -> str:
    return without_pictures(shown_text((run for part in line for run in _runs(part, "")), []))


def _runs(part: html.HtmlElement | str, script: Script) -> Iterator[Run]:
    if isinstance(part, str):
        yield Run(part, script=script)
    elif part.tag == "img":  # a sign that is drawn as a picture often names itself
        named = part.get("alt", "").strip()
        yield Run(named if re.fullmatch(r"[^\s\u4e00-\u9fff]|\d/\d", named) else PICTURE)
    else:
        script = _SCRIPTS.get(str(part.tag), script)
        yield Run(part.text or "", script=script)
        for child in part:
            yield from _runs(child, script)
            yield Run(child.tail or "", script=script)


def _block_pieces(element: html.HtmlElement, depth: int) -> list[Piece]:
    if element.tag == "table":
        return _table_pieces(element)
    if element.tag == "pre":
        return [Piece(line) for line in element.text_content().splitlines()]
    if heading := _HEADING.fullmatch(str(element.tag)):
        notes = [note for inner in element.iter() for note in _take_notes(inner)]
        title = " ".join(piece.text for piece in html_pieces(element))
        return [Piece(title, "heading", int(heading[1])), *map(Piece, notes)] if title else []
    pieces = list(html_pieces(element, depth + (element.tag == "li")))
    if element.tag == "li":
        return _item_pieces(element, pieces, depth)
    return pieces


def _take_notes(element: html.HtmlElement) -> list[str]:
    element.text, notes = split_off_notes(element.text or "")
    return notes


def _item_pieces(item: html.HtmlElement, pieces: list[Piece], depth: int) -> list[Piece]:
    links = "".join(link.text_content() for link in item.xpath(".//a[not(@name)]"))
    rest = "".join(item.xpath(".//text()[not(ancestor::a[not(@name)])]"))
    if links and not re.search(r"\w", rest) and all(width(piece.text) < 20 for piece in pieces):
        return []  # an entry of a menu
    own = next((i for i, piece in enumerate(pieces) if piece.role != "paragraph"), len(pieces))
    return [Piece("\n".join(piece.text for piece in pieces[:own]), "item", depth), *pieces[own:]]


def _table_pieces(table: html.HtmlElement) -> list[Piece]:
    rows = [row for row in table.iter("tr") if next(row.iterancestors("table")) is table]
    cells = [[cell for cell in row if cell.tag in ("td", "th")] for row in rows]
    contents = {cell: list(html_pieces(cell)) for row in cells for cell in row}
    caption = [piece for element in table.findall("caption") for piece in html_pieces(element)]
    inner = [piece for pieces in contents.values() for piece in pieces]
    only_lays_out = all(sum(bool(contents[cell]) for cell in row) < 2 for row in cells)
    if only_lays_out or any(piece.role in ("heading", "row") for piece in inner):
        return caption + inner
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(cells):
        column = 0
        for cell in row:
            while column in grid[number]:
                column += 1
            text = " ".join(("• " if piece.role == "item" else "") + piece.text for piece in contents[cell])
            for covered in grid[number : number + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + _span(cell, "colspan")), text))
    is_header = [
        next(row.iterancestors("thead"), None) is not None or all(cell.tag == "th" for cell in row_cells)
        for row, row_cells in zip(rows, cells, strict=True)
    ]
    hidden = table.get("data-hidden-columns", "").split()
    texts = [
        [row.get(column, "") for column in range(max(row, default=-1) + 1) if str(column) not in hidden]
        if "hidden" not in element.attrib
        else []
        for element, row in zip(rows, grid, strict=True)
    ]
    header_rows = [*(is_it for is_it, row in zip(is_header, texts, strict=True) if row), False].index(False)
    return caption + [Piece(text, "row") for text in row_texts(texts, header_rows or None)]


def _span(cell: html.HtmlElement, name: str) -> int:
    written = cell.get(name, "").strip()[:4]
    return min(max(int(written), 1), MAX_SPAN) if written.isdecimal() else 1
