"""What a conversation remembers between turns."""

from typing import Any

from pydantic import BaseModel, Field, model_validator

from medcite.service.schema.assessment import Assessment
from medcite.service.schema.progress import Progress
from medcite.service.schema.record import Record
from medcite.service.schema.topic import Topic
from medcite.text.language import Language


class State(BaseModel):
    language: Language | None = None
    records: list[Record] = Field(default_factory=lambda: [Record()])
    about: int = 0  # which of them the latest turn was about
    risk: Assessment = Field(default_factory=Assessment)
    interview: Progress = Field(default_factory=Progress)
    topic: Topic = Field(default_factory=Topic)

    @property
    def record(self) -> Record:
        return self.records[self.about]

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        if isinstance(stored, dict) and "patient" in stored:
            return stored | {"records": [stored["patient"] | {"regimen": stored.get("regimen", {})}]}
        return stored
