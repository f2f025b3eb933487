"""Makes blocks of a section's pieces, and gives each list item the lead-in it can't be read without."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from medcite.ingest.structure.lists import continues_count, split_inline, split_marker
from medcite.library.documents import Block
from medcite.text.forms import source_form, without_markup
from medcite.text.sentences import split_sentences, width

_ANNOUNCES = re.compile(r"\b(?:following|as follows|below|these)\b|如下|下列|以下|下述", re.I)
CAPTION = re.compile(r"[(（]?(?:table|[附续]?表)\s*[\dA-Z一二三四五六七八九十]", re.I)
_UNITS = re.compile(r"[(（]?单位.{1,20}$")
_WRAPPED = re.compile(r"(?<=[，、])[ \t]*\n(?![\s\d(（①-⑳•-])|(?<=[a-z,])[ \t]*\n(?=[a-z]{2})")
_FULL_STOPS = tuple("。.!?！？")
_COLONS = (":", "：")


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of text as a reader finds it. A paragraph may still hold list markers."""

    text: str
    role: Literal["heading", "paragraph", "item", "row", "aside"] = "paragraph"  # an aside is no evidence
    level: int = 0  # how deep a heading or an item is nested
    page: int | None = None
    ocr: bool = False
    parted: bool = False  # from a line that held two columns
    overleaf: str = ""  # the end of the text, if that stands on the next page
    doubt: str = ""  # why the page may show something else


def text_blocks(text: str, lead_in: str = "") -> list[Block]:
    """The blocks of unformatted text, a paragraph or item a line. `lead_in` is for a list that opens it."""
    lines = _WRAPPED.sub(" ", without_markup(text).replace("\r\n", "\n")).splitlines()
    return piece_blocks(map(Piece, lines), lead_in)


def piece_blocks(pieces: Iterable[Piece], lead_in: str = "") -> list[Block]:
    blocks: list[Block] = []
    lists: list[tuple[str, str]] = []  # the open lists, outermost first: marker style and lead-in
    interrupted: list[tuple[str, str]] = []  # a numbered list may go on after a paragraph or a table
    for style, continues, block in _marked(pieces):
        if continues and style not in dict(lists) and style in dict(interrupted):
            lists = interrupted.copy()
        styles = [open_style for open_style, _ in lists]
        if not style and (
            _follows_label(blocks[-1], block, styles) if blocks else lead_in and _hangs(block, lead_in)
        ):
            style = "unmarked"
        if style in ("", "row") and lists and "row" not in styles:
            interrupted = lists.copy()
            if not style or not blocks[-1].text.endswith(_COLONS):
                lists, styles = [], []
        if not style:
            lists = []
            blocks.append(block)
            continue
        if style in styles:
            del lists[styles.index(style) + 1 :]
        else:
            lists.append((style, _take_lead_in(blocks, style, bool(lists)) if blocks else lead_in))
        blocks.append(replace(block, kind="row" if style == "row" else "item", lead_in=lists[-1][1]))
    return blocks


def _marked(pieces: Iterable[Piece]) -> Iterator[tuple[str, bool, Block]]:
    """Each block, after the style of its list (empty for a paragraph) and whether it continues a count."""
    for piece in pieces:
        text = source_form(piece.text)
        for index, part in enumerate([text] if piece.role == "row" else split_inline(text)):
            style, body = ("row", part) if piece.role == "row" else split_marker(part)
            if piece.role == "item" and (index == 0 or style):
                style = f"{style} at {piece.level}"
            if any(character.isalnum() for character in body):
                block = Block(body, page=piece.page, ocr=piece.ocr)
                yield style, continues_count(part), _with_page_break(block, text, source_form(piece.overleaf))


def _with_page_break(block: Block, whole: str, overleaf: str) -> Block:
    if not overleaf or block.page is None:
        return block
    at = len(whole) - len(overleaf) - whole.rfind(block.text)
    if at <= 0:
        return replace(block, page=block.page + 1)
    return replace(block, page_break=at) if at < len(block.text) else block


def _hangs(block: Block, lead_in: str) -> bool:
    """Whether a paragraph finishes the sentence that its heading began."""
    return block.text[0].islower() or lead_in.endswith(_COLONS)


def _follows_label(previous: Block, block: Block, styles: list[str]) -> bool:
    """Whether a paragraph hangs on a line such as "Children:", although it has no marker."""
    if block.text.endswith(_COLONS):
        return False
    if previous.text.endswith(_COLONS) and previous.kind != "row":
        return True
    return styles[-1:] == ["unmarked"] and (
        block.text[0].islower()
        or block.text[0].isdigit()
        # A whole sentence after bare words is no longer one of them.
        or not (
            previous.text.endswith(_FULL_STOPS) or (block.text.endswith(".") and previous.text[0].islower())
        )
    )


def _take_lead_in(blocks: list[Block], style: str, nested: bool) -> str:
    """The lead-in for a list that starts here. What is nothing but a lead-in is taken off `blocks`."""
    previous = blocks[-1]
    if previous.kind == "row" or (previous.kind == "item" and not nested):
        return ""
    if style == "row" and _UNITS.match(previous.text) and blocks[1:] and CAPTION.match(blocks[-2].text):
        previous = replace(previous, text=f"{blocks[-2].text} {previous.text}")
        blocks[-2:] = [previous]
    outer = previous.lead_in if nested else ""
    is_caption = style == "row" and CAPTION.match(previous.text) and width(previous.text) < 120
    start = 0 if is_caption else split_sentences(previous.text)[-1][0]
    last = previous.text[start:]
    unfinished = not last.endswith((*_FULL_STOPS, ";", "；", ")", "]")) and width(last) < 60
    if is_caption or last.endswith(_COLONS) or (unfinished and not nested):
        blocks[-1:] = [replace(previous, text=previous.text[:start].rstrip())] if start else []
    elif not (unfinished or _ANNOUNCES.search(last)):
        return outer
    return f"{outer} {last}".strip()
