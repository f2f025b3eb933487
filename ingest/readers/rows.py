"""From the bytes of a table to its rows: CSV, XLSX, JSON or JSON Lines, as people save them."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from io import StringIO
from itertools import islice, pairwise
from pathlib import PurePath

from medcite.errors import UnreadableError
from medcite.ingest.readers.columns import LEVELS
from medcite.ingest.readers.excel.sheets import Grid, read_sheets
from medcite.ingest.readers.json_records import JSON_SUFFIXES, Record, json_records
from medcite.text.decoding import decode

_HEADER_WITHIN = 30  # rows
_HEAD = 2**17  # characters in which the delimiter is chosen
_LONGEST_CELL = 2**31 - 1  # the default is shorter than some leaflets
_MOST_HEADER_ROWS = 3
_FOOTNOTE = re.compile(r"(?:备?注|notes?)?[:：\s]*([*†‡]{1,3}|[⁰¹²³⁴-⁹ᵃᵇᶜᵈ])[:：\s]*(\w.{5,})", re.I)
_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r"\Asep=.\r?\n")

Known = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Row:
    place: str  # for messages: "row 7", "row 7 of sheet Drugs", "line 7"
    cells: dict[str, str]  # by column name as written, stripped
    notes: dict[str, list[str]] = field(default_factory=dict)  # by column: the footnotes that a cell marks
    left_out: list[str] = field(default_factory=list)  # what the whole file hides, on its first row
    doubts: list[tuple[str, str]] = field(default_factory=list)


def read_rows(data: bytes, name: str, known: Known = lambda column: False) -> Iterator[Row]:
    """The rows that aren't empty. `known` tells the column names expected, which helps find the header."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xlsx":
        return _workbook_rows(data, known)
    if suffix in JSON_SUFFIXES:
        return json_rows(json_records(data, suffix))
    return _csv_rows(_EXCEL_HINT.sub("\n", decode(data)), known)


def json_rows(records: Iterable[tuple[str, Record]]) -> Iterator[Row]:
    for place, record in records:
        yield Row(place, {column.strip(): _json_text(value) for column, value in record.items()})


def _json_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").strip()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value).strip()
    return json.dumps(value, ensure_ascii=False)


def _csv_rows(text: str, known: Known) -> Iterator[Row]:
    csv.field_size_limit(_LONGEST_CELL)
    try:
        heads = {mark: list(islice(_cells(text[:_HEAD], mark), _HEADER_WITHIN)) for mark in _DELIMITERS}
        delimiter = max(
            heads, key=lambda mark: max((_fit(row, known) for row in heads[mark]), default=(0, 0))
        )
        # An open quote would swallow the rest of the file without a word, and these blank lines with it.
        *rows, last = ([cell.strip() for cell in row] for row in _cells(f"{text}\n\n\n", delimiter))
    except csv.Error as error:
        raise UnreadableError(f"it is not a well-formed table: {error}") from error
    if last:
        raise UnreadableError(
            f"it is not a well-formed table: a quote in row {len(rows) + 1} is never closed"
        )
    width = max(map(len, rows[:_HEADER_WITHIN]))
    padded = (row + [""] * (width - len(row)) for row in rows)
    return _grid_rows(Grid(rows=list(enumerate(padded, 1))), known)


def _cells(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _workbook_rows(data: bytes, known: Known) -> Iterator[Row]:
    grids = read_sheets(data)
    left_out = [text for grid in grids for text in grid.left_out]
    # A sheet of notes beside the data has no known column.
    wanted = [grid for grid in grids if any(_fit(row, known)[0] for _, row in grid.rows[:_HEADER_WITHIN])]
    for row in (row for grid in wanted or grids for row in _grid_rows(grid, known)):
        yield replace(row, left_out=left_out)
        left_out = []


def _fit(row: Iterable[str], known: Known) -> tuple[int, int]:
    """How much a row looks like the header: its known names, then its filled cells."""
    names = {cell.strip() for cell in row} - {""}
    return sum(len(name) < 80 and known(name) for name in names), len(names)


def _grid_rows(grid: Grid, known: Known) -> Iterator[Row]:
    rows = [row for _, row in grid.rows]
    if not rows:
        return
    start, end = _header_rows(rows, known)
    header = _column_names(rows[start:end])
    width = max((index + 1 for index, column in enumerate(header) if column), default=0)
    notes = _footnotes(rows[end:]) if len(set(header) - {""}) > 1 else {}
    for number, row in grid.rows[end:]:
        place = f"row {number}" if grid.name is None else f"row {number} of sheet {grid.name}"
        if grid.name is None and any(row[width:]):
            raise UnreadableError(f"{place} has more cells than the header; put quotes round its text")
        if len(row) > 2 and row[0] == row[1] and len(set(row) - {""}) == 1:
            row = [row[0], *[""] * (len(row) - 1)]  # merged across the table: a group's heading, or a note
        if any(row) and row not in rows[start:end]:
            cells: dict[str, str] = {}
            for column, cell in zip(header, row, strict=True):
                if column and cell != cells.get(column):
                    cells[column] = f"{cells.get(column, '')}\n{cell}".strip()
            marked = {c: [note for mark, note in notes.items() if mark.search(cells[c])] for c in cells}
            yield Row(place, cells, marked if notes else {}, doubts=grid.doubts.get(number, []))


def _header_rows(rows: list[list[str]], known: Known) -> tuple[int, int]:
    """Where the header starts and ends. An upper row names a group: 用法用量 over 成人 and 儿童."""
    start = max(range(min(len(rows), _HEADER_WITHIN)), key=lambda index: _fit(rows[index], known))
    end = start + 1
    while end - start < _MOST_HEADER_ROWS and end < len(rows) and _heads(rows[end - 1], rows[end], True):
        end += 1
    while end - start < _MOST_HEADER_ROWS and start and _heads(rows[start - 1], rows[start], False):
        start -= 1
    return start, end


def _heads(upper: list[str], lower: list[str], is_upper_sure: bool) -> bool:
    """Whether both rows are of the header. One of them is known to be."""
    filled = [index for index, cell in enumerate(lower if not is_upper_sure else upper) if cell]
    doubtful = set(lower if is_upper_sure else upper) - {""}
    if not filled or upper == lower or any(len(cell) > 40 or re.search("[。：:]", cell) for cell in doubtful):
        return False
    first = filled[0]
    has_subcolumns = any(
        left and lower[i + 1] not in ("", lower[i]) and lower[i] and right in ("", left)
        for i, (left, right) in enumerate(pairwise(upper))
    )
    if is_upper_sure:
        return has_subcolumns and lower[first] in ("", upper[first])
    is_title = len(doubtful) == 1 and bool(upper[first])
    has_subcolumns = has_subcolumns or (_repeats(lower) and not upper[first])
    return has_subcolumns and not is_title and (upper[first] in ("", lower[first]) or _repeats(lower))


def _repeats(row: list[str]) -> bool:
    return len(set(row) - {""}) < sum(map(bool, row))


def _column_names(rows: list[list[str]]) -> list[str]:
    """Saved as CSV, a merged cell has its text in its first column only."""
    filled = [list(row) for row in rows]
    for level, row in enumerate(filled[:-1]):
        for index in range(1, len(row)):
            below, is_new_group = filled[level + 1], any(above[index] for above in rows[: level + 1])
            if not is_new_group and below[index] and below[index - 1] not in ("", row[index - 1]):
                row[index] = row[index - 1]
    return [LEVELS.join(dict.fromkeys(filter(None, names))) for names in zip(*filled, strict=True)]


def _footnotes(rows: list[list[str]]) -> dict[re.Pattern[str], str]:
    """The notes under a table, each by the mark that refers to it."""
    notes = {}
    for row in rows:
        texts = set(row) - {""}
        for line in texts.pop().splitlines() if len(texts) == 1 else ():
            if found := _FOOTNOTE.fullmatch(line.strip()):
                notes[re.compile(rf"(?<![*†‡]){re.escape(found[1])}(?![*†‡\d])")] = found[2]
    return notes
