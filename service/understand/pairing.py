"""Which medicines of a message are named side by side, but are not taken together."""

from itertools import pairwise, permutations

from medcite.lexicon import Lexicon
from medcite.service.schema.reading import Reading
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.text.cues import says


def kept_apart(reading: Reading, record: Record, lexicon: Lexicon) -> frozenset[str]:
    """Medicines that are compared, offered as a choice, or are two names for one."""
    regimen = record.regimen
    taken = [medicine for medicine in regimen.in_question if medicine.use == "taking"]
    is_compared = "compares" in reading.asks and "joined" not in reading.asks
    if is_compared and len(regimen.named) == 2 and len(taken) < 2:
        return frozenset(regimen.named)
    if choice := _either_or(reading):
        return choice
    if "together" in reading.asks:
        return frozenset()
    return frozenset(
        concept
        for plain, brand in permutations(record.combined, 2)
        if brand.ingredients(lexicon) == (plain.concept,) and not _are_dosed_apart(plain, brand)
        for concept in (plain.concept, brand.concept)
    )


def _either_or(reading: Reading) -> frozenset[str]:
    told = sorted((item.span, item.medicine.concept) for item in reading.medicines if item.known)
    return frozenset(
        concept
        for (first, one), (second, other) in pairwise(told)
        if says("message.either_or", reading.matchable[first[1] : second[0]])
        for concept in (one, other)
    )


def _are_dosed_apart(first: Medicine, second: Medicine) -> bool:
    """Each has an amount or a time of its own, so they are two things that are taken."""
    if first.use != second.use:
        return False
    if first.dosing.amounts and second.dosing.amounts:
        return first.dosing != second.dosing
    return bool(first.dosing.times_a_day and second.dosing.times_a_day)
