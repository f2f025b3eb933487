"""The risk level that a conversation has reached for one person, and why."""

from pydantic import BaseModel

from medcite.service.schema.reply import RiskLevel


class Assessment(BaseModel):
    person: int = 0  # the place of their record
    level: RiskLevel = "low"
    rules: list[str] = []  # ids of the rules that count
    suggested: list[str] = []  # ids of the emergency rules that have been weighed already
    account: list[str] = []  # their latest messages, masked, which the classifier reads with the next
    question: str | None = None  # the danger that the last reply asked about
    asked: list[str] = []
    department: str | None = None  # the classifier's choice, where it is sure enough
    grounds: list[str] = []  # the findings and measures on record when the level last rose
    taken: float = 0  # and the sum of the amounts swallowed, which only tells whether one was changed
    withdrawn: list[str] = []  # ids of the rules that a correction took back
    others: list["Assessment"] = []  # of the people whom earlier turns were about
