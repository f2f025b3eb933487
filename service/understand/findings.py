"""Adds a message's findings and readings to what is known of the patient."""

from medcite.lexicon.measures import load_measures
from medcite.service.schema.record import Context, Fact, Record
from medcite.service.understand.context import Contexts
from medcite.service.understand.matching import Match
from medcite.service.understand.people import People, note_owner
from medcite.service.understand.vitals import Measurement

# When a message or a conversation gives a finding several contexts, the earlier one here stands.
_PRECEDENCE: tuple[Context, ...] = ("present", "past", "denied", "hypothetical", "other_person")
_FEVER_CELSIUS = 37.5


def note_findings(
    read: list[tuple[Match, Context]], contexts: Contexts, people: People, patient: Record
) -> None:
    for match, context in read:
        concept = match.concept
        if concept.kind not in ("finding", "condition") or context not in _PRECEDENCE:
            continue
        known = patient.findings.get(concept.id, context)
        patient.findings[concept.id] = min(known, context, key=_PRECEDENCE.index)
        if context == "present":
            qualities = {*patient.qualities.get(concept.id, ()), *contexts.qualities(match)}
            patient.qualities[concept.id] = sorted(qualities)
        if concept.kind == "condition" and context in ("present", "past"):
            note_owner(patient, Fact(field="findings", value=concept.id, owner=people.owner(match.start)))


def note_vitals(readings: list[Measurement], patient: Record) -> None:
    """Of several readings in one message, the one farthest from normal."""
    for reading in sorted(readings, key=lambda r: abs(r.value - load_measures()[r.name].normal)):
        patient.vitals[reading.name] = reading.value
    if patient.vitals.get("temperature", 0) > _FEVER_CELSIUS:
        patient.findings["fever"] = "present"


def note_states(patient: Record) -> None:
    states = {"present": True, "denied": False, "other_person": None}
    for concept_id, field in (("pregnancy", "pregnant"), ("breastfeeding", "breastfeeding")):
        if (context := patient.findings.get(concept_id, "")) in states:
            setattr(patient, field, states[context])
    if patient.pregnant:
        patient.sex = "female"
        if patient.age_group in ("infant", "child") and (patient.age_years or 0) < 10:
            patient.age_years, patient.age_group = None, "adult"  # 宝宝 is the baby that she carries
    elif "pregnancy" in patient.findings:
        patient.pregnancy_weeks = None
