"""The reply, as every interface returns it."""

from typing import Literal

from pydantic import BaseModel, Field

Audience = Literal["patient", "professional"]
Intent = Literal["symptom_inquiry", "drug_query", "disease_query", "emergency", "general_chat"]
Outcome = Literal["answered", "follow_up", "referred", "emergency", "no_evidence", "out_of_scope"]
RiskLevel = Literal["low", "medium", "high", "emergency"]
Urgency = Literal["routine", "urgent", "emergency"]
Severity = Literal["major", "moderate", "minor"]

LEVELS: tuple[RiskLevel, ...] = ("low", "medium", "high", "emergency")


class Citation(BaseModel):
    n: int
    quote: str = Field(description="An exact substring of its passage's `text`.")
    passage_id: str
    title: str = Field(description="The drug's or guideline's name.")
    section: str
    page: int | None
    file: str
    url: str | None
    date: str | None
    note: str | None = Field(default=None, description="Marks a starter note, or text read by OCR.")


class Statement(BaseModel):
    text: str
    citations: list[int] = Field(min_length=1)
    wording: Literal["quoted", "reworded"]
    translation: str | None = Field(
        default=None, description="An LLM's checked translation of a quote in the other language."
    )


class Alert(BaseModel):
    kind: str = Field(description="Such as overdose, interaction, contraindication, duplicate_ingredient.")
    severity: Severity
    text: str
    citations: list[int]
    references: list[str] = Field(
        default=[], description="Where the alert comes from medcite's own table, the sources that it cites."
    )
    drugs: list[str] = Field(default=[], description="The medicines that it is about.")


class Noted(BaseModel):
    person: str = Field(description="`self`, or a relation such as `mother` or `child`.")
    kind: str = Field(description="Such as age, condition, symptom, medicine, allergy, measurement.")
    text: str


class FollowUp(BaseModel):
    question: str
    options: list[str]


class Reply(BaseModel):
    response: str = Field(description="The whole reply as text, with `[n]` markers and the disclaimer.")
    session_id: str
    answer_id: str
    intent: Intent
    outcome: Outcome
    risk_level: RiskLevel
    urgency: Urgency
    statements: list[Statement]
    alerts: list[Alert]
    citations: list[Citation]
    noted: list[Noted] = Field(default=[], description="The facts that this turn recorded or corrected.")
    follow_up: FollowUp | None
    department: str | None
    disclaimer: str
    language: Literal["zh", "en"]
    can_hand_over: bool = Field(default=False, description="The question can be passed to a pharmacist.")
    call: str | None = Field(default=None, description="In an emergency, the number to dial.")
