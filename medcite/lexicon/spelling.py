"""Misspelt drug names: a slip of the keyboard, a name spelt by ear, or a character of the same sound."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from medcite.lexicon.concepts import Concept, Mention
from medcite.lexicon.table import Lexicon

_WORD = re.compile(r"(?<![a-z])[a-z]{5,24}(?![a-z])")
_HAN_NAME = re.compile(r"[㐀-鿿]{3,}")
_SHORTEST_NAME = 5
_SHORTEST_BY_SLIP = 6
_SHORTEST_BY_SOUND = 7
_SOUNDS = (
    ("ph", "f"),
    ("th", "t"),
    ("ch", "k"),
    ("c(?=[eiy])|z|^x", "s"),
    ("[cq]", "k"),
    ("y", "i"),
    (r"(.)\1", r"\1"),
)
_PINYIN_SLIPS = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g|\d")


class Speller:
    def __init__(self, lexicon: Lexicon, not_typos: Collection[str]) -> None:
        self._not_typos = not_typos
        self._english: dict[str, Concept] = {}
        self._chinese: dict[tuple[int, str], list[tuple[str, Concept]]] = defaultdict(list)
        for concept in lexicon.concepts.values():
            if concept.kind in ("ingredient", "product") or concept.id == "penicillin":
                self._add(concept)
        self._names = list(self._english)
        # Several steps of a turn read the same message, and most words recur.
        self._word = lru_cache(maxsize=8192)(self._read_word)
        self._characters = lru_cache(maxsize=1024)(self._read_characters)

    def _add(self, concept: Concept) -> None:
        herbal = "chinese_patent_medicine" in concept.parents  # named in pinyin, and much like each other
        for name in map(str.lower, () if herbal else concept.en):
            if len(name) >= _SHORTEST_NAME and name.isalpha():
                self._english.setdefault(name, concept)
        for name in filter(_HAN_NAME.fullmatch, concept.zh):
            if len(name.removesuffix("片").removesuffix("胶囊")) < 3:
                continue
            for position in (0, 1):
                self._chinese[position, name[position]].append((name, concept))

    def find(self, matchable: str) -> Iterator[Mention]:
        """What could be a misspelling of one drug only. A correct name is not reported."""
        for word in _WORD.finditer(matchable):
            if concept := self._word(word[0]):
                yield Mention(concept, word.start(), word.end(), word[0])
        for run in _HAN_NAME.finditer(matchable):
            for start in range(len(run[0]) - 2):
                if found := self._characters(run[0][start : start + 16]):
                    wording, concept = found
                    yield Mention(concept, run.start() + start, run.start() + start + len(wording), wording)

    def _read_word(self, word: str) -> Concept | None:
        if (
            word in self._english
            or word in self._not_typos
            or word.removesuffix("s") in self._not_typos
            or word.endswith("ing")
        ):
            return None
        near = process.extract(word, self._names, scorer=OSA.distance, score_cutoff=3, limit=8)
        slips = [
            (distance, self._english[name]) for name, distance, _ in near if _is_slip(word, name, distance)
        ]
        return _only([concept for distance, concept in slips if distance <= slips[0][0]])

    def _read_characters(self, text: str) -> tuple[str, Concept] | None:
        candidates = self._chinese.get((0, text[0]), []) + self._chinese.get((1, text[1]), [])
        if any(text.startswith(name) and len(name) > 3 for name, _ in candidates):
            return None
        found = [
            (wording, concept)
            for name, concept in candidates
            if (wording := _miswritten(text, name, concept))
        ]
        longest = max((wording for wording, _ in found), key=len, default="")
        concept = _only([concept for wording, concept in found if wording == longest])
        return (longest, concept) if concept and longest not in self._not_typos else None


def is_slip_of(written: str, meant: str) -> bool:
    """One key wrong in English, or characters of the same sound in Chinese."""
    if meant.isascii():
        return OSA.distance(written, meant) == 1
    pairs = zip(written, meant, strict=False)
    return len(written) == len(meant) and all(a == b or _sound_alike(a, b, by_tone=False) for a, b in pairs)


def _only(concepts: list[Concept]) -> Concept | None:
    """None if they are different drugs: a guess between two is worse than no answer."""
    return concepts[0] if len({concept.ingredients or (concept.id,) for concept in concepts}) == 1 else None


def _is_slip(word: str, name: str, distance: float) -> bool:
    spoken, meant = _sound(word), _sound(name)
    if spoken == meant:
        return True
    if spoken[0] != meant[0] and not {spoken[0], meant[0]} <= set("aeiou"):
        return False
    if distance == 1:
        return min(len(word), len(name)) >= _SHORTEST_BY_SLIP and word[0] == name[0]
    # Drugs of one family differ in a consonant or a syllable. People who spell by ear get the vowels wrong.
    by_ear = re.sub("[aeiou]+", "a", spoken) == re.sub("[aeiou]+", "a", meant)
    return len(name) >= _SHORTEST_BY_SOUND and by_ear and distance <= len(name) // 4 + 1


@lru_cache(maxsize=8192)
def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word.removesuffix("e")


def _miswritten(text: str, name: str, concept: Concept) -> str:
    """The start of `text`, if it is `name` with homophones, two characters swapped, or one left out."""
    written = text[: len(name)]
    wrong = [position for position, (a, b) in enumerate(zip(written, name, strict=False)) if a != b]
    if len(written) == len(name) and 0 < len(wrong) <= len(name) // 2:
        if all(_sound_alike(written[position], name[position], by_tone=len(name) == 3) for position in wrong):
            return written
        if len(name) > 3 and sorted(written) == sorted(name) and wrong[-1] - wrong[0] == 1:
            return written
    if concept.kind == "ingredient" and len(name) > 4 and wrong and 0 < wrong[0] < len(name) - 1:
        shortened = name[: wrong[0]] + name[wrong[0] + 1 :]
        return shortened if text.startswith(shortened) else ""
    return ""


def _sound_alike(first: str, second: str, by_tone: bool) -> bool:
    from pypinyin import Style, lazy_pinyin

    sounds = lazy_pinyin([first, second], Style.TONE3)
    return len({sound if by_tone else _PINYIN_SLIPS.sub("", sound) for sound in sounds}) == 1
