"""What the checks are given, whether it comes from a conversation or from a list."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.lexicon.dose_forms import is_systemic
from medcite.library.clause_quotes import is_only_a_limit, without_amounts
from medcite.library.drug_facts import Sourced
from medcite.library.drug_table import Leaflet
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.medication.knowledge.dose_evidence import dosed_prescription_drugs, shows_any_amount
from medcite.service.medication.knowledge.formulary import words_of
from medcite.service.medication.knowledge.leaflets import leaflets_for
from medcite.service.medication.knowledge.safety_table import Rule, SafetyTable, safety_table
from medcite.service.medication.patient.populations import conditions_of
from medcite.service.schema.observation import Concern
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Audience, Severity
from medcite.text.forms import match_form
from medcite.text.language import Language

SEVERITIES: tuple[Severity, ...] = ("major", "moderate", "minor")


@dataclass(frozen=True)
class Found:
    """A concern, and the medicines that it is about."""

    concern: Concern
    about: tuple[str, ...]
    problem: str = ""  # findings about one problem become one alert
    explanation: str = ""  # from medcite's own table, to add to a leaflet's alert about the same


@dataclass
class Review:
    library: Library
    patient: Record
    medicines: list[Medicine]
    language: Language
    audience: Audience
    theirs: frozenset[str] = frozenset()  # prescription drugs whose limits a patient may be shown
    closed: bool = False  # the gate allows no amount at all
    apart: frozenset[frozenset[str]] = frozenset()  # pairs that are not to be taken together
    restricted: frozenset[str] = frozenset()  # need a prescription here, if not in every leaflet's country

    @property
    def lexicon(self) -> Lexicon:
        return self.library.lexicon

    @cached_property
    def table(self) -> SafetyTable:
        return safety_table(self.library.settings.corpora)

    @cached_property
    def current(self) -> list[Medicine]:
        """The drugs taken or to be taken: no food or drink, and none that was stopped."""
        return [m for m in self.medicines if m.use != "stopped" and m.kind(self.lexicon) != "substance"]

    @cached_property
    def conditions(self) -> list[str]:
        return conditions_of(self.patient)

    def together(self, first: Medicine, second: Medicine) -> bool:
        return not any({first.concept, second.concept} <= pair for pair in self.apart)

    def leaflets(self, medicine: Medicine) -> list[Leaflet]:
        return leaflets_for(medicine, self.library, self.language)

    def reaches_the_body(self, medicine: Medicine) -> bool:
        if medicine.route or medicine.kind(self.lexicon) != "product":
            return is_systemic(medicine.route)
        return all(is_systemic(leaflet.product.route) for leaflet in self.leaflets(medicine)[:1])

    def acting(self, medicine: Medicine) -> list[str]:
        """Its ingredients that act on the whole body."""
        ingredients = medicine.ingredients(self.lexicon) if self.reaches_the_body(medicine) else ()
        if medicine.route:
            return list(ingredients)
        return [one for one in ingredients if not self.is_in("usually_local", one)]

    def is_in(self, group: str, concept_id: str) -> bool:
        return self.table.holds((group,), self.lexicon.lineage(concept_id))

    def name(self, concept_id: str) -> str:
        concept = self.lexicon.concepts.get(concept_id)
        return concept.name(self.language) if concept else concept_id.replace("_", " ")

    def say(self, key: str, **values: object) -> str:
        return say(f"checks.{key}", self.language, **values)

    def advice(self, key: str) -> str:
        return self.say(key) if self.audience == "patient" else ""

    def explain(self, rules: Sequence[Rule]) -> str:
        """The table's harm, mechanism, action and sources. What to prescribe is not for a patient."""
        language, gap = self.language, "" if self.language == "zh" else " "
        parts = [rule.mechanism[language] for rule in rules]
        parts += [rule.action[language] for rule in rules[:1] if self.audience == "professional"]
        return self.say(
            "by_table",
            harm=self.table.harms[rules[0].harm].name[language],
            details=gap.join(dict.fromkeys(parts)),
            sources="; ".join(self.references(rules)),
        )

    def references(self, rules: Sequence[Rule]) -> tuple[str, ...]:
        labels = ", ".join(dict.fromkeys(label for rule in rules for label in rule.labels))
        named = [self.say("us_labels", drugs=labels)] if labels else []
        named += [rule.source for rule in rules if rule.source]
        return tuple(dict.fromkeys(named or [self.say("unsourced")]))

    def words(self, fact: Sourced) -> str:
        return words_of(self.library, fact.passage_id, fact.sentence)

    def evidence(self, fact: Sourced) -> Evidence:
        return self.library.evidence(fact.passage_id, fact.sentence)

    def note_correction(self, *facts: Sourced) -> str:
        """To end an alert with. The reason is left out, since it may hold a prescription dose."""
        return self.say("corrected") if any(fact.correction for fact in facts) else ""

    def may_quote(self, evidence: Evidence) -> bool:
        if self.audience == "professional":
            return True
        if self.closed:
            return not shows_any_amount(evidence)
        dosed = dosed_prescription_drugs(self.library, evidence, self.restricted)
        return not dosed or (dosed <= self.theirs and is_only_a_limit(match_form(evidence.text)))

    def quote(self, candidates: Iterable[Evidence], about: str = "") -> tuple[Evidence, ...]:
        """The first that the gate lets through whole, or else the clauses of one that name `about`."""
        candidates = list(candidates)
        if whole := next(filter(self.may_quote, candidates), None):
            return (whole,)
        concept = self.lexicon.concepts.get(about)
        names = [re.escape(match_form(name)) for name in concept.en + concept.zh] if concept else []
        keep = re.compile("|".join(names)) if names else None
        parts = (without_amounts(evidence, keep) for evidence in candidates)
        return next(((part,) for part in parts if part and self.may_quote(part)), ())
