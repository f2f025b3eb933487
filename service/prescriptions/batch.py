"""Checks every prescription of an export, and stores each check."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date

from pydantic import ValidationError

from medcite.datafiles import say
from medcite.errors import MessageError
from medcite.library.library import Library
from medcite.service.prescriptions.checking import Check, CheckRequest, CheckResult, run_check
from medcite.service.prescriptions.exports import Export, Prescription
from medcite.service.prescriptions.storing import store_checks
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reply import Audience
from medcite.service.storage.conversations import Conversations
from medcite.text.forms import match_form
from medcite.text.language import Language
from medcite.text.quantities import find_quantities

_STORED_TOGETHER = 500
_YEARS = {"": 1, "year": 1, "month": 1 / 12, "week": 7 / 365, "day": 1 / 365}
_SEXES = dict.fromkeys(("女", "女性", "f", "female"), "female") | dict.fromkeys(
    ("男", "男性", "m", "male"), "male"
)
_ANSWERS = dict.fromkeys(("是", "有", "y", "yes", "true", "1"), True) | dict.fromkeys(
    ("否", "无", "n", "no", "false", "0"), False
)
_NUMBER = re.compile(r"[<>≥≤]? ?(\d+(?:[.,]\d+)?) ?(.*)")
_LARGEST_MG_DL = 15


@dataclass(frozen=True)
class Reviewed:
    prescription: Prescription
    result: CheckResult


def review_export(export: Export, library: Library, audience: Audience) -> Iterator[Reviewed]:
    conversations = Conversations(library.database, library.settings)
    for start in range(0, len(export.prescriptions), _STORED_TOGETHER):
        part = export.prescriptions[start : start + _STORED_TOGETHER]
        outcomes = [_check(one, library, audience, export.language) for one in part]
        store_checks([one for one in outcomes if isinstance(one, Check)], library, conversations)
        for prescription, one in zip(part, outcomes, strict=True):
            yield Reviewed(prescription, one.result if isinstance(one, Check) else one)


def _check(
    prescription: Prescription, library: Library, audience: Audience, language: Language
) -> Check | CheckResult:
    gaps = list(prescription.gaps)
    try:
        if prescription.lines:
            patient = _patient(prescription, gaps, language)
            request = CheckRequest(medications=prescription.lines, patient=patient, language=language)
            check = run_check(request, library, audience)
            check.result.not_checked[:0] = gaps
            return check
    except (ValidationError, MessageError) as error:
        reason = str(error) if isinstance(error, MessageError) else say("review.too_large", language)
        gaps.insert(0, say("review.refused", language, reason=reason))
    return CheckResult(
        not_checked=gaps, alerts=[], citations=[], checked=[], disclaimer="", language=language
    )


def _patient(prescription: Prescription, gaps: list[str], language: Language) -> GivenPatient:
    """A cell that can't be read is named in `gaps`, and the rest is still checked."""
    known: dict[str, object] = {
        name: [
            part
            for cell in prescription.facts.get(name, ())
            for part in re.split(r" ?[,;，；、|] ?", cell)
            if part
        ]
        for name in ("conditions", "allergies")
    }
    readers: dict[str, Callable[[str], dict[str, object]]] = {
        "born": lambda text: {
            "age": (_date(prescription.fact("date"), date.today()) - _date(text, None)).days / 365.25
        },
        "age": _age,
        "sex": lambda text: {"sex": _SEXES[text]},
        "weight": _weight,
        "pregnant": lambda text: {"pregnant": _ANSWERS[text]},
        "breastfeeding": lambda text: {"breastfeeding": _ANSWERS[text]},
        "egfr": lambda text: {"egfr": _measured(text)[0]},
        "creatinine": _creatinine,
    }
    for name, read in readers.items():
        if cell := prescription.fact(name):
            try:
                known |= GivenPatient.model_validate(read(match_form(cell))).model_dump(exclude_unset=True)
            except (KeyError, ValueError):
                gaps.append(
                    say("review.unread_value", language, name=say(f"review.{name}", language), value=cell)
                )
    return GivenPatient.model_validate(known)


def _date(text: str, otherwise: date | None) -> date:
    """Only with the year first: 01/02/1950 is two dates."""
    if found := re.match(r"(\d{4})\D?(\d\d?)\D?(\d\d?)(?!\d)", text):
        return date(*map(int, found.groups()))
    if otherwise is None:
        raise ValueError(text)
    return otherwise


def _age(text: str) -> dict[str, object]:
    for short, unit in (("(?<!个)月(?!龄)|m(?:os?)?", " months"), ("y(?:/?o)?", " years"), ("d", " days")):
        text = re.sub(rf"(?<=\d) ?(?:{short})(?![a-z])", unit, text)
    parts = find_quantities(re.sub(r"(?<=\d),(?=\d)", ".", text))
    if not parts or (len(parts) > 1 and not all(part.unit for part in parts)):
        raise ValueError(text)
    return {"age": sum(part.value * _YEARS[part.unit] for part in parts)}


def _measured(text: str) -> tuple[float, str]:
    if (found := _NUMBER.fullmatch(text)) is None:
        raise ValueError(text)
    return float(found[1].replace(",", ".")), found[2]


def _weight(text: str) -> dict[str, object]:
    (weight,) = find_quantities("{} {}".format(*_measured(text)))
    if weight.unit not in ("", "kg"):
        raise ValueError(text)
    return {"weight_kg": weight.value}


def _creatinine(text: str) -> dict[str, object]:
    value, unit = _measured(text)
    in_mg = "mg" in unit or (not unit and value < _LARGEST_MG_DL)
    return {"creatinine_mg_dl" if in_mg else "creatinine": value}
