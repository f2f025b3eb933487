"""A blood pressure reading that is the whole point of a message, as in "150/95"."""

from medcite.service.interview.script import wording
from medcite.service.schema.turn import Turn
from medcite.service.understand.findings import note_vitals
from medcite.service.understand.vitals import read_vitals


def note_pressure(turn: Turn, was_asked: bool) -> bool:
    """Whether the message gives the patient's pressure. Unasked and unnamed, it must stand nearly alone."""
    text, patient = turn.reading.matchable, turn.record
    # In talk of a medicine, "250/125" is its strength.
    bare = turn.reading.intent != "drug_query" and wording().bare_pressure.fullmatch(text)
    if was_asked or (bare and int(bare["upper"]) > int(bare["lower"])):
        readings = read_vitals(f"bp {text}")
        note_vitals(readings, patient)
    else:
        readings = read_vitals(text)
    return any(r.name == "systolic" and r.value == patient.vitals.get(r.name) for r in readings)
