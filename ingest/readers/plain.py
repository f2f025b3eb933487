"""Reads plain text."""

from dataclasses import replace

from medcite.ingest.readers.html.embedded import as_shown
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.notes import with_notes_placed
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.wrapping import unwrap
from medcite.library.documents import Document
from medcite.text.decoding import decode
from medcite.text.forms import source_form, without_markup


def read_plain(data: bytes, name: str) -> list[Document]:
    left_out: list[str] = []
    text = without_markup(with_notes_placed(as_shown(decode(data), left_out)))
    lines = [Piece(source_form(line)) for line in text.splitlines()]
    return [replace(build_document(unwrap(lines), name, Stated()), left_out=left_out)]
