"""How much of a medicine is taken, and how often."""

from pydantic import BaseModel, ConfigDict


class Amount(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    value: float
    unit: str  # mg for every mass, mL, IU, mmol, mEq, unit (tablets, sachets, ...) or times (doses)


class Dosing(BaseModel):
    """Amounts as they were said. What wasn't said stays empty."""

    amounts: list[Amount] = []  # one dose, or the several unequal doses of one day
    per_kg: bool = False
    whole_day: bool = False  # the amount is a day's total, not one dose
    times_a_day: float | None = None  # below 1 for a drug that isn't taken daily
    every_hours: float | None = None
    strength: float | None = None  # mg in each tablet, or in each mL
    already_taken: bool = False
    on_an_earlier_day: bool = False  # so it doesn't add to today's
    earlier_today: float = 0  # taken before these amounts and told in other messages, in `unit`

    @property
    def unit(self) -> str:
        return self.amounts[0].unit

    @property
    def single(self) -> float | None:
        """The largest single dose, in `unit`."""
        return None if self.whole_day else max(amount.value for amount in self.amounts)

    @property
    def daily(self) -> float:
        """The least that a day of use comes to, in `unit`."""
        total = sum(amount.value for amount in self.amounts)
        repeats = 1 if self.whole_day or len(self.amounts) > 1 else self.times_a_day or 1
        return self.earlier_today + total * max(repeats, 1)

    @property
    def taken(self) -> float:
        """How much of `daily` has been swallowed."""
        return self.daily if self.already_taken and self.amounts else self.earlier_today

    @property
    def taken_today(self) -> float:
        return 0 if self.on_an_earlier_day else self.taken

    @property
    def weekly(self) -> float:
        if self.times_a_day is None:
            return self.daily * (7 if self.whole_day and not self.already_taken else 1)
        return self.daily * 7 * min(self.times_a_day, 1)
