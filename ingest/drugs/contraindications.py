"""Who should not take the drug, or only with care, as one clause of its leaflet states it."""

from collections.abc import Iterator
from typing import NamedTuple

from medcite.ingest.drugs.clauses import Clause
from medcite.lexicon import Mention
from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_facts import Population
from medcite.library.warning_facts import ContraindicationFact, Reason
from medcite.text.cues import cue, says

_AGE_GROUPS = {"child": 18.0, "infant": 3.0, "newborn": 28 / 365}  # the age in years at which each ends
_OLDEST_AGE_LIMIT = 21  # "under 65" compares a study's groups
_STATED_ELSEWHERE = {"pregnancy", "breastfeeding", "trying_to_conceive"}


class Treated(NamedTuple):
    """What the drug is for. Its warnings name these all the time, and rarely as a reason not to take it."""

    named: frozenset[str]
    broader: frozenset[str]


def contraindications_in(clause: Clause, own: frozenset[str], treated: Treated) -> list[ContraindicationFact]:
    if clause.strength == "noted" or clause.section == "interactions":
        return []
    found: list[tuple[Reason, str, Population]] = []
    if (age := _age_limit(clause)) is not None:
        found.append(("age", "", Population(max_age=age, conditions=_conditions_of_age_limit(clause))))
    if clause.section != "dosage":
        found += [("allergy", allergen, Population()) for allergen in _allergens(clause, own)]
        found += [("condition", condition, Population()) for condition in _conditions(clause, treated)]
        found += [(reason, concept, Population()) for reason, concept in _motherhood(clause)]
    return [
        ContraindicationFact(
            passage_id=clause.passage_id,
            sentence=clause.sentence,
            strength=clause.strength,
            reason=reason,
            concept=concept,
            population=population,
        )
        for reason, concept, population in found
    ]


def _allergens(clause: Clause, own: frozenset[str]) -> list[str]:
    if not says("leaflet.allergy", clause.text) or says("leaflet.reaction_in_progress", clause.text):
        return []
    named = [
        concept
        for mention in clause.medicines
        for concept in mention.concept.ingredients or [mention.concept.id]
    ]
    # "Hypersensitivity to any component" names no drug, and means the leaflet's own.
    return [*named, *sorted(own)] if clause.strength == "banned" else named


def _motherhood(clause: Clause) -> Iterator[tuple[Reason, str]]:
    text = cue("leaflet.avoid_pregnancy").sub("", clause.text)
    if says("leaflet.pregnancy", text):
        yield "pregnancy", ""
    if says("leaflet.planning_pregnancy", text) or text != clause.text:
        yield "condition", "trying_to_conceive"
    if says("leaflet.breastfeeding", text):
        yield "breastfeeding", ""


def _age_limit(clause: Clause) -> float | None:
    """The age in years below which the clause warns."""
    if says("leaflet.not_an_age_limit", clause.text):
        return None
    if stated := cue("leaflet.under_age").search(clause.text):
        number, *unit = filter(None, stated.groups())
        years = int(number) / (12 if unit and ("month" in unit[0] or "月" in unit[0]) else 1)
        return years if years <= _OLDEST_AGE_LIMIT else None
    if clause.section == "dosage" or any(map(str.isdigit, clause.text[4:])):
        return None
    if clause.says("pregnancy_only") and not says("leaflet.child_as_patient", clause.text):
        return None
    return next((age for group, age in _AGE_GROUPS.items() if says(f"leaflet.{group}", clause.text)), None)


def _conditions_of_age_limit(clause: Clause) -> tuple[str, ...]:
    """An English age limit may hold only with a condition: "under 18 following tonsillectomy"."""
    narrowing = cue("leaflet.only_with").search(clause.text)
    after = [m for m in clause.mentions if narrowing and m.start >= narrowing.end() and _is_condition(m)]
    return tuple(mention.concept.id for mention in after)


def _conditions(clause: Clause, treated: Treated) -> Iterator[str]:
    listed = clause.section == "contraindications"
    if not listed and (not clause.says("patient_with") or clause.says("reaction_in_progress")):
        return
    if clause.text.isascii() and clause.medicines and says("leaflet.with_another_drug", clause.text):
        return  # "with aliskiren in patients with diabetes" bans the pair, not the drug
    for mention in filter(_is_condition, clause.mentions):
        concept = mention.concept.id
        if mention.concept.kind == "finding" and clause.section == "patient_information":
            continue  # signs to watch for
        if concept in treated.named and (clause.strength != "banned" or not _is_qualified(mention, clause)):
            continue
        if concept in treated.broader and not _is_qualified(mention, clause):
            continue
        if concept not in concept_lists().everyday_complaints and _describes_patient(mention, clause):
            yield concept


def _is_condition(mention: Mention) -> bool:
    return mention.concept.kind in ("condition", "finding") and mention.concept.id not in _STATED_ELSEWHERE


def _is_qualified(mention: Mention, clause: Clause) -> bool:
    """Named as a whole, as in "patients with asthma", and not as part of something narrower."""
    return says("leaflet.whole_condition", clause.text[: mention.start]) and not clause.text[
        mention.end : mention.end + 1
    ].strip("、,患者.")


def _describes_patient(mention: Mention, clause: Clause) -> bool:
    """False for what the drug may cause, and for the signs that spell out an allergy."""
    before = clause.text[: mention.start]
    effects = [match.end() for match in cue("leaflet.consequence").finditer(before)]
    effects += [match.end() for match in cue("leaflet.allergy").finditer(before) if before.isascii()]
    patients = [match.end() for match in cue("leaflet.patient_with").finditer(before)]
    if effects:
        return max(patients, default=-1) > max(effects)
    # English puts "patients with" first; what comes before it is the subject of the warning.
    return (
        bool(patients)
        or not before.isascii()
        or not says("leaflet.patient_with", clause.text[mention.end :])
        or not mention.wording.isascii()
        or clause.section == "contraindications"
    )
