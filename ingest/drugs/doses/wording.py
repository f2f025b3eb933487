"""What the words just before and after an amount say of it."""

import re
from functools import cache

from medcite.text.cues import cue, says

_COUNTED = re.compile(r"\b(?:two|three|four|five|six|[2-9](?: ?[x×])?) $")  # two 500 mg tablets


def is_no_dose(near: str, after: str) -> bool:
    after = after.lstrip()
    return bool(
        _COUNTED.search(near)
        or says("dose.not_a_dose_near", near[-110:])
        or ending("step").search(near)
        or ending("not_a_dose_before").search(near)
        or cue("dose.step_after").match(after)
        or cue("dose.not_a_dose_after").match(after)
    )


def own_words(after: str) -> str:
    """What follows an amount, up to where the sentence moves on."""
    return re.split(r"[,;:]| (?:and|or|then|until|by|at|to|if) ", after[:70])[0]


def is_last(text: str, name: str, rival: str) -> bool:
    ends = [
        max((match.end() for match in cue(f"dose.{key}").finditer(text)), default=-1) for key in (name, rival)
    ]
    return ends[0] > ends[1]


@cache
def ending(name: str) -> re.Pattern[str]:
    return re.compile(f"(?:{cue(f'dose.{name}').pattern}) ?$")
