"""Removes running heads, footers and page numbers."""

import re
from collections import defaultdict
from itertools import pairwise

from medcite.ingest.readers.pdf.geometry import Sheet, Span
from medcite.ingest.readers.pdf.lines import as_line, side_by_side
from medcite.ingest.structure.wrapping import PAGE_NUMBER
from medcite.text.forms import match_form

_MARGIN = 0.14  # of the page's height
_NUMBER = re.compile(r"\d+")


def without_margins(sheets: list[Sheet]) -> list[Sheet]:
    """A line goes if it stands apart at the edge, and is a page number or comes back in the same place."""
    edges = [_edge_rows(sheet) for sheet in sheets]
    places: dict[str, list[tuple[int, Span]]] = defaultdict(list)
    for sheet, rows in zip(sheets, edges, strict=True):
        for line in map(as_line, rows):
            places[_shape(line)].append((sheet.page, line))

    def is_furniture(page: int, line: Span) -> bool:
        if PAGE_NUMBER.fullmatch(match_form(line.text)):
            return True
        pages = {
            other_page
            for other_page, other in places[_shape(line)]
            if abs(other.top - line.top) < 4 and _only_page_differs(line, other, other_page - page)
        }
        # A heading that opens each of several parts comes back too, but not on the next pages.
        is_near = any(0 < abs(other_page - page) <= 2 for other_page in pages)
        return is_near and len(pages) >= max(2, min(len(sheets) / 3, 4))

    kept = []
    for sheet, rows in zip(sheets, edges, strict=True):
        dropped = {span for row in rows if is_furniture(sheet.page, as_line(row)) for span in row}
        kept.append(sheet._replace(spans=[span for span in sheet.spans if span not in dropped]))
    return kept[:1] + [_without_repeated_line(before, sheet) for before, sheet in pairwise(kept)]


def _without_repeated_line(before: Sheet, sheet: Sheet) -> Sheet:
    """A browser prints the line at a page break on both pages, and hides one."""
    if not before.spans or not sheet.spans:
        return sheet
    last, first = side_by_side(before.spans)[-1], side_by_side(sheet.spans)[0]
    texts = [[span.text.removeprefix("• ") for span in row] for row in (last, first)]
    if texts[0] == texts[1] and last[0].bottom > 0.9 * before.height and first[0].top < 0.1 * sheet.height:
        return sheet._replace(spans=[span for span in sheet.spans if span not in first])
    return sheet


def _shape(line: Span) -> str:
    return re.sub(r"[\W\d]+", "", line.text)


def _only_page_differs(line: Span, other: Span, pages_on: int) -> bool:
    """ "Take 1 tablet" and "Take 5 tablets" at the top of two pages are not one running head."""
    ours, theirs = (set(map(int, _NUMBER.findall(span.text[:300]))) for span in (line, other))
    return all(number + pages_on in theirs for number in ours - theirs)


def _edge_rows(sheet: Sheet) -> list[list[Span]]:
    rows = side_by_side(sheet.spans)
    head = [row for row in rows[:3] if row[0].top < _MARGIN * sheet.height]
    foot = [row for row in rows[len(head) :][-3:] if row[0].bottom > (1 - _MARGIN) * sheet.height]
    while head and len(head) < len(rows) and not _is_apart(head[-1], rows[len(head)]):
        head.pop()
    while foot and len(foot) < len(rows) and not _is_apart(rows[-len(foot) - 1], foot[0]):
        is_number = len(foot) == 1 and PAGE_NUMBER.fullmatch(match_form(as_line(foot[0]).text))
        if is_number and foot[0][0].top > 0.9 * sheet.height and not foot[0][0].text.isdigit():
            break
        foot.pop(0)
    # The header of a table comes back on each page too, under the table's top rule.
    return [row for row in head if not _is_boxed(row[0], sheet)] + foot


def _is_apart(upper: list[Span], lower: list[Span]) -> bool:
    return lower[0].top - upper[0].bottom > 0.6 * min(upper[0].size, lower[0].size)


def _is_boxed(span: Span, sheet: Sheet) -> bool:
    return any(
        rule.left < span.left and span.right < rule.right and 0 < span.top - rule.top < 1.5 * span.size
        for rule in sheet.rules
    )
