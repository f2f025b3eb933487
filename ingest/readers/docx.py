"""Reads Word documents."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

import docx
from docx.oxml.exceptions import XmlchemyError
from docx.oxml.ns import qn
from docx.table import Table
from docx.text.paragraph import Paragraph
from lxml import etree

from medcite.errors import UnreadableError
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.headings import BODY_LEVEL
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.tables import row_texts
from medcite.library.documents import Document
from medcite.text.latex import superscript
from medcite.text.sentences import width

MAX_UNPACKED_BYTES = 300 * 2**20

_MOST_COLUMNS = 63
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_HEADING_STYLE = re.compile(r"(?:heading|标题) ?(\d)", re.I)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.LxmlError,
    KeyError,
    ValueError,
    EOFError,
    OSError,
    RuntimeError,
    AttributeError,
    OverflowError,
    XmlchemyError,
)


def read_docx(data: bytes, name: str) -> list[Document]:
    if data.startswith(_OLE_SIGNATURE):
        raise UnreadableError(
            "it has a password or is in the old .doc format; save it as an unprotected .docx"
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UnreadableError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
        word = docx.Document(io.BytesIO(data))
        # Content controls wrap ordinary paragraphs, which python-docx would pass over.
        etree.strip_elements(word.element, qn("w:sdtPr"), qn("w:del"), qn("w:moveFrom"), "{*}Fallback")
        etree.strip_tags(word.element, qn("w:sdt"), qn("w:sdtContent"))
        if word.element.xpath(
            f"//w:gridSpan[@w:val>{_MOST_COLUMNS}] | //w:gridBefore[@w:val>{_MOST_COLUMNS}]"
        ):
            raise UnreadableError("it is damaged: a table has more columns than Word allows")
        styles = {style.style_id: style.name or "" for style in word.styles}
        pieces = [piece for part in word.iter_inner_content() for piece in _pieces(part, styles)]
        stated = Stated(title_hint=word.core_properties.title or "")
    except _DAMAGE as error:
        raise UnreadableError("it is damaged, or is not a Word document") from error
    return [build_document(pieces, name, stated)]


def _pieces(part: Paragraph | Table, styles: dict[str, str]) -> Iterator[Piece]:
    if isinstance(part, Paragraph):
        yield from _paragraph_pieces(part, styles)
        return
    rows: list[list[list[Piece]]] = []
    for row in part.rows:
        rows.append([[] for _ in range(row.grid_cols_before)])
        for cell in row.cells:
            rows[-1].append(
                [piece for inner in cell.iter_inner_content() for piece in _pieces(inner, styles)]
            )
    if all(len(row) < 2 for row in rows):
        yield from (piece for row in rows for cell in row for piece in cell)
    else:
        grid = [["\n".join(piece.text for piece in cell) for cell in row] for row in rows]
        yield from (Piece(text, "row") for text in row_texts(grid))


def _paragraph_pieces(paragraph: Paragraph, styles: dict[str, str]) -> list[Piece]:
    text = "".join(map(_run_text, paragraph.paragraph_format.element.iter(qn("w:r")))).strip()
    element = paragraph.paragraph_format.element
    style = styles.get(element.xpath("string(w:pPr/w:pStyle/@w:val)"), "")
    if not text:
        return []
    if heading := _HEADING_STYLE.match(style):
        return [Piece(text, "heading", int(heading[1]))]
    if style == "Title":
        return [Piece(text, "heading", 0)]
    if (
        all(run.bold for run in paragraph.runs if run.text.strip())
        and paragraph.runs
        and width(text) < 30
        and text[-1] not in ".。"
    ):
        return [Piece(text, "heading", BODY_LEVEL)]
    if element.xpath("w:pPr/w:numPr[w:numId/@w:val!='0']") or style.startswith(
        ("List Bullet", "List Number")
    ):
        depth = element.xpath("w:pPr/w:numPr/w:ilvl/@w:val") or [
            int(style[-1]) - 1 if style[-1:].isdecimal() else 0
        ]
        return [Piece(text, "item", int(depth[0]))]
    return [Piece(line) for line in text.splitlines()]


def _run_text(run: etree._Element) -> str:
    symbols = "".join(chr(int(symbol.get(qn("w:char"), "20"), 16)) for symbol in run.findall(qn("w:sym")))
    text = symbols + (run.text or "")
    if run.xpath("w:rPr/w:vanish | w:rPr/w:strike[not(@w:val='0' or @w:val='false')]"):
        return ""
    return superscript(text) if run.xpath("w:rPr/w:vertAlign[@w:val='superscript']") else text
