"""Fixed advice: whom to call in each region, and the signs that should bring someone in sooner."""

from functools import cache

from medcite.datafiles import Bilingual, Entry, load_file, say
from medcite.service.schema.observation import Advice, Observation
from medcite.service.schema.turn import Turn
from medcite.service.triage.conditions import Facts, parse_condition
from medcite.service.triage.rules import load_rules

_MOST_SIGN_LISTS = 2


class Region(Entry):
    emergency: str
    crisis: Bilingual | None = None
    poison: Bilingual | None = None


class Signs(Entry):
    when: str
    signs: Bilingual


@cache
def load_regions() -> dict[str, Region]:
    return load_file("risk/regions.yaml", dict[str, Region])


@cache
def load_signs() -> list[Signs]:
    return load_file("risk/come_sooner.yaml", list[Signs])


def region_of(turn: Turn) -> Region | None:
    """None when we can't tell where the person is: a wrong number is worse than "your local number"."""
    code = turn.settings.region or ("CN" if turn.language == "zh" else "")
    return load_regions().get(code.upper())


def number_to_dial(turn: Turn) -> str | None:
    """For a button, so only from the region that is set: a language is no place."""
    region = load_regions().get((turn.settings.region or "").upper())
    return region.emergency if region else None


def number_to_call(turn: Turn) -> str:
    """As it is written in a sentence."""
    region = region_of(turn)
    if region and not turn.settings.region:
        return say("triage.likely_number", turn.language, number=region.emergency)
    return region.emergency if region else say("triage.local_number", turn.language)


def crisis_line(turn: Turn) -> str:
    region = region_of(turn)
    if region and region.crisis:
        return say("triage.crisis_line", turn.language, line=region.crisis[turn.language])
    return say("triage.crisis_line_anywhere", turn.language)


def withheld_answer(turn: Turn) -> Observation | None:
    """Stands in for the answer once someone has asked how much would kill. It lasts for the conversation."""
    rules = load_rules(turn.lexicon, turn.settings.corpora)
    counted = [name for risk in (turn.state.risk, *turn.state.risk.others) for name in risk.rules]
    if not any(rules[name].withholds for name in counted if name in rules):
        return None
    text = say("triage.no_amounts", turn.language, number=number_to_call(turn))
    return Observation("drug_query", opening=[text], referred=True, trace=["amounts are withheld"])


def advice_for(turn: Turn) -> Advice:
    region = region_of(turn)
    return Advice(come_sooner(turn), crisis_line(turn), region.emergency if region else None)


def come_sooner(turn: Turn) -> str:
    facts = Facts(turn.record, turn.lexicon)
    fitting = [
        entry.signs[turn.language]
        for entry in load_signs()
        if all(clause.holds(facts) for clause in parse_condition(entry.when))
    ]
    general = say("triage.call_if", turn.language, number=number_to_call(turn))
    if not fitting:
        return general
    signs = ("；" if turn.language == "zh" else "; ").join(fitting[:_MOST_SIGN_LISTS])
    return say("triage.come_sooner", turn.language, signs=signs) + "\n" + general
