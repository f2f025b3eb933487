"""Whom a message is about, and whose each fact is. "My wife takes warfarin" says nothing of the writer."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from medcite.service.schema.record import WRITER, Record, Sex
from medcite.service.schema.state import State
from medcite.service.understand.learned import chances_of_person
from medcite.service.understand.vocabulary import Scanned, load_relations
from medcite.text.ages import StatedAge
from medcite.text.clauses import Cover, Span

_CHILD_UNDER, _ADULT_FROM = 14, 18
_MOST_PEOPLE = 8
_UNNAMED = "other"
_YOUNG_KIN = ("brother", "sister", "relative")


@dataclass(frozen=True)
class Mark:
    """A word for a person. One that doesn't `own` is named in passing, and what follows isn't theirs."""

    start: int
    end: int
    person: str
    owns: bool = True
    sex: Sex | None = None
    is_pronoun: bool = False


def is_child_of_writer(person: str) -> bool:
    return "child" in (person, load_relations()[person].kind_of)


class People:
    """`told` are the places of the message's symptoms, conditions and medicines."""

    def __init__(self, scanned: Scanned, told: list[Span], ages: list[StatedAge], state: State) -> None:
        self._scanned, self._state, self._ages, self._told = scanned, state, ages, sorted(told)
        self.marks = self._resolved(
            sorted([*self._relatives(told), *self._writer(told)], key=lambda m: m.start)
        )
        self._places: dict[str, int] = {}
        self.subject = state.record.person
        self.asked_for: list[str] = []

    @property
    def hints(self) -> list[str]:
        """What the rules see, for the model that judges who is ill."""
        kinds = [f"{load_relations()[m.person].kind_of or m.person}|{m.owns}" for m in self.marks]
        owners = ["writer" if mark.person == WRITER else "relative" for mark in self.marks if mark.owns]
        hints = [*(f"mark={kind}" for kind in kinds), f"first={kinds[:1]}", f"owners={owners[:2]}"]
        hints += [f"most={max(sorted(set(owners)), key=owners.count, default='')}", f"last={owners[-1:]}"]
        hints += [f"young={age.years < _CHILD_UNDER}|{owners[:1]}" for age in self._ages[:1]]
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
        if self.subject == WRITER and any(mark.person == WRITER and mark.owns for mark in self.marks):
            state.records[self.place(WRITER)].identified = True
        elif self.subject != state.record.person and self._is_the_unnamed_one(has_symptoms, asks):
            state.record.person, state.record.identified = self.subject, True
        state.about = self.place(self.subject)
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
            owner == "child" and age.years >= _ADULT_FROM and all(m.start > age.end + 2 for m in self.marks)
        )
        return WRITER if is_parents else owner

    def _relatives(self, told: list[Span]) -> list[Mark]:
        scanned = self._scanned
        found = [
            Mark(start, end, person, sex=relation.sex)
            for person, relation in load_relations().items()
            for start, end in scanned.cues(f"person_{person}")[:40]
        ]
        for age in self._ages[:5]:  # "my 2 year old", "my 30 year old brother"
            if scanned.text.endswith(("my ", "our ", "have a ", "got a "), 0, age.start):
                rest = Scanned(f"my{scanned.text[age.end : age.end + 24]}")
                named = [person for person in load_relations() if rest.cues(f"person_{person}", (0, 1))]
                for person in named[:1] or ["child"] * (age.years < _ADULT_FROM):
                    end = age.end + max(
                        (end - 2 for _, end in rest.cues(f"person_{person}", (0, 1))), default=0
                    )
                    found.append(Mark(age.start, end, person, sex=load_relations()[person].sex))
        # To a pregnant woman, 宝宝 is the baby that she carries.
        carried_from = min((at for at, _ in scanned.cues("is_pregnant")), default=len(scanned.text))
        if not any(age.years < _CHILD_UNDER for age in self._ages):
            found = [mark for mark in found if mark.person != "child" or mark.start < carried_from]
        whole, marks = Cover([(mark.start, mark.end) for mark in found]), []
        for mark in found:
            # In "my friend's son" it is the son.
            if whole.holder(mark.start, mark.end) != (mark.start, mark.end):
                continue
            is_possessor = any(scanned.text[mark.end : other.start] in ("的", "'s ", "家") for other in found)
            is_passing = scanned.follows("in_passing_before", mark.start) or scanned.precedes(
                "in_passing_after", mark.end
            )
            start = self._reach_back(mark.start, told)
            marks.append(replace(mark, start=start, owns=not (is_passing or is_possessor)))
        for start, end in scanned.cues("third_person")[:60]:
            word = scanned.text[start:end]
            # 他 is often written for either sex.
            sex: Sex | None = (
                "female" if word.startswith(("she", "her", "她")) else "male" if word.isascii() else None
            )
            is_passing = scanned.precedes("in_passing_after", end) or scanned.follows("a_clinician", start)
            marks.append(Mark(start, end, _UNNAMED, not is_passing, sex, is_pronoun=True))
        return marks

    def _writer(self, told: list[Span]) -> list[Mark]:
        """A bare "I" mostly tells the story: "I gave him", 我想问."""
        scanned, starts = self._scanned, sorted(start for start, _ in told)
        marks = {}
        for start, end in [*scanned.cues("writer")[:60], *scanned.cues("own_body")[:20]]:
            following = starts[bisect_right(starts, start) :][:1]
            has_it = any(
                at - end < 30 and not scanned.without(end, at, "writer_link", "denial") for at in following
            )
            owns = has_it or bool(
                scanned.cues("writer_has", (start, end)) or scanned.cues("own_body", (start, end))
            )
            if (first := self._reach_back(start, told)) < start:
                start, owns = first, True
            marks[start] = Mark(
                start, end, WRITER, owns and not scanned.cues("not_the_writer", (max(start - 8, 0), end))
            )
        return list(marks.values())

    def _reach_back(self, start: int, told: list[Span]) -> int:
        """In 怀孕的是我姐 and "the warfarin is my dad's", the person owns what comes before."""
        opening = self._scanned.clause(start)[0]
        is_last = self._scanned.follows("named_last", start) and any(opening <= at < start for at, _ in told)
        return opening if is_last else start

    def _resolved(self, marks: list[Mark]) -> list[Mark]:
        """With one name for each person: a pronoun's is that of the last one who fits it."""
        relations, state = load_relations(), self._state
        exact = {relations[mark.person].kind_of: mark.person for mark in reversed(marks)}
        known = [(r.person, r.sex) for r in (*state.records, state.record) if r.person != WRITER]
        named = [(mark.person, mark.sex) for mark in reversed(marks) if mark.person not in (WRITER, _UNNAMED)]
        resolved, candidates = [], [*named, *known]
        for mark in marks:
            person = mark.person
            if mark.is_pronoun:
                fitting = (
                    who for who, sex in reversed(candidates) if None in (sex, mark.sex) or sex == mark.sex
                )
                person = next(fitting, _UNNAMED)
            elif person != WRITER and mark.owns:
                candidates.append((person, mark.sex))
            resolved.append(replace(mark, person=exact.get(person, person)))
        return resolved

    def _choose_subject(self) -> str:
        scanned, current = self._scanned, self._state.record
        asked = [(start, WRITER) for start, _ in scanned.cues("asks_for_writer")]
        asked += [
            (start, WRITER) for start, _ in scanned.cues("writer_takes")[:9] if scanned.is_question(start)
        ]
        others = [mark for mark in self.marks if mark.person != WRITER]
        for start, end in scanned.cues("asks_for_relative")[:9]:
            asked += [(start, m.person) for m in others if m.end > start and m.start < end + 30][:1]
        self.asked_for = list(dict.fromkeys(person for _, person in sorted(asked)))
        if self.asked_for:
            return self.asked_for[-1]
        has_writer = any(mark.person == WRITER and mark.owns for mark in self.marks)
        owners = [mark.person for mark in others if mark.owns]
        is_young = any(age.years < _CHILD_UNDER for age in self._ages[:1])
        is_first = self._state.turns == 0 and not self._state.supplied
        if owners and not has_writer and scanned.cues("not_the_writer"):
            return owners[0]
        if not is_first and not owners:
            if has_writer:
                return WRITER
            is_another = is_young and (current.age_years or _ADULT_FROM) >= _ADULT_FROM and current.identified
            return "child" if is_another and not is_child_of_writer(current.person) else current.person
        if not is_first and current.person in owners and not has_writer:
            return owners[-1] if scanned.is_question(others[-1].start) else current.person
        chances = chances_of_person(scanned, self.hints)
        # Where the words name nobody else, or nobody but someone else, it takes more to go against them.
        needed = 0.25 if owners else 0.5 if is_young or others else 0.8
        first = next((mark for mark in self.marks if mark.owns), None)
        if has_writer:
            needed = 0.7 if first and first.person == WRITER else 0.5
        elif (
            first
            and scanned.text.startswith(("我", "my"), first.start)
            and first.start <= min(self._told, default=(0, 0))[0]
        ):
            needed = 0.05
        if 1 - chances[WRITER] < needed:
            return WRITER if has_writer else current.person
        if (
            is_young
            and not any(map(is_child_of_writer, owners))
            and self.owner_of_age(self._ages[0]) == WRITER
        ):
            return "child"
        named = owners or [mark.person for mark in others]
        if chances["child"] > 2 * chances[_UNNAMED] and not any(map(is_child_of_writer, named[:1])):
            return (
                named[0]
                if named and named[0] in _YOUNG_KIN
                else next(filter(is_child_of_writer, named), "child")
            )
        if named and named[0] != _UNNAMED:
            return named[0]
        return "child" if is_young else _UNNAMED if others else current.person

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
            return age < _ADULT_FROM if stated is None else abs(stated - age) < 1
        return self.subject == _UNNAMED or not (has_symptoms or asks)

    def _age_of(self, person: str) -> float | None:
        return next((age.years for age in self._ages[:9] if self.owner_of_age(age) == person), None)

    def _find_record(self, person: str) -> int:
        state, relations = self._state, load_relations()
        age = None if self._scanned.cues("corrects") else self._age_of(person)
        places = [state.about, *reversed(range(len(state.records)))]
        for place in sorted(places, key=lambda place: state.records[place].person != person):
            record = state.records[place]
            is_vaguer = record.person in (relations[person].kind_of, _UNNAMED) and person != WRITER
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
