"""Finds the headings, paragraphs, lists and tables in HTML."""

import re
from collections.abc import Iterator

from lxml import etree, html

from medcite.errors import UnreadableError
from medcite.ingest.structure.blocks import Piece, piece_blocks
from medcite.ingest.structure.tables import row_texts
from medcite.library.documents import Block
from medcite.text.forms import source_form
from medcite.text.latex import superscript
from medcite.text.sentences import width

MAX_SPAN = 50  # rows or columns that one cell may cover

_SKIPPED = {
    "head", "script", "style", "noscript", "template", "svg", "nav", "footer", "button", "select", "iframe",
    "del", "s", "strike",
}  # fmt: skip
_INLINE = {
    "a", "abbr", "b", "big", "cite", "code", "em", "font", "i", "img", "ins", "label", "mark", "q", "small",
    "span", "strong", "sub", "sup", "time", "u", "wbr",
}  # fmt: skip
_HEADING = re.compile(r"h([1-6])")
_HIDDEN = re.compile(r"display\s*:\s*none")


def parse_html(text: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    try:
        root = html.document_fromstring(text.encode(errors="ignore") or b"<p>", parser)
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
    line = [element.text or ""]
    for child in element:
        if not _is_shown(child):
            pass
        elif child.tag in _INLINE and all(inner.tag in _INLINE for inner in child.iter()):
            line.append(_inline_text(child))
        else:
            yield from _paragraph(line)
            line = []
            yield from _block_pieces(child, depth)
        line.append(child.tail or "")
    yield from _paragraph(line)


def _is_shown(element: html.HtmlElement) -> bool:
    hidden = "hidden" in element.attrib or _HIDDEN.search(element.get("style", ""))
    return element.tag not in _SKIPPED and element.get("role") != "navigation" and not hidden


def _paragraph(line: list[str]) -> list[Piece]:
    text = source_form("".join(line))
    return [Piece(text)] if text else []


def _inline_text(element: html.HtmlElement) -> str:
    inner = ((_inline_text(child) if _is_shown(child) else "") + (child.tail or "") for child in element)
    text = (element.text or "") + "".join(inner)
    return superscript(text) if element.tag == "sup" else text


def _block_pieces(element: html.HtmlElement, depth: int) -> list[Piece]:
    if element.tag == "table":
        return _table_pieces(element)
    if element.tag == "pre":
        return [Piece(line) for line in element.text_content().splitlines()]
    pieces = list(html_pieces(element, depth + (element.tag == "li")))
    if pieces and (heading := _HEADING.fullmatch(str(element.tag))):
        return [Piece(" ".join(piece.text for piece in pieces), "heading", int(heading[1]))]
    if element.tag == "li":
        return _item_pieces(element, pieces, depth)
    return pieces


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
    texts = [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in grid]
    header_rows = [*is_header, False].index(False)
    return caption + [Piece(text, "row") for text in row_texts(texts, header_rows or None)]


def _span(cell: html.HtmlElement, name: str) -> int:
    written = cell.get(name, "").strip()[:4]
    return min(max(int(written), 1), MAX_SPAN) if written.isdecimal() else 1
