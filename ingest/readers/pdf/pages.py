"""From one page to its sheets of text. Runs in the isolated process."""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.annotations import Marks, with_annotations
from medcite.ingest.readers.pdf.drawings import Drawings, find_drawings, is_white
from medcite.ingest.readers.pdf.geometry import Box, Sheet, Span, bounds, holds, middle, turned, unturned
from medcite.ingest.readers.pdf.glyphs import Glyph, Style, read_glyphs
from medcite.ingest.readers.pdf.grids import grid_boxes, joined_rules
from medcite.ingest.readers.pdf.shading import shaded_rules
from medcite.ingest.readers.pdf.spans import make_spans
from medcite.ingest.readers.pdf.visibility import Inspection
from medcite.ingest.readers.shown import AMOUNT

_NO_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]")
_MOST_UNMAPPED = 0.1
_OFF_PAGE = -1e6
_FEW_GLYPHS = 120  # a scan may carry a page number, a running head or a stamp as text


class Pages:
    def __init__(self, document: pdfium.PdfDocument, hidden_layers: set[str]) -> None:
        self._document, self._hidden_layers = document, hidden_layers
        self._watermarks: set[tuple[Style, str]] = set()
        self.left_out: list[str] = []

    def read(self, number: int) -> list[Sheet] | None:
        """None if the page shows something that its text layer doesn't give."""
        page, marks = with_annotations(self._document, number - 1)
        try:
            frame, drawings = Box(*page.get_bbox()), find_drawings(page)
            stored = read_glyphs(page, frame, drawings)
            by_quarter, left_out, covered, is_recognised = self._shown(page, stored, drawings, marks)
            if covered:  # PDFium drops what repeats the text under it, such as the 0 of a 10 typed over 30
                for layer in covered:
                    raw.FPDFPageObj_Transform(drawings.leaves[layer], 1, 0, 0, 1, _OFF_PAGE, _OFF_PAGE)
                by_quarter = self._shown(page, read_glyphs(page, frame, drawings), drawings, marks)[0]
        finally:
            page.close()
        text = "".join(glyph.text for glyphs in by_quarter.values() for glyph in glyphs)
        area = (frame.right - frame.left) * (frame.bottom - frame.top)
        is_picture = drawings.picture_area > (0.6 if text else 0.25) * area or drawings.curves > 5000
        unmapped = _NO_TEXT.findall("".join(glyph.text for glyphs in stored.values() for glyph in glyphs))
        if (is_picture and len(text) < _FEW_GLYPHS) or len(unmapped) > _MOST_UNMAPPED * len(text):
            return None
        self.left_out += left_out
        sheets = {
            quarter: _sheet(number, glyphs, drawings, quarter, frame)._replace(ocr=is_recognised)
            for quarter, glyphs in sorted(by_quarter.items())
        }
        return _arranged({quarter: sheet for quarter, sheet in sheets.items() if sheet.spans}, frame)

    def _shown(
        self, page: pdfium.PdfPage, stored: dict[int, list[Glyph]], drawings: Drawings, marks: Marks
    ) -> tuple[dict[int, list[Glyph]], list[str], set[int], bool]:
        """The glyphs by quarter, the texts left out, the covered layers, and whether a scanner read it."""
        by_quarter, left_out, covered, is_recognised = {}, [], set(), False
        for quarter, glyphs in stored.items():
            inspection = Inspection(page, drawings, quarter, glyphs)
            inspection.mark(*marks)
            by_quarter[quarter] = inspection.shown(self._hidden_layers, self._watermarks)
            left_out += inspection.left_out()
            covered |= inspection.covered_objects()
            is_recognised |= inspection.is_recognised
        return by_quarter, left_out, covered, is_recognised


def _sheet(number: int, glyphs: list[Glyph], drawings: Drawings, quarter: int, frame: Box) -> Sheet:
    rules = [turned(rule, quarter, frame) for rule in drawings.rules]
    spans = make_spans(glyphs, rules, [turned(dot, quarter, frame) for dot in drawings.dots])
    shades = [fill.box for fill in drawings.fills if fill.is_rectangle and not is_white(fill.colour)]
    rules += shaded_rules([turned(shade, quarter, frame) for shade in shades], spans, rules)
    return Sheet(number, turned(frame, quarter, frame).bottom, spans, rules)


def _arranged(sheets: dict[int, Sheet], frame: Box) -> list[Sheet]:
    """Turned text is a header in the main text's table, a part of its own, or only a margin's note."""
    if len(sheets) < 2:
        return list(sheets.values())
    lengths = {quarter: sum(len(span.text) for span in sheet.spans) for quarter, sheet in sheets.items()}
    main = max(sheets, key=lengths.__getitem__)
    grids = grid_boxes(joined_rules(sheets[main].rules, sheets[main].height), sheets[main].spans)
    kept: dict[int, Sheet] = {}
    for quarter, sheet in sheets.items():
        spans = []
        for span in sheet.spans if quarter != main else ():
            box = turned(unturned(Box(*span[:4]), quarter, frame), main, frame)
            if any(holds(grid, box) for grid in grids):
                sheets[main].spans.append(_set_level(span, box))
            else:
                spans.append(span)
        is_text = sum(len(span.text) for span in spans) >= _FEW_GLYPHS or (spans and not quarter)
        is_table = len(spans) > 3 and grid_boxes(joined_rules(sheet.rules, sheet.height), spans)
        if quarter == main or is_text or is_table or any(AMOUNT.search(span.text) for span in spans):
            kept[quarter] = sheet._replace(spans=spans) if spans else sheet
    first = min(kept)
    for quarter, sheet in kept.items():
        box = turned(unturned(bounds(sheet.spans), quarter, frame), first, frame)
        kept[quarter] = sheet if quarter == first else sheet._replace(inset_at=middle(box))
    return list(kept.values())


def _set_level(span: Span, box: Box) -> Span:
    top = middle(box) - span.size / 2
    return span._replace(left=box.left, right=box.right, top=top, bottom=top + span.size)
