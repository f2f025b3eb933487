"""How often a medicine is taken, as people say it."""

from dataclasses import dataclass

from medcite.text.cues import cue, says
from medcite.text.quantities import Quantity, find_quantities

_NAMED_FREQUENCIES = {"four_a_day": 4, "three_a_day": 3, "two_a_day": 2, "alternate_days": 1 / 2}
_TIMES_OF_DAY = ("morning", "noon", "afternoon", "evening", "bedtime")
_HOURS = {"minute": 1 / 60, "hour": 1, "day": 24, "week": 168}
_REACH = 16


@dataclass(frozen=True)
class Schedule:
    times_a_day: float | None = None
    every_hours: float | None = None


def read_schedule(text: str) -> Schedule:
    quantities = find_quantities(text)
    hours = _interval(quantities, text)
    times = _times(quantities, text)
    if times is not None and (hours is None or times > 1):
        return Schedule(times, hours)
    if hours is not None:
        # Every 5 hours fits four whole doses into each day, and a fifth into some.
        return Schedule(24 // hours if hours <= 24 else 24 / hours, hours)
    if says("dosing.weekly", text) and not says("dosing.every_day", text):
        return Schedule(1 / 7)
    occasions = times_of_day(text)
    return Schedule(occasions or (1 if says("dosing.daily", text) else None))


def times_of_day(text: str) -> int:
    """How many are named: 2 for "with breakfast and at bedtime"."""
    return sum(says(f"dosing.{name}", text) for name in _TIMES_OF_DAY)


def _interval(quantities: list[Quantity], text: str) -> float | None:
    """The shortest gap between doses, in hours."""
    for quantity in reversed(quantities):
        before, after = _around(quantity, text)
        if quantity.unit not in _HOURS or not quantity.value:
            continue
        repeats = says("dosing.every", before) or quantity.word == "hourly"
        if repeats or (quantity.unit != "day" and says("dosing.apart", after)):
            hours = (quantity.low or quantity.value) * _HOURS[quantity.unit]
            if hours != 24:  # "4 g every 24 hours" is a day's total
                return hours
    return 1 if says("dosing.hourly", text) else None


def _times(quantities: list[Quantity], text: str) -> float | None:
    found: list[tuple[int, float]] = []
    for quantity in quantities:
        before, after = _around(quantity, text)
        if (
            quantity.unit != "times"
            or says("dosing.not_a_frequency", after)
            or says("dosing.symptom", before)
        ):
            continue
        if says("dosing.week_before", before) or says("dosing.week_after", after):
            found.append((quantity.start, quantity.value / 7))
        elif quantity.value > 1 or says("dosing.day_after", after) or says("dosing.once_daily", before):
            found.append((quantity.start, quantity.value))
    for name, times in _NAMED_FREQUENCIES.items():
        found += [(match.start(), times) for match in cue(f"dosing.{name}").finditer(text)]
    if not found:
        return None
    return max(found)[1] if says("dosing.changed", text) else max(times for _, times in found)


def _around(quantity: Quantity, text: str) -> tuple[str, str]:
    return text[max(quantity.start - _REACH, 0) : quantity.start], text[quantity.end : quantity.end + _REACH]
