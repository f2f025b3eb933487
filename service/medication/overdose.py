"""Compares the amounts that were said with the leaflets' limits, added up by ingredient."""

from collections import defaultdict
from dataclasses import dataclass, field

from medcite.library.drug_facts import IntervalFact
from medcite.service.medication.dose_sources import dosing_leaflets, product_leaflets
from medcite.service.medication.excess import PERIODS, Excess, compare
from medcite.service.medication.intake import Intake, intakes
from medcite.service.medication.limits import Period, limit_in
from medcite.service.medication.overdose_alerts import interval_alert, overdose_alert, sum_of
from medcite.service.medication.review import Found, Review
from medcite.service.schema.regimen import Medicine

_INTERVAL_MARGIN = 1.5


@dataclass
class DoseReport:
    warnings: list[Found] = field(default_factory=list)
    within: dict[str, str] = field(
        default_factory=dict
    )  # by medicine: how an amount that raised no alert stands
    no_limit: list[Medicine] = field(default_factory=list)
    no_strength: list[Medicine] = field(default_factory=list)


def check_doses(review: Review) -> DoseReport:
    report = DoseReport()
    dosed = [medicine for medicine in review.current if medicine.dosing.amounts]
    groups: dict[tuple[str, str], list[Medicine]] = defaultdict(list)
    for medicine in dosed:
        alone = medicine.concept in review.apart or not review.reaches_the_body(medicine)
        day = "earlier" if medicine.dosing.on_an_earlier_day else ""
        for ingredient in medicine.ingredients(review.lexicon):
            groups[ingredient, medicine.concept if alone else day].append(medicine)
    for (ingredient, _), medicines in groups.items():
        _check_by_mass(ingredient, medicines, review, report)
    for medicine in dosed:
        if not any(medicine.concept in found.about for found in report.warnings):
            _check_by_count(medicine, review, report)
        if not any(medicine.concept in found.about for found in report.warnings):
            _check_interval(medicine, review, report)
    warned = {concept for found in report.warnings for concept in found.about}
    unsure = warned | {medicine.concept for medicine in report.no_strength}
    report.within = {concept: text for concept, text in report.within.items() if concept not in unsure}
    report.no_strength = [m for m in dosed if m in report.no_strength and m.concept not in warned]
    report.no_limit = [m for m in dosed if m.concept not in unsure and m.concept not in report.within]
    return report


def _check_by_mass(ingredient: str, medicines: list[Medicine], review: Review, report: DoseReport) -> None:
    options = [(medicine, intakes(medicine, ingredient, review)) for medicine in medicines]
    known = [found for _, found in options if found]
    if not known:
        report.no_strength += [m for m in medicines if _limited_in_mg(m, ingredient, review)]
        return
    lowest = [found[0] for found in known if found[0].unit == known[0][0].unit]
    highest = [found[-1] for found in known if found[0].unit == known[0][0].unit]
    leaflets = list({id(x): x for m in medicines for x in dosing_leaflets(m, review)}.values())
    verdict = compare(lowest, ingredient, leaflets, review)
    if isinstance(verdict, Excess):
        if not any(set(found.about) >= {m.concept for m in medicines} for found in report.warnings):
            report.warnings.append(overdose_alert(verdict, review))
        return
    verdict = compare(highest, ingredient, leaflets, review) if highest != lowest else verdict
    if isinstance(verdict, Excess):
        report.no_strength += [medicine for medicine, found in options if len(found) > 1]
    elif verdict:
        text = review.say(f"dose_{verdict}", sum=sum_of(highest, ingredient, _period_said(medicines), review))
        report.within |= {intake.medicine.concept: text for intake in highest}


def _period_said(medicines: list[Medicine]) -> Period:
    dosing = medicines[0].dosing
    if len(medicines) > 1 or len(dosing.amounts) > 1 or dosing.whole_day or dosing.earlier_today:
        return "day"
    return "dose" if dosing.times_a_day is None else "week" if dosing.times_a_day < 1 else "day"


def _limited_in_mg(medicine: Medicine, ingredient: str, review: Review) -> bool:
    """Whether knowing the strength would let the amount be checked."""
    if medicine.dosing.unit not in ("unit", "mL") or len(medicine.ingredients(review.lexicon)) > 1:
        return False
    return any(
        limit_in(leaflet, medicine, ingredient, "mg", period, review)
        for leaflet in dosing_leaflets(medicine, review)
        for period in PERIODS
    )


def _check_by_count(medicine: Medicine, review: Review, report: DoseReport) -> None:
    """Tablets or mL against a leaflet that counts in them too."""
    dosing, ingredients = medicine.dosing, medicine.ingredients(review.lexicon)
    settled = medicine.concept in report.within and (dosing.strength or medicine.prescribed)
    if len(ingredients) == 1 and (settled or dosing.unit not in ("unit", "mL")):
        return
    intake = Intake(medicine, dosing.unit)
    verdict = compare([intake], ingredients[0], product_leaflets(medicine, review), review)
    by_mass = medicine.concept in report.within or medicine in report.no_strength
    if isinstance(verdict, Excess):
        if verdict.passed.stated or len(ingredients) > 1 or not by_mass:
            report.warnings.append(overdose_alert(verdict, review))
    elif verdict and medicine not in report.no_strength:
        total = sum_of([intake], "", _period_said([medicine]), review)
        report.within[medicine.concept] = review.say(f"dose_{verdict}", sum=total)


def _check_interval(medicine: Medicine, review: Review, report: DoseReport) -> None:
    hours = medicine.dosing.every_hours
    facts = [
        f
        for leaflet in dosing_leaflets(medicine, review)
        for f in leaflet.facts
        if isinstance(f, IntervalFact)
    ]
    if (
        hours
        and facts
        and hours * _INTERVAL_MARGIN < (shortest := min(facts, key=lambda fact: fact.hours)).hours
    ):
        report.warnings.append(interval_alert(medicine, shortest, review))
