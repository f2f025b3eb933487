"""Which medicines of a message are named side by side, but are not taken together."""

from itertools import pairwise, permutations

from medcite.service.schema.regimen import Medicine
from medcite.service.schema.turn import Turn
from medcite.text.cues import says


def kept_apart(turn: Turn) -> frozenset[str]:
    """Medicines that are compared, offered as a choice, or are two names for one."""
    regimen = turn.record.regimen
    if "joined" not in turn.reading.asks:
        taken = [medicine for medicine in regimen.in_question if medicine.use == "taking"]
        if ("compares" in turn.reading.asks) and len(regimen.named) == 2 and len(taken) < 2:
            return frozenset(regimen.named)
    if choice := _either_or(turn) or _of_two_people(turn):
        return choice
    if "together" in turn.reading.asks:
        return frozenset()
    return frozenset(
        concept
        for plain, brand in permutations(turn.record.combined, 2)
        if brand.ingredients(turn.lexicon) == (plain.concept,) and not _are_dosed_apart(plain, brand)
        for concept in (plain.concept, brand.concept)
    )


def _either_or(turn: Turn) -> frozenset[str]:
    text, named = turn.reading.matchable, turn.record.regimen.named
    mentions = [item.mention for item in turn.reading.observed if item.mention.concept.id in named]
    return frozenset(
        mention.concept.id
        for first, second in pairwise(sorted(mentions, key=lambda mention: mention.start))
        if says("message.either_or", text[first.end : second.start])
        for mention in (first, second)
    )


def _of_two_people(turn: Turn) -> frozenset[str]:
    """In 我妈吃地高辛，我吃奥美拉唑 nobody takes both."""
    text, named = turn.reading.matchable, turn.record.regimen.named
    if ("joined" in turn.reading.asks) or says("message.shared", text):
        return frozenset()
    mentions = [item.mention for item in turn.reading.observed if item.mention.concept.id in named]
    mine, theirs = (
        {m.concept.id for m in mentions if says(f"message.{who}", text[max(m.start - 40, 0) : m.start])}
        for who in ("i_take", "a_relative_takes")
    )
    return frozenset(mine ^ theirs) if len(mine) == len(theirs) == 1 else frozenset()


def _are_dosed_apart(first: Medicine, second: Medicine) -> bool:
    """Each has an amount or a time of its own, so they are two things that are taken."""
    if first.use != second.use:
        return False
    if first.dosing.amounts and second.dosing.amounts:
        return first.dosing != second.dosing
    return bool(first.dosing.times_a_day and second.dosing.times_a_day)
