"""Finds every term of every pattern in one pass over a message."""

from collections import defaultdict
from collections.abc import Iterable

from ahocorasick_rs import AhoCorasick, Implementation

from medcite.service.understand.notation import Speller
from medcite.text.clauses import Span

Hits = dict[str, list[Span]]
_Spelling = tuple[bool, tuple[str, ...]]  # whether it is a stem, and the terms that it spells


class Scanner:
    def __init__(self, terms: Iterable[str], speller: Speller) -> None:
        owners: dict[str, list[str]] = defaultdict(list)
        for term in dict.fromkeys(terms):
            for spelling in speller.spellings(term):
                owners[spelling].append(term)
        # There are 100,000 spellings, and what is kept of them is mostly the same, so they share it.
        shared: dict[_Spelling, _Spelling] = {}
        kept = ((spelling.endswith("*"), tuple(terms)) for spelling, terms in owners.items())
        self._spellings = [shared.setdefault(one, one) for one in kept]
        self._matcher = AhoCorasick(
            [spelling.rstrip("*") for spelling in owners], implementation=Implementation.NoncontiguousNFA
        )

    def scan(self, text: str) -> Hits:
        """For each term that occurs, its places in order; the longest where several start together."""
        ends: dict[str, dict[int, int]] = defaultdict(dict)
        for index, start, end in self._matcher.find_matches_as_indexes(text, overlapping=True):
            is_stem, terms = self._spellings[index]
            if word_end := _word_end(text, start, end, is_stem):
                for term in terms:
                    ends[term][start] = max(word_end, ends[term].get(start, 0))
        return {term: sorted(places.items()) for term, places in ends.items()}


def _word_end(text: str, start: int, end: int, is_stem: bool) -> int:
    """Where the match ends, with a plural or a stem's ending; 0 if it is only part of a word or number."""
    if start and _same_word(text[start - 1], text[start]):
        return 0
    stop = end
    while stop < len(text) and stop - end < 20 and _same_word(text[stop - 1], text[stop]):
        stop += 1
    is_plural = end - start > 2 and text[end:stop] in ("s", "es")
    return stop if stop == end or is_stem or is_plural else 0


def _same_word(first: str, second: str) -> bool:
    return ("a" <= first <= "z" and "a" <= second <= "z") or (first.isdigit() and second.isdigit())
