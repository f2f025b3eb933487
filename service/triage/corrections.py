"""Takes back an alarm after a correction of fact. Refusing to go, or feeling better, takes nothing back."""

from math import inf

from medcite.models.triage import Judgement
from medcite.service.schema.assessment import Assessment
from medcite.service.schema.record import Record
from medcite.service.schema.turn import Turn
from medcite.service.triage.evidence import gather
from medcite.service.triage.rules import Rule, load_rules
from medcite.service.triage.toxic import note_toxic_amount
from medcite.text.dosing import Dosing

# How sure the classifier must be that a message corrects, with and without words that say so.
_SURE_WITH_CUE, _SURE = 0.6, 0.75
_FEVER_CELSIUS = 37.5
_FROM_AMOUNTS = ("overdose", "toxic_dose", "excess_dose", "strong_medicine_taken")


def note_grounds(risk: Assessment, record: Record) -> None:
    """Remembers what the level rests on, for a correction to be compared with."""
    risk.grounds, risk.taken = list(dict.fromkeys(risk.grounds + _grounds_of(record))), _taken(record)


def _grounds_of(record: Record) -> list[str]:
    return [*(name for name, context in record.findings.items() if context == "present"), *record.vitals]


def take_back(turn: Turn, judgement: Judgement) -> bool:
    """Starts the assessment afresh if the message corrects what raised it. `judgement` is of the message."""
    risk = turn.state.risk
    record = turn.state.records[risk.person]
    rules = load_rules(turn.lexicon, turn.settings.corpora)
    counted = [rules[name] for name in risk.rules if name in rules]
    sure = _SURE_WITH_CUE if not turn.reading.asks.isdisjoint({"correction", "long_ago"}) else _SURE
    if judgement.correction["withdraws"] >= sure and not _gives_numbers(turn):
        _make_past(turn, record)
    elif "correction" not in turn.reading.asks or not _is_amended(turn, record, counted):
        return False
    # "I was joking" about suicide still leaves the crisis line, and still gets no deadly amount.
    kept = [rule.id for rule in counted if rule.withholds] + ["mental_crisis"] * any(
        r.crisis for r in counted
    )
    withdrawn = [name for name in risk.rules if name not in kept]
    turn.state.risk = Assessment(
        person=risk.person,
        level="high" if kept else "low",
        rules=kept,
        withdrawn=list(dict.fromkeys(risk.withdrawn + withdrawn)),
        others=risk.others,
    )
    return True


def _gives_numbers(turn: Turn) -> bool:
    """Then the rules, and not the classifier, say whether the alarm stands."""
    is_measured = any(item.name in turn.record.vitals for item in turn.reading.stated)
    return is_measured or _taken(turn.record) not in (0, turn.state.risk.taken)


def _taken(record: Record) -> float:
    return sum(medicine.dosing.taken for medicine in record.regimen.medicines)


def _make_past(turn: Turn, record: Record) -> None:
    told = {item.mention.concept.id for item in turn.reading.observed if item.context == "present"}
    for name in turn.state.risk.grounds or _grounds_of(record):
        record.vitals.pop(name, None)
        is_finding = name in turn.lexicon and turn.lexicon[name].kind == "finding"
        if is_finding and record.findings.get(name) == "present" and name not in told:
            record.findings[name] = "past"
    if any(name in record.findings for name in _FROM_AMOUNTS):
        for medicine in record.regimen.medicines:
            if medicine.dosing.taken:
                medicine.dosing = Dosing()


def _is_amended(turn: Turn, record: Record, counted: list[Rule]) -> bool:
    """Whether a corrected number, amount or age leaves no rule at the level that rules had set.

    Symptoms are tested as they stood, since "sorry, it has passed" or "that was yesterday" also changes them.
    """
    risk = turn.state.risk
    if not any(rule.level == risk.level and rule.conditions for rule in counted):
        return False
    signs = [name for name in risk.grounds if name in turn.lexicon and name != "pregnancy"]
    if not risk.grounds or any("alarm_sign" in turn.lexicon.lineage(name) for name in signs):
        return False
    amended = record.model_copy(deep=True)
    amended.findings |= dict.fromkeys(signs, "present")
    is_recounted = "corrects" in turn.reading.asks and 0 < _taken(record) < risk.taken
    derived = [*(_FROM_AMOUNTS if is_recounted else ())]
    derived += ["fever"] * (record.vitals.get("temperature", inf) <= _FEVER_CELSIUS)
    amended.findings = {name: now for name, now in amended.findings.items() if name not in derived}
    note_toxic_amount(turn, amended)
    if any(rule.level in (risk.level, "emergency") for rule in gather(turn, amended).fired):
        return False
    for name in derived:
        if name not in amended.findings:
            record.findings.pop(name, None)
    return True
