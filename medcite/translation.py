"""Gives staff the Chinese of an English message, by the templates in `corpora/chinese/`.

Flags and findings are stored in English, so they are translated when they are shown.
"""

import re
from collections.abc import Callable
from functools import cache

from medcite.datafiles import CORPORA, load_file

_LONGEST = 3000
_DEEPEST = 12


def in_chinese(text: str, depth: int = 0) -> str:
    """What no template fits stays as it is. `{}` stands for a value, and `{!}` for one to translate too."""
    if len(text) > _LONGEST or depth > _DEEPEST:
        return text
    for words, pattern, nested, chinese in _templates():
        if words in text and (match := pattern.fullmatch(text)):
            values = list(match.groups())
            for index in nested:
                values[index] = in_chinese(values[index], depth + 1)
            return chinese.format(*values)
    return text


def translator_for(accept_language: str) -> Callable[[str], str]:
    return in_chinese if accept_language.lower().startswith("zh") else str


@cache
def _templates() -> list[tuple[str, re.Pattern[str], list[int], str]]:
    """Those with the most fixed text first."""
    found = []
    for path in sorted((CORPORA / "chinese").glob("*.yaml")):
        for english, chinese in load_file(path, dict[str, str]).items():
            parts = re.split(r"\{(!?)\}", english)
            fixed, nested = parts[::2], [index for index, mark in enumerate(parts[1::2]) if mark]
            pattern = re.compile("(.*?)".join(map(re.escape, fixed)), re.DOTALL)
            found.append((len("".join(fixed)), (max(fixed, key=len), pattern, nested, chinese)))
    return [template for _, template in sorted(found, key=lambda entry: -entry[0])]
