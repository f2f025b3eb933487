"""Finds what a page draws, in order: text, rules, bullets, shapes, pictures. Runs in the isolated process."""

from collections.abc import Iterator
from ctypes import addressof, c_float, c_int, c_uint, c_ulong, c_ushort
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.geometry import Box

_THIN = 2.5
_MAX_RULES = 5000  # more make a picture, not a table

Colour = tuple[int, int, int, int]  # red, green, blue and opacity, each up to 255


class TextObject(NamedTuple):
    drawn: Any
    layer: int
    font: int


class Paint(NamedTuple):
    box: Box
    drawn: Any
    layer: int
    colour: Colour | None  # none for a picture, a gradient or a pattern
    is_rectangle: bool = False
    is_picture: bool = False


@dataclass(slots=True)
class Drawings:
    rules: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)
    picture_area: float = 0
    curves: int = 0  # text that was converted to outlines has thousands
    leaves: list[Any] = field(default_factory=list)  # every object but the forms that hold others
    nested: set[int] = field(default_factory=set)  # the layers of the text inside forms
    texts: dict[int, TextObject] = field(default_factory=dict)  # by address
    fills: list[Paint] = field(default_factory=list)
    strokes: list[Paint] = field(default_factory=list)  # rules, and lines too short to be one
    scribbles: list[Box] = field(default_factory=list)  # open lines that slant or wave, about a line high


def is_white(colour: Colour | None) -> bool:
    return colour is not None and min(colour[:3]) > 246


def find_drawings(page: pdfium.PdfPage) -> Drawings:
    found = Drawings()
    objects = (raw.FPDFPage_GetObject(page, i) for i in range(raw.FPDFPage_CountObjects(page)))
    _collect(objects, pdfium.PdfMatrix(), found, is_nested=False)
    if len(found.rules) > _MAX_RULES:
        found.rules, found.strokes = [], []
    _give_width(found)
    return found


def _give_width(found: Drawings) -> None:
    """PDFium passes over an object with no outline, such as a lone digit whose font isn't installed."""
    fonts = {source.font: source.drawn for source in found.texts.values() if source.font}
    absent = {
        key for key, drawn in fonts.items() if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(drawn))
    }
    left, lower, right, upper = c_float(), c_float(), c_float(), c_float()
    for drawn in (source.drawn for source in found.texts.values() if source.font in absent):
        if raw.FPDFPageObj_GetBounds(drawn, left, lower, right, upper) and right.value - left.value < 0.01:
            mode = raw.FPDFTextObj_GetTextRenderMode(drawn)
            raw.FPDFTextObj_SetTextRenderMode(drawn, raw.FPDF_TEXTRENDERMODE_STROKE)
            raw.FPDFPageObj_SetStrokeWidth(drawn, 1)
            raw.FPDFPageObj_Transform(drawn, 1, 0, 0, 1, 0, 0)  # measures it again, now with its stroke
            raw.FPDFTextObj_SetTextRenderMode(drawn, mode)


def optional_layers(drawn: Any) -> Iterator[str]:
    """The names of the layers that a viewer can switch off, and this object with them."""
    for index in range(raw.FPDFPageObj_CountMarks(drawn)):
        name, length = (c_ushort * 200)(), c_ulong()
        mark = raw.FPDFPageObj_GetMark(drawn, index)
        if raw.FPDFPageObjMark_GetParamStringValue(mark, b"Name", name, 400, length):
            yield bytes(name)[: length.value - 2].decode("utf-16-le", "replace")


def _collect(objects: Iterator[Any], outer: pdfium.PdfMatrix, found: Drawings, is_nested: bool) -> None:
    for drawn in objects:
        kind = raw.FPDFPageObj_GetType(drawn)
        layer = len(found.leaves)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            found.leaves.append(drawn)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            font = raw.FPDFTextObj_GetFont(drawn)
            found.texts[addressof(drawn.contents)] = TextObject(
                drawn, layer, addressof(font.contents) if font else 0
            )
            if is_nested:
                found.nested.add(layer)
            continue
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(drawn, own)
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            inner = [raw.FPDFFormObj_GetObject(drawn, i) for i in range(raw.FPDFFormObj_CountObjects(drawn))]
            _collect(iter(inner), matrix, found, is_nested=True)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            found.picture_area += abs(matrix.a * matrix.d - matrix.b * matrix.c)
            found.fills.append(Paint(Box(*matrix.on_rect(0, 0, 1, 1)), drawn, layer, None, is_picture=True))
        elif kind == raw.FPDF_PAGEOBJ_SHADING:
            found.fills.append(Paint(_bounds(drawn, outer), drawn, layer, None))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(drawn, matrix, outer, found)


def _bounds(drawn: Any, outer: pdfium.PdfMatrix) -> Box:
    edges = c_float(), c_float(), c_float(), c_float()
    raw.FPDFPageObj_GetBounds(drawn, *edges)
    return Box(*outer.on_rect(*(edge.value for edge in edges)))


def _colour(path: Any, is_filled: bool) -> Colour | None:
    red, green, blue, alpha = parts = c_uint(), c_uint(), c_uint(), c_uint()
    read = raw.FPDFPageObj_GetFillColor if is_filled else raw.FPDFPageObj_GetStrokeColor
    return (red.value, green.value, blue.value, alpha.value) if read(path, *parts) else None


def _add_path(path: Any, matrix: pdfium.PdfMatrix, outer: pdfium.PdfMatrix, found: Drawings) -> None:
    count, layer = raw.FPDFPath_CountSegments(path), len(found.leaves) - 1
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    colour = _colour(path, bool(fill.value))
    x, y = c_float(), c_float()
    figures: list[list[tuple[float, float]]] = []
    curved = False
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        curved = curved or kind == raw.FPDF_SEGMENT_BEZIERTO
        if curved and count > 60:
            found.curves += count
            found.fills += [Paint(_bounds(path, outer), path, layer, colour)] if fill.value else []
            return
        if kind == raw.FPDF_SEGMENT_MOVETO or not figures:
            figures.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append(matrix.on_point(x.value, y.value))
    for points in figures:
        box = _around(points)
        narrow, wide = sorted((box.right - box.left, box.bottom - box.top))
        if narrow <= _THIN < wide and (fill.value or stroke.value):
            found.strokes.append(Paint(box, path, layer, _colour(path, not stroke.value)))
        elif stroke.value and not fill.value and _is_scribble(box, points):
            found.scribbles.append(box)
        elif narrow > _THIN and fill.value:
            is_rectangle = not curved and all(x in box[::2] and y in box[1::2] for x, y in points)
            found.fills.append(Paint(box, path, layer, colour, is_rectangle and len(set(points)) == 4))
        if narrow > _THIN and wide < min(7.5, 1.2 * narrow):
            found.dots.append(box)
        elif _is_rule(box):
            found.rules.append(box)
        elif stroke.value and not curved:
            found.rules += filter(_is_rule, map(_around, map(list, pairwise(points))))


def _is_scribble(box: Box, points: list[tuple[float, float]]) -> bool:
    wide, high = box.right - box.left, box.bottom - box.top
    slants = any(abs(a[0] - b[0]) > 1 < abs(a[1] - b[1]) for a, b in pairwise(points))
    return slants and high < min(16, 2 * wide) and abs(points[0][0] - points[-1][0]) > wide / 2


def _around(points: list[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _is_rule(box: Box) -> bool:
    narrow, wide = sorted((box.right - box.left, box.bottom - box.top))
    return narrow <= _THIN and wide > 4
