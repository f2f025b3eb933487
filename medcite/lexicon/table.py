"""Finds concepts by name, and follows the links between them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from ahocorasick_rs import AhoCorasick

from medcite.datafiles import load_entries
from medcite.lexicon.concepts import Concept, ConceptKind, Mention
from medcite.text.forms import match_form

_LISTS = ("en", "zh", "parents", "ingredients", "patterns", "unless")
_MEDICINES = {"ingredient", "product", "class", "substance"}


class Lexicon:
    def __init__(self, concepts: Iterable[Concept]) -> None:
        self.concepts = _merged(concepts)
        self._named: dict[str, list[Concept]] = defaultdict(list)
        self._blocked: dict[str, set[str]] = defaultdict(set)
        for concept in self.concepts.values():
            names = {match_form(name) for name in concept.en + concept.zh} - {""}
            # Where a line once broke at a hyphen, labels keep a space: "anti- inflammatory".
            for name in names | {name.replace("-", "- ") for name in names}:
                self._named[name].append(concept)
            for phrase in concept.unless:
                self._blocked[match_form(phrase)].add(concept.id)
        self._phrases = sorted({*self._named, *self._blocked})
        self._matcher = AhoCorasick(self._phrases)
        self._lineages: dict[str, frozenset[str]] = {}

    def __getitem__(self, concept_id: str) -> Concept:
        return self.concepts[concept_id]

    def __contains__(self, concept_id: str) -> bool:
        return concept_id in self.concepts

    def extended(self, concepts: Iterable[Concept]) -> "Lexicon":
        return Lexicon([*self.concepts.values(), *concepts])

    def named(self, name: str) -> list[Concept]:
        """The concepts that have exactly this name."""
        return list(self._named.get(match_form(name), ()))

    def find(self, matchable: str, kinds: Collection[ConceptKind] | None = None) -> list[Mention]:
        """The concepts named in a text that is already in match form, in order.

        A name inside a longer name doesn't count (氧氟沙星 in 左氧氟沙星, 高血压 in 抗高血压药), except
        that a medicine inside the name of a condition does ("penicillin allergy").
        """
        spans = [
            (start, word_end, self._phrases[index])
            for index, start, end in self._matcher.find_matches_as_indexes(matchable, overlapping=True)
            if (word_end := _word_end(matchable, start, end))
        ]
        spans.sort(key=lambda span: (span[0], -span[1], -len(span[2])))
        mentions: list[Mention] = []
        blocked_until: dict[str, int] = {}
        widest = widest_medicine = (0, 0, "")
        for span in spans:
            start, end, phrase = span
            for concept_id in self._blocked.get(phrase, ()):
                blocked_until[concept_id] = max(end, blocked_until.get(concept_id, 0))
            for concept in self._named.get(phrase, ()):
                is_medicine = concept.kind in _MEDICINES
                outer = widest_medicine if is_medicine else widest
                if (end <= outer[1] and span != outer) or end <= blocked_until.get(concept.id, 0):
                    continue
                widest = span if end > widest[1] else widest
                widest_medicine = span if is_medicine else widest_medicine
                if kinds is None or concept.kind in kinds:
                    mentions.append(Mention(concept, start, end, matchable[start:end]))
        return mentions

    def is_symptom(self, concept_id: str) -> bool:
        """A finding that someone suffers from, as opposed to a circumstance or a diagnosis."""
        if concept_id not in self or "circumstance" in self.lineage(concept_id):
            return False
        return self[concept_id].kind == "finding" or "complaint" in self[concept_id].parents

    def lineage(self, concept_id: str) -> frozenset[str]:
        """The concept, its ingredients, and all that they are a kind of."""
        if concept_id not in self._lineages:
            found, waiting = set(), [concept_id]
            while waiting:
                current = waiting.pop()
                if current not in found and (concept := self.concepts.get(current)):
                    waiting += concept.parents + concept.ingredients
                found.add(current)
            self._lineages[concept_id] = frozenset(found)
        return self._lineages[concept_id]


@cache
def load_lexicon(extra: Path | None = None) -> Lexicon:
    """The lexicon in `corpora/`, with the operator's additions."""
    return Lexicon(load_entries("lexicon", Concept, extra))


def _merged(concepts: Iterable[Concept]) -> dict[str, Concept]:
    merged: dict[str, Concept] = {}
    for concept in concepts:
        if (known := merged.get(concept.id)) is None:
            merged[concept.id] = concept
            continue
        lists = {key: tuple(dict.fromkeys(getattr(known, key) + getattr(concept, key))) for key in _LISTS}
        merged[concept.id] = known.model_copy(update=lists)
    return merged


def _word_end(text: str, start: int, end: int) -> int:
    """Where the match ends, a plural ending included, or 0 if it is only part of a Latin word."""
    if start and _is_latin(text[start]) and _is_latin(text[start - 1]):
        return 0
    last, following = text[end - 1], text[end : end + 1]
    if last.isdigit() and following.isdigit():
        return 0
    if not _is_latin(last) or not _is_latin(following):
        return end
    for plural in ("s", "es") if end - start > 3 else ():
        after = end + len(plural)
        if text.startswith(plural, end) and not _is_latin(text[after : after + 1]):
            return after
    return 0


def _is_latin(character: str) -> bool:
    return "a" <= character <= "z"
