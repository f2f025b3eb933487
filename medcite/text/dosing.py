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
    as_needed: bool = False
    once: bool = False  # a single dose, which isn't repeated
    most_a_day: float | None = None  # the prescriber's own cap, in `unit`
    parts: list[float] = []  # of a compound, the mg of each ingredient in a tablet, in the order written
    unit_unsaid: bool = False  # the amount is a bare number, so `unit` is what such a number usually means
    taken_for_grams: bool = False  # that bare number has a decimal point
    steps: list["Dosing"] = []  # every stage of a dose that changes. The other fields hold the heaviest
    unread: list[str] = []  # amounts and frequencies that fit nowhere

    @property
    def is_whole(self) -> bool:
        """Whether a day's total is known, and nothing that could change it was left unread."""
        counted = self.times_a_day or self.whole_day or self.once or self.most_a_day or len(self.amounts) > 1
        return bool(self.amounts and (counted or self.earlier_today) and not self.unread)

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
        total *= max(repeats, 1)
        if self.most_a_day:
            total = min(total, self.most_a_day) if self.times_a_day else self.most_a_day
        return self.earlier_today + total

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
            every_day = (self.whole_day or len(self.amounts) > 1) and not self.already_taken
            return self.daily * (7 if every_day else 1)
        return self.daily * 7 * min(self.times_a_day, 1)
