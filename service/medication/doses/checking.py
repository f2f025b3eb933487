"""Compares the amounts that were said with the leaflets' limits, added up by ingredient."""

from collections import defaultdict
from dataclasses import dataclass, field

from medcite.library.drug_facts import IntervalFact
from medcite.library.drug_table import Leaflet
from medcite.service.medication.doses.alerts import interval_alert, overdose_alert, within_text
from medcite.service.medication.doses.excess import PERIODS, Excess, Within, compare
from medcite.service.medication.doses.intake import Intake, intakes
from medcite.service.medication.doses.limits import limit_in
from medcite.service.medication.doses.sources import dosing_leaflets, product_leaflets
from medcite.service.medication.knowledge.leaflets import ingredients_of
from medcite.service.medication.review import Found, Review
from medcite.service.schema.regimen import Medicine

_INTERVAL_MARGIN = 1.5


@dataclass(frozen=True)
class Comparison:
    """A total that raised no alert, and the limit that it was held against."""

    medicines: list[Medicine]
    text: str
    clears: bool  # false where it suits only some uses, or the limit can't be shown


@dataclass
class DoseReport:
    warnings: list[Found] = field(default_factory=list)
    compared: list[Comparison] = field(default_factory=list)
    # By the key of a reply text, the medicines whose amount wasn't checked for that reason.
    gaps: dict[str, list[Medicine]] = field(default_factory=lambda: defaultdict(list))

    def is_cleared(self, medicine: Medicine) -> bool:
        own = [one for one in self.compared if medicine in one.medicines]
        open_to_doubt = any(medicine in medicines for medicines in self.gaps.values())
        return bool(own) and all(one.clears for one in own) and not open_to_doubt

    def withdraw(self, concepts: set[str]) -> None:
        """An amount can't be called within the limit beside an alert that bears on it."""
        self.compared = [
            one for one in self.compared if not any(m.concept in concepts for m in one.medicines)
        ]


def check_doses(review: Review) -> DoseReport:
    report = DoseReport()
    groups: dict[tuple[str, str], list[Medicine]] = defaultdict(list)
    # Of two that aren't taken together, one adds to the rest: the first that has an amount.
    for medicine in sorted(review.current, key=lambda one: not one.dosing.amounts):
        day = "earlier" if medicine.dosing.on_an_earlier_day else ""
        for ingredient in medicine.ingredients(review.lexicon):
            others = groups.get((ingredient, day), ())
            alone = not review.reaches_the_body(medicine) or not all(
                review.together(medicine, one) for one in others
            )
            groups[ingredient, medicine.concept if alone else day].append(medicine)
    for (ingredient, _), medicines in groups.items():
        _check_by_mass(ingredient, medicines, review, report)
    for medicine in (medicine for medicine in review.current if medicine.dosing.amounts):
        if not any(medicine.concept in found.about for found in report.warnings):
            sharing = (group for group in groups.values() if medicine in group)
            _check_by_count(medicine, all(len(group) == 1 for group in sharing), review, report)
        if not any(medicine.concept in found.about for found in report.warnings):
            _check_interval(medicine, review, report)
    _explain_gaps(review, report)
    return report


def _explain_gaps(review: Review, report: DoseReport) -> None:
    """Each amount that was neither warned of nor cleared gets one reason."""
    warned = {concept for found in report.warnings for concept in found.about}
    report.withdraw(warned)
    known, report.gaps = report.gaps, defaultdict(list)
    for medicine in review.current:
        dosing = medicine.dosing
        if medicine.concept in warned or not (dosing.amounts or dosing.unread):
            continue
        reasons = {
            "amount_unread": bool(dosing.unread),
            "no_weight": dosing.per_kg and not review.patient.weight_kg,
            "no_strength": medicine in known["no_strength"],
            "no_frequency": not dosing.is_whole,
            "shared_unknown": medicine in known["shared_unknown"],
            "no_limit": not any(medicine in one.medicines for one in report.compared),
            "part_unchecked": medicine in known["part_unchecked"],
        }
        if reason := next((key for key, holds in reasons.items() if holds), None):
            report.gaps[reason].append(medicine)


def _check_by_mass(ingredient: str, medicines: list[Medicine], review: Review, report: DoseReport) -> None:
    options = [(m, intakes(m, ingredient, review) if m.dosing.amounts else []) for m in medicines]
    known = [found for _, found in options if found]
    compounds = [medicine for medicine in medicines if len(medicine.ingredients(review.lexicon)) > 1]
    if not known:
        report.gaps["no_strength"] += [
            m for m in medicines if m.dosing.amounts and _limited_in_mg(m, ingredient, review)
        ]
        report.gaps["part_unchecked"] += compounds
        return
    lowest = [found[0] for found in known if found[0].unit == known[0][0].unit]
    highest = [found[-1] for found in known if found[0].unit == known[0][0].unit]
    # A compound's limit is set by one of its ingredients, and says nothing of the others.
    leaflets = {
        id(one): one
        for m in medicines
        for one in dosing_leaflets(m, review)
        if ingredients_of(one) == {ingredient}
    }
    verdict = compare(lowest, ingredient, list(leaflets.values()), review)
    if isinstance(verdict, Excess):
        if not any(set(found.about) >= {m.concept for m in medicines} for found in report.warnings):
            report.warnings.append(overdose_alert(verdict, review))
        return
    verdict = compare(highest, ingredient, list(leaflets.values()), review) if highest != lowest else verdict
    if isinstance(verdict, Excess):
        report.gaps["no_strength"] += [medicine for medicine, found in options if len(found) > 1]
    elif len(medicines) > 1 and (
        len(highest) < len(medicines) or not all(m.dosing.is_whole for m in medicines)
    ):
        report.gaps["shared_unknown"] += medicines
    elif verdict and medicines[0].dosing.is_whole:
        report.compared.append(_comparison(highest, ingredient, verdict, review))
    else:
        report.gaps["part_unchecked"] += compounds


def _comparison(taken: list[Intake], ingredient: str, verdict: Within, review: Review) -> Comparison:
    return Comparison([intake.medicine for intake in taken], *within_text(taken, ingredient, verdict, review))


def _limited_in_mg(medicine: Medicine, ingredient: str, review: Review) -> bool:
    """Whether knowing the strength would let the amount be checked."""
    if medicine.dosing.unit not in ("unit", "mL") or len(medicine.ingredients(review.lexicon)) > 1:
        return False
    return any(
        limit_in(leaflet, medicine, ingredient, "mg", period, review)
        for leaflet in dosing_leaflets(medicine, review)
        for period in PERIODS
    )


def _check_by_count(medicine: Medicine, alone: bool, review: Review, report: DoseReport) -> None:
    """Tablets or mL against a leaflet of the same product that counts in them too."""
    dosing, ingredients = medicine.dosing, medicine.ingredients(review.lexicon)
    compared = any(medicine in one.medicines for one in report.compared)
    settled = compared and len(ingredients) == 1 and (dosing.strength or medicine.prescribed)
    if settled or dosing.unit not in ("unit", "mL"):
        return
    leaflets = product_leaflets(medicine, review)
    if dosing.strength:  # a count of tablets says nothing of those of another strength
        leaflets = [one for one in leaflets if _may_have_strength(one, medicine)]
    intake = Intake(medicine, dosing.unit)
    verdict = compare([intake], ingredients[0], leaflets, review)
    by_mass = compared or medicine in report.gaps["no_strength"]
    if isinstance(verdict, Excess):
        if verdict.passed.stated or len(ingredients) > 1 or not by_mass:
            report.warnings.append(overdose_alert(verdict, review))
    elif verdict and alone and dosing.is_whole and (len(ingredients) > 1 or not by_mass):
        report.compared = [one for one in report.compared if medicine not in one.medicines]
        report.compared.append(_comparison([intake], "", verdict, review))
        report.gaps["part_unchecked"] = [one for one in report.gaps["part_unchecked"] if one is not medicine]


def _may_have_strength(leaflet: Leaflet, medicine: Medicine) -> bool:
    stated = {strength.value for part in leaflet.product.ingredients for strength in part.strengths}
    return not stated or len(leaflet.product.ingredients) > 1 or medicine.dosing.strength in stated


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
