"""Tells when an amount already taken needs help now. It needs no library, so the risk gate can rely on it."""

from collections import Counter
from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.lexicon import Lexicon
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine, Regimen
from medcite.service.schema.turn import Turn

_ADULT_KG = 70
_ADULT_FROM_YEARS = 14


class Threshold(Entry):
    toxic_mg: float
    toxic_mg_per_kg: float | None = None
    excess_mg: float | None = None
    tablet_mg: float  # assumed where the strength wasn't said
    liquid_mg_per_ml: float | None = None
    source: str


class CountRule(Entry):
    toxic: float
    excess: float
    toxic_in_child: float
    except_classes: frozenset[str]
    source: str


class ChildRule(Entry):
    under_years: float
    classes: frozenset[str]
    harmless: frozenset[str]
    source: str


class Thresholds(Entry):
    ingredients: dict[str, Threshold]
    tablets_at_once: CountRule
    strong_in_child: ChildRule


@cache
def thresholds() -> Thresholds:
    return load_file("medication/toxic_thresholds.yaml", Thresholds)


def note_toxic_amount(turn: Turn, record: Record) -> None:
    taken = _taken_with_earlier(record.regimen, turn.reading.asks, turn.lexicon)
    if finding := toxic_finding(taken, record, turn.lexicon):
        record.findings[finding] = "present"
    if any(_is_strong_for_child(medicine, record, turn.lexicon) for medicine in taken):
        record.findings["strong_medicine_taken"] = "present"


def _is_strong_for_child(medicine: Medicine, patient: Record, lexicon: Lexicon) -> bool:
    rule, dosing = thresholds().strong_in_child, medicine.dosing
    age = patient.age_years
    is_small = patient.age_group in ("infant", "child") if age is None else age < rule.under_years
    is_one_off = dosing.already_taken and not (medicine.prescribed or dosing.times_a_day)
    return is_small and is_one_off and not rule.classes.isdisjoint(medicine.lineage(lexicon))


def _taken_with_earlier(regimen: Regimen, asks: frozenset[str], lexicon: Lexicon) -> list[Medicine]:
    """The medicines in question, and other products of their ingredients that were taken the same day."""
    asked = regimen.in_question
    today = [medicine for medicine in asked if medicine.dosing.taken_today]
    if "correction" in asks:
        return asked
    return asked + [
        other
        for other in regimen.medicines
        if other not in asked
        and other.dosing.taken_today
        and any(
            other.ingredients(lexicon) == medicine.ingredients(lexicon)
            # The same amount under another name is most likely the same dose, told again.
            and (other.dosing.amounts != medicine.dosing.amounts or "in_addition" in asks)
            for medicine in today
        )
    ]


def toxic_finding(medicines: list[Medicine], patient: Record, lexicon: Lexicon) -> str | None:
    """`toxic_dose`, `excess_dose` or nothing."""
    weight = _weight(patient)
    totals: Counter[tuple[str, bool]] = Counter()  # today's, and an earlier day's
    findings = set()
    for medicine in medicines:
        if not medicine.dosing.taken or medicine.route not in ("", "oral"):
            continue
        ingredients = medicine.ingredients(lexicon)
        listed = [name for name in ingredients if name in thresholds().ingredients]
        # A compound's mg could be of any of its ingredients, so only its tablets are counted.
        if len(ingredients) == 1 and listed:
            mg = _milligrams(medicine, thresholds().ingredients[listed[0]], weight)
            totals[listed[0], medicine.dosing.on_an_earlier_day] += round(mg)
        else:
            findings.add(_by_count(medicine, weight, lexicon))
    findings |= {_by_mass(mg, thresholds().ingredients[name], weight) for (name, _), mg in totals.items()}
    return next((finding for finding in ("toxic_dose", "excess_dose") if finding in findings), None)


def _weight(patient: Record) -> float:
    """Where a child's weight wasn't said, a low guess from the age, which errs towards an alarm."""
    if patient.weight_kg:
        return patient.weight_kg
    if patient.age_years is not None:
        age = patient.age_years
        return _ADULT_KG if age >= _ADULT_FROM_YEARS else min(3.5 + 6.5 * age, 8 + 2.3 * age)
    return {"infant": 6, "child": 15}.get(patient.age_group or "", _ADULT_KG)


def _milligrams(medicine: Medicine, threshold: Threshold, weight: float) -> float:
    dosing = medicine.dosing
    each = {
        "mg": weight if dosing.per_kg else 1,
        "unit": dosing.strength or threshold.tablet_mg,
        "mL": dosing.strength or threshold.liquid_mg_per_ml or 0,
    }
    return dosing.taken * each.get(dosing.unit, 0)


def _by_mass(mg: float, threshold: Threshold, weight: float) -> str | None:
    if mg >= threshold.toxic_mg or (threshold.toxic_mg_per_kg and mg >= threshold.toxic_mg_per_kg * weight):
        return "toxic_dose"
    return "excess_dose" if threshold.excess_mg and mg > threshold.excess_mg else None


def _by_count(medicine: Medicine, weight: float, lexicon: Lexicon) -> str | None:
    rule, dosing = thresholds().tablets_at_once, medicine.dosing
    if dosing.unit != "unit" or dosing.single is None or not dosing.already_taken or medicine.prescribed:
        return None
    if rule.except_classes & medicine.lineage(lexicon) or medicine.kind(lexicon) == "substance":
        return None
    if dosing.single >= (rule.toxic_in_child if weight < 30 else rule.toxic):
        return "toxic_dose"
    return "excess_dose" if dosing.single >= rule.excess else None


def names_a_medicine(turn: Turn) -> bool:
    """One that a child shouldn't swallow by accident."""
    return any(
        medicine.kind(turn.lexicon) != "substance"
        and medicine.route in ("", "oral")
        and thresholds().strong_in_child.harmless.isdisjoint(medicine.lineage(turn.lexicon))
        for medicine in turn.record.regimen.in_question
    )
