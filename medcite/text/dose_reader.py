"""Reads how much of one medicine is taken, from the words that are about it."""

import re
from itertools import pairwise
from math import isclose

from medcite.text.amounts import Amounts, Said, names_a_day, read_amounts
from medcite.text.cues import cue, says
from medcite.text.dosing import Amount, Dosing
from medcite.text.language import HAN
from medcite.text.numbers import parse_number
from medcite.text.quantities import find_quantities
from medcite.text.schedule import Schedule, find_frequencies, find_occasions, read_schedule
from medcite.text.strengths import Strength

_SHORTHAND = {
    "times_sign": r" \1 times",
    "tablet_sign": "片",
    "two_of_them": "两片",
    "three_of_them": "三片",
    "once_in": "每",
    "q_hours": r"every \1 hours",
    "q_days": r"every \1 days",
    "q_weeks": r"every \1 weeks",
    "q_months": r"every \1 months",
    "and_one_half": "and a half",
    "comma_in_a_ratio": ".",
    "said_twice": r"\1",
}
_IN_ORDERS = {
    "roman_three": "3",
    "roman_two": "2",
    "roman_one": "1",
    "times_tablets": r"\2 tab \1 times a day",
    "spaced_thousand": "",
    "days_of_seven": r"for \1 days",  # only its being a length of time matters
    "one_tablet": "1 tab",
    "glued_x": "x ",
    "unit_of_a_slot": "",
    "tablet_letter": " tab",
    "on": "nocte",
}
_NEAR = 40  # characters
_SLOT = r"([13]/[24]|\d{1,4}(?:[.,]\d{1,2})?)"
_SLOTS = re.compile(
    rf"(?<![\d./-]){_SLOT} ?- ?{_SLOT} ?- ?{_SLOT}(?: ?- ?{_SLOT})?(?![\d./-])"
    r"( ?(?:m?g|i?u|units?|ml)\b|单位|片|粒)?"
)


def spelt_out(text: str, order: bool = False) -> str:
    """With shorthand written in full. An order also loses its course, its supply and the like."""
    if order:
        text = cue("dosing.not_directions").sub(" ", text)
        for name, spelling in _IN_ORDERS.items():
            text = cue(f"dosing.{name}").sub(spelling, text)
    for name, spelling in _SHORTHAND.items():
        text = cue(f"dosing.{name}").sub(spelling, text)
    return " ".join(_SLOTS.sub(_by_time_of_day, text).replace('"', " ").split())


def _by_time_of_day(slots: re.Match[str]) -> str:
    """`1-0-1` is one in the morning and one in the evening."""
    *values, unit = slots.groups(default="")
    if values[0].isdigit() and len(values[0]) == 4 and values[0][2:] != "00":
        return " "  # a date
    named = zip(values, ("morning", "noon", "evening", "bedtime"), strict=True)
    return " " + "".join(f"{value}{unit} {time}; " for value, time in named if value.strip("0"))


def read_dosing(text: str, earlier: Dosing | None = None) -> Dosing:
    """Of a message. `text` is in match form. What it leaves unsaid is kept from `earlier`."""
    earlier, text = earlier or Dosing(), spelt_out(text)
    found, schedule = read_amounts(text), read_schedule(text)
    if _only_gives_strength(found, schedule, earlier):
        strength = _in_each(found.strength, earlier.unit) or found.doses[0].value
        return earlier.model_copy(update={"strength": strength})
    if not found.doses:
        said = {"strength": _in_each(found.strength, "mL"), "times_a_day": schedule.times_a_day}
        repeated = {"every_hours": schedule.every_hours, "whole_day": False} if schedule.times_a_day else {}
        return earlier.model_copy(update={key: value for key, value in said.items() if value} | repeated)
    taken = says("message.already_taken", text)
    if (
        len(found.doses) == 1
        and found.doses[0].follows("each_before")
        and not (taken or schedule.times_a_day)
    ):
        return earlier.model_copy(update={"strength": found.doses[0].value})
    dosing = _assembled(text, found, schedule, order=False)
    dosing.already_taken = taken and not found.doses[-1].follows("intended")
    dosing.on_an_earlier_day = (
        dosing.already_taken and says("dosing.earlier_day", text) and not says("dosing.goes_on", text)
    )
    if not (dosing.is_whole or dosing.already_taken or earlier.whole_day or says("dosing.one_day", text)):
        dosing.times_a_day, dosing.every_hours = earlier.times_a_day, earlier.every_hours
    dosing.strength = dosing.strength or _strength_said_before(dosing, earlier)
    return _carried_over(dosing, earlier, text)


def read_order(text: str) -> Dosing:
    """Of a prescription's line, in match form. Whatever number finds no place is in `unread`."""
    text = spelt_out(text, order=True)
    strength, steps = read_amounts(text, order=True).strength, list[tuple[str, Dosing]]()
    for piece in (pieces := _stages(text)):
        found = read_amounts(piece, True, strength if steps else None)
        step = _assembled(piece, found, read_schedule(piece, order=True), order=True)
        opens = len(pieces) > 1 and says("dosing.first_dose", piece)
        step.once = not step.times_a_day and (opens or says("dosing.single_dose", piece))
        last = steps[-1][1] if steps else None
        if last and not found.doses:  # "20 mg bid for a week, then once daily"
            step = last.model_copy(update=step.model_dump(include={"times_a_day", "every_hours"}))
        elif last and last.once and not step.is_whole and says("dosing.same_day", piece):
            last.amounts, last.unread = [*last.amounts, *step.amounts], [*last.unread, *step.unread]
            last.unread += [piece] * (len({one.unit for one in last.amounts}) > 1)
            continue
        steps.append((piece.strip(), step))
    stages = [step for _, step in steps]
    for other, step in [*pairwise(stages), *pairwise(reversed(stages))]:
        _share_frequency(step, other)
    unread = [words for step in stages for words in step.unread]
    if len(stages) > 1:
        unread = unread or [piece for piece, step in steps if not step.is_whole]
    heaviest = max(stages, key=lambda step: _weight(step) if step.amounts else 0)
    update = {"steps": stages if len(stages) > 1 else [], "unread": unread}
    return heaviest.model_copy(update=update | {"as_needed": says("dosing.as_needed", text)})


def _share_frequency(step: Dosing, other: Dosing) -> None:
    """In "40 mg daily, then 20 mg" the frequency is said once for all the steps."""
    if step.amounts and not step.is_whole and not step.unread:
        step.times_a_day, step.every_hours = other.times_a_day, other.every_hours


def _weight(step: Dosing) -> float:
    return step.daily * (step.strength or 1 if step.unit in ("unit", "mL") else 1)


def _stages(text: str) -> list[str]:
    """The steps of a dose that changes from day to day."""
    doses = read_amounts(text, order=True).doses
    frequencies = [one for one in find_frequencies(text, find_quantities(text)) if one.kind != "bare"]
    staged, cuts = says("dosing.staged", text), [0]
    for first, second in pairwise(doses):
        start, end = first.quantity.end, second.quantity.start
        breaks = [match.start() for match in cue("dosing.next_step").finditer(text, start, end)]
        if not breaks and staged and not _are_timed(first, second, text):
            marks = cue("dosing.between_doses").finditer(text, start, end)
            opening = cue("dosing.opens_stage").search(text, start, end)
            breaks = [match.start() for match in marks][-1:] or [opening.start() if opening else end]
        cuts += breaks[:1]
    # A step may change only the frequency: "tds for a week, bd for a week, then od".
    for one, other in pairwise(frequencies):
        between = text[one.end : other.start]
        mark = cue("dosing.next_step").search(between)
        mark = mark or (
            cue("dosing.between_doses").search(between) if says("dosing.staged", between) else None
        )
        dosed_before = doses and doses[0].quantity.start < other.start
        if mark and dosed_before and not any(one.end <= cut <= other.start for cut in cuts):
            cuts.append(one.end + mark.start())
    cuts.sort()
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _are_timed(first: Said, second: Said, text: str) -> bool:
    """They are two doses of one day."""
    between = text[first.quantity.end : second.quantity.start]
    return bool(find_occasions(between)) and not says("dosing.staged", between)


def _assembled(text: str, found: Amounts, schedule: Schedule, order: bool) -> Dosing:
    strength, doses, unread = found.strength, found.doses, [*found.unread]
    dosing = Dosing(times_a_day=schedule.times_a_day, every_hours=schedule.every_hours)
    if doses:
        doses, left = _doses(doses, text, schedule, order)
        unread += left
        factor = _factor(text) if len(found.doses) == 1 and not order else 1
        factor *= 2 if doses[0].unit == "unit" and says("dosing.both_nostrils", text) else 1
        dosing.amounts = [Amount(value=said.value * factor, unit=said.unit) for said in doses]
        dosing.per_kg = doses[0].quantity.per == "kg" or doses[0].follows("per_kg")
        dosing.whole_day = len(doses) == 1 and _is_daily_total(doses[0], schedule, text)
    elif strength and order and (schedule.times_a_day or says("dosing.single_dose", text)):
        dosing.amounts = _whole_of(strength, text)
    if len(dosing.amounts) > 1:
        dosing.times_a_day = None
    if strength and dosing.amounts:
        _apply(strength, dosing)
    for cap in found.caps:
        if not _apply_cap(cap, dosing):
            unread.append(cap)
        elif dosing.times_a_day == 1 and not find_frequencies(text, find_quantities(text)):
            dosing.times_a_day = None  # its "a day" is the cap's
    dosing.unit_unsaid = found.unit_unsaid
    dosing.taken_for_grams = found.unit_unsaid and any(
        said.value == round(parse_number(text[said.quantity.start : said.quantity.end]) * 1000, 9)
        for said in doses
        if not said.quantity.word and said.quantity.low is None
    )
    dosing.unread = [text[said.quantity.start : said.quantity.end] for said in unread]
    dosing.unread += schedule.unread if len(dosing.amounts) < 2 else ()
    return dosing


def _whole_of(strength: Strength, text: str) -> list[Amount]:
    """`80/5 mg qd` is one such tablet, and `500mg/100ml iv q8h` one such bag. A pack's size is no dose."""
    if says("dosing.pack_size", text[strength.end :]) or (
        (strength.volume or 0) > 1 and not says("dosing.injected", text)
    ):
        return []
    return [] if strength.volume == 1 else [Amount(value=1, unit="unit")]


def _apply(strength: Strength, dosing: Dosing) -> None:
    if dosing.unit == "unit" and strength.volume and dosing.amounts and strength.volume == 1:
        return
    each = _in_each(strength, dosing.unit)
    if strength.unit == "mg":
        dosing.strength = each
        dosing.parts = [part * each / strength.value for part in strength.parts] if each else []
    elif each and dosing.unit in ("unit", "mL"):
        dosing.amounts = [Amount(value=one.value * each, unit=strength.unit) for one in dosing.amounts]


def _in_each(strength: Strength | None, unit: str) -> float | None:
    """In each tablet or vial, or in each mL."""
    if strength is None:
        return None
    return strength.value / (strength.volume if strength.volume and unit != "unit" else 1)


def _apply_cap(cap: Said, dosing: Dosing) -> bool:
    if not dosing.amounts or not (
        names_a_day(cap) or cap.precedes("line_end") or cap.follows("in_a_day_near")
    ):
        return False
    counts = cap.unit in ("unit", "") and dosing.unit == "mg" and cap.value <= 24
    if counts:
        dosing.most_a_day = cap.value * (dosing.strength or (dosing.single or 0)) or None
    elif cap.unit in (dosing.unit, ""):
        dosing.most_a_day = cap.value
    elif cap.unit == "mg" and dosing.strength:
        dosing.most_a_day = cap.value / dosing.strength
    if dosing.most_a_day and dosing.most_a_day < (dosing.single or 0):
        dosing.most_a_day = None
    return dosing.most_a_day is not None


def _factor(text: str) -> float:
    if stated := cue("dosing.multiplied").search(text):
        return parse_number(stated[1])
    return 3 if says("dosing.tripled", text) else 2 if says("dosing.doubled", text) else 1


def _only_gives_strength(found: Amounts, schedule: Schedule, earlier: Dosing) -> bool:
    """An answer such as "the 500 mg ones", after a count of tablets."""
    if not earlier.amounts or earlier.unit not in ("unit", "mL") or earlier.strength or schedule.times_a_day:
        return False
    if len(found.doses) != 1:
        return False
    return found.doses[0].unit == "mg" or (found.strength is not None and found.doses[0].value == 1)


def _strength_said_before(dosing: Dosing, earlier: Dosing) -> float | None:
    """After "I'm on the 10 mg", "can I take three?" counts tablets of that strength."""
    if not earlier.amounts or earlier.unit == dosing.unit:
        return earlier.strength
    counts_them = (dosing.unit, earlier.unit) == ("unit", "mg") and not earlier.per_kg
    return earlier.amounts[0].value if counts_them else None


def _doses(said: list[Said], text: str, schedule: Schedule, order: bool) -> tuple[list[Said], list[Said]]:
    """One dose, or the several doses of one day; and the amounts that are neither."""
    changes = [index for index, one in enumerate(said) if index and one.follows("changed")]
    said = said[changes[-1] :] if changes else said
    amounts = [one for one in said if one.unit == said[-1].unit]
    left = [one for one in said if one not in amounts]
    totals = [one for one in amounts if one.follows("total") or one.precedes("total_after")]
    if totals and not order:
        return totals[-1:], []
    days = [one for one in amounts if one in totals or (names_a_day(one) and not one.precedes("at_a_time"))]
    doses = [one for one in amounts if one not in days]
    if len(amounts) == 1:
        return amounts, left
    if split := _split(doses if len(doses) > 1 else amounts, text, order):
        extra = [one for one in amounts if one not in split]
        return split, left + [one for one in extra if not isclose(one.value, sum(x.value for x in split))]
    added = all(
        one.follows("another") or one.follows("plus_before") or one.precedes("more") for one in amounts[1:]
    )
    if added and not says("dosing.other_days", text) and (not order or says("dosing.plus", text)):
        return amounts, left + (amounts[1:] if (schedule.times_a_day or 1) > 1 else [])
    times = schedule.times_a_day or 1
    chosen = max(doses if doses and times > 1 else amounts, key=lambda one: one.value)
    agrees = (chosen.value, chosen.value * times) if chosen in doses else (chosen.value, chosen.value / times)
    return [chosen], left + [one for one in amounts if not any(isclose(one.value, x) for x in agrees)]


def _split(amounts: list[Said], text: str, order: bool) -> list[Said]:
    """Each amount as often as its own words say: 早晚各1片,中午半片, or "1 g bid and 500 mg at night"."""
    ends = [0, *(one.quantity.end for one in amounts[:-1])]
    starts = [*(one.quantity.start for one in amounts[1:]), len(text)]
    before = [text[end : one.quantity.start] for end, one in zip(ends, amounts, strict=True)]
    after = [text[one.quantity.end : start] for one, start in zip(amounts, starts, strict=True)]
    ways = [before, after] if HAN.search(text) and not says("dosing.own_slot", after[0]) else [after, before]
    marks = [
        [*cue("dosing.between_doses").finditer(text, a, b)] for a, b in zip(ends[1:], starts, strict=False)
    ]
    if all(marks):
        cuts = [0, *(found[-1].start() for found in marks), len(text)]
        ways.append([text[start:end] for start, end in pairwise(cuts)])
    for words in ways if order or max(map(len, before[1:])) <= _NEAR else ():  # else a story lies between
        repeats = [_times_in(one) for one in words]
        timed = [
            frozenset().union(*(run.times for run in find_occasions(one) if not run.vague)) for one in words
        ]
        twice = any(one and one == other for one, other in pairwise(timed))
        if all(repeats) and any(timed) and (order or not twice or says("dosing.one_day", text)):
            return [one for one, times in zip(amounts, repeats, strict=True) for _ in range(times)]
    timed_amounts = [one for one in amounts if _is_timed(one)]
    return timed_amounts if len(timed_amounts) > 1 and not order else []


def _times_in(words: str) -> int:
    if cue("dosing.own_slot").match(words):
        return 1
    named = frozenset().union(*(run.times for run in find_occasions(words) if not run.vague))
    stated = [one for one in find_frequencies(words, find_quantities(words)) if one.kind != "bare"]
    return len(named) or max((int(one.times_a_day) for one in stated), default=0)


def _is_timed(said: Said) -> bool:
    chinese = HAN.search(said.before + said.after)
    near = said.before[-6:].rpartition(",")[2] if chinese else said.after[:24].partition(",")[0]
    by_the_clock = said.precedes("at_a_time_of_day") or said.follows("at_a_time_of_day_before")
    return by_the_clock or any(not run.vague for run in find_occasions(near))


def _is_daily_total(said: Said, schedule: Schedule, text: str) -> bool:
    if said.follows("each_dose") or says("dosing.at_once", text):
        return False
    if says("dosing.divided", text):
        return True
    if said.follows("total") or said.precedes("total_after"):
        return not said.precedes("total_of_a_dose")
    if said.precedes("slashed_day") or says("dosing.over_a_day", text):
        return True
    return names_a_day(said) and (schedule.times_a_day or 1) == 1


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
