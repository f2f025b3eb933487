"""Reads a page from its picture, with RapidOCR. Runs in the isolated process."""

import os
from functools import cache
from statistics import median
from typing import Any

import pypdfium2 as pdfium

from medcite.ingest.readers.pdf.geometry import Box, Sheet, Span

_PIXELS = 1800  # along the longer side: about 150 dpi on A4
_SURE = 0.8  # a line read with less confidence is left out
_MOST_UNSURE = 0.2  # and so is the page, if more of its text than this is


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    threads = min(4, max(1, (os.cpu_count() or 1) // 2))  # each one counts against the memory limit
    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.text_score": 0.0,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
        }
    )


def recognise(page: pdfium.PdfPage, number: int) -> Sheet | None:
    """None if the page gives no text that can be relied on."""
    scale = _PIXELS / max(page.get_size())
    picture = page.render(scale=scale).to_numpy()
    found = _engine()(picture, use_cls=False)
    if not found.txts:
        return None
    lines = [
        (Box(*map(float, (*corners.min(axis=0) / scale, *corners.max(axis=0) / scale))), text.strip())
        for corners, text, score in zip(found.boxes, found.txts, found.scores, strict=True)
        if score >= _SURE and text.strip()
    ]
    if not lines or sum(len(text) for _, text in lines) < (1 - _MOST_UNSURE) * sum(map(len, found.txts)):
        return None
    # The heights of the boxes vary too much to tell type sizes apart.
    size = 0.8 * median(box.bottom - box.top for box, _ in lines)
    spans = [
        Span(left, (top + bottom - size) / 2, right, (top + bottom + size) / 2, text, size, order=order)
        for order, ((left, top, right, bottom), text) in enumerate(lines)
    ]
    return Sheet(number, page.get_height(), spans, _rules(picture, scale, size), ocr=True)


def _rules(picture: Any, scale: float, size: float) -> list[Box]:
    """The long, thin strokes of the picture."""
    import cv2
    import numpy

    ink = (picture[:, :, :3].max(axis=2) < 190).astype("uint8")
    length = max(3, round(2 * size * scale))
    rules = []
    for shape in ((1, length), (length, 1)):
        strokes = cv2.morphologyEx(ink, cv2.MORPH_OPEN, numpy.ones(shape, "uint8"))
        for x, y, wide, high, _ in cv2.connectedComponentsWithStats(strokes)[2][1:].tolist():
            if min(wide, high) < 0.6 * size * scale:
                rules.append(Box(x / scale, y / scale, (x + wide) / scale, (y + high) / scale))
    return rules
