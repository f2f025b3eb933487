"""The age group, ages and weights that a stretch of directions is addressed to."""

import re
from itertools import pairwise
from typing import Literal

from medcite.library.drug_facts import Population
from medcite.text.cues import says
from medcite.text.quantities import Quantity, find_quantities

Group = Literal["adult", "child", "elderly"]
Bounds = tuple[float | None, float | None]

_ADULT_AGE = 18
_YOUNGEST = {"newborn": 0.077, "infant": 3.0}
_FROM_BEFORE = re.compile(
    r"(?:over|above|(?:older|more|greater) than(?: or equal to)?|at least|[>≥]=?|大于|超过|满)"
    r"(?: the)?(?: ages?)?(?: of)? ?$"
)
_FROM_AFTER = re.compile(
    r"(?: of age| old)?,? ?"
    r"(?:(?:and|or|&) (?:over|older|above|up|more|greater)|[及或]?\(?含?\)?以上|\+)"
)
_UNDER_BEFORE = re.compile(
    r"(?:under|below|(?:younger|less) than(?: or equal to)?|up to|[<≤]=?|小于|不满|未满|低于|不足)"
    r"(?: the)?(?: ages?)?(?: of)? ?$"
)
_UNDER_AFTER = re.compile(r"(?: of age| old)?,? ?(?:(?:and|or) (?:under|younger|below|less)|[及或]?以[下内])")
_UP_TO = re.compile(
    r"(?: of age)? ?(?:to|through|[-~–至到]) ?(?P<under>under |less than |< ?|不满|小于|未满)?"
)
_AGE_WORDS = re.compile(
    r"\bage[ds]?\b|\bold(?:er)?\b|younger|child|pediatric|adolescent|infant|adult|"
    r"(?:patients|people) (?:over|under|above|[<>≥≤]|\d+ years?\b)|[岁龄儿]"
)
_DURATION = re.compile(r"(?:for|after|every|within|first|up to|at least|疗程|连[用服续]|每|持续)[^,;:]{0,3}$")


def read_population(text: str) -> Population | None:
    """None where the text names nobody."""
    quantities = find_quantities(text)
    youngest, oldest = _bounds(text, _ages(text, quantities)) if _AGE_WORDS.search(text) else (None, None)
    lightest, heaviest = _bounds(text, [quantity for quantity in quantities if quantity.unit == "kg"])
    by_stage = max((age for stage, age in _YOUNGEST.items() if says(f"dose.{stage}", text)), default=None)
    adult, child = says("dose.adult", text), says("dose.child", text)
    group: Group | None = None
    if adult and (child or by_stage):
        return Population(
            min_age=youngest and min(youngest, _ADULT_AGE), min_weight=lightest, max_weight=heaviest
        )
    if (says("dose.elderly", text) and not adult) or (youngest or 0) >= 60:
        group = "elderly"
    elif adult:
        group = "adult"
    elif child or by_stage or (oldest and oldest <= _ADULT_AGE + 1):
        group = "child"
        oldest = oldest or (None if child else by_stage)
    found = Population(
        group=group, min_age=youngest, max_age=oldest, min_weight=lightest, max_weight=heaviest
    )
    return None if found == Population() else found


def is_mixed(text: str) -> bool:
    """Whether it names several groups, or an age or a weight whose bounds can't be read."""
    quantities = find_quantities(text)
    ages = _ages(text, quantities) if _AGE_WORDS.search(text) else []
    weights = [quantity for quantity in quantities if quantity.unit == "kg" and quantity.value != 1]
    if says("dose.adult", text) and _bounds(text, weights) == (None, None):
        weights = []  # "a 70 kg adult" is an example
    if (
        weights
        and says("dose.child", text[: weights[0].start])
        and says("dose.adult", text[weights[0].end :])
    ):
        return True  # the weight is the children's alone
    for measures in filter(None, (ages, weights)):
        links = sum(bool(_UP_TO.fullmatch(text, one.end, other.start)) for one, other in pairwise(measures))
        if len(measures) - links > 1 or _bounds(text, measures) == (None, None):
            return True
    return says("dose.adult", text) and says("dose.child", text) and not says("dose.all_ages", text)


def narrowed(known: Population, stated: Population) -> Population:
    """A bare weight or a young age subdivides the group that was named before it."""
    if stated.group or stated == Population():
        return stated
    if stated.min_age is None and stated.max_age is None:
        return known.model_copy(update={"min_weight": stated.min_weight, "max_weight": stated.max_weight})
    still_child = known.group == "child" and (stated.max_age is not None or (stated.min_age or 0) < 12)
    return stated.model_copy(update={"group": "child"}) if still_child else stated


def _ages(text: str, quantities: list[Quantity]) -> list[Quantity]:
    """Years and months of age, and a bare number that opens a range of them."""
    ages = [
        quantity
        for quantity in quantities
        if quantity.unit in ("year", "month")
        and quantity.word != "年"
        and not _DURATION.search(text, 0, quantity.start)
    ]
    starts = {age.start for age in ages}
    bare = [
        quantity
        for quantity in quantities
        if not quantity.unit
        and (
            ((link := _UP_TO.match(text, quantity.end)) and link.end() in starts)
            or re.search(r"\bage[ds]? (?:of )?$|(?:children|adults) (?:under|over) $", text[: quantity.start])
        )
    ]
    return sorted(ages + bare, key=lambda quantity: quantity.start)


def _bounds(text: str, quantities: list[Quantity]) -> Bounds:
    """The lower bound, inclusive, and the upper, exclusive: "6 to 11 years" ends at 12."""
    lower = upper = None
    for position, quantity in enumerate(quantities):
        scale = 1 / 12 if quantity.unit == "month" else 1
        value, whole = quantity.value * scale, 0 if quantity.unit == "kg" else scale
        before = text[: quantity.start]
        link = _UP_TO.fullmatch(text, quantities[position - 1].end, quantity.start) if position else None
        if quantity.low is not None:
            lower, upper = quantity.low * scale, value + whole
        elif link:
            opening = quantities[position - 1]
            lower = opening.value / (12 if (opening.unit or quantity.unit) == "month" else 1)
            upper = value + (0 if link["under"] else whole)
        elif _FROM_BEFORE.search(before) or _FROM_AFTER.match(text, quantity.end):
            lower, upper = value, upper if upper and upper > value else None
        elif _UNDER_BEFORE.search(before) or _UNDER_AFTER.match(text, quantity.end):
            lower, upper = lower if lower and lower < value else None, value
    return lower and round(lower, 3), upper and round(upper, 3)
