"""Reads a message, and adds what it says to the patient's state."""

import re

from medcite.lexicon import Lexicon
from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.service.schema.reading import Observed, Reading
from medcite.service.schema.record import Record
from medcite.service.schema.state import State
from medcite.service.understand.context import Contexts
from medcite.service.understand.findings import note_findings, note_states, note_vitals
from medcite.service.understand.intent import asks_about_own_sign, is_personal, read_intent
from medcite.service.understand.matching import find_matches
from medcite.service.understand.medicines import read_medicines
from medcite.service.understand.people import People, turn_to
from medcite.service.understand.person import read_person
from medcite.service.understand.requests import read_requests
from medcite.service.understand.severity import read_severity
from medcite.service.understand.timeline import Timeline
from medcite.service.understand.vitals import has_flagged_result, read_vitals
from medcite.service.understand.vocabulary import Scanned
from medcite.text.durations import Duration, read_durations
from medcite.text.forms import match_form
from medcite.text.language import detect_language

# A line break ends a sentence, unless the line was only wrapped.
_LINE_END = re.compile(r"(?<=[\w)%])[ \t\r]{0,8}\n\s{0,40}(?=[^a-z\s])")
_OK = re.compile(r"(?<![a-z])(?:ok(?:ay)?)+(?![a-z])")  # said in every language
_LONGEST_ONSET_DAYS = 90  # something said to be longer ago is history, not the start of this trouble


def understand(text: str, state: State, lexicon: Lexicon) -> Reading:
    matchable = match_form(_LINE_END.sub(". ", text))
    language = state.language = detect_language(_OK.sub("", matchable), state.language or "en")
    patient = state.record
    scanned = Scanned(matchable)
    people = People(scanned)
    matches = find_matches(matchable, scanned, lexicon)
    durations = read_durations(scanned.text, read_person(scanned, people, patient))
    readings = read_vitals(scanned.text, {m.end for m in matches if m.concept.kind in MEDICINE_KINDS})
    symptoms = [(m.start, m.end) for m in matches if lexicon.is_symptom(m.concept.id)]
    named = [(m.start, m.end) for m in matches if m.concept.kind != "finding"]
    measured = [(reading.start, reading.end) for reading in readings]
    timeline = Timeline(scanned, durations, symptoms + measured, named)
    personal = is_personal(scanned, symptoms + measured, has_particulars=bool(durations))
    personal = personal or asks_about_own_sign(scanned, matches, lexicon)
    contexts = Contexts(scanned, matches, timeline, personal, lexicon)

    read = contexts.of_all()
    observed = [Observed(m.mention(matchable), c) for m, c in read if "circumstance" not in m.concept.parents]
    note_findings(read, contexts, people, patient)
    read_medicines(scanned, observed, people, patient)
    if personal:
        note_vitals([r for r in readings if contexts.at(r.start, r.end) == "present"], patient)
        if readings and has_flagged_result(scanned.text):
            patient.findings["abnormal_test"] = "present"
        _note_course(scanned, durations, timeline, patient)
    if people.subject:
        turn_to(people.subject, patient)
        observed = _for_subject(observed, people)
    note_states(patient)

    message = Reading(text, matchable, language, "general_chat", observed, scanned.clauses, personal=personal)
    message.questions = [clause for clause in message.clauses if scanned.is_question(clause[0])]
    message.asks = read_requests(matchable, scanned)
    message.narrated = personal and bool(scanned.cues("narrative"))
    message.intent = read_intent(scanned, message, bool(readings), lexicon)
    if message.intent == "general_chat" and state.record.regimen.named and scanned.cues("drug_question"):
        message.intent = "drug_query"  # "can I cut them?"
    return message


def _note_course(scanned: Scanned, durations: list[Duration], timeline: Timeline, patient: Record) -> None:
    lasting = [
        duration.days
        for duration in durations
        if not timeline.is_background(duration.start)
        and not (duration.ago and duration.days > _LONGEST_ONSET_DAYS)
    ]
    patient.duration_days = round(max(lasting), 3) if lasting else patient.duration_days
    patient.severity = read_severity(scanned) or patient.severity
    patient.worsening = bool(scanned.cues("worsening")) or patient.worsening


def _for_subject(observed: list[Observed], people: People) -> list[Observed]:
    """A symptom stays the patient's whoever has it: a danger sign must not be lost to a pronoun."""
    owners = [people.owner(item.mention.start) for item in observed]
    # "My wife has some tramadol. Can I take it?" asks about her medicine.
    names_another = any(
        item.mention.concept.kind in MEDICINE_KINDS and owner in (people.subject, None)
        for item, owner in zip(observed, owners, strict=True)
    )
    kinds = ("condition", *MEDICINE_KINDS) if names_another else ("condition",)
    return [
        Observed(item.mention, "other_person")
        if item.mention.concept.kind in kinds and owner not in (people.subject, None)
        else item
        for item, owner in zip(observed, owners, strict=True)
    ]
