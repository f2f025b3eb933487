"""The drug table's rows. Each fact is tied to the sentence it came from."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from medcite.text.dosing import Amount


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Ingredient(Row):
    concept: str
    name: str  # as the leaflet writes it
    strengths: tuple[Amount, ...] = ()
    per: Literal["unit", "mL"] = "unit"


class Product(Row):
    name: str
    brand: str = ""
    ingredients: tuple[Ingredient, ...] = ()
    form: str = ""  # this and the route are ids from corpora/drugs/forms.yaml
    route: str = ""
    modified_release: bool = False
    prescription: bool | None = None  # None where the leaflet doesn't say
    approval: str = ""


class Population(Row):
    """Whom a fact is about. All empty means everyone that the leaflet addresses."""

    group: Literal["adult", "child", "elderly"] | None = None
    min_age: float | None = None  # years, inclusive
    max_age: float | None = None  # years, exclusive
    min_weight: float | None = None
    max_weight: float | None = None
    conditions: tuple[str, ...] = ()  # concept ids: diseases, or medicines taken with it


class Sourced(Row):
    passage_id: str
    sentence: int
    correction: str = ""  # the reason, where a pharmacist's correction made the row


class DoseFact(Sourced):
    kind: Literal["dose"] = "dose"
    bound: Literal["usual", "maximum"]
    amount: Amount  # the top of a range
    low: float | None = None  # its bottom
    period: Literal["dose", "day", "week"]
    per_kg: bool = False
    times_a_day: float | None = None  # the most that the sentence allows
    starting: bool = False  # a first or loading dose, which says nothing of the ceiling
    ingredient: str = ""  # concept id, where a compound's sentence names one
    population: Population = Population()
    route: str = ""

    @property
    def daily(self) -> float | None:
        """What it comes to in a day, where the sentence says enough."""
        if self.period == "dose" and self.times_a_day:
            return self.amount.value * max(self.times_a_day, 1)
        return self.amount.value if self.period == "day" else None


class IntervalFact(Sourced):
    kind: Literal["interval"] = "interval"
    hours: float
    population: Population = Population()
    route: str = ""


DrugFact = Annotated[DoseFact | IntervalFact, Field(discriminator="kind")]
