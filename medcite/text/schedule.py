"""How often a medicine is taken, as messages, prescriptions and leaflets say it."""

import re
from dataclasses import dataclass
from typing import Literal

from medcite.text.clauses import Cover, split_clauses
from medcite.text.cues import cue, says
from medcite.text.quantities import Quantity, find_quantities

_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
_HOURS = {"minute": 1 / 60, "hour": 1} | {unit: 24 * days for unit, days in _DAYS.items()}
_NAMED = {
    "four_a_day": 4,
    "three_a_day": 3,
    "two_a_day": 2,
    "one_a_day": 1,
    "alternate_days": 1 / 2,
    "three_a_week": 3 / 7,
    "two_a_week": 2 / 7,
    "alternate_weeks": 1 / 14,
}
_PARTS_OF_DAY = ("morning", "noon", "afternoon", "evening", "bedtime")
_MEALS = frozenset({"morning", "noon", "evening"})
_WEEKDAY = re.compile(r"mon|tue|wed|thu|fri|sat|sun|[一二三四五六日天]")
_REACH = 24


@dataclass(frozen=True, slots=True)
class Frequency:
    start: int
    end: int
    times_a_day: float  # the most that it allows; a seventh for once a week
    hours: float | None = None  # the shortest gap, where it is put as "every 4 to 6 hours"
    # "3 times a day", "every 8 hours", "tid", and "3 times" with no period
    kind: Literal["counted", "spaced", "named", "bare"] = "counted"


@dataclass(frozen=True, slots=True)
class Occasions:
    """Times of day that are named together, as in "with breakfast and at bedtime"."""

    start: int
    end: int
    times: frozenset[str]
    vague: bool = False  # "with meals", which may be any number of them


@dataclass(frozen=True)
class Schedule:
    times_a_day: float | None = None
    every_hours: float | None = None
    unread: tuple[str, ...] = ()  # frequencies that contradict it


def find_frequencies(text: str, quantities: list[Quantity]) -> list[Frequency]:
    found: list[Frequency] = []
    for quantity in quantities:
        if (found and quantity.start < found[-1].end) or not quantity.value:
            continue
        read = _counted if quantity.unit in ("times", "") else _spaced
        if frequency := read(text, quantity):
            found.append(frequency)
    named = [
        Frequency(match.start(), match.end(), times, kind="named")
        for name, times in _NAMED.items()
        for match in cue(f"dosing.{name}").finditer(text)
    ]
    for days in cue("dosing.weekdays").finditer(text):
        times = len(set(_WEEKDAY.findall(days[0])))
        named.append(Frequency(days.start(), days.end(), times / 7, kind="named"))
    for name in named:
        rivals = [one for one in found if one.start < name.end and name.start < one.end]
        if all(one.kind == "bare" for one in rivals):
            found = [*(one for one in found if one not in rivals), name]
    return sorted(found, key=lambda frequency: frequency.start)


def _counted(text: str, times: Quantity) -> Frequency | None:
    before, after = text[max(times.start - _REACH, 0) : times.start], text[times.end :]
    if times.word == "顿" and after.startswith("服"):
        return None  # 每周二顿服 is on Tuesdays, all at once
    if not times.unit and not (cue("dosing.slashed").match(after) and times.value <= 6):
        return None
    if not times.unit and after[1].isascii() and not says("dosing.after_an_amount", before):
        return None  # "I take 3/day" counts tablets
    for period in ("day", "week", "month", "year"):
        if match := cue(f"dosing.per_{period}").match(after):
            return Frequency(times.start, times.end + match.end(), times.value / _DAYS[period])
    if times.value == 1 and cue("dosing.then_an_amount").match(after) and times.word == "次":
        return None  # 一次 opens a dose here
    for period in ("day", "week", "month", "year"):
        if match := cue(f"dosing.in_a_{period}").search(before):
            return Frequency(times.start - len(match[0]), times.end, times.value / _DAYS[period])
    if not times.unit or says("dosing.not_a_frequency", after) or says("dosing.symptom", before):
        return None
    return Frequency(times.start, times.end, times.value, kind="bare")


def _spaced(text: str, gap: Quantity) -> Frequency | None:
    if gap.unit not in _HOURS:
        return None
    before, after = text[max(gap.start - _REACH, 0) : gap.start], text[gap.end :]
    every, once = cue("dosing.every").search(before), cue("dosing.once_after").match(after)
    apart = gap.unit in ("hour", "minute") and cue("dosing.apart").match(after)
    hours = (gap.low or gap.value) * _HOURS[gap.unit]
    if not (every or once or apart or gap.word in ("hourly", "hrly")) or (hours == 24 and not once):
        return None  # "4 g every 24 hours" is a day's total
    if not every and (gap.value == 1 and hours >= 24):
        return None  # 一日一次 is counted
    start = gap.start - (len(every[0]) if every else 0)
    return Frequency(start, gap.end + (once.end() if once else 0), 24 / hours, hours, "spaced")


def find_occasions(text: str) -> list[Occasions]:
    named = [
        Occasions(match.start(), match.end(), frozenset({name}))
        for name in _PARTS_OF_DAY
        for match in cue(f"dosing.{name}").finditer(text)
    ]
    named += [Occasions(*m.span(), frozenset({m[0]})) for m in cue("dosing.clock_time").finditer(text)]
    for name in ("each_meal", "meals"):
        named += [Occasions(*m.span(), _MEALS, name == "meals") for m in cue(f"dosing.{name}").finditer(text)]
    runs: list[Occasions] = []
    for one in sorted(named, key=lambda one: (one.start, -one.end)):
        last = runs[-1] if runs else None
        if last and one.start < last.end:
            continue
        if last and cue("dosing.between_occasions").fullmatch(text, last.end, one.start):
            listed = says("dosing.and", text[last.end : one.start]) or one.start - last.end == 0
            runs[-1] = _joined(last, one, listed, text)
        else:
            runs.append(one)
    return runs


def _joined(last: Occasions, one: Occasions, listed: bool, text: str) -> Occasions:
    """The second may only say more of the first: 早上8点, 晚上睡前, "each morning with meals"."""
    narrows = one.times.isdisjoint(_PARTS_OF_DAY) and not last.times.isdisjoint(_PARTS_OF_DAY)
    same_night = last.times == {"evening"} and one.times == {"bedtime"} and one.start == last.end
    if one.vague or (same_night and text[last.end - 1] not in "前后") or (narrows and one.start == last.end):
        return Occasions(last.start, one.end, last.times, last.vague)
    if not listed and (narrows or last.vague):
        return Occasions(last.start, one.end, one.times)
    return Occasions(last.start, one.end, last.times | one.times)


def read_schedule(text: str, order: bool = False) -> Schedule:
    """In an `order`, every time of day is a direction. In a message it may belong to a story."""
    quantities = find_quantities(text)
    found = find_frequencies(text, quantities)
    hours = min((one.hours for one in found if one.hours), default=None)
    caps = [one for one in found if one.kind != "spaced" and _is_cap(one, text)]
    stated = [one for one in found if one not in caps and one.kind != "bare"]
    if len(stated) > 1 and not order and says("dosing.changed", text):
        stated = stated[-1:]
    occasions = [one for one in find_occasions(text) if order or _is_direction(one, text, quantities)]
    times, unread = _settle(stated, occasions, text)
    if times is None:
        counts = (one for one in found if one.kind == "bare" and one.times_a_day > 1)
        bare = [one.times_a_day for one in counts if _counts_doses(one, text)]
        if not order or says("dosing.divided", text):
            times = max(bare, default=None)
        times = times or _in_general(text)
    if caps:
        cap = min(one.times_a_day for one in caps)
        times = min(times, cap) if times and (times > 1 or stated) else cap
    return Schedule(times, hours, unread)


def _counts_doses(times: Frequency, text: str) -> bool:
    """Not in "I have miscarried twice"."""
    return says("dosing.of_doses", text[max(times.start - _REACH, 0) : times.start]) or says(
        "dosing.divided", text[max(times.start - 2, 0) : times.end]
    )


def _is_cap(frequency: Frequency, text: str) -> bool:
    return says("dosing.at_most", text[max(frequency.start - 16, 0) : frequency.start]) or says(
        "dosing.at_most_within", text[frequency.start : frequency.end]
    )


def _settle(
    stated: list[Frequency], occasions: list[Occasions], text: str
) -> tuple[float | None, tuple[str, ...]]:
    """The frequency that the words come to, and those of them that disagree with it."""
    named = frozenset().union(*(one.times for one in occasions if not one.vague))
    if not stated:
        if not named and occasions and not _in_general(text):
            named = _MEALS
        seldom = _in_general(text)
        return (len(named) or None if not seldom or seldom == 1 else seldom), ()
    # Every 5 hours fits four whole doses into each day, and a fifth into some.
    rates = [24 // one.hours if one.hours and one.hours <= 24 else one.times_a_day for one in stated]
    counted = [rate for one, rate in zip(stated, rates, strict=True) if one.kind == "counted" and rate > 1]
    if says("dosing.plus_bedtime", text) and max(rates) == 3:
        return 4, ()
    times = max(counted or rates)
    if times < 1 and says("dosing.every_day", text) and not says("dosing.weekdays", text):
        return 1, _words(stated, text)
    if times < 1:
        return times, _words(stated, text) if len(set(rates)) > 1 or len(named) > 1 else ()
    if says("dosing.weekdays", text) and times == 1:
        return min(rates), ()  # "once daily on Mondays"
    alternatives = len(stated) == 2 and cue("dosing.or").fullmatch(text, stated[0].end, stated[1].start)
    agree = alternatives or len(set(rates)) == 1 or len({one.kind == "spaced" for one in stated}) > 1
    return max(times, len(named)), () if agree and min(rates) >= 1 else _words(stated, text)


def _words(frequencies: list[Frequency], text: str) -> tuple[str, ...]:
    return (" / ".join(text[one.start : one.end] for one in frequencies),)


def _in_general(text: str) -> float | None:
    """A period with no count: "daily", 每周."""
    if not says("dosing.every_day", text):
        for name, days in (("weekly", 7), ("monthly", 30)):
            if says(f"dosing.{name}", text):
                return 1 / days
    return 1 if says("dosing.daily", text) else None


def _is_direction(occasions: Occasions, text: str, quantities: list[Quantity]) -> bool:
    """Not in "before or after meals?", "I forgot it this morning" or "I cough at night"."""
    clauses = Cover(split_clauses(text, ",;。?!"))
    start, end = clauses.holder(occasions.start, occasions.start + 1) or (0, len(text))
    before, after, several = (
        text[start : occasions.start],
        text[occasions.end : end],
        len(occasions.times) > 1,
    )
    dosed = any(start <= one.start < end and one.unit in ("mg", "mL", "IU", "unit") for one in quantities)
    if says("dosing.asks_when", text[start:end]) or (occasions.vague and not dosed):
        return False
    if occasions.vague and (text[end : end + 1] == "?" or says("dosing.question", text[start:end])):
        return False
    if says("dosing.one_day", text[start:end]) and not (several and dosed):
        return False
    return says("dosing.dose_before", before) or cue("dosing.dose_after").match(after) is not None
