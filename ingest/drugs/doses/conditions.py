"""The diseases and other drugs that a stretch of directions narrows its dose to."""

import re
from collections.abc import Iterable
from itertools import pairwise

from medcite.lexicon import Lexicon, Mention
from medcite.text.cues import cue, says

ORGANS = ("kidney_disease", "liver_disease")
UNNAMED = "unnamed"  # stands for a group that the table has no way to name

_DEFINITE = re.compile(r"\bthe (?:\w+ ){0,2}$")
_STEM = re.compile(r"\b(?:[a-z]{4,6}|(?!and|for|low|not)[a-z]{3}\b)")


def read_conditions(text: str, lexicon: Lexicon, own: frozenset[str]) -> list[str]:
    found = [organ for organ in ORGANS if says(f"dose.{organ}", text)]
    if says("dose.together", text) or says("dose.interacting", text):
        named = [one for one in lexicon.find(text, ("ingredient", "class")) if not _only_describes(one, text)]
        found += [mention.concept.id for mention in named if mention.concept.id not in own]
    return found


def kinds_of(conditions: Iterable[str]) -> set[str]:
    return {"disease" if one in ORGANS else "drug" for one in conditions if one != UNNAMED}


def names_other_patients(text: str, uses: str) -> bool:
    """It is for patients with something that the leaflet's indications, `uses`, don't mention."""
    if says("dose.unaffected", text):
        return False
    for found in cue("dose.patients_with").finditer(text):
        illness = cue("dose.graded").sub(" ", found["after"] or found["before"])
        terms = _STEM.findall(illness) if found["after"] else map("".join, pairwise(illness))
        if not says("dose.any_patient", illness) and not any(term in uses for term in terms):
            return True
    return False


def _only_describes(mention: Mention, text: str) -> bool:
    """The class in "the protease inhibitor nelfinavir" is not itself meant."""
    singular = mention.concept.kind == "class" and text[mention.end - 1] != "s"
    return singular and _DEFINITE.search(text, 0, mention.start) is not None
