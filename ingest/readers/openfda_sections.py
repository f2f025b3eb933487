"""The sections of an openFDA record.

A field holds its section as one line, with the text of its sub-sections and tables in it. Those have fields
of their own too, so they are cut out of the line and each is given once.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from lxml import etree

from medcite.ingest.readers import us_labels
from medcite.ingest.readers.drug_facts_text import drug_facts_sections
from medcite.ingest.readers.flat_headings import headed_parts
from medcite.ingest.readers.flat_lists import flat_blocks
from medcite.ingest.readers.html.markup import html_blocks
from medcite.ingest.readers.spl_text import to_html
from medcite.ingest.structure.sections import kind_under
from medcite.library.documents import Block, Section
from medcite.text.forms import source_form

_UNCLASSIFIED = us_labels.LabelSection(
    field="spl_unclassified_section", code="", heading="Other", kind="other"
)
_GAP = "\n"  # where a sub-section was cut out; the source form has no other line break
_MIN_NESTED = 30  # characters; a shorter text may turn up in another section by chance
_CAPTION = re.compile(r"Table \d+[.:]? [A-Z](?:(?!Table \d|\. ).){0,250}$")
_SQUARED = re.compile(r"(?<=/m) 2\b|(?<=\d m) 2\b")


def strings(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [text for item in items if isinstance(item, str) and (text := source_form(item))]


def record_sections(record: dict[str, Any], names: frozenset[str], otc: bool) -> list[Section]:
    fields = [
        (known, text)
        for known in [*us_labels.label_sections(), _UNCLASSIFIED]
        for text in dict.fromkeys(strings(record.get(known.field)))
    ]
    tables = _Tables(record)
    sections: list[Section] = []
    for index, (known, text) in enumerate(fields):
        if any(text == later for _, later in fields[index + 1 :]):
            continue
        nested = [inner for _, inner in fields if _MIN_NESTED <= len(inner) < len(text) and inner in text]
        for inner in sorted(nested, key=len, reverse=True):
            text = text.replace(inner, _GAP)
        sections += _field_sections(known, text, tables, names, otc)
    for known in us_labels.label_sections():
        sections += [Section((known.heading,), known.kind, blocks) for blocks in tables.unplaced(known.field)]
    return [section for section in sections if section.blocks]


@cache
def _heading_pattern(known: us_labels.LabelSection) -> re.Pattern[str]:
    names = "|".join(sorted((known.heading, *known.also), key=len, reverse=True)).replace(
        " and ", " (?:and|&) "
    )
    # "Use" and "Pregnancy" also start sentences, so what follows must look like a start too.
    follows = "" if known.kind in ("dosage", "indications", "warnings") else r"(?![a-z])"
    ending = rf"(?: SECTION)?(?::? (?!in |of |with |for ){follows}|:?$)"
    return re.compile(rf"(?:(\d{{1,2}})(\.\d{{1,2}})?\.? )?((?i:{names})){ending}")


def _field_sections(
    known: us_labels.LabelSection, text: str, tables: "_Tables", names: frozenset[str], otc: bool
) -> Iterator[Section]:
    opening = None if known.runs_on else _heading_pattern(known).match(text)
    heading = opening[3] if opening else known.heading
    number = opening[1] if opening and opening[1] and not opening[2] else ""
    heading = heading.title().replace(" And ", " and ") if heading.isupper() else heading
    body = _SQUARED.sub("²", text[opening.end() :] if opening else text)
    body, placed = tables.mark(known.field, body)
    if otc:
        for part in _split(body, placed):
            if isinstance(part, str):
                yield from drug_facts_sections(part, heading, known.kind)
            else:
                yield Section((heading,), known.kind, part)
        return
    for stretch in body.split(_GAP):
        for path, under in headed_parts(stretch, number, names):
            kind = kind_under(known.kind, path[0], "leaflet") if path else known.kind
            blocks = [
                block
                for part in _split(under, placed)
                for block in (flat_blocks(part, names) if isinstance(part, str) else part)
            ]
            yield Section((heading, *path), kind, blocks)


def _split(text: str, placed: list[list[Block]]) -> Iterator[str | list[Block]]:
    for index, part in enumerate(re.split(r"§table(\d+)§\.", text)):
        if index % 2 and int(part) < len(placed):
            yield placed[int(part)]
        else:
            yield from filter(None, map(str.strip, part.split(_GAP)))


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "", text)


class _Tables:
    """A record's tables, each of which takes the place of its own flattened text."""

    def __init__(self, record: dict[str, Any]) -> None:
        self._record = record
        self._placed: set[str] = set()

    def mark(self, field: str, text: str) -> tuple[str, list[list[Block]]]:
        """The text with a numbered mark for each table found in it, and those tables' blocks."""
        placed: list[list[Block]] = []
        for markup in self._markups(field):
            if (table := _parse(markup)) is not None and (span := _locate(table, text)):
                before = text[: span[0]].rstrip(" ")
                caption = _CAPTION.search(before[-300:])
                lead_in = caption[0] if caption else ""
                text = f"{before.removesuffix(lead_in)} §table{len(placed)}§. {text[span[1] :].lstrip(' .')}"
                placed.append(_table_blocks(table, lead_in))
                self._placed.add(markup)
        return text, placed

    def _markups(self, field: str) -> list[str]:
        value = self._record.get(f"{field}_table")
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]

    def unplaced(self, field: str) -> Iterator[list[Block]]:
        for markup in self._markups(field):
            if markup not in self._placed and (table := _parse(markup)) is not None:
                self._placed.add(markup)
                yield _table_blocks(table, "")


def _parse(markup: str) -> etree._Element | None:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
    try:
        return etree.fromstring(markup.encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        return None


def _table_blocks(table: etree._Element, caption: str) -> list[Block]:
    blocks = html_blocks(to_html(table), caption)
    return (
        blocks
        if not caption or any(block.lead_in == caption for block in blocks)
        else [Block(caption), *blocks]
    )


def _locate(table: etree._Element, text: str) -> tuple[int, int] | None:
    """Where the table's text stands, whatever its spacing and punctuation."""
    source = source_form("".join(table.itertext())).replace("²", "")
    wanted = _letters(source)
    flat = text.replace("²", "2")
    start = _letters(flat).find(wanted) if wanted else -1
    if start < 0:
        return None
    offsets = [found.start() for found in re.finditer(r"[A-Za-z0-9]", flat)]
    first, last = offsets[start], offsets[start + len(wanted) - 1] + 1
    first -= len(text[:first]) - len(text[:first].rstrip("([*†‡<>≤≥"))
    last += len(text[last:]) - len(text[last:].lstrip(")]%*†‡"))
    return first, last
