"""Which medicines of a message are named side by side, but are not taken together."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from medcite.lexicon import Lexicon
from medcite.service.schema.reading import Reading
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.text.cues import says

Pair = tuple[str, str]


def kept_apart(reading: Reading, record: Record, lexicon: Lexicon) -> frozenset[frozenset[str]]:
    """Pairs that are compared, offered as a choice, or are two names for one. Each still meets the rest."""
    regimen = record.regimen
    taken = [medicine for medicine in regimen.in_question if medicine.use == "taking"]
    is_compared = "compares" in reading.asks and "joined" not in reading.asks
    if is_compared and len(regimen.named) == 2 and len(taken) < 2:
        return frozenset([frozenset(regimen.named)])
    pairs = list(_either_or(reading))
    if not pairs and "together" not in reading.asks:
        pairs += [
            (plain.concept, brand.concept)
            for plain, brand in permutations(record.combined, 2)
            if brand.ingredients(lexicon) == (plain.concept,) and not _are_dosed_apart(plain, brand)
        ]
    return frozenset(map(frozenset, [*pairs, *_named_again(reading, lexicon)]))


def _either_or(reading: Reading) -> Iterator[Pair]:
    told = sorted((item.span, item.medicine.concept) for item in reading.medicines if item.known)
    choices = [[concept] for _, concept in told[:1]]
    for (first, _), (second, concept) in pairwise(told):
        if not says("message.either_or", reading.matchable[first[1] : second[0]]):
            choices.append([])
        choices[-1].append(concept)
    return (pair for choice in choices for pair in combinations(choice, 2))


def _named_again(reading: Reading, lexicon: Lexicon) -> Iterator[Pair]:
    """A name in brackets right after another, with an ingredient in common, is the same medicine."""
    for first, second in pairwise(sorted(reading.medicines, key=lambda item: item.span)):
        one, other = first.medicine, second.medicine
        is_bracketed = reading.matchable[first.span[1] : second.span[0]].strip() == "("
        is_alike = {*one.ingredients(lexicon)} & {*other.ingredients(lexicon)}
        if is_bracketed and is_alike and not _are_dosed_apart(one, other):
            yield one.concept, other.concept


def _are_dosed_apart(first: Medicine, second: Medicine) -> bool:
    """Each has an amount or a time of its own, so they are two things that are taken."""
    if first.use != second.use:
        return False
    if first.dosing.amounts and second.dosing.amounts:
        return first.dosing != second.dosing
    return bool(first.dosing.times_a_day and second.dosing.times_a_day)
