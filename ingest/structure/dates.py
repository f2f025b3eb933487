"""Dates as sources write them."""

import re
from datetime import date, timedelta

from medcite.text.forms import match_form

_YEAR_FIRST = re.compile(
    r"((?:19|20)\d\d)(?:(\d\d)(\d\d)|\s*[-/.年]\s*(\d\d?)(?:\s*[-/.月]\s*(\d\d?))?)?(?!\d)"
)
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]((?:19|20)\d\d)(?!\d)")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = re.compile(rf"\b(?:{'|'.join(_MONTHS)})")
_DAY = re.compile(r"(?<![\d:])\d\d?(?![\d:])")
_SERIAL = re.compile(r"[3-5]\d{4}")  # Excel's count of days, from 1982 on
_EXCEL_EPOCH = date(1899, 12, 30)


def iso_date(text: str) -> str:
    """As much of the date as is certain: of 01/02/2024 only the year. Empty where there is none."""
    text = match_form(text)
    if _SERIAL.fullmatch(text):
        return (_EXCEL_EPOCH + timedelta(int(text))).isoformat()
    if not (parts := _parts(text)):
        return ""
    try:
        return date(*[*parts, 1, 1][:3]).isoformat()[: 1 + 3 * len(parts)]
    except ValueError:
        return str(parts[0])


def _parts(text: str) -> list[int]:
    """Year, month and day, as far as they are known."""
    if found := _YEAR_LAST.match(text):
        month, day = sorted((int(found[1]), int(found[2])))
        return [int(found[3]), month, day] if day > 12 or day == month else [int(found[3])]
    year = [int(number) for number in _YEAR.findall(text)[:1]]
    if year and (name := _MONTH_NAME.search(text)):
        return [*year, _MONTHS.index(name[0]) + 1, *map(int, _DAY.findall(text)[:1])]
    found = _YEAR_FIRST.match(text)
    return [int(part) for part in found.groups() if part] if found else year


def is_whole_date(text: str) -> bool:
    """Whether `iso_date` keeps all that the text says."""
    iso = iso_date(text)
    numbers = [int(number) for number in re.findall(r"\d{1,8}", text)]
    only_numbers = not re.search(r"[^\d\s/.年月日-]", match_form(text))
    return (
        bool(iso) and only_numbers and numbers in ([*map(int, iso.split("-"))], [int(iso.replace("-", ""))])
    )
