"""Joins the lines of text files back into paragraphs. Many were converted from PDF, a printed line a line."""

import re
from collections import Counter
from dataclasses import replace

from medcite.ingest.structure.blocks import CAPTION, Piece
from medcite.ingest.structure.headings import numbering_depth, reads_as_heading
from medcite.ingest.structure.interleaving import parted_columns
from medcite.ingest.structure.lists import split_marker
from medcite.text.forms import CJK, match_form
from medcite.text.language import HAN
from medcite.text.sentences import width

BLANK = Piece("")

_ENDS_CJK = re.compile(f"[{CJK}]$")
_STARTS_CJK = re.compile(f"[{CJK}]")
FINISHED = re.compile(r"[。！？.!?；;:：][”\"）)]?$")
_LABEL = re.compile(r"[【\[][^\d]|[^\s，。,.:：]{1,12}：|[A-Z][\w -]{1,25}: ")
_REFERS = re.compile(r"【[^】]{1,20}】\s*(?:[、，。；）)]|项|[及和与]【)")
_LETTER_SPACED = re.compile(f"(?:[{CJK}] ){{4,}}[{CJK}]")
PAGE_NUMBER = re.compile(r"[-—·\s]*(?:\d{1,4}|[ivx]{1,4})[-—·\s]*|第 ?\d+ ?页.{0,10}|page \d+(?: of \d+)?")
_RUNNING_HEAD = re.compile(r"vol ?\.|第 ?\S+ ?[卷期]|^[a-z]{2,4} ?/ ?t ?\d")


def join_lines(first: str, second: str) -> str:
    """Chinese lines join without a space, and so does a word that was broken at its hyphen."""
    broken = first.endswith(("-", "/")) and first[-2:-1].isalnum()
    tight = broken or _ENDS_CJK.search(first) or _STARTS_CJK.match(second)
    return (
        first + second
        if tight and not (first[-1:].isdigit() and second[:1].isdigit())
        else f"{first} {second}"
    )


def without_letter_spacing(line: str) -> str:
    return _LETTER_SPACED.sub(lambda found: found[0].replace(" ", ""), line)


def starts_block(line: str) -> bool:
    """Whether a line's own wording shows that it doesn't continue the one above."""
    is_bracketed = line.startswith("【") and not _REFERS.match(line)
    return bool(split_marker(line)[0] or is_bracketed or numbering_depth(line) <= 4) or is_heading(line)


def is_heading(line: str) -> bool:
    return reads_as_heading(line, "guideline") or reads_as_heading(line, "leaflet")


def unwrap(lines: list[Piece]) -> list[Piece]:
    """`lines` has a piece for each line, and `BLANK` for an empty one."""
    lines = [replace(line, text=without_letter_spacing(line.text)) for line in parted_columns(lines)]
    measure = _measure([line.text for line in lines if line.text and line.role == "paragraph"])
    if measure:
        lines = _without_running_heads(lines)
    pieces: list[Piece] = []
    above, adjacent = "", False
    for line in lines:
        if not line.text:
            adjacent = False
            continue
        is_open = pieces and pieces[-1].role in ("paragraph", "item") and line.role == "paragraph"
        if is_open and _continues(above, line.text, adjacent, measure):
            pieces[-1] = replace(pieces[-1], text=join_lines(pieces[-1].text, line.text))
        else:
            pieces.append(line)
        above, adjacent = line.text, True
    return pieces


def _measure(lines: list[str]) -> float | None:
    """The width at which the lines were wrapped, if they were."""
    unfinished = sorted(width(line) for line in lines if width(line) > 14 and not FINISHED.search(line))
    if len(unfinished) < max(5, 0.15 * len(lines)):
        return None
    usual = unfinished[len(unfinished) // 2]
    return usual if usual < 70 else None


def _without_running_heads(lines: list[Piece]) -> list[Piece]:
    forms = [match_form(line.text) for line in lines]
    shapes = [re.sub(r"[\W\d]+", "", form) for form in forms]
    counts = Counter(shapes)
    return [
        line
        for line, form, shape in zip(lines, forms, shapes, strict=True)
        if line.role != "paragraph"
        or not (
            PAGE_NUMBER.fullmatch(form)
            or (counts[shape] > 1 and _RUNNING_HEAD.search(form) and width(form) < 50)
        )
    ]


def _continues(above: str, line: str, adjacent: bool, measure: float | None) -> bool:
    if starts_block(line) or is_heading(above) or (CAPTION.match(line) and not re.search("[，。]", line)):
        return False
    if FINISHED.search(above):
        return adjacent and line[0].islower() and above[-1] in ".;"
    if above.endswith(("，", "、", ",")) or (adjacent and line[0].islower() and above[-1].isascii()):
        return True
    if not adjacent and above[-1].isascii() and line[0].isupper() and not HAN.search(line):
        return False
    if measure and width(above) > 0.7 * min(measure, 26):
        return True
    return adjacent and width(above) > 16 and not _LABEL.match(line)
