"""What a question asks about (the dose, side effects, causes), and the cues of a sentence that answers it."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from medcite.datafiles import Bilingual, Entry, load_entries, load_file
from medcite.library.documents import SectionKind
from medcite.text.language import Language

About = Literal["drug", "condition"]

_GAP = {"en": r"(?:(?:[\w'-]+|\w\.) ){0,5}?", "zh": r"[^,。?!;]{0,8}?"}


class Aspect(Entry):
    id: str
    name: Bilingual
    about: About | None = None
    # narrow: a sentence with its cue answers it. broad: so does its section. group: whom it is about.
    # form: the form of a medicine. hint: the shape of the answer.
    role: Literal["narrow", "broad", "group", "form", "hint"]
    sections: tuple[SectionKind, ...] = ()  # the likeliest first
    routes: tuple[str, ...] = ()  # of a form
    asks: Bilingual
    cues: Bilingual | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_main(self) -> bool:
        return self.role in ("narrow", "broad")

    @property
    def is_about_dosage(self) -> bool:
        return self.sections[:1] == ("dosage",)

    def cued_by(self, matchable: str, language: Language) -> bool:
        return self.cues is not None and _compiled(self.cues[language]).search(matchable) is not None


@dataclass(frozen=True, slots=True)
class Asked:
    aspect: Aspect
    start: int
    end: int
    words: tuple[tuple[int, int], ...]  # the spans of its own words, without what a ~ stood for


@cache
def load_aspects() -> dict[str, Aspect]:
    """In order of precedence."""
    return {aspect.id: aspect for aspect in load_entries("questions/aspects", Aspect)}


def find_aspects(matchable: str, language: Language, about: About) -> list[Asked]:
    """In order of precedence. Words that one main aspect has taken can't stand for another."""
    found: list[Asked] = []
    for aspect in load_aspects().values():
        if aspect.about not in (None, about):
            continue
        for match in _question(aspect.asks[language], language).finditer(matchable):
            start, end = match.span()
            taken = (other for other in found if other.aspect.is_main and aspect.is_main)
            if not any(other.start <= start and end <= other.end for other in taken):
                found.append(Asked(aspect, start, end, _own_words(match)))
    return found


def _own_words(match: re.Match[str]) -> tuple[tuple[int, int], ...]:
    gaps = [edge for name, text in match.groupdict().items() if text for edge in match.span(name)]
    edges = [match.start(), *gaps, match.end()]
    return tuple(zip(edges[::2], edges[1::2], strict=True))


@cache
def _question(pattern: str, language: Language) -> re.Pattern[str]:
    pattern = re.sub("~", lambda gap: f"(?P<gap{gap.start()}>{_GAP[language]})", pattern)
    return re.compile(rf"\b(?:{pattern})\b" if language == "en" else pattern)


def phrase(name: str, language: Language) -> re.Pattern[str]:
    """A pattern of `corpora/questions/phrases.yaml`."""
    return _compiled(_phrases()[name][language])


@cache
def _phrases() -> dict[str, Bilingual]:
    return load_file("questions/phrases.yaml", dict[str, Bilingual])


_compiled = lru_cache(maxsize=None)(re.compile)
