"""Picks the amounts of a medicine out of a message, and leaves the other numbers alone."""

from dataclasses import dataclass, replace
from itertools import pairwise

from medcite.text.cues import says
from medcite.text.language import HAN
from medcite.text.quantities import Quantity, find_quantities

NAME = "◊"  # stands for the medicine's name, which may hold numbers of its own: 999感冒灵, B12
_DOSE_UNITS = ("mg", "mL", "IU", "unit")
_LARGEST_BARE_COUNT = 20  # "metformin 1000" is in mg, "metformin 2" in tablets
_SMALLEST_SUPPLY = 10
_STRENGTH_STEP = 2.5  # mg
_REACH = 40


@dataclass(frozen=True)
class Said:
    """An amount, and the words on either side of it."""

    quantity: Quantity
    before: str
    after: str

    @property
    def unit(self) -> str:
        return self.quantity.unit

    @property
    def value(self) -> float:
        return self.quantity.value

    def follows(self, cue: str) -> bool:
        return says(f"dosing.{cue}", self.before)

    def precedes(self, cue: str) -> bool:
        return says(f"dosing.{cue}", self.after)


def has_amount(matchable: str) -> bool:
    return any(says(f"source.{name}", matchable) for name in ("amount", "volume", "count", "tabulated"))


def read_amounts(text: str) -> tuple[list[Said], float | None]:
    """The amounts taken, and the mg in each tablet or mL where the text gives that."""
    amounts = [
        said
        for quantity in find_quantities(text)
        if (said := _with_unit(_in_context(quantity, text))) and quantity.value > 0 and not _is_aside(said)
    ]
    counts = [said for said in amounts if said.unit == "unit"]
    if len(counts) > 1 and counts[0].value >= _SMALLEST_SUPPLY and counts[0].follows("owned"):
        amounts.remove(counts[0])
    if says("dosing.course", text) and len(amounts) > 1:
        amounts = [said for said in amounts if not _is_whole_course(said)] or amounts
    amounts, strength = _take_concentration(amounts, text)
    if strength is not None:
        return amounts, strength
    return _take_strength(_without_restatements(amounts, text), text)


def _in_context(quantity: Quantity, text: str) -> Said:
    before = text[max(quantity.start - _REACH, 0) : quantity.start]
    return Said(quantity, before, text[quantity.end : quantity.end + _REACH])


def _with_unit(said: Said) -> Said | None:
    """A bare number counts only where the words around it make it tablets or mg."""
    if said.quantity.word == "x" and said.precedes("mass"):  # 3 x 10 mg
        return replace(said, quantity=replace(said.quantity, unit="unit"))
    if said.unit:
        return said if said.unit in _DOSE_UNITS and said.quantity.per != "m2" else None
    if said.precedes("not_an_amount") or said.follows("not_an_amount_before"):
        return None
    large = said.value > _LARGEST_BARE_COUNT
    if (
        said.precedes("nickname")
        or _is_bare_strength(said)
        or (large and (said.follows("name_before") or said.precedes("time_of_day")))
    ):
        unit = "mg"
    elif said.precedes("counted") or (said.follows("taking_verb") and said.precedes("count_end")):
        unit = "mg" if said.value >= 100 and said.value % 25 == 0 else "unit"
    else:
        return None
    return replace(said, quantity=replace(said.quantity, unit=unit))


def _is_bare_strength(said: Said) -> bool:
    """Nobody takes 12.5 tablets, and "bisoprolol 5 once daily" is in mg."""
    is_strength = said.value % _STRENGTH_STEP == 0 or said.value % 0.5 != 0
    return is_strength and said.follows("name_before") and said.precedes("a_strength_taken")


def _is_aside(said: Said) -> bool:
    if said.unit == "unit" and said.value >= _SMALLEST_SUPPLY and said.precedes("for_weeks"):
        return True
    return said.follows("limit_quoted") or said.follows("in_stock") or said.precedes("aside")


def _is_whole_course(said: Said) -> bool:
    is_total = said.follows("total") or said.precedes("total_after") or _stands_alone(said)
    in_a_day = said.follows("today_before") or said.precedes("today")
    return is_total and said.unit == "unit" and said.value >= _SMALLEST_SUPPLY and not in_a_day


def _stands_alone(said: Said) -> bool:
    return said.before.rstrip().endswith(",") and not said.after.strip(" .。")


def _take_concentration(amounts: list[Said], text: str) -> tuple[list[Said], float | None]:
    for index, first in enumerate(amounts):
        if first.unit == "mg" and first.precedes("per_ml"):
            return [said for said in amounts if said is not first], first.value
        if index + 1 == len(amounts):
            break
        second = amounts[index + 1]
        if {first.unit, second.unit} == {"mg", "mL"} and says("dosing.ratio", _between(first, second, text)):
            mass, volume = (first, second) if first.unit == "mg" else (second, first)
            return amounts[:index] + amounts[index + 2 :], mass.value / volume.value
    return amounts, None


def _without_restatements(amounts: list[Said], text: str) -> list[Said]:
    """In "0.5g (2 tablets)" and "2 tablets, 1 g in all" the mass is the dose, said twice."""
    dropped = []
    for first, second in pairwise(amounts):
        if (first.unit == "mg") == (second.unit == "mg"):
            continue
        mass, count = (first, second) if first.unit == "mg" else (second, first)
        if mass.follows("each_before") or mass.precedes("each_after"):
            continue
        bracketed = _between(first, second, text).strip() == "(" and (mass is first or HAN.search(text))
        if bracketed or (mass is second and (mass.follows("total") or mass.precedes("total_after"))):
            dropped.append(count)
    return [said for said in amounts if said not in dropped]


def _take_strength(amounts: list[Said], text: str) -> tuple[list[Said], float | None]:
    masses = [said for said in amounts if said.unit == "mg" and not said.quantity.per]
    counts = [said for said in amounts if said.unit == "unit"]
    if not masses:
        return amounts, None
    stated = [mass for mass in masses if mass.follows("each_before") or mass.precedes("each_after")]
    strength = (stated or masses)[0]
    # In "1mg一片，每次3片", the one tablet only says what the strength is of.
    others = [c for c in counts if c.value != 1 or not says("dosing.ratio", _between(c, strength, text))]
    if counts and (stated or len({mass.value for mass in masses}) == 1):
        return others or counts, strength.value
    if counts:
        return _multiplied(amounts, text), None
    if stated and len(masses) > len(stated):
        return [said for said in amounts if said not in stated], strength.value
    return amounts, strength.value if stated else None


def _multiplied(amounts: list[Said], text: str) -> list[Said]:
    """With several strengths, each count goes with the mass next to it: "two 500s, then one 325"."""
    result: list[Said] = []
    for said in amounts:
        last = result[-1] if result else None
        if last and {last.unit, said.unit} == {"unit", "mg"} and len(_between(last, said, text)) < 14:
            total = replace(last.quantity, value=last.value * said.value, unit="mg", end=said.quantity.end)
            result[-1] = Said(total, last.before, said.after)
        else:
            result.append(said)
    return [said for said in result if said.unit == "mg"]


def _between(one: Said, other: Said, text: str) -> str:
    return text[min(one.quantity.end, other.quantity.end) : max(one.quantity.start, other.quantity.start)]
