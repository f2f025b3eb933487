"""Reads the characters of a page with their place and type. Runs in the isolated process."""

import math
import re
from collections import defaultdict
from ctypes import addressof, c_double, c_uint, create_string_buffer
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.drawings import Colour, Drawings, TextObject
from medcite.ingest.readers.pdf.geometry import Box, turned
from medcite.ingest.readers.shown import LOST, in_font, is_symbol_font

_BOLD = re.compile(rb"bold|black|heavy|demi|simhei|heiti|htk|[-,]bd?\b|\xba\xda\xcc\xe5", re.I)
_ITALIC = re.compile(rb"ital|oblique|-it\b", re.I)
_LINE_END_HYPHEN = 2  # PDFium's code for it
_SPACES = {9, 10, 13, 32, 0xA0, 0x3000}
# The Symbol font has no such characters, so the file gives its codes in their place.
_SYMBOL_CODES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz£³´¸¹»"
_PRIVATE_CODES = "".join(map(chr, range(0xF020, 0xF100)))


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool
    invisible: bool  # as the text is that a scanner's own OCR lays over the picture
    quarter: int | None  # none for slanted text: a watermark
    ink: Colour | None  # none for letters that are drawn as outlines
    symbols: str  # the codes that stand for the Symbol font's characters


class Glyph(NamedTuple):
    text: str  # empty where one was struck out or covered, which keeps its line together
    left: float
    right: float
    baseline: float
    style: Style
    after_space: bool
    layer: int  # of its object: what has a higher one is drawn over it


def read_glyphs(page: pdfium.PdfPage, frame: Box, drawings: Drawings) -> dict[int, list[Glyph]]:
    """The glyphs inside `frame` in the file's order, by the quarter turn in which they run."""
    owner = page.get_textpage()
    text, rect, reader = owner.raw, raw.FS_RECTF(), _StyleReader(owner.raw, frame)
    glyphs: dict[int, list[Glyph]] = defaultdict(list)
    after_space, last = False, None
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        if code in _SPACES:
            after_space = after_space or not raw.FPDFText_IsGenerated(text, index)
            continue
        if not (drawn := raw.FPDFText_GetTextObject(text, index)):
            continue
        if (source := drawings.texts.get(addressof(drawn.contents))) is None:
            raise pdfium.PdfiumError("text that belongs to no object of its page")
        if source is not last:
            last, (style, baseline) = source, reader.read(index, source)
        raw.FPDFText_GetLooseCharBox(text, index, rect)
        left, right, lower, upper = rect.left, rect.right, rect.bottom, rect.top
        is_shown = right > frame.left and left < frame.right and upper > frame.top and lower < frame.bottom
        if is_shown and style.quarter is not None:
            if style.quarter:
                left, _, right, _ = turned(Box(left, lower, right, upper), style.quarter, frame)
            else:
                left, right = left - frame.left, right - frame.left
            character = _character(text, index, code, style.symbols)
            glyphs[style.quarter].append(
                Glyph(character, left, right, baseline, style, after_space, source.layer)
            )
        after_space = False
    owner.close()
    return glyphs


def _character(text: Any, index: int, code: int, symbols: str) -> str:
    if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index):
        return "-"
    if code > 0x10FFFF or raw.FPDFText_HasUnicodeMapError(text, index):
        return LOST
    return in_font(chr(code), "Symbol") if chr(code) in symbols else chr(code)


class _StyleReader:
    """Some files make an object of each letter, so this keeps its buffers and its fonts' names."""

    def __init__(self, text: Any, frame: Box) -> None:
        self._text, self._frame = text, frame
        self._matrix, self._x, self._y = raw.FS_MATRIX(), c_double(), c_double()
        self._ink = c_uint(), c_uint(), c_uint(), c_uint()
        self._names: dict[int, bytes] = {}

    def read(self, index: int, source: TextObject) -> tuple[Style, float]:
        text, matrix, (red, green, blue, alpha) = self._text, self._matrix, self._ink
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetCharOrigin(text, index, self._x, self._y)
        has_ink = raw.FPDFPageObj_GetFillColor(source.drawn, red, green, blue, alpha)
        if source.font not in self._names:
            name = create_string_buffer(200)
            raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
            self._names[source.font] = name.value
        style = _style(
            (matrix.a, matrix.b, matrix.c, matrix.d),
            raw.FPDFText_GetFontSize(text, index),
            self._names[source.font],
            raw.FPDFTextObj_GetTextRenderMode(source.drawn),
            (red.value, green.value, blue.value, alpha.value) if has_ink else None,
        )
        x, y = self._x.value, self._y.value
        if not style.quarter:
            return style, self._frame.bottom - y
        return style, turned(Box(x, y, x, y), style.quarter, self._frame).top


@lru_cache(maxsize=1024)
def _style(matrix: tuple[float, ...], size: float, font: bytes, mode: int, ink: Colour | None) -> Style:
    a, b, c, d = matrix
    turns = math.atan2(b, a) / (math.pi / 2)
    is_filled = mode in (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
    is_outline = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE and ink is not None and min(ink[:3]) > 240
    return Style(
        size=max(1, round(abs(size) * abs(a * d - b * c) / (math.hypot(a, b) or 1), 1)),
        bold=bool(_BOLD.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
        italic=bool(_ITALIC.search(font)),
        invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        quarter=round(turns) % 4 if abs(turns - round(turns)) < 0.08 else None,
        ink=ink if is_filled and not is_outline else None,
        symbols=_symbol_codes(font.decode("latin-1")),
    )


def _symbol_codes(font: str) -> str:
    if is_symbol_font(font):
        return _SYMBOL_CODES + _PRIVATE_CODES
    return _SYMBOL_CODES if font.endswith("OpenSymbol") else ""  # LibreOffice's stand-in, for Wingdings too
