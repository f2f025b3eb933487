"""Draws the rules of a table whose rows are told apart by colour alone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from medcite.ingest.readers.pdf.geometry import Box, Span, bounds, gaps, holds, is_level, middle
from medcite.ingest.readers.pdf.lines import side_by_side
from medcite.ingest.structure.blocks import CAPTION

_NEAR = 5  # points
_MOST_SHADES = 600
_PADDING = 0.45  # ems between rows; the lines of one cell are closer


def shaded_rules(shades: list[Box], spans: list[Span], rules: list[Box]) -> list[Box]:
    """`shades` are the page's coloured rectangles."""
    found: list[Box] = []
    if not 1 < len(shades) < _MOST_SHADES:
        return []
    captions = [span for span in spans if CAPTION.match(span.text)]
    bands = [band for band in _bands(shades) if not any(holds(bounds(band), span) for span in captions)]
    for stack in _stacks(bands):
        box = bounds([cell for band in stack for cell in band])
        beside = [span for span in spans if box.left - _NEAR < span.left and span.right < box.right + _NEAR]
        is_ruled = any(
            not is_level(r) and box.left + 9 < r.left < box.right - 9 and _meets(r, box) for r in rules
        )
        if not is_ruled and (walls := _walls(stack, beside)):
            for levels in _levels(stack, walls, beside):
                found += [Box(box.left, y, box.right, y) for y in levels]
                found += [Box(x, levels[0], x, levels[-1]) for x in (box.left, *walls, box.right)]
    return found


def _meets(rule: Box, box: Box) -> bool:
    return rule.top < box.bottom - _NEAR and rule.bottom > box.top + _NEAR


def _bands(shades: list[Box]) -> list[list[Box]]:
    """Rectangles that stand side by side. Word shades a cell's lines again, inside the cell."""
    cells = [box for box in set(shades) if 8 < box.bottom - box.top < 250 and box.right - box.left > 12]
    outer = [box for box in cells if not any(other != box and _contains(other, box) for other in cells)]
    bands: list[list[Box]] = []
    for box in sorted(outer, key=lambda box: (round(box.top / 2), box.left)):
        last = bands[-1][-1] if bands else None
        if last and abs(last.top - box.top) < 2 and abs(box.left - last.right) < _NEAR:
            bands[-1].append(box)
        else:
            bands.append([box])
    return bands


def _contains(outer: Box, box: Box) -> bool:
    return all(
        edge > -0.5 for edge in (box[0] - outer[0], box[1] - outer[1], outer[2] - box[2], outer[3] - box[3])
    )


def _stacks(bands: list[list[Box]]) -> list[list[list[Box]]]:
    stacks: dict[tuple[int, int], list[list[Box]]] = defaultdict(list)
    for band in bands:
        if band[-1].right - band[0].left > 100:
            stacks[round(band[0].left / _NEAR), round(band[-1].right / _NEAR)].append(band)
    return [stack for stack in stacks.values() if len(stack) > 1]


def _walls(stack: list[list[Box]], spans: list[Span]) -> list[float]:
    """Where the columns part: between the coloured cells, or else where no shaded row has text."""
    fullest = max(stack, key=len)
    if len(fullest) > 1:
        return [cell.left for cell in fullest[1:]]
    rows = [[span for span in spans if holds(band[0], span)] for band in stack]
    rows = [row for row in rows if gaps(row, 8)]
    return [right - 3 for _, right in gaps((s for row in rows for s in row), 8)] if len(rows) > 1 else []


def _levels(stack: list[list[Box]], walls: list[float], spans: list[Span]) -> Iterator[list[float]]:
    """The rules of each table in the stack. Running text between two bands parts two tables."""
    edges = [(bounds(band).top, bounds(band).bottom) for band in stack]
    tables = [[edges[0]]]
    for (_, above), (top, bottom) in pairwise(edges):
        between = [span for span in spans if above < middle(span) < top]
        if _fits(between, walls) and (between or top - above < 30):
            tables[-1].append((top, bottom))
        else:
            tables.append([(top, bottom)])
    for table in (table for table in tables if len(table) > 1):
        start, end = table[0][0], table[-1][1]
        ys = [_white_row(start, -1, walls, spans), *(y for band in table for y in band)]
        ys.append(_white_row(end, 1, walls, spans))
        inner = [y for top, bottom in pairwise(ys) for y in _row_breaks(top, bottom, walls, spans)]
        yield sorted([*ys, *inner])


def _fits(spans: list[Span], walls: list[float]) -> bool:
    crosses = any(span.left < wall - 2 and span.right > wall + 2 for span in spans for wall in walls)
    return not crosses and (not spans or len({sum(span.left > w - 2 for w in walls) for span in spans}) > 1)


def _white_row(edge: float, direction: int, walls: list[float], spans: list[Span]) -> float:
    """The far edge of an unshaded row before or after the bands, or `edge` if there is none."""
    lines = side_by_side(span for span in spans if (middle(span) - edge) * direction > 0)[::direction]
    row: list[Span] = []
    reach = edge
    for line in lines:
        box = bounds(line)
        near, far = (box.top, box.bottom)[::direction]
        if (near - reach) * direction > (_PADDING if row else 1.3) * line[0].size:
            break
        row, reach = row + line, far
    return reach + 2 * direction if row and _fits(row, walls) and not CAPTION.match(row[0].text) else edge


def _row_breaks(top: float, bottom: float, walls: list[float], spans: list[Span]) -> Iterator[float]:
    """One colour may lie behind several rows, each with text in every column."""
    lines = side_by_side(span for span in spans if top < middle(span) < bottom)
    for upper, lower in pairwise(lines):
        above, below = bounds(upper).bottom, bounds(lower).top
        is_full = len({sum(span.left > wall - 2 for wall in walls) for span in lower}) > len(walls)
        if is_full and below - above > _PADDING * lower[0].size:
            yield (above + below) / 2
