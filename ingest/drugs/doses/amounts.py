"""Which amounts of one clause are doses, and which of those are maxima."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from medcite.ingest.drugs.doses.wording import (
    ending,
    is_last,
    is_no_dose,
    own_words,
)
from medcite.lexicon import Mention
from medcite.text.cues import cue, says
from medcite.text.periods import Period, frequency_of, last_part, period_of, without_filler
from medcite.text.quantities import Quantity, find_quantities
from medcite.text.schedule import Frequency, find_frequencies

_DOSE_UNITS = {"mg", "mL", "IU", "mmol", "mEq", "unit"}
_LIMIT_REACH = 45  # characters between "no more than" and the count that it limits
_RESTATES = re.compile(r"(?: ?(?:/|per )(?:day|日|次))? ?[(\[] ?(?:即|约)?")
_CONTINUES = re.compile(r"(?:[ ,、()/]|[一每][次日天]|[次日]|and|or|per|day|dose|或)*")
_BARE_GAP = re.compile(r"(?:/day| daily| per day|/kg)? +(?:for \d+ days )?")
_BRACKETED = re.compile(r"\([^()]*\)")
_OPENS_BRACKET = re.compile(r" ?\([^()]*$")
_BY_WEIGHT = re.compile(r"每(?:1 ?)?(?:公斤|千克|kg)")


@dataclass(frozen=True, slots=True)
class Reading:
    quantity: Quantity
    maximum: bool
    period: Period | None
    times_a_day: float | None = None
    starting: bool = False
    ingredient: str = ""
    unclear_period: bool = False  # a maximum that may be for one dose or for several together


def _standing_frequencies(text: str, quantities: list[Quantity]) -> list[Frequency]:
    """Daily and weekly ones. A frequency by name, or a time of day, counts only where none is in numbers."""
    found = [one for one in find_frequencies(text, quantities) if one.times_a_day >= 1 / 7]
    counted = [
        one for one in found if one.kind == "counted" or (one.kind == "spaced" and _is_in_hours(one, text))
    ]
    named = [(one.start, one.times_a_day) for one in found if one.kind == "named" and one.times_a_day >= 1]
    named = named or [(match.start(), 1) for match in cue("dose.once_a_day").finditer(text)]
    named += [(match.start(), 3) for match in cue("dose.thrice_a_day").finditer(text)]
    return counted or [Frequency(start, start, times, kind="named") for start, times in named]


def _is_in_hours(gap: Frequency, text: str) -> bool:
    """Minutes and days part the steps of a titration far more often than doses."""
    return any(quantity.unit == "hour" for quantity in find_quantities(text[gap.start : gap.end]))


def _may_be_part_of(limit: Reading, amount: Quantity, period: Period | None, gap: str) -> bool:
    """In 一日最多60mg,每次20mg the second amount only says how the first is taken."""
    if (amount.unit, amount.per) != (limit.quantity.unit, limit.quantity.per):
        return False
    return period == limit.period or (period == "dose" and not re.search(r"\(|or|或", gap))


class DoseClause:
    """`medicines` are the drugs that the text names; `own` is the product's ingredients and their classes."""

    def __init__(self, text: str, medicines: list[Mention], own: frozenset[str], lead_in: str = "") -> None:
        self.text, self._medicines, self._own, self._lead_in = text, medicines, own, lead_in
        self.quantities = find_quantities(text)
        self.frequencies = _standing_frequencies(text, self.quantities)
        self._amounts = [quantity for quantity in self.quantities if quantity.unit in _DOSE_UNITS]
        self._foreign = False
        self._plain = text  # without frequencies: the 一日 of 一日3次 is not an amount's period
        for found in self.frequencies:
            self._plain = (
                self._plain[: found.start] + " " * (found.end - found.start) + self._plain[found.end :]
            )

    def readings(self) -> Iterator[Reading]:
        previous: Reading | None = None
        for position, amount in enumerate(self._amounts):
            start = self._amounts[position - 1].end if position else 0
            end = self._amounts[position + 1].start if position + 1 < len(self._amounts) else len(self.text)
            if position and _RESTATES.fullmatch(self.text, start, amount.start) and self._restates(position):
                previous = previous and replace(previous, quantity=amount)
            else:
                previous = self._read(amount, start, end, previous)
            if previous and amount.value and amount.per != "m2":
                yield previous

    def most_doses(self) -> Frequency | None:
        """The limit in "no more than 4 doses in 24 hours"."""
        for frequency in self.frequencies:
            if re.match(r" dos(?:e|age)", self.text[frequency.end :]):
                continue
            opening = last_part(self.text[: frequency.start])
            wording = opening[-_LIMIT_REACH:] + self.text[frequency.start : frequency.end]
            bare = not any(0 < frequency.start - amount.start <= len(opening) for amount in self._amounts)
            if (
                bare
                and frequency.hours is None
                and frequency.times_a_day >= 1
                and says("dose.maximum", wording)
            ):
                return frequency
        return None

    def is_flattened_table(self) -> bool:
        """Amounts that follow each other with no word to join them have lost their row and column."""
        gaps = (self._plain[first.end : second.start] for first, second in pairwise(self._amounts))
        same_unit = (first.unit == second.unit for first, second in pairwise(self._amounts))
        return any(alike and _BARE_GAP.fullmatch(gap) for gap, alike in zip(gaps, same_unit, strict=True))

    def _restates(self, position: int) -> bool:
        """Whether the bracket in 1.2g(6片) holds the same dose in another unit."""
        amount = self._amounts[position]
        return amount.unit != self._amounts[position - 1].unit and self.text[amount.end :].lstrip()[:1] in (
            ")",
            "]",
        )

    def _read(self, amount: Quantity, start: int, end: int, previous: Reading | None) -> Reading | None:
        before, after = self._plain[start : amount.start], self.text[amount.end :]
        near = last_part(before)
        named = self._named(amount)
        if named:  # "dexamethasone 5 mg/kg, at most 20 mg": both are the other drug's
            self._foreign = not self._own.issuperset(named.concept.ingredients or [named.concept.id])
        elif not says("dose.maximum", before) and not _CONTINUES.fullmatch(before):
            self._foreign = False
        if (
            self._foreign
            or is_no_dose(near, after)
            or says("dose.other_period", own_words(self.text[amount.end : end]))
        ):
            return None
        maximum = self._is_maximum(amount, before, previous)
        if not maximum and (ending("above").search(near) or ending("below").search(near)):
            return None
        following = self._following(amount, named)
        frequency = frequency_of(self.text, self.frequencies, amount, start, end)
        period = period_of(before, following, self.text[amount.end : end], frequency)
        times = frequency.times_a_day if frequency else None
        several = frequency is not None and frequency.times_a_day > 1 and frequency.start < amount.start
        unclear = maximum and several and period == "dose" and not says("dose.per_dose", near)
        follows_on = maximum or _CONTINUES.fullmatch(before) or says("dose.continuing", near)
        if period is None and previous and follows_on and ":" not in before:
            period, times = previous.period, previous.times_a_day
            repeated = (times or 0) > 1 and previous.quantity.per == amount.per and not previous.maximum
            unclear = maximum and (repeated or previous.unclear_period)
        if previous and previous.maximum and maximum and _CONTINUES.fullmatch(before):
            unclear |= _may_be_part_of(previous, amount, period, before)
        if period is None and maximum and len(self._amounts) == 1 and says("dose.whole_day", after):
            period = "day"
        if period == "dose" and times == 1 / 7:
            period, times = "week", None
        if period is None and maximum and start and not says("dose.daily", self.text):
            period = "dose"  # "100 mg/kg (not to exceed 4 g)"
        times = times if period == "dose" else None
        if _BY_WEIGHT.search(near) or cue("dose.then_per_kg").match(after.lstrip()):
            amount = replace(amount, per="kg")
        starting = self._is_starting(before, after, maximum)
        if maximum and previous and previous.starting:
            caps_it = previous.quantity.per and not amount.per and not says("dose.moving_on", before)
            starting |= bool(caps_it or _OPENS_BRACKET.match(before))
        maximum = maximum and not starting
        ingredient = named.concept.id if named and named.concept.kind == "ingredient" else ""
        return Reading(amount, maximum, period, times, starting, ingredient, unclear)

    def _is_starting(self, before: str, after: str, maximum: bool) -> bool:
        """A limit on the first dose is no ceiling either."""
        if says("dose.starting", re.split("[,(]| and | to ", after[:26])[0]):
            return True
        reach = before
        if maximum:  # in English, "should not exceed" has the subject that opened the sentence
            reach = self.text[: -len(after) or None] if self.text.isascii() else last_part(before)
        return is_last(reach, "starting", "continuing")

    def _is_maximum(self, amount: Quantity, before: str, previous: Reading | None) -> bool:
        near = last_part(before)
        if says("dose.maximum", _BRACKETED.sub("", near)[-90:]) or cue("dose.limit_after").match(
            self.text[amount.end :].lstrip()
        ):
            return True
        if ending("above").search(near):
            return says("dose.forbidding", near) or says(
                "dose.ruled_out", self.text[amount.end : amount.end + 70]
            )
        if says("dose.maximum_subject", self.text[: amount.start]):
            return True
        if previous and previous.quantity.per and not amount.per and ending("cap").search(near):
            return True
        if previous:
            return previous.maximum and _CONTINUES.fullmatch(before) is not None
        opening = f"{self._lead_in}{before}".removesuffix(near).rstrip(",: ")
        return _CONTINUES.fullmatch(near) is not None and ending("maximum").search(opening) is not None

    def _named(self, amount: Quantity) -> Mention | None:
        """The drug that the amount is said to be of."""
        for mention in self._medicines:
            if mention.start >= amount.end and re.fullmatch(
                r"(?:/day)?(?: of)? |的?", self.text[amount.end : mention.start]
            ):
                return mention
        earlier = [mention for mention in self._medicines if mention.end <= amount.start]
        gap = self.text[earlier[-1].end : amount.start] if earlier else ","
        joined = r"[ (]*(?:[a-z]+ )??(?:(?:dos(?:e|age) )?(?:of|is|should not exceed) )?|[^,;:a-z]{0,7}"
        return earlier[-1] if re.fullmatch(joined, gap) else None

    def _following(self, amount: Quantity, named: Mention | None) -> str:
        """What comes after the amount, past its drug's name, a bracket and words such as "orally"."""
        after = self.text[named.end if named and named.start >= amount.end else amount.end :]
        return without_filler(after)
