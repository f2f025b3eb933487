"""Joins lines into paragraphs, across columns and pages."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from medcite.ingest.readers.pdf.geometry import Box, Span
from medcite.ingest.readers.pdf.lines import is_bold
from medcite.ingest.structure.headings import is_numbered_title
from medcite.ingest.structure.lists import split_marker
from medcite.ingest.structure.wrapping import FINISHED, is_heading, join_lines, starts_block
from medcite.text.language import HAN

_FIRST_WORD = re.compile(r"[!-~]+(?: ?(?:mg|mL|g)\b)?|.")
_UNFINISHED = re.compile(r"[,，、（(]$| (?:of|the|an|to|in|with|for|than|by)$")
_CAPTION = re.compile(r"(?:Table|Figure) \d+[.:]? +[A-Z]|[附续]?[表图] ?[A-Z\d][\d.-]*(?: |$|[^\d.）)所中])")
_LABEL = re.compile(r"[^\s，。,.:：]{1,12}：")
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+")
_BROKEN_WORD = re.compile(r"([A-Za-z]+)-$")


class Line(NamedTuple):
    span: Span
    column: Box
    page: int
    ocr: bool
    underlined: bool
    parts: tuple[Span, ...]


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]

    def text(self, words: set[str]) -> str:
        """`words` are those of the document: they tell a word broken at a line's end from a compound."""
        text = self.lines[0].span.text
        for line in self.lines[1:]:
            start, rest = _BROKEN_WORD.search(text[-40:]), re.match("[a-z]+", line.span.text)
            if start and rest and (start[1] + rest[0]).lower() in words:
                text = text[:-1] + line.span.text
            else:
                text = join_lines(text, line.span.text)
        return text


class Setting(NamedTuple):
    """How a document's running text is set."""

    size: float
    leading: float  # between baselines, in ems


def continues(paragraph: Paragraph, line: Line, setting: Setting) -> bool:
    first, last = paragraph.lines[0].span, paragraph.lines[-1]
    above, below = last.span, line.span
    if abs(above.size - below.size) > 0.12 * above.size and not line.ocr:
        return False
    same_column = last.column == line.column and last.page == line.page
    step = (below.top - above.top) / above.size if same_column else 0
    finished, full = FINISHED.search(above.text), _is_full(paragraph, below)
    if _opens_block(above.text, below.text, is_cut=full and not finished):
        return False
    if above.size > 1.35 * setting.size and 0 < step < 2.5 and not finished and not is_heading(above.text):
        return True  # a title
    if is_numbered_title(title := " ".join(one.span.text for one in paragraph.lines[:4])):
        return full and 0 <= step <= 1.2 * setting.leading and is_numbered_title(f"{title} {below.text}")
    if step > 1.2 * setting.leading + 0.15:
        return full and not finished and step < 2.6 and _goes_on(above, below)
    indent = (below.left - line.column.left) - (above.left - last.column.left)
    if finished:
        hangs = first is above and bool(split_marker(above.text)[0]) and not HAN.search(above.text)
        is_label = bool(below.bold) != is_bold(above) or _LABEL.match(below.text)
        is_indented = indent > 0.8 * below.size or (first is above and _is_first_line(last) and indent > -1)
        is_long = above.right - above.left > 14 * above.size
        return full and is_long and not is_label and (hangs or not is_indented)
    if _UNFINISHED.search(above.text) or _runs_on(paragraph, below):
        return True
    if is_bold(above) != is_bold(below) and not (full and _goes_on(above, below)):
        return False
    if first is above and (is_heading(above.text) or is_numbered(above)):
        return full and not (_is_first_line(line) and not is_bold(below))
    return full or _is_centred_pair(last, line)


def is_numbered(span: Span) -> bool:
    """Whether a line opens with a section's number in bold."""
    return bool(_SECTION_NUMBER.match(span.bold)) and "。" not in span.text


def _is_first_line(line: Line) -> bool:
    """Chinese paragraphs open with an indent of two characters."""
    return 1.5 < (line.span.left - line.column.left) / line.span.size < 2.6 and not line.span.text.isascii()


def _runs_on(paragraph: Paragraph, below: Span) -> bool:
    """An English sentence goes on in lower case, also in a box that is narrower than the column."""
    opening = split_marker(paragraph.lines[0].span.text)
    above = paragraph.lines[-1].span
    is_sentence = (opening[1][:1].isupper() and len(above.text) > 30) or opening[0]
    hangs = below.left > paragraph.lines[0].span.left + 2 if opening[0] else not is_heading(above.text)
    return bool(is_sentence and hangs and below.text[0].islower())


def _goes_on(above: Span, below: Span) -> bool:
    if starts_block(below.text):
        return False
    return below.text[0].islower() or bool(HAN.search(above.text)) or not (is_bold(above) or is_bold(below))


def _opens_block(above: str, text: str, is_cut: bool) -> bool:
    style, body = split_marker(text)
    if style == "bracketed" and not body[:1].isalnum():
        return False  # "(4)" refers to a section
    if _CAPTION.match(text) and not re.search("[，。]", text):
        return True
    if is_cut:  # the line above stopped in mid-sentence, so a number here may be part of it
        is_number = style in ("half bracketed", "dotted") and not body[:1].isalpha()
        is_note = text[0] in "*†‡" and above.isascii()
        return is_note or (bool(style) and not is_number and not (style == "dash" and body[:1].isdigit()))
    return starts_block(text)


def _is_full(paragraph: Paragraph, below: Span) -> bool:
    """Whether the next line's first word would not have fitted on the last one."""
    line = paragraph.lines[-1]
    span, word = line.span, _FIRST_WORD.match(below.text)
    length = (span.right - span.left) / span.size
    neighbours = [below, *(other.span for other in paragraph.lines[-2:-1])]
    if length > 16 and not span.text.isascii() and any(abs(s.right - span.right) < 2 for s in neighbours):
        return True  # justified, in a measure of its own
    needed = (len(word[0]) if word else 1) * 0.6 + 2.2
    return line.column.right - span.right < needed * span.size and length > 6


def _is_centred_pair(upper: Line, lower: Line) -> bool:
    """The two lines of a title or a caption."""
    a, b = upper.span, lower.span
    is_centred = abs(a.left + a.right - b.left - b.right) < a.size and abs(a.left - b.left) > a.size / 2
    is_long = a.right - a.left > 0.6 * (upper.column.right - upper.column.left)
    return is_centred and is_long and upper.page == lower.page and is_bold(a)
