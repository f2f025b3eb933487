"""The risk gate: rules over the patient's state decide how soon care is needed."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence

from medcite.datafiles import say
from medcite.service.schema.observation import Observation
from medcite.service.schema.reply import LEVELS
from medcite.service.schema.turn import Turn
from medcite.service.triage.advice import come_sooner, crisis_line
from medcite.service.triage.conditions import Facts
from medcite.service.triage.emergency import emergency_reply
from medcite.service.triage.rules import Rule, highest_level, load_everyday, load_rules
from medcite.service.triage.toxic import note_toxic_amount

Net = Callable[[Turn], Iterable[str]]

_VAGUE = ("pain", "unwell")
_log = logging.getLogger(__name__)


def assess_risk(turn: Turn, nets: Sequence[Net] = ()) -> Observation:
    """Sets `state.risk`, which never falls during a conversation."""
    observation = Observation("risk_assessment")
    risk = turn.state.risk
    rules = load_rules(turn.lexicon, turn.settings.corpora)
    note_toxic_amount(turn)
    fired = _fired(turn, rules)
    for net in nets:
        if "emergency" in (risk.level, highest_level(fired)):
            break
        if added := _add_findings(turn, net, observation):
            observation.trace.append(f"a net added {', '.join(added)}")
            fired = _fired(turn, rules)
    level = highest_level(fired)
    if level == "low" and _is_about_symptoms(turn) and not _has_earned_low(turn, fired):
        level = "medium"
        observation.trace.append("no home-care rule covers the symptoms")
    risk.turns += 1
    has_risen = LEVELS.index(level) > LEVELS.index(risk.level)
    risk.level = level if has_risen else risk.level
    risk.rules = list(dict.fromkeys([*risk.rules, *(rule.id for rule in fired)]))
    observation.trace += [f"rule {rule.id}: {rule.level}" for rule in fired] + [f"level {risk.level}"]
    if risk.level == "emergency":
        turn.reading.intent = "emergency"
        text, observation.call = emergency_reply(turn, deciding_rules(turn))
        observation.opening.append(text)
    elif has_risen or risk.level == "high" or _is_about_symptoms(turn):
        _advise(turn, observation)
    return observation


def deciding_rules(turn: Turn) -> list[Rule]:
    """The rules that set the conversation's level."""
    rules, risk = load_rules(turn.lexicon, turn.settings.corpora), turn.state.risk
    return [rules[name] for name in risk.rules if name in rules and rules[name].level == risk.level]


def _fired(turn: Turn, rules: dict[str, Rule]) -> list[Rule]:
    general = [item.mention.concept.id for item in turn.reading.observed if item.context == "general"]
    asked = general if "treatment_question" in turn.reading.asks else []
    facts = Facts(turn.record, turn.lexicon, _message_traits(turn), asked)
    return [rule for rule in rules.values() if rule.fires(facts)]


def _message_traits(turn: Turn) -> Iterator[str]:
    message = turn.reading
    if message.intent == "drug_query":
        yield "medicine_question"
    told = {item.mention.concept for item in message.observed if item.context in ("present", "past")}
    names_illness = any(c.kind == "condition" and c.id not in load_everyday().conditions for c in told)
    if message.narrated and (names_illness or "some_diagnosis" in turn.record.findings):
        yield "own_illness"


def _add_findings(turn: Turn, net: Net, observation: Observation) -> list[str]:
    findings = turn.record.findings
    try:
        added = [name for name in net(turn) if name in turn.lexicon and name not in findings]
    except Exception as error:  # the rules' own verdict must still reach the patient
        _log.warning("A triage net failed: %s", type(error).__name__)
        observation.trace.append(f"a net failed: {type(error).__name__}")
        return []
    findings.update(dict.fromkeys(added, "present"))
    if added and turn.reading.intent == "general_chat":
        turn.reading.intent = "symptom_inquiry"
    return added


def _symptoms(turn: Turn) -> list[str]:
    findings = turn.record.findings
    return [name for name in findings if findings[name] == "present" and turn.lexicon.is_symptom(name)]


def _has_earned_low(turn: Turn, fired: list[Rule]) -> bool:
    symptoms = _symptoms(turn)
    if not symptoms:
        return bool(fired)
    covered = {name for rule in fired for name in rule.covers}
    # "It hurts" beside a named complaint is that complaint again.
    named = [name for name in symptoms if name not in _VAGUE]
    return covered.issuperset(named or symptoms)


def _is_about_symptoms(turn: Turn) -> bool:
    if turn.reading.intent == "symptom_inquiry":
        return True
    told = {item.mention.concept.id for item in turn.reading.observed if item.context == "present"}
    return bool(told.intersection(_symptoms(turn)))


def _advise(turn: Turn, observation: Observation) -> None:
    deciding = deciding_rules(turn)
    level = turn.state.risk.level
    reasons = [rule.reason[turn.language] for rule in deciding[:2]] if level != "low" else []
    space = "" if turn.language == "zh" else " "
    if level != "low" or turn.reading.intent != "drug_query":
        observation.opening.append(space.join([say(f"triage.{level}", turn.language), *reasons]))
    if any(rule.crisis for rule in deciding):
        observation.opening.append(crisis_line(turn))
    observation.notes.append(come_sooner(turn))
