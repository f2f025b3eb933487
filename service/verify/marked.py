"""A claim or its evidence, with all that the vetoes compare."""

from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from medcite.lexicon import Lexicon, Mention
from medcite.service.verify.amounts import Amount, read_amounts
from medcite.service.verify.cues import Cued, cues, find_cues
from medcite.text.clauses import Span, split_clauses
from medcite.text.forms import match_form
from medcite.text.tokens import tokens

T = TypeVar("T", Amount, Cued)


def inside(items: list[T], span: Span) -> list[T]:
    return [one for one in items if span[0] <= one.start < span[1]]


class Marked:
    def __init__(self, text: str, lexicon: Lexicon, source: str | None = None) -> None:
        """In a claim, only its `source`'s own cross-references are skipped: brackets could hide anything."""
        known = match_form(text if source is None else source)
        self.text = cues().ignored.sub(lambda found: " " if found[0] in known else found[0], match_form(text))
        self.drugs: list[Mention] = lexicon.find(self.text, ("ingredient", "product"))
        self.cued = find_cues(self.text)
        self.amounts = read_amounts(self.text, self.cued)
        self._terms: dict[Span, set[str]] = {}
        self._rows: dict[Amount, Span] = {}

    def words(self, one: Amount | Cued | Mention) -> str:
        return f"“{self.text[one.start : one.end]}”"

    def meanings(self, family: str) -> list[str]:
        return [one.meaning for one in self.cued if one.family == family]

    @property
    def denies(self) -> bool:
        return any(meaning != "caution" for meaning in self.meanings("stance"))

    @cached_property
    def statements(self) -> list[Span]:
        ends = [0, *(stop.end() for stop in cues().stop.finditer(self.text)), len(self.text)]
        return [span for span in pairwise(ends) if self.terms(span)]

    @cached_property
    def clauses(self) -> list[Span]:
        return [
            (start + first, start + last)
            for start, end in self.statements
            for first, last in split_clauses(self.text[start:end], ",")
        ]

    def statement_at(self, position: int) -> Span:
        return next((span for span in self.statements if position < span[1]), (0, len(self.text)))

    def terms(self, span: Span) -> set[str]:
        """Its words, and its amounts by their values and bounds."""
        if span not in self._terms:
            letters = list(self.text[slice(*span)])
            for one in inside(self.amounts, span):
                letters[one.start - span[0] : one.end - span[0]] = " " * (min(one.end, span[1]) - one.start)
            words = set(tokens("".join(letters)))
            values = {
                f"{one.value:g} {one.bound}" for one in inside(self.amounts, span) if not one.is_implied
            }
            self._terms[span] = words - cues().filler | values
        return self._terms[span]

    def in_units_of(self, other: "Marked") -> str:
        """The text with 0.2 g as 200 mg, if the other has that. The model can't convert."""
        text, ours, theirs = self.text, self._convertible(), other._convertible()
        for (start, end), values in sorted(ours.items(), reverse=True):
            if same := next((span for span in theirs if theirs[span] == values), None):
                text = text[:start] + other.text[slice(*same)] + text[end:]
        return text

    def _convertible(self) -> dict[Span, list[tuple[str, float]]]:
        found: dict[Span, list[tuple[str, float]]] = {}
        for one in self.amounts:
            if one.dimension in ("mg", "mL", "time") and not (one.per or one.is_implied):
                found.setdefault((one.start, one.end), []).append((one.dimension, round(one.value, 6)))
        return found

    def nearest_clause(self, terms: set[str]) -> Span | None:
        """The one that has most of the terms. A term that many have tells less."""
        held = {span: self.terms(span) & terms for span in self.clauses}
        counts = {term: sum(term in own for own in held.values()) for term in terms}
        return max(
            filter(held.get, held), key=lambda span: sum(1 / counts[one] for one in held[span]), default=None
        )

    def are_listed(self, one: Amount, other: Amount) -> bool:
        """As in "250 or 500 mg"."""
        gap = self.text[min(one.end, other.end) : max(one.start, other.start)]
        return one.start == other.start or bool(cues().between_rows.fullmatch(gap))

    def row_of(self, amount: Amount) -> Span:
        """The words that go with an amount: its statement, as far as that isn't about another of its kind."""
        if amount not in self._rows:
            self._rows[amount] = self._row_of(amount)
        return self._rows[amount]

    def _row_of(self, amount: Amount) -> Span:
        start, end = self.statement_at(amount.start)
        for other in inside(self.amounts, (start, end)):
            if other.rivals(amount):
                first, second = sorted([other, amount], key=lambda one: one.start)
                # Clauses that lie between the two may go with either.
                links = [
                    one.start() for one in cues().between_rows.finditer(self.text, first.end, second.start)
                ]
                if other is first:
                    start = max(start, min(links, default=first.end))
                else:
                    end = min(end, max(links, default=first.end))
        return start, end
