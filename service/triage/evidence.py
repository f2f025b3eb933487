"""What the record and the rules have to say about a turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from medcite.service.schema.record import Record
from medcite.service.schema.reply import RiskLevel
from medcite.service.schema.turn import Turn
from medcite.service.triage.conditions import Facts
from medcite.service.triage.rules import Rule, highest, load_everyday, load_rules
from medcite.service.triage.toxic import names_a_medicine

_VAGUE = ("pain", "unwell")


@dataclass(frozen=True)
class Evidence:
    facts: Facts
    fired: list[Rule]
    decisive: list[Rule]  # those of them that no model can overrule
    symptoms: list[str]
    is_about_symptoms: bool
    is_explained: bool  # as a home-care matter, or by signs that are all denied, past, supposed or figurative

    @property
    def floor(self) -> RiskLevel:
        return highest(rule.level for rule in self.decisive)

    @property
    def level(self) -> RiskLevel:
        """By the rules alone. Home care must then be earned."""
        level = highest(rule.level for rule in self.fired)
        return (
            "medium" if level == "low" and self.is_about_symptoms and not self.covers(self.fired) else level
        )

    def covers(self, rules: list[Rule]) -> bool:
        """Whether these rules give home care for every symptom."""
        covered = {name for rule in rules for name in rule.covers}
        # "It hurts" beside a named complaint is that complaint again.
        named = [name for name in self.symptoms if name not in _VAGUE]
        return any(rule.level == "low" for rule in rules) and covered.issuperset(named or self.symptoms)


def gather(turn: Turn, record: Record | None = None) -> Evidence:
    record, reading, lexicon = record or turn.record, turn.reading, turn.lexicon
    general = [item.mention.concept.id for item in reading.observed if item.context == "general"]
    facts = Facts(record, lexicon, _traits(turn), general if "treatment_question" in reading.asks else [])
    fired = [rule for rule in load_rules(lexicon, turn.settings.corpora).values() if rule.fires(facts)]
    symptoms = [
        name for name, now in record.findings.items() if now == "present" and lexicon.is_symptom(name)
    ]
    told = {item.mention.concept.id for item in reading.observed if item.context == "present"}
    is_about_symptoms = reading.intent == "symptom_inquiry" or not told.isdisjoint(symptoms)
    contexts = {item.context for item in reading.observed if lexicon.is_symptom(item.mention.concept.id)}
    levels = {rule.level for rule in fired}
    is_mild = levels == {"low"} or (bool(contexts) and "present" not in contexts and "high" not in levels)
    is_explained = "emergency" not in levels and (is_mild or "figurative" in contexts)
    decisive = [rule for rule in fired if rule.decides(facts)]
    return Evidence(facts, fired, decisive, symptoms, is_about_symptoms, is_explained)


def _traits(turn: Turn) -> Iterator[str]:
    reading = turn.reading
    if reading.intent == "drug_query":
        yield "medicine_question"
    if names_a_medicine(turn):
        yield "medicine_named"
    told = {item.mention.concept for item in reading.observed if item.context in ("present", "past")}
    names_illness = any(c.kind == "condition" and c.id not in load_everyday().conditions for c in told)
    if reading.narrated and (names_illness or "some_diagnosis" in turn.record.findings):
        yield "own_illness"
