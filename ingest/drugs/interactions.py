"""The interactions that one clause of a leaflet states."""

import re

from medcite.ingest.drugs.clauses import Clause
from medcite.lexicon import Lexicon, Mention
from medcite.lexicon.concept_lists import concept_lists
from medcite.library.warning_facts import InteractionFact
from medcite.text.cues import says

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "fourteen": 14}
_NUMBERS |= {"一": 1, "两": 2, "二": 2, "三": 3, "四": 4, "五": 5, "十四": 14}
_DAYS = {"hour": 1 / 24, "小时": 1 / 24, "day": 1, "天": 1, "日": 1, "week": 7, "周": 7, "星期": 7}
_PERIOD = re.compile(
    rf"(?<![\d.])(\d{{1,3}}|{'|'.join(_NUMBERS)})[ 个-]?({'|'.join(_DAYS)})(?!\d|[一两二三四]次)"
)


def interactions_in(clause: Clause, own: frozenset[str], lexicon: Lexicon) -> list[InteractionFact]:
    if clause.strength != "banned" and _reports_no_effect(clause.text):
        return []
    named = [mention for mention in clause.medicines if _is_interactant(mention, clause, own, lexicon)]
    washout = _washout_days(clause.text) if named else None
    return [
        InteractionFact(
            passage_id=clause.passage_id,
            sentence=clause.sentence,
            strength=clause.strength,
            concept=concept,
            washout_days=washout,
        )
        for mention in named
        for concept in mention.concept.ingredients or [mention.concept.id]
    ]


def _reports_no_effect(text: str) -> bool:
    """Unless another part of the clause reports one: "levels rose, the half-life was unchanged"."""
    if not says("leaflet.no_effect", text):
        return False
    rest = [part for part in text.split(",") if not says("leaflet.no_effect", part)]
    split_up = len(rest) == text.count(",") + 1
    return split_up or not any(says("leaflet.effect", part) for part in rest)


def _is_interactant(mention: Mention, clause: Clause, own: frozenset[str], lexicon: Lexicon) -> bool:
    concept, before = mention.concept, clause.text[: mention.start]
    if (
        concept.id in own
        or own & set(concept.ingredients)
        or concept.id in concept_lists().ignored_interactants
    ):
        return False
    if says("leaflet.excepted", before) or says("leaflet.not_as_a_drug", clause.text[mention.end :]):
        return False
    if any(concept.id in lexicon.lineage(ingredient) for ingredient in own):
        if not says("leaflet.other", before[-80:]) and not _is_second_party(mention, clause):
            return False
    elif _is_narrowed(mention, clause, lexicon):
        return False
    if clause.section == "interactions":
        return True
    if says("leaflet.allergy", clause.text) or says("leaflet.allergy", clause.frame.rpartition("|")[2]):
        return False
    if concept.kind == "substance" and says("leaflet.drinking", clause.text):
        return clause.section != "dosage" or clause.strength != "noted"
    if clause.section == "dosage" and clause.strength == "noted":
        return False  # a regimen's other drugs are meant to be taken with it
    return clause.says("together") or (clause.section == "contraindications" and concept.kind != "substance")


def _is_second_party(mention: Mention, clause: Clause) -> bool:
    """The leaflet's own class, named as what the drug is combined with: 与中枢抑制药合用."""
    before, after = clause.text[: mention.start], clause.text[mention.end :]
    return (
        says("leaflet.combined_with", before)
        and says("leaflet.together", after)
        and not says("leaflet.likewise", after)
    )


def _is_narrowed(mention: Mention, clause: Clause, lexicon: Lexicon) -> bool:
    """A class word that only introduces or follows the drugs meant: "antibiotics such as rifampin"."""
    if mention.concept.kind != "class":
        return False
    members = [
        other
        for other in clause.medicines
        if other.concept != mention.concept and mention.concept.id in lexicon.lineage(other.concept.id)
    ]
    if any(
        0 <= mention.start - member.end <= 1 and clause.text[member.end] not in ",、/和或及与等"
        for member in members
    ):
        return True
    if any(
        says("leaflet.apposition", clause.text[mention.end : m.start])
        for m in members
        if m.start > mention.end
    ):
        return True
    return mention.concept.id in concept_lists().narrowed_by_examples and (
        says("leaflet.some", clause.text[: mention.start])
        or any(
            member.start == mention.end or clause.text[member.end : mention.start] == "等"
            for member in members
        )
        or says("leaflet.name_follows", clause.text[mention.end :])
        or (bool(members) and says("leaflet.examples", clause.text[mention.end :]))
    )


def _washout_days(text: str) -> float | None:
    if not says("leaflet.stopping", text):
        return None
    periods = [float(_NUMBERS.get(number, number)) * _DAYS[unit] for number, unit in _PERIOD.findall(text)]
    return max(periods, default=None)
