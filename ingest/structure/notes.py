"""Puts a footnote right after the sentence that bears its mark: it often limits that sentence's dose."""

import re

from medcite.ingest.structure.references import is_citation
from medcite.text.language import HAN
from medcite.text.sentences import split_sentences

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use
_NOTE = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}")
_STOPS = tuple("。.!?！？")


def note_at_mark(note: str) -> str:
    """What a reader writes in place of the mark, until `with_notes_placed`. A citation is no evidence."""
    note = " ".join(_NOTE.sub(r" \1", note).split())
    return "" if not note or is_citation(note) else f"{_OPEN}{note}{_CLOSE}"


def split_off_notes(text: str) -> tuple[str, list[str]]:
    return _NOTE.sub("", text), _NOTE.findall(text)


def with_notes_placed(text: str) -> str:
    if _OPEN not in text:
        return text
    parts = _NOTE.split(text)
    plain = "".join(parts[::2])
    ends = [end for _, end in split_sentences(plain)]
    mark = len(plain)
    places = []
    for note, after in zip(parts[-2::-2], parts[::-2], strict=False):
        mark -= len(after)
        places.append((next((end for end in ends if end >= len(plain[:mark].rstrip())), len(plain)), note))
    for end, note in places:
        plain = f"{_followed(plain[:end], note)}{plain[end:]}"
    return plain


def _followed(text: str, note: str) -> str:
    if not text.endswith(_STOPS):  # a table's cell, a list item or a lead-in
        colon = text[-1] if text.endswith((":", "：")) else ""
        return f"{text.removesuffix(colon)} ({note.rstrip('.。')}){colon}"
    if HAN.search(note):
        return text + (note if note.endswith(_STOPS) else f"{note}。")
    return f"{text} {note if note.endswith(_STOPS) else f'{note}.'}"
