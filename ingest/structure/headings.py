"""Finds the headings that only their wording marks: 【禁忌】, 一、概述, 4.2 Posology."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.lists import split_marker
from medcite.ingest.structure.sections import named_kind, section_kind
from medcite.library.documents import DocumentKind
from medcite.text.sentences import width

BODY_LEVEL = 9  # of a heading that is set no larger than the text
UNNUMBERED = 9

_HAN_NUMBER = "[一二三四五六七八九十]{1,3}"
_NUMBERINGS = [
    (
        1,
        re.compile(
            rf"第\s*(?:{_HAN_NUMBER}|\d+)\s*(?:章|部分)|附\s*[录件]\s*(?:[A-Z\d]|{_HAN_NUMBER}|$)|ANNEX|Appendix"
        ),
    ),
    (2, re.compile(rf"第\s*(?:{_HAN_NUMBER}|\d+)\s*节")),
    (3, re.compile(rf"{_HAN_NUMBER}\s*、")),
    (4, re.compile(rf"[(（]\s*{_HAN_NUMBER}\s*[)）]")),
    (7, re.compile(r"\d{1,2}(?:[.．]\s?\d{1,2}){2,}(?![\d.])")),
    (6, re.compile(r"\d{1,2}[.．]\d{1,2}(?![\d.])")),
    (5, re.compile(r"\d{1,2}(?:[.．、]|\s)(?!\d)")),
]
_BRACKETED = re.compile(r"[【\[［〖]([^【】\[\]［］〖〗]{1,30})[】\]］〗]\s*[:：]?")
_UNKNOWN_HEADING = re.compile(r"(?:\s*(?:[\u4e00-\u9fff/、]|OTC)){2,12}\s*")
_LABELLED = re.compile(r"([^:：]{2,60})[:：]\s*(.*)", re.S)
_CROSS_REFERENCE = re.compile(r"(?:见|参阅|参考|参照|详|按|同|在|及|和|与|[、（(“]|see)\s*$", re.I)
_AFTER_REFERENCE = re.compile(r"\s*(?:[、，。；）)”]|项|部分|[及和与]\s*【)")
_PROSE = re.compile(r"[。；;，:：]|[.,]$|\.{3}|…")
_TITLE_CASE = r"[A-Z][\w/’'-]+(?: (?:[A-Z(][\w/’'()-]*|of|and|or|in|with|the|to|for|on))*"
_TITLE_CASE_SECTION = re.compile(rf"\d{{1,2}}\.\d{{1,2}} {_TITLE_CASE}")
_BOXED_WARNING = re.compile(r"WARNINGS?: [A-Z][A-Z ,;/()-]{20,250}")
_CHINESE_LABEL = re.compile(
    r"(?!.*(?:[禁慎]用|[勿宜应]|[如以]下))(?=.*[\u4e00-\u9fff]{2})[\w(（)）≥≤~～/-]{2,20}"
)
_UNIT = re.compile(
    r"[\d.\s]+(?:[mμnk]?[gl]|mmol|ml|mL|%|[～~×岁月天个粒片]|年(?![度龄轻])|日(?!常)|周(?![围期])|次|小时|分钟)(?![a-z])",
    re.I,
)
# Inside a leaflet's text these words are labels of details as often as they are headings.
_MINOR = ("用法", "用量", "辅料", "剂型", "过量", "警告", "dose", "use", "warning", "strength", "pregnancy")


def numbering_depth(heading: str) -> int:
    """Smaller for the numberings that stand higher in an outline: 一、 before （一） before 1.1."""
    return next((depth for depth, pattern in _NUMBERINGS if pattern.match(heading)), UNNUMBERED)


def is_bracketed(heading: str) -> bool:
    return bool(_BRACKETED.fullmatch(heading))


def is_numbered_title(line: str) -> bool:
    """`5.1 Risk of Tendon Rupture, Neuropathy, and Seizures`, however long."""
    if (
        not re.match(r"\d{1,2}\.\d{1,2} [A-Z][a-z]", line)
        or len(line) > 220
        or re.search(r"\. |[.:;]$| \d+\.\d+ [A-Z]", line)
    ):
        return False
    words = re.findall(r"[A-Za-z]{5,}", line)
    return len(words) > 3 and sum(word[0].isupper() for word in words) > 0.8 * len(words)


def reads_as_heading(line: str, kind: DocumentKind) -> bool:
    """Whether a line with no formatting is a heading all the same."""
    if is_numbered_title(line):
        return True
    if width(line) > 45:
        return False
    if _TITLE_CASE_SECTION.fullmatch(line):
        return True
    if named_kind(line, kind):
        is_item = split_marker(line)[0] and not (line.isascii() and line.isupper())
        return not is_item and not line[0].islower() and not line.endswith(("。", "；", ";", ",", "，"))
    if _PROSE.search(line) or _UNIT.match(line):
        return False
    depth = numbering_depth(line)
    if depth == UNNUMBERED:
        return line.endswith(("?", "？")) and line[0].isupper() and bool(section_kind(line, kind))
    if depth <= 4:
        return width(line) <= 28
    words = re.sub(r"^[\d.．、\s]+", "", line)
    if (
        not re.search(r"[^\W\d].", words)
        or width(words) > 22
        or re.search(r"\s[<>≤≥]?\d", words)
        or words[0].islower()
    ):
        return False
    return (
        kind == "guideline" and not split_marker(line)[0]
        if depth == 5
        else kind == "guideline" or words.isascii()
    )


def with_headings(pieces: Iterable[Piece], kind: DocumentKind) -> list[Piece]:
    parts = [part for piece in pieces for part in _split_bracketed(piece, kind)]
    # A file that marks its main headings means the rest as text: "禁忌：" is then a label in a section.
    marked = {named_kind(part.text, kind) for part in parts if part.role == "heading"} - {None, "references"}
    promoted = [piece for part in parts for piece in _promote(part, kind, len(marked) >= 2)]
    around = zip([Piece(""), *promoted], promoted, [*promoted[1:], Piece("")], strict=False)
    return [piece for before, own, after in around for piece in _promote_between(before, own, after, kind)]


def _promote_between(before: Piece, piece: Piece, after: Piece, kind: DocumentKind) -> list[Piece]:
    """A short line that is a heading only because a paragraph of its own follows."""
    text = piece.text
    if piece.role != "paragraph" or after.role != "paragraph" or width(text) > 24:
        return [piece]
    if kind == "leaflet" and _CHINESE_LABEL.fullmatch(text) and len(after.text) > 25 and "。" in after.text:
        # "儿童" says whom the doses below are for. It stays as text too, since it may be a bare statement.
        return [replace(piece, role="heading", level=BODY_LEVEL + 3), piece]
    if before.role != "heading" and not before.text.endswith(("。", ".")):
        return [piece]
    depth = numbering_depth(text)
    if depth == 4 and text.endswith("。") and depth not in map(numbering_depth, (before.text, after.text)):
        heading = replace(piece, text=text.rstrip("。"), role="heading", level=BODY_LEVEL)
        return [heading, piece] if "，" in text else [heading]  # with a comma it is a statement too
    if re.fullmatch(_TITLE_CASE, text) and len(after.text) > 80 and after.text[0].isupper():
        return [replace(piece, role="heading", level=BODY_LEVEL + 3)]
    return [piece]


def _split_bracketed(piece: Piece, kind: DocumentKind) -> Iterator[Piece]:
    start = 0
    for found in _BRACKETED.finditer(piece.text if piece.role != "row" else ""):
        before = piece.text[start : found.start()]
        alone = found[0][0] == "【" and found[0] == piece.text and width(found[1]) <= 12
        cited = _CROSS_REFERENCE.search(before[-8:]) or _AFTER_REFERENCE.match(piece.text, found.end())
        may_stand_here = not found[1].isascii() or not before
        # One that we don't know is a heading where it opens a line or a sentence: 【类别】非处方药.
        opens = found[0][0] == "【" and _UNKNOWN_HEADING.fullmatch(found[1]) and kind == "leaflet"
        opens = opens and (not before.strip() or before[-1].isspace() or before.endswith(("。", "】")))
        if alone or ((opens or named_kind(found[1], kind)) and may_stand_here and not cited):
            if before.strip():
                yield replace(piece, text=before.strip(), role="paragraph" if start else piece.role)
            level = piece.level if piece.role == "heading" else BODY_LEVEL
            yield replace(piece, text=f"【{found[1].strip()}】", role="heading", level=level)
            start = found.end()
    if rest := piece.text[start:].strip():
        yield replace(piece, text=rest, role="paragraph") if start else piece


def _promote(piece: Piece, kind: DocumentKind, is_marked_up: bool) -> list[Piece]:
    if piece.role != "paragraph":
        return [piece]
    heading = replace(piece, role="heading", level=BODY_LEVEL)
    if kind == "leaflet" and _BOXED_WARNING.fullmatch(piece.text):
        return [heading, piece]  # it is a statement too
    if reads_as_heading(piece.text, kind):
        is_label = is_marked_up and piece.text.endswith((":", "：")) and not piece.text.isascii()
        return [piece if is_label else heading]
    labelled = _LABELLED.fullmatch(piece.text)
    if not labelled or split_marker(piece.text)[0] or labelled[1].strip().lower() in _MINOR:
        return [piece]
    named = named_kind(labelled[1], kind)
    if named and not is_marked_up and kind == "leaflet":
        return [replace(heading, text=labelled[1]), replace(piece, text=labelled[2])]
    return [piece]
