"""Tells the text that is only ever quoted from the text that may be reworded."""

import re
from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.library.documents import SectionKind
from medcite.text.amounts import has_amount
from medcite.text.forms import match_form

ONLY_QUOTED = "wording: doses, limits, bans and interactions are only quoted"


class _Kind(Entry):
    sections: frozenset[SectionKind]
    patterns: tuple[re.Pattern[str], ...]


@cache
def _kinds() -> dict[str, _Kind]:
    return load_file("verify/quoted.yaml", dict[str, _Kind])


def must_be_quoted(text: str, section: SectionKind | None = None) -> bool:
    matchable = match_form(text)
    return has_amount(matchable) or any(
        section in kind.sections or any(pattern.search(matchable) for pattern in kind.patterns)
        for kind in _kinds().values()
    )
