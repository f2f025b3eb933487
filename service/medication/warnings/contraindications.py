"""What the leaflets say against a medicine for this patient: allergy, motherhood, age or disease."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from medcite.lexicon import Mention
from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_facts import DoseFact
from medcite.library.drug_table import Leaflet
from medcite.library.library import Library
from medcite.library.warning_facts import ContraindicationFact
from medcite.service.medication.knowledge.formulary import remembered, uses_of_leaflet, words_of
from medcite.service.medication.knowledge.leaflets import ingredients_of, is_own
from medcite.service.medication.patient.clearance import bands_in, kidney_level
from medcite.service.medication.patient.populations import age_range, known_of, problem_of
from medcite.service.medication.review import SEVERITIES, Found, Review
from medcite.service.medication.warnings.bans import check_bans
from medcite.service.medication.warnings.duplicates import naming_sentences
from medcite.service.medication.warnings.kidneys import check_kidneys, thresholds_for
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import cue, says
from medcite.text.forms import match_form

_EARLY_WEEKS, _LATE_WEEKS = 14, 20
_SEVERE_BELOW, _DIALYSIS_BELOW = 30, 15  # mL/min
# What may stand between "severe" and the condition that it is said of: 严重心、肝、肾功能不全.
_SAME_ITEM = re.compile(
    r"(?:[一-鿿]、){0,3}[一-鿿]{0,6}|(?:(?! or | and )[a-z /-]){0,30}| [a-z]+ (?:or|and) "
)
_CHILD_DOSES_FROM = 2  # years, where a dose for children names no youngest age


@dataclass(frozen=True)
class _Match:
    fact: ContraindicationFact
    reason: str  # the patient's, as the reply says it
    certain: bool  # false where the leaflet speaks of something narrower than what we know
    problem: str = ""
    treated: bool = False  # the condition is one that the medicine is for


def check_contraindications(review: Review) -> list[Found]:
    """One alert for each medicine and problem."""
    found: list[Found] = []
    for medicine in review.current:
        by_problem: dict[str, list[Found]] = defaultdict(list)
        for item in (
            *check_kidneys(medicine, review),
            *_by_leaflets(medicine, review),
            *check_bans(medicine, review),
        ):
            by_problem[item.problem].append(item)
        found += map(_merged, by_problem.values())
    return found


def _merged(found: list[Found]) -> Found:
    """The gravest that has a quote, with what the table adds."""
    found = sorted(found, key=lambda item: SEVERITIES.index(item.concern.severity))
    quoted = next((item for item in found if item.concern.evidence), None)
    ruled = next((item for item in found if item.explanation), None)
    if quoted is None or ruled is None:
        return quoted if quoted and quoted.concern.severity == found[0].concern.severity else found[0]
    if quoted.concern.severity != found[0].concern.severity:
        return replace(ruled, concern=replace(ruled.concern, evidence=quoted.concern.evidence))
    text = quoted.concern.text + ruled.explanation
    return replace(quoted, concern=replace(quoted.concern, text=text, references=ruled.concern.references))


def _by_leaflets(medicine: Medicine, review: Review) -> list[Found]:
    by_problem: dict[str, list[tuple[bool, _Match]]] = defaultdict(list)
    for leaflet in review.leaflets(medicine):
        same_recipe = (
            medicine.kind(review.lexicon) == "class"
            or ingredients_of(leaflet) >= set(medicine.ingredients(review.lexicon))
            or is_own(leaflet, medicine, review.library)
        )
        for fact in leaflet.facts:
            if not isinstance(fact, ContraindicationFact) or (fact.reason == "age" and not same_recipe):
                continue  # an age limit belongs to its product, not to every compound of its ingredient
            if fact.reason == "age" and _is_for_another_form(fact, leaflet, medicine, review):
                continue
            if match := _match(fact, medicine, review):
                problem = match.problem or (match.reason if fact.reason == "allergy" else fact.reason)
                by_problem[problem].append((leaflet.document.language != review.language, match))
    found = []
    for problem, ranked in by_problem.items():
        ranked.sort(key=lambda item: (SEVERITIES.index(_severity(item[1])), not item[1].certain, item[0]))
        best = ranked[0][1]
        # The strongest source decides. If it is in the other language, one in the asker's is shown too.
        native = [match for foreign, match in ranked if not foreign] if ranked[0][0] else []
        evidence = review.quote((review.evidence(match.fact) for _, match in ranked[:6]), best.fact.concept)
        evidence += review.quote(review.evidence(match.fact) for match in native[:3])
        kind = best.fact.strength if best.certain else "possible"
        text = review.say(f"contraindication_{kind}", drug=medicine.name, reason=best.reason)
        text += review.advice("contraindication_advice") + review.note_correction(best.fact)
        concern = Concern("contraindication", _severity(best), text, tuple(dict.fromkeys(evidence)))
        found.append(Found(concern, (medicine.concept,), problem))
    return found + _unstated_allergies(medicine, set(by_problem), review)


def _is_for_another_form(
    fact: ContraindicationFact, leaflet: Leaflet, medicine: Medicine, review: Review
) -> bool:
    """A tablet's directions, "under 6 years: do not use", say nothing of the syrup."""
    liquid = medicine.form == "liquid" or (bool(medicine.dosing.amounts) and medicine.dosing.unit == "mL")
    solid = leaflet.product.form in ("tablet", "capsule")
    return liquid and solid and review.evidence(fact).passage.section_kind == "dosage"


def _severity(match: _Match) -> Severity:
    banned = match.fact.strength == "banned"
    if match.fact.reason == "allergy" or (banned and match.certain and not match.treated):
        return "major"
    if match.fact.reason != "condition":
        return "moderate"
    if match.treated:
        return "moderate" if banned and match.certain else "minor"
    return "moderate" if banned or match.certain else "minor"


def _match(fact: ContraindicationFact, medicine: Medicine, review: Review) -> _Match | None:
    patient = review.patient
    match fact.reason:
        case "allergy":
            return _allergy(fact, review)
        case "pregnancy" if patient.pregnant or (patient.pregnant is None and patient.pregnancy_weeks):
            return _Match(fact, review.say("reason_pregnancy"), _is_this_trimester(fact, review))
        case "pregnancy" if planned := concept_lists().before_pregnancy.intersection(review.conditions):
            applies = fact.strength == "banned" and not _is_late_pregnancy_only(fact, review)
            return _Match(fact, review.name(min(planned)), False) if applies else None
        case "breastfeeding" if patient.breastfeeding:
            return _Match(fact, review.say("reason_breastfeeding"), True)
        case "age":
            return _age(fact, medicine, review)
        case "condition":
            return _condition(fact, medicine, review)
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
        if reason not in covered and any(
            is_related(allergen, one, review)
            for one in (medicine.concept, *medicine.ingredients(review.lexicon))
        ):
            text = review.say("allergy_by_name", drug=medicine.name, allergen=review.name(allergen))
            evidence = review.quote(
                naming_sentences(medicine, medicine.ingredients(review.lexicon)[0], review)
            )
            found.append(
                Found(Concern("contraindication", "major", text, evidence), (medicine.concept,), reason)
            )
    return found


def _is_this_trimester(fact: ContraindicationFact, review: Review) -> bool:
    text, weeks = review.words(fact), review.patient.pregnancy_weeks
    early, late = says("leaflet.early_pregnancy", text), says("leaflet.late_pregnancy", text)
    if says("leaflet.together", text) and not fact.correction:
        return False  # it bans a combination in pregnancy
    if not early and not late:
        return True
    return weeks is not None and ((early and weeks < _EARLY_WEEKS) or (late and weeks >= _LATE_WEEKS))


def _is_late_pregnancy_only(fact: ContraindicationFact, review: Review) -> bool:
    text = review.words(fact)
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


def _condition(fact: ContraindicationFact, medicine: Medicine, review: Review) -> _Match | None:
    lexicon, lists = review.lexicon, concept_lists()
    warned = lexicon.lineage(fact.concept)
    if "kidney_disease" in warned and _kidneys_are_clear(fact, medicine, review):
        return None
    possible = None
    for condition in review.conditions:
        theirs = lexicon.lineage(condition)
        certain = fact.concept in theirs
        if not certain and not (
            theirs & warned & lists.organ_diseases
            or (condition in warned and condition in lists.broad_diseases)
            or fact.concept in lists.related_diseases.get(condition, ())
        ):
            continue
        uses = (uses_of_leaflet(review.library, one.document.id) for one in review.leaflets(medicine))
        treated = (
            not fact.correction
            and not theirs & lists.organ_diseases
            and any(condition in one for one in uses)
        )
        certain = certain and not _is_narrower(fact, condition, review)
        if "kidney_disease" in theirs and kidney_level(review.patient) is None:
            certain = certain and not thresholds_for(medicine, review)  # the value would decide
        match = _Match(fact, review.name(condition), certain, problem_of(condition, lexicon), treated)
        if certain:
            return match
        possible = possible or match
    return possible


def _kidneys_are_clear(fact: ContraindicationFact, medicine: Medicine, review: Review) -> bool:
    """A measured level, or the leaflet's own thresholds, say more than its words for kidney disease."""
    level = kidney_level(review.patient)
    if (
        level is None
        or fact.correction
        or fact.concept not in ("kidney_disease", "ckd", "kidney_failure", "dialysis")
    ):
        return False
    if fact.concept == "dialysis":
        return level.low >= _DIALYSIS_BELOW
    if level.low >= _SEVERE_BELOW and (fact.concept == "kidney_failure" or _is_narrower(fact, "", review)):
        return True
    banned = fact.strength == "banned" and level.high < _SEVERE_BELOW
    return bool(bands_in(review.words(fact)) or (thresholds_for(medicine, review) and not banned))


def _is_narrower(fact: ContraindicationFact, condition: str, review: Review) -> bool:
    """The leaflet says "severe heart failure", and the patient is only known to have heart failure."""
    told = (source.words for key, source in review.patient.sources.items() if key.endswith(f":{condition}"))
    severe = review.lexicon.lineage(condition) & {"kidney_failure", "liver_failure"}
    if fact.correction or severe or any(says("leaflet.narrower", match_form(words)) for words in told):
        return False
    return _is_qualified(review.library, fact.passage_id, fact.sentence, fact.concept)


@remembered
def _is_qualified(library: Library, passage_id: str, sentence: int, concept: str) -> bool:
    text = words_of(library, passage_id, sentence)

    def is_qualified(mention: Mention) -> bool:
        cues = cue("leaflet.narrower").finditer(text, 0, mention.start)
        reaches = any(_SAME_ITEM.fullmatch(text, found.end(), mention.start) for found in cues)
        return reaches or says("leaflet.narrowed_after", text[mention.end :])

    mentions = [mention for mention in library.lexicon.find(text) if mention.concept.id == concept]
    return all(map(is_qualified, mentions))
