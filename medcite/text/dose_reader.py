"""Reads how much of one medicine is taken, from the words that are about it."""

from medcite.text.amounts import Said, read_amounts
from medcite.text.cues import cue, says
from medcite.text.dosing import Amount, Dosing
from medcite.text.language import HAN
from medcite.text.numbers import parse_number
from medcite.text.schedule import Schedule, read_schedule, times_of_day

_SHORTHAND = {"times_sign": r" \1 times", "tablet_sign": "片", "two_of_them": "两片", "three_of_them": "三片"}


def read_dosing(text: str, earlier: Dosing | None = None) -> Dosing:
    """`text` is in match form. What it leaves unsaid is kept from `earlier`."""
    earlier, text = earlier or Dosing(), _spelt_out(text)
    amounts, strength = read_amounts(text)
    schedule = read_schedule(text)
    if _only_gives_strength(amounts, strength, schedule, earlier):
        return earlier.model_copy(update={"strength": strength or amounts[0].value})
    if not amounts:
        said = {"strength": strength, "times_a_day": schedule.times_a_day}
        repeated = {"every_hours": schedule.every_hours, "whole_day": False} if schedule.times_a_day else {}
        return earlier.model_copy(update={key: value for key, value in said.items() if value} | repeated)
    chosen = _doses(amounts, text)
    whole_day = len(chosen) == 1 and _is_daily_total(chosen[0], schedule, text)
    already_taken = says("message.already_taken", text) and not chosen[-1].follows("intended")
    if schedule.times_a_day is None and not whole_day and not already_taken and not earlier.whole_day:
        schedule = Schedule(earlier.times_a_day, earlier.every_hours)
    factor = _factor(text) if len(amounts) == 1 else 1
    dosing = Dosing(
        amounts=[Amount(value=said.value * factor, unit=said.unit) for said in chosen],
        per_kg=chosen[0].quantity.per == "kg" or chosen[0].follows("per_kg"),
        whole_day=whole_day,
        times_a_day=None if len(chosen) > 1 else schedule.times_a_day,
        every_hours=schedule.every_hours,
        strength=strength or _strength_said_before(chosen[0], earlier),
        already_taken=already_taken,
        on_an_earlier_day=already_taken
        and says("dosing.earlier_day", text)
        and not says("dosing.goes_on", text),
    )
    return _carried_over(dosing, earlier, text)


def _spelt_out(text: str) -> str:
    for name, spelling in _SHORTHAND.items():
        text = cue(f"dosing.{name}").sub(spelling, text)
    return text.replace('"', " ")


def _factor(text: str) -> float:
    if stated := cue("dosing.multiplied").search(text):
        return parse_number(stated[1])
    return 3 if says("dosing.tripled", text) else 2 if says("dosing.doubled", text) else 1


def _only_gives_strength(
    amounts: list[Said], strength: float | None, schedule: Schedule, earlier: Dosing
) -> bool:
    """An answer such as "the 500 mg ones", after a count of tablets."""
    if not earlier.amounts or earlier.unit not in ("unit", "mL") or earlier.strength or schedule.times_a_day:
        return False
    if len(amounts) != 1:
        return False
    return amounts[0].unit == "mg" or (strength is not None and amounts[0].value == 1)


def _strength_said_before(said: Said, earlier: Dosing) -> float | None:
    """After "I'm on the 10 mg", "can I take three?" counts tablets of that strength."""
    if not earlier.amounts or earlier.unit == said.unit:
        return earlier.strength
    return (
        earlier.amounts[0].value
        if (said.unit, earlier.unit) == ("unit", "mg") and not earlier.per_kg
        else None
    )


def _doses(amounts: list[Said], text: str) -> list[Said]:
    """One dose, or the several doses of one day."""
    amounts = [said for said in amounts if said.unit == amounts[-1].unit]
    changes = [index for index, said in enumerate(amounts) if index and said.follows("changed")]
    amounts = amounts[changes[-1] :] if changes else amounts
    if totals := [said for said in amounts if said.follows("total") or said.precedes("total_after")]:
        return totals[-1:]
    timed = [said for said in amounts if _is_timed(said)]
    if len(timed) > 1:
        return timed
    added = all(said.follows("another") or said.precedes("more") for said in amounts[1:])
    if len(amounts) > 1 and added and not says("dosing.other_days", text):
        return amounts
    per_dose = [said for said in amounts if not _names_a_day(said)]
    repeated = (read_schedule(text).times_a_day or 1) > 1
    return [max(per_dose if per_dose and repeated else amounts, key=lambda said: said.value)]


def _is_timed(said: Said) -> bool:
    chinese = HAN.search(said.before + said.after)
    near = said.before[-6:].rpartition(",")[2] if chinese else said.after[:24].partition(",")[0]
    return (
        times_of_day(near) > 0 or said.precedes("at_a_time_of_day") or said.follows("at_a_time_of_day_before")
    )


def _names_a_day(said: Said) -> bool:
    return (said.follows("day_before") or said.precedes("day_after")) and not said.follows("each_dose")


def _is_daily_total(said: Said, schedule: Schedule, text: str) -> bool:
    if said.follows("each_dose") or says("dosing.at_once", text):
        return False
    if said.follows("total") or said.precedes("total_after") or says("dosing.divided", text):
        return True
    return _names_a_day(said) and (schedule.times_a_day or 1) == 1


def _carried_over(dosing: Dosing, earlier: Dosing, words: str) -> Dosing:
    """An amount such as "another 1 g" comes on top of what was taken. Any other amount replaces it."""
    if dosing.amounts == earlier.amounts and not says("dosing.in_addition", words):
        return dosing.model_copy(update={"earlier_today": earlier.earlier_today})
    if not earlier.taken_today or dosing.on_an_earlier_day or not says("dosing.in_addition", words):
        return dosing
    if any(says(f"dosing.{name}", words) for name in ("correction", "so_far", "next_day")):
        return dosing
    if len(dosing.amounts) > 1 or dosing.per_kg != earlier.per_kg:
        return dosing  # it tells the whole day again
    before, now = _milligrams_in_each(earlier), _milligrams_in_each(dosing)
    if before and now:
        taken = earlier.taken_today * before / now
    elif earlier.unit == dosing.unit:
        taken = earlier.taken_today
    else:
        return dosing
    repeats = {} if says("dosing.repeats", words) else {"times_a_day": None, "every_hours": None}
    return dosing.model_copy(update={"earlier_today": taken, **repeats})


def _milligrams_in_each(dosing: Dosing) -> float | None:
    return 1 if dosing.unit == "mg" else dosing.strength
