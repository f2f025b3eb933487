"""How much is in a tablet, a vial or a millilitre, as packs, prescriptions and leaflets state it."""

import re
from dataclasses import dataclass

from medcite.text.cues import cue, says
from medcite.text.quantities import Quantity, find_quantities

MEASURES = ("mg", "IU", "mmol", "mEq")

_NUMBER = r"\d{1,5}(?:\.\d{1,3})?"
_MASS = r"(?:mg|mcg|[μu]g|g|毫克|微克|克)(?![a-z])"
_COMPOUND = re.compile(
    rf"(?<![\d./-]){_NUMBER} ?(?:{_MASS})?(?: ?[/:-] ?{_NUMBER} ?(?:{_MASS})?){{1,3}}(?![\d.:/])"
)
_PART = re.compile(rf"({_NUMBER}) ?({_MASS})?")


@dataclass(frozen=True, slots=True)
class Strength:
    start: int
    end: int
    value: float  # in one tablet or vial, or in `volume`
    unit: str = "mg"
    volume: float | None = None  # mL
    parts: tuple[float, ...] = ()  # of a compound, the mg of each ingredient


def concentration_of(amount: Quantity, quantities: list[Quantity], text: str) -> Strength | None:
    """For the 160 mg of `160 mg/5 ml`, the 2 g of `100ml:2g`, and the 10 mg of `10 mg per ml`."""
    for volume in quantities:
        first, second = sorted((amount, volume), key=lambda quantity: quantity.start)
        if volume.unit == "mL" and cue("dosing.in_volume").fullmatch(text, first.end, second.start):
            return Strength(first.start, second.end, amount.value, amount.unit, volume.value)
    if per := cue("dosing.per_ml").match(text[amount.end :]):
        return Strength(amount.start, amount.end + per.end(), amount.value, amount.unit, 1)
    return None


def find_compound(text: str) -> Strength | None:
    """`5/325`, `80mg/12.5mg`, `100-25 mg`. But `50-100 mg` is a range, and `1/2` half a tablet."""
    for match in _COMPOUND.finditer(text):
        written, after = _PART.findall(match[0]), text[match.end() :]
        unit = next((unit for _, unit in reversed(written) if unit), "")
        parts = tuple(find_quantities(f"{value}{own or unit or 'mg'}")[0].value for value, own in written)
        if "-" in match[0] and (parts[0] < parts[-1] <= 8 * parts[0] or len(parts) > 2 or not unit):
            continue
        if not written[-1][1] and (":" in match[0] or says("dosing.another_unit", after)):
            continue  # "300 mg: 1 capsule", "240 mg/24 h"
        if not unit and (max(parts) <= 12 or says("dosing.counted_thing", after)):
            continue
        if all(parts):
            return Strength(match.start(), match.end(), sum(parts), parts=parts)
    return None
