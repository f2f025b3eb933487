"""Reads an answer that means something only beside its question: 没有, 一周了, "about a 7"."""

import re

from medcite.service.interview.script import Option, wording
from medcite.text.durations import read_durations
from medcite.text.forms import match_form
from medcite.text.numbers import parse_number
from medcite.text.quantities import find_quantities

_OUT_OF_TEN = re.compile(r"(/|out of |满分)(10|ten|十)|(10|十)分(里|制|的话)")
_NOT_A_SCORE = re.compile(
    r"一(点|些|直|般|阵|下|跳|样|会|边|侧|动|抽)|十分(?=[疼痛难严厉])|两(边|侧)|\bone (?=side|of)"
)
_CHINESE_SCORE = re.compile(r"([零一二两三四五六七八九十]{1,2})(?=分(?!钟)|级|左右|吧|$)")
_PUNCTUATION = re.compile(r"[\s,.!?;:~。、…]+")


def plain(text: str) -> str:
    return _PUNCTUATION.sub(" ", text).strip()


def labelled(text: str, options: list[Option]) -> list[Option]:
    """The option whose button was pressed."""
    return [o for o in options if plain(text) in (plain(match_form(o.en)), plain(match_form(o.zh)))]


def echoes(text: str, options: tuple[Option, ...]) -> bool:
    """Whether it is an option's text, or part of it."""
    return any(plain(text) in plain(match_form(label)) for o in options for label in (o.en, o.zh))


def numbered(text: str, options: list[Option]) -> list[Option]:
    """The option picked by its place in the list."""
    if wording().last.fullmatch(plain(text)):
        return options[-1:]
    return [
        o for o, ordinal in zip(options, wording().ordinals, strict=False) if ordinal.fullmatch(plain(text))
    ]


def described(text: str, options: list[Option]) -> list[Option]:
    """The options named in other words."""
    return [option for option in options if affirms(option.words, text)]


def affirms(words: re.Pattern[str] | None, text: str) -> bool:
    places = (found.start() for found in words.finditer(text)) if words else ()
    return any(not wording().negated.search(text[max(0, start - 24) : start]) for start in places)


def days(text: str) -> float | None:
    return max((round(duration.days, 3) for duration in read_durations(text, [])), default=None)


def score(text: str) -> float | None:
    """A score out of 10. Of a range, its top."""
    text = _NOT_A_SCORE.sub(" ", _OUT_OF_TEN.sub(" ", text))
    scores = [amount.value for amount in find_quantities(text) if not amount.unit]
    scores += [parse_number(number) for number in _CHINESE_SCORE.findall(text)]
    return max((value for value in scores if value <= 10), default=None)
