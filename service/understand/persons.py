"""Finds the words for people in a message: relations, pronouns, first names and the writer's "I"."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from medcite.service.schema.record import WRITER, Sex
from medcite.service.schema.state import State
from medcite.service.understand.vocabulary import Scanned, load_relations
from medcite.text.ages import StatedAge
from medcite.text.clauses import Cover, Span

UNNAMED = "other"
CHILD_UNDER, ADULT_FROM = 14, 18
_MOST_MARKS = 40  # of each kind
# After a relation: "my brother tom takes", 我女儿叫朵朵, 我朋友阿杰.
_FIRST_NAME = re.compile(
    r",? (?P<name>(?!(?:also|still|now|who|that|just|and|here)\b)[a-z]{3,12}),? (?:is|has|takes|who|was)\b"
    r"|(?:名?叫(?![我他她不])|(?=阿))(?P<given>[\u3400-\u9fff]{2})"
)
_WORD = re.compile(r"(?<![a-z])(?=([a-z]{3,12})(?![a-z]))|(?=([\u3400-\u9fff]{2}))")


@dataclass(frozen=True)
class Mark:
    """A word for a person. One that doesn't `own` is named in passing, and what follows isn't theirs."""

    start: int
    end: int
    person: str
    owns: bool = True
    sex: Sex | None = None
    is_pronoun: bool = False
    is_asked_for: bool = False  # as in "can she take it?" and 那我呢
    name: str = ""  # a digest of the first name given with it


def is_child_of_writer(person: str) -> bool:
    return "child" in (person, load_relations()[person].kind_of)


def find_marks(scanned: Scanned, told: list[Span], ages: list[StatedAge], state: State) -> list[Mark]:
    """In order. `told` are the places of the message's symptoms, conditions and medicines."""
    starts = sorted([*(start for start, _ in told), *(age.number_at for age in ages)])
    relatives = [_in_context(mark, scanned, told) for mark in _relatives(scanned, ages)]
    marks = [
        *relatives,
        *_by_name(scanned, relatives, state),
        *_pronouns(scanned),
        *_writer(scanned, starts, told),
    ]
    marks = [replace(mark, is_asked_for=_is_asked_for(mark, scanned)) for mark in marks]
    return _resolved(sorted(marks, key=lambda mark: mark.start), state)


def _relatives(scanned: Scanned, ages: list[StatedAge]) -> list[Mark]:
    relations = load_relations()
    found = [
        Mark(start, end, person, sex=relation.sex)
        for person, relation in relations.items()
        for start, end in scanned.cues(f"person_{person}")[:_MOST_MARKS]
    ]
    for age in ages[:5]:  # "my 2 year old", "my 30 year old brother"
        if scanned.follows("my_own", age.start):
            rest = Scanned(f"my{scanned.text[age.end : age.end + 24]}")
            named = [
                (person, end - 2) for person in relations for _, end in rest.cues(f"person_{person}", (0, 1))
            ]
            for person, length in named[:1] or [("child", 0)] * (age.years < ADULT_FROM):
                found.append(Mark(age.start, age.end + length, person, sex=relations[person].sex))
    # To a pregnant woman, 宝宝 is the baby that she carries.
    carried_from = min((at for at, _ in scanned.cues("is_pregnant")), default=len(scanned.text))
    if not any(age.years < CHILD_UNDER for age in ages):
        found = [mark for mark in found if mark.person != "child" or mark.start < carried_from]
    whole, starts = Cover([(mark.start, mark.end) for mark in found]), {mark.start for mark in found}
    return [
        # In "my friend's son" it is the son.
        replace(
            mark,
            owns=not any(
                scanned.text.startswith(link, mark.end) and mark.end + len(link) in starts
                for link in ("的", "'s ", "家")
            ),
        )
        for mark in found
        if whole.holder(mark.start, mark.end) == (mark.start, mark.end)
    ]


def _in_context(mark: Mark, scanned: Scanned, told: list[Span]) -> Mark:
    is_passing = scanned.follows("in_passing_before", mark.start) or scanned.precedes(
        "in_passing_after", mark.end
    )
    named = _FIRST_NAME.match(scanned.text, mark.end)
    return replace(
        mark,
        start=_reach_back(mark.start, scanned, told),
        owns=mark.owns and not is_passing,
        name=_digest(named["name"] or named["given"]) if named else "",
    )


def _by_name(scanned: Scanned, relatives: list[Mark], state: State) -> Iterator[Mark]:
    known = {r.name: (r.person, r.sex) for r in state.records if r.name}
    known |= {mark.name: (mark.person, mark.sex) for mark in relatives if mark.name}
    for word in _WORD.finditer(scanned.text[:1000]) if known else ():
        if (who := known.get(_digest(text := word[1] or word[2]))) and not any(
            0 <= word.start() - m.end <= 2 for m in relatives
        ):
            yield Mark(word.start(), word.start() + len(text), who[0], sex=who[1])


def _pronouns(scanned: Scanned) -> Iterator[Mark]:
    for start, end in scanned.cues("third_person")[:_MOST_MARKS]:
        is_female = scanned.text.startswith(("she", "her", "她"), start)
        is_passing = scanned.precedes("in_passing_after", end) or scanned.follows("a_clinician", start)
        yield Mark(start, end, UNNAMED, not is_passing, "female" if is_female else "male", is_pronoun=True)


def _writer(scanned: Scanned, facts: list[int], told: list[Span]) -> Iterator[Mark]:
    """A bare "I" mostly tells the story ("I gave him"), so it owns only a fact that follows closely."""
    possessives = [(at - 3, at - 1) for at, _ in told[:_MOST_MARKS] if scanned.text.endswith("my ", 0, at)]
    for start, end in dict(
        [*possessives, *scanned.cues("own_body")[:20], *scanned.cues("writer")[:_MOST_MARKS]]
    ).items():
        owns = bool(scanned.cues("own_body", (start, end)))
        for at in facts[bisect_right(facts, start) :][:1]:
            is_near = at - end < 40 and scanned.joined(end, at, within_clause=True)
            is_linked = not scanned.without(end, at, "writer_link", "denial") or scanned.cues(
                "writer_has", (start, end)
            )
            owns |= is_near and bool(is_linked) and not scanned.cues("third_person", (end, at))
        first = _reach_back(start, scanned, told)
        is_disowned = scanned.cues("not_the_writer", (max(start - 8, 0), end))
        yield Mark(first, end, WRITER, (owns or first < start) and not is_disowned)


def _is_asked_for(mark: Mark, scanned: Scanned) -> bool:
    if mark.person == WRITER:
        cues = scanned.cues("asks_for_writer", (max(mark.start - 24, 0), mark.end))
        if any(end >= mark.end for _, end in cues):
            return True
        if scanned.cues("writer_takes", (mark.start, mark.end)) and scanned.cues(
            "and_is_it_fine", (mark.end, mark.end + 12)
        ):
            return True
    elif scanned.follows("asks_before", mark.start) or scanned.precedes("asks_after", mark.end):
        return scanned.is_question(mark.start)
    # "And me?", 那我呢: little but the person.
    clause = scanned.clause(mark.start)
    rest = scanned.without(clause[0], mark.start, "elliptical") + scanned.without(
        mark.end, clause[1], "elliptical"
    )
    return not rest and (scanned.is_question(mark.start) or bool(scanned.cues("elliptical", clause)))


def _reach_back(start: int, scanned: Scanned, told: list[Span]) -> int:
    """In 怀孕的是我姐 and "the warfarin is my dad's", the person owns what comes before."""
    opening = scanned.clause(start)[0]
    before = [at for at, _ in told if opening <= at < start]
    return min(before) if before and scanned.follows("named_last", start) else start


def _resolved(marks: list[Mark], state: State) -> list[Mark]:
    """With one word for each person. A pronoun is the last one of its sex, or else of no known sex."""
    relations = load_relations()
    exact = {relations[mark.person].kind_of: mark.person for mark in reversed(marks)}
    later = [(mark.person, mark.sex) for mark in reversed(marks) if mark.person not in (WRITER, UNNAMED)]
    candidates = later + [
        (r.person, r.sex or relations[r.person].sex)
        for r in (*state.records, state.record)
        if r.person != WRITER
    ]
    resolved = []
    for mark in marks:
        person = mark.person
        if mark.is_pronoun:
            fitting = [who for who, sex in candidates if sex in (None, mark.sex)]
            # 他 is often written for a woman too.
            anyone = [who for who, _ in candidates if mark.end - mark.start == 1 and mark.sex == "male"]
            person = (fitting or anyone or [UNNAMED])[-1]
            mark = replace(mark, sex=mark.sex if mark.end - mark.start > 1 or mark.sex == "female" else None)
        elif person != WRITER and mark.owns:
            candidates.append((person, mark.sex))
        resolved.append(replace(mark, person=exact.get(person, person)))
    return resolved


def _digest(name: str) -> str:
    """Enough to know a name again, without storing it."""
    return hashlib.sha256(name.encode()).hexdigest()[:6]
