"""Finds the rules, drawn bullets and pictures of a page. Runs in the isolated process."""

from collections.abc import Iterator
from ctypes import c_float, c_int
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.geometry import Box

_THIN = 2.5
_MAX_RULES = 5000  # more make a picture, not a table


@dataclass(slots=True)
class Drawings:
    rules: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)
    picture_area: float = 0
    curves: int = 0  # text that was converted to outlines has thousands


def find_drawings(page: pdfium.PdfPage) -> Drawings:
    found = Drawings()
    objects = (raw.FPDFPage_GetObject(page, i) for i in range(raw.FPDFPage_CountObjects(page)))
    _collect(objects, pdfium.PdfMatrix(), found)
    if len(found.rules) > _MAX_RULES:
        found.rules = []
    return found


def _collect(objects: Iterator[Any], outer: pdfium.PdfMatrix, found: Drawings) -> None:
    for drawn in objects:
        kind = raw.FPDFPageObj_GetType(drawn)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            continue
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(drawn, own)
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            inner = [raw.FPDFFormObj_GetObject(drawn, i) for i in range(raw.FPDFFormObj_CountObjects(drawn))]
            _collect(iter(inner), matrix, found)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            found.picture_area += abs(matrix.a * matrix.d - matrix.b * matrix.c)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(drawn, matrix, found)


def _add_path(path: Any, matrix: pdfium.PdfMatrix, found: Drawings) -> None:
    count = raw.FPDFPath_CountSegments(path)
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    x, y = c_float(), c_float()
    figures: list[list[tuple[float, float]]] = []
    curved = False
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        curved = curved or kind == raw.FPDF_SEGMENT_BEZIERTO
        if curved and count > 60:
            found.curves += count
            return
        if kind == raw.FPDF_SEGMENT_MOVETO or not figures:
            figures.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append(matrix.on_point(x.value, y.value))
    for points in figures:
        box = _around(points)
        narrow, wide = sorted((box.right - box.left, box.bottom - box.top))
        if narrow > _THIN and wide < min(7.5, 1.2 * narrow):
            found.dots.append(box)
        elif _is_rule(box):
            found.rules.append(box)
        elif stroke.value and not curved:
            found.rules += filter(_is_rule, map(_around, map(list, pairwise(points))))


def _around(points: list[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _is_rule(box: Box) -> bool:
    narrow, wide = sorted((box.right - box.left, box.bottom - box.top))
    return narrow <= _THIN and wide > 4
