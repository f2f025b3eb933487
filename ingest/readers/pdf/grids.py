"""Finds the tables whose cells are drawn."""

import re
from bisect import bisect
from collections import defaultdict
from itertools import pairwise

from medcite.ingest.readers.pdf.cells import Cell, Row, Table, make_cell
from medcite.ingest.readers.pdf.geometry import Box, Span, bounds, centre, holds, is_level, middle
from medcite.ingest.readers.pdf.lines import side_by_side

_TOUCH = 3  # points
_MAX_CELLS = 5000
_FIGURE = re.compile(r"[\d\s.,%<>≤≥~±()/*–-]+")

Place = tuple[int, int]  # row and column


def joined_rules(drawn: list[Box], height: float) -> list[Box]:
    """Many programs draw a rule cell by cell, and browsers draw on past the end of the page."""
    rules = [
        rule._replace(top=max(rule.top, 0), bottom=min(rule.bottom, height))
        for rule in drawn
        if rule.bottom > 0 and rule.top < height
    ]
    level = _join([rule for rule in rules if is_level(rule)])
    upright = _join([_flipped(rule) for rule in rules if not is_level(rule)])
    return level + [_flipped(rule) for rule in upright]


def _flipped(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _join(rules: list[Box]) -> list[Box]:
    heights = _distinct([middle(rule) for rule in rules])
    joined: list[Box] = []
    for y, left, right in sorted((heights[bisect(heights, middle(r)) - 1], r.left, r.right) for r in rules):
        if joined and joined[-1].top == y and left < joined[-1].right + 1.6 * _TOUCH:
            joined[-1] = joined[-1]._replace(right=max(right, joined[-1].right))
        else:
            joined.append(Box(left, y, right, y))
    return joined


def _distinct(values: list[float]) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > _TOUCH:
            kept.append(value)
    return kept


def take_grids(spans: list[Span], rules: list[Box]) -> tuple[list[Table], list[Span]]:
    """The tables, and the spans outside them."""
    tables = []
    for net in sorted(_nets(rules), key=lambda net: bounds(net).bottom - bounds(net).top):
        box = bounds(net)
        if table := _table(net, [span for span in spans if holds(box, span)]):
            tables.append(table)
            spans = [span for span in spans if not holds(box, span)]
    return tables, spans


def grid_boxes(rules: list[Box], spans: list[Span]) -> list[Box]:
    return [table.box for table in take_grids(spans, rules)[0]]


def _nets(rules: list[Box]) -> list[list[Box]]:
    """Groups of rules that touch."""
    levels = list(filter(is_level, rules))
    nets: list[set[Box]] = []
    for upright in (rule for rule in rules if not is_level(rule)):
        net = {upright} | {
            level
            for level in levels
            if level.left - _TOUCH <= upright.left <= level.right + _TOUCH
            and upright.top - _TOUCH <= level.top <= upright.bottom + _TOUCH
        }
        nets = [other for other in nets if not other & net] + [net.union(*(o for o in nets if o & net))]
    return [sorted(net) for net in nets if len(net) > 2]


def _table(net: list[Box], spans: list[Span]) -> Table | None:
    box = bounds(net)
    levels, uprights = list(filter(is_level, net)), [rule for rule in net if not is_level(rule)]
    xs = _distinct([box.left, box.right, *(rule.left for rule in uprights)])
    ys = _distinct([box.top, box.bottom, *(rule.top for rule in levels)])
    if len(xs) < 3 or len(ys) < 2 or len(xs) * len(ys) > _MAX_CELLS:
        return None
    owners = _owners(xs, ys, levels, uprights)
    contents: dict[Place, list[Span]] = defaultdict(list)
    for span in spans:
        contents[owners[bisect(ys[1:-1], middle(span)), bisect(xs[1:-1], centre(span))]].append(span)
    if len({column for _, column in contents}) < 2:
        return None
    if _is_chart(owners):
        boxes = sorted(contents.values(), key=lambda inside: inside[0].top)
        return Table(*box, [Row([make_cell(inside)]) for inside in boxes])
    cells: dict[Place, Cell] = {owner: make_cell(contents.get(owner, ())) for owner in owners.values()}
    for column, (left, right) in enumerate(pairwise(xs)):
        closed = [rule.top for rule in levels if rule.left < (left + right) / 2 < rule.right]
        cells[owners[0, column]].open_above = all(y > box.top + _TOUCH for y in closed)
        cells[owners[len(ys) - 2, column]].open_below = all(y < box.bottom - _TOUCH for y in closed)
    rows: list[Row] = []
    for number in range(len(ys) - 1):
        places = [owners[number, column] for column in range(len(xs) - 1)]
        if any(place[0] == number and place in contents for place in places):
            rows += _unruled_rows([contents.get(p, []) for p in places]) or [Row([cells[p] for p in places])]
    return Table(*box, rows)


def _owners(xs: list[float], ys: list[float], levels: list[Box], uprights: list[Box]) -> dict[Place, Place]:
    """Each place belongs to the cell of its left or upper neighbour, unless a rule parts them."""
    owners: dict[Place, Place] = {}
    for row, (top, bottom) in enumerate(pairwise(ys)):
        walls = [rule.left for rule in uprights if rule.top < (top + bottom) / 2 < rule.bottom]
        roofs = [rule for rule in levels if abs(rule.top - top) <= _TOUCH]
        for column, (left, right) in enumerate(pairwise(xs)):
            if column and not any(abs(wall - left) <= _TOUCH for wall in walls):
                owners[row, column] = owners[row, column - 1]
            elif row and not any(roof.left < (left + right) / 2 < roof.right for roof in roofs):
                owners[row, column] = owners[row - 1, column]
            else:
                owners[row, column] = (row, column)
    return owners


def _is_chart(owners: dict[Place, Place]) -> bool:
    """Boxes and arrows leave spaces between them that are no rectangles."""
    areas: dict[Place, list[Place]] = defaultdict(list)
    for place, owner in owners.items():
        areas[owner].append(place)
    crooked = [a for a in areas.values() if len({r for r, _ in a}) * len({c for _, c in a}) > len(a)]
    return sum(map(len, crooked)) > 0.2 * len(owners)


def _unruled_rows(cells: list[list[Span]]) -> list[Row]:
    """Rows of figures often have no rules between them: "Nausea Rash | 5 2" is two rows."""
    lines = [side_by_side(spans) for spans in cells]
    are_figures = all(_FIGURE.fullmatch(span.text) for spans in cells[1:] for span in spans)
    if not are_figures or len(lines[0]) < 2 or len(set(map(len, lines))) > 1:
        return []
    if any(span.text.startswith("(") for spans in cells[1:] for span in spans):
        return []
    return [Row(list(map(make_cell, row))) for row in zip(*lines, strict=True)]
