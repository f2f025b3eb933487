"""Whom a question about a medicine is for."""

from medcite.service.schema.record import Record
from medcite.service.schema.turn import Turn


def patient_meant(turn: Turn) -> Record:
    """For "can someone with asthma take it?", the someone."""
    patient = turn.record
    if "suitability" not in turn.reading.asks or ("in_the_family" in turn.reading.asks):
        return patient
    contexts = ("general", "hypothetical") if ("supposing" in turn.reading.asks) else ("general",)
    supposed = {
        item.mention.concept.id
        for item in turn.reading.observed
        if item.context in contexts and item.mention.concept.kind == "condition"
    }
    return patient.model_copy(
        update={
            "findings": patient.findings | dict.fromkeys(sorted(supposed), "present"),
            "pregnant": True if "pregnancy" in supposed else patient.pregnant,
            "breastfeeding": True if "breastfeeding" in supposed else patient.breastfeeding,
        }
    )
