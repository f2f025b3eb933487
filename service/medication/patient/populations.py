"""Whether a fact's population takes in this patient."""

from medcite.lexicon import Lexicon
from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_facts import Population
from medcite.service.medication.patient.clearance import kidney_level
from medcite.service.schema.record import Record

_ADULT_FROM, _ELDERLY_FROM, _CHILD_BELOW_KG = 18, 65, 36
_KIDNEY_GRADES = {"kidney_failure": 30, "kidney_disease": 60}  # below so many mL/min
_AGES = {"infant": (0, 1), "child": (1, 12), "adult": (_ADULT_FROM, 50), "elderly": (_ELDERLY_FROM, 120)}
_GROUPS: dict[str | None, tuple[float, float]] = {
    "child": (0, _ADULT_FROM),
    "adult": (12, 200),
    "elderly": (_ELDERLY_FROM, 200),
    None: (0, 200),
}


def age_range(patient: Record) -> tuple[float, float]:
    """The youngest and oldest that they may be. With nothing said, an adult who is not old."""
    if patient.age_years is not None:
        return patient.age_years, patient.age_years
    if (
        patient.weight_kg
        and patient.weight_kg < _CHILD_BELOW_KG
        and patient.age_group in (None, "child", "infant")
    ):
        return max(patient.weight_kg / 5 - 2, 0), min(patient.weight_kg / 2.5, 11.9)
    youngest, oldest = _AGES[patient.age_group or "adult"]
    return youngest, oldest - 0.01


def is_child(patient: Record) -> bool:
    return age_range(patient)[1] < _ADULT_FROM


def conditions_of(patient: Record) -> list[str]:
    """Now or in the past, and those that a vital sign shows."""
    told = [concept for concept, context in patient.findings.items() if context in ("present", "past")]
    shown = [
        condition
        for condition, (sign, lowest, highest) in concept_lists().shown_by_vitals.items()
        if sign in patient.vitals and lowest <= patient.vitals[sign] <= highest
    ]
    level = kidney_level(patient)
    shown += [name for name, below in _KIDNEY_GRADES.items() if level and level.high < below]
    return list(dict.fromkeys(told + shown))


def problem_of(condition: str, lexicon: Lexicon) -> str:
    """All diseases of the kidneys are one problem, and so are those of the liver."""
    lineage = lexicon.lineage(condition)
    return "kidneys" if "kidney_disease" in lineage else "liver" if "liver_disease" in lineage else condition


def includes(population: Population, patient: Record, known: frozenset[str]) -> bool:
    """`known` holds the patient's conditions and medicines, with all that they are a kind of."""
    youngest, oldest = age_range(patient)
    first, last = _GROUPS[population.group]
    first = first if population.min_age is None else population.min_age
    last = last if population.max_age is None else population.max_age
    if oldest < first or youngest >= last:
        return False
    if weight := patient.weight_kg:
        if weight < (population.min_weight or 0) or weight > (population.max_weight or weight):
            return False
    elif population.max_weight and population.max_weight <= 50 and not is_child(patient):
        return False
    return not population.conditions or bool(known & set(population.conditions))


def known_of(patient: Record, medicines: list[str], lexicon: Lexicon) -> frozenset[str]:
    return frozenset().union(*map(lexicon.lineage, [*conditions_of(patient), *medicines]))
