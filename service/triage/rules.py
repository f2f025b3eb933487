"""The risk rules of `corpora/risk/`, checked as they load."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import field_validator

from medcite.datafiles import Bilingual, Entry, load_entries, load_file
from medcite.errors import MedciteError
from medcite.lexicon import Lexicon
from medcite.lexicon.measures import load_measures
from medcite.service.schema.reply import LEVELS, RiskLevel
from medcite.service.triage.conditions import (
    MESSAGE_TRAITS,
    NUMBERS,
    TRAITS,
    Condition,
    Facts,
    parse_condition,
)


class Source(Entry):
    title: str
    url: str


class Rule(Entry):
    id: str
    level: RiskLevel
    when: tuple[str, ...]  # any one of these conditions
    reason: Bilingual
    source: str  # a key of sources.yaml, or `unsourced`
    aid: tuple[str, ...] = ()  # keys of first_aid.yaml
    crisis: bool = False  # the reply gives the crisis line
    withholds: bool = False  # the library is not consulted, since it could give a harmful amount
    covers: tuple[str, ...] = ()  # of a `low` rule: the symptoms for which it earns home care

    @field_validator("when")
    @classmethod
    def _is_readable(cls, when: tuple[str, ...]) -> tuple[str, ...]:
        for text in when:
            if not any(clause.needed for clause in parse_condition(text)):
                raise ValueError(f"`{text}` only says what must be absent")
        return when

    @cached_property
    def conditions(self) -> list[Condition]:
        return [parse_condition(text) for text in self.when]

    def fires(self, facts: Facts) -> bool:
        if self._needs.isdisjoint(facts.known):
            return False
        return any(all(clause.holds(facts) for clause in condition) for condition in self.conditions)

    @cached_property
    def _needs(self) -> frozenset[str]:
        """The rule can't fire unless one of these is known, which spares testing most rules."""
        firsts = [next(clause for clause in condition if clause.needed) for condition in self.conditions]
        return frozenset(test.name for clause in firsts for test in clause.tests)


def highest_level(rules: list[Rule]) -> RiskLevel:
    return LEVELS[max((LEVELS.index(rule.level) for rule in rules), default=0)]


class Everyday(Entry):
    conditions: frozenset[str]
    symptoms: frozenset[str]


class FirstAid(Entry):
    text: Bilingual
    source: str


@cache
def load_first_aid() -> dict[str, FirstAid]:
    return load_file("risk/first_aid.yaml", dict[str, FirstAid])


@cache
def load_sources() -> dict[str, Source]:
    return load_file("risk/sources.yaml", dict[str, Source])


@cache
def load_everyday() -> Everyday:
    return load_file("risk/everyday.yaml", Everyday)


@cache
def _read_rules(extra: Path | None) -> list[Rule]:
    return load_entries("risk/rules", Rule, extra)


@lru_cache(maxsize=2)
def load_rules(lexicon: Lexicon, extra: Path | None = None) -> dict[str, Rule]:
    """By id, in the order of their files. An unknown name would silence a rule, so it is refused."""
    rules: dict[str, Rule] = {}
    numbers = {*NUMBERS, *load_measures()}
    for rule in _read_rules(extra):
        tests = [test for condition in rule.conditions for clause in condition for test in clause.tests]
        unknown = [test.name for test in tests if test.comparison and test.name not in numbers]
        names = [test.name for test in tests if not test.comparison] + list(rule.covers)
        unknown += [name for name in names if name not in lexicon and name not in TRAITS + MESSAGE_TRAITS]
        unknown += [key for key in rule.aid if key not in load_first_aid()]
        if unknown:
            raise MedciteError(f"Risk rule {rule.id}: unknown {', '.join(dict.fromkeys(unknown))}")
        if rules.setdefault(rule.id, rule) is not rule:
            raise MedciteError(f"Risk rule {rule.id} is defined twice")
    return rules
