"""A leaflet's facts as rows that a person can read."""

from typing import Literal

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.library.correcting import Fact
from medcite.library.drug_facts import DoseFact, IntervalFact, Population
from medcite.library.warning_facts import ContraindicationFact, InteractionFact
from medcite.service.medication.wording import listed, number
from medcite.text.language import Language

RowKind = Literal[
    "starting_dose", "usual_dose", "maximum_dose", "minimum_interval", "directions",
    "contraindication", "caution", "interaction",
]  # fmt: skip


class DrugRow(BaseModel):
    kind: RowKind = Field(description="`directions` is a sentence from which no number was taken.")
    summary: str = Field(description="For finding the row. The cited words are what counts.")
    population: str = ""
    route: str = ""
    amount: float | None = Field(default=None, description="The top of a range.")
    low: float | None = Field(default=None, description="Its bottom.")
    unit: str = Field(default="", description="mg, mL, IU, mmol, mEq, unit (such as tablets), times or hour.")
    period: Literal["dose", "day", "week"] | None = None
    per_kg: bool = False
    concept: str = Field(
        default="", description="The other drug, disease or allergen, or a compound's ingredient."
    )
    correction: str = Field(default="", description="Its reason, where a correction made the row.")
    citations: list[int] = []


def row_of(fact: Fact, lexicon: Lexicon, language: Language) -> DrugRow:
    if isinstance(fact, DoseFact):
        row = _dose_row(fact, lexicon, language)
    elif isinstance(fact, IntervalFact):
        summary = say("drug.hours", language, n=number(fact.hours))
        row = DrugRow(
            kind="minimum_interval", summary=summary, amount=fact.hours, unit="hour", route=fact.route
        )
    elif isinstance(fact, InteractionFact):
        row = _interaction_row(fact, lexicon, language)
    else:
        row = _warning_row(fact, lexicon, language)
    if not isinstance(fact, InteractionFact):
        row.population = _population(fact.population, lexicon, language)
    row.correction = fact.correction
    return row


def name_of(concept_id: str, lexicon: Lexicon, language: Language) -> str:
    return lexicon[concept_id].name(language) if concept_id in lexicon else concept_id.replace("_", " ")


def _dose_row(fact: DoseFact, lexicon: Lexicon, language: Language) -> DrugRow:
    unit = fact.amount.unit
    n = "–".join(_exact(value) for value in (fact.low, fact.amount.value) if value is not None)
    amount = say(f"drug.{unit}", language, n=n) if unit in ("unit", "times") else f"{n} {unit}"
    summary = say(f"drug.per_{fact.period}", language, amount=amount + "/kg" * fact.per_kg)
    if times := fact.times_a_day:
        key, count = ("times_a_day", times) if times >= 1 else ("times_a_week", times * 7)
        summary = say(f"drug.{key}", language, dose=summary, n=number(count))
    return DrugRow(
        kind="maximum_dose"
        if fact.bound == "maximum"
        else "starting_dose"
        if fact.starting
        else "usual_dose",
        summary=f"{name_of(fact.ingredient, lexicon, language)} {summary}".lstrip(),
        route=fact.route,
        amount=fact.amount.value,
        low=fact.low,
        unit=unit,
        period=fact.period,
        per_kg=fact.per_kg,
        concept=fact.ingredient,
    )


def _exact(value: float) -> str:
    """Micrograms are held as mg, so nothing may be rounded away."""
    return f"{value:,.9f}".rstrip("0").rstrip(".")


def _interaction_row(fact: InteractionFact, lexicon: Lexicon, language: Language) -> DrugRow:
    summary = name_of(fact.concept, lexicon, language)
    if fact.washout_days:
        summary = say("drug.washout", language, name=summary, n=number(fact.washout_days))
    if fact.strength == "banned":
        summary += f" ({say('drug.banned', language)})"
    return DrugRow(kind="interaction", summary=summary, concept=fact.concept)


def _warning_row(fact: ContraindicationFact, lexicon: Lexicon, language: Language) -> DrugRow:
    name = name_of(fact.concept, lexicon, language)
    return DrugRow(
        kind="contraindication" if fact.strength == "banned" else "caution",
        summary=name if fact.reason == "condition" else say(f"drug.{fact.reason}", language, name=name),
        concept=fact.concept,
    )


def _population(population: Population, lexicon: Lexicon, language: Language) -> str:
    parts = [
        say(f"drug.{population.group}", language) if population.group else "",
        _between(population.min_age, population.max_age, "<", say("drug.years", language)),
        _between(population.min_weight, population.max_weight, "≤", "kg"),
        " / ".join(name_of(condition, lexicon, language) for condition in population.conditions),
    ]
    return listed(filter(None, parts), language)


def _between(lower: float | None, upper: float | None, below: str, unit: str) -> str:
    bounds = [f"{sign}{number(value)}" for sign, value in (("≥", lower), (below, upper)) if value]
    return f"{' '.join(bounds)} {unit}" if bounds else ""
