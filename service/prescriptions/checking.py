"""Checks one prescription: its lines against each other and against the patient."""

from dataclasses import dataclass
from math import log

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.errors import MessageError
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.compose.citations import Citations
from medcite.service.compose.reply import alerts_of
from medcite.service.medication.checks import run_checks
from medcite.service.medication.coverage import what_was_checked, what_was_not
from medcite.service.medication.doses.intake import typical_mg
from medcite.service.medication.review import Review
from medcite.service.prescriptions.rows import Row, rows_of
from medcite.service.schema.patient import GivenPatient, Line
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Alert, Audience, Citation
from medcite.service.understand.prescription import ReadLine, read_line
from medcite.service.understand.supplied import read_patient
from medcite.text.dosing import Amount
from medcite.text.language import Language, detect_language

MOST_MEDICINES = 60  # every pair of them is checked


class CheckRequest(BaseModel):
    medications: list[Line] = Field(
        min_length=1, max_length=50, description="The prescription's lines, as they are written."
    )
    patient: GivenPatient | None = None
    language: Language | None = Field(default=None, description="By default, that of the list.")


class CheckResult(BaseModel):
    not_checked: list[str] = Field(
        description="What couldn't be checked, and why. What wasn't read is first."
    )
    lines: list[Row] = Field(default=[], description="How each medicine of each line was read.")
    alerts: list[Alert] = Field(description="The gravest first.")
    citations: list[Citation]
    checked: list[str] = Field(description="What was looked at without an alert, and how names were read.")
    disclaimer: str
    language: Language
    answer_id: str = Field(default="", description="Under which it is stored, for an audit.")


@dataclass(frozen=True)
class Check:
    """A result, with what its audit needs."""

    request: CheckRequest
    audience: Audience
    result: CheckResult
    patient: Record
    evidence: list[Evidence]  # of each citation


def check_list(request: CheckRequest, library: Library, audience: Audience) -> CheckResult:
    return run_check(request, library, audience).result


def run_check(request: CheckRequest, library: Library, audience: Audience) -> Check:
    lexicon, given = library.lexicon, request.patient or GivenPatient()
    language = request.language or detect_language(" ".join(request.medications))
    lines = _read([*request.medications, *given.medications], library, language)
    patient, unread_facts = read_patient(given.model_copy(update={"medications": []}), lexicon)
    medicines = [order.medicine for line in lines for order in line.orders]
    theirs = {c for m in medicines if not m.unprescribed for c in (m.concept, *m.ingredients(lexicon))}
    review = Review(library, patient, medicines, language, audience, frozenset(theirs))
    for medicine in medicines:
        _settle_grams(medicine, review)
    found, doses = run_checks(review)
    citations = Citations(language)
    result = CheckResult(
        not_checked=[
            *(text for line in lines for text in _unread(line, review)),
            *(review.say("unknown_name", name=name) for name in unread_facts),
            *what_was_not(review, medicines, doses, suitability=True),
        ],
        lines=[
            row for number, line in enumerate(lines, 1) for row in rows_of(number, line, found, doses, review)
        ],
        alerts=alerts_of([item.concern for item in found], citations),
        citations=citations.items,
        checked=[
            *(
                review.say("read_as", typed=o.misspelt, name=o.medicine.name)
                for x in lines
                for o in x.orders
                if o.misspelt
            ),
            *what_was_checked(review, medicines, found, doses, suitability=True),
        ],
        disclaimer=f"{review.say('no_guarantee')} {say('compose.disclaimer_drug', language)}",
        language=language,
    )
    patient.regimen.medicines = medicines
    return Check(request, audience, result, patient, citations.evidence)


def _read(texts: list[str], library: Library, language: Language) -> list[ReadLine]:
    lines: list[ReadLine] = []
    for text in texts:
        # JSON and command lines can carry lone surrogates, which nothing can store or print.
        lines.append(read_line(text.encode(errors="replace").decode(), library.lexicon, language))
        if sum(len(line.orders) for line in lines) > MOST_MEDICINES:
            raise MessageError(f"A check takes at most {MOST_MEDICINES} medicines.")
    # In "folic acid 5 mg the day after methotrexate", the second name is no second order.
    first_named = {line.orders[0].medicine.concept for line in lines if line.orders}
    for line in lines:
        line.orders[1:] = [
            order
            for order in line.orders[1:]
            if order.medicine.dosing.amounts
            or order.medicine.concept not in first_named
            or not line.orders[0].medicine.dosing.amounts
        ]
    return lines


def _unread(line: ReadLine, review: Review) -> list[str]:
    if not line.orders:
        return [review.say("unknown_name", name=line.text)]
    unread = [*line.unread, *(words for order in line.orders for words in order.medicine.dosing.unread)]
    words = " | ".join(dict.fromkeys(unread))
    return [review.say("unread_part", words=words, line=line.text)] if unread else []


def _settle_grams(medicine: Medicine, review: Review) -> None:
    """A bare decimal was taken for grams. The leaflets may show that this drug comes in a few mg."""
    dosing = medicine.dosing
    if not dosing.taken_for_grams:
        return
    usual, mg = typical_mg(medicine.ingredients(review.lexicon)[0], review), dosing.amounts[0].value
    if usual and abs(log(mg / 1000 / usual)) < abs(log(mg / usual)):
        for step in (dosing, *dosing.steps):
            step.amounts = [Amount(value=one.value / 1000, unit=one.unit) for one in step.amounts]
