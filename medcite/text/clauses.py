"""The one clause splitter, for messages and for sources."""

import re
from bisect import bisect_left, bisect_right

from medcite.text.language import HAN

Span = tuple[int, int]

_SENTENCE_END = re.compile(
    r"[。!?]|(?<!\d)\.(?=\d)(?<! \.)|\.(?!\d)(?<!\b[dm]r\.)(?<!\bmrs\.)(?<!\be\.g\.)(?!(?<=\b[a-z]\.)[a-z]\.)"
)
_PAUSE = re.compile(r"(?<=[\u3400-\u9fff])[ ~](?=[\u3400-\u9fff])| - ")
# 1,000 and 0,2 g and 2.5; but not the comma between two numbers, as in "120,80".
_IN_NUMBER = re.compile(r"(?<=\d)(?:\.\d|,\d{3}(?!\d)|,\d{1,2} ?(?:m?g|ml|片|毫|克))")
_WORD = re.compile(r"[a-z0-9'./]+")


def split_clauses(text: str, marks: str = ",;，；。") -> list[Span]:
    """Spans between `marks`, without white space at either end. A mark inside a number doesn't count."""
    spans, start = [], 0
    for end in [*_positions(text, marks), len(text)]:
        part = text[start:end]
        if part.strip():
            spans.append((end - len(part.lstrip()), start + len(part.rstrip())))
        start = end + 1
    return spans


def _positions(text: str, marks: str) -> list[int]:
    found = (match.start() for match in re.finditer(f"[{re.escape(marks)}]", text))
    return [at for at in found if not _IN_NUMBER.match(text, at)]


class Layout:
    """The clauses and sentences of a message, which people often part with a space alone."""

    def __init__(self, matchable: str) -> None:
        # Same offsets as `matchable`; "left-sided" and "left sided" become one spelling.
        self.text = re.sub(r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z])", " ", matchable)
        self._sentences = [found.start() for found in _SENTENCE_END.finditer(self.text)]
        pauses = [found.start() for found in _PAUSE.finditer(self.text)]
        self._clauses = sorted([*self._sentences, *pauses, *_positions(self.text, ",;…—")])

    @property
    def clauses(self) -> list[Span]:
        spans = zip([0, *(end + 1 for end in self._clauses)], [*self._clauses, len(self.text)], strict=True)
        return [(start, end) for start, end in spans if self.text[start:end].strip()]

    def clause(self, position: int) -> Span:
        return self._around(self._clauses, position)

    def sentence(self, position: int) -> Span:
        return self._around(self._sentences, position)

    def joined(self, start: int, end: int, within_clause: bool) -> bool:
        """No clause, or no sentence, ends between the two positions."""
        ends = self._clauses if within_clause else self._sentences
        return bisect_left(ends, start) == bisect_left(ends, end)

    def is_near(self, start: int, end: int, characters: int, words: int) -> bool:
        gap = self.text[start:end]
        return len(HAN.findall(gap)) <= characters and len(_WORD.findall(gap)) <= words

    def _around(self, ends: list[int], position: int) -> Span:
        index = bisect_left(ends, position)
        return ends[index - 1] + 1 if index else 0, ends[index] if index < len(ends) else len(self.text)


def starting_in(spans: list[Span], start: int, end: int) -> list[Span]:
    """Those of the sorted spans that start in `start:end`."""
    return spans[bisect_left(spans, (start, 0)) : bisect_left(spans, (end, 0))]


class Cover:
    """Answers quickly whether any of many spans holds a given one."""

    def __init__(self, spans: list[Span]) -> None:
        self._spans: list[Span] = []
        for span in sorted(spans, key=lambda span: (span[0], -span[1])):
            if not self._spans or span[1] > self._spans[-1][1]:
                self._spans.append(span)
        self._starts = [start for start, _ in self._spans]

    def holder(self, start: int, end: int) -> Span | None:
        index = bisect_right(self._starts, start)
        return self._spans[index - 1] if index and self._spans[index - 1][1] >= end else None
