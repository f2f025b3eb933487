"""The cells that a workbook shows, as text."""

import datetime
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import from_excel
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from medcite.errors import UnreadableError
from medcite.ingest import limits
from medcite.ingest.readers.excel.number_formats import number_text, text_in_format
from medcite.ingest.readers.shown import LOST, Run, Script, shown_text

_SCRIPTS: dict[str, Script] = {"superscript": "raised", "subscript": "lowered"}
_ASIAN_DATES = {
    *range(27, 37),
    *range(50, 59),
}  # built-in formats, such as 1月2日, that openpyxl doesn't know
_LAST_DAY = 2_958_466


@dataclass(slots=True)
class Grid:
    """Only the rows and columns that hold something, however far apart they lie."""

    name: str | None = None
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # each after its number
    left_out: list[str] = field(default_factory=list)
    doubts: dict[int, list[tuple[str, str]]] = field(default_factory=dict)  # by row: a cell's text, and why


class _Parser(WorkSheetParser):
    """openpyxl's public ways either make an object for every empty cell, or drop merges and hidden rows."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        is_blank = cell["value"] is None and element.get("t") != "str"
        if is_blank and element.find(FORMULA_TAG) is not None:  # its writer never calculated it
            cell |= {"value": "=", "data_type": "e"}
        return cell


def read_sheets(data: bytes) -> list[Grid]:
    """A hidden sheet has no rows."""
    try:
        limits.check_archive(ZipFile(BytesIO(data)), limits.expansion_allowed(len(data)))
        with warnings.catch_warnings(action="ignore"):  # about features that we don't read
            reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, rich_text=True)
            reader.read()
            return [
                _grid(sheet) if sheet.sheet_state == "visible" else Grid(left_out=[f"sheet {sheet.title}"])
                for sheet in reader.wb.worksheets
            ]
    except UnreadableError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise UnreadableError("it is damaged, has a password, or is not an Excel workbook") from error


def _grid(sheet: Any) -> Grid:
    book, grid = sheet.parent, Grid(sheet.title)
    cells: dict[int, dict[int, str]] = {}
    doubts: dict[tuple[int, int], str] = {}
    with sheet._get_source() as source:
        parser = _Parser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, True
        )
        for row, found in parser.parse():
            for cell in (ReadOnlyCell(sheet, **one) for one in found if one["value"] is not None):
                text, doubt = _shown(cell, grid.left_out)
                if text := text.strip():
                    cells.setdefault(row, {})[cell.column] = text
                    doubts |= {(row, cell.column): doubt} if doubt else {}
    columns = sorted({column for row in cells.values() for column in row})
    for merge in getattr(parser.merged_cells, "mergeCell", ()):
        text = cells.get(merge.min_row, {}).get(merge.min_col, "")
        for row, column in _filled_places(merge, cells, columns):
            cells[row][column] = text
            if doubt := doubts.get((merge.min_row, merge.min_col), ""):
                doubts[row, column] = doubt
    for area in _struck_by_rule(parser, book):
        doubts |= dict.fromkeys(
            _filled_places(area, cells, columns), "a conditional format may strike it out"
        )
    columns = _visible_columns(parser, columns, cells, grid.left_out)
    for row in sorted(cells):
        texts = [cells[row].get(column, "") for column in columns]
        if _is_hidden(parser.row_dimensions.get(str(row), {}), "ht"):
            grid.left_out.append(f"row {row}: {' '.join(filter(None, texts))}")
        else:
            grid.rows.append((row, texts))
    for (row, column), doubt in doubts.items():
        if text := cells[row].get(column, ""):
            grid.doubts.setdefault(row, []).append((text, doubt))
    return grid


def _filled_places(
    area: Any, cells: dict[int, dict[int, str]], columns: list[int]
) -> Iterator[tuple[int, int]]:
    rows = range(area.min_row, area.max_row + 1)
    within = [column for column in columns if area.min_col <= column <= area.max_col]
    for row in rows if len(rows) < len(cells) else list(cells):
        if row in cells and row in rows:
            yield from ((row, column) for column in within)


def _struck_by_rule(parser: Any, book: Any) -> Iterator[Any]:
    for formatting in parser.formatting:
        styles = [
            book._differential_styles[rule.dxfId] for rule in formatting.rules if rule.dxfId is not None
        ]
        if any(style.font and style.font.strike for style in styles):
            yield from formatting.sqref.ranges


def _is_hidden(dimension: dict[str, str], size: str) -> bool:
    return dimension.get("hidden") in ("1", "true") or float(dimension.get(size, 1)) < 0.5


def _visible_columns(
    parser: Any, columns: list[int], cells: dict[int, dict[int, str]], left_out: list[str]
) -> list[int]:
    spans = [
        range(int(dimension["min"]), int(dimension.get("max", dimension["min"])) + 1)
        for dimension in parser.column_dimensions.values()
        if _is_hidden(dimension, "width")
    ]
    hidden = [column for column in columns if any(column in span for span in spans)]
    left_out += [
        f"column {next(row[column] for row in cells.values() if column in row)}" for column in hidden
    ]
    return [column for column in columns if column not in hidden]


def _shown(cell: Any, left_out: list[str]) -> tuple[str, str]:
    """A cell's text, and why it may not be what was meant."""
    value, code, doubt = cell.value, cell.number_format, ""
    if cell.data_type == "e":
        return "" if value == "#N/A" else LOST, ""
    if cell.data_type == "n" and cell.style_array.numFmtId in _ASIAN_DATES and 0 < value < _LAST_DAY:
        value = from_excel(value, cell.parent.parent.epoch)
    if isinstance(value, datetime.datetime):
        value = value.date().isoformat() if value.time() == datetime.time() else str(value)
        if "y" not in code.lower():
            doubt = "Excel stores it as a date, as it does with a typed 1/2 or 1-2"
    elif isinstance(value, int | float) and not isinstance(value, bool):
        value, is_exact = number_text(value, code)
        doubt = "" if is_exact else f"the cell shows a number that is rounded from {cell.value:.10g}"
    parts = value if isinstance(value, list) else [str(value)]
    text = shown_text((_run(part, cell) for part in parts), left_out)
    return text_in_format(text, code) if cell.data_type == "s" else text, doubt


def _run(part: Any, cell: Any) -> Run:
    font = part.font if isinstance(part, TextBlock) else cell.font
    name = (part.font.rFont if isinstance(part, TextBlock) else "") or cell.font.name or ""
    # A table's style can put a colour behind its header, where no cell has a fill.
    gone = bool(font.strike) or (_is_white(font.color) and cell.fill.fill_type is None and not font.b)
    # A whole cell that is set raised is only placed high.
    script: Script = _SCRIPTS.get(str(font.vertAlign), "") if isinstance(part, TextBlock) else ""
    return Run(str(part), name, script, gone, bool(font.u))


def _is_white(colour: Any) -> bool:
    if colour is None or colour.tint:
        return False
    return str(colour.value).upper().endswith("FFFFFF") or (colour.type, colour.value) == ("theme", 0)
