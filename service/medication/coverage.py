"""Says what was checked and what couldn't be. Silence in a leaflet is never reported as safe."""

from medcite.lexicon.dose_forms import is_systemic
from medcite.service.medication.doses.checking import DoseReport
from medcite.service.medication.knowledge.formulary import sections_of
from medcite.service.medication.patient.clearance import kidney_level
from medcite.service.medication.review import Found, Review
from medcite.service.medication.warnings.interactions import pairs_of
from medcite.service.medication.warnings.kidneys import level_text
from medcite.service.medication.wording import listed
from medcite.service.schema.regimen import Medicine

_MOST_PAIRS_NAMED = 6
_OLDER_FROM = 60


def what_was_checked(
    review: Review, asked: list[Medicine], found: list[Found], doses: DoseReport, suitability: bool
) -> list[str]:
    language = review.language
    lines = [one.text for one in doses.compared if any(medicine in asked for medicine in one.medicines)]
    warned = [set(item.about) for item in found]
    quiet = [
        review.say("pair", first=first.name, second=second.name)
        for first, second in _pairs(review, asked)
        if not any({first.concept, second.concept} <= about for about in warned)
        and (review.leaflets(first) or review.leaflets(second))
    ]
    if len(quiet) > _MOST_PAIRS_NAMED:
        lines.append(review.say("no_interaction_in_many", n=len(quiet)))
    elif quiet:
        lines.append(review.say("no_interaction", pairs=("；" if language == "zh" else "; ").join(quiet)))
    contraindicated = {c for item in found if item.concern.kind == "contraindication" for c in item.about}
    cleared = [
        m.name
        for m in asked
        if m in review.current and review.leaflets(m) and m.concept not in contraindicated
    ]
    facts = _patient_facts(review)
    if suitability and cleared and (facts or len(review.medicines) == 1):
        key = "no_contraindication" if facts else "nothing_known"
        lines.append(review.say(key, drugs=listed(cleared, language), facts=listed(facts, language)))
    return lines


def what_was_not(review: Review, asked: list[Medicine], doses: DoseReport, suitability: bool) -> list[str]:
    language = review.language
    paired = {medicine.concept: medicine for pair in _pairs(review, asked) for medicine in pair}
    concerned = {medicine.concept: medicine for medicine in asked if suitability or medicine.dosing.amounts}
    drugs = [m for m in (paired | concerned).values() if m.kind(review.lexicon) != "substance"]
    classes = [m.name for m in drugs if m.kind(review.lexicon) == "class"]
    gaps = {
        "no_leaflet": [m.name for m in drugs if not review.leaflets(m) and m.name not in classes],
        "only_a_class": classes,
        "only_local_leaflet": [m.name for m in drugs if _has_only_local_leaflets(m, review)],
        "no_interactions_section": [m.name for m in paired.values() if _lacks(m, "interactions", review)],
        "no_contraindications_section": [
            m.name for m in concerned.values() if suitability and _lacks(m, "contraindications", review)
        ],
    }
    amounts = {
        key: [m.name for m in medicines if m in asked and (key != "no_limit" or review.leaflets(m))]
        for key, medicines in doses.gaps.items()
    }
    unknown = {"unknown_medicines": review.patient.unknown_medicines if asked else []}
    lines = [
        review.say(key, drugs=listed(names, language))
        for key, names in (unknown | amounts | gaps).items()
        if names
    ]
    if "creatinine" in review.patient.vitals and asked and kidney_level(review.patient) is None:
        lines.append(review.say("no_clearance"))
    return lines


def _pairs(review: Review, asked: list[Medicine]) -> list[tuple[Medicine, Medicine]]:
    return [(first, second) for first, second in pairs_of(review) if first in asked or second in asked]


def _has_only_local_leaflets(medicine: Medicine, review: Review) -> bool:
    leaflets = review.leaflets(medicine)
    local = bool(leaflets) and not any(is_systemic(leaflet.product.route) for leaflet in leaflets)
    return local and review.reaches_the_body(medicine)


def _lacks(medicine: Medicine, section: str, review: Review) -> bool:
    leaflets = review.leaflets(medicine)
    return bool(leaflets) and not any(
        section in sections_of(review.library, one.document.id) for one in leaflets
    )


def _patient_facts(review: Review) -> list[str]:
    patient = review.patient
    facts = [review.say("reason_allergy", allergen=review.name(allergen)) for allergen in patient.allergies]
    stated = {
        "pregnancy": patient.pregnant,
        "breastfeeding": patient.breastfeeding,
        "age": patient.age_years is not None or patient.age_group in ("infant", "child"),
    }
    # Only lower limits of age are read from leaflets.
    wordings = {"age": "only_youngest_age"} if (patient.age_years or 0) >= _OLDER_FROM else {}
    facts += [review.say(f"reason_{wordings.get(name, name)}") for name, known in stated.items() if known]
    if (level := kidney_level(patient)) and level.basis not in review.conditions:
        facts.append(level_text(level, review))
    conditions = [
        c
        for c in review.conditions
        if c in patient.findings and c in review.lexicon and review.lexicon[c].kind == "condition"
    ]
    return facts + [review.name(condition) for condition in conditions if condition not in stated]
