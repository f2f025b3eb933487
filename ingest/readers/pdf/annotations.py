"""What was drawn or typed on a page afterwards, in a PDF editor. Runs in the isolated process."""

from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.geometry import Box

_NOT_ON_PAGE = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_TEXT)
_STRIKING = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_REDACT)


class Marks(NamedTuple):
    struck: list[Box]
    undrawn: list[Box]  # typed notes and lines that were saved without an appearance


def with_annotations(document: pdfium.PdfDocument, index: int) -> tuple[pdfium.PdfPage, Marks]:
    """The page, with the annotations that can be drawn made part of it."""
    page = document[index]
    struck: list[Box] = []
    undrawn: list[Box] = []
    has_drawn = False
    for number in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
        if not (note := raw.FPDFPage_GetAnnot(page, number)):
            continue
        kind = raw.FPDFAnnot_GetSubtype(note)
        if kind in _NOT_ON_PAGE or raw.FPDFAnnot_GetFlags(note) & raw.FPDF_ANNOT_FLAG_HIDDEN:
            pass
        elif kind in _STRIKING:
            struck += _areas(note)
        elif kind in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_LINE) and not raw.FPDFAnnot_HasKey(note, b"AP"):
            undrawn += _areas(note)
        else:
            has_drawn = True
        raw.FPDFPage_CloseAnnot(note)
    if has_drawn:
        page.render(scale=0.05)  # gives an appearance to the shapes that were saved without one
        if raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
            page.close()
            page = document[index]
    return page, Marks(struck, undrawn)


def _areas(note: object) -> list[Box]:
    areas, corners, rect = [], raw.FS_QUADPOINTSF(), raw.FS_RECTF()
    for number in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
        raw.FPDFAnnot_GetAttachmentPoints(note, number, corners)
        xs, ys = ([getattr(corners, f"{axis}{n}") for n in (1, 2, 3, 4)] for axis in "xy")
        areas.append(Box(min(xs), min(ys), max(xs), max(ys)))
    if not areas and raw.FPDFAnnot_GetRect(note, rect):
        (left, right), (lower, upper) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
        areas.append(Box(left, lower, right, upper))
    return areas
