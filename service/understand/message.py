"""Reads a message once, and adds what it says to the records."""

import re
from collections.abc import Iterator
from dataclasses import replace

from medcite.lexicon import Lexicon
from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.lexicon.measures import load_measures
from medcite.service.schema.progress import Progress
from medcite.service.schema.reading import Observed, Reading, Stated
from medcite.service.schema.record import WRITER, Record
from medcite.service.schema.state import State
from medcite.service.understand.context import Contexts
from medcite.service.understand.facts import copy_fact, forget
from medcite.service.understand.intent import asks_about_own_sign, is_personal, read_intent
from medcite.service.understand.matching import Match, find_matches
from medcite.service.understand.medicines import Medicines, find_medicines
from medcite.service.understand.pairing import kept_apart
from medcite.service.understand.people import People
from medcite.service.understand.recording import Recorder
from medcite.service.understand.requests import answers, read_requests
from medcite.service.understand.severity import read_severity
from medcite.service.understand.timeline import Timeline
from medcite.service.understand.traits import find_ages, find_gestations, own_ages, read_traits
from medcite.service.understand.vitals import Measurement, has_flagged_result, read_vitals
from medcite.service.understand.vocabulary import Scanned, load_relations
from medcite.text.durations import read_durations
from medcite.text.forms import match_form, without_punctuation
from medcite.text.language import detect_language
from medcite.text.sentences import width

# A line break ends a sentence, unless the line was only wrapped.
_LINE_END = re.compile(r"(?<=[\w)%])[ \t\r]{0,8}\n\s{0,40}(?=[^a-z\s])")
_OK = re.compile(r"(?<![a-z])(?:ok(?:ay)?)+(?![a-z])")  # said in every language
_AROUND_A_FACT = 4  # characters of Chinese, or their like in English
_LONGEST_ONSET_DAYS = 90  # something said to be longer ago is history, not the start of this trouble


def understand(text: str, state: State, lexicon: Lexicon) -> Reading:
    """Updates `state`: its records, and whom the turn is about."""
    place, earlier, waiting = state.about, state.record.regimen.in_question, state.before
    message = Message(text, state, lexicon)
    reading, people = message.reading, message.people
    state.language = reading.language
    if _settles_doubt(message, state):
        reading.intent, reading.person = "drug_query", place
        state.turns += 1
        return reading
    people.settle(bool(message.symptoms), bool(reading.questions))
    reading.person = state.about
    if len(people.asked_for) > 1:
        reading.may_concern = people.place(people.asked_for[0])
    elif not any(mark.owns for mark in people.marks) and not people.asked_for:
        reading.may_concern = waiting
    message.attribute()
    if reading.intent == "general_chat" and earlier and message.scanned.cues("drug_question"):
        reading.intent = "drug_query"  # "can I cut them?"
    before = state.records[place].model_copy(deep=True)
    recorder = Recorder(reading, state, lexicon, state.turns + 1)
    try:
        Medicines(reading, message.scanned, people, message.contexts, state, lexicon).read(
            message.named, earlier
        )
    finally:  # triage's rules must get the findings, whatever else fails
        state.turns += 1
        recorder.record()
    recorder.take_back(place, before)
    if state.about != place:
        _change_person(place, state)
    record, regimen = state.record, state.record.regimen
    if regimen.allergy_question_open and reading.reply == "no":
        record.allergies_known, reading.in_question = True, reading.in_question or regimen.named
    elif regimen.allergy_question_open and any(one.stance == "allergic" for one in reading.medicines):
        reading.in_question = reading.in_question or regimen.named
    regimen.named, regimen.asked_strength, regimen.allergy_question_open = reading.in_question, None, False
    typos = (one.mention for one in message.named if one.misspelt and one.mention.concept.id in lexicon)
    regimen.misspelt = {typo.wording: typo.concept.name(reading.language) for typo in typos}
    reading.asks |= {"only_tells"} if _only_tells(message) else set()
    reading.apart = kept_apart(reading, record, lexicon)
    return reading


class Message:
    """One pass over a message's words, whose marks every part of the reader shares."""

    def __init__(self, text: str, state: State, lexicon: Lexicon, is_personal_anyway: bool = False) -> None:
        self._state, self._lexicon = state, lexicon
        matchable = match_form(_LINE_END.sub(". ", text))
        language = detect_language(_OK.sub("", matchable), state.language or "en")
        self.scanned = scanned = Scanned(matchable)
        self.reading = reading = Reading(text, matchable, language, clauses=scanned.clauses)
        reading.questions = [clause for clause in reading.clauses if scanned.is_question(clause[0])]
        read_requests(reading, scanned, state.interview.pending is not None)

        matches = find_matches(matchable, scanned, lexicon)
        told_age = state.record.sources.get("age")
        self._gestations = find_gestations(scanned)
        ages = find_ages(scanned, self._gestations, bool(told_age and told_age.turn == state.turns))
        self._ages = own_ages(scanned, ages)
        numbers = [found.span() for found in self._gestations] + [(age.start, age.end) for age in ages]
        self._durations = read_durations(scanned.text, numbers)
        drug_ends = {match.end for match in matches if match.concept.kind in MEDICINE_KINDS}
        self._measurements = read_vitals(scanned.text, drug_ends) or self._bare_pressure(bool(drug_ends))
        measured = [(found.start, found.end) for found in self._measurements]
        self.named = find_medicines(text, matchable, scanned, matches, numbers + measured, lexicon)

        self.symptoms = [(m.start, m.end) for m in matches if lexicon.is_symptom(m.concept.id)]
        background = [(m.start, m.end) for m in matches if m.concept.kind != "finding"]
        self._timeline = Timeline(scanned, self._durations, self.symptoms + measured, background)
        reading.personal = (
            is_personal_anyway
            or is_personal(scanned, self.symptoms + measured, has_particulars=bool(self._durations))
            or asks_about_own_sign(scanned, matches, lexicon)
        )
        reading.narrated = reading.personal and bool(scanned.cues("narrative"))
        reading.days = max((round(one.days, 3) for one in read_durations(scanned.text, [])), default=None)
        self.contexts = Contexts(scanned, matches, self._timeline, reading.personal, lexicon)
        reading.is_denied = self.contexts.denials.denies_span
        told = self.symptoms + background + [(one.start, one.end) for one in self.named]
        told += [found.span() for found in self._gestations]
        self.people = People(scanned, told, self._ages, state)

    def attribute(self) -> None:
        """Gives each mention and value to a person, once it is settled whom the message is about."""
        reading, people, contexts = self.reading, self.people, self.contexts
        for match, context in contexts.of_all():
            qualities = frozenset(contexts.qualities(match) if context == "present" else ())
            clause = self.scanned.clause(match.start)
            hedged = bool(self.scanned.cues("hedged", (clause[0], match.start))) or self._asks_whether(match)
            found = Observed(match.mention(reading.matchable), context, qualities=qualities, hedged=hedged)
            places = [people.place(who) for who in self._owners(match)]
            reading.mentions += [replace(found, person=place) for place in places]
        reading.stated = list(
            read_traits(
                self.scanned,
                people,
                self._ages,
                self._gestations,
                lambda span: contexts.at(*span) != "present",
            )
        )
        reading.stated += self._course() if reading.personal else []
        reading.stated += self._vitals()
        for start, _ in self.scanned.cues("no_allergies")[:1]:
            reading.stated.append(
                Stated("allergies_known", True, start, people.place(people.owner(start)[0]))
            )
        if reading.personal and self._measurements and has_flagged_result(self.scanned.text):
            self._state.record.findings["abnormal_test"] = "present"
        if any(item.name == "systolic" and item.person == reading.person for item in reading.stated):
            reading.asks |= {"gives_pressure"}
        reading.intent = read_intent(self.scanned, reading, bool(self._measurements), self._lexicon)

    def _asks_whether(self, match: Match) -> bool:
        """ "Am I pregnant?" doubts it. "Can I take it while pregnant?" doesn't."""
        start, end = self.scanned.sentence(match.start)
        return self.scanned.is_question(match.start) and not any(
            start <= one.start < end for one in self.named
        )

    def _owners(self, match: Match) -> list[str]:
        """It is the mother who is pregnant or breastfeeds, though the words follow the baby's."""
        owners = self.people.owners(match.start)
        is_mothers = match.concept.id in ("pregnancy", "breastfeeding") and owners[0] in (
            "child",
            "son",
            "grandchild",
        )
        is_mothers |= (
            match.concept.id == "breastfeeding"
            and owners == ["daughter"]
            and not any(age.years > 15 for age in self._ages)
        )
        is_mothers |= match.concept.id == "pregnancy" and load_relations()[owners[0]].sex == "male"
        return [WRITER] if is_mothers else owners

    def _vitals(self) -> Iterator[Stated]:
        """Of several values in one message, the one farthest from normal stands."""
        for found in sorted(self._measurements, key=lambda m: abs(m.value - load_measures()[m.name].normal)):
            # A question about a dose at some kidney function is about a patient who has it.
            counts = self.reading.personal or (found.name in ("egfr", "creatinine") and self.named)
            if counts and self.contexts.at(found.start, found.end) == "present":
                place = self.people.place(self.people.owner(found.start)[0])
                yield Stated(found.name, found.value, found.start, place)

    def _course(self) -> Iterator[Stated]:
        place = self.reading.person
        lasting = [
            duration
            for duration in self._durations
            if not self._timeline.is_background(duration.start)
            and not (duration.ago and duration.days > _LONGEST_ONSET_DAYS)
            and self.people.owner(duration.start)[0] == self.people.subject
        ]
        if longest := max(lasting, key=lambda duration: duration.days, default=None):
            yield Stated(
                "duration_days", round(longest.days, 3), longest.start, place, len(self._durations) == 1
            )
        if severity := read_severity(self.scanned):
            yield Stated("severity", severity, len(self.scanned.text) - 1, place)
        for start, _ in self.scanned.cues("worsening")[:1]:
            yield Stated("worsening", True, start, place)

    def _bare_pressure(self, names_medicine: bool) -> list[Measurement]:
        """Unasked, a bare "150/95" must stand nearly alone. In talk of a medicine it is a strength."""
        text = self.scanned.text
        bare = not (names_medicine or self._state.record.regimen.named) and answers().bare_pressure.fullmatch(
            text
        )
        if not (self._state.interview.wants_pressure or (bare and int(bare["upper"]) > int(bare["lower"]))):
            return []
        return [
            replace(found, start=max(found.start - 3, 0), end=found.end - 3)
            for found in read_vitals(f"bp {text}")
        ]


def _only_tells(message: Message) -> bool:
    """A few words on medicines, allergies or the like, with no complaint and no question."""
    reading = message.reading
    told = [one.span[0] for one in reading.medicines if one.stance not in ("asked", "planned")]
    told += [item.position for item in reading.stated if item.name in Record.model_fields]
    asks = reading.questions or reading.asks & {
        "fact",
        "suitability",
        "asks_dose",
        "missed_dose",
        "demands",
        "informational",
    }
    if (
        not told
        or asks
        or message.symptoms
        or any(one.stance in ("asked", "planned") for one in reading.medicines)
    ):
        return False
    is_plain = all(item.name in Record.model_fields for item in reading.stated)
    named = sum(width(item.mention.wording) for item in reading.mentions)
    return is_plain and width(reading.matchable) - named <= _AROUND_A_FACT * (len(told) + 1)


def _change_person(place: int, state: State) -> None:
    """An interview is about one person. What was told before anyone was named may be this one's."""
    left, interview = state.records[place], state.interview
    state.interview = Progress(stopped=interview.stopped, unanswered=interview.unanswered)
    if (
        not left.identified
        and not state.supplied
        and state.record.person != WRITER
        and left.age_years is None
    ):
        for key in [key for key in left.sources if key.startswith(("medicine:", "allergy:"))]:
            if (
                key not in state.record.sources
                and key != "allergy:"
                and (left.sources[key].turn or 0) < state.turns
            ):
                copy_fact(key, left, state.record)
                state.record.unsure[key] = place
    left.identified = True


def _settles_doubt(message: Message, state: State) -> bool:
    """Whether the message only says whose a fact is, as we asked. If so, the fact goes to them."""
    key, state.asked_whose, record = state.asked_whose or "", None, state.record
    if key not in record.unsure or message.symptoms or message.reading.questions:
        return False
    rival, plain = state.records[record.unsure[key]], without_punctuation(message.reading.matchable)
    named = {mark.person for mark in message.people.marks}
    named = named - {WRITER} if "not_the_writer" in message.reading.asks else named
    pressed = [
        one
        for one in (record, rival)
        if plain in map(match_form, load_relations()[one.person].mine.model_dump().values())
    ]
    owners = pressed or [one for one in (record, rival) if one.person in named]
    if not owners or any(f":{one.mention.concept.id}" not in key for one in message.named):
        return False
    del record.unsure[key]
    if rival in owners:
        copy_fact(key, record, rival)
    for one in (record, rival):
        if one not in owners:
            forget(key, one)
    record.regimen.alerted = []
    return True
