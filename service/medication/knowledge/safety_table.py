"""Medcite's own table of dangerous pairs and bans, in `corpora/medication/safety/`."""

import re
from functools import cache, lru_cache
from pathlib import Path

from medcite.datafiles import Bilingual, Entry, load_entries, load_file
from medcite.errors import MedciteError
from medcite.lexicon import Lexicon
from medcite.service.schema.reply import Severity

_FOLDER = "medication/safety"

Drugs = tuple[str, ...]  # ids of concepts or groups; one with a minus in front is left out


class Harm(Entry):
    name: Bilingual
    words: re.Pattern[str] | None = None


class Rule(Entry):
    severity: Severity
    harm: str
    mechanism: Bilingual
    action: Bilingual
    labels: tuple[str, ...] = ()  # the US labels that state it
    source: str = ""


class Pairing(Rule):
    """An interaction, in a YAML list under `medication/safety/interactions/`.

    `between` is two lists of ids from the lexicon or from `groups.yaml`; an id with a minus in front is left
    out. `harm` is a key of `harms.yaml`. `labels` names the US labels that state it, and `source` any other
    source.
    """

    between: tuple[Drugs, Drugs]
    washout_days: float = 0


class Ban(Rule):
    """A reason against a medicine, in a YAML list under `medication/safety/bans/`.

    It holds when all that is set holds. Of `conditions`, one is enough. `clearance_below` is in mL/min.
    """

    drugs: Drugs
    conditions: tuple[str, ...] = ()
    pregnant_from_week: float | None = None
    under_age: float | None = None
    from_age: float | None = None
    clearance_below: float | None = None
    above_mg_a_day: float | None = None
    taken_daily: bool = False


class SafetyTable:
    def __init__(self, extra: Path | None) -> None:
        self.harms = load_file(f"{_FOLDER}/harms.yaml", dict[str, Harm])
        self.groups = load_file(f"{_FOLDER}/groups.yaml", dict[str, Drugs])
        self.intended = load_file(f"{_FOLDER}/intended.yaml", list[tuple[Drugs, Drugs]])
        self.pairings = load_entries(f"{_FOLDER}/interactions", Pairing, extra)
        self.bans = load_entries(f"{_FOLDER}/bans", Ban, extra)
        if unknown := {rule.harm for rule in (*self.pairings, *self.bans)} - set(self.harms):
            raise MedciteError(f"{_FOLDER}: no such harm: {', '.join(sorted(unknown))}")
        self.holds = lru_cache(maxsize=200_000)(self._holds)
        self._sides = lru_cache(maxsize=8192)(self._sides_of)

    def pairings_of(self, one: frozenset[str], other: frozenset[str]) -> list[Pairing]:
        """For the ingredients that have these lineages."""
        (left, right), (other_left, other_right) = self._sides(one), self._sides(other)
        return [self.pairings[place] for place in sorted(left & other_right | right & other_left)]

    def _sides_of(self, lineage: frozenset[str]) -> list[set[int]]:
        rules = list(enumerate(self.pairings))
        return [
            {place for place, rule in rules if self.holds(rule.between[side], lineage)} for side in (0, 1)
        ]

    def _holds(self, drugs: Drugs, lineage: frozenset[str]) -> bool:
        """Whether the list takes in the ingredient that has this lineage."""
        if any(name.startswith("-") and name[1:] in lineage for name in drugs):
            return False
        return any(name in lineage or self.holds(self.groups.get(name, ()), lineage) for name in drugs)

    def pairs(self, sides: tuple[Drugs, Drugs], first: str, second: str, lexicon: Lexicon) -> bool:
        one, other = lexicon.lineage(first), lexicon.lineage(second)
        return any(
            self.holds(sides[0], a) and self.holds(sides[1], b) for a, b in ((one, other), (other, one))
        )

    def harm_in(self, matchable: str) -> str:
        """The first harm that a leaflet's sentence speaks of."""
        found = ((harm.words and harm.words.search(matchable), key) for key, harm in self.harms.items())
        return min(((match.start(), key) for match, key in found if match), default=(0, ""))[1]


@cache
def safety_table(extra: Path | None = None) -> SafetyTable:
    return SafetyTable(extra)
