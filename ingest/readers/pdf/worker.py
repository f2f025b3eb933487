"""The isolated process: from the bytes of a PDF to its pieces."""

import io
import logging
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pypdf import PdfReader

from medcite.errors import UnreadableError
from medcite.ingest.readers.pdf import ocr
from medcite.ingest.readers.pdf.drawings import find_drawings
from medcite.ingest.readers.pdf.geometry import Box, Sheet, turned
from medcite.ingest.readers.pdf.glyphs import Glyph, read_glyphs
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from medcite.ingest.readers.pdf.spans import make_spans
from medcite.library.isolation import serve, start_step

_NO_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]")
_MOST_UNMAPPED = 0.1
_FEW_GLYPHS = 120  # a scan may carry a page number, a running head or a stamp as text
_LOCKED = "it needs a password; open it, and save a copy without one"


def extract(data: bytes, max_pages: int, max_scans: int, use_ocr: bool) -> dict[str, Any]:
    document = _open(data)
    if len(document) > max_pages:
        raise UnreadableError(f"it has {len(document):,} pages; the limit is {max_pages:,}")
    sheets: list[Sheet] = []
    scans, unread = [], []
    for number in range(1, len(document) + 1):
        start_step()
        try:
            page = document[number - 1]
        except pdfium.PdfiumError:
            unread.append(number)
            continue
        if (read := _read_page(page, number)) is None:
            scans.append(number)
        sheets += read or []
        page.close()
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
    title, bookmarks = _stated(data)
    pieces = pdf_pieces(sorted(sheets, key=lambda sheet: sheet.page), bookmarks)
    return {"pieces": list(map(asdict, pieces)), "unread": sorted(unread), "title": title}


def _open(data: bytes) -> pdfium.PdfDocument:
    if b"%PDF" not in data[:1024]:
        raise UnreadableError("it is not a PDF file, although its name says so")
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise UnreadableError(_LOCKED) from error
        raise UnreadableError("the PDF is damaged or incomplete; download or save it again") from error


def _read_page(page: pdfium.PdfPage, number: int) -> list[Sheet] | None:
    """None if the page shows something that its text layer doesn't give."""
    frame = Box(*page.get_bbox())
    by_quarter, drawings = read_glyphs(page, frame), find_drawings(page)
    text = "".join(glyph.text for glyphs in by_quarter.values() for glyph in glyphs)
    area = (frame.right - frame.left) * (frame.bottom - frame.top)
    is_picture = drawings.picture_area > (0.6 if text else 0.25) * area or drawings.curves > 5000
    if (is_picture and len(text) < _FEW_GLYPHS) or len(_NO_TEXT.findall(text)) > _MOST_UNMAPPED * len(text):
        return None
    sheets = []
    for quarter, glyphs in sorted(by_quarter.items()):
        if len(glyphs) >= min(_FEW_GLYPHS, len(text) / 2):  # less is a note in the margin, or an axis
            rules = [turned(rule, quarter, frame) for rule in drawings.rules]
            spans = make_spans(glyphs, rules, [turned(dot, quarter, frame) for dot in drawings.dots])
            sheets.append(
                Sheet(number, turned(frame, quarter, frame).bottom, spans, rules, _is_hidden(glyphs))
            )
    return sheets


def _is_hidden(glyphs: list[Glyph]) -> bool:
    return sum(glyph.style.invisible for glyph in glyphs) > len(glyphs) / 2


def _stated(data: bytes) -> tuple[str, list[str]]:
    """The title among the file's properties, and its bookmarks."""
    logging.disable()
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            reader.decrypt("")  # the file only restricts printing or copying
        title = reader.metadata.title if reader.metadata else None
        return str(title or ""), list(_bookmarks(reader.outline))
    except Exception:  # pypdf raises many kinds on damage that PDFium reads past; the text is whole
        return "", []


def _bookmarks(outline: list[Any]) -> Iterator[str]:
    for entry in outline:
        yield from _bookmarks(entry) if isinstance(entry, list) else [str(entry.title)]


if __name__ == "__main__":
    serve(extract)
