"""The most that each leaflet allows this patient, of one ingredient, in a dose, a day or a week."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

from medcite.library.drug_facts import DoseFact, Population
from medcite.library.drug_table import Leaflet
from medcite.service.medication.doses.sources import route_of, strengths_of
from medcite.service.medication.knowledge.formulary import uses_of_dose
from medcite.service.medication.knowledge.leaflets import ingredients_of
from medcite.service.medication.patient.clearance import bands_in, kidney_level
from medcite.service.medication.patient.populations import includes, is_child, known_of
from medcite.service.medication.review import Review
from medcite.service.schema.regimen import Medicine
from medcite.text.cues import says

Period = Literal["dose", "day", "week"]
_ASSUMED_ADULT_KG = 80
_IMPLAUSIBLE = 10  # a "usual" dose this many times the leaflet's maximum is some other drug's


@dataclass(frozen=True)
class Limit:
    value: float
    fact: DoseFact
    leaflet: Leaflet
    strictest: float | None = None  # the lowest maximum that the leaflet states, for any use
    use: str = ""  # the condition that it is for, where it was chosen by that

    @property
    def stated(self) -> bool:
        """The leaflet calls it a maximum. Otherwise it is the highest dose that the leaflet describes."""
        return self.fact.bound == "maximum"

    @property
    def for_children(self) -> bool:
        population = self.fact.population
        return self.fact.per_kg or population.group == "child" or (population.max_age or 99) <= 18


def limit_in(
    leaflet: Leaflet, medicine: Medicine, ingredient: str, unit: str, period: Period, review: Review
) -> Limit | None:
    """A leaflet has limits for several uses. Its highest counts, unless one is for patients like this."""
    return _limit(_facts_for(leaflet, medicine, review), leaflet, ingredient, unit, period, review)


def limits_by_use(
    leaflet: Leaflet, medicine: Medicine, ingredient: str, unit: str, review: Review
) -> list[Limit]:
    """A day's limit for each use, where the leaflet's limits differ by use."""
    by_use: dict[str, list[DoseFact]] = defaultdict(list)
    for fact in _facts_for(leaflet, medicine, review):
        for use in (
            () if fact.population.conditions else uses_of_dose(review.library, fact.passage_id, fact.sentence)
        ):
            by_use[use].append(fact)
    limits = [
        replace(limit, use=use)
        for use, facts in sorted(by_use.items())
        if (limit := _limit(facts, leaflet, ingredient, unit, "day", review))
        # A dose that is started low has gone on to a higher one, which may stand elsewhere.
        and (limit.stated or not any(says("dose.starting", review.words(fact)) for fact in facts))
        and (review.patient.weight_kg or not limit.fact.per_kg)
    ]
    return limits if len({limit.value for limit in limits}) > 1 else []


def _limit(
    facts: list[DoseFact], leaflet: Leaflet, ingredient: str, unit: str, period: Period, review: Review
) -> Limit | None:
    limits = [
        Limit(value * scale, fact, leaflet)
        for fact in facts
        if (value := _per_period(fact, period, facts))
        and (scale := _scale(fact, leaflet, ingredient, unit, review))
    ]
    limits.sort(key=lambda limit: len(review.words(limit.fact)))  # of equals, the plainest to quote
    if narrow := [limit for limit in limits if limit.stated and _is_narrow(limit.fact.population)]:
        return _highest(narrow)
    if not is_child(review.patient):
        highest = _highest(limits)
        return None if highest and period == "dose" and _is_outgrown(highest.fact, facts) else highest
    childs = _highest([limit for limit in limits if limit.for_children])
    adults = _highest([limit for limit in limits if not limit.for_children])
    return min(filter(None, (childs, adults)), key=lambda limit: limit.value, default=None)


def _facts_for(leaflet: Leaflet, medicine: Medicine, review: Review) -> list[DoseFact]:
    others = [other.concept for other in review.current if other is not medicine]
    known = known_of(review.patient, others, review.lexicon)
    routes = ("", route_of(medicine, leaflet, review), "sublingual")
    facts = [
        fact
        for fact in leaflet.facts
        if isinstance(fact, DoseFact)
        and fact.route in routes
        and includes(_widened(fact, review), review.patient, known)
        and _fits_the_kidneys(fact, review)
    ]
    # Beside a dose for once a day, 0.25 mg every 6 hours doesn't allow 1 mg at once.
    once = (
        any(fact.times_a_day == 1 and not fact.starting for fact in facts)
        and medicine.dosing.times_a_day == 1
    )
    return [fact for fact in facts if not (once and fact.bound == "usual" and (fact.times_a_day or 0) >= 4)]


def _fits_the_kidneys(fact: DoseFact, review: Review) -> bool:
    level = kidney_level(review.patient) if "kidney_disease" in fact.population.conditions else None
    bands = bands_in(review.words(fact)) if level else ()
    return level is None or not bands or any(band.touches(level) for band in bands)


def _widened(fact: DoseFact, review: Review) -> Population:
    """Too much for an adult is too much for a child. A dose for one disease still shows what is usual."""
    population = fact.population
    if fact.bound == "usual":
        population = population.model_copy(update={"conditions": ()})
    for_adults = population.group in ("adult", None) and population.max_age is None and not fact.per_kg
    if for_adults and is_child(review.patient) and not _is_narrow(population):
        return Population()
    return population


def _highest(limits: list[Limit]) -> Limit | None:
    stated = [limit for limit in limits if limit.stated]
    ceiling = max((limit.value for limit in stated), default=float("inf"))
    usual = [
        limit
        for limit in limits
        if not limit.stated
        and limit.value < ceiling * _IMPLAUSIBLE
        and not any(_is_capped_by(limit.fact, maximum.fact) for maximum in stated)
    ]
    if all(limit.fact.starting for limit in stated + usual):
        return None
    best = max(stated + usual, key=lambda limit: limit.value)
    return Limit(best.value, best.fact, best.leaflet, min((limit.value for limit in stated), default=None))


def _is_outgrown(single: DoseFact, facts: list[DoseFact]) -> bool:
    """In "15 mg three times a day, rising to 120 mg a day" the 15 mg is no limit for one dose."""
    if single.bound != "usual" or single.period != "dose" or not single.daily:
        return False
    return any(
        (fact.period, fact.amount.unit, fact.per_kg) == ("day", single.amount.unit, single.per_kg)
        and fact.amount.value >= 2 * single.daily
        for fact in facts
    )


def _is_capped_by(usual: DoseFact, maximum: DoseFact) -> bool:
    """In "0.6 g every 4 hours, at most 2 g a day" the day's limit is not 3.6 g."""
    return usual.passage_id == maximum.passage_id and 0 <= maximum.sentence - usual.sentence <= 1


def _is_narrow(population: Population) -> bool:
    return bool(population.conditions) or population.group == "elderly" or (population.min_age or 0) >= 55


def _per_period(fact: DoseFact, period: Period, facts: list[DoseFact]) -> float | None:
    if fact.period == period:
        return fact.amount.value
    if fact.period != "dose":
        return None
    if period == "week":
        weekly = fact.times_a_day is not None and fact.times_a_day < 0.5
        return fact.amount.value * max(round((fact.times_a_day or 0) * 7), 1) if weekly else None
    doses = [other.amount.value for other in facts if other.amount.unit == "times" and other.period == "day"]
    return fact.daily or (fact.amount.value * max(doses) if doses else None)


def _scale(fact: DoseFact, leaflet: Leaflet, ingredient: str, unit: str, review: Review) -> float | None:
    """What turns the fact's amount into `unit` for this patient, if anything does."""
    if fact.ingredient not in ("", ingredient):
        return None
    weight = review.patient.weight_kg or (None if is_child(review.patient) else _ASSUMED_ADULT_KG)
    scale = weight if fact.per_kg else 1
    if fact.amount.unit == unit:
        # A compound's mass is of the whole, or of one ingredient that the sentence doesn't name.
        return None if unit == "mg" and len(ingredients_of(leaflet)) > 1 and not fact.ingredient else scale
    strengths = strengths_of(leaflet, ingredient, fact.amount.unit)
    return scale * max(strengths) if scale and unit == "mg" and strengths else None
