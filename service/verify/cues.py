"""Finds the words on which a claim's meaning turns: who, how strongly, which way, and whether at all."""

import re
from dataclasses import dataclass
from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.text.clauses import Cover


class Family(Entry):
    reason: str = ""  # the kind of a veto; a family without one is only read beside amounts
    meanings: dict[str, str]
    alike: tuple[frozenset[str], ...] = ()
    needs_source: frozenset[str] = frozenset()
    translated: bool = False
    binds: frozenset[str] = frozenset()

    def agree(self, one: str, other: str) -> bool:
        return one == other or any({one, other} <= group for group in self.alike)


class Cues(Entry):
    stop: re.Pattern[str]
    between_rows: re.Pattern[str]
    before_a_bound: re.Pattern[str]
    ignored: re.Pattern[str]
    filler: frozenset[str]
    families: dict[str, Family]


@dataclass(frozen=True)
class Cued:
    start: int
    end: int
    family: str
    meaning: str


@cache
def cues() -> Cues:
    return load_file("verify/cues.yaml", Cues)


@cache
def _patterns() -> list[tuple[str, str, re.Pattern[str]]]:
    def whole(phrase: str) -> str:
        return (
            rf"(?<![a-z]){phrase}(?:e?[sd]|ing|ly)?(?![a-z])"
            if phrase[0].isascii() and phrase[0].isalpha()
            else phrase
        )

    return [
        (name, meaning, re.compile("|".join(map(whole, sorted(phrases.split("|"), key=len, reverse=True)))))
        for name, family in cues().families.items()
        for meaning, phrases in family.meanings.items()
    ]


def find_cues(matchable: str) -> list[Cued]:
    """In order. A phrase inside a longer one doesn't count, as "not" in "not recommended"."""
    found = [
        Cued(*match.span(), family, meaning)
        for family, meaning, pattern in _patterns()
        for match in pattern.finditer(matchable)
    ]
    longest = Cover([(one.start, one.end) for one in found])
    kept = [one for one in found if longest.holder(one.start, one.end) == (one.start, one.end)]
    return sorted((one for one in kept if one.family != "other"), key=lambda one: one.start)
