"""Places each finding in time: going on now, long-standing, or over."""

from bisect import bisect_left
from collections.abc import Container
from typing import Literal

from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span, starting_in
from medcite.text.durations import Duration

# `acute` is the last three days; `earlier` an event of some days ago.
When = Literal["acute", "current", "earlier", "longstanding", "past", "unstated"]

_CUES: tuple[When, ...] = ("acute", "current", "earlier", "longstanding", "past")
_ACUTE_DAYS = 3
_LONGSTANDING_DAYS = 14
_OVER_DAYS = 28
_OWN_TIME_REACH = 6  # characters
_BEFORE_LENGTH = ("", "病", "史", "病史", "有", "已经", "已有", "快", "都")
_BARE_TIME_CLAUSE = 9  # characters: 十年前的时候


class Timeline:
    def __init__(self, scanned: Scanned, durations: list[Duration], symptoms: list[Span], named: list[Span]):
        """`named` are the places of conditions and drugs, whose years say nothing of a symptom."""
        self._scanned = scanned
        self._symptoms, self._named = sorted(symptoms), sorted(named)
        marks: list[tuple[int, When]] = [(duration.start, _kind(duration)) for duration in durations]
        marks += [(start, kind) for kind in _CUES for start, _ in scanned.cues(kind)]
        is_old = any(kind in ("past", "longstanding") for _, kind in marks)
        marks += [(start, "past" if is_old else "earlier") for start, _ in scanned.cues("back_then")]
        self._marks = sorted(marks)
        # 高血压十年了胸口疼: with no comma to say so, the years are still those of the illness.
        lengths = [duration.start for duration in durations if _kind(duration) == "longstanding"]
        lengths += [start for start, _ in scanned.cues("long_known")]
        self._of_illness = {start for start in lengths if self._follows_name(start)}
        self._shared = [mark for mark in self._marks if self._reaches_other_clauses(*mark)]
        kinds = {kind for _, kind in self._shared}
        self._overall: When = (
            "longstanding" if kinds & {"longstanding", "acute"} == {"longstanding"} else "unstated"
        )

    def is_background(self, position: int) -> bool:
        """The clause is about a known condition, a drug or a habit, and names no symptom."""
        clause = self._scanned.clause(position)
        if starting_in(self._symptoms, *clause):
            return False
        return bool(starting_in(self._named, *clause) or self._scanned.cues("habit", clause))

    def when(self, start: int, end: int) -> When:
        scanned = self._scanned
        clause = (scanned.clause(start)[0], scanned.clause(end - 1)[1])
        first = max(scanned.sentence(start)[0], start - 400)
        # "with a stent from last year has chest pain": the verb ends what was said of the stent.
        verb = max((verb for verb, _ in scanned.cues("present_verb", (first, start))), default=first)
        own = _between(self._marks, max(clause[0], verb), end, self._of_illness)[::-1]
        own += self._following(end, clause[1])
        earlier = _between(self._shared, first, start)[::-1]
        told = own or [kind for kind in earlier if kind == "acute" or verb == first]
        when = told[0] if told else self._overall
        if when == "past":
            sentence = (start, scanned.sentence(start)[1])
            goes_on = scanned.cues("onset", clause) or scanned.cues("continuing", sentence)
            return "longstanding" if goes_on else "past"
        if when == "current" and "past" in earlier and scanned.cues("still", (clause[0], end)):
            return "longstanding"  # 两年前面瘫，现在嘴还歪
        if when == "current" and "longstanding" in own and "acute" not in own:
            return "longstanding"  # 最近经常
        if when == "longstanding" and "acute" in own:
            return "acute"
        if self.is_sudden(start, end) and when != "earlier" and "longstanding" not in own:
            return "acute"
        return when

    def has_own_time(self, start: int, end: int) -> bool:
        """A time is given right beside the finding, not just somewhere in the story."""
        clause = self._scanned.clause(start)
        first = max(clause[0], start - _OWN_TIME_REACH)
        return bool(_between(self._marks, first, end) or self._following(end, clause[1]))

    def is_sudden(self, start: int, end: int) -> bool:
        scanned = self._scanned
        reach = (max(scanned.sentence(start)[0], start - 80), min(scanned.clause(end - 1)[1], end + 40))
        return bool(scanned.cues("sudden", reach))

    def goes_back(self, start: int, end: int) -> bool:
        """The story moves to an earlier time between the two positions."""
        return "past" in _between(self._marks, start, end)

    def _follows_name(self, position: int) -> bool:
        if self._scanned.text[position - 1 : position].isascii():
            return False
        return any(
            self._scanned.text[end:position] in _BEFORE_LENGTH
            for _, end in starting_in(self._named, position - 16, position)
        )

    def _following(self, end: int, clause_end: int) -> list[When]:
        """Times after a finding that are its own: "a fit years ago", not "pain like my attack last year"."""
        scanned = self._scanned
        marks = self._marks[
            bisect_left(self._marks, (end,)) : bisect_left(self._marks, (min(clause_end, end + 60),))
        ]
        own: list[When] = []
        for position, kind in marks:
            gap = (end, position)
            is_elsewhere = (
                starting_in(self._named, *gap) or scanned.cues("aside", gap) or scanned.cues("habit", gap)
            )
            looks_forward = kind == "past" and (
                scanned.cues("past_of_what_follows", (position, position + 1))
                or not scanned.is_near(*gap, characters=0, words=6)
            )
            if kind in ("acute", "current") or not (is_elsewhere or looks_forward):
                own.append(kind)
        return own

    def _reaches_other_clauses(self, position: int, kind: When) -> bool:
        """去年放了支架，胸口疼: last year is the time of the stent, not of the pain."""
        if kind in ("acute", "current"):
            return True
        if position in self._of_illness or self.is_background(position):
            return False
        clause = self._scanned.clause(position)
        if kind != "past" or starting_in(self._symptoms, *clause) or self._scanned.cues("story", clause):
            return True
        return len(self._scanned.without(*clause, "past", "relative")) <= _BARE_TIME_CLAUSE and not (
            self._scanned.cues("history", clause)
        )


def _between(marks: list[tuple[int, When]], start: int, end: int, but: Container[int] = ()) -> list[When]:
    within = marks[bisect_left(marks, (start,)) : bisect_left(marks, (end,))]
    return [kind for position, kind in within if position not in but]


def _kind(duration: Duration) -> When:
    if duration.ago and duration.days >= _ACUTE_DAYS:
        return "past" if duration.days >= _OVER_DAYS else "earlier"
    if duration.days >= _LONGSTANDING_DAYS:
        return "longstanding"
    return "acute" if duration.days <= _ACUTE_DAYS else "current"
