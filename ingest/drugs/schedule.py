"""How often a leaflet says that a dose is taken."""

import re
from dataclasses import dataclass

from medcite.text.cues import cue
from medcite.text.quantities import Quantity

_NAMED_TIMES = {"once_a_day": 1, "twice_a_day": 2, "thrice_a_day": 3, "four_times_a_day": 4}
_LIMIT = r"(?:最多|至多|不[得宜应可要能]?超过|不多于|可以?|用药|给药|服用?|口服|使用|注射|重复|分)*"
_DAY_BEFORE = re.compile(rf"(?:[一每1][日天晚]|24 ?(?:小时|h))内?{_LIMIT} ?$")
_WEEK_BEFORE = re.compile(rf"[一每1]周{_LIMIT} ?$")
_DAY_AFTER = re.compile(
    r"[ -]?(?:daily|(?:a|per|each|every|in a|in one)[ -]day|/ ?(?:day|d\b|日|天)|in (?:any )?24 hours)"
)
_WEEK_AFTER = re.compile(r"[ -]?(?:weekly|(?:a|per|each|every) week|/周)")
_EVERY = re.compile(r"(?:every |\bq ?|每隔?|间隔)$")
_ONCE_AFTER = re.compile(r"(?:重复|用药|给药|服用?|口服|注射|可)* ?[1一]次")


@dataclass(frozen=True, slots=True)
class Frequency:
    start: int
    end: int
    times_a_day: float  # the most that it allows; a seventh for once a week
    hours: float | None = None  # the shortest gap, where it is put as "every 4 to 6 hours"


def find_frequencies(text: str, quantities: list[Quantity]) -> list[Frequency]:
    found: list[Frequency] = []
    for quantity in quantities:
        if (found and quantity.start < found[-1].end) or not quantity.value:
            continue
        read = {"times": _counted, "hour": _spaced}.get(quantity.unit)
        if read and (frequency := read(text, quantity)):
            found.append(frequency)
    if found:
        return found
    return [
        Frequency(match.start(), match.start(), times)
        for name, times in _NAMED_TIMES.items()
        for match in cue(f"dose.{name}").finditer(text)
    ]


def _counted(text: str, times: Quantity) -> Frequency | None:
    if (
        re.match(r"(?:剂量|用量|量|最[大高]|按体重|为)* ?[\d半]", text[times.end :])
        and times.word == "次"
        and times.value == 1
    ):
        return None  # 每日一次10mg is read from its amount
    for days, before, after in ((1, _DAY_BEFORE, _DAY_AFTER), (7, _WEEK_BEFORE, _WEEK_AFTER)):
        if match := after.match(text, times.end):
            return Frequency(times.start, match.end(), times.value / days)
        if match := before.search(text, max(times.start - 16, 0), times.start):
            return Frequency(match.start(), times.end, times.value / days)
    return None


def _spaced(text: str, gap: Quantity) -> Frequency | None:
    every = _EVERY.search(text, max(gap.start - 6, 0), gap.start)
    once = _ONCE_AFTER.match(text, gap.end)
    hours = gap.low or gap.value
    if not (every or once) or (hours == 24 and not once):
        return None
    return Frequency(
        every.start() if every else gap.start, once.end() if once else gap.end, 24 / hours, hours
    )
