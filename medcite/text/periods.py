"""The period that an amount is for, and how often it is taken."""

import re
from functools import cache
from typing import Literal

from medcite.text.clauses import split_clauses
from medcite.text.cues import cue, says
from medcite.text.quantities import Quantity
from medcite.text.schedule import Frequency

Period = Literal["dose", "day", "week"]

_PERIODS: tuple[Period, ...] = ("dose", "day", "week")


def period_of(before: str, following: str, after: str, frequency: Frequency | None) -> Period | None:
    """`before` and `after` reach to the amounts on either side. `following` starts past any filler."""
    for period in _PERIODS:
        if cue(f"dose.then_per_{period}").match(following):
            return period
    near = last_part(before)
    for stretch in (near, before):
        stated = [
            (m.end(), period) for period in _PERIODS for m in cue(f"dose.per_{period}").finditer(stretch)
        ]
        if stated:
            daily_in_parts = max(stated)[1] == "day" and stretch != near and frequency
            return "dose" if daily_in_parts and not says("dose.divided", after) else max(stated)[1]
    if says("dose.divided", after[:50]):
        return "day"
    return "dose" if frequency else None


def frequency_of(
    text: str, frequencies: list[Frequency], amount: Quantity, start: int, end: int
) -> Frequency | None:
    """The one that follows the amount, else the one that comes just before it, within `start:end`."""
    if end < len(text) and re.fullmatch(r" ?\([^)]*| or | to |或", text[amount.end : end]):
        end = len(text)
    later = [found for found in frequencies if amount.end <= found.start < min(end, amount.end + 60)]
    if end < len(text) and not text.isascii():  # 以后每6小时服用250mg is about the next amount
        later = [found for found in later if re.search("[,或]", text[found.end : end])]
    earlier = [found for found in frequencies if start <= found.start and 0 <= amount.start - found.end <= 8]
    if earlier and (not start or (not later and not text.isascii())):
        return earlier[-1]
    if not later:
        return None
    alternatives = [
        found for found in later if re.fullmatch(r",? ?(?:or|或) ?", text[later[0].end : found.start])
    ]
    return max([later[0], *alternatives], key=lambda found: found.times_a_day)


def last_part(text: str) -> str:
    """From the last comma on. The dot stands for the amount that follows."""
    return text[split_clauses(f"{text}·", ",")[-1][0] :]


def without_filler(after: str) -> str:
    return _filler().sub("", after, count=1)


@cache
def _filler() -> re.Pattern[str]:
    return re.compile(rf"^(?: |\([^()]{{0,50}}\)|{cue('dose.filler').pattern})*")
