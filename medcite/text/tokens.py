"""Search terms: English stems, and Chinese words with their character pairs."""

import re
from functools import lru_cache

import rjieba
import Stemmer

from medcite.text.forms import match_form
from medcite.text.language import HAN

_RUN = re.compile(r"([\u3400-\u9fff]+)|([a-zα-ω]+|\d+(?:\.\d+)?)")


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    # A stemmer holds state, so threads can't share one.
    return str(Stemmer.Stemmer("english").stemWord(word))


def words(text: str) -> list[str]:
    """Stems and Chinese words, in order."""
    return cut(match_form(text))


def cut(matchable: str) -> list[str]:
    """`words` of a text that is already in match form."""
    runs = _RUN.findall(matchable)
    return [word for han, other in runs for word in (rjieba.cut(han) if han else [stem(other)])]


def tokens(text: str) -> list[str]:
    """`words`, plus character pairs, which still match where the segmenter cuts a drug's name wrongly."""
    found: list[str] = []
    for han, other in _RUN.findall(match_form(text)):
        if han:
            found += [word for word in rjieba.cut(han) if len(word) != 2]
            found += [han[i : i + 2] for i in range(len(han) - 1)]
        else:
            found.append(stem(other))
    return found


def stemmed(matchable: str) -> str:
    """A match form with its English words stemmed and spaced, so that a phrase is found with `in`."""
    return f" {' '.join(han or stem(other) for han, other in _RUN.findall(matchable))} "


def needle(phrase: str) -> str:
    """What to look for in a `stemmed` text: English by whole words, Chinese anywhere."""
    found = stemmed(match_form(phrase))
    if HAN.match(found, 1):
        found = found.lstrip()
    return found.rstrip() if HAN.match(found, len(found) - 2) else found
