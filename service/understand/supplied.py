"""Facts that are given outright: by a clinic's own system, or by a person who edits the record."""

import hashlib
import re

from medcite.lexicon import Lexicon
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reading import Reading, Stated, ToldMedicine
from medcite.service.schema.record import Record, Source
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.state import State
from medcite.service.understand.facts import copy_fact, forget
from medcite.service.understand.message import Message
from medcite.service.understand.recording import Recorder
from medcite.service.understand.regimen import cued_use, read_medicine

# What a bare number gives for a kind of fact, and the most that it can be.
_NUMBERS = {"age": ("age_years", 130), "weight": ("weight_kg", 500), "severity": ("severity", 10)}
_MICROMOLES = 88.4  # of creatinine in a litre, at 1 mg/dL


def read_patient(given: GivenPatient, lexicon: Lexicon) -> tuple[Record, list[str]]:
    """The record, and the lines that name nothing that can be checked."""
    record = Record(
        sex=given.sex, weight_kg=given.weight_kg, pregnant=given.pregnant, breastfeeding=given.breastfeeding
    )
    if given.age is not None:
        record.set_age(given.age)
    creatinine = given.creatinine or (given.creatinine_mg_dl and round(given.creatinine_mg_dl * _MICROMOLES))
    measured = {"egfr": given.egfr, "creatinine": creatinine}
    record.vitals = {name: value for name, value in measured.items() if value is not None}
    values = {
        "age": given.age,
        "sex": given.sex,
        "weight": given.weight_kg,
        "pregnancy": given.pregnant,
        "breastfeeding": given.breastfeeding,
    }
    keys = [key for key, value in values.items() if value is not None] + [
        f"measurement:{name}" for name in record.vitals
    ]
    record.sources = dict.fromkeys(keys, Source(words="", turn=None))
    lines = {"allergy": given.allergies, "condition": given.conditions, "medicine": given.medications}
    unread = [
        line for kind, listed in lines.items() for line in listed if not add_line(kind, line, record, lexicon)
    ]
    return record, unread


def supply(given: GivenPatient, state: State, lexicon: Lexicon) -> list[str]:
    """Adds to the conversation's first record. Sent again unchanged, it undoes no correction made since."""
    record, unread = read_patient(given, lexicon)
    digest = hashlib.sha256(given.model_dump_json().encode()).hexdigest()[:16]
    if digest != state.supplied:
        state.supplied, first = digest, state.records[0]
        for key in [key for key, source in first.sources.items() if source.turn is None]:
            forget(key, first)
        for key in record.sources:
            copy_fact(key, record, first)
        first.allergies_known |= record.allergies_known
    return unread


def add_line(kind: str, line: str, record: Record, lexicon: Lexicon) -> bool:
    """Reads a line that is known to give this kind of fact. False if it names nothing that can be checked."""
    state = State(records=[record])
    message = Message(line, state, lexicon, is_personal_anyway=True)
    message.people.marks.clear()  # whoever it names, it is this person's line
    message.people.subject = record.person
    message.attribute()
    reading = message.reading
    number = re.fullmatch(r"\d{1,3}(?:\.\d+)?", reading.matchable)
    if number and kind in _NUMBERS and float(number[0]) <= _NUMBERS[kind][1]:
        reading.stated = [Stated(_NUMBERS[kind][0], float(number[0]), 0, 0)]
    if kind in ("allergy", "medicine"):
        reading.mentions = []
        reading.stated = [item for item in reading.stated if item.name == "allergies_known"]
        _read_names(kind, message, lexicon)
    is_denial = reading.reply == "no" or any(item.name == "allergies_known" for item in reading.stated)
    is_denial |= bool(reading.medicines) and all(one.stance.startswith("not_") for one in reading.medicines)
    if kind in ("allergy", "medicine") and not reading.medicines and not is_denial:
        words = Medicine(concept=reading.matchable, name=reading.matchable)
        reading.medicines = [
            ToldMedicine(words, "allergic" if kind == "allergy" else "taking", (0, 1), 0, False)
        ]
    record.allergies_known |= kind == "allergy" and is_denial
    Recorder(reading, state, lexicon, None).record()
    return is_denial or _is_understood(reading)


def _read_names(kind: str, message: Message, lexicon: Lexicon) -> None:
    reading = message.reading
    for named in message.named:
        span = (named.start, named.end)
        is_denied = reading.is_denied(span) or any(
            map(reading.is_denied, message.scanned.cues("allergy_after", (span[1], span[1] + 4)))
        )
        medicine = read_medicine(
            named,
            reading.matchable,
            reading.language,
            use="stopped" if cued_use(named) == "stopped" else "taking",
        )
        told = ToldMedicine(medicine, medicine.use, span, 0, medicine.concept in lexicon)
        if kind == "allergy":
            told.stance = "not_allergic" if is_denied else "allergic"
        elif is_denied:
            told.stance = "not_taken"
        reading.medicines.append(told)


def _is_understood(reading: Reading) -> bool:
    if reading.medicines:
        return all(one.known for one in reading.medicines)
    return bool(reading.stated) or any(
        o.mention.concept.kind in ("finding", "condition") for o in reading.mentions
    )
