"""How much of each ingredient a tablet or a millilitre holds, where the leaflet says so plainly."""

import re
from typing import Literal

from medcite.lexicon import Lexicon
from medcite.text.dosing import Amount
from medcite.text.quantities import Quantity, find_quantities
from medcite.text.strengths import MEASURES, concentration_of

Strength = tuple[Amount, Literal["unit", "mL"]]

_EACH_ML = re.compile(r"每(?:1 ?)?(?:毫升|ml)|(?:each|per|/) ?ml\b")
_PACK = re.compile(r" ?/ ?[瓶盒]")


def read_strengths(text: str) -> list[Strength]:
    """The strengths in a statement about one ingredient: `0.1g/片;25mg/片`, `100ml:2g`, `160 mg/5 ml`."""
    quantities = [quantity for quantity in find_quantities(text) if quantity.value and quantity.low is None]
    volumes = [quantity for quantity in quantities if quantity.unit == "mL"]
    found: list[Strength] = []
    for amount in quantities:
        if amount.unit not in MEASURES or amount.per:
            continue
        if volume := _volume_of(amount, volumes, text):
            found.append((Amount(value=round(amount.value / volume, 6), unit=amount.unit), "mL"))
        elif not volumes and not _PACK.match(text, amount.end) and not _in_ratio(amount, text):
            found.append((Amount(value=amount.value, unit=amount.unit), "unit"))
    return found


def named_strengths(text: str, lexicon: Lexicon) -> dict[str, Strength]:
    """Each ingredient's strength in a compound's "each tablet contains A 325 mg and B 5 mg"."""
    quantities = find_quantities(text)
    volume = next((q.value for q in quantities if q.unit == "mL"), 1 if _EACH_ML.search(text) else None)
    found: dict[str, Strength] = {}
    for mention in lexicon.find(text, ["ingredient"]):
        for amount in (quantity for quantity in quantities if quantity.unit in MEASURES and quantity.value):
            follows = amount.start >= mention.end and re.fullmatch(
                r"(?:,? (?!and|with)[a-z]+){0,2},? ?|[钠钾钙为:( ]{1,3}", text[mention.end : amount.start]
            )
            if follows or (amount.end <= mention.start and text[amount.end : mention.start] == " of "):
                each = Amount(value=round(amount.value / (volume or 1), 6), unit=amount.unit)
                found.setdefault(mention.concept.id, (each, "mL" if volume else "unit"))
    return found


def _volume_of(amount: Quantity, volumes: list[Quantity], text: str) -> float | None:
    if concentration := concentration_of(amount, volumes, text):
        return concentration.volume
    return 1 if _EACH_ML.search(text, 0, amount.start) else None


def _in_ratio(amount: Quantity, text: str) -> bool:
    """`10g:0.1g` and `20 mg/1 g` are concentrations of a cream."""
    return bool(
        re.match(r" ?[:/∶] ?[\dg]", text[amount.end :]) or re.search(r"[g克] ?[:/∶] ?$", text[: amount.start])
    )
