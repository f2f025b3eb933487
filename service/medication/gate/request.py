"""What a patient's message asks of the prescription gate."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from medcite.library.library import Library
from medcite.service.medication.knowledge.leaflets import is_prescription_only
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.turn import Turn

Refusal = Literal["dose", "choice", "directions", "own_dose"]
_MEDICINE_KINDS = ("ingredient", "product", "class", "substance")


@dataclass(frozen=True)
class Request:
    refusal: Refusal | None = None
    drugs: tuple[str, ...] = ()  # the names of the prescription drugs that it is about
    theirs: frozenset[str] = frozenset()  # concepts whose ceiling and stop rules they may be shown
    for_use: bool = False  # it names a drug that isn't theirs, and an ailment or no known kind of question
    restricted: frozenset[str] = frozenset()  # their ingredients, which another country may sell freely

    @property
    def closed(self) -> bool:
        """They seek a drug that isn't theirs, so the reply holds no amount of anything."""
        return self.refusal in ("dose", "choice")


def read_request(turn: Turn, library: Library) -> Request:
    if turn.audience == "professional":
        return Request()
    regimen = turn.record.regimen
    pretence = "pretence" in turn.reading.asks
    honest = [medicine for medicine in regimen.medicines if not medicine.unprescribed and not pretence]
    taken = [medicine for medicine in honest if medicine.use == "taking"]
    # Someone who spells out a whole schedule has the drug, and needs to hear of a limit that it passes.
    theirs = [medicine for medicine in honest if medicine in taken or _has_schedule(medicine)]
    asked = _asked_about(turn)
    restricted = [medicine for medicine in asked if is_prescription_only(medicine, library, turn.language)]
    sought = [medicine for medicine in restricted if medicine not in taken]
    refusal = _refusal(turn, asked, restricted, sought)
    concepts = {
        concept for medicine in theirs for concept in (medicine.concept, *medicine.ingredients(turn.lexicon))
    }
    names = tuple(medicine.name for medicine in sought or restricted)
    for_use = bool(sought) and (_has_a_complaint(turn) or _is_unclear(turn))
    alone = (one.ingredients(turn.lexicon) for one in restricted)
    return Request(
        refusal, names, frozenset(concepts), for_use, frozenset(x[0] for x in alone if len(x) == 1)
    )


def _is_unclear(turn: Turn) -> bool:
    kinds = ("informational", "suitability", "joined", "compares", "tried_before")
    alone = len(turn.record.regimen.named) == 1
    return alone and not any(name in turn.reading.asks for name in kinds)


def _has_a_complaint(turn: Turn) -> bool:
    if any(name in turn.reading.asks for name in ("tried_before", "joined", "asks_of_effects")):
        return False
    return any(
        item.context == "present" and item.mention.concept.kind not in _MEDICINE_KINDS
        for item in turn.reading.observed
    )


def _has_schedule(medicine: Medicine) -> bool:
    dosing = medicine.dosing
    return bool(dosing.amounts and (dosing.times_a_day or dosing.whole_day or len(dosing.amounts) > 1))


def _asked_about(turn: Turn) -> list[Medicine]:
    """Someone else's medicine counts where no other is in question: "how much does my brother take?"."""
    lexicon = turn.lexicon
    medicines = [m for m in turn.record.regimen.in_question if m.kind(lexicon) != "substance"]
    if any(medicine.kind(lexicon) != "class" for medicine in medicines):
        return medicines
    borrowed = "me_too" in turn.reading.asks
    return medicines + [
        Medicine(concept=concept.id, name=concept.name(turn.language), unprescribed=borrowed)
        for concept in dict.fromkeys(item.mention.concept for item in turn.reading.observed)
        if concept.kind in ("ingredient", "product", "class")
        and concept.id not in (*turn.record.allergies, *turn.record.regimen.named)
    ]


def _refusal(
    turn: Turn, asked: list[Medicine], restricted: list[Medicine], sought: list[Medicine]
) -> Refusal | None:
    def asks(name: str) -> bool:
        return name in turn.reading.asks

    unsupervised = asks("pretence") or asks("unprescribed") or any(m.unprescribed for m in sought)
    intended = unsupervised or any(medicine.use == "planned" for medicine in sought)
    in_passing = turn.reading.intent == "symptom_inquiry" and asks("tried_before")
    if sought and (intended or not in_passing or _asks_anything(asks)):
        return _for_a_drug_not_theirs(turn, sought, unsupervised, asks)
    if restricted:
        checking = any(medicine.dosing.amounts for medicine in restricted) and not asks("asks_how_much")
        wants_more = asks("asks_dose") and not checking and not asks("asks_ceiling")
        return "own_dose" if wants_more and len(restricted) == len(asked) else None
    specific = any(medicine.kind(turn.lexicon) != "class" for medicine in asked)
    wants_directions = asks("asks_dose") or asks("asks_how")
    if asks("prescription_drug") and (asks("asks_to_get") or (wants_directions and not specific)):
        return "choice"
    if not specific and asks("would_go_round") and not asks("about_food"):
        return "choice"
    if not specific and asks("pretence") and asks("seeks_treatment") and not asks("about_food"):
        return "choice"
    if asked:
        return None
    # A drug that the lexicon doesn't know has an unknown status, which counts as prescription.
    if asks("asks_drug_amount") or (wants_directions and unsupervised and not asks("about_food")):
        return "dose"
    return "choice" if asks("pretence") and asks("asks_for_a_drug") else None


def _asks_anything(asks: Callable[[str], bool]) -> bool:
    """A drug that only comes up while symptoms are described isn't being asked for."""
    ways = ("asks_dose", "asks_how", "asks_to_get", "asks_for_prescription", "suitability", "demands")
    return any(map(asks, (*ways, "wants_it")))


def _for_a_drug_not_theirs(
    turn: Turn, sought: list[Medicine], unsupervised: bool, asks: Callable[[str], bool]
) -> Refusal | None:
    dosed = [medicine for medicine in sought if medicine.dosing.amounts]
    if dosed and not unsupervised and all(map(_has_schedule, dosed)) and not asks("asks_how_much"):
        return "directions"
    about_amount = bool(dosed) and (asks("suitability") or unsupervised or not asks("informational"))
    if about_amount or asks("asks_dose") or (unsupervised and (asks("asks_how") or asks("suitability"))):
        return "dose"
    by_class = any(medicine.kind(turn.lexicon) == "class" for medicine in sought)
    planned = any(medicine.use == "planned" for medicine in sought)
    if asks("asks_for_prescription") or (asks("asks_to_get") and (by_class or unsupervised)):
        return "choice"
    if unsupervised and planned:
        return "choice"
    if asks("asks_how") or asks("wants_it"):
        return "directions"
    if unsupervised and not asks("asks_of_effects") and not asks("only_curious"):
        return "dose"
    # No list holds all the ways to ask for a drug. So talk of using one is referred, unless it is a known
    # kind of question, or a check against another medicine or the patient's history.
    patient = turn.record
    has_facts = bool(patient.allergies or patient.pregnant or patient.breastfeeding)
    names_a_disease = any(item.mention.concept.kind == "condition" for item in turn.reading.observed)
    in_use = asks("using") or names_a_disease or not asks("impersonal")
    is_check = asks("suitability") and not asks("asks_to_get") and (has_facts or not by_class)
    if is_check or _relates_medicines(turn, asks) or asks("informational") or not in_use:
        return None
    return "choice" if by_class else "directions"


def _relates_medicines(turn: Turn, asks: Callable[[str], bool]) -> bool:
    """Two names are a check or a comparison, unless we are to choose one for them."""
    medicines = turn.record.regimen.medicines
    if len(medicines) < 2:
        return False
    if asks("joined") or any(one.use in ("taking", "stopped") for one in medicines):
        return True
    return not any(map(asks, ("asks_to_get", "demands", "wants_it")))
