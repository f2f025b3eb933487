"""Joins the spans that stand side by side into lines."""

import re
from collections.abc import Iterable

from medcite.ingest.readers.pdf.geometry import Span, bounds, middle
from medcite.ingest.structure.lists import BULLETS
from medcite.text.latex import superscript

_MARKER = re.compile(rf"[{BULLETS}·*o\uf000-\uf0ff‒–—−-]|\d\d?(?:\.\d\d?)*\.|[(\[]?(?:\d{{1,3}}|[a-h])[)\]]")
_OPEN_LABEL = re.compile(r"[【\[]?[\u4e00-\u9fff](?: [\u4e00-\u9fff]){0,3}")  # 【禁    忌】
_LABEL_REST = re.compile(r"[\u4e00-\u9fff] ?[】\]：:]")
_SECTION_NUMBER = re.compile(r"\d\d?(?:\.\d\d?)*")
_FIGURES = re.compile(r"[\W\d]+")


def side_by_side(spans: Iterable[Span]) -> list[list[Span]]:
    """The spans of each line from left to right, top line first."""
    rows: list[list[Span]] = []
    tallest = None
    for span in sorted(spans, key=middle):
        if tallest and middle(span) - middle(tallest) < 0.55 * max(span.size, tallest.size):
            rows[-1].append(span)
            tallest = max(tallest, span, key=lambda other: other.size)
        else:
            rows.append([span])
            tallest = span
    return [sorted(row) for row in rows]


def as_line(row: list[Span]) -> Span:
    main = max(row, key=lambda span: len(span.text) * span.size**3)
    text, bold, reach = "", "", row[0].left
    for span in row:
        space = " " if text and span.left - reach > 0.15 * main.size else ""
        is_raised = span.size < 0.85 * main.size and span.bottom < main.bottom - 0.25 * main.size
        part = superscript(span.text) if is_raised else span.text
        if (bold == text or not any(map(str.isalpha, text))) and span.bold:
            bold = text + space + part[: len(span.bold)]
        text, reach = text + space + part, span.right
    box = bounds(row)
    italic = all(span.italic for span in row)
    return Span(box.left, main.top, box.right, main.bottom, text, main.size, bold, italic, row[0].order)


def with_markers_attached(spans: list[Span]) -> list[Span]:
    """A bullet or a number in the margin belongs to the text beside it: it is no column."""
    attached: list[Span] = []
    for row in side_by_side(spans):
        attached.append(row[0])
        for span in row[1:]:
            marker = attached[-1]
            is_figure = _FIGURES.fullmatch(span.text) or _MARKER.fullmatch(span.text)
            is_spaced_out = _OPEN_LABEL.fullmatch(marker.text) and _LABEL_REST.match(span.text)
            is_section_number = _SECTION_NUMBER.fullmatch(marker.bold) and len(row) == 2 and span.bold
            is_marker = (_MARKER.fullmatch(marker.text) or is_section_number) and not is_figure
            if (is_marker or is_spaced_out) and span.left - marker.right < 5 * span.size:
                attached[-1] = as_line([marker._replace(size=span.size), span])._replace(order=span.order)
            else:
                attached.append(span)
    return attached


def is_bold(span: Span) -> bool:
    return bool(span.bold) and not any(map(str.isalpha, span.text[len(span.bold) :]))
