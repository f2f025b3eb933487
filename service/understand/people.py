"""Whose fact it is. "My wife takes warfarin. Can I take ibuprofen?" is about the writer, who takes none."""

from bisect import bisect_right

from medcite.service.schema.record import Fact, Record, Who
from medcite.service.understand.vocabulary import Scanned


class People:
    def __init__(self, scanned: Scanned) -> None:
        self._scanned = scanned
        asks: list[tuple[int, Who]] = [(start, "writer") for start, _ in scanned.cues("asks_for_writer")]
        asks += [
            (start, "writer") for start, _ in scanned.cues("writer_takes")[:9] if scanned.is_question(start)
        ]
        others: list[tuple[int, Who]] = [
            (start, "relative") for start, _ in scanned.cues("asks_for_relative")
        ]
        # A question about both keeps every fact.
        self.subject = None if bool(asks) == bool(others) else (asks + others)[0][1]
        self.asked_at = [start for start, _ in (asks + others)[:9] if scanned.is_question(start)]
        marks: dict[int, Who | None] = {start: None for start, _ in scanned.cues("writer")}
        marks |= {start: "writer" for start, _ in scanned.cues("writer_has")}
        marks |= {start: "relative" for start, _ in scanned.cues("relative") + scanned.cues("third_person")}
        self._starts = sorted(marks)
        self._marks = marks

    def owner(self, position: int) -> Who | None:
        """None unless the sentence says whose it is. What a question names belongs to nobody."""
        scanned = self._scanned
        clause = scanned.clause(position)
        index = bisect_right(self._starts, position)
        if not index or any(clause[0] <= start < clause[1] for start in self.asked_at[:5]):
            return None
        start = self._starts[index - 1]
        return self._marks[start] if scanned.joined(start, position, within_clause=False) else None


def note_owner(patient: Record, fact: Fact) -> None:
    """A fact told of both people, or once of nobody in particular, is never set aside."""
    for known in patient.owned:
        if (known.field, known.value) == (fact.field, fact.value):
            known.owner = known.owner if known.owner == fact.owner else None
            return
    patient.owned.append(fact)


def turn_to(subject: Who, patient: Record) -> None:
    """Sets aside the other person's facts, and brings back this one's."""
    for fact in sorted(patient.owned, key=lambda fact: fact.owner in (subject, None)):
        applies = fact.owner in (subject, None)
        if not applies:
            _set_aside(fact, patient)
        elif fact.aside or (fact.field == "age" and fact.owner):
            _restore(fact, patient)
        fact.aside = not applies


def _set_aside(fact: Fact, patient: Record) -> None:
    if fact.field == "findings":
        patient.findings[fact.value] = "other_person"
    elif fact.field == "age":
        if fact.value in (str(patient.age_years), patient.age_group):
            patient.age_years = patient.age_group = None
    else:
        setattr(patient, fact.field, [item for item in getattr(patient, fact.field) if item != fact.value])


def _restore(fact: Fact, patient: Record) -> None:
    if fact.field == "findings":
        patient.findings[fact.value] = "present"
    elif fact.field == "age":
        patient.set_age(fact.value)
    else:
        setattr(patient, fact.field, list(dict.fromkeys([*getattr(patient, fact.field), fact.value])))
