"""Tells what each number beside a medicine is: a dose, a strength, a pack, a cap, or none of these."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import isclose

from medcite.text.clauses import Cover
from medcite.text.cues import cue, says
from medcite.text.language import HAN
from medcite.text.quantities import Quantity, find_quantities
from medcite.text.schedule import find_frequencies
from medcite.text.strengths import MEASURES, Strength, concentration_of, find_compound

NAME = "◊"  # stands for the medicine's name, which may hold numbers of its own: 999感冒灵, B12
DOSE_UNITS = (*MEASURES, "mL", "unit")
_LARGEST_BARE_COUNT = 20  # "metformin 1000" is in mg, "metformin 2" in tablets
_LARGEST_COUNT = 4  # in an order: `0.5g×2片` is a dose, and `0.5g×20片` a pack
_SMALLEST_SUPPLY = 10
_STRENGTH_STEP = 2.5  # mg
_USUALLY_MG = (1.25, 2.5, 3.125, 3.75)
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

    def in_unit(self, unit: str, factor: float = 1) -> "Said":
        return replace(self, quantity=replace(self.quantity, unit=unit, value=round(self.value * factor, 9)))


@dataclass
class Amounts:
    doses: list[Said] = field(default_factory=list)
    strength: Strength | None = None
    caps: list[Said] = field(default_factory=list)  # an order's "at most 8 tablets a day"
    unread: list[Said] = field(default_factory=list)
    unit_unsaid: bool = False


def has_amount(matchable: str) -> bool:
    return any(says(f"source.{name}", matchable) for name in ("amount", "volume", "count", "tabulated"))


def read_amounts(text: str, order: bool = False, known: Strength | None = None) -> Amounts:
    """In an `order`, every number must find its place. `known` is a strength that was given before."""
    quantities = find_quantities(text)
    others = [(one.start, one.end) for one in find_frequencies(text, quantities)]
    others += [
        match.span() for name in ("clock_time", "each_meal") for match in cue(f"dosing.{name}").finditer(text)
    ]
    taken, found = Cover(others), Amounts(strength=known)
    amounts = [_in_context(one, text) for one in quantities if one.value > 0 and not _is_taken(one, taken)]
    amounts = [said for said in amounts if not said.follows("measured") and not said.precedes("a_rate")]
    amounts = _take_ratios(amounts, text, found, order)
    amounts = _in_order(amounts, found) if order else _in_message(amounts, text)
    amounts = _take_pack(amounts, text, found, order)
    amounts = _without_restatements(amounts, text, order)
    amounts = _take_strength(amounts, text, found, order)
    found.doses = _with_units(amounts, text, found)
    return found


def _is_taken(quantity: Quantity, taken: Cover) -> bool:
    return taken.holder(quantity.start, quantity.start + 1) is not None


def _in_context(quantity: Quantity, text: str) -> Said:
    before = text[max(quantity.start - _REACH, 0) : quantity.start]
    said = Said(quantity, before, text[quantity.end : quantity.end + _REACH])
    return said.in_unit("unit") if quantity.word == "x" and said.precedes("mass") else said  # 3 x 10 mg


def _take_ratios(amounts: list[Said], text: str, found: Amounts, order: bool) -> list[Said]:
    """A concentration, or the strengths of a compound."""
    quantities = [said.quantity for said in amounts]
    liquids = (concentration_of(one, quantities, text) for one in quantities if one.unit in MEASURES)
    ratios = [ratio for ratio in liquids if ratio]
    compound = find_compound(text)
    if compound and not ratios and (order or text[: compound.start].rstrip(" (").endswith(NAME)):
        ratios = [compound]
    elif compound and ratios and compound.start < ratios[0].start < compound.end:  # 400-57 mg/5 ml
        ratios[0] = replace(compound, end=ratios[0].end, volume=ratios[0].volume)
    found.strength = ratios[0] if ratios else found.strength
    spans = Cover([(ratio.start, ratio.end) for ratio in ratios])
    return [said for said in amounts if not _is_taken(said.quantity, spans)]


def _in_order(amounts: list[Said], found: Amounts) -> list[Said]:
    amounts = [said for said in amounts if said.unit in (*DOSE_UNITS, "")]
    amounts = [said for said in amounts if said.unit or not _is_a_date(said)]
    found.unread += [said for said in amounts if said.quantity.per == "m2" or _is_adrift(said, amounts)]
    found.caps = [said for said in amounts if said.follows("at_most") and not said.follows("up_to_a_dose")]
    rest = [said for said in amounts if said not in found.unread and said not in found.caps]
    if not rest:
        rest, found.caps = found.caps[:1], found.caps[1:]
    dissolved = any(said.unit in MEASURES or said.value % 1 or said.precedes("plus_after") for said in rest)
    return [said for said in rest if not (dissolved and said.unit == "mL" and _is_diluent(said))]


def _is_a_date(bare: Said) -> bool:
    """A day of the course, or its length: "day 2", "x3d", "the 4th dose"."""
    return bare.follows("numbered") or bare.precedes("ordinal")


def _is_adrift(said: Said, amounts: list[Said]) -> bool:
    """A bare number with nothing around it to make it a dose."""
    if said.unit or said is amounts[0]:
        return False
    return not (
        any(map(said.follows, ("name_before", "dose_opens", "at_most"))) or said.precedes("dose_goes_on")
    )


def _is_diluent(said: Said) -> bool:
    return said.follows("diluent_before") or said.precedes("diluent_after")


def _in_message(amounts: list[Said], text: str) -> list[Said]:
    amounts = [said for one in amounts if (said := _with_unit(one)) and not _is_aside(said)]
    counts = [said for said in amounts if said.unit == "unit"]
    if len(counts) > 1 and counts[0].value >= _SMALLEST_SUPPLY and counts[0].follows("owned"):
        amounts.remove(counts[0])
    if says("dosing.course", text) and len(amounts) > 1:
        amounts = [said for said in amounts if not _is_whole_course(said)] or amounts
    return amounts


def _with_unit(said: Said) -> Said | None:
    """A bare number counts only where the words around it make it tablets or mg."""
    if said.unit:
        return said if said.unit in DOSE_UNITS and said.quantity.per != "m2" else None
    if said.precedes("not_an_amount") or said.follows("not_an_amount_before") or _is_year(said.value):
        return None
    large = said.value > _LARGEST_BARE_COUNT
    if (
        (said.precedes("nickname") and (said.after[0] != "的" or said.follows("chosen")))
        or _is_bare_strength(said)
        or (large and (said.follows("name_before") or said.precedes("time_of_day")))
    ):
        return said.in_unit("mg")
    if said.precedes("counted") or (said.follows("taking_verb") and said.precedes("count_end")):
        return said.in_unit("mg" if said.value >= 100 and said.value % 25 == 0 else "unit")
    return None


def _is_year(value: float) -> bool:
    return 1950 < value < 2050 and value != 2000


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


def _take_pack(amounts: list[Said], text: str, found: Amounts, order: bool) -> list[Said]:
    """In `0.5g×20片 每次1片` the first two amounts describe the box."""
    for count in [said for said in amounts if said.unit in ("unit", "mL", "")]:
        if count not in amounts:
            continue
        index = amounts.index(count)
        each = amounts[index - 1] if index and amounts[index - 1].unit != "unit" else None
        each = each if each and cue("dosing.by").fullmatch(_between(each, count, text)) else None
        dosed = any(said.unit or order for said in amounts[index + 1 :])
        many = count.value > _LARGEST_COUNT and count.unit != "mL"
        if count.precedes("in_a_pack") or (
            (each or count.follows("by_before")) and (dosed or (order and many))
        ):
            amounts = [said for said in amounts if said is not count and said is not each]
            if each and each.unit in MEASURES:
                found.strength = found.strength or _as_strength(each)
    if order:
        amounts = [said for said in amounts if not _is_dispensed(said, amounts)]
    return [said for said in amounts if said.unit == "unit" or not said.precedes("in_a_pack")]


def _is_dispensed(count: Said, amounts: list[Said]) -> bool:
    """A large count or volume with no directions of its own, beside a dose: `1 od, 28 capsules`."""
    others = [said for said in amounts if said is not count]
    if count.unit not in ("unit", "mL") or count.value <= _LARGEST_COUNT or not others:
        return False
    if count is not amounts[-1]:
        return count.unit == "unit" and count.precedes("directions_begin")
    counted = any(said.unit in ("unit", "mL", "") for said in others)
    large = count.unit == "unit" and count.value >= _SMALLEST_SUPPLY
    return (counted or large) and count.precedes("line_end") and count.follows("directions_ended")


def _as_strength(said: Said) -> Strength:
    return Strength(said.quantity.start, said.quantity.end, said.value, said.unit)


def _without_restatements(amounts: list[Said], text: str, order: bool) -> list[Said]:
    """In "0.5g (2 tablets)" and "2 tablets, 1 g in all" the mass is the dose, said twice."""
    dropped = []
    for first, second in pairwise(amounts):
        bracketed = says("dosing.opens_bracket", _between(first, second, text))
        if (
            bracketed
            and first.unit in MEASURES
            and second.unit in MEASURES
            and second.precedes("closes_bracket")
        ):
            if first.quantity.per != second.quantity.per:  # 360 mg (5 mg/kg)
                dropped.append(first if first.quantity.per else second)
            elif first.unit != second.unit:  # 100万单位(1g)
                dropped.append(first if second.unit == "mg" else second)
                continue
        if first.unit == second.unit and bracketed and not second.precedes("each_after"):
            if second.precedes("as_the_element") or second.follows("as_the_element_before"):
                dropped.append(second)  # 325 mg (65 mg iron)
            continue
        if (first.unit in MEASURES) == (second.unit in MEASURES):
            dropped += [second] if bracketed and order and second.precedes("closes_bracket") else []
            continue
        mass, count = (first, second) if first.unit in MEASURES else (second, first)
        if mass.follows("each_before") or mass.precedes("each_after"):
            continue
        total = mass is second and (mass.follows("total") or mass.precedes("total_after"))
        if total or (bracketed and (mass is first or order or HAN.search(text))):
            # "500 mg, two tablets (1,000 mg)": the count shows that the first mass is a strength.
            each = any(
                isclose(one.value * count.value, mass.value) for one in amounts[: amounts.index(first)]
            )
            dropped.append(mass if each and mass is second else count)
    return [said for said in amounts if said not in dropped]


def _take_strength(amounts: list[Said], text: str, found: Amounts, order: bool) -> list[Said]:
    masses = [said for said in amounts if said.unit in MEASURES and not said.quantity.per]
    stated = [mass for mass in masses if mass.follows("each_before") or mass.precedes("each_after")]
    counts = [said for said in amounts if said.unit == "unit" or (order and not said.unit)]
    if not masses or (found.strength and not stated):
        return amounts
    strength = (stated or masses)[0]
    rest = [said for said in amounts if said is not strength]
    if order:
        if stated or _opens_with_strength(strength, amounts, text):
            found.strength = found.strength or _as_strength(strength)
            return rest
        return amounts
    # In "1mg一片，每次3片", the one tablet only says what the strength is of.
    others = [c for c in counts if c.value != 1 or not says("dosing.ratio", _between(c, strength, text))]
    if counts and (stated or len({mass.value for mass in masses}) == 1):
        found.strength = _as_strength(strength)
        return others or counts
    if counts:
        return _multiplied(amounts, text)
    found.strength = _as_strength(strength) if stated else None
    return [said for said in amounts if said not in stated] if len(masses) > len(stated) else amounts


def _opens_with_strength(first: Said, amounts: list[Said], text: str) -> bool:
    """`5mg 1片 qd`, `0.25g 0.5g tid` and `2 x 500 mg`; but not `400mg + 400mg` or `早1g 晚2g`."""
    index = amounts.index(first)
    if index and amounts[index - 1].unit == "unit" and len(amounts) == index + 1:
        return True
    if index + 1 == len(amounts) or first.follows("not_a_strength"):
        return False
    second = amounts[index + 1]
    between = _between(first, second, text)
    if second.unit in ("unit", "mL") or (not second.unit and second.value <= _LARGEST_COUNT):
        return not says("dosing.plus", between) or "," in between
    return cue("dosing.before_directions").fullmatch(between) is not None


def names_a_day(said: Said) -> bool:
    return (said.follows("day_before") or said.precedes("day_after")) and not said.follows("each_dose")


def _with_units(amounts: list[Said], text: str, found: Amounts) -> list[Said]:
    """An order's bare numbers: `0.5 tid` is in grams, `500 bid` in mg, and `5mg 2 od` counts tablets."""
    if len(amounts) > 1 and not amounts[0].unit and amounts[0].follows("name_before"):
        first, second = amounts[:2]
        if cue("dosing.before_directions").fullmatch(_between(first, second, text)):
            amounts = amounts[1:]  # the strength, or part of the name: NovoMix 30
            if second.unit in ("unit", "") and not found.strength:
                found.strength = _as_strength(_unitless(first, text))
                found.unit_unsaid = True
    written = next((said for said in reversed(amounts) if said.unit), None)
    settled = []
    for said in amounts:
        if said.unit:
            settled.append(said)
        elif written:
            factor = find_quantities(f"1{written.quantity.word}")[0].value if written.quantity.word else 1
            settled.append(said.in_unit(written.unit, factor))
        elif one := _of_strength(said, found.strength, text) if found.strength else _unitless(said, text):
            found.unit_unsaid |= not found.strength
            settled.append(one)
        else:
            found.unread.append(said)
    return settled


def _has_point(said: Said, text: str) -> bool:
    written = text[said.quantity.start : said.quantity.end]
    return "." in written or "," in written[:2]


def _unitless(said: Said, text: str) -> Said:
    """Prescribers leave out the gram."""
    if not _has_point(said, text) or said.precedes("own_slot"):
        small = said.value <= _LARGEST_COUNT
        return said.in_unit("unit" if small else "mg")
    return said.in_unit("mg", 1000 if said.value <= 5 and said.value not in _USUALLY_MG else 1)


def _of_strength(said: Said, strength: Strength, text: str) -> Said | None:
    """The unit that makes the number a likely count of such tablets."""
    counts = said.value <= _LARGEST_COUNT and said.value % 0.25 == 0
    likely = [factor for factor in (1000, 1) if 0.25 <= said.value * factor / strength.value <= 12]
    if strength.volume and strength.unit == "IU":
        return said.in_unit("IU")
    if _has_point(said, text) and likely and HAN.search(text) and not strength.parts:
        return said.in_unit(strength.unit, likely[0])
    if counts or not text[said.quantity.start].isdigit():
        return said.in_unit("unit")
    if likely and not strength.parts:
        return said.in_unit(strength.unit, likely[0])
    return said.in_unit("unit") if said.value <= 12 and not strength.volume else None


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
