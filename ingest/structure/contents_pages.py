"""Finds a table of contents that has no page numbers, and restores main headings that a US label left out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from medcite.datafiles import load_file
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.headings import BODY_LEVEL
from medcite.text.sentences import width

_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*\.?\s|[一二三四五六七八九十]+、")
_SHORTEST_LIST = 4

# The numbering that 21 CFR 201.56(d) fixes for prescribing information.
_US_SECTIONS = {
    "1": "INDICATIONS AND USAGE", "2": "DOSAGE AND ADMINISTRATION", "3": "DOSAGE FORMS AND STRENGTHS",
    "4": "CONTRAINDICATIONS", "5": "WARNINGS AND PRECAUTIONS", "6": "ADVERSE REACTIONS",
    "7": "DRUG INTERACTIONS", "8": "USE IN SPECIFIC POPULATIONS", "9": "DRUG ABUSE AND DEPENDENCE",
    "10": "OVERDOSAGE", "11": "DESCRIPTION", "12": "CLINICAL PHARMACOLOGY", "13": "NONCLINICAL TOXICOLOGY",
    "14": "CLINICAL STUDIES", "16": "HOW SUPPLIED/STORAGE AND HANDLING",
    "17": "PATIENT COUNSELING INFORMATION",
}  # fmt: skip
_US_HEADING = re.compile(r"(\d{1,2})(\.\d{1,2})?\.? [A-Z]")
_US_NUMBERED = re.compile(r"8\.1 pregnancy|12\.1 mechanism of action", re.I)


def with_contents_marked(pieces: list[Piece]) -> list[Piece]:
    """A run of numbered lines that mostly come back later as headings becomes one line of contents."""
    keys = [re.sub(r"\W+", "", piece.text[:40].lower())[:16] for piece in pieces]
    last_heading = {key: i for i, key in enumerate(keys) if pieces[i].role == "heading"}
    marked: list[Piece] = []
    start = 0
    while start < len(pieces):
        end = start
        while end < len(pieces) and _is_entry(pieces[end]) and keys[end] not in keys[start:end][:3]:
            end += 1
        returning = [i for i in range(start, end) if last_heading.get(keys[i], 0) >= end]
        if len(returning) >= max(_SHORTEST_LIST, (end - start) / 2):
            end = returning[-1] + 1
            text = "; ".join(piece.text for piece in pieces[start:end])
            marked.append(replace(pieces[start], text=text, role="aside"))
        else:
            end = max(end, start + 1)
            marked += pieces[start:end]
        start = end
    return marked


def _is_entry(piece: Piece) -> bool:
    is_numbered = _NUMBER.match(piece.text) and width(piece.text) < 70 and not piece.text.endswith("。")
    return bool(is_numbered) or (piece.role == "heading" and piece.text.isupper())


def with_us_main_headings(pieces: list[Piece]) -> list[Piece]:
    """Some labels print "4.1 Hypersensitivity" with no "4 CONTRAINDICATIONS" above it."""
    if not any(_US_NUMBERED.match(piece.text) for piece in pieces):
        return pieces
    restored: list[Piece] = []
    seen: set[str] = set()
    for piece in _with_unnumbered_sections(pieces):
        found = _US_HEADING.match(piece.text)
        if found and (piece.role == "heading" or found[2] == ".1") and found[1] not in seen:
            seen.add(found[1])
            if found[2] and found[1] in _US_SECTIONS:
                text = f"{found[1]} {_US_SECTIONS[found[1]]}"
                restored.append(replace(piece, text=text, role="heading", level=BODY_LEVEL))
        restored.append(piece)
    return restored


def _with_unnumbered_sections(pieces: list[Piece]) -> Iterator[Piece]:
    """A section without sub-headings has no number to show. It is known by its place and its opening."""
    found = [_US_HEADING.match(piece.text) if piece.role == "heading" else None for piece in pieces]
    numbers = [int(heading[1]) if heading else 0 for heading in found]
    titled = {int(heading[1]) for heading in found if heading and not heading[2]}
    openings = load_file("sources/label_openings.yaml", dict[int, re.Pattern[str]]) if len(titled) < 3 else {}
    current = 0
    for index, piece in enumerate(pieces):
        current = numbers[index] or current
        following = next(filter(None, numbers[index:]), 99) if openings else 0
        for number, opening in openings.items():
            if (
                0 < current < number <= following
                and piece.role != "heading"
                and opening.search(piece.text[:400])
            ):
                current = number
                yield replace(
                    piece, text=f"{number} {_US_SECTIONS[str(number)]}", role="heading", level=BODY_LEVEL
                )
                break
        yield piece
