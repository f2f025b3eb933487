"""Checks a list of medicines for one patient: `POST /check` and `medcite check`."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from medcite.datafiles import say
from medcite.lexicon import ConceptKind, Lexicon
from medcite.lexicon.drug_names import find_drugs
from medcite.library.library import Library
from medcite.service.compose.citations import Citations
from medcite.service.compose.reply import alerts_of
from medcite.service.medication.checks import run_checks
from medcite.service.medication.coverage import what_was_checked, what_was_not
from medcite.service.medication.review import Review
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Alert, Audience, Citation
from medcite.service.understand.naming import find_named
from medcite.service.understand.regimen import read_medicine
from medcite.text.cues import cue
from medcite.text.dose_reader import read_dosing
from medcite.text.forms import match_form
from medcite.text.language import Language, detect_language

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
_CONDITION_KINDS: tuple[ConceptKind, ...] = ("condition", "finding")


class CheckPatient(BaseModel):
    # A misspelt key must not pass for a patient with nothing to check.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    age: float | None = Field(default=None, ge=0, le=130, description="In years.")
    weight_kg: float | None = Field(default=None, gt=0, le=500)
    sex: Literal["female", "male"] | None = None
    pregnant: bool | None = None
    breastfeeding: bool | None = None
    allergies: list[Line] = Field(default=[], max_length=50, description="Medicines or classes.")
    conditions: list[Line] = Field(default=[], max_length=50)


class CheckRequest(BaseModel):
    medications: list[Line] = Field(
        min_length=1, max_length=50, description="One medicine each, with its amount if it is to be checked."
    )
    patient: CheckPatient | None = None
    language: Language | None = Field(default=None, description="By default, that of the list.")


class CheckResult(BaseModel):
    alerts: list[Alert]
    citations: list[Citation]
    checked: list[str] = Field(description="What was looked at without an alert, and how names were read.")
    not_checked: list[str] = Field(description="What couldn't be checked, and why.")
    disclaimer: str
    language: Language


def check_list(request: CheckRequest, library: Library, audience: Audience) -> CheckResult:
    language = request.language or detect_language(" ".join(request.medications))
    medicines, readings, unknown = _read_medicines(request.medications, library.lexicon, language)
    patient, unread = _read_patient(request.patient or CheckPatient(), library.lexicon)
    theirs = {
        c for m in medicines if not m.unprescribed for c in (m.concept, *m.ingredients(library.lexicon))
    }
    review = Review(library, patient, medicines, language, audience, frozenset(theirs))
    found, doses = run_checks(review)
    citations = Citations(language)
    return CheckResult(
        alerts=alerts_of([item.concern for item in found], citations),
        citations=citations.items,
        checked=[*readings, *what_was_checked(review, medicines, found, doses, suitability=True)],
        not_checked=[
            *(review.say("unknown_name", name=name) for name in [*unknown, *unread]),
            *what_was_not(review, medicines, doses, suitability=True),
        ],
        disclaimer=f"{review.say('no_guarantee')} {say('compose.disclaimer_drug', language)}",
        language=language,
    )


def _read_medicines(
    lines: list[str], lexicon: Lexicon, language: Language
) -> tuple[list[Medicine], list[str], list[str]]:
    """The medicines, how their misspelt names were read, and the lines that name none."""
    medicines, readings, unknown = [], [], []
    for line in lines:
        text = match_form(line)
        named = find_named(text, lexicon)
        unknown += _unread_parts(text, lexicon) if named else [line]
        for one in named:
            medicine = read_medicine(one, text, language)
            medicine.use = "stopped" if medicine.use == "stopped" else "taking"
            medicines.append(medicine)
            if one.misspelt:
                readings.append(
                    say("checks.read_as", language, typed=one.mention.wording, name=medicine.name)
                )
    return medicines, readings, unknown


def _unread_parts(text: str, lexicon: Lexicon) -> list[str]:
    """In "aspirin, zorblat", the part that is neither a known name nor an amount may be a medicine."""
    parts = (part.strip() for part in cue("order.separator").split(text))
    return [
        part
        for part in parts
        if any(map(str.isalpha, part))
        and not find_drugs(part, lexicon)
        and not read_dosing(part).times_a_day
        and not cue("order.plain").match(part)
    ]


def _read_patient(given: CheckPatient, lexicon: Lexicon) -> tuple[Record, list[str]]:
    allergies = {line: find_drugs(match_form(line), lexicon) for line in given.allergies}
    conditions = {line: lexicon.find(match_form(line), _CONDITION_KINDS) for line in given.conditions}
    findings = [mention.concept.id for mentions in conditions.values() for mention in mentions]
    patient = Record(
        age_years=given.age,
        weight_kg=given.weight_kg,
        sex=given.sex,
        pregnant=given.pregnant or "pregnancy" in findings,
        breastfeeding=given.breastfeeding or "breastfeeding" in findings,
        allergies=[mention.concept.id for mentions in allergies.values() for mention in mentions],
        findings=dict.fromkeys(findings, "present"),
    )
    return patient, [line for line, mentions in (*allergies.items(), *conditions.items()) if not mentions]
