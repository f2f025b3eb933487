"""The risk level that a conversation has reached, and why."""

from pydantic import BaseModel

from medcite.service.schema.reply import RiskLevel


class Assessment(BaseModel):
    level: RiskLevel = "low"
    turns: int = 0  # messages assessed so far
    rules: list[str] = []  # ids of the rules that fired
