"""Finds the tables whose columns are parted by white space alone."""

import re
from bisect import bisect
from collections import defaultdict
from itertools import pairwise

from medcite.ingest.readers.pdf.cells import Row, Table, make_cell
from medcite.ingest.readers.pdf.columns import are_columns
from medcite.ingest.readers.pdf.geometry import Box, Span, bounds, centre, gaps, holds, is_level, middle
from medcite.ingest.readers.pdf.lines import side_by_side
from medcite.ingest.structure.blocks import CAPTION
from medcite.ingest.structure.lists import split_marker

_GUTTER = 4  # points
_WORDY = re.compile(r"[^\W\d]")


def take_ruled(spans: list[Span], rules: list[Box]) -> tuple[list[Table], list[Span]]:
    """The tables that stand between level rules of one length, and the spans outside them."""
    stacks: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for rule in sorted(filter(is_level, rules), key=middle):
        is_behind_text = any(
            abs(middle(s) - rule.top) < 0.3 * s.size and rule.left < s.left < rule.right for s in spans
        )
        if rule.right - rule.left > 100 and not is_behind_text:
            stacks[round(rule.left / 8), round(rule.right / 8)].append(rule)
    tables = []
    for stack in stacks.values():
        runs: list[list[Span]] = [[]]
        banner: list[Span] = []  # one line between two bands of rows
        for band in (bounds(pair) for pair in pairwise(stack)):
            inside = [span for span in spans if holds(band, span)]
            sticks_out = any(span.left < band.left - 8 or span.right > band.right + 8 for span in inside)
            if not sticks_out and _is_tabular(inside):
                runs[-1] += banner + inside
                banner = []
            elif runs[-1] and len(banner + inside) <= 1 and not any(CAPTION.match(s.text) for s in inside):
                banner += inside
            else:
                runs.append([])
                banner = []
        for run in runs:
            if run and (table := _table(run, stack)):
                tables.append(table)
                taken = set(run)
                spans = [span for span in spans if span not in taken]
    return tables, spans


def _is_tabular(spans: list[Span]) -> bool:
    rows = side_by_side(spans)
    edges = _edges(rows)
    crossing = [row for row in rows if any(s.left < edge < s.right for s in row for edge in edges[:1])]
    if not edges or len(crossing) > 0.3 * len(rows):
        return False
    left, right = [s for s in spans if s.left < edges[0]], [s for s in spans if s.left >= edges[0]]
    return not are_columns(left, right)


def split_unruled(rows: list[list[Span]], rules: list[Box]) -> list[list[Span] | Table]:
    """The lines of a column, with those that line up as a table made into one."""
    parts: list[list[Span] | Table] = []
    start = 0
    while start < len(rows):
        end = _aligned_until(rows, start)
        run = rows[start:end]
        is_table = sum(len(row) > 1 for row in run) > 1 and not all(_is_text(row) for row in run)
        if is_table and (table := _table([span for row in run for span in row], rules)):
            parts.append(table)
        else:
            parts += run
        start = end
    return parts


def _aligned_until(rows: list[list[Span]], start: int) -> int:
    spans, end = list(rows[start]), start + 1
    if _is_text(spans):
        return end
    for index in range(start + 1, len(rows)):
        row = rows[index]
        strips = gaps(spans + row, row[0].size)
        if not strips or row[0].top - rows[index - 1][0].bottom > 2.5 * row[0].size:
            break
        spans += row
        in_last_cell = row[-1].order < max(span.order for span in spans)
        if in_last_cell or row[-1].left > strips[0][0]:
            end = index + 1
    return end


def _is_text(row: list[Span]) -> bool:
    """Letter-spaced labels, justified lines and lists in two columns have wide gaps too."""
    if all(split_marker(span.text)[0] for span in row) or (len(row[0].text) == 1 and row[0].text.isalpha()):
        return True
    return not gaps(row, 1.2 * row[0].size)


def _edges(rows: list[list[Span]]) -> list[float]:
    """Where the columns part. A header or a note may run across them, so the fullest lines decide."""
    most = max(map(len, rows), default=0)
    counts = sorted(len(row) for row in rows if len(row) > 1)
    if not counts:
        return []
    usual = min(most, counts[len(counts) * 3 // 4])
    return [(a + b) / 2 for a, b in gaps((s for row in rows if len(row) >= usual for s in row), _GUTTER)]


def _table(spans: list[Span], rules: list[Box]) -> Table | None:
    lines = side_by_side(spans)
    edges = _edges(lines)
    if not edges or len(lines) < 2:
        return None
    # Programs draw a table cell by cell, which shows where a row ends. Otherwise each line is a row.
    rows = _drawn_rows(sorted(spans, key=lambda span: span.order), edges, rules)
    goes_back = any(a[min(a)][0].top > b[min(b)][-1].bottom + 20 for a, b in pairwise(rows))
    # A spreadsheet draws its formatted cells last, far from their rows.
    columns = ([span for row in rows for span in row.get(column, ())] for column in range(len(edges) + 1))
    goes_back = goes_back or any(b.bottom < a.top + 1 for column in columns for a, b in pairwise(column))
    if len(rows) < 2 or goes_back:
        rows = _drawn_rows([span for line in lines for span in line], edges, rules)
    if all(len(side_by_side(cell)) == 1 for row in rows for cell in row.values()):
        rows = _with_wrapped_lines(rows, rules)
    made: list[Row] = []
    for row in rows:
        cells = [make_cell(row.get(column, ())) for column in range(len(edges) + 1)]
        for column, inside in row.items():
            box = bounds(inside)
            for covered in range(bisect(edges, box.left + 8), bisect(edges, box.right - 8) + 1):
                cells[covered] = cells[covered] if covered in row else cells[column]
        if len(made) > 1:  # a label stands once for the rows below it
            cells[: min(row)] = made[-1].cells[: min(row)]
        made.append(Row(cells))
    return Table(*bounds(spans), made)


def _drawn_rows(spans: list[Span], edges: list[float], rules: list[Box]) -> list[dict[int, list[Span]]]:
    rows: list[dict[int, list[Span]]] = []
    last, last_column = spans[0], len(edges) + 1
    for span in spans:
        column = bisect(edges, min(centre(span), span.left + 2 * span.size))
        is_apart = span.top - last.bottom > span.size or _is_ruled_off(last, span, rules)
        if column < last_column or (column == last_column and is_apart):
            rows.append({})
        rows[-1].setdefault(column, []).append(span)
        last, last_column = span, column
    return rows


def _with_wrapped_lines(rows: list[dict[int, list[Span]]], rules: list[Box]) -> list[dict[int, list[Span]]]:
    """Drawn line by line, a row goes on in lines that have words but nothing in the first column."""
    joined = rows[:1]
    for row in rows[1:]:
        first, above = row[min(row)][0], joined[-1].get(min(row))
        goes_on = 0 not in row and (len(row) == 1 or first.text[0].islower()) and _WORDY.search(first.text)
        if goes_on and above and not _is_ruled_off(above[-1], first, rules):
            for column, spans in row.items():
                joined[-1].setdefault(column, []).extend(spans)
        else:
            joined.append(row)
    return joined


def _is_ruled_off(upper: Span, lower: Span, rules: list[Box]) -> bool:
    return any(
        middle(upper) < rule.top < middle(lower) and rule.left < upper.left - 1 and upper.right < rule.right
        for rule in rules
    )
