"""Finds concepts in a message, by name and by lay pattern."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from medcite.lexicon import Concept, Lexicon, Mention
from medcite.lexicon.drug_names import find_drugs
from medcite.service.understand.notation import Pattern, Reach, parse_pattern
from medcite.service.understand.scanner import Hits, Scanner
from medcite.service.understand.vocabulary import Scanned, load_speller
from medcite.text.clauses import Cover, Span, starting_in

_FARTHEST = 160  # characters; no operator reaches beyond it
_NEAREST_FEW = 3
_ANY_MEDICINE = "$pills"


@dataclass(frozen=True)
class Match:
    concept: Concept
    places: tuple[Span, ...]  # of its terms, in order

    @property
    def start(self) -> int:
        return self.places[0][0]

    @property
    def end(self) -> int:
        return self.places[-1][1]

    def mention(self, matchable: str) -> Mention:
        return Mention(self.concept, self.start, self.end, matchable[self.start : self.end])


class _Patterns:
    def __init__(self, entries: tuple[tuple[str, tuple[str, ...], tuple[str, ...]], ...]) -> None:
        self.by_first_term: dict[str, list[tuple[str, Pattern]]] = defaultdict(list)
        self.unless = {concept_id: "|".join(unless).replace("-", " ") for concept_id, _, unless in entries}
        terms = list(self.unless.values())
        for concept_id, patterns, _ in entries:
            for pattern in map(parse_pattern, patterns):
                self.by_first_term[pattern.terms[0]].append((concept_id, pattern))
                terms += pattern.terms
        self.scanner = Scanner(terms, load_speller())


_compile = lru_cache(maxsize=2)(_Patterns)


@lru_cache(maxsize=2)
def _patterns_of(lexicon: Lexicon) -> _Patterns:
    # An ingest makes a new lexicon with the same patterns, which need not be compiled again.
    return _compile(tuple((c.id, c.patterns, c.unless) for c in lexicon.concepts.values() if c.patterns))


def find_matches(matchable: str, scanned: Scanned, lexicon: Lexicon) -> list[Match]:
    """All concepts in order. A broad finding that only repeats part of another one is left out."""
    opaque = Cover(scanned.cues("opaque"))
    patterns = _patterns_of(lexicon)
    drugs = find_drugs(matchable, lexicon)
    in_drug_name = Cover([(drug.start, drug.end) for drug in drugs])
    hits = {
        term: [span for span in spans if _stands_alone(span, opaque) and _stands_alone(span, in_drug_name)]
        for term, spans in patterns.scanner.scan(scanned.text).items()
    }
    # In Chinese no space parts a name from its form, so a whole name stands for `$pills`.
    if names := [(drug.start, drug.end) for drug in drugs if not matchable[drug.start].isascii()]:
        hits[_ANY_MEDICINE] = sorted({*hits.get(_ANY_MEDICINE, []), *names})
    matches = [
        Match(mention.concept, ((mention.start, mention.end),))
        for mention in lexicon.find(matchable, ("finding", "condition", "examination", "department"))
        if mention.concept.kind != "finding" or _stands_alone((mention.start, mention.end), opaque)
    ]
    for term in hits:
        for concept_id, pattern in patterns.by_first_term.get(term, ()):
            matches += [Match(lexicon[concept_id], places) for places in _placings(pattern, hits, scanned)]
    blocked = {
        concept_id: Cover(hits.get(patterns.unless.get(concept_id, ""), []))
        for concept_id in {match.concept.id for match in matches}
    }
    matches = [
        m for m in matches if not any(blocked[m.concept.id].holder(end - 1, end) for _, end in m.places)
    ]
    matches += [Match(drug.concept, ((drug.start, drug.end),)) for drug in drugs]
    return _distinct(matches)


def terms_in(scanned: Scanned, lexicon: Lexicon) -> set[str]:
    """The patterns' terms that occur, also where the rest of their pattern doesn't."""
    return set(_patterns_of(lexicon).scanner.scan(scanned.text))


def _stands_alone(span: Span, longer_words: Cover) -> bool:
    """Neither inside a longer word (血 in 血压) nor ending in the middle of one (出血 in 查出血压高)."""
    holder = longer_words.holder(span[1] - 1, span[1])
    return holder is None or (holder[1] == span[1] and holder[0] >= span[0])


def _placings(pattern: Pattern, hits: Hits, scanned: Scanned) -> Iterator[tuple[Span, ...]]:
    if not all(hits.get(term) for term in pattern.terms):
        return
    for first in hits[pattern.terms[0]]:
        places = [first]
        for term, reach in zip(pattern.terms[1:], pattern.reaches, strict=True):
            if (place := _partner((places[0][0], places[-1][1]), hits[term], reach, scanned)) is None:
                break
            places = sorted([*places, place])
        else:
            yield tuple(places)


def _partner(known: Span, candidates: list[Span], reach: Reach, scanned: Scanned) -> Span | None:
    pairs = [(known, span) for span in starting_in(candidates, known[1], known[1] + _FARTHEST)[:_NEAREST_FEW]]
    if not reach.ordered:
        before = starting_in(candidates, max(known[0] - _FARTHEST, 0), known[0])[-_NEAREST_FEW:]
        pairs += [(span, known) for span in before if span[1] <= known[0]]
    for left, right in sorted(pairs, key=lambda pair: pair[1][0] - pair[0][1]):
        if (
            scanned.joined(left[1], right[0], reach.within_clause)
            and scanned.is_near(left[1], right[0], reach.characters, reach.words)
            and not (reach.within_clause and _belongs_elsewhere(left, right, scanned))
        ):
            return right if left == known else left
    return None


def _belongs_elsewhere(left: Span, right: Span, scanned: Scanned) -> bool:
    """The complaint is about another part of the body than the one that the pattern pairs it with."""
    gap = (left[1], right[0])
    crossed = scanned.cues("part", gap)
    part_first, part_last = bool(scanned.cues("part", left)), bool(scanned.cues("part", right))
    if part_first and not part_last:
        if crossed:  # "chest and back pain", but not 胸闷肚子疼
            return bool(scanned.without(left[1], crossed[-1][0], "part", "joiner", "position"))
        is_english = scanned.text[right[0]].isascii()  # "runny nose and sore throat"
        return is_english and bool(
            scanned.cues("part", (right[1], right[1] + 2)) and scanned.cues("joiner", gap)
        )
    if part_last and not part_first:
        if not scanned.text[left[0]].isascii():  # 肚子疼胸闷
            return bool(crossed or scanned.cues("part", (scanned.clause(left[0])[0], left[0])))
        if crossed or scanned.cues(
            "joiner", gap
        ):  # "pain in my neck and chest", not "sore ear and chest cold"
            return not scanned.cues("locating", (gap[0], gap[0] + 2)) or bool(
                scanned.without(*gap, "part", "joiner", "position", "locating")
            )
    return False


def _distinct(matches: list[Match]) -> list[Match]:
    kept: list[Match] = []
    reached: dict[str, int] = {}
    specific = Cover([(m.start, m.end) for m in matches if not _is_catch_all(m) and m.concept.patterns])
    for match in sorted(matches, key=lambda match: (match.start, len(match.places), -match.end)):
        if match.end <= reached.get(match.concept.id, 0):
            continue
        if _is_catch_all(match) and specific.holder(match.start, match.end):
            continue
        reached[match.concept.id] = match.end
        kept.append(match)
    return kept


def _is_catch_all(match: Match) -> bool:
    return "catch_all" in match.concept.parents
