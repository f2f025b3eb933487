"""A share, with its counts and interval."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[object]) -> "Rate":
        marks = [bool(outcome) for outcome in outcomes]
        return cls(sum(marks), len(marks))

    @property
    def share(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        # It takes a second to import.
        from scipy.stats import binomtest  # type: ignore[import-untyped]

        if not self.total:
            return 0.0, 1.0
        low, high = binomtest(self.hits, self.total).proportion_ci(method="wilson")
        return float(low), float(high)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:6.1%}  {self.hits}/{self.total}  ({low:.0%}-{high:.0%})"
