"""The isolated process: from the bytes of a PDF to its pieces."""

import io
import logging
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pypdf import PdfReader

from medcite.errors import UnreadableError
from medcite.ingest.readers.pdf import ocr
from medcite.ingest.readers.pdf.geometry import Sheet
from medcite.ingest.readers.pdf.pages import Pages
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from medcite.library.isolation import serve, start_step

_LOCKED = "it needs a password; open it, and save a copy without one"


def extract(data: bytes, max_pages: int, max_scans: int, use_ocr: bool) -> dict[str, Any]:
    document = _open(data)
    if len(document) > max_pages:
        raise UnreadableError(f"it has {len(document):,} pages; the limit is {max_pages:,}")
    sheets: list[Sheet] = []
    scans, unread = [], []
    title, bookmarks, hidden_layers = _stated(data)
    pages = Pages(document, hidden_layers)
    for number in range(1, len(document) + 1):
        start_step()
        try:
            read = pages.read(number)
        except pdfium.PdfiumError:
            unread.append(number)
            continue
        if read is None:
            scans.append(number)
        sheets += read or []
    if use_ocr and len(scans) > max_scans:
        raise UnreadableError(f"it has {len(scans):,} scanned pages; the limit is {max_scans:,}. Split it")
    for number in scans:
        start_step()
        page = document[number - 1]
        if use_ocr and (sheet := ocr.recognise(page, number)):
            sheets.append(sheet)
        else:
            unread.append(number)
        page.close()
    start_step()
    pieces = pdf_pieces(sorted(sheets, key=lambda sheet: sheet.page), bookmarks)
    return {
        "pieces": list(map(asdict, pieces)),
        "unread": sorted(unread),
        "title": title,
        "left_out": pages.left_out,
    }


def _open(data: bytes) -> pdfium.PdfDocument:
    if b"%PDF" not in data[:1024]:
        raise UnreadableError("it is not a PDF file, although its name says so")
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise UnreadableError(_LOCKED) from error
        raise UnreadableError("the PDF is damaged or incomplete; download or save it again") from error


def _stated(data: bytes) -> tuple[str, list[str], set[str]]:
    """The title among the file's properties, its bookmarks, and its layers that are switched off."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings would reach the terminal
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            reader.decrypt("")  # the file only restricts printing or copying
        title = reader.metadata.title if reader.metadata else None
        return str(title or ""), list(_bookmarks(reader.outline)), _hidden_layers(reader.root_object)
    except Exception:  # pypdf raises many kinds on damage that PDFium reads past; the text is whole
        return "", [], set()


def _hidden_layers(root: Any) -> set[str]:
    if "/OCProperties" not in root:
        return set()
    layers, shown = root["/OCProperties"]["/OCGs"], root["/OCProperties"]["/D"]
    states = {key: shown[key] for key in shown}  # `get` would resolve no link
    on, off = states.get("/ON", []), states.get("/OFF", [])
    if shown.get("/BaseState") == "/OFF":
        off = [layer for layer in layers if layer not in on]
    return {str(layer["/Name"]) for layer in off} - {
        str(layer["/Name"]) for layer in layers if layer not in off
    }


def _bookmarks(outline: list[Any]) -> Iterator[str]:
    for entry in outline:
        yield from _bookmarks(entry) if isinstance(entry, list) else [str(entry.title)]


if __name__ == "__main__":
    serve(extract)
