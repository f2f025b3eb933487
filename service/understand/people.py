"""Whom a message is about, and whose each fact is. "My wife takes warfarin" says nothing of the writer.

A turn is about whoever the question is for, or else whoever has the trouble, until a message names another.
People are known by their relation to the writer, a pronoun or a first name, and two children by their ages. A
supplied `patient` is the first person. A medicine or allergy that may be someone else's stays in the checks,
and the reply asks whose it is.
"""

from bisect import bisect_right
from dataclasses import replace

from medcite.service.schema.record import WRITER, Record
from medcite.service.schema.state import State
from medcite.service.understand.learned import chances_of_person
from medcite.service.understand.persons import (
    ADULT_FROM,
    CHILD_UNDER,
    UNNAMED,
    find_marks,
    is_child_of_writer,
)
from medcite.service.understand.vocabulary import Scanned, load_relations
from medcite.text.ages import StatedAge
from medcite.text.clauses import Span

_MOST_PEOPLE = 8
# How likely the model must find it that someone else is ill, by who the words name first.
_NEEDED = {"my_relative": 0.05, "relative": 0.25, "both": 0.5, "writer": 0.7, "nobody": 0.8}


class People:
    """`told` are the places of the message's symptoms, conditions and medicines."""

    def __init__(self, scanned: Scanned, told: list[Span], ages: list[StatedAge], state: State) -> None:
        self._scanned, self._state, self._ages, self._told = scanned, state, ages, sorted(told)
        self.marks = find_marks(scanned, told, ages, state)
        self.asked_for = list(dict.fromkeys(mark.person for mark in self.marks if mark.is_asked_for))
        self.subject = state.record.person
        self._places: dict[str, int] = {}

    @property
    def hints(self) -> list[str]:
        """What the rules see, for the model that judges who is ill."""
        kinds = [f"{load_relations()[m.person].kind_of or m.person}|{m.owns}" for m in self.marks]
        owners = ["writer" if mark.person == WRITER else "relative" for mark in self.marks if mark.owns]
        hints = [*(f"mark={kind}" for kind in kinds), f"first={kinds[:1]}", f"owners={owners[:2]}"]
        hints += [f"most={max(sorted(set(owners)), key=owners.count, default='')}", f"last={owners[-1:]}"]
        hints += [f"young={age.years < CHILD_UNDER}|{owners[:1]}" for age in self._ages[:1]]
        # Who is named last before each trouble, and how early the first relative comes.
        nearest = [
            [m.person for m in self.marks if m.start <= at and m.owns][-1:] for at, _ in self._told[:12]
        ]
        ill = ["nobody" if not who else "writer" if who == [WRITER] else "relative" for who in nearest]
        hints += [f"ill_first={ill[:1]}", f"ill={sorted(set(ill))}"]
        relatives = [mark for mark in self.marks if mark.person != WRITER and mark.owns]
        hints += [f"at={min(m.start.bit_length(), 7)}|{m.is_pronoun}|{owners[0]}" for m in relatives[:1]]
        hints += [
            f"mine={self._scanned.text.startswith(('我', 'my', 'our'), m.start)}|{ill[:1]}"
            for m in relatives[:1]
        ]
        hints.append(f"relatives={min(len(relatives), 4)}|{'writer' in owners}")
        return hints + [f"cue={name}" for name in ("baby_care", "expecting") if self._scanned.cues(name)]

    def settle(self, has_symptoms: bool, asks: bool) -> None:
        """Finds whom the message is about, and makes theirs the state's current record."""
        state, before = self._state, self._state.about
        self.subject = self._choose_subject()
        if self.subject != WRITER:  # a "he" that stood for nobody is that person
            self.marks = [
                replace(m, person=self.subject) if m.person == UNNAMED and not self.asked_for else m
                for m in self.marks
            ]
        if self.subject == WRITER and any(mark.person == WRITER and mark.owns for mark in self.marks):
            state.records[self.place(WRITER)].identified = True
        elif self.subject != state.record.person and self._is_the_unnamed_one(has_symptoms, asks):
            state.record.person, state.record.identified = self.subject, True
        state.about = self.place(self.subject)
        for mark in self.marks:
            if mark.name:
                state.records[self.place(mark.person)].name = mark.name
        state.before = before if state.about != before and not asks else None

    def place(self, person: str) -> int:
        """Of this person's record, which is made if need be."""
        if person not in self._places:
            self._places[person] = self._find_record(person)
        return self._places[person]

    def owner(self, position: int) -> tuple[str, str | None]:
        """Whose the fact at this position is, and whose else it might be."""
        scanned, index = self._scanned, bisect_right(self.marks, position, key=lambda mark: mark.start)
        mark = self.marks[index - 1] if index else None
        if mark is None or not mark.owns or mark.person == self.subject:
            return self.subject, None
        if scanned.joined(mark.start, position, within_clause=True):
            return mark.person, None
        if scanned.is_question(position):
            return self.subject, None
        opens_sentence = index == 1 or not scanned.joined(self.marks[index - 2].start, mark.start, False)
        returns = any(later.person == self.subject for later in self.marks[index : index + 9])
        if scanned.joined(mark.start, position, within_clause=False) and (opens_sentence or returns):
            return mark.person, None
        return self.subject, mark.person

    def owners(self, position: int) -> list[str]:
        """With the partner of "my wife and I both take"."""
        clause = self._scanned.clause(position)
        if self._scanned.cues("both", (clause[0], position)):
            named = [mark.person for mark in self.marks if clause[0] <= mark.start < position]
            if len(set(named)) > 1:
                return list(dict.fromkeys(named))
        return [self.owner(position)[0]]

    def owner_of_age(self, age: StatedAge) -> str:
        """In "my 3 year old son" and 3岁的儿子 the person comes after the age."""
        following = (m for m in self.marks if age.number_at <= m.start <= age.end + 2 and m.person != WRITER)
        mark = next((m for m in following if self._scanned.joined(age.end, m.start, True)), None)
        owner = mark.person if mark and not mark.is_pronoun else self.owner(age.number_at)[0]
        # A form puts the parent's own age at the head of a message about 宝宝.
        is_parents = (
            owner == "child" and age.years >= ADULT_FROM and all(m.start > age.end + 2 for m in self.marks)
        )
        return WRITER if is_parents else owner

    def _choose_subject(self) -> str:
        """The words decide where they can. The model only chooses between the people whom they allow."""
        state, current = self._state, self._state.record
        if self.asked_for:
            return self.asked_for[-1]
        owning = [mark for mark in self.marks if mark.owns]
        owners = [mark.person for mark in owning if mark.person != WRITER]
        has_writer, is_young = (
            len(owners) < len(owning),
            any(age.years < CHILD_UNDER for age in self._ages[:1]),
        )
        if owners and not has_writer and self._scanned.cues("not_the_writer"):
            return owners[0]
        if (state.turns or state.supplied) and not owners:
            is_adult = current.identified and (current.age_years or ADULT_FROM) >= ADULT_FROM
            is_another = is_young and is_adult and not is_child_of_writer(current.person)
            return WRITER if has_writer else "child" if is_another else current.person
        if state.turns and not has_writer:
            is_asking = self._scanned.is_question(owning[-1].start)
            return owners[-1] if is_asking else current.person if current.person in owners else owners[0]
        chances = chances_of_person(self._scanned, self.hints)
        if 1 - chances[WRITER] < _NEEDED[self._named_first(is_young)]:
            return WRITER if has_writer else current.person
        named = [
            person for person in owners or [m.person for m in self.marks] if person not in (WRITER, UNNAMED)
        ]
        is_a_child = chances["child"] > chances[UNNAMED] and all(
            age.years < ADULT_FROM for age in self._ages[:1]
        )
        children = list(filter(is_child_of_writer, named)) if is_a_child else []
        if children or named:
            return (children or named)[0]
        return "child" if is_young or is_a_child else UNNAMED if owners else current.person

    def _named_first(self, is_young: bool) -> str:
        owning = [mark for mark in self.marks if mark.owns]
        if not owning:
            return "both" if is_young else "nobody"
        if any(mark.person == WRITER for mark in owning):
            return "writer" if owning[0].person == WRITER else "both"
        is_before_all = all(owning[0].start <= start for start, _ in self._told[:1])
        is_mine = self._scanned.text.startswith(("我", "my"), owning[0].start)
        return "my_relative" if is_mine and is_before_all else "relative"

    def _is_the_unnamed_one(self, has_symptoms: bool, asks: bool) -> bool:
        """Whether the message only says who it was that the conversation has been about."""
        record, relation = self._state.record, load_relations()[self.subject]
        if (
            record.identified
            or self.subject == WRITER
            or any(r.person == self.subject for r in self._state.records)
        ):
            return False
        if not (record.sources or record.findings):
            return True
        age, is_child = record.age_years, is_child_of_writer(self.subject)
        stated = self._age_of(self.subject)
        if (relation.sex and record.sex and relation.sex != record.sex) or (is_child and record.pregnant):
            return False
        if age is not None and (is_child or stated is not None):
            return age < ADULT_FROM if stated is None else abs(stated - age) < 1
        return self.subject == UNNAMED or not (has_symptoms or asks)

    def _age_of(self, person: str) -> float | None:
        return next((age.years for age in self._ages[:9] if self.owner_of_age(age) == person), None)

    def _find_record(self, person: str) -> int:
        state, relations = self._state, load_relations()
        # A child who is named anew, with another age, is a brother or sister. A bare new age is a correction.
        is_named = any(mark.person == person and not mark.is_pronoun for mark in self.marks)
        age = self._age_of(person) if is_named and not self._scanned.cues("corrects") else None
        places = [state.about, *reversed(range(len(state.records)))]
        for place in sorted(places, key=lambda place: state.records[place].person != person):
            record = state.records[place]
            is_vaguer = record.person in (relations[person].kind_of, UNNAMED) and person != WRITER
            if not (is_vaguer or person in (record.person, relations[record.person].kind_of)):
                continue
            is_sibling = (
                is_child_of_writer(person) and age is not None and abs(age - (record.age_years or age)) >= 1
            )
            other_sex = record.sex and relations[person].sex not in (None, record.sex)
            if not (is_sibling or (is_vaguer and (other_sex or place in self._places.values()))):
                record.person = person if is_vaguer else record.person
                return place
        if len(state.records) >= _MOST_PEOPLE:
            return len(state.records) - 1
        state.records.append(Record(person=person, identified=True))
        return len(state.records) - 1
