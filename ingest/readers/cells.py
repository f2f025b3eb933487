"""The sections in a table's cell. A cell copied from a page often runs on into the sections after it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from medcite.ingest.readers.columns import GROUPS, LEVELS
from medcite.ingest.structure.blocks import text_blocks
from medcite.ingest.structure.sections import named_kind
from medcite.library.documents import Block, Section, SectionKind

_HEADING = re.compile(r"(?:^|(?<=[。；]) +)【?([\u4e00-\u9fff]{2,10})】?(?=\s|$)", re.M)
_HEADING_END = re.compile(r"([\u4e00-\u9fff])\s")
_MIN_REPEAT = 20  # characters; a shorter text may start another by chance


def cell_sections(cells: list[tuple[str, SectionKind, str]], population: str = "") -> list[Section]:
    """From each cell's heading, kind and text. Of a section that the row holds twice, the fuller is kept."""
    parts = [part for cell in cells for part in _parts(*cell)]
    squeezed = [(kind, "".join(f"{_label(heading, kind)}{text}".split())) for heading, kind, text in parts]
    sections = [
        Section(tuple(heading.split(LEVELS)), kind, _blocks(heading, kind, text, population))
        for index, (heading, kind, text) in enumerate(parts)
        if kind == "other" or not _is_repeat(index, squeezed)
    ]
    return [section for section in sections if section.blocks]


def _label(heading: str, kind: SectionKind) -> str:
    """The words of a header that a cell can't be read without: whom it is for, or what its number is."""
    names = heading.split(LEVELS)
    if kind == "dosage" and len(names) == 1 and not named_kind(heading, "leaflet"):
        return heading  # "儿童用量", "Maximum dose (mg)"
    return " ".join(name for name in names if names[1:] and named_kind(name, "leaflet") != kind)


def _blocks(heading: str, kind: SectionKind, text: str, population: str) -> list[Block]:
    label = f"{population * (kind == 'dosage')} {_label(heading, kind)}".strip()
    if not label:
        return text_blocks(text)
    label += ":" if label.isascii() else "："
    return [
        replace(block, kind="item", lead_in=f"{label} {block.lead_in}".strip()) for block in text_blocks(text)
    ]


def _is_repeat(index: int, parts: list[tuple[SectionKind, str]]) -> bool:
    kind, text = parts[index]
    longer = (full for own, full in parts if own == kind and len(full) > len(text) >= _MIN_REPEAT)
    return parts[index] in parts[:index] or any(full.startswith(text) for full in longer)


def _parts(heading: str, kind: SectionKind, cell: str) -> Iterator[tuple[str, SectionKind, str]]:
    if (rest := _HEADING_END.match(cell)) and named_kind(heading + rest[1], "leaflet") == kind:
        cell = cell[rest.end() :]  # the end of 禁忌症, under the column 禁忌
    start = 0
    for found in _HEADING.finditer(cell):
        named = named_kind(found[1], "leaflet")
        if named and named != kind and named not in GROUPS and cell[start : found.start()].strip():
            yield heading, kind, cell[start : found.start()]
            # Such a list of strengths is of all that is on the market, not of the row's product.
            heading, kind, start = found[1], "packaging" if named == "strength" else named, found.end()
    yield heading, kind, cell[start:]
