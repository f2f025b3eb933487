"""Puts what stands on a page in reading order."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from medcite.ingest.readers.pdf.cells import Table
from medcite.ingest.readers.pdf.geometry import Span, bounds, gaps
from medcite.ingest.readers.pdf.lines import as_line, side_by_side
from medcite.ingest.structure.lists import split_marker

Item = Span | Table

_GUTTER = 7  # points
_NARROWEST = 10  # ems: what is narrower is the column of a table


def reading_order(items: Sequence[Item]) -> list[list[Item]]:
    """Stretches of a single column each."""
    strips = _strips(items)
    stretches: list[list[Item]] = [[]]
    start = 0
    while start < len(strips):
        end, cut = _columned(strips, start)
        band = [item for strip in strips[start:end] for item in strip]
        if cut is None:
            stretches[-1] += band
        else:
            band += _take_column_tops(stretches[-1], cut)
            stretches += reading_order([item for item in band if item.left < cut - 1])
            stretches += [*reading_order([item for item in band if item.left >= cut - 1]), []]
        start = end
    return list(filter(None, stretches))


def _strips(items: Sequence[Item]) -> list[list[Item]]:
    strips: list[list[Item]] = []
    reach = float("-inf")
    for item in sorted(items, key=lambda item: item.top):
        if item.top > reach - 1:
            strips.append([])
        strips[-1].append(item)
        reach = max(reach, item.bottom)
    return strips


def _columned(strips: list[list[Item]], start: int) -> tuple[int, float | None]:
    """Where the band of columns that starts at this strip ends, and its gutter. Or one strip and none."""
    for low, high in gaps(strips[start], _GUTTER):
        end = start + 1
        for strip in strips[end:]:
            free = [(low, high)]
            for item in strip:
                free = [part for a, b in free for part in ((a, min(b, item.left)), (max(a, item.right), b))]
                free = [(a, b) for a, b in free if b - a >= _GUTTER]
            if not free:
                break
            (low, high), end = free[-1], end + 1
        end = start + _block_length(strips[start:end], high)
        while start + 1 < end < len(strips) and _leads_on(strips[end - 2 : end + 1], high):
            end -= 1
        band = [item for strip in strips[start:end] for item in strip]
        left, right = [i for i in band if i.left < high], [i for i in band if i.left >= high]
        if are_columns(left, right):
            return end, high
    return start + 1, None


def _block_length(strips: list[list[Item]], cut: float) -> int:
    """Short lines under a block of columns leave its gutter free too, but the file draws them after it."""
    left: list[int] = []
    right: list[int] = []
    for index, strip in enumerate(strips):
        spans = [item for item in strip if isinstance(item, Span)]
        if spans and left and len(right) > 1 and all(item.left < cut for item in strip):
            first, white = spans[0], bounds(strip).top - bounds(strips[index - 1]).bottom
            is_after = min(span.order for span in spans) > max(right) > max(left) or (
                first.order > max(right) > min(left) and bool(first.bold) and white > first.size
            )
            if is_after and white > 0.5 * first.size:
                return index
        left += [span.order for span in spans if span.left < cut]
        right += [span.order for span in spans if span.left >= cut]
    return len(strips)


def _take_column_tops(above: list[Item], cut: float) -> list[Item]:
    """One column may begin higher than the other."""
    count = 0
    for strip in reversed(_strips(above)):
        if any(item.left < cut - _GUTTER and item.right > cut for item in strip):
            break
        count += len(strip)
    tops = above[len(above) - count :]
    if not any(item.left >= cut - 1 for item in tops) and count < len(above):
        return []  # the last line of a wide paragraph, or a heading over both columns
    del above[len(above) - count :]
    return tops


def _leads_on(strips: list[list[Item]], cut: float) -> bool:
    """Whether the middle strip is a caption or heading for the wide one below, not a column's last line."""
    above, own, below = map(bounds, strips)
    return own.right < cut and own.top - above.bottom > below.top - own.bottom + 2


def are_columns(left: Sequence[Item], right: Sequence[Item]) -> bool:
    """Whether each side is a text of its own, and not a table's cells that belong together."""
    if any(isinstance(item, Table) for item in (*left, *right)):
        return True
    sides = [[item for item in side if isinstance(item, Span)] for side in (left, right)]
    rows = [side_by_side(side) for side in sides]
    if min(map(len, rows)) < 2:
        return False
    if all(_is_list(side) for side in rows):
        return True
    size = median(span.size for side in sides for span in side)
    widths = [bounds(side).right - bounds(side).left for side in sides]
    drawn = [side for _, side in sorted((span.order, side) for side in (0, 1) for span in sides[side])]
    if min(widths) > _NARROWEST * size and sum(a != b for a, b in pairwise(drawn)) <= len(drawn) / 12 + 1:
        return True  # the file draws one side and then the other, as it never does with a table
    if min(widths) < _NARROWEST * size or min(widths) < 0.4 * max(widths):
        return False
    filled = [
        sum(any(span.right - span.left > max(0.6 * width, 9 * size) for span in row) for row in side)
        / len(side)
        for side, width in zip(rows, widths, strict=True)
    ]
    if widths[1] > 1.7 * widths[0] and filled[0] > 0.5 and len(rows[0]) > 8:
        return True  # the right side holds two columns itself
    return min(filled) > (0.3 if min(map(len, rows)) > 8 else 0.6)


def _is_list(rows: list[list[Span]]) -> bool:
    return sum(bool(split_marker(as_line(row).text)[0]) for row in rows) > 0.6 * len(rows)
