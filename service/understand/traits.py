"""Age, sex, weight and weeks of pregnancy."""

import re
from collections.abc import Callable, Iterator

from medcite.service.schema.reading import Stated
from medcite.service.schema.record import WRITER, AgeGroup, Sex
from medcite.service.understand.people import People
from medcite.service.understand.persons import is_child_of_writer
from medcite.service.understand.vocabulary import Scanned, load_relations
from medcite.text.ages import StatedAge, stated_ages
from medcite.text.clauses import Cover, Span
from medcite.text.durations import DAYS
from medcite.text.numbers import NUMBER, parse_number

_N = rf"(?P<count>{NUMBER})"
_UNIT = r"(?P<unit>day|week|wk|month|year|yr)s?"
_GESTATION = [
    re.compile(pattern)
    for pattern in (
        r"(?:怀孕|(?<![避备])孕期|孕妇|(?<![避备不外])孕|妊娠|怀了|怀胎|身孕)"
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
_SEXES: tuple[Sex, ...] = ("female", "male")
_NEWBORN_YEARS = 0.07
_LONGEST_PREGNANCY = 45


def find_gestations(scanned: Scanned) -> list[re.Match[str]]:
    found = [match for pattern in _GESTATION for match in pattern.finditer(scanned.text)]
    if found or scanned.cues("infant"):
        return found
    return [
        match
        for match in _WEEKS_ALONE.finditer(scanned.text)
        if scanned.cues("expecting") or parse_number(match["count"]) in _SURELY_PREGNANT
    ]


def find_ages(scanned: Scanned, gestations: list[re.Match[str]], corrects_age: bool) -> list[StatedAge]:
    """With `corrects_age`, a bare number after "sorry" is one too."""
    weeks = Cover([found.span() for found in gestations])
    people = ["writer", "third_person", *(f"person_{person}" for person in load_relations())]
    after = sorted(end for name in people for _, end in scanned.cues(name)[:10])
    after += [end for _, end in scanned.cues("says_replaced")[:1] if corrects_age]
    ages = stated_ages(scanned.text, bool(scanned.cues("baby_care")), after)
    return [age for age in ages if not weeks.holder(age.number_at, age.number_at + 1)]


def own_ages(scanned: Scanned, ages: list[StatedAge]) -> list[StatedAge]:
    """Without the baby's in "nursing a 2 month old", and without one that is taken back."""
    return [
        age
        for age in ages[:20]
        if not _ANOTHERS_AGE.search(scanned.text, 0, age.start) and not _is_taken_back(age.start, scanned)
    ]


def read_traits(
    scanned: Scanned,
    people: People,
    ages: list[StatedAge],
    gestations: list[re.Match[str]],
    is_over: Callable[[Span], bool],
) -> Iterator[Stated]:
    """Of two values of one trait, the later one here stands."""
    yield from _implied(scanned, people)
    for age in sorted(ages, key=lambda age: _doubt(age, scanned, people), reverse=True):
        yield Stated("age_years", age.years, age.number_at, people.place(people.owner_of_age(age)))
    for found in gestations[:1]:
        weeks = parse_number(found["count"]) * DAYS.get(found["unit"], 7) / 7
        owner = people.owner(found.start("count"))[0]
        if owner in ("child", "son") and any(age.years < 18 for age in ages):
            continue  # the week in which the child was born
        place = people.place(WRITER if owner == "child" else owner)
        if weeks <= _LONGEST_PREGNANCY:
            yield Stated("pregnancy_weeks", round(weeks, 1), found.start("count"), place)
        if weeks <= _LONGEST_PREGNANCY and not is_over(found.span()):
            yield Stated("pregnant", True, found.start("count"), place)
    for start, _ in scanned.cues("not_pregnant")[:1]:
        yield Stated("pregnant", False, start, people.place(people.owner(start)[0]))
    for start, _ in scanned.cues("found_pregnant")[:1]:
        if (
            not is_over((start, start + 1))
            and not scanned.follows("denial", start)
            and not scanned.follows("hedged", start)
        ):
            yield Stated("pregnant", True, start, people.place(people.owner(start)[0]))
    for found in _WEIGHT.finditer(scanned.text):
        kilograms = parse_number(found["count"]) * _KILOGRAMS.get(found["unit"], 1)
        before = scanned.text[max(found.start() - 20, 0) : found.start()]
        if (
            1 <= kilograms <= 350
            and not _NOT_A_WEIGHT.search(before)
            and not _is_taken_back(found.start(), scanned)
        ):
            place = people.place(people.owner(found.start())[0])
            yield Stated("weight_kg", round(kilograms, 1), found.start(), place)


def _is_taken_back(position: int, scanned: Scanned) -> bool:
    return scanned.text.endswith(("不是", "not "), 0, position)


def _doubt(age: StatedAge, scanned: Scanned, people: People) -> tuple[bool, bool, bool, int]:
    """A form's "0 years", a parent's own age at its head, or an age in the story gives way to today's."""
    is_parents = is_child_of_writer(people.owner_of_age(age)) and age.years >= 18
    return is_parents, age.years == 0, not scanned.follows("current", age.number_at), age.number_at


def _implied(scanned: Scanned, people: People) -> Iterator[Stated]:
    """Sex and age group, from the word for the person or from words such as "toddler"."""
    for mark in people.marks:
        if mark.person != WRITER and mark.person == people.subject:
            place, relation = people.place(mark.person), load_relations()[mark.person]
            traits = {"sex": mark.sex, "age_group": relation.age_group}
            yield from (
                Stated(name, value, mark.start, place, shown=not relation.sex)
                for name, value in traits.items()
                if value
            )
    others = Cover([(mark.start, mark.end) for mark in people.marks if mark.person != people.subject])
    cues = [("sex", sex, sex) for sex in _SEXES] + [("age_group", group, group) for group in _GROUPS[::-1]]
    stated = [
        Stated(name, value, start, people.place(people.owner(start)[0]))
        for name, value, cue in cues
        for start, end in scanned.cues(cue)[:3]
        if not others.holder(end - 1, end)
    ]
    yield from sorted(stated, key=lambda item: -item.position if item.name == "sex" else 0)
    for start, end in scanned.cues("newborn")[:1]:
        if not others.holder(end - 1, end):
            yield Stated("age_at_most", _NEWBORN_YEARS, start, people.place(people.owner(start)[0]))
