"""Reads plain text."""

from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.wrapping import unwrap
from medcite.library.documents import Document
from medcite.text.decoding import decode
from medcite.text.forms import source_form, without_markup


def read_plain(data: bytes, name: str) -> list[Document]:
    lines = [Piece(source_form(line)) for line in without_markup(decode(data)).splitlines()]
    return [build_document(unwrap(lines), name, Stated())]
