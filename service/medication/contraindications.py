"""What the leaflets say against a medicine for this patient: allergy, motherhood, age or disease."""

from collections import defaultdict
from dataclasses import dataclass

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_facts import DoseFact
from medcite.library.warning_facts import STRENGTHS, ContraindicationFact
from medcite.service.medication.duplicates import naming_sentences
from medcite.service.medication.leaflets import ingredients_of, is_own
from medcite.service.medication.populations import age_range, conditions_of, known_of
from medcite.service.medication.review import Found, Review
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import says
from medcite.text.forms import match_form

_EARLY_WEEKS, _LATE_WEEKS = 14, 20
_CHILD_DOSES_FROM = 2  # years, where a dose for children names no youngest age


@dataclass(frozen=True)
class _Match:
    fact: ContraindicationFact
    reason: str  # the patient's, as the reply says it
    certain: bool  # false where the leaflet speaks of something narrower than what we know


def check_contraindications(review: Review) -> list[Found]:
    return [found for medicine in review.current for found in _for_medicine(medicine, review)]


def _for_medicine(medicine: Medicine, review: Review) -> list[Found]:
    by_reason: dict[str, list[tuple[bool, _Match]]] = defaultdict(list)
    for leaflet in review.leaflets(medicine):
        same_recipe = (
            medicine.kind(review.lexicon) == "class"
            or ingredients_of(leaflet) >= set(medicine.ingredients(review.lexicon))
            or is_own(leaflet, medicine, review.library)
        )
        for fact in leaflet.facts:
            if not isinstance(fact, ContraindicationFact) or (fact.reason == "age" and not same_recipe):
                continue  # an age limit belongs to its product, not to every compound of its ingredient
            if match := _match(fact, medicine, review):
                by_reason[match.reason].append((leaflet.document.language != review.language, match))
    found = []
    for ranked in by_reason.values():
        ranked.sort(key=lambda item: (not item[1].certain, STRENGTHS.index(item[1].fact.strength), item[0]))
        best = ranked[0][1]
        # The strongest source decides. If it is in the other language, one in the asker's is shown too.
        native = [match for foreign, match in ranked if not foreign] if ranked[0][0] else []
        evidence = review.quote((review.evidence(match.fact) for _, match in ranked[:6]), best.fact.concept)
        evidence += review.quote(review.evidence(match.fact) for match in native[:3])
        kind = best.fact.strength if best.certain else "possible"
        severity: Severity = "major" if kind == "banned" or best.fact.reason == "allergy" else "moderate"
        if best.fact.reason == "condition" and says(
            "leaflet.narrower", match_form(review.evidence(best.fact).text)
        ):
            kind = "possible"
        text = review.say(f"contraindication_{kind}", drug=medicine.name, reason=best.reason)
        text += review.say("contraindication_advice") if review.audience == "patient" else ""
        text += review.note_correction(best.fact)
        concern = Concern("contraindication", severity, text, tuple(dict.fromkeys(evidence)))
        found.append(Found(concern, (medicine.concept,)))
    return found + _unstated_allergies(medicine, set(by_reason), review)


def _match(fact: ContraindicationFact, medicine: Medicine, review: Review) -> _Match | None:
    patient = review.patient
    match fact.reason:
        case "allergy":
            return _allergy(fact, review)
        case "pregnancy" if patient.pregnant or (patient.pregnant is None and patient.pregnancy_weeks):
            return _Match(fact, review.say("reason_pregnancy"), _is_this_trimester(fact, review))
        case "pregnancy" if planned := concept_lists().before_pregnancy.intersection(conditions_of(patient)):
            applies = fact.strength == "banned" and not _is_late_pregnancy_only(fact, review)
            return _Match(fact, review.name(min(planned)), False) if applies else None
        case "breastfeeding" if patient.breastfeeding:
            return _Match(fact, review.say("reason_breastfeeding"), True)
        case "age":
            return _age(fact, medicine, review)
        case "condition":
            return _condition(fact, review)
    return None


def _allergy(fact: ContraindicationFact, review: Review) -> _Match | None:
    lexicon = review.lexicon
    for allergen in review.patient.allergies:
        named = fact.concept in lexicon.lineage(allergen) and (
            fact.concept == allergen or fact.concept not in concept_lists().mixed_classes
        )
        if named or is_related(allergen, fact.concept, review):
            return _Match(fact, review.say("reason_allergy", allergen=review.name(allergen)), True)
    return None


def is_related(allergen: str, drug: str, review: Review) -> bool:
    """The drug is the allergen, holds it, belongs to it, or shares a family with it."""
    theirs, its = review.lexicon.lineage(allergen), review.lexicon.lineage(drug)
    concept = review.lexicon.concepts.get(allergen)
    parts = {allergen, *(concept.ingredients if concept else ())}
    return bool(parts & its or theirs & its & concept_lists().allergy_families)


def _unstated_allergies(medicine: Medicine, covered: set[str], review: Review) -> list[Found]:
    """No leaflet needs to say that someone allergic to a drug must not take it."""
    found = []
    for allergen in review.patient.allergies:
        reason = review.say("reason_allergy", allergen=review.name(allergen))
        if reason not in covered and is_related(allergen, medicine.concept, review):
            text = review.say("allergy_by_name", drug=medicine.name, allergen=review.name(allergen))
            evidence = review.quote(
                naming_sentences(medicine, medicine.ingredients(review.lexicon)[0], review)
            )
            found.append(Found(Concern("contraindication", "major", text, evidence), (medicine.concept,)))
    return found


def _is_this_trimester(fact: ContraindicationFact, review: Review) -> bool:
    text, weeks = match_form(review.evidence(fact).text), review.patient.pregnancy_weeks
    early, late = says("leaflet.early_pregnancy", text), says("leaflet.late_pregnancy", text)
    if not early and not late:
        return True
    return weeks is not None and ((early and weeks < _EARLY_WEEKS) or (late and weeks >= _LATE_WEEKS))


def _is_late_pregnancy_only(fact: ContraindicationFact, review: Review) -> bool:
    text = match_form(review.evidence(fact).text)
    return says("leaflet.late_pregnancy", text) and not says("leaflet.early_pregnancy", text)


def _age(fact: ContraindicationFact, medicine: Medicine, review: Review) -> _Match | None:
    youngest, oldest = age_range(review.patient)
    limit, conditions = fact.population.max_age or 0, set(fact.population.conditions)
    # Of a child whose age we don't know, a limit for babies says nothing.
    if youngest >= limit or (oldest >= limit and limit < (youngest + oldest) / 2):
        return None
    if fact.strength != "banned" and _has_doses_for_age(fact, medicine, review):
        return None  # an adult product's caution, where another leaflet is for children of this age
    applies = not conditions or bool(conditions & known_of(review.patient, [], review.lexicon))
    return _Match(fact, review.say("reason_age"), oldest < limit and applies)


def _has_doses_for_age(fact: ContraindicationFact, medicine: Medicine, review: Review) -> bool:
    youngest, oldest = age_range(review.patient)
    about_all_children = (fact.population.max_age or 0) >= 18
    leaflets = [one for one in review.leaflets(medicine) if about_all_children or fact not in one.facts]
    populations = (f.population for one in leaflets for f in one.facts if isinstance(f, DoseFact))
    return any(
        (whom.min_age or _CHILD_DOSES_FROM) <= max(youngest, (youngest + oldest) / 2) < (whom.max_age or 18)
        for whom in populations
        if whom.group == "child" or whom.min_age is not None
    )


def _condition(fact: ContraindicationFact, review: Review) -> _Match | None:
    lexicon, lists = review.lexicon, concept_lists()
    warned = lexicon.lineage(fact.concept)
    possible = None
    for condition in conditions_of(review.patient):
        theirs = lexicon.lineage(condition)
        if fact.concept in theirs:
            return _Match(fact, review.name(condition), True)
        if (
            theirs & warned & lists.organ_diseases
            or (condition in warned and condition in lists.broad_diseases)
            or fact.concept in lists.related_diseases.get(condition, ())
        ):
            possible = _Match(fact, review.name(condition), False)
    return possible
