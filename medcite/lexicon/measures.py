"""Vital signs and laboratory values: their names, and the units that people give them in."""

from functools import cache

from medcite.datafiles import Entry, load_file


class Scale(Entry):
    """A range of written values, and what to multiply them by. `unit` must follow the number, if given."""

    low: float
    high: float
    factor: float = 1
    unit: str = ""


class Measure(Entry):
    names: str
    normal: float
    scales: list[Scale]


@cache
def load_measures() -> dict[str, Measure]:
    return load_file("understanding/vitals.yaml", dict[str, Measure])
