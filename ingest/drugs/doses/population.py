"""The age group, ages and weights that a stretch of directions is addressed to."""

from typing import Literal

from medcite.library.drug_facts import Population
from medcite.text.ages import age_bands, age_bounds, bounds_of, ranges_of
from medcite.text.cues import says
from medcite.text.quantities import find_quantities

Group = Literal["adult", "child", "elderly"]

_ADULT_AGE = 18
_YOUNGEST = {"newborn": 0.077, "infant": 3.0}


def read_population(text: str) -> Population | None:
    """None where the text names nobody."""
    quantities = find_quantities(text)
    youngest, oldest = age_bounds(text)
    lightest, heaviest = bounds_of(text, [quantity for quantity in quantities if quantity.unit == "kg"])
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
    weights = [quantity for quantity in quantities if quantity.unit == "kg" and quantity.value != 1]
    if says("dose.adult", text) and bounds_of(text, weights) == (None, None):
        weights = []  # "a 70 kg adult" is an example
    if (
        weights
        and says("dose.child", text[: weights[0].start])
        and says("dose.adult", text[weights[0].end :])
    ):
        return True  # the weight is the children's alone
    for bands in (age_bands(text), [bounds_of(text, band) for band in ranges_of(text, weights)]):
        if len(bands) > 1 or (None, None) in bands:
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
