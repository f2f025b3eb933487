"""Interactions between two medicines, from the leaflet of either."""

from itertools import combinations, islice

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.evidence import Evidence
from medcite.library.warning_facts import STRENGTHS, ContraindicationFact, InteractionFact
from medcite.service.medication.review import Found, Review
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import says
from medcite.text.forms import match_form

_SEVERITY: dict[str, Severity] = {"banned": "major", "caution": "moderate", "noted": "moderate"}
_LINGERS_DAYS = 3  # where the leaflet names no washout


def pairs_of(review: Review) -> list[tuple[Medicine, Medicine]]:
    medicines = [medicine for medicine in review.medicines if not _stands_for_another(medicine, review)]
    return [
        (first, second)
        for first, second in combinations(medicines, 2)
        if review.together(first, second)
        and (first in review.current or second in review.current)
        and not _is_one_medicine(first, second, review)
    ]


def check_interactions(review: Review) -> list[Found]:
    return [found for first, second in pairs_of(review) if (found := _interaction(first, second, review))]


def _stands_for_another(medicine: Medicine, review: Review) -> bool:
    """After "I take rosuvastatin", "my statin" is that drug, and not any statin."""
    lexicon = review.lexicon
    if medicine.kind(lexicon) != "class" or medicine.use != "taking":
        return False
    members = (other for other in review.current if other.kind(lexicon) != "class")
    return medicine.concept in concept_lists().allergy_families and any(
        medicine.concept in other.lineage(lexicon) and other.use == "taking" for other in members
    )


def _is_one_medicine(first: Medicine, second: Medicine, review: Review) -> bool:
    """A drug and its brand, or a drug and the class that it was called by."""
    lexicon = review.lexicon
    if set(first.ingredients(lexicon)) == set(second.ingredients(lexicon)):
        return True
    return any(
        one.kind(lexicon) == "class" and one.concept in other.lineage(lexicon)
        for one, other in ((first, second), (second, first))
    )


def _interaction(first: Medicine, second: Medicine, review: Review) -> Found | None:
    stopped = next((medicine for medicine in (first, second) if medicine.use == "stopped"), None)
    sides = [_facts(first, second, review), _facts(second, first, review)]
    if stopped:
        sides = [[fact for fact in facts if _still_counts(fact, stopped)] for facts in sides]
    sides = sorted(filter(None, sides), key=lambda facts: STRENGTHS.index(facts[0].strength))
    if not sides:
        return None if stopped else _shared_risk(first, second, review)
    quotes = [review.quote(map(review.evidence, facts[:6]), facts[0].concept) for facts in sides]
    evidence = [item for quote in quotes for item in quote]
    # One leaflet in the asker's language says enough, if it speaks as strongly as the other.
    if (
        len(evidence) == 2
        and evidence[0].document.language == review.language != evidence[1].document.language
    ):
        evidence.pop()
    fact = sides[0][0]
    if fact.strength == "noted" and not fact.correction and _only_abroad(evidence, first, second, review):
        text = review.say("foreign_label_note", first=first.name, second=second.name)
        return Found(
            Concern("foreign_label_note", "minor", text, tuple(evidence)), (first.concept, second.concept)
        )
    text = review.say(f"interaction_{fact.strength}", first=first.name, second=second.name)
    if fact.concept in review.lexicon and review.lexicon[fact.concept].kind == "class":
        member = next((m for m in (second, first) if fact.concept in m.lineage(review.lexicon)), None)
        if (
            member
            and member.concept != fact.concept
            and fact in _facts(first if member is second else second, member, review)
        ):
            text += review.say("through_class", drug=member.name, group=review.name(fact.concept))
    if stopped:
        text += review.say("recently_stopped", drug=stopped.name)
    if review.audience == "patient":
        text += review.say("interaction_advice")
    text += review.note_correction(*(facts[0] for facts in sides))
    concern = Concern("interaction", _SEVERITY[fact.strength], text, tuple(dict.fromkeys(evidence)))
    return Found(concern, (first.concept, second.concept))


def _shared_risk(first: Medicine, second: Medicine, review: Review) -> Found | None:
    """Neither leaflet names the other, but both drugs bring on a condition that one of them warns of."""
    lexicon = review.lexicon
    if not (review.reaches_the_body(first) and review.reaches_the_body(second)):
        return None
    for group, condition in concept_lists().shared_risks.items():
        if group not in first.lineage(lexicon) & second.lineage(lexicon):
            continue
        warnings = (
            review.evidence(fact)
            for leaflet in (*review.leaflets(first), *review.leaflets(second))
            for fact in leaflet.facts
            if isinstance(fact, ContraindicationFact) and fact.concept == condition
        )
        if evidence := review.quote(islice(warnings, 6), condition):
            text = review.say(
                "shared_risk", first=first.name, second=second.name, risk=review.name(condition)
            )
            text += review.say("interaction_advice") if review.audience == "patient" else ""
            return Found(Concern("interaction", "moderate", text, evidence), (first.concept, second.concept))
    return None


def _only_abroad(evidence: list[Evidence], first: Medicine, second: Medicine, review: Review) -> bool:
    """Both have leaflets in the asker's language, and only another country's speaks of the pair."""
    return all(item.document.language != review.language for item in evidence) and all(
        any(
            one.document.language == review.language and not one.document.starter
            for one in review.leaflets(medicine)
        )
        for medicine in (first, second)
    )


def _facts(medicine: Medicine, other: Medicine, review: Review) -> list[InteractionFact]:
    """What `medicine`'s leaflets say of `other`: the strongest first, then by name before by class."""
    lexicon = review.lexicon
    if not review.reaches_the_body(other) and review.reaches_the_body(medicine):
        return []
    own = set(medicine.ingredients(lexicon))
    others = [concept for concept in other.ingredients(lexicon) if concept not in own]
    lineage = frozenset().union(*map(lexicon.lineage, others))
    # "A blood thinner" may be the warfarin that a leaflet names; "a painkiller" may be anything.
    by_member = other.kind(lexicon) == "class" and other.concept not in concept_lists().mixed_classes
    alike = lineage & concept_lists().interchangeable
    found = [
        (leaflet.document.language != review.language, fact)
        for leaflet in review.leaflets(medicine)
        for fact in leaflet.facts
        if isinstance(fact, InteractionFact)
        and (
            fact.concept in lineage
            or alike & lexicon.lineage(fact.concept)
            or (by_member and other.concept in lexicon.lineage(fact.concept))
        )
        and not _warns_of_nothing(fact, medicine, review)
    ]
    found.sort(key=lambda item: (STRENGTHS.index(item[1].strength), item[0], item[1].concept not in others))
    return [fact for _, fact in found]


def _warns_of_nothing(fact: InteractionFact, medicine: Medicine, review: Review) -> bool:
    if fact.correction:
        return False
    text = match_form(review.evidence(fact).text)
    if fact.concept in medicine.lineage(review.lexicon) and says("source.like_its_class", text):
        return True
    harmless = says("source.intended_effect", text) or says("source.nutrient_intake", text)
    return harmless and fact.strength == "noted"


def _still_counts(fact: InteractionFact, stopped: Medicine) -> bool:
    """With no date given, a drug counts as just stopped."""
    if stopped.stopped_days is None:
        return fact.washout_days is not None or fact.strength == "banned"
    return stopped.stopped_days <= (fact.washout_days or _LINGERS_DAYS)
