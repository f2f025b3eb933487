"""Age, sex, weight and weeks of pregnancy."""

import re
from typing import Literal

from medcite.service.schema.record import AgeGroup, Fact, Record
from medcite.service.understand.people import People, note_owner
from medcite.service.understand.vocabulary import Scanned
from medcite.text.ages import stated_ages
from medcite.text.clauses import Cover, Span
from medcite.text.durations import DAYS
from medcite.text.numbers import NUMBER, parse_number

_N = rf"(?P<count>{NUMBER})"
_UNIT = r"(?P<unit>day|week|wk|month|year|yr)s?"
_GESTATION = [
    re.compile(pattern)
    for pattern in (
        r"(?:怀孕|孕期|孕妇|(?<![避备不外])孕|妊娠|怀了|怀胎|身孕)"
        r"(?:已经|现在|大概|[有快才刚第了都已 ,]){0,4}"
        rf"{_N}多?个?半?多?(?P<unit>天|周|月(?!份)|\+|加)",
        rf"{_N}多?个?多?(?P<unit>周|月)多?的?(?:孕妇|身孕)",
        rf"{_N} ?{_UNIT}'? (?:pregnant|along|gone\b"
        r"|(?:of )?gestation|of pregnancy|into (?:my|her) pregnancy)",
        rf"pregnant[ ,(]+(?:at |about |around )?{_N} {_UNIT}",
    )
]
# Nobody but a pregnant woman opens with "33 weeks".
_WEEKS_ALONE = re.compile(
    rf"(?:^|, ?|\b(?:i'?m|at|only|she'?s) |才|(?<=[\u3400-\u9fff]) )"
    rf"{_N} ?(?P<unit>周(?!岁)|week|wk)s?(?![a-z])"
    r"(?! old| ago| of| since| after| now)"
)
_ANOTHERS_AGE = re.compile(
    r"(?:(?:nursing|breast ?feeding) (?:an?|my|our) |(?:teacher of|teach|look after|work with) |肚子里的?)$"
)
_SURELY_PREGNANT = range(24, 43)
_WEIGHT = re.compile(rf"{_N} ?多?(?P<unit>公斤|千克|斤|kgs?\b|kilo(?:gram)?s?\b|lbs?\b|pounds\b)(?!/)")
_NOT_A_WEIGHT = re.compile(
    r"(?:[瘦胖减降增长掉轻喝酒灌]|lost|los[ei]|shed|drop|gain|dropped"
    r"|put on|down|lift|/|per |每)[^,。.]{0,9}$"
)
_KILOGRAMS = {"斤": 0.5, "lb": 0.4536, "lbs": 0.4536, "pounds": 0.4536}
_GROUPS: tuple[AgeGroup, ...] = ("infant", "child", "elderly", "adult")
_SEXES: tuple[Literal["female", "male"], ...] = ("female", "male")
_NEWBORN_YEARS = "0.07"


def read_person(scanned: Scanned, people: People, patient: Record) -> list[Span]:
    """Updates the patient. Returns the places of the numbers it read, which are not durations."""
    gestations = _read_gestation(scanned, patient)
    ages = _read_age(scanned, people, Cover(gestations), patient)
    sexes: list[tuple[int, Literal["female", "male"]]] = [
        (start, sex) for sex in _SEXES for start, _ in scanned.cues(sex)[:5]
    ]
    if told := [(start, sex) for start, sex in sexes if _is_subjects(start, people)]:
        patient.sex = patient.sex or min(told)[1]
    for found in _WEIGHT.finditer(scanned.text):
        kilograms = parse_number(found["count"]) * _KILOGRAMS.get(found["unit"], 1)
        before = scanned.text[max(found.start() - 20, 0) : found.start()]
        if 1 <= kilograms <= 350 and not _NOT_A_WEIGHT.search(before) and _is_subjects(found.start(), people):
            patient.weight_kg = round(kilograms, 1)
    return gestations + ages


def _is_subjects(position: int, people: People) -> bool:
    return people.subject is None or people.owner(position) in (people.subject, None)


def _read_gestation(scanned: Scanned, patient: Record) -> list[Span]:
    gestations = [found for pattern in _GESTATION for found in pattern.finditer(scanned.text)]
    if not gestations and not scanned.cues("infant"):
        gestations = [
            found
            for found in _WEEKS_ALONE.finditer(scanned.text)
            if scanned.cues("expecting") or parse_number(found["count"]) in _SURELY_PREGNANT
        ]
    for found in gestations[:1]:
        weeks = parse_number(found["count"]) * DAYS.get(found["unit"], 7) / 7
        patient.pregnancy_weeks = round(weeks, 1) if weeks <= 45 else None
        if found.re is _WEEKS_ALONE:
            patient.findings.setdefault("pregnancy", "present")
    return [found.span() for found in gestations]


def _read_age(scanned: Scanned, people: People, gestations: Cover, patient: Record) -> list[Span]:
    ages = stated_ages(scanned.text, bool(scanned.cues("baby_care")))
    ages = [age for age in ages if not gestations.holder(age.number_at, age.number_at + 1)]
    # "Nursing a 2 month old" gives the baby's age, not the patient's.
    own = [found for found in ages[:20] if not _ANOTHERS_AGE.search(scanned.text, 0, found.start)]
    told = [(found.number_at, str(found.years)) for found in own]
    if not told and patient.age_years is None:
        told = [(start, _NEWBORN_YEARS) for start, _ in scanned.cues("newborn")[:1]]
        told = told or [(start, str(group)) for group in _GROUPS for start, _ in scanned.cues(group)[:1]][:1]
    for position, age in told:
        note_owner(patient, Fact(field="age", value=age, owner=people.owner(position)))
    if told:
        # Of two ages, the writer's own gives way when the message tells of someone else.
        patient.set_age(min(told, key=lambda item: (people.owner(item[0]) != "relative", item[0]))[1])
    return [(age.start, age.end) for age in ages]
