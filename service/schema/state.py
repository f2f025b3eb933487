"""What a conversation remembers between turns."""

from typing import Any

from pydantic import BaseModel, Field, model_validator

from medcite.service.schema.assessment import Assessment
from medcite.service.schema.progress import Progress
from medcite.service.schema.record import WRITER, Record
from medcite.service.schema.regimen import Regimen
from medcite.service.schema.topic import Topic
from medcite.text.language import Language


class State(BaseModel):
    language: Language | None = None
    records: list[Record] = Field(default_factory=lambda: [Record()])
    about: int = 0  # which of them the latest turn was about
    before: int | None = None  # whom it was about, if that turn moved on without asking anything
    turns: int = 0
    asked_whose: str | None = None  # the fact whose owner the last reply asked for
    supplied: str = ""  # a digest of the record that the clinic last supplied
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
            return stored | _records_of(stored)
        return stored


def _records_of(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held one record, and the facts that it had set aside as another person's."""
    patient, regimen = stored["patient"], stored.get("regimen", {})
    aside = [fact for fact in patient.get("owned", []) if fact["aside"]]
    values = {
        field: [fact["value"] for fact in aside if fact["field"] == field]
        for field in ("findings", "allergies", "drugs", "age")
    }
    medicines = regimen.get("medicines", [])
    listed = {medicine["concept"] for medicine in medicines}
    medicines = medicines + [
        {"concept": drug, "name": drug.replace("_", " "), "use": "taking"}
        for drug in [*patient.get("drugs", []), *values["drugs"]]
        if drug not in listed
    ]
    theirs = [m for m in medicines if m["concept"] in values["drugs"]]
    own = [m for m in medicines if m not in theirs or m["concept"] in regimen.get("named", [])]
    gone = stored.get("interview", {}).get("gone", [])
    records = [patient | {"regimen": regimen | {"medicines": own}, "gone": gone}]
    if aside:
        is_writers = aside[0]["owner"] == "writer"
        records[0] |= {"person": "other" if is_writers else WRITER, "identified": True}
        other = Record(
            person=WRITER if is_writers else "other",
            identified=True,
            findings=dict.fromkeys(values["findings"], "present"),
            allergies=values["allergies"],
            regimen=Regimen(medicines=theirs),
        )
        for age in values["age"]:
            if age[0].isdigit():
                other.set_age(float(age))
            else:
                other.age_group = age
        records.append(other)
    return {"records": records, "turns": stored.get("risk", {}).get("turns", 0)}
