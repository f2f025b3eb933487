"""What a message says, and what a conversation has told us of the patient."""

from math import inf
from typing import Literal

from pydantic import BaseModel, Field

from medcite.service.schema.regimen import Medicine, Regimen

Context = Literal["present", "denied", "past", "hypothetical", "general", "other_person", "figurative"]
# `new` is any finding not said to be long-standing; `now` one that isn't dated some days back either;
# `acute` one said to date from the last three days.
Quality = Literal["new", "now", "acute", "longstanding", "sudden", "severe", "mild"]
AgeGroup = Literal["infant", "child", "adult", "elderly"]
Who = Literal["writer", "relative"]


class Fact(BaseModel):
    """Whom something was said of, so that it can be set aside when the question turns to someone else."""

    field: Literal["findings", "allergies", "drugs", "age"]
    value: str
    owner: Who | None
    aside: bool = False


class Record(BaseModel):
    """The person whose health is asked about, who need not be the writer."""

    age_years: float | None = None
    age_group: AgeGroup | None = None
    sex: Literal["female", "male"] | None = None
    weight_kg: float | None = None
    pregnant: bool | None = None
    pregnancy_weeks: float | None = None
    breastfeeding: bool | None = None
    duration_days: float | None = None
    severity: float | None = None
    worsening: bool | None = None
    vitals: dict[str, float] = {}
    findings: dict[str, Context] = {}  # by concept id: findings, and conditions now or in the past
    qualities: dict[str, list[Quality]] = {}  # of the findings that are present
    allergies: list[str] = []
    allergies_known: bool = False  # also true once they said that they have none
    drugs: list[str] = []  # what they take now
    owned: list[Fact] = []
    regimen: Regimen = Field(default_factory=Regimen)

    @property
    def combined(self) -> list[Medicine]:
        """What they take or took, and what the latest message is about."""
        others = {fact.value for fact in self.owned if fact.field == "drugs" and fact.aside}
        return [
            medicine
            for medicine in self.regimen.medicines
            if medicine.concept in self.regimen.named
            or (medicine.use != "asked" and medicine.concept not in others)
        ]

    def set_age(self, age: str) -> None:
        """From a number of years, or the name of an age group."""
        groups: dict[AgeGroup, float] = {"infant": 1, "child": 18, "adult": 65, "elderly": inf}
        self.age_years = years = None if age in groups else float(age)
        self.age_group = next(
            g for g, limit in groups.items() if (g == age if years is None else years < limit)
        )
