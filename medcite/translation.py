"""Gives staff the Chinese of an English message, by the templates in `corpora/chinese/`.

Flags and findings are stored in English, so they are translated when they are shown.
"""

import re
from collections.abc import Callable
from functools import cache

from medcite.datafiles import CORPORA, load_file

_LONGEST = 3000


def in_chinese(text: str) -> str:
    """What no template fits stays as it is. `{}` stands for a value, and `{!}` for one to translate too."""
    if len(text) > _LONGEST:
        return text
    for words, pattern, nested, chinese in _templates():
        if words in text and (match := pattern.fullmatch(text)):
            values = zip(match.groups(), nested, strict=True)
            return chinese.format(*(in_chinese(value) if is_nested else value for value, is_nested in values))
    return text


def translator_for(accept_language: str) -> Callable[[str], str]:
    return in_chinese if accept_language.lower().startswith("zh") else str


@cache
def _templates() -> list[tuple[str, re.Pattern[str], list[bool], str]]:
    """Those with the most fixed text first."""
    found = []
    for path in sorted((CORPORA / "chinese").glob("*.yaml")):
        for english, chinese in load_file(path, dict[str, str]).items():
            parts = re.split(r"\{(!?)\}", english)
            fixed, nested = parts[::2], [bool(mark) for mark in parts[1::2]]
            pattern = re.compile("(.*?)".join(map(re.escape, fixed)), re.DOTALL)
            found.append((len("".join(fixed)), (max(fixed, key=len), pattern, nested, chinese)))
    return [template for _, template in sorted(found, key=lambda entry: -entry[0])]
