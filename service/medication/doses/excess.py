"""Decides whether an intake passes the leaflets' limits."""

from dataclasses import dataclass

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.drug_table import Leaflet
from medcite.service.medication.doses.intake import Intake
from medcite.service.medication.doses.limits import Limit, Period, limit_in, limits_by_use
from medcite.service.medication.patient.populations import is_child
from medcite.service.medication.review import Review

PERIODS: tuple[Period, ...] = ("day", "week", "dose")
# A usual dose is no limit, and the table may lack a leaflet's higher ones, so it takes more to be grave.
_MARGIN: dict[Period, float] = {"dose": 1.99, "day": 1.49, "week": 1.49}
_WIDE_MARGIN = 2.01  # where the leaflet is another country's, or another country's allows the amount
_MISREAD = 20  # two countries' doses that differ by this much are not of the same thing
_ROUNDING = 1.001
_BY_WEIGHT_ROUNDING = 1.1  # a dose by weight is rounded to what can be measured


@dataclass(frozen=True)
class Excess:
    taken: list[Intake]
    ingredient: str
    period: Period
    passed: Limit
    limits: list[Limit]  # of every leaflet
    above_all: bool


@dataclass(frozen=True)
class Within:
    """The total for `period` passes none of `limits`, or only those that are for some uses."""

    period: Period
    limits: list[Limit]
    for_some_uses: bool = False


def compare(
    taken: list[Intake], ingredient: str, leaflets: list[Leaflet], review: Review
) -> Excess | Within | None:
    """The first limit that is passed, or how the intake stands. None with no limit for such a patient."""
    medicine, unit, child = taken[0].medicine, taken[0].unit, is_child(review.patient)
    by_period: dict[Period, list[Limit]] = {}
    for period in PERIODS:
        found = (limit_in(leaflet, medicine, ingredient, unit, period, review) for leaflet in leaflets)
        limits = _for_this_use([limit for limit in found if limit], taken, review)
        by_period[period] = [limit for limit in limits if child and limit.for_children] or limits
    slight = None
    for period, limits in by_period.items():
        total = total_of(taken, period)
        passed = [limit for limit in limits if total > limit.value * _margin(limit, period, review)]
        above_all = bool(limits) and len(passed) == len(limits)
        # Counts of tablets differ from product to product, so only an amount above them all is too much.
        stated = [limit for limit in passed if limit.stated and (above_all or unit in ("mg", "IU"))]
        if stated:
            # Above them all, the asker's own leaflet speaks first. Otherwise the warning is from the lowest.
            native = [x for x in stated if above_all and x.leaflet.document.language == review.language]
            # Countries differ, and the asker's own leaflet states no limit that could be read.
            at_home = any(one.document.language == review.language for one in leaflets)
            grave = (
                any(x.leaflet.document.language == review.language for x in limits)
                or not at_home
                or total > max(map(_value, limits)) * _WIDE_MARGIN
            )
            return Excess(
                taken, ingredient, period, min(native or stated, key=_value), limits, above_all and grave
            )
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
        native = _native(limits, review)
        if (
            native
            and (period != "dose" or not by_period["day"])
            and not any(_allows(x, total) for x in native)
        ):
            slight = slight or Excess(taken, ingredient, period, max(native, key=_value), limits, False)
    return slight or _standing(taken, ingredient, by_period, review)


def total_of(taken: list[Intake], period: Period) -> float:
    return (max if period == "dose" else sum)(intake.per(period) for intake in taken)


def _standing(
    taken: list[Intake], ingredient: str, by_period: dict[Period, list[Limit]], review: Review
) -> Excess | Within | None:
    """Only a limit for the whole regimen, and for this very patient, can clear it."""
    dosing, patient = taken[0].medicine.dosing, review.patient
    seldom, single = (dosing.times_a_day or 1) < 1, dosing.once and len(taken) == 1
    periods: list[Period] = ["week", "day"] if seldom else ["day", "dose"] if single else ["day"]
    period: Period = next((one for one in periods if by_period[one]), "day")
    small = is_child(patient) and (patient.age_years or 0) < 12
    limits = [
        x
        for x in by_period[period]
        if (x.for_children or not small) and (patient.weight_kg or not x.fact.per_kg)
    ]
    total = total_of(taken, period)
    if not (allowing := [limit for limit in _native(limits, review) if _allows(limit, total)]):
        return None
    limit = min(allowing, key=lambda limit: (not limit.stated, limit.value))
    uses = (
        limits_by_use(limit.leaflet, taken[0].medicine, ingredient, taken[0].unit, review)
        if period == "day"
        else []
    )
    if theirs := [
        use for use in uses if any(_is_for(use, condition, review) for condition in review.conditions)
    ]:
        highest = max(theirs, key=_value)
        if _allows(highest, total):
            return Within(period, [highest])
        return Excess(taken, ingredient, period, highest, [highest, limit], False)
    if not all(_allows(use, total) for use in uses):
        return Within(period, sorted(uses, key=_value), for_some_uses=True)
    return Within(period, [limit], for_some_uses=total > (limit.strictest or total) * _ROUNDING)


def _is_for(limit: Limit, condition: str, review: Review) -> bool:
    return limit.use in review.lexicon.lineage(condition)


def _allows(limit: Limit, total: float) -> bool:
    return total <= limit.value * (
        _BY_WEIGHT_ROUNDING if limit.fact.per_kg and not limit.stated else _ROUNDING
    )


def _native(limits: list[Limit], review: Review) -> list[Limit]:
    native = [limit for limit in limits if limit.leaflet.document.language == review.language]
    return native if native and max(map(_value, limits)) <= max(map(_value, native)) * _MISREAD else limits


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
