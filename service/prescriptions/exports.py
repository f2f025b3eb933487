"""Reads a hospital system's export, CSV or XLSX with one row for each drug, into prescriptions."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

from medcite.datafiles import load_file, say
from medcite.errors import UnreadableError
from medcite.text.decoding import decode
from medcite.text.forms import match_form
from medcite.text.language import Language, detect_language

_HEADER_WITHIN = 30  # rows
_DIRECTIONS = ("dose", "frequency", "directions")
_NUMERIC = ("dose", "age", "weight", "egfr", "creatinine")
_DIGITS = re.compile(r"\d{1,3}(?: \d{3})+|\d(?:\.\d+)?(?P<power>[eE][+-]?\d\d?)")
_UNIT = re.compile(r"[(\[]([^()\[\]]*)[)\]]$")
_TOTALS = re.compile(r"(?:(?:grand |sub)?totals?|[合总小]计|制表人?|打印(?:时间|日期)|notes?|备注)\b", re.I)

Cells = list[str]


@dataclass
class Prescription:
    number: str
    rows: list[int] = field(default_factory=list)  # of each line, in the file
    lines: list[str] = field(default_factory=list)
    facts: dict[str, list[str]] = field(default_factory=dict)  # what the other columns say, by meaning
    gaps: list[str] = field(default_factory=list)

    def fact(self, name: str) -> str:
        return next(iter(self.facts.get(name, ())), "")


@dataclass
class Export:
    prescriptions: list[Prescription]
    language: Language
    unused: list[str]  # headings


@dataclass(frozen=True)
class _Column:
    place: int
    meaning: str
    unit: str  # from its heading: "Dose (mg)"


def read_export(path: Path, mapped: dict[str, str], language: Language | None = None) -> Export:
    """`mapped` gives the meaning of headings that aren't known."""
    if unknown := set(mapped.values()) - set(_headings().values()):
        meanings = ", ".join(dict.fromkeys(_headings().values()))
        raise UnreadableError(f"{min(unknown)} is no meaning of a column. Use one of: {meanings}")
    known = _headings() | {_plain(heading): meaning for heading, meaning in mapped.items()}
    found: dict[tuple[str, ...], Prescription] = {}
    unused, seen = list[str](), list[str]()
    for rows in _sheets(path):
        headers = ((n, _columns(cells, known)) for n, cells in enumerate(rows[:_HEADER_WITHIN]))
        at, columns = max(headers, key=lambda header: len(header[1]), default=(0, []))
        seen = seen or (rows[at] if rows else [])
        if {"number", "drug"} <= {column.meaning for column in columns}:
            language = language or detect_language(" ".join(rows[at]))
            used = {column.place for column in columns}
            unused += [heading for place, heading in enumerate(rows[at]) if heading and place not in used]
            _add_rows(rows, at, columns, found, language)
    if language is None or not found:
        raise UnreadableError(
            "it needs a column of prescription numbers and one of drugs, with rows below them. "
            f"Its headings are: {', '.join(filter(None, seen)) or 'none'}. "
            "Name the two with --map HEADING=number --map HEADING=drug"
        )
    return Export(list(found.values()), language, list(dict.fromkeys(unused)))


def _sheets(path: Path) -> Iterator[list[Cells]]:
    data = path.read_bytes()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError("it is an old or password-protected Excel file; save it as .xlsx or .csv")
    if not data.startswith(b"PK"):
        yield _csv_rows(decode(data))
        return
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # exporters often state them wrongly
            yield [[_shown(cell.value, cell.number_format) for cell in row] for row in sheet.iter_rows()]
    except (BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise UnreadableError("it is no sound Excel workbook; save it again as .xlsx or .csv") from error


def _csv_rows(text: str) -> list[Cells]:
    def rows(source: str, delimiter: str) -> Iterator[Cells]:
        reader = csv.reader(io.StringIO(source, newline=""), delimiter=delimiter, skipinitialspace=True)
        return ([" ".join(cell.split()) for cell in row] for row in reader)

    def fit(delimiter: str) -> tuple[int, int]:
        first = zip(range(_HEADER_WITHIN), rows(text[:20_000], delimiter), strict=False)
        return max(((len(_columns(cells, _headings())), len(cells)) for _, cells in first), default=(0, 0))

    try:
        return list(rows(text, max(",;\t|", key=fit)))
    except csv.Error as error:
        raise UnreadableError(f"it is no sound CSV file ({error})") from error


def _shown(value: object, number_format: str | None) -> str:
    """A dose of 1.0 is in grams and one of 1 in tablets, so the cell's decimal point is kept."""
    if isinstance(value, datetime | date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, int | float) and not isinstance(value, bool):
        digits, form = f"{value:.15g}", number_format or ""
        unit = "".join(re.findall(r'"([^"]*)"', form.partition(";")[0]))
        return digits + ".0" * ("." not in digits and "0.0" in form) + unit
    return "" if value is None else " ".join(str(value).split())


@cache
def _headings() -> dict[str, str]:
    names = load_file("medication/export_columns.yaml", dict[str, list[str]])
    return {_plain(heading): meaning for meaning, headings in names.items() for heading in headings}


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", _UNIT.sub("", match_form(heading)))


def _columns(cells: Cells, known: dict[str, str]) -> list[_Column]:
    columns: list[_Column] = []
    for place, heading in enumerate(cells):
        meaning, unit = known.get(_plain(heading)), _UNIT.search(match_form(heading))
        if meaning:
            columns.append(_Column(place, meaning, unit[1] if unit else ""))
    meanings = {column.place: column.meaning for column in columns}
    only = not {"unit", "quantity"} & set(meanings.values())
    return [
        replace(one, meaning="unit") if one.meaning == "any_unit" else one
        for one in columns
        if one.meaning != "any_unit"
        or only
        or (meanings.get(one.place - 1) == "dose" and "unit" not in meanings.values())
    ]


def _add_rows(
    rows: list[Cells],
    at: int,
    columns: list[_Column],
    found: dict[tuple[str, ...], Prescription],
    language: Language,
) -> None:
    _refuse_thousands(rows, at, columns)
    current, whose = None, {"date": "", "patient": ""}
    for number, cells in enumerate(rows[at + 1 :], at + 2):
        values = _values(cells, columns)
        first = {meaning: said[0] for meaning, said in values.items()}
        if (
            cells == rows[at]
            or not values
            or (_TOTALS.match(next(filter(None, cells))) and "frequency" not in values)
        ):
            continue
        if any(cells[len(rows[at]) :]):
            raise UnreadableError(
                f"row {number} has more cells than there are headings; a comma in it may lack quotes"
            )
        # Merged cells give a prescription's number and patient on its first row only.
        if "number" in first:
            goes_on = current is not None and current.number == first["number"]
            whose = {
                name: first.get(name, whose[name] if goes_on else "")[: 10 if name == "date" else None]
                for name in whose
            }
            current = found.setdefault((first["number"], *whose.values()), Prescription(first["number"]))
        if current is None:
            raise UnreadableError(f"row {number} has no prescription number")
        for meaning, said in values.items():
            current.facts[meaning] = list(dict.fromkeys([*current.facts.get(meaning, ()), *said]))
        if "drug" in first:
            current.rows.append(number)
            current.lines.append(_line(first, language))
        elif first.keys() & _DIRECTIONS:
            current.gaps.append(say("review.no_drug", language, row=number))
    for key in [key for key, one in found.items() if not one.lines and not one.gaps]:
        del found[key]


def _refuse_thousands(rows: list[Cells], at: int, columns: list[_Column]) -> None:
    """1.000 is one where every dose has three decimals. Among others that don't, it may be a thousand."""
    for place in (column.place for column in columns if column.meaning == "dose"):
        doses = {n: row[place] for n, row in enumerate(rows[at + 1 :], at + 2) if place < len(row)}
        padded = all(re.fullmatch(r"\d+\.\d{3}|(?![\d.,]+$).*", dose) for dose in doses.values())
        for number, dose in () if padded else doses.items():
            if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", dose):
                raise UnreadableError(
                    f"row {number}: the dose {dose} may have a decimal point or a thousands mark; "
                    "export the numbers without thousands marks"
                )


def _values(cells: Cells, columns: Iterable[_Column]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for column in columns:
        cell = cells[column.place].removeprefix("'") if column.place < len(cells) else ""
        if column.meaning in _NUMERIC and (digits := _DIGITS.fullmatch(cell)):
            cell = f"{float(cell):g}" if digits["power"] else cell.replace(" ", "")
        if match_form(cell) not in ("", "-", "--", "—", "/", "n/a", "#n/a", "na", "null", "nan"):
            values.setdefault(column.meaning, []).append(cell + column.unit * cell[-1].isdigit())
    return values


def _line(row: dict[str, str], language: Language) -> str:
    """As a prescriber would have written it. A strength with no dose beside it must not pass for one."""
    dose, frequency = row.get("dose", ""), row.get("frequency", "")
    dose += row.get("unit", "") if (dose and not match_form(dose)[-1].isalpha()) or dose == "半" else ""
    if dose and match_form(dose)[0] in "0123456789.半":
        dose = say("review.each_dose", language, dose=dose)
    if frequency.removesuffix(".0").isdigit():
        frequency = say("checks.row_times", language, n=frequency.removesuffix(".0"))
    directions = row.get("directions", "")
    dosed = dose or re.search(r"\d|[一两二三半][片粒袋支]|one|two|half", match_form(directions))
    strength = row.get("strength", "") if dosed else ""
    return " ".join(
        filter(None, [row["drug"], row.get("form"), strength, dose, row.get("route"), frequency, directions])
    )
