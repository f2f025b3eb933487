"""Tables as cells, and the joining of a table that goes on over a page break."""

from collections.abc import Iterable
from dataclasses import dataclass

from medcite.ingest.readers.pdf.geometry import Box, Span
from medcite.ingest.readers.pdf.lines import as_line, is_bold, side_by_side
from medcite.ingest.readers.shown import AMOUNT
from medcite.ingest.structure.wrapping import join_lines


@dataclass(slots=True, eq=False)
class Cell:
    text: str = ""
    bold: bool = False
    open_above: bool = False  # no rule closes it at the table's edge
    open_below: bool = False
    is_crowded: bool = False  # amounts stand side by side in it, so it is really several


@dataclass(slots=True)
class Row:
    cells: list[Cell]  # a merged cell stands in each place that it covers
    page: int = 0
    ocr: bool = False

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


@dataclass(slots=True)
class Table:
    left: float
    top: float
    right: float
    bottom: float
    rows: list[Row]

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right, self.bottom)


def make_cell(spans: Iterable[Span]) -> Cell:
    rows = side_by_side(spans)
    lines = [as_line(row) for row in rows]
    widest = max((line.right - line.left for line in lines), default=0)
    text, was_short = "", False
    for line in lines:
        text = f"{text} {line.text}" if was_short else join_lines(text, line.text) if text else line.text
        was_short = line.right - line.left < widest - 2.5 * line.size and not line.text.endswith("-")
    bold = bool(lines) and is_bold(lines[0]) and 2 * sum(map(is_bold, lines)) >= len(lines)
    is_crowded = any(sum(bool(AMOUNT.search(span.text)) for span in row) > 1 for row in rows)
    return Cell(text, bold, is_crowded=is_crowded)


def header_rows(table: Table) -> int | None:
    """How many rows at the top are set in bold, unlike the rest. None if the type doesn't tell."""
    bold = [all(cell.bold for cell in row.cells if cell.text) for row in table.rows]
    count = [*bold, False].index(False)
    if count == len(bold):
        return None
    # A bold line across the table is its title, or names the group of rows below it.
    across = [len(set(filter(None, row.texts))) < 2 and bool(row.texts[0]) for row in table.rows[:count]]
    count = next((index for index in range(1, count) if across[index]), count)
    return count if 0 < count <= 4 and across != [True] else None


def append_continuation(table: Table, rest: Table) -> bool:
    """Adds the part of `table` that stands on the next page, if `rest` is that."""
    last, first = table.rows[-1], rest.rows[0]
    same_width = abs((table.right - table.left) - (rest.right - rest.left)) < 0.1 * (table.right - table.left)
    if not 0 < first.page - last.page <= 1 or not same_width or len(last.cells) != len(first.cells):
        return False
    head = [row.texts for row in table.rows[:4]]
    repeated = 0
    while repeated < min(len(head), len(rest.rows)) and rest.rows[repeated].texts == head[repeated]:
        repeated += 1
    if not repeated and header_rows(rest) and not first.cells[0].open_above:
        return False
    rows = rest.rows[repeated:]
    if rows:
        _join_cut_cells(last, rows)
    table.rows += [row for row in rows if row.cells != last.cells]
    return True


def _join_cut_cells(last: Row, rows: list[Row]) -> None:
    joined: dict[Cell, Cell] = {}
    is_leading = True
    for upper, lower in zip(last.cells, rows[0].cells, strict=True):
        is_leading = is_leading and not lower.text
        if lower not in joined and (is_leading or (upper.open_below and lower.open_above)):
            if not upper.text.endswith(lower.text):
                upper.text = join_lines(upper.text, lower.text).strip()
            upper.open_below = lower.open_below
            joined[lower] = upper
    for row in rows:
        row.cells = [joined.get(cell, cell) for cell in row.cells]
