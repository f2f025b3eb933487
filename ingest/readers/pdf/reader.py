"""Reads PDF files."""

from dataclasses import replace
from importlib.util import find_spec
from itertools import groupby

from medcite.errors import UnreadableError
from medcite.ingest.readers.pdf.product_data import split_off_product_data
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.outline import build_document
from medcite.library.documents import Document
from medcite.library.isolation import run_isolated
from medcite.text.forms import source_form

MAX_PAGES = 3000
MAX_SCANNED_PAGES = 300
MAX_SECONDS = 3600

OCR_ADVICE = "to read scans, run `pip install '.[ocr]'` in medcite's source folder"


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None


def read_pdf(data: bytes, name: str) -> list[Document]:
    options = {"max_pages": MAX_PAGES, "max_scans": MAX_SCANNED_PAGES, "use_ocr": has_ocr()}
    found = run_isolated("medcite.ingest.readers.pdf.worker", data, options, MAX_SECONDS)
    unread = tuple(found["unread"])
    if unread and not found["pieces"]:
        advice = "OCR could not read it either; find a better copy" if has_ocr() else OCR_ADVICE
        raise UnreadableError(f"there is no readable text on {name_pages(unread)}; {advice}")
    pieces, label, category = split_off_product_data([Piece(**piece) for piece in found["pieces"]])
    document = build_document(pieces, name, Stated(title_hint=source_form(found["title"])))
    return [
        replace(document, label=label, category=category, unread_pages=unread, left_out=found["left_out"])
    ]


def name_pages(pages: tuple[int, ...]) -> str:
    """`page 2`, or `pages 1-4, 7`."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"page{'s' * (len(pages) > 1)} {ranges}"
