"""Applies corrections to one leaflet's product and facts."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from medcite.lexicon import Lexicon
from medcite.lexicon.dose_forms import known_terms
from medcite.library.corrections import AddedRow, ChangedRow, Correction
from medcite.library.documents import Passage
from medcite.library.drug_facts import DoseFact, DrugFact, IntervalFact, Population, Product
from medcite.library.warning_facts import WarningFact
from medcite.text.forms import match_form

Fact = DrugFact | WarningFact

_FACT: TypeAdapter[Fact] = TypeAdapter(Fact)


@dataclass
class Corrected:
    """`problems` names what could not be applied. The rest of a correction still is."""

    product: Product
    facts: list[Fact]
    passages: list[Passage]
    lexicon: Lexicon
    problems: list[str] = field(default_factory=list)
    removed: set[tuple[str, int]] = field(default_factory=set)

    def apply(self, correction: Correction) -> None:
        self._correct_product(correction)
        for words in correction.remove:
            self.removed.update(self._sentences_with(words))
        self.facts = [f for f in self.facts if f.correction or (f.passage_id, f.sentence) not in self.removed]
        for row in correction.add:
            self._add(row, correction.reason)
        for change in correction.change:
            self._change(change, correction.reason)

    def _change(self, change: ChangedRow, reason: str) -> None:
        places = self._sentences_with(change.quote)
        wrong = [
            fact
            for fact in self.facts
            if (fact.passage_id, fact.sentence) in places and change.row.items() <= row_fields(fact).items()
        ]
        if places and not wrong:
            self.problems.append(f"the row to change is no longer read from {change.quote!r}")
        self.facts = [fact for fact in self.facts if fact not in wrong]
        if change.to is None:
            self.removed.update(
                {(f.passage_id, f.sentence) for f in wrong} - {(f.passage_id, f.sentence) for f in self.facts}
            )
            return
        values = change.to.model_dump(exclude_none=True)
        for old in wrong:
            if misfits := values.keys() - row_fields(old).keys():
                self.problems.append(f"a row of kind {old.kind} has no {', '.join(sorted(misfits))}")
                self.facts.append(old)
                continue
            fields = old.model_dump() | values | {"correction": reason}
            if isinstance(old, DoseFact) and fields["amount"] != old.amount.model_dump():
                fields["low"] = None
            self._put(_FACT.validate_python(fields))

    def _put(self, fact: Fact) -> None:
        self.facts = [*(old for old in self.facts if old.correction or not _overrides(fact, old)), fact]

    def _correct_product(self, correction: Correction) -> None:
        stated = correction.model_dump(include={"prescription", "form", "route"}, exclude_defaults=True)
        for key in ("form", "route"):
            if key in stated and not self._is_known(key, stated[key], known_terms(key)):
                del stated[key]
        held = [ingredient.concept for ingredient in self.product.ingredients]
        strengths = {
            key: value
            for key, value in correction.strengths.items()
            if self._is_known("ingredient", key, held)
        }
        ingredients = tuple(
            part.model_copy(update={"strengths": strengths[part.concept], "per": correction.strengths_per})
            if part.concept in strengths
            else part
            for part in self.product.ingredients
        )
        self.product = self.product.model_copy(update=stated | {"ingredients": ingredients})

    def _add(self, row: AddedRow, reason: str) -> None:
        fields = row.model_dump(exclude={"quote"})
        named = [
            fields.get("concept"),
            fields.get("ingredient"),
            *fields.get("population", {}).get("conditions", ()),
        ]
        if unknown := [key for key in named if key and key not in self.lexicon]:
            self.problems.append(f"the lexicon has no id {unknown[0]!r}")
            return
        if fields.get("route") and not self._is_known("route", fields["route"], known_terms("route")):
            return
        if "route" in fields:
            fields["route"] = fields["route"] or self.product.route
        for passage_id, sentence in self._sentences_with(row.quote)[:1]:
            fact = _FACT.validate_python(
                fields | {"passage_id": passage_id, "sentence": sentence, "correction": reason}
            )
            self._put(fact)

    def _sentences_with(self, words: str) -> list[tuple[str, int]]:
        wanted = match_form(words).replace(" ", "")
        places = [
            (passage.id, index)
            for passage in self.passages
            for index in range(len(passage.sentences))
            if wanted in match_form(passage.sentence_text(index)).replace(" ", "")
        ]
        if not places:
            self.problems.append(f"no sentence of the leaflet holds {words!r}")
        return places

    def _is_known(self, what: str, value: str, known: list[str]) -> bool:
        if value not in known:
            self.problems.append(f"the {what} {value!r} is none of {', '.join(known)}")
        return value in known


def row_fields(fact: Fact) -> dict[str, Any]:
    """What a row says, apart from where it stands."""
    return fact.model_dump(mode="json", exclude={"passage_id", "sentence", "correction"})


def _overrides(new: Fact, old: Fact) -> bool:
    if isinstance(new, DoseFact) and isinstance(old, DoseFact):
        return _overrides_dose(new, old)
    if isinstance(new, IntervalFact) and isinstance(old, IntervalFact):
        return new.route == old.route and new.population in (Population(), old.population)
    same = {"kind", "reason", "concept", "population", "route"}
    return new.model_dump(include=same) == old.model_dump(include=same)


def _overrides_dose(new: DoseFact, old: DoseFact) -> bool:
    """A corrected maximum is the limit: no other dose for the same people and route may stand above it."""
    same_kind = (new.bound, new.period, new.per_kg) == (old.bound, old.period, old.per_kg)
    if same_kind and (new.passage_id, new.sentence, new.population) == (
        old.passage_id,
        old.sentence,
        old.population,
    ):
        return True
    if new.bound != "maximum" or new.route != old.route or new.per_kg != old.per_kg:
        return False
    if new.population.model_dump(exclude_defaults=True) not in (
        {},
        old.population.model_dump(exclude_defaults=True),
    ):
        return False
    value = old.daily if new.period == "day" else old.amount.value if old.period == new.period else None
    if value is None or old.amount.unit == "times" != new.amount.unit:
        return False
    if old.amount.unit != new.amount.unit:  # a count of tablets may hide a higher limit
        return _is_general(old) or old.population == new.population
    return value > new.amount.value or (same_kind and _is_general(old))


def _is_general(fact: DoseFact) -> bool:
    population = fact.population
    return not population.conditions and population.group in (None, "adult") and population.max_age is None
