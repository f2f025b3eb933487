"""Writes a workbook in which text stays text, whatever it begins with."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path

from medcite.errors import MedciteError
from medcite.text.sentences import width

Cell = str | int

_SHEET_ROWS = 1_048_576
_ROWS_MEASURED, _NARROWEST, _WIDEST = 50, 10, 70


def write_workbook(path: Path, sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> None:
    """The first row of each sheet holds its headings."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for name, all_rows in sheets.items():
        sheet, rows = book.create_sheet(name), iter(all_rows)
        first = list(islice(rows, _ROWS_MEASURED))
        for place in range(len(first[0])):
            widest = max(2.4 * width(str(row[place])) for row in first if place < len(row))
            sheet.column_dimensions[get_column_letter(place + 1)].width = min(
                max(widest, _NARROWEST), _WIDEST
            )
        sheet.freeze_panes = "A2"
        for count, row in enumerate(chain(first, rows), 1):
            if count > _SHEET_ROWS:
                raise MedciteError(
                    f"the table has more than the {_SHEET_ROWS:,} rows of a sheet; export it as .csv"
                )
            cells = [
                WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", v) if isinstance(v, str) else v)
                for v in row
            ]
            for cell in (cell for cell in cells if isinstance(cell.value, str)):
                cell.data_type, cell.number_format = "s", "@"
            sheet.append(cells)
    book.save(path)
