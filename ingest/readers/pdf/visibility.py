"""Takes from a page's glyphs those that a reader doesn't see, or sees struck out. In the isolated process."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from ctypes import c_float
from functools import cached_property
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from medcite.ingest.readers.pdf.drawings import Drawings, Paint, is_white, optional_layers
from medcite.ingest.readers.pdf.geometry import Box, is_level, middle, turned
from medcite.ingest.readers.pdf.glyphs import Glyph, Style
from medcite.ingest.readers.shown import AMOUNT, LOST, fraction
from medcite.ingest.structure.sections import named_kind

_PIXELS = 900  # along the longer side, to see the colour under a glyph
_MOST_RENDERED = 40  # shapes a page; a drawing with more is judged by its outlines
_SCAN = 0.6  # of the page: a picture this large lies over its own recognised text

Picture = Callable[[int], Sequence[int]]  # the colour at a glyph's middle


class Inspection:
    """The glyphs of one page that run in one direction."""

    def __init__(self, page: pdfium.PdfPage, drawings: Drawings, quarter: int, glyphs: list[Glyph]) -> None:
        self._page, self._drawings, self._quarter, self._glyphs = page, drawings, quarter, glyphs
        self._frame = Box(*page.get_bbox())
        self._by_height = sorted(range(len(glyphs)), key=lambda index: _height(glyphs[index]))
        self._heights = [_height(glyphs[index]) for index in self._by_height]
        self._fills = [self._placed(fill) for fill in drawings.fills]
        self._backgrounds: dict[int, Paint] = {}
        self._changed: dict[int, Glyph | None] = {}
        self._hidden: set[int] = set()
        self._covered: set[int] = set()
        self.is_recognised = sum(glyph.style.invisible for glyph in glyphs) > len(glyphs) / 2

    def shown(self, hidden_layers: set[str], watermarks: set[tuple[Style, str]]) -> list[Glyph]:
        """`watermarks` gains this page's, so that they are known on a page where they touch no text."""
        self._find_covered()
        self._find_unseen(hidden_layers)
        self._find_watermarks(watermarks)
        for stroke in map(self._placed, self._drawings.strokes):
            if is_level(stroke.box) and not self._joins_fraction(stroke):
                self._find_struck(stroke)
        for area in self._drawings.scribbles:
            self._doubt(self._within(turned(area, self._quarter, self._frame)))
        glyphs = (self._changed.get(index, glyph) for index, glyph in enumerate(self._glyphs))
        return [glyph for glyph in glyphs if glyph]

    def mark(self, struck: list[Box], undrawn: list[Box]) -> None:
        """Takes in the annotations that are no part of the page."""
        for area in struck:
            self._hide(self._within(turned(area, self._quarter, self._frame)))
        for area in undrawn:
            under = self._within(turned(area, self._quarter, self._frame))
            self._changed |= {
                i: self._glyphs[i]._replace(text=LOST) for i in under if self._glyphs[i].text.isdigit()
            }

    def left_out(self) -> list[str]:
        runs = groupby(enumerate(sorted(self._hidden)), lambda pair: pair[1] - pair[0])
        return [_text(self._glyphs[index] for _, index in run) for _, run in runs]

    def covered_objects(self) -> set[int]:
        """The layers of the objects that lie wholly under a shape."""
        seen = (glyph.layer for index, glyph in enumerate(self._glyphs) if index not in self._covered)
        return {self._glyphs[index].layer for index in self._covered}.difference(
            seen if self._covered else ()
        )

    def _placed(self, paint: Paint) -> Paint:
        return paint._replace(box=turned(paint.box, self._quarter, self._frame))

    def _within(self, box: Box) -> list[int]:
        level = self._by_height[bisect_left(self._heights, box.top) : bisect_right(self._heights, box.bottom)]
        glyphs, left, right = self._glyphs, 2 * box.left, 2 * box.right
        return sorted(index for index in level if left <= glyphs[index].left + glyphs[index].right <= right)

    def _hide(self, indexes: Iterable[int], first: str = "") -> None:
        for index in indexes:
            self._changed[index], first = self._glyphs[index]._replace(text=first), ""
            self._hidden.add(index)

    def _find_covered(self) -> None:
        covers = []
        for fill in self._fills:
            inside = self._within(fill.box)
            self._backgrounds |= {index: fill for index in inside if self._glyphs[index].layer > fill.layer}
            if under := [index for index in inside if self._glyphs[index].layer < fill.layer]:
                covers.append((fill, under))
        for fill, under in covers:
            if fill.is_picture and _area(fill.box) > _SCAN * _area(self._frame):
                self.is_recognised = self.is_recognised or bool(self._opaque_at(fill, under))
                continue
            if len(covers) <= _MOST_RENDERED:
                under = self._opaque_at(fill, under)
            elif not (fill.is_rectangle and is_white(fill.colour)):
                continue
            # A white box erases. Any other shows that something is missing, or shows a picture of it.
            self._hide(under, "" if is_white(fill.colour) else LOST)
            self._covered.update(under if is_white(fill.colour) else ())

    def _opaque_at(self, fill: Paint, indexes: list[int]) -> list[int]:
        """Drawn alone, an opaque shape looks the same on black as on white. A highlighter doesn't."""
        others = [drawn for drawn in self._drawings.leaves if drawn is not fill.drawn]
        black, white = (self._picture(others, grey) for grey in (0, 255))
        return [index for index in indexes if _distance(black(index), white(index)) < 20]

    @cached_property
    def _paper(self) -> Picture:
        return self._picture([source.drawn for source in self._drawings.texts.values()], 255)

    def _picture(self, without: list[object], grey: int) -> Picture:
        for drawn in without:
            raw.FPDFPageObj_SetIsActive(drawn, False)
        scale = _PIXELS / max(self._page.get_size())
        turn = (90 * self._quarter - self._page.get_rotation()) % 360
        # An object of the page, since a blend mode doesn't see the bitmap's own colour.
        left, lower, right, upper = self._frame
        ground = raw.FPDFPageObj_CreateNewRect(left, lower, right - left, upper - lower)
        raw.FPDFPageObj_SetFillColor(ground, grey, grey, grey, 255)
        raw.FPDFPath_SetDrawMode(ground, raw.FPDF_FILLMODE_WINDING, False)
        raw.FPDFPage_InsertObjectAtIndex(self._page, ground, 0)
        bitmap = self._page.render(scale, turn, draw_annots=False, rev_byteorder=True)
        raw.FPDFPageObj_SetIsActive(ground, False)
        for drawn in without:
            raw.FPDFPageObj_SetIsActive(drawn, True)

        def colour_at(index: int) -> Sequence[int]:
            glyph = self._glyphs[index]
            x = min(max(int((glyph.left + glyph.right) / 2 * scale), 0), bitmap.width - 1)
            y = min(max(int(_height(glyph) * scale), 0), bitmap.height - 1)
            at = y * bitmap.stride + x * bitmap.n_channels
            return tuple(bitmap.buffer[at : at + 3])

        return colour_at

    def _find_unseen(self, hidden_layers: set[str]) -> None:
        """Text in no ink or in its background's, in a layer that is switched off, or clipped away."""
        objects, nested = self._drawings.leaves, self._drawings.nested  # a form's clips are in its own space
        glyphs, colours = self._glyphs, {fill.colour for fill in self._fills}
        for (_, style), line in groupby(range(len(glyphs)), lambda i: (glyphs[i].baseline, glyphs[i].style)):
            indexes = list(line)
            if style.invisible and not self.is_recognised:
                under = self._backgrounds.get(indexes[0])
                self._hide(() if under and under.is_picture else indexes)
            elif style.ink and not self.is_recognised and (style.ink in colours or _is_pale(style)):
                self._hide(index for index in indexes if self._blends_in(index))
            is_clipped = True  # a line's first object tells whether to look at the others
            for layer, run in groupby(indexes, lambda index: glyphs[index].layer):
                own = list(run)
                is_clipped = is_clipped and layer not in nested and self._is_clipped(objects[layer], own)
                if is_clipped:  # mostly a line that a browser printed on both sides of a page break
                    self._changed |= dict.fromkeys(own)
                elif not hidden_layers:
                    break
                elif not hidden_layers.isdisjoint(optional_layers(objects[layer])):
                    self._hide(own)

    def _blends_in(self, index: int) -> bool:
        ink, paper = self._glyphs[index].style.ink, self._backgrounds.get(index)
        if ink is None or not ink[3]:
            return ink is not None
        may_blend = is_white(ink) or (paper is not None and paper.colour == ink)
        return may_blend and _distance(ink, self._paper(index)) < 8

    def _is_clipped(self, drawn: object, indexes: list[int]) -> bool:
        clip, x, y = raw.FPDFPageObj_GetClipPath(drawn), c_float(), c_float()
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            points = []
            for segment in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
                raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
                points.append((x.value, y.value))
            if not points:
                continue
            xs, ys = zip(*points, strict=True)
            box = turned(Box(min(xs), min(ys), max(xs), max(ys)), self._quarter, self._frame)
            first, last = self._glyphs[indexes[0]], self._glyphs[indexes[-1]]
            is_beside = last.right < box.left or first.left > box.right
            if is_beside or first.baseline < box.top or first.baseline - 0.6 * first.style.size > box.bottom:
                return True
        return False

    def _find_watermarks(self, known: set[tuple[Style, str]]) -> None:
        inks: dict[Style, list[int]] = defaultdict(list)
        for index, glyph in enumerate(self._glyphs):
            if index not in self._hidden:
                inks[glyph.style].append(index)
        plain = [style for style in inks if not _is_pale(style)]
        usual = max(plain, key=lambda style: len(inks[style])).size if plain else 12
        for style, indexes in inks.items():
            is_large = style.size > 2.4 * usual
            if style.ink is None or not (is_large or max(style.ink[:3]) > 90 or _is_pale(style)):
                continue
            glyphs = [self._glyphs[index] for index in indexes]
            if sum(glyph.text.isalpha() for glyph in glyphs) < 2:  # bullets
                continue
            is_pale = _is_pale(style) and sum(self._paper(indexes[0])) > 600
            unit = _repeated("".join(glyph.text for glyph in glyphs))
            spread = max(g.baseline for g in glyphs) - min(g.baseline for g in glyphs)
            is_tiled = bool(unit) and spread > 0.4 * min(self._page.get_size())
            key = style, unit or _text(glyphs)
            is_ghost = _is_grey(style) and (is_large or (style.size > 1.5 * usual and _darkness(style) < 70))
            is_ghost = is_ghost and not named_kind(_text(glyphs)[:100], "leaflet")
            is_sure = key in known or (is_pale and (is_tiled or is_ghost))
            if is_sure or ((is_pale or is_large or is_tiled) and self._crosses_text(indexes)):
                known.add(key)
                self._changed |= dict.fromkeys(indexes)

    def _crosses_text(self, indexes: list[int]) -> bool:
        style, crossed = self._glyphs[indexes[0]].style, set()
        for glyph in (self._glyphs[index] for index in indexes[:400]):
            box = Box(glyph.left, glyph.baseline - 0.65 * style.size, glyph.right, glyph.baseline)
            crossed |= {
                i for i in self._within(box) if self._glyphs[i].style != style and i not in self._hidden
            }
        darker = [i for i in crossed if not _is_pale(self._glyphs[i].style) and i not in self._changed]
        return len(darker) >= max(3, min(len(indexes), 400) / 40)

    def _find_struck(self, stroke: Paint) -> None:
        box, glyphs = stroke.box, self._glyphs
        near = self._within(Box(box.left, box.top - 8, box.right, box.bottom + 8))
        crossed = [
            index
            for index in near
            if 0.13 < (glyphs[index].baseline - middle(box)) / glyphs[index].style.size < 0.52
            and self._changed.get(index, glyphs[index]) is glyphs[index]
            and not (index in self._backgrounds and self._backgrounds[index].layer > stroke.layer)
        ]
        if not crossed or is_white(stroke.colour):
            return
        size = glyphs[crossed[0]].style.size
        ends = (
            min(glyphs[i].left for i in crossed) - box.left,
            box.right - max(glyphs[i].right for i in crossed),
        )
        if max(ends) < 2 * size or stroke.layer > glyphs[crossed[-1]].layer:
            self._hide(crossed)
        else:  # a long line under the text: a strike, or a rule?
            self._doubt(crossed)

    def _doubt(self, indexes: list[int]) -> None:
        glyphs = {index: self._glyphs[index] for index in indexes if index not in self._changed}
        if AMOUNT.search(_text(glyphs.values())):
            self._changed |= {
                i: glyph._replace(text=LOST) for i, glyph in glyphs.items() if glyph.text.isdigit()
            }

    def _joins_fraction(self, bar: Paint) -> bool:
        """A short bar between two numbers, level with the middle of the text beside it."""
        box, glyphs, y = bar.box, self._glyphs, middle(bar.box)
        if box.right - box.left > 40:
            return False
        near = self._within(Box(box.left - 20, y - 20, box.right + 20, y + 20))
        over = [i for i in near if box.left <= (glyphs[i].left + glyphs[i].right) / 2 <= box.right]
        above = [i for i in over if 0 < (y - glyphs[i].baseline) / glyphs[i].style.size < 0.7]
        below = [i for i in over if 0.5 < (glyphs[i].baseline - y) / glyphs[i].style.size < 1.4]
        beside = [
            i for i in near if i not in over and abs(_height(glyphs[i]) - y) < 0.3 * glyphs[i].style.size
        ]
        parts = [_text(glyphs[index] for index in part) for part in (above, below)]
        if not beside or not all(re.fullmatch(r"\d{1,3}", part) for part in parts):
            return False
        if box.right - box.left > (0.6 * max(map(len, parts)) + 0.8) * glyphs[above[0]].style.size:
            return False
        text = glyphs[beside[0]]._replace(text=fraction(*parts), left=box.left, right=box.right)
        self._changed |= dict.fromkeys(above + below) | {above[0]: text._replace(after_space=False)}
        return True


def _height(glyph: Glyph) -> float:
    """Of its middle."""
    return glyph.baseline - 0.3 * glyph.style.size


def _distance(one: Sequence[int], other: Sequence[int]) -> int:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True))


def _area(box: Box) -> float:
    return (box.right - box.left) * (box.bottom - box.top)


def _text(glyphs: Iterable[Glyph]) -> str:
    return "".join(_spaced(glyphs)).strip()


def _spaced(glyphs: Iterable[Glyph]) -> Iterator[str]:
    reach = float("inf")
    for glyph in glyphs:
        yield (
            f" {glyph.text}"
            if glyph.after_space or glyph.left - reach > 0.15 * glyph.style.size
            else glyph.text
        )
        reach = glyph.right


def _darkness(style: Style) -> float:
    """On white paper, up to 255."""
    red, green, blue, alpha = style.ink or (0, 0, 0, 255)
    return (255 - (0.3 * red + 0.59 * green + 0.11 * blue)) * alpha / 255


def _is_pale(style: Style) -> bool:
    return _darkness(style) < 100


def _is_grey(style: Style) -> bool:
    """Or seen through. A cover's title may be large and yellow."""
    return style.ink is not None and (max(style.ink[:3]) - min(style.ink[:3]) < 20 or style.ink[3] < 200)


def _repeated(text: str) -> str:
    """The words that make up nearly all of `text`, three times or more. The page's edge may cut some."""
    start = text[:3]
    pieces = [start + piece for piece in text.split(start)[1:]] if len(text) > 7 else []
    unit = max(pieces, key=pieces.count, default="")
    if len(set(text)) == 2 and text.count(text[:2]) >= 3:
        return text[:2]
    return unit if pieces.count(unit) >= 3 and set(text) == set(unit) else ""
