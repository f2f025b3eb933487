"""Writes each row of a table with its headers, so that it can be read alone."""

import re
from itertools import pairwise

from medcite.text.forms import source_form
from medcite.text.language import HAN
from medcite.text.sentences import width

CONTINUED = re.compile(
    r"[(（]?(?:续上?表.{0,6}|表.{1,6}[(（]续|(?:table .{1,8})?\(?cont(?:inue|')d)[)）]?", re.I
)

_VALUE = re.compile(r"[\d\s.,%<>≤≥~～±/–-]+")


def row_texts(grid: list[list[str]], header_rows: int | None = None) -> list[str]:
    """`Age: 6 to 11; Dose: 1 tablet` for each row. A merged cell is repeated in each place that it covers.

    Without `header_rows`, the first row is the header if it looks like one.
    """
    return [text for _, text in numbered_row_texts(grid, header_rows)]


def numbered_row_texts(grid: list[list[str]], header_rows: int | None = None) -> list[tuple[int, str]]:
    """The same, each after its index in `grid`."""
    kept = {index: cells for index, row in enumerate(grid) if any(cells := list(map(source_form, row)))}
    indexes, rows = list(kept), list(kept.values())
    title = ""
    # A banner on top is the title only if a header follows. Otherwise it names the first group of rows.
    if len(rows) > 2 and _is_banner(rows[0]) and ((header_rows or 0) > 1 or _count_header_rows(rows[1:])):
        title, rows, indexes = rows[0][0], rows[1:], indexes[1:]
        header_rows = header_rows - 1 or None if header_rows else None
    if header_rows is None or (header_rows == 1 and rows and _is_banner(rows[0])):
        header_rows = _count_header_rows(rows)
    while 0 < header_rows < min(4, len(rows) - 1) and _has_subcolumns(
        rows[header_rows - 1], rows[header_rows]
    ):
        header_rows += 1
    if header_rows >= len(rows):
        header_rows = 0
    headers = [
        " ".join(dict.fromkeys(row[column] for row in rows[:header_rows] if row[column:] and row[column]))
        for column in range(max(map(len, rows), default=0))
    ]
    texts: list[tuple[int, str]] = []
    group = ""
    for index, row, following in list(zip(indexes, rows, [*rows[1:], None], strict=False))[header_rows:]:
        if row in rows[:header_rows]:
            continue
        if not _is_banner(row):
            texts.append((index, _written([("", title), ("", group), *zip(headers, row, strict=False)])))
        elif following and not _is_banner(following) and width(row[0]) < 80:
            group = row[0]
        else:
            group = ""
            texts.append((index, _written([(title, row[0])])))
    # What was taken for a header, but heads nothing, may be a statement.
    written = "\n".join(text for _, text in texts)
    unused = [
        h
        for h in (title, *headers)
        if h.rstrip(":：") not in written and (width(h) > 8 or re.search(r"\d", h))
    ]
    return [(indexes[0], header) for header in dict.fromkeys(unused)] + texts


def _is_banner(row: list[str]) -> bool:
    """One text across the whole row: a title, a note, or the name of the group of rows below."""
    return len(row) > 1 and bool(row[0]) and (len(set(row)) == 1 or not any(row[1:]))


def _has_subcolumns(header: list[str], row: list[str]) -> bool:
    """The corner cell reaches down into this row, and a header above it covers several columns."""
    return row[0] == header[0] and any(left and left == right for left, right in pairwise(header))


def _count_header_rows(rows: list[list[str]]) -> int:
    if len(rows) < 2 or len(rows[0]) < 2:
        return 0
    first = rows[0]
    if _is_banner(first) or (
        len(first) == 2 and any(row[0] == first[0] and row != first for row in rows[2:])
    ):
        return 0  # a label that comes back down the first column heads its own row
    if any(width(cell) > 45 for cell in first) or first[0].endswith((":", "：")):
        return 0
    if all(cell[:1].isdigit() for cell in first) and all(
        re.search(r"\d ?[^\W\d]", cell) for cell in first[1:]
    ):
        return 0  # "40 kg | 60 mg | 120 mg" has lost its header
    # "adults | take 2 tablets": in two columns, a number means that the row is data.
    if len(first) == 2 and re.search(r"(?<![\w=(（])(?<!= )\d|\d\s?(?:mg|g|ml|片|粒|次)", first[1]):
        return 0
    spans_columns = any(left and left == right for left, right in pairwise(first))
    return 2 if spans_columns and len(rows) > 2 and not all(map(_VALUE.fullmatch, rows[1][1:])) else 1


def _written(cells: list[tuple[str, str]]) -> str:
    merged: list[tuple[str, str]] = []
    for header, cell in cells:
        if cell and (header, cell) not in merged[-1:]:
            merged.append((header, cell))
    chinese = any(HAN.search(header + cell) for header, cell in merged)
    colon, separator = ("：", "；") if chinese else (": ", "; ")
    parts = [f"{header.rstrip(':：')}{colon}{cell}" if header else cell for header, cell in merged]
    joints = [separator.strip(";；") if part.endswith((":", "：")) else separator for part in parts[:-1]]
    return "".join(part + joint for part, joint in zip(parts, [*joints, ""], strict=False))
