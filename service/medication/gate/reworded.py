"""Checks the amounts in a reworded statement against the gate and the drug table."""

from medcite.library.library import Library
from medcite.service.medication.doses.checking import check_doses
from medcite.service.medication.knowledge.leaflets import is_prescription_only
from medcite.service.medication.review import Review
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.turn import Turn


def names_prescription_dose(dosed: list[Medicine], turn: Turn, library: Library) -> bool:
    return any(is_prescription_only(medicine, library, turn.language) for medicine in dosed)


def exceeds_a_limit(dosed: list[Medicine], turn: Turn, library: Library) -> bool:
    for medicine in dosed:
        review = Review(library, turn.record, [medicine], turn.language, "professional")
        if any(found.concern.severity == "major" for found in check_doses(review).warnings):
            return True
    return False
