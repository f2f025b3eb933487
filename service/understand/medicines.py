"""Allergies, and the medicines that the patient takes now."""

from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.service.schema.reading import Observed
from medcite.service.schema.record import Fact, Record
from medcite.service.understand.people import People, note_owner
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span


def read_medicines(scanned: Scanned, observed: list[Observed], people: People, patient: Record) -> None:
    drugs = [item for item in observed if item.mention.concept.kind in MEDICINE_KINDS]
    places = [(item.mention.start, item.mention.end) for item in drugs]
    if scanned.cues("no_allergies"):
        patient.allergies_known = True
    for item in drugs:
        mention = item.mention
        if item.context in ("denied", "hypothetical", "other_person"):
            continue
        owner = people.owner(mention.start)
        if _is_allergen(mention.start, mention.end, places, scanned):
            patient.allergies = list(dict.fromkeys([*patient.allergies, mention.concept.id]))
            patient.allergies_known = True
            note_owner(patient, Fact(field="allergies", value=mention.concept.id, owner=owner))
            continue
        before = (scanned.clause(mention.start)[0], mention.start)
        around = (before[0], scanned.clause(mention.end - 1)[1])
        if scanned.cues("stopped", around):
            patient.drugs = [drug for drug in patient.drugs if drug != mention.concept.id]
        elif item.context == "present" and _is_taken(mention.start, places, scanned):
            patient.drugs = list(dict.fromkeys([*patient.drugs, mention.concept.id]))
            note_owner(patient, Fact(field="drugs", value=mention.concept.id, owner=owner))


def _is_taken(start: int, places: list[Span], scanned: Scanned) -> bool:
    window = (max(scanned.sentence(start)[0], start - 120), start)
    cue_end = max((end for _, end in scanned.cues("taking", window)), default=0)
    if not cue_end or any(end >= cue_end for _, end in scanned.cues("may_take", window)):
        return False
    return scanned.is_near(cue_end, start, characters=6, words=4) or _only_a_list(
        cue_end, start, places, scanned
    )


def _is_allergen(start: int, end: int, places: list[Span], scanned: Scanned) -> bool:
    sentence = scanned.sentence(start)
    for _, cue_end in scanned.cues("allergic_to", (max(sentence[0], start - 80), start))[-1:]:
        # "allergic to penicillin, amoxicillin ok?" asks about the second drug.
        ends_item = not scanned.text[end : scanned.clause(end)[1]].strip() or scanned.cues(
            "joiner", (end, end + 2)
        )
        if _only_a_list(cue_end, start, places, scanned) and (
            scanned.joined(cue_end, start, True) or ends_item
        ):
            return True
    return any(
        scanned.joined(end, cue_start, within_clause=True) and _only_a_list(end, cue_start, places, scanned)
        for cue_start, _ in scanned.cues("allergy_after", (end, end + 30))[:1]
    )


def _only_a_list(start: int, end: int, places: list[Span], scanned: Scanned) -> bool:
    for first, last in [*(place for place in places if start <= place[0] < end), (end, end)]:
        if first > start and scanned.without(start, first, "joiner", "drug_filler").strip(",:/0123456789.()"):
            return False
        start = max(start, last)
    return True
