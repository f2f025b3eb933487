"""The labelled questions that the ranking learns from, each with the sentences that search finds for it.

All labels are model-labelled. A real message is named by a hash, and an answer by a checksum or by its place,
since that text isn't ours.
"""

import csv
import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from openpyxl import load_workbook

from medcite.datafiles import Entry
from medcite.eval.cases import Anchor, read_cases
from medcite.library.documents import Passage, Version
from medcite.library.library import Library
from medcite.service.answer.candidates import Candidate, gather
from medcite.service.answer.questions import read_questions
from medcite.service.answer.ranking import add_inputs
from medcite.service.answer.vetoes import veto
from medcite.service.engine import Engine
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.understand.message import understand
from medcite.text.forms import match_form

_HERE = Path(__file__).parent
_OPENING = 3  # sentences


class Answer(Entry):
    title: str  # a pattern
    sections: list[str] = []  # by kind or by first heading; any if empty
    words: str = ""  # a pattern that the sentence must hold
    opening: bool = False  # only the section's first sentences

    def holds(self, candidate: Candidate) -> bool:
        is_placed = self._is_of(candidate.hit.document) and (not self.opening or candidate.place < _OPENING)
        return is_placed and self._fits(candidate.hit.passage, candidate.evidence.text)

    def is_in(self, library: Library) -> bool:
        documents = filter(self._is_of, library.documents.values())
        return any(
            self._fits(one, one.text) for document in documents for one in library.passages(document.id)
        )

    def _is_of(self, document: Version) -> bool:
        return bool(re.search(self.title, document.title, re.IGNORECASE))

    def _fits(self, passage: Passage, text: str) -> bool:
        in_section = not self.sections or {passage.section_kind, passage.section.partition(" > ")[0]} & {
            *self.sections
        }
        return bool(in_section and (not self.words or re.search(self.words, match_form(text))))


class Label(Entry):
    message: str = ""  # the hash of a real one
    text: str = ""  # or one that a model wrote
    large: bool = False  # asked of the larger library
    answers: list[Answer]

    def holds(self, candidate: Candidate) -> bool:
        return any(answer.holds(candidate) for answer in self.answers)


@dataclass
class Example:
    message: str
    query: str
    origin: str  # real or written, with its language
    answerable: bool
    candidates: list[Candidate]
    right: list[bool]


def examples(shared: Path, small: Library, large: Library) -> Iterator[Example]:
    messages = {hashlib.sha256(text.encode()).hexdigest()[:16]: text for text in _messages(shared / "data")}
    for line in (_HERE / "ranker_labels.jsonl").read_text(encoding="utf-8").splitlines():
        label = Label.model_validate_json(line)
        turns, origin = [label.text or messages[label.message]], "written" if label.text else "real"
        origin += ", larger library" * label.large
        library = large if label.large else small
        answerable = any(answer.is_in(library) for answer in label.answers)
        yield _example(turns, origin, answerable, label.holds, library)
    for case in read_cases([_HERE / "ranker_questions.jsonl"]):
        yield _example(case.turns, "written", True, partial(_has_anchor, case.expect.anchors), small)


def _example(
    turns: list[str], origin: str, answerable: bool, is_right: Callable[[Candidate], bool], library: Library
) -> Example:
    state = State()
    for text in turns[:-1]:
        Engine(library).run(text, state, "professional", may_ask=False)
    reading = understand(turns[-1], state, library.lexicon)
    turn = Turn(reading, state, "professional", False, library.lexicon, library.settings)
    # A label is for the whole message, so it isn't read in parts.
    question = read_questions(turn, library, in_parts=False)[0]
    sound = [one for one in gather(question, library) if not veto(one, question, library)]
    if sound:
        add_inputs(sound, question, library)
    return Example(
        turns[-1], question.text, f"{turn.language} {origin}", answerable, sound, list(map(is_right, sound))
    )


def _has_anchor(anchors: list[Anchor], candidate: Candidate) -> bool:
    """An anchor's text is `crc32:LENGTH:CHECKSUM`, of a match form without spaces."""
    document, text = candidate.hit.document, match_form(candidate.evidence.text).replace(" ", "")
    for anchor in anchors:
        if document.file.endswith(anchor.file) and anchor.title in document.title:
            _, length, checksum = anchor.text.split(":")
            pieces = (text[start : start + int(length)] for start in range(len(text)))
            if any(zlib.crc32(piece.encode()) == int(checksum, 16) for piece in pieces):
                return True
    return False


def _messages(data: Path) -> Iterator[str]:
    for name in ("pool/messages_zh", "pool/messages_en", "gold/kuake_qtr"):
        with gzip.open(data / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
            rows = map(json.loads, lines)
            yield from (row[key] for row in rows for key in ("text", "query", "title") if key in row)
    yield from (row["query"] for row in json.loads((data / "logs/kuake_qic.json").read_bytes()))
    yield from (
        json.loads(line)["Question"] for line in (data / "logs/kqa_questions.jsonl").read_bytes().splitlines()
    )
    with (data / "logs/toyhom_internal_medicine.csv").open(encoding="gb18030", newline="") as table:
        yield from (row[key] or "" for row in csv.DictReader(table) for key in ("title", "ask"))
    yield from (
        str(row[0]).strip() for row in load_workbook(data / "logs/medicationqa.xlsx").worksheets[0].values
    )
