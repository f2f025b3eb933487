"""Runs every check on a turn, against all that the conversation has told us."""

from dataclasses import replace

from medcite.library.library import Library
from medcite.service.medication.coverage import what_was_checked, what_was_not
from medcite.service.medication.doses.checking import DoseReport, check_doses
from medcite.service.medication.gate.request import read_request
from medcite.service.medication.knowledge.leaflets import is_prescription_only, leaflets_for
from medcite.service.medication.patient.allergy_question import allergy_question
from medcite.service.medication.patient.meant import patient_meant
from medcite.service.medication.review import Found, Review
from medcite.service.medication.warnings.contraindications import check_contraindications
from medcite.service.medication.warnings.duplicates import check_duplicates
from medcite.service.medication.warnings.interactions import check_interactions
from medcite.service.schema.observation import Concern, Observation
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import FollowUp
from medcite.service.schema.turn import Turn

_BEAR_ON_THE_DOSE = ("amount", "kidneys", "liver", "age")


def run_checks(review: Review) -> tuple[list[Found], DoseReport]:
    doses = check_doses(review)
    found = [*doses.warnings, *check_duplicates(review), *check_interactions(review)]
    for item in check_contraindications(review):
        # The table's word on an amount is needed only where the leaflets gave no grave alert on it.
        same = [one for one in doses.warnings if item.problem == "amount" and item.about[0] in one.about]
        if not any(one.concern.severity == "major" for one in same):
            evidence = (*item.concern.evidence, *(quote for one in same for quote in one.concern.evidence))
            found = [one for one in found if one not in same]
            found.append(replace(item, concern=replace(item.concern, evidence=evidence)))
    # A limit for sound kidneys and liver clears nothing.
    doses.withdraw(
        {
            c
            for one in found
            if one.problem in _BEAR_ON_THE_DOSE and one.concern.severity != "minor"
            for c in one.about
        }
    )
    names = {medicine.concept: medicine.name for medicine in review.medicines}
    named = (
        replace(one.concern, drugs=tuple(dict.fromkeys(map(names.__getitem__, one.about)))) for one in found
    )
    return [replace(one, concern=concern) for one, concern in zip(found, named, strict=True)], doses


def check_medicines(turn: Turn, library: Library) -> Observation:
    regimen = turn.record.regimen
    observation = Observation("drug_query")
    if not regimen.medicines:
        return observation
    request = read_request(turn, library)
    review = Review(
        library,
        patient_meant(turn),
        turn.record.combined,
        turn.language,
        turn.audience,
        request.theirs,
        request.closed,
        turn.reading.apart,
        request.restricted,
    )
    found, doses = run_checks(review)
    asked = regimen.in_question
    for item in found:
        if set(item.about) & set(regimen.named) or item.concern.text not in regimen.alerted:
            # An alert needs a citation. What is known only from the names is said as plain text.
            if item.concern.evidence or item.concern.references:
                observation.concerns.append(item.concern)
            else:
                observation.opening.append(item.concern.text)
    regimen.alerted = [item.concern.text for item in found]
    observation.opening[:0] = [
        review.say("read_as", typed=typed, name=name) for typed, name in regimen.misspelt.items()
    ]
    suitability = ("suitability" in turn.reading.asks) and not request.closed
    # To say that an amount passes no limit would confirm it, or answer what wasn't asked.
    if request.refusal or "missed_dose" in turn.reading.asks:
        doses.compared.clear()
    checked = what_was_checked(
        review, asked, found, doses, suitability and not any(m.dosing.amounts for m in asked)
    )
    if lines := [*checked, *what_was_not(review, asked, doses, suitability)]:
        observation.notes.append(
            "\n- ".join([review.say("checked"), *lines]) + "\n" + review.say("no_guarantee")
        )
    _ask(turn, review, doses, observation)
    observation.trace = [f"checks: {len(review.medicines)} medicines, {len(found)} warnings"]
    return observation


def conflicts(turn: Turn, library: Library, concept_id: str) -> list[Concern]:
    """The alerts that this medicine would raise against the person's record."""
    concept = turn.lexicon.concepts.get(concept_id)
    if concept is None or concept.kind == "substance":
        return []
    remedy = Medicine(concept=concept_id, name=concept.name(turn.language))
    own = set(remedy.ingredients(turn.lexicon))
    # A medicine that the turn asks about, under another of its names, is not a second one.
    others = [
        medicine
        for medicine in turn.record.combined
        if medicine.concept != concept_id
        and (medicine.use != "asked" or own != set(medicine.ingredients(turn.lexicon)))
    ]
    review = Review(library, turn.record, [*others, remedy], turn.language, turn.audience)
    found = run_checks(review)[0]
    return [item.concern for item in found if concept_id in item.about and item.concern.severity != "minor"]


def is_suitable(turn: Turn, library: Library, concept_id: str) -> bool:
    """Whether a remedy may be suggested: it needs no prescription, has a leaflet, and raises no warning."""
    concept = turn.lexicon.concepts.get(concept_id)
    if concept is None:
        return False
    remedy = Medicine(concept=concept_id, name=concept.name(turn.language))
    if turn.audience == "patient" and is_prescription_only(remedy, library, turn.language):
        return False
    return bool(leaflets_for(remedy, library, turn.language)) and not conflicts(turn, library, concept_id)


def _ask(turn: Turn, review: Review, doses: DoseReport, observation: Observation) -> None:
    """A reply has one follow-up, and an interview's comes first. Other questions are asked in its text."""
    regimen = turn.record.regimen
    unknown = [m for m in doses.gaps["no_strength"] if m.concept in regimen.named and not review.closed]
    free = turn.reading.intent != "symptom_inquiry"
    if unknown:
        question = review.say(f"strength_question_{unknown[0].dosing.unit}", drug=unknown[0].name)
        regimen.asked_strength = unknown[0].concept
        about_amount = any(name in turn.reading.asks for name in ("asks_dose", "asks_ceiling", "suitability"))
        if free:
            observation.follow_up = FollowUp(question=question, options=[])
            observation.held_back = turn.may_ask and about_amount and not observation.concerns
        else:
            observation.notes.append(question)
    if allergy := allergy_question(turn):
        if free and not unknown:
            observation.follow_up, regimen.allergy_question_open = allergy, True
        else:
            observation.notes.append(allergy.question)
