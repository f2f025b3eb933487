"""The emergency reply: fixed text, which needs neither the library nor an LLM."""

from medcite.datafiles import say
from medcite.service.schema.turn import Turn
from medcite.service.triage.advice import crisis_line, number_to_call, region_of
from medcite.service.triage.rules import Rule, load_first_aid

_MOST_REASONS = 2
_MOST_STEPS = 3


def emergency_reply(turn: Turn, rules: list[Rule]) -> str:
    language, region = turn.language, region_of(turn)
    reasons = list(dict.fromkeys(rule.reason[language] for rule in rules))[:_MOST_REASONS]
    lines = [say("triage.emergency", language, number=number_to_call(turn)), *reasons]
    if any(rule.crisis for rule in rules):
        lines.append(crisis_line(turn))
    wanted = {key for rule in rules for key in rule.aid}
    # first_aid.yaml lists the most pressing steps first.
    steps = [aid.text[language] for key, aid in load_first_aid().items() if key in wanted][:_MOST_STEPS]
    if "poison" in wanted and region and region.poison:
        steps.append(say("triage.poison_line", language, line=region.poison[language]))
    steps.append(say("triage.follow_dispatcher", language))
    lines += ["", say("triage.while_waiting", language), *(f"- {step}" for step in steps)]
    return "\n".join(lines)
