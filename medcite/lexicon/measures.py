"""Vital signs and laboratory values: their names, and the units that people give them in."""

from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.text.language import Language


class Scale(Entry):
    """A range of written values, and what to multiply them by. `unit` must follow the number, if given."""

    low: float
    high: float
    factor: float = 1
    unit: str = ""
    unclear: str = ""  # the measure to read a whole number as, since its unit can't be told
    language: Language | None = None  # of the measure's name

    def fits(self, value: float, following: str, language: Language) -> bool:
        return (
            self.low <= value <= self.high
            and following.startswith(self.unit)
            and self.language in (None, language)
            and (not self.unclear or value == int(value))
        )


class Measure(Entry):
    names: str
    normal: float
    scales: list[Scale]


@cache
def load_measures() -> dict[str, Measure]:
    return load_file("understanding/vitals.yaml", dict[str, Measure])
