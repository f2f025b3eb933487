"""From a Word file to its headings, paragraphs, lists and tables."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

import docx
from docx.document import Document as WordFile
from docx.oxml.exceptions import XmlchemyError
from docx.oxml.parser import parse_xml
from lxml import etree

from medcite.errors import UnreadableError
from medcite.ingest.readers.shown import shown_text, without_pictures
from medcite.ingest.readers.word.formatting import Styles, W, is_on, properties_of, value
from medcite.ingest.readers.word.numbering import Numbering
from medcite.ingest.readers.word.runs import paragraph_runs
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.headings import BODY_LEVEL, reads_as_heading
from medcite.ingest.structure.lists import split_marker, with_label
from medcite.ingest.structure.notes import note_at_mark, split_off_notes, with_notes_placed
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.tables import row_texts
from medcite.library.documents import Document
from medcite.text.sentences import width

MAX_UNPACKED_BYTES = 300 * 2**20

_MOST_COLUMNS = 63
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_HEADING_STYLE = re.compile(r"(?:heading|标题) ?(\d)", re.I)
_UNDER_SHAPE = "a shape or text box lies over the text here, and may cover it"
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


def read_word(data: bytes, name: str) -> list[Document]:
    if data.startswith(_OLE_SIGNATURE):
        raise UnreadableError(
            "it has a password or is in the old .doc format; save it as an unprotected .docx"
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UnreadableError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
        word = docx.Document(io.BytesIO(data))
        if word.element.find(f".//{W}altChunk") is not None:
            raise UnreadableError(
                "it holds another file's text unconverted; open it in Word and save it again"
            )
        reader = _Reader(word)
        pieces = list(reader.pieces(word.element.body))
        stated = Stated(title_hint=word.core_properties.title or "")
    except _DAMAGE as error:
        raise UnreadableError("it is damaged, or is not a Word document") from error
    return [replace(build_document(pieces, name, stated), left_out=reader.left_out)]


class _Reader:
    def __init__(self, word: WordFile) -> None:
        self.left_out: list[str] = []
        parts = {
            kind: parse_xml(link.target_part.blob)
            for link in word.part.rels.values()
            if (kind := link.reltype.rpartition("/")[2]) in ("numbering", "footnotes", "endnotes")
        }
        for root in (word.element, *parts.values()):
            _accept_changes(root)
        self._styles = Styles(word.styles.element)
        self._numbering = Numbering(parts.pop("numbering", None), self._styles)
        self._notes = {
            (str(n.tag).removeprefix(W), n.get(f"{W}id")): n for root in parts.values() for n in root
        }

    def pieces(self, container: etree._Element) -> Iterator[Piece]:
        blocks = list(container.iterchildren(f"{W}p", f"{W}tbl"))
        shapes = [index for index, block in enumerate(blocks) if _has_covering_shape(block)]
        # A shape is placed from its paragraph, and only Word's layout knows what it then covers.
        near = {index + step for index in shapes for step in (-1, 0, 1)}
        for index, block in enumerate(blocks):
            found = self._table(block) if block.tag == f"{W}tbl" else self._paragraph(block)
            yield from (replace(piece, doubt=_UNDER_SHAPE) if index in near else piece for piece in found)
            for box in block.iter(f"{W}txbxContent") if block.tag == f"{W}p" else ():
                if next(box.iterancestors(f"{W}p")) is block:
                    yield from self.pieces(box)

    def _note(self, kind: str, note_id: str) -> str:
        # Taken out while it is read, since a damaged note could refer to itself.
        if (note := self._notes.pop((kind, note_id), None)) is None:
            return ""
        text = " ".join(piece.text for piece in self.pieces(note))
        self._notes[kind, note_id] = note
        return note_at_mark(text)

    def _paragraph(self, paragraph: etree._Element) -> list[Piece]:
        runs = list(paragraph_runs(paragraph, self._styles, self._note))
        marked = without_pictures(shown_text(runs, self.left_out)).strip()
        style_id = value(paragraph, "pPr/pStyle")
        mark = self._styles.of_run(next(paragraph.iterchildren(f"{W}pPr"), paragraph), style_id)
        # A hidden paragraph has no number, while a struck-out one keeps its own.
        listed = None if is_on(mark, "vanish") and not marked else self._numbering.next_label(paragraph)
        text, notes = split_off_notes(marked)
        if not text:
            return list(map(Piece, notes))
        label, depth = listed or ("", 0)
        numbered = f"{label}{'' if label.endswith(('、', '）')) else ' '}{text}".strip()
        level = self._heading_level(paragraph, text)
        if level is None and label and not split_marker(numbered)[0]:
            is_heading = reads_as_heading(numbered, "guideline") and not re.search(r"\d", text)
            level = BODY_LEVEL if is_heading else None
        if level is not None:
            return [Piece(numbered, "heading", level), *map(Piece, notes)]
        style = self._styles.name(style_id)
        if listed or style.startswith(("List Bullet", "List Number")):
            depth = depth or (int(style[-1]) - 1 if style.startswith("List") and style[-1].isdecimal() else 0)
            return [Piece(with_label(label, with_notes_placed(marked)), "item", depth)]
        return [Piece(with_notes_placed(line)) for line in marked.splitlines()]

    def _heading_level(self, paragraph: etree._Element, text: str) -> int | None:
        style = self._styles.name(value(paragraph, "pPr/pStyle"))
        if heading := _HEADING_STYLE.match(style):
            return int(heading[1])
        if style == "Title":
            return 0
        runs = [run for run in paragraph.iterchildren(f"{W}r") if run.findtext(f"{W}t", "").strip()]
        is_bold = runs and all(is_on(properties_of(run.find(f"{W}rPr")), "b") for run in runs)
        return BODY_LEVEL if is_bold and width(text) < 30 and text[-1] not in ".。" else None

    def _table(self, table: etree._Element) -> list[Piece]:
        rows: list[list[list[Piece]]] = []
        above: list[list[Piece]] = []
        for row in table.iterchildren(f"{W}tr"):
            cells: list[list[Piece]] = [[] for _ in range(_columns(row, "trPr/gridBefore", 0))]
            for cell in row.iterchildren(f"{W}tc"):
                if value(cell, "tcPr/vMerge") in ("", "continue") and len(cells) < len(above):
                    contents = above[len(cells)]
                elif value(cell, "tcPr/hMerge") in ("", "continue") and cells:
                    contents = cells[-1]
                else:
                    contents = list(self.pieces(cell))
                cells += [contents] * _columns(cell, "tcPr/gridSpan", 1)
            above = cells
            if is_on(properties_of(row.find(f"{W}trPr")), "hidden"):
                self.left_out.append(" ".join(piece.text for cell in cells for piece in cell))
            else:
                rows.append(cells)
        if all(len(row) < 2 for row in rows):
            return [piece for row in rows for cell in row for piece in cell]
        grid = [["\n".join(piece.text for piece in cell) for cell in row] for row in rows]
        return [Piece(text, "row") for text in row_texts(grid)]


def _columns(element: etree._Element, path: str, default: int) -> int:
    if (count := int(value(element, path) or default)) > _MOST_COLUMNS:
        raise UnreadableError("it is damaged: a table has more columns than Word allows")
    return count


def _accept_changes(root: etree._Element) -> None:
    """Leaves the text as it is with its tracked changes accepted."""
    for mark in root.findall(f".//{W}trPr/{W}del"):
        _remove(mark.iterancestors(f"{W}tr"))
    for mark in [m for tag in ("del", "moveFrom") for m in root.findall(f".//{W}pPr/{W}rPr/{W}{tag}")]:
        paragraph = next(mark.iterancestors(f"{W}p"))
        if (following := paragraph.getnext()) is not None and following.tag == f"{W}p":
            start = int(following.find(f"{W}pPr") is not None)
            following[start:start] = [child for child in paragraph if child.tag != f"{W}pPr"]
            _remove([paragraph])
    etree.strip_elements(root, f"{W}sdtPr", f"{W}del", f"{W}moveFrom", "{*}Fallback")
    etree.strip_tags(root, f"{W}sdt", f"{W}sdtContent", f"{W}customXml")


def _remove(elements: Iterable[etree._Element]) -> None:
    element = next(iter(elements))
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _has_covering_shape(block: etree._Element) -> bool:
    """A filled shape in front of the text, which doesn't flow round it."""
    for anchor in block.iter("{*}anchor"):
        shape = anchor.find(".//{*}wsp/{*}spPr")
        is_in_front = anchor.get("behindDoc") not in ("1", "true") and anchor.find("{*}wrapNone") is not None
        if is_in_front and shape is not None and shape.find("{*}solidFill") is not None:
            return True
    return any(
        re.search(r"position:absolute.*z-index:\d", shape.get("style", ""))
        and shape.get("filled") not in ("f", "false")
        and shape.find("{*}wrap") is None
        and shape.find("{*}imagedata") is None
        for shape in block.iter("{urn:schemas-microsoft-com:vml}rect", "{urn:schemas-microsoft-com:vml}shape")
    )
