"""What a conversation has told us of one person."""

from math import inf
from typing import Literal

from pydantic import BaseModel, Field

from medcite.service.schema.regimen import Medicine, Regimen

Context = Literal["present", "denied", "past", "hypothetical", "general", "other_person", "figurative"]
# `new` is any finding not said to be long-standing; `now` one that isn't dated some days back either;
# `acute` one said to date from the last three days.
Quality = Literal["new", "now", "acute", "longstanding", "sudden", "severe", "mild"]
AgeGroup = Literal["infant", "child", "adult", "elderly"]
Sex = Literal["female", "male"]

WRITER = "self"
_AGE_GROUPS: dict[AgeGroup, float] = {"infant": 1, "child": 18, "adult": 65, "elderly": inf}


class Source(BaseModel):
    words: str  # the clause that told it, with identifiers masked
    turn: int | None  # none for a fact that was supplied or edited


class Record(BaseModel):
    person: str = WRITER  # or an id of `understanding/people.yaml`
    name: str = ""  # a digest of their first name, by which a later message may call them
    identified: bool = False  # until a message says who it is, the writer is assumed
    age_years: float | None = None
    age_group: AgeGroup | None = None
    sex: Sex | None = None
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
    suspected: list[str] = []  # conditions and allergies that count, though they were only suspected
    gone: list[str] = []  # symptoms since said to be over, which triage still counts
    allergies: list[str] = []
    other_allergies: list[str] = []  # as written: pollen, or a medicine that the lexicon lacks
    allergies_known: bool = False  # also true once they said that they have none
    regimen: Regimen = Field(default_factory=Regimen)
    unknown_medicines: list[str] = []  # as written: taken, but not in the lexicon, so not checked
    sources: dict[str, Source] = {}  # by a fact's key, such as `allergy:penicillin`
    unsure: dict[str, int] = {}  # facts that may be another person's, and the place of that one's record

    @property
    def drugs(self) -> list[str]:
        """What they take now."""
        return [medicine.concept for medicine in self.regimen.medicines if medicine.use == "taking"]

    @property
    def combined(self) -> list[Medicine]:
        """What they take or took, and what the latest message is about."""
        return [m for m in self.regimen.medicines if m.concept in self.regimen.named or m.use != "asked"]

    def set_age(self, years: float) -> None:
        self.age_years = years
        self.age_group = next(group for group, limit in _AGE_GROUPS.items() if years < limit)
