"""The risk rules of `corpora/risk/`, checked as they load."""

import logging
from collections.abc import Iterable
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

log = logging.getLogger(__name__)


class Source(Entry):
    title: str
    url: str


class Rule(Entry):
    id: str
    level: RiskLevel
    when: tuple[str, ...] = ()  # any one of these conditions sets the level
    suggests: tuple[str, ...] = ()  # any one of these is evidence, to be weighed with the classifier's
    reason: Bilingual
    source: str  # a key of sources.yaml, or `unsourced`
    aid: tuple[str, ...] = ()  # keys of first_aid.yaml
    crisis: bool = False  # the reply gives the crisis line
    withholds: bool = False  # the library is not consulted, since it could give a harmful amount
    covers: tuple[str, ...] = ()  # of a `low` rule: the symptoms for which it earns home care

    @field_validator("when", "suggests")
    @classmethod
    def _is_readable(cls, conditions: tuple[str, ...]) -> tuple[str, ...]:
        for text in conditions:
            if not any(clause.needed for clause in parse_condition(text)):
                raise ValueError(f"`{text}` only says what must be absent")
        return conditions

    @cached_property
    def conditions(self) -> list[Condition]:
        return [parse_condition(text) for text in self.when + self.suggests]

    def fires(self, facts: Facts) -> bool:
        return not self._needs.isdisjoint(facts.known) and _any_holds(self.conditions, facts)

    def decides(self, facts: Facts) -> bool:
        return _any_holds(self.conditions[: len(self.when)], facts)

    @cached_property
    def _needs(self) -> frozenset[str]:
        """The rule can't fire unless one of these is known, which spares testing most rules."""
        firsts = [next(clause for clause in condition if clause.needed) for condition in self.conditions]
        return frozenset(test.name for clause in firsts for test in clause.tests)


def _any_holds(conditions: list[Condition], facts: Facts) -> bool:
    return any(all(clause.holds(facts) for clause in condition) for condition in conditions)


def highest(levels: Iterable[RiskLevel]) -> RiskLevel:
    return max(levels, key=LEVELS.index, default="low")


class Danger(Entry):
    reason: Bilingual
    signs: Bilingual
    source: str
    aid: tuple[str, ...] = ()
    crisis: bool = False


def danger_rule(danger: str) -> str:
    """The id under which a danger that the classifier named is kept among the rules."""
    return f"classifier_{danger}"


class Everyday(Entry):
    conditions: frozenset[str]
    distress: frozenset[str]
    harmless_medicine: Bilingual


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
def load_dangers() -> dict[str, Danger]:
    return load_file("risk/dangers.yaml", dict[str, Danger])


@cache
def _read_rules(extra: Path | None) -> list[Rule]:
    rules = load_entries("risk/rules", Rule, extra)
    if idle := [rule.id for rule in rules if not rule.conditions]:
        raise MedciteError(f"Risk rule {idle[0]} needs `when` or `suggests`")
    if extra and (extra / "understanding/examples").is_dir():
        log.warning("%s/understanding/examples counts only after `medcite train-triage`.", extra)
    return rules + [
        Rule(id=danger_rule(name), level="emergency", **danger.model_dump(exclude={"signs"}))
        for name, danger in load_dangers().items()
    ]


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
