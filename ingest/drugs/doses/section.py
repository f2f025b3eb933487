"""Reads one section of a leaflet, sentence by sentence, into dose facts."""

import re
from collections.abc import Iterator

from medcite.ingest.drugs.doses.amounts import DoseClause, Reading
from medcite.ingest.drugs.doses.clauses import interval_in, stretches_of
from medcite.ingest.drugs.doses.doubts import (
    can_lend_period,
    has_lost_its_columns,
    is_beside_another_drug,
    is_doubtful,
    may_span_doses,
    misses_a_group,
)
from medcite.ingest.drugs.doses.trust import LimitScope
from medcite.lexicon.dose_forms import find_routes
from medcite.library.documents import Passage
from medcite.library.drug_facts import DoseFact, DrugFact, IntervalFact, Product
from medcite.text.clauses import split_clauses
from medcite.text.cues import says
from medcite.text.dosing import Amount
from medcite.text.forms import match_form
from medcite.text.language import detect_language

CROSS_REFERENCE = re.compile(r"\[ ?see [^\]]{0,200}\]|\( ?see [^)]{0,200}\)")
_RUN_IN_HEADING = re.compile(
    r"(?!Maintenance|Max|Loading|Initial|Starting)[A-Z\d]"
    r"(?:[^:]{2,60}:|[^.]{2,120}? (?:The|For|In|An?) [a-z])"
)
_REACH = 3  # sentences over which a period, or an English group, still holds
# The section numbers in a US label's highlights often stand where a full stop would.
SECTION_NUMBERS = r"\( ?\d{1,2}\.\d{1,2}(?: ?, ?\d{1,2}(?:\.\d{1,2})?)* ?\)"
_LOST_STOP = re.compile(rf"{SECTION_NUMBERS}|(?<=[a-z)]{{4}})\. |(?<=\.i\.d\.) (?=the )")


def _is_maximum(fact: DrugFact) -> bool:
    return isinstance(fact, DoseFact) and fact.bound == "maximum"


class SectionReader:
    """`uses` is the leaflet's indications, in match form."""

    def __init__(self, product: Product, scope: LimitScope, directions: bool, uses: str) -> None:
        self._uses = uses
        self._product, self._scope, self._directions = product, scope, directions
        self._is_rx = product.prescription is not False
        self._last: DoseFact | None = None  # of this sentence or one just before it
        self._since_last = 0
        self._shared_times: float | None = None  # "take every 4 hours", above a table of amounts by age
        self._lead_in = ""
        self._so_far = ""  # the sentence, up to the end of the clause being read
        self.doubtful: set[DrugFact] = set()  # maxima that are to stay quotes
        self.assumed: set[DrugFact] = set()  # maxima held for one dose, since they name no period

    def read(self, passages: list[Passage], already_read: str) -> Iterator[DrugFact]:
        previous_lead_in: str | None = None
        closed = after_row = False
        for passage in passages:
            for index, sentence in enumerate(passage.sentences):
                source = passage.sentence_text(index)
                text = CROSS_REFERENCE.sub("", match_form(source))
                lead_in = match_form(passage.lead_in_text(index))
                chinese = detect_language(text) == "zh"
                # A passage may begin inside a paragraph, and US labels break lines inside one.
                new_line = passage.text[sentence.start - 1] == "\n" if sentence.start else False
                opens = new_line if chinese or not self._directions else bool(_RUN_IN_HEADING.match(source))
                opens |= sentence.kind != "paragraph" and (new_line or not sentence.start)
                opens |= new_line and (closed or self._scope.unstated >= _REACH)
                table_ended = after_row and sentence.kind != "row" and (new_line or not sentence.start)
                opens |= table_ended
                after_row = sentence.kind == "row"
                closed = re.search(rf"{SECTION_NUMBERS}\W*$", text) is not None
                if opens or lead_in != previous_lead_in:
                    list_ended = (previous_lead_in or "") not in lead_in
                    self._scope.open_paragraph(
                        lead_in,
                        keep_group=chinese and self._directions and not list_ended,
                        keep_route=chinese,
                    )
                if opens and not (chinese or lead_in or _RUN_IN_HEADING.match(source)) and self._is_rx:
                    self._scope.open_without_heading()
                self._scope.open_sentence(text, new_line, bool(_RUN_IN_HEADING.match(source)))
                previous_lead_in = lead_in
                self._since_last += 1
                self._last = self._last if self._since_last <= _REACH else None
                facts = list(self._sentence(text, lead_in, passage.id, index))
                self._scope.close_sentence(bool(facts) or ":" in text or bool(_RUN_IN_HEADING.match(source)))
                if self._is_rx and has_lost_its_columns(source, sentence):
                    self.doubtful.update(filter(_is_maximum, facts))
                yield from () if source in already_read else facts

    def _sentence(self, text: str, lead_in: str, passage_id: str, sentence: int) -> Iterator[DrugFact]:
        if says("dose.footnote", text):
            return
        if says("dose.other_drug_row", text):
            named = self._scope.lexicon.find(text.partition(";")[0], ["ingredient"])
            if not any(mention.concept.id in self._scope.own for mention in named):
                return
        self._so_far, self._lead_in = "", lead_in
        text = _LOST_STOP.sub(";", text)
        for clause in (text[start:end] for start, end in split_clauses(text, ";。•о")):
            self._so_far += f"{clause};"
            if not says("dose.not_directions", clause) or says("dose.tolerated", clause):
                yield from self._clause(clause, lead_in, passage_id, sentence)

    def _clause(self, text: str, lead_in: str, passage_id: str, sentence: int) -> Iterator[DrugFact]:
        scope = self._scope
        clause = DoseClause(text, scope.lexicon.find(text, ("ingredient", "product")), scope.own, lead_in)
        readings = [] if clause.is_flattened_table() else list(clause.readings())
        stretches = stretches_of(text, readings)
        if readings and not find_routes(text[: readings[-1].quantity.end]):
            self._read_trailing_route(stretches[-1])
        if not readings and clause.frequencies and self._directions:
            self._shared_times = clause.frequencies[0].times_a_day
        for position, reading in enumerate(readings):
            scope.read(stretches[position])
            if reading is readings[0]:
                scope.settle()
            if (self._directions or reading.maximum) and (fact := self._dose(reading, passage_id, sentence)):
                borrowed = reading.period is None and not can_lend_period(self._last, fact)
                self._last, self._since_last = fact, 0
                doubted = reading.maximum and (
                    borrowed
                    or may_span_doses(fact, text, self._so_far)
                    or is_doubtful(clause, reading, stretches[position:], scope, self._product)
                )
                facts = self._addressed(fact, doubted)
                if reading.maximum and reading.period is None and fact.period == "dose":
                    self.assumed.update(facts)
                yield from facts
        if not readings and not says("dose.dead_end", text):
            scope.read(text)
            scope.settle(framing=":" in text)
        if not self._directions:
            return
        where = {
            "passage_id": passage_id,
            "sentence": sentence,
            "route": scope.route,
        }
        if most := clause.most_doses():
            amount = Amount(value=most.times_a_day, unit="times")
            yield from self._addressed(
                DoseFact.model_validate({"bound": "maximum", "amount": amount, "period": "day", **where})
            )
        if hours := interval_in(clause, bool(readings)):
            yield from self._addressed(IntervalFact.model_validate({"hours": hours, **where}))
        if readings:
            scope.read(stretches[-1])

    def _read_trailing_route(self, rest: str) -> None:
        """In 一次0.4g,静脉滴注 the route follows its dose."""
        for part in rest.split(","):
            if routes := find_routes(part):
                if not says("dose.switching", part):
                    self._scope.route = self._scope.route if self._scope.route in routes else routes[0]
                return

    def _addressed(self, fact: DrugFact, doubted: bool = False) -> list[DrugFact]:
        facts = [fact.model_copy(update={"population": whom}) for whom in self._scope.populations()]
        if _is_maximum(fact) and (doubted or not self._is_sure()):
            self.doubtful.update(facts)
        return facts

    def _is_sure(self) -> bool:
        english = detect_language(self._so_far) == "en"
        if says("dose.no_standing_limit", self._so_far):
            return False
        if misses_a_group(f"{self._scope.title};{self._lead_in};{self._so_far}", self._scope, self._uses):
            return False
        if english and is_beside_another_drug(self._so_far, self._scope):
            return False
        return self._scope.is_sure(english)

    def _dose(self, reading: Reading, passage_id: str, sentence: int) -> DoseFact | None:
        period, times, last = reading.period, reading.times_a_day, self._last
        if period is None and reading.maximum:
            # "The maximum dose is 80 mg", after daily doses, is a day's. In any case no one dose may pass it.
            daily = last is not None and (last.period == "day" or last.times_a_day == 1)
            period = "week" if last and last.period == "week" else "day" if daily else "dose"
        if period is None and self._shared_times and self._product.prescription is False:
            period, times = "dose", self._shared_times
        if period is None:
            return None
        quantity = reading.quantity
        return DoseFact(
            passage_id=passage_id,
            sentence=sentence,
            bound="maximum" if reading.maximum else "usual",
            amount=Amount(value=quantity.value, unit=quantity.unit),
            low=quantity.low,
            period=period,
            per_kg=quantity.per == "kg",
            times_a_day=times,
            starting=reading.starting,
            ingredient=reading.ingredient if len(self._product.ingredients) > 1 else "",
            route=self._scope.route,
        )
