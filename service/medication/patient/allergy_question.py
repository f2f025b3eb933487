"""Asks about allergy on any turn about taking an antibiotic, until it is known."""

from medcite.datafiles import say
from medcite.service.schema.reply import FollowUp
from medcite.service.schema.turn import Turn


def allergy_question(turn: Turn) -> FollowUp | None:
    patient, regimen, language = turn.record, turn.record.regimen, turn.language
    if patient.allergies_known or patient.allergies:
        return None
    named = [medicine for medicine in regimen.in_question if medicine.use != "stopped"]
    if not any("antibiotic" in medicine.lineage(turn.lexicon) for medicine in named):
        return None
    whose = "patients_allergy" if turn.audience == "professional" else "allergy"
    options = say("checks.allergy_options", language).split("|")
    return FollowUp(question=say(f"checks.{whose}_question", language), options=options)
