"""A patient's record as a clinic's own system supplies it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from medcite.service.schema.record import Sex

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class GivenPatient(BaseModel):
    # A misspelt key must not pass for a patient with nothing to check.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    age: float | None = Field(default=None, ge=0, le=130, description="In years.")
    weight_kg: float | None = Field(default=None, gt=0, le=500)
    sex: Sex | None = None
    pregnant: bool | None = None
    breastfeeding: bool | None = None
    egfr: float | None = Field(default=None, ge=0, le=250, description="In mL/min/1.73 m².")
    creatinine: float | None = Field(default=None, ge=15, le=3000, description="In µmol/L.")
    creatinine_mg_dl: float | None = Field(default=None, gt=0, le=35)
    allergies: list[Line] = Field(default=[], max_length=50, description="Medicines or classes.")
    conditions: list[Line] = Field(default=[], max_length=50)
    medications: list[Line] = Field(default=[], max_length=50, description="What they already take.")
