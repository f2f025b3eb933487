"""The notation of a rule's conditions, and the facts that they are tested against."""

import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import get_args

from medcite.lexicon import Lexicon
from medcite.service.schema.record import Quality, Record

_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_COMPARISON = re.compile(r"([a-z_]+) ?(<=|>=|<|>) ?(\d+(?:\.\d+)?)")
_FINDING = re.compile(rf"((?:(?:{'|'.join(get_args(Quality))}|ever|denied|asked) )*)([a-z0-9_]+)")
_COUNT = re.compile(r"(no|\d of) (.+)")

TRAITS = ("infant", "child", "adult", "elderly", "female", "male", "pregnant", "worsening")
# Of the latest message: it tells of a named illness of the patient's; it asks about a medicine; it names
# one that could do harm.
MESSAGE_TRAITS = ("own_illness", "medicine_question", "medicine_named")
NUMBERS = ("age", "days", "severity", "pregnancy_weeks")


class Facts:
    """What is known of the patient, with each finding also counted as its broader findings."""

    def __init__(
        self,
        patient: Record,
        lexicon: Lexicon,
        message_traits: Iterable[str] = (),
        asked: Iterable[str] = (),
    ) -> None:
        numbers = (patient.age_years, patient.duration_days, patient.severity, patient.pregnancy_weeks)
        self.numbers = {
            name: value for name, value in zip(NUMBERS, numbers, strict=True) if value is not None
        }
        self.numbers |= patient.vitals
        self.qualities: dict[str, set[str]] = {}
        for concept_id, context in patient.findings.items():
            if context == "denied":
                self.qualities.setdefault(concept_id, set()).add("denied")
            elif context in ("present", "past"):
                now = (
                    {"present", *patient.qualities.get(concept_id, ["new", "now"])}
                    if context == "present"
                    else set()
                )
                for broader in lexicon.lineage(concept_id):
                    self.qualities.setdefault(broader, set()).update(now, ["ever"])
        for concept_id in asked:
            self.qualities.setdefault(concept_id, set()).add("asked")
        traits = [
            patient.age_group,
            patient.sex,
            patient.pregnant and "pregnant",
            patient.worsening and "worsening",
        ]
        traits += ["child"] if patient.age_group == "infant" else []
        for name in [
            *traits,
            *message_traits,
            *(kind for drug in patient.drugs for kind in lexicon.lineage(drug)),
        ]:
            if name:
                self.qualities[str(name)] = {"present", "ever"}
        self.known = {*self.numbers, *self.qualities}


@dataclass(frozen=True)
class Test:
    name: str
    qualities: frozenset[str] = frozenset()
    comparison: str = ""
    limit: float = 0

    def passes(self, facts: Facts) -> bool:
        if self.comparison:
            value = facts.numbers.get(self.name)
            return value is not None and _COMPARISONS[self.comparison](value, self.limit)
        return self.qualities <= facts.qualities.get(self.name, set())


@dataclass(frozen=True)
class Clause:
    tests: tuple[Test, ...]
    needed: int  # how many must pass; 0 means that none may

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(test.name for test in self.tests)

    def holds(self, facts: Facts) -> bool:
        if self.names.isdisjoint(facts.known):
            return not self.needed
        passed = sum(test.passes(facts) for test in self.tests)
        return passed >= self.needed if self.needed else not passed


Condition = tuple[Clause, ...]


@cache
def parse_condition(text: str) -> Condition:
    """`new chest_pain & cold_sweat|age>=50 & no injury & 2 of a|b|c`."""
    return tuple(_clause(part.strip()) for part in text.split("&"))


def _clause(text: str) -> Clause:
    counted = _COUNT.fullmatch(text)
    needed = 1 if counted is None else 0 if counted[1] == "no" else int(counted[1][0])
    return Clause(tuple(_test(part.strip()) for part in (counted[2] if counted else text).split("|")), needed)


def _test(text: str) -> Test:
    if found := _COMPARISON.fullmatch(text):
        return Test(found[1], comparison=found[2], limit=float(found[3]))
    if found := _FINDING.fullmatch(text):
        return Test(found[2], frozenset(found[1].split() or ["present"]))
    raise ValueError(f"can't read `{text}`")
