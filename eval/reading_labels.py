"""Holds what was read from a message or a prescription against its label."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from medcite.datafiles import Entry
from medcite.eval.runs.log import Marks
from medcite.lexicon import Lexicon
from medcite.lexicon.drug_names import find_drugs
from medcite.service.prescriptions.rows import Row
from medcite.service.schema.record import WRITER
from medcite.service.schema.state import State
from medcite.text.forms import match_form

Person = Literal["self", "mother", "father", "child", "partner", "sibling", "grandparent", "friend", "other"]

# A label names people more broadly than a record does.
_LABELLED_AS = {
    "son": "child", "daughter": "child", "grandchild": "child", "wife": "partner", "husband": "partner",
    "sister": "sibling", "brother": "sibling", "grandmother": "grandparent", "grandfather": "grandparent",
    "relative": "other",
}  # fmt: skip
_TOTAL = re.compile(r"([\d.]+) (mg|mcg)")


class Fact(NamedTuple):
    name: str
    use: Literal["taking", "allergic"]
    whose: str


class RecordLabel(Entry):
    about: Person
    pregnant: bool = False
    facts: list[Fact] = []  # every medicine taken and every allergy, in the message's own words


def mark_record(label: RecordLabel, state: State, lexicon: Lexicon) -> Marks:
    """A fact is right only in the right person's record, and rightly marked as taken or as an allergy."""
    recorded = list(_recorded(state, lexicon))
    same = [
        (wanted, got)
        for wanted in label.facts
        for got in recorded
        if (wanted.use, wanted.whose) == (got.use, got.whose) and _names(wanted.name, got.name, lexicon)
    ]
    found, right = {wanted for wanted, _ in same}, {got for _, got in same}
    about = _LABELLED_AS.get(state.record.person, state.record.person)
    return {
        "facts recorded": [fact in found for fact in label.facts],
        "recorded facts right": [fact in right for fact in recorded],
        "other person found": [about == label.about] if label.about != WRITER else [],
        "other person right": [about == label.about] if about != WRITER else [],
        "pregnancies recorded": [bool(state.record.pregnant)] if label.pregnant else [],
        "recorded pregnancies right": [label.pregnant] if state.record.pregnant else [],
    }


def _recorded(state: State, lexicon: Lexicon) -> Iterator[Fact]:
    for record in state.records:
        whose = _LABELLED_AS.get(record.person, record.person)
        medicines = [m for m in record.regimen.medicines if m.kind(lexicon) != "substance"]
        taken = [*(m.concept for m in medicines if m.use == "taking"), *record.unknown_medicines]
        yield from (Fact(name, "taking", whose) for name in taken)
        yield from (Fact(name, "allergic", whose) for name in [*record.allergies, *record.other_allergies])


def _names(words: str, recorded: str, lexicon: Lexicon) -> bool:
    """`recorded` is a concept's id, or the words themselves where the lexicon lacks the name."""
    words = match_form(words)
    if recorded not in lexicon:
        return words in recorded or (recorded in words and 2 * len(recorded) >= len(words))
    named = {mention.concept.id for mention in find_drugs(words, lexicon)}
    related = any(recorded in lexicon.lineage(one) or one in lexicon.lineage(recorded) for one in named)
    return related or any(words in match_form(name) for name in lexicon[recorded].en + lexicon[recorded].zh)


def mark_totals(daily_mg: Mapping[str, float], rows: list[Row], lexicon: Lexicon) -> Marks:
    """Of the totals that a check shows. One that it leaves empty is not read, but not misread either."""
    wanted = {(_concepts(name, lexicon), mg) for name, mg in daily_mg.items()}
    right = []
    for row in (row for row in rows if row.daily_total):
        drugs = frozenset[str]().union(*(_concepts(name, lexicon) for name in row.ingredients))
        total = _TOTAL.fullmatch(row.daily_total)
        shown = float(total[1]) / (1000 if total[2] == "mcg" else 1) if total else math.nan
        right.append(any(drugs & named and math.isclose(shown, mg) for named, mg in wanted))
    return {
        "lines read whole": [sum(right) == len(wanted) == len(rows)],
        "shown totals right": right,
    }


def _concepts(name: str, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(concept.id for concept in lexicon.named(name))
