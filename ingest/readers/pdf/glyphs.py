"""Reads the characters of a page with their place and type. Runs in the isolated process."""

import math
import re
from collections import defaultdict
from ctypes import addressof, c_double, create_string_buffer
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.geometry import Box, turned

UNKNOWN = "\ufffd"  # stands for a glyph that the file maps to no character, so that its loss shows

_BOLD = re.compile(rb"bold|black|heavy|demi|simhei|heiti|htk|[-,]bd?\b|\xba\xda\xcc\xe5", re.I)
_ITALIC = re.compile(rb"ital|oblique|-it\b", re.I)
_LINE_END_HYPHEN = 2  # PDFium's code for it


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool
    invisible: bool  # as the text is that a scanner's own OCR lays over the picture
    quarter: int | None  # none for slanted text: a watermark
    baseline: float


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    style: Style
    after_space: bool


def read_glyphs(page: pdfium.PdfPage, frame: Box) -> dict[int, list[Glyph]]:
    """The glyphs inside `frame` in the file's order, by the quarter turn in which they run."""
    owner = page.get_textpage()
    text, rect = owner.raw, raw.FS_RECTF()
    styles: dict[int, Style] = {}
    glyphs: dict[int, list[Glyph]] = defaultdict(list)
    after_space = False
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        if code in (9, 10, 13, 32, 0xA0, 0x3000):
            after_space = after_space or not raw.FPDFText_IsGenerated(text, index)
            continue
        if not (drawn := raw.FPDFText_GetTextObject(text, index)):
            continue
        key = addressof(drawn.contents)
        style = styles.get(key) or styles.setdefault(key, _style(text, index, drawn, frame))
        raw.FPDFText_GetLooseCharBox(text, index, rect)
        box = Box(rect.left, rect.bottom, rect.right, rect.top)
        is_shown = box.right > frame.left and box.left < frame.right
        if style.quarter is not None and is_shown and box.bottom > frame.top and box.top < frame.bottom:
            box = turned(box, style.quarter, frame)
            glyphs[style.quarter].append(
                Glyph(_character(text, index, code), box.left, box.right, style, after_space)
            )
        after_space = False
    owner.close()
    return glyphs


def _character(text: Any, index: int, code: int) -> str:
    if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index):
        return "-"
    return UNKNOWN if code > 0x10FFFF or raw.FPDFText_HasUnicodeMapError(text, index) else chr(code)


def _style(text: Any, index: int, drawn: Any, frame: Box) -> Style:
    matrix, x, y, name = raw.FS_MATRIX(), c_double(), c_double(), create_string_buffer(200)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    mode = raw.FPDFTextObj_GetTextRenderMode(drawn)
    turns = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    quarter = round(turns) % 4
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    return Style(
        size=max(1, round(abs(raw.FPDFText_GetFontSize(text, index)) * scale, 1)),
        bold=bool(_BOLD.search(name.value)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
        italic=bool(_ITALIC.search(name.value)),
        invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        quarter=quarter if abs(turns - round(turns)) < 0.08 else None,
        baseline=turned(Box(x.value, y.value, x.value, y.value), quarter, frame).top,
    )
