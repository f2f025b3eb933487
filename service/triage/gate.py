"""Decides how soon care is needed. It needs no library, and waits for nothing."""

import logging
import re
from dataclasses import replace

from medcite.datafiles import say
from medcite.errors import describe_fault
from medcite.models.triage import Classifier, Judgement, load_classifier
from medcite.service.schema.assessment import Assessment
from medcite.service.schema.observation import Observation
from medcite.service.schema.reply import LEVELS, FollowUp, RiskLevel
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.advice import come_sooner, crisis_line, number_to_call, number_to_dial
from medcite.service.triage.corrections import note_grounds, take_back
from medcite.service.triage.emergency import emergency_reply
from medcite.service.triage.evidence import Evidence, gather
from medcite.service.triage.rules import Rule, danger_rule, highest, load_dangers, load_everyday, load_rules
from medcite.service.triage.toxic import note_toxic_amount
from medcite.service.triage.weighing import Verdict, load_blend
from medcite.text.masking import mask

_ACCOUNT_MESSAGES, _ACCOUNT_CHARACTERS = 3, 200
_LONGEST_BARE_ANSWER = 16  # characters
_SURE = 0.7
_SHORTEST_HINT = 4  # characters
_BEGINS_WITH_YES = re.compile(r"^(?:yes|yeah|yep|(?:有|是|对|嗯)的?啊?)(?=[ ,.!。])")

log = logging.getLogger(__name__)


def assess_risk(turn: Turn) -> Observation:
    """Sets `state.risk`, which falls only after a correction, or when the turn is about someone else."""
    observation = Observation("risk_assessment")
    state, classifier = turn.state, load_classifier(turn.settings)
    _turn_to_person(state)
    if state.risk.level in ("high", "emergency") and classifier and _is_taken_back(turn, classifier):
        observation.trace.append(f"a correction took back {', '.join(state.risk.withdrawn)}")
        observation.opening.append(say("triage.taken_back", turn.language, number=number_to_call(turn)))
        _turn_to_person(state)
        if all(item.context != "present" for item in turn.reading.observed):
            classifier = None  # a bare correction is no complaint
    before = state.risk.level
    _take_answer(turn, observation)
    _settle_measures(turn)
    evidence, verdict = _assess(turn, classifier, observation)
    risk = state.risk
    if classifier and _tells_something(turn):
        risk.account = [*risk.account, mask(_told(turn, evidence))[:_ACCOUNT_CHARACTERS]][-_ACCOUNT_MESSAGES:]
    has_risen = risk.level != before
    if has_risen or risk.level == "emergency":
        note_grounds(risk, state.records[risk.person])
    observation.trace.append(f"level {risk.level}")
    if risk.level == "emergency":
        turn.reading.intent = "emergency"
        observation.opening = [emergency_reply(turn, deciding_rules(turn))]
        observation.call = number_to_dial(turn)
    elif has_risen or risk.level == "high" or evidence.is_about_symptoms:
        if has_risen and turn.reading.intent == "general_chat":
            turn.reading.intent = "symptom_inquiry"
        _advise(turn, observation)
        if verdict and verdict.is_unsure and verdict.danger not in risk.asked:
            _ask(turn, verdict.danger, observation)
    return observation


def deciding_rules(turn: Turn) -> list[Rule]:
    """The rules that set the conversation's level."""
    rules, risk = load_rules(turn.lexicon, turn.settings.corpora), turn.state.risk
    return [rules[name] for name in risk.rules if name in rules and rules[name].level == risk.level]


def _turn_to_person(state: State) -> None:
    """An emergency stays whoever the turn is about. Any lower level waits until it is about them again."""
    risk = state.risk
    if risk.person != state.about and risk.level != "emergency":
        everyone = {one.person: one for one in risk.others} | {risk.person: risk}
        risk.others, risk.question = [], None
        state.risk = everyone.pop(state.about, Assessment(person=state.about))
        state.risk.others = list(everyone.values())


def _is_taken_back(turn: Turn, classifier: Classifier) -> bool:
    # "No" to our question answers it, and doesn't correct what was told.
    is_answer = turn.state.risk.question and "correction" not in turn.reading.asks and turn.reading.reply
    judgement = None if is_answer else _judge(classifier, turn.reading.text)
    return judgement is not None and take_back(turn, judgement)


def _take_answer(turn: Turn, observation: Observation) -> None:
    risk, reading = turn.state.risk, turn.reading
    danger, risk.question = risk.question, None
    if danger and (reading.reply == "yes" or reading.choice == 0 or reading.affirms(_BEGINS_WITH_YES)):
        _raise(risk, "emergency", [danger_rule(danger)])
        observation.trace.append(f"they confirmed {danger}")
    elif danger and reading.reply == "unsure":
        observation.opening.append(say("triage.cannot_tell", turn.language, number=number_to_call(turn)))


def _settle_measures(turn: Turn) -> None:
    if any(stated.name == "glucose" for stated in turn.reading.stated):
        turn.record.vitals.pop("glucose_unclear", None)
    note_toxic_amount(turn, turn.record)


def _assess(
    turn: Turn, classifier: Classifier | None, observation: Observation
) -> tuple[Evidence, Verdict | None]:
    risk, evidence = turn.state.risk, gather(turn)
    observation.trace += [
        f"rule {rule.id}: {'' if rule in evidence.decisive else 'suggests '}{rule.level}"
        for rule in evidence.fired
    ]
    is_settled = "emergency" in (evidence.floor, risk.level)
    verdict = (
        _weigh(turn, classifier, evidence) if classifier and not (is_settled and evidence.fired) else None
    )
    if verdict is None:
        level = evidence.level
        observation.trace += [] if is_settled else ["by the rules alone"]
    else:
        level = highest([evidence.floor, verdict.level])
        if level == "medium" and evidence.floor == "low" and evidence.covers(evidence.decisive):
            level = "low"  # by an operator's own home-care rule
        risk.department = verdict.department or risk.department
        observation.trace.append(f"classifier and rules: {verdict.level}, {verdict.chance:.0%} an emergency")
    counted = [
        *evidence.decisive,
        *(r for r in evidence.fired if LEVELS.index(r.level) <= LEVELS.index(level)),
    ]
    names = [rule.id for rule in counted]
    if verdict and level == "emergency" and all(rule.level != "emergency" for rule in counted):
        names.append(danger_rule(verdict.danger))
    elif verdict and verdict.danger == "suicide" and level in ("high", "emergency"):
        names.append(danger_rule("suicide") if level == "emergency" else "mental_crisis")
    _raise(risk, level, names)
    risk.suggested = [rule.id for rule in evidence.fired if rule.level == "emergency"]
    return evidence, verdict


def _weigh(turn: Turn, classifier: Classifier, evidence: Evidence) -> Verdict | None:
    """The message is read alone and after the earlier ones, since a danger may take several turns to tell."""
    account, told = turn.state.risk.account, [_told(turn, evidence)] if _tells_something(turn) else []
    texts = dict.fromkeys(filter(None, ["\n".join(account + told), *told]))
    blend = load_blend(classifier.folder)
    judged = [(text, _judge(classifier, text)) for text in texts]
    verdicts = [blend.weigh(judgement, text, evidence) for text, judgement in judged if judgement]
    verdicts = [verdict for verdict in verdicts if not _misreads_as_suicide(verdict, turn, evidence)]
    verdicts = [_of_a_general_question(verdict, turn, evidence) for verdict in verdicts]
    if account:
        verdicts = [_later(verdict, turn, evidence) for verdict in verdicts]
    gravest = max(verdicts, key=lambda verdict: (LEVELS.index(verdict.level), verdict.chance), default=None)
    # Read after the earlier ones, a new complaint would get their department.
    return gravest and replace(gravest, department=verdicts[-1].department)


def _told(turn: Turn, evidence: Evidence) -> str:
    """Those who name warfarin in the training messages are ill, so the name alone would raise an alarm."""
    reading, text = turn.reading, turn.reading.matchable
    spans = {one.span for one in reading.medicines if one.standing and one.known}
    is_routine = all(
        one.standing or one.stance in ("asked", "not_taken", "not_allergic") for one in reading.medicines
    )
    if not (spans and is_routine) or evidence.symptoms or turn.record.age_group in ("infant", "child"):
        return reading.text
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + load_everyday().harmless_medicine[reading.language] + text[end:]
    return text


def _misreads_as_suicide(verdict: Verdict, turn: Turn, evidence: Evidence) -> bool:
    """It takes a word such as 跳 for a jump, also in a throbbing pain or in "skip". The rules then judge."""
    if verdict.danger != "suicide" or not load_everyday().distress.isdisjoint(evidence.facts.known):
        return False
    is_bodily = any(item.mention.concept.id in evidence.symptoms for item in turn.reading.observed)
    is_raised = verdict.level in ("high", "emergency")
    return is_raised and (is_bodily or len(turn.reading.text) < _SHORTEST_HINT)


def _of_a_general_question(verdict: Verdict, turn: Turn, evidence: Evidence) -> Verdict:
    """In a question about an illness, a doubtful alarm with no symptom or rule behind it only asks."""
    is_general = turn.reading.questions and turn.reading.intent == "disease_query" and not evidence.symptoms
    is_doubtful = verdict.chance < _SURE and evidence.level != "emergency" and verdict.danger != "suicide"
    if is_general and is_doubtful and verdict.level == "emergency":
        return replace(verdict, level="high", is_unsure=True)
    return verdict


def _later(verdict: Verdict, turn: Turn, evidence: Evidence) -> Verdict:
    """Each message is another chance of a false alarm, so a later one needs a new rule or a high chance."""
    most = highest([turn.state.risk.level, evidence.level])
    if not _tells_something(turn) and LEVELS.index(verdict.level) > LEVELS.index(most):
        return replace(verdict, level=most, is_unsure=False)  # the classifier has read nothing new
    is_new = any(
        rule.level == "emergency" and rule.id not in turn.state.risk.suggested for rule in evidence.fired
    )
    if is_new or verdict.chance >= _SURE or not (verdict.level == "emergency" or verdict.is_unsure):
        return verdict
    has_news = any(item.context == "present" for item in turn.reading.observed)
    if has_news and verdict.level == "emergency":
        return replace(verdict, level="high", is_unsure=True)
    return replace(
        verdict, level=highest([turn.state.risk.level, "medium" if has_news else "low"]), is_unsure=False
    )


def _judge(classifier: Classifier, text: str) -> Judgement | None:
    try:
        return classifier.judge(text)
    except Exception as error:  # the rules' own verdict must still reach the patient
        log.error("The triage classifier failed: %s", describe_fault(error))
        return None


def _tells_something(turn: Turn) -> bool:
    """A bare answer, or an option of the interview's own, means nothing without its question."""
    is_bare = (
        turn.reading.reply and not turn.reading.mentions and len(turn.reading.text) <= _LONGEST_BARE_ANSWER
    )
    is_bare = is_bare or not any(character.isalpha() for character in turn.reading.text)
    return not (is_bare or turn.state.interview.echoes_option)


def _raise(risk: Assessment, level: RiskLevel, rules: list[str]) -> None:
    risk.level, risk.rules = highest([risk.level, level]), list(dict.fromkeys(risk.rules + rules))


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


def _ask(turn: Turn, danger: str, observation: Observation) -> None:
    """The warning comes first, so that nobody has to answer before they call."""
    language, risk = turn.language, turn.state.risk
    signs = load_dangers()[danger].signs[language]
    observation.opening.append(say("triage.unsure", language, number=number_to_call(turn), signs=signs))
    risk.asked.append(danger)
    if turn.may_ask:
        options = [say(f"triage.{name}", language) for name in ("yes", "no", "not_sure")]
        observation.follow_up = FollowUp(
            question=say("triage.question", language, signs=signs), options=options
        )
        risk.question = danger
