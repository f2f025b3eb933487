"""Turns the sheets of a PDF into one run of paragraphs and tables."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from medcite.ingest.readers.pdf.cells import Row, Table, append_continuation, make_cell
from medcite.ingest.readers.pdf.columns import Item, reading_order
from medcite.ingest.readers.pdf.geometry import Box, Sheet, Span, bounds, gaps, is_level
from medcite.ingest.readers.pdf.grids import joined_rules, take_grids
from medcite.ingest.readers.pdf.lines import as_line, side_by_side, with_markers_attached
from medcite.ingest.readers.pdf.open_tables import split_unruled, take_ruled
from medcite.ingest.readers.pdf.paragraphs import Line, Paragraph, Setting, continues
from medcite.ingest.structure.blocks import CAPTION
from medcite.ingest.structure.tables import CONTINUED
from medcite.ingest.structure.wrapping import FINISHED


def flow(sheets: list[Sheet]) -> tuple[list[Paragraph | Table], Setting]:
    edges = sorted(bounds(sheet.spans).right for sheet in sheets if sheet.spans)
    parts: list[Line | Table] = []
    start = 0
    for sheet in (sheet for sheet in sheets if sheet.spans):
        start = len(parts) if sheet.inset_at is None else start
        below = (i for i in range(start, len(parts)) if _is_below(parts[i], sheet))
        place = next(below, len(parts))
        parts[place:place] = _parts(sheet, edges[len(edges) // 2])
    setting = _setting([part for part in parts if isinstance(part, Line)])
    joined: list[Paragraph | Table] = []
    for part in parts:
        if isinstance(part, Table):
            if not ((table := _open_table(joined, setting)) and append_continuation(table, part)):
                joined.append(part)
        elif (table := _open_table(joined, setting)) and _is_last_row(table, part):
            table.rows.append(Row([make_cell([span]) for span in part.parts], part.page, part.ocr))
        elif joined and isinstance(joined[-1], Table) and CONTINUED.fullmatch(part.span.text):
            continue
        elif (paragraph := _open_paragraph(joined, part)) and continues(paragraph, part, setting):
            paragraph.lines.append(part)
        else:
            joined.append(Paragraph([part]))
    return joined, setting


def _open_table(joined: list[Paragraph | Table], setting: Setting) -> Table | None:
    """The last table, if only what stands at a page break has followed: notes, and heads in small type."""
    for part in reversed(joined[-4:]):
        if isinstance(part, Table):
            return part
        first = part.lines[0].span
        is_small = first.size < 0.92 * setting.size and not first.bold and not CAPTION.match(first.text)
        if not is_small and not re.search(r"(?i)\bcont(?:inue|')d\b|[(（]续", first.text):
            break
    return None


def _is_last_row(table: Table, line: Line) -> bool:
    """Alone on the next page, a row without rules doesn't look like a table."""
    last = table.rows[-1]
    fits = len(line.parts) == len(last.cells) > 1 and abs(line.span.left - table.left) < line.span.size
    is_apart = len(gaps(line.parts, 1.2 * line.span.size)) == len(line.parts) - 1
    return line.page == last.page + 1 and fits and is_apart


def _is_below(part: Line | Table, inset: Sheet) -> bool:
    top, page = (part.top, part.rows[0].page) if isinstance(part, Table) else (part.span.top, part.page)
    return page == inset.page and inset.inset_at is not None and top > inset.inset_at


def _open_paragraph(joined: list[Paragraph | Table], line: Line) -> Paragraph | None:
    """The last paragraph, or one cut off at a column's end by a table or by notes in smaller type."""
    for distance, part in enumerate(reversed(joined[-12:])):
        if isinstance(part, Paragraph) and (last := part.lines[-1]).span.size > 0.92 * line.span.size:
            is_cut = not FINISHED.search(last.span.text) and (last.page, last.column) != (
                line.page,
                line.column,
            )
            if not distance or (is_cut and not last.span.bold and len(last.span.text) > 15):
                return part
            break
    return joined[-1] if joined and isinstance(joined[-1], Paragraph) else None


def _parts(sheet: Sheet, usual_right: float) -> Iterator[Line | Table]:
    rules = joined_rules(sheet.rules, sheet.height)
    grids, spans = take_grids(sheet.spans, rules)
    ruled, spans = take_ruled(with_markers_attached(spans), rules)
    stretches = reading_order([*grids, *ruled, *spans])
    for stretch in stretches:
        column = _column(stretch, usual_right if len(stretches) == 1 else 0)
        for part in _lines_and_tables(stretch, rules):
            if isinstance(part, Table):
                for row in part.rows:
                    row.page, row.ocr = sheet.page, sheet.ocr
                yield part
            else:
                line = as_line(part)
                yield Line(line, column, sheet.page, sheet.ocr, _is_underlined(line, rules), tuple(part))


def _lines_and_tables(stretch: list[Item], rules: list[Box]) -> Iterator[list[Span] | Table]:
    for _, run in groupby(stretch, type):
        items = list(run)
        yield from (item for item in items if isinstance(item, Table))
        yield from split_unruled(side_by_side(item for item in items if isinstance(item, Span)), rules)


def _column(stretch: list[Item], usual_right: float) -> Box:
    """A page of short lines is as wide as the others; a few lines that stick out don't widen it."""
    box = bounds(stretch)
    rights = sorted(item.right for item in stretch if isinstance(item, Span))
    ends = [
        right for right, next_but_one in zip(rights, rights[2:], strict=False) if next_but_one - right < 12
    ]
    if ends and ends[-1] > box.left + 0.85 * (box.right - box.left) and box.right > 0.9 * usual_right:
        return box._replace(right=ends[-1])
    return box._replace(right=max(box.right, usual_right))


def _is_underlined(line: Span, rules: list[Box]) -> bool:
    return any(
        abs(rule.top - line.bottom) < 0.3 * line.size
        and abs(rule.left - line.left) + abs(rule.right - line.right) < line.size
        and is_level(rule)
        for rule in rules
    )


def _setting(lines: list[Line]) -> Setting:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.span.size] += len(line.span.text)
    steps = Counter(
        round((lower.span.top - upper.span.top) / upper.span.size, 1)
        for upper, lower in pairwise(lines)
        if upper.column == lower.column and upper.column.right - upper.span.right < 4 * upper.span.size
    )
    usual = [size for size, count in sizes.items() if count >= max(sizes.values()) / 2]
    return Setting(max(usual, default=10), min(steps.most_common(1)[0][0], 2.4) if steps else 1.3)
