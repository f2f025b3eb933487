"""Cuts a document into passages that stay inside a section and fit the embedder's window."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from medcite.library.documents import Block, Document, Passage, Section, Sentence, searchable_text
from medcite.text.language import HAN
from medcite.text.sentences import Span, split_sentences

# In estimated tokens, so that passages and their ids don't depend on the embedder.
_WINDOW = 124
_LEAST_ROOM = 72
# A sentence a little over the window stays whole: cut at a comma, a dose can lose whom it is for.
_WHOLE_UP_TO = 1.5
_BREAKS = (re.compile(r"[;；]\s*"), re.compile(r"(?:，|,\s)\s*"), re.compile(r"[、\s]\s*"), re.compile(r"."))
_OPENING = re.compile(r".{2,120}?(?:[;；:：，]|,\s)")


@dataclass
class _Draft:
    text: str = ""
    sentences: list[Sentence] = field(default_factory=list)
    ocr: bool = False

    def find(self, lead_in: str) -> Span | None:
        start = self.text.rfind(lead_in)
        return (start, start + len(lead_in)) if start >= 0 else None

    def append(self, text: str, gap: str) -> Span:
        self.text += (gap if self.text else "") + text
        return len(self.text) - len(text), len(self.text)

    def add(self, text: str, gap: str, lead_in: str, block: Block, at: int) -> None:
        lead = None
        if lead_in and (lead := self.find(lead_in)) is None:
            lead, gap = self.append(lead_in, "\n"), "\n"
        page = block.page and block.page + (block.page_break is not None and at >= block.page_break)
        self.sentences.append(Sentence(*self.append(text, gap), block.kind, page, lead))
        self.ocr |= block.ocr


def split_passages(document: Document) -> list[Passage]:
    """Without ids, which come from the hash of them all."""
    passages: list[Passage] = []
    for section in document.sections:
        path = " > ".join(section.path)
        room = max(_WINDOW - _tokens(searchable_text(document.title, path, "")), _LEAST_ROOM)
        for draft in _drafts(section, room):
            sentences = tuple(draft.sentences)
            passages.append(
                Passage("", "", len(passages), section.kind, path, draft.text, sentences, draft.ocr)
            )
    return passages


def _drafts(section: Section, room: float) -> Iterator[_Draft]:
    draft = _Draft()
    for block in section.blocks:
        end = None
        for span, lead_in in _pieces(block, room):
            text = block.text[span[0] : span[1]]
            needed = text if draft.find(lead_in) else lead_in + text
            only_lead_in = lead_in and draft.text == lead_in
            if draft.sentences and not only_lead_in and _tokens(draft.text + needed) > room:
                yield draft
                draft = _Draft()
            draft.add(text, "\n" if end is None else block.text[end : span[0]], lead_in, block, span[0])
            end = span[1]
    if draft.sentences:
        yield draft


def _pieces(block: Block, room: float) -> Iterator[tuple[Span, str]]:
    """Each sentence or part of an overlong one, with the words that it can't be read without."""
    whole_row = block.kind == "row" and _tokens(block.text) <= 2 * room
    for start, end in [(0, len(block.text))] if whole_row else split_sentences(block.text):
        for span in [(start, end)] if whole_row else _fitted(block.text, start, end, room, 0):
            # The first cell names a row, and a sentence's first clause usually names whom it is about.
            origin = 0 if block.kind == "row" else start
            opening = _OPENING.match(block.text, origin, span[0])
            yield span, " ".join(filter(None, [block.lead_in, opening and opening[0].strip()]))


def _fitted(text: str, start: int, end: int, room: float, level: int) -> Iterator[Span]:
    if _tokens(text[start:end]) <= room * _WHOLE_UP_TO:
        part = text[start:end]
        if part.strip():
            yield start + len(part) - len(part.lstrip()), start + len(part.rstrip())
        return
    first = last = start
    for cut in [*(found.end() for found in _BREAKS[level].finditer(text, start, end)), end]:
        if last > first and _tokens(text[first:cut]) > room:
            yield from _fitted(text, first, last, room, level + 1)
            first = last
        last = cut
    yield from _fitted(text, first, end, room, level + 1)


def _tokens(text: str) -> float:
    return 0.3 * len(text) + 0.5 * len(HAN.findall(text))
