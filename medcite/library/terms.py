"""Turns the asker's words into the words that a source would use."""

from dataclasses import dataclass
from functools import cache

from medcite.datafiles import Bilingual, Entry, load_entries, load_file
from medcite.lexicon import Concept, Lexicon
from medcite.library.library import Library
from medcite.text.language import HAN
from medcite.text.tokens import cut, needle, stem, stemmed

KNOWN, _UNSEEN, _MINOR = 0.6, 0.4, 0.15  # weights, where the rarest word of the library has 1


class Wording(Entry):
    """Phrases are separated by `|`. Any of them in a question stands for all the `written` ones."""

    written: str
    lay: str = ""
    loose: bool = False  # the written phrases are related, not alike, so only the lay ones stand for them
    minor: bool = False  # it qualifies what is asked about ("daily", "severe") and isn't that thing


@dataclass(frozen=True, slots=True)
class Term:
    """One thing that the question names, in all its wordings."""

    needles: tuple[str, ...]
    weight: float
    known: bool = False  # from the lexicon or the wordings, so a source that lacks it is silent on it

    def found_in(self, stems: str) -> bool:
        return any(map(stems.__contains__, self.needles))


def concept_term(concept: Concept, lexicon: Lexicon, with_classes: bool = False) -> Term:
    ids = [concept.id, *concept.ingredients[: len(concept.ingredients) == 1]]
    if with_classes:
        ids += sorted(key for part in (concept.id, *concept.ingredients) for key in lexicon.lineage(part))
    concepts = [concept, *(lexicon[key] for key in ids if key in lexicon)]
    names = _needles("|".join(name for one in concepts for name in one.en + one.zh))
    alike = (other for name in names if name in _wordings() for other in _wordings()[name].needles)
    return Term(tuple(dict.fromkeys([*names, *alike])), KNOWN, known=True)


def word_terms(matchable: str, library: Library) -> list[Term]:
    stems, words = stemmed(matchable), list(dict.fromkeys(cut(matchable)))
    found = [one for one in _wordings() if one in stems and (len(one) > 1 or one in words)]
    found += [one for one, parts in _loose_phrases() if one not in found and parts.issubset(words)]
    found = [one for one in found if not any(one != other and one in other for other in found)]
    terms = [_wordings()[one] for one in found]
    for word in words:
        wording = word if HAN.match(word) else f" {word} "
        if word not in stop_words() and not any(wording in one for one in found):
            weight = _UNSEEN if (share := rarity(word, library)) >= 1 else min(share, KNOWN)
            terms.append(Term((wording,), _MINOR if len(word) == 1 or word[0].isdigit() else weight))
    return terms


def rarity(word: str, library: Library) -> float:
    """From 0 to 1, where no document has the word. The index holds Chinese as pairs of characters."""
    pairs = [word[at : at + 2] for at in range(len(word) - 1)] if HAN.match(word) else []
    return max(map(library.idf, pairs or [word])) / (library.idf("\0") or 1)


@cache
def stop_words() -> frozenset[str]:
    listed = load_file("questions/stop_words.yaml", Bilingual)
    return frozenset([*map(stem, listed.en.split()), *listed.zh.split()])


@cache
def _needles(phrases: str) -> tuple[str, ...]:
    return tuple(wording for wording in map(needle, phrases.split("|")) if wording.strip())


@cache
def _wordings() -> dict[str, Term]:
    terms: dict[str, Term] = {}
    for entry in load_entries("questions/wordings", Wording):
        for wording in _needles(entry.lay if entry.loose else f"{entry.written}|{entry.lay}"):
            earlier = terms.get(wording, Term((wording,), 0))
            needles = tuple(dict.fromkeys(earlier.needles + _needles(entry.written)))
            terms[wording] = Term(
                needles, max(earlier.weight, _MINOR if entry.minor else KNOWN), not entry.minor
            )
    return terms


@cache
def _loose_phrases() -> list[tuple[str, frozenset[str]]]:
    """English phrases whose words may come in any order: "swollen ankles", "my ankles are swollen"."""
    phrases = ((one, frozenset(one.split())) for one in _wordings())
    return [(one, words) for one, words in phrases if len(words - stop_words()) > 1]
