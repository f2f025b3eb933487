"""The interview's data in `corpora/interview/`: questions, what a condition needs, and short answers."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from medcite.datafiles import Bilingual, Entry, load_entries, load_file

MAX_QUESTIONS = 5


class Option(Bilingual):
    findings: tuple[str, ...] = ()  # choosing it states all of these
    words: re.Pattern[str] | None = None  # other ways to choose it
    level: Literal["high", "emergency"] | None = None  # of a danger sign
    value: float | None = None  # years, days, or a score out of 10


class Question(Bilingual):
    id: str
    kind: Literal["danger", "symptom", "age", "reading", "duration", "severity"]
    about: tuple[str, ...] = ()  # the complaints for which it is asked; none means any
    options: tuple[Option, ...]
    exclusive: bool = False  # the options are alternatives, so choosing one denies the others
    if_unanswered: Bilingual | None = None  # it is asked twice; then this is said, with the crisis line


class Profile(Entry):
    """What must hold before a condition is named. Sources list symptoms, but rarely say which ones count."""

    id: str
    needs: tuple[tuple[str, ...], ...] = ()  # one finding of each group; with no group it is never named
    cleared_by: tuple[str, ...] = ()  # once all of these are denied, the first group is enough
    allows: tuple[str, ...] = ()  # symptoms that don't count against it, though a source may omit them
    said_as: str | None = None  # the finding that is only its everyday name, as in "I have a cold"
    at_least: int = 1  # of its symptoms
    unless: tuple[str, ...] = ()
    unless_words: re.Pattern[str] | None = None  # for what the lexicon may have missed
    measured: bool = False  # what it needs must come from a reading, not from "it was high"
    min_days: float = 0
    max_days: float = float("inf")
    min_age: float = 0
    max_age: float = float("inf")
    look_alike: str | None = None


class Wording(Entry):
    advice: re.Pattern[str]
    self_care: re.Pattern[str]
    medicine: re.Pattern[str]
    non_prescription: re.Pattern[str]
    readings: dict[str, tuple[float, str]]
    nonspecific: frozenset[str]


@dataclass(frozen=True)
class Script:
    questions: dict[str, Question]
    profiles: dict[str, Profile]


@cache
def load_script(extra: Path | None = None) -> Script:
    """An operator's entry replaces ours of the same id."""
    return Script(
        {question.id: question for question in load_entries("interview/questions", Question, extra)},
        {profile.id: profile for profile in load_entries("interview/conditions", Profile, extra)},
    )


@cache
def wording() -> Wording:
    return load_file("interview/wording.yaml", Wording)
