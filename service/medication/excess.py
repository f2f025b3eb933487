"""Decides whether an intake passes the leaflets' limits."""

from dataclasses import dataclass
from typing import Literal

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_table import Leaflet
from medcite.service.medication.intake import Intake
from medcite.service.medication.limits import Limit, Period, limit_in
from medcite.service.medication.populations import is_child
from medcite.service.medication.review import Review

PERIODS: tuple[Period, ...] = ("day", "week", "dose")
# A usual dose is no limit, and the table may lack a leaflet's higher ones, so it takes more to warn.
_MARGIN: dict[Period, float] = {"dose": 1.99, "day": 1.49, "week": 1.49}
_WIDE_MARGIN = 2.01  # where the leaflet is another country's, or another country's allows the amount
_MISREAD = 20  # two countries' doses that differ by this much are not of the same thing
_ROUNDING = 1.001


@dataclass(frozen=True)
class Excess:
    taken: list[Intake]
    ingredient: str
    period: Period
    passed: Limit
    limits: list[Limit]  # of every leaflet
    above_all: bool


Verdict = Literal["within", "borderline"]


def compare(
    taken: list[Intake], ingredient: str, leaflets: list[Leaflet], review: Review
) -> Excess | Verdict | None:
    """The first limit that is passed, or how the intake stands. None with no limit for such a patient."""
    medicine, unit, child = taken[0].medicine, taken[0].unit, is_child(review.patient)
    by_period: dict[Period, list[Limit]] = {}
    for period in PERIODS:
        found = (limit_in(leaflet, medicine, ingredient, unit, period, review) for leaflet in leaflets)
        limits = _for_this_use([limit for limit in found if limit], taken, review)
        by_period[period] = [limit for limit in limits if child and limit.for_children] or limits
    verdict: Verdict = "within"
    for period, limits in by_period.items():
        total = (max if period == "dose" else sum)(intake.per(period) for intake in taken)
        passed = [limit for limit in limits if total > limit.value * _margin(limit, period, review)]
        above_all = bool(limits) and len(passed) == len(limits)
        # Counts of tablets differ from product to product, so only an amount above them all is too much.
        stated = [limit for limit in passed if limit.stated and (above_all or unit in ("mg", "IU"))]
        if stated:
            # Above them all, the asker's own leaflet speaks first. Otherwise the warning is from the lowest.
            native = [x for x in stated if above_all and x.leaflet.document.language == review.language]
            return Excess(taken, ingredient, period, min(native or stated, key=_value), limits, above_all)
        daily_by_mistake = period == "week" and ingredient in concept_lists().weekly_drugs
        if daily_by_mistake and passed and (medicine.dosing.times_a_day or 0) >= 1:
            return Excess(taken, ingredient, period, max(passed, key=_value), limits, above_all)
        if period == "week" and by_period["day"] and ingredient not in concept_lists().weekly_drugs:
            continue  # a weekly regimen for one use doesn't limit the daily ones
        if period != "week" and (medicine.dosing.times_a_day or 1) < 1 and by_period["week"]:
            continue  # a weekly dose is no day's dose
        if above_all and (period != "dose" or _binds_one_dose(limits, by_period["day"], child)):
            return Excess(taken, ingredient, period, max(passed, key=_value), limits, True)
        if period == "day" and (usual := _far_above_native(total, limits, review)):
            return Excess(taken, ingredient, period, usual, limits, False)
        if limits and (period == "day" or not by_period["day"]) and _is_borderline(total, limits):
            verdict = "borderline"
    known = [limit for limits in by_period.values() for limit in limits]
    teenager = (review.patient.age_years or 0) >= 12
    return verdict if any(limit.for_children or not child or teenager for limit in known) else None


def _is_borderline(total: float, limits: list[Limit]) -> bool:
    """Above a maximum for some use, or above every usual dose, yet not by enough to warn."""
    return all(total > (limit.strictest or limit.value) * _ROUNDING for limit in limits)


def _margin(limit: Limit, period: Period, review: Review) -> float:
    if limit.strictest is not None:
        return _ROUNDING
    return _MARGIN[period] if limit.leaflet.document.language == review.language else _WIDE_MARGIN


def _far_above_native(total: float, limits: list[Limit], review: Review) -> Limit | None:
    native = [limit for limit in limits if limit.leaflet.document.language == review.language]
    highest = max(native, key=_value, default=None)
    if highest is None or max(map(_value, limits)) > highest.value * _MISREAD:
        return None
    return highest if total > highest.value * _WIDE_MARGIN else None


def _binds_one_dose(usual: list[Limit], daily: list[Limit], child: bool) -> bool:
    """A day's limit speaks for one dose too, unless the drug must be spread out, or it is an adult's."""
    if child and all(limit.for_children for limit in usual):
        return True
    return not daily or all((limit.fact.times_a_day or 1) >= 3 for limit in usual)


def _for_this_use(limits: list[Limit], taken: list[Intake], review: Review) -> list[Limit]:
    """A self-care label's limit doesn't bind a doctor, where another leaflet gives one."""
    if review.audience == "patient" and not all(intake.medicine.prescribed for intake in taken):
        return limits
    return [limit for limit in limits if limit.leaflet.product.prescription is not False] or limits


def _value(limit: Limit) -> float:
    return limit.value
