"""Whom and which route the directions are about at each point. What one clause states holds for the next."""

import re

from medcite.ingest.drugs.doses.conditions import ORGANS, UNNAMED, kinds_of, read_conditions
from medcite.ingest.drugs.doses.population import is_mixed, narrowed, read_population
from medcite.lexicon import Lexicon
from medcite.lexicon.dose_forms import find_routes
from medcite.library.drug_facts import Population
from medcite.text.cues import says

_NUMBERED_HEADING = re.compile(
    r"\d{1,2}\.\d{1,2} (?:use |(?!milli|micro|gram|unit|tablet|capsule|hour|time)[a-z]{5})"
)
_Whom = tuple[Population, tuple[str, ...]]
_LABEL = re.compile(r"[^:\d]{2,30}:")


class Scope:
    """`own` is the product's ingredients and their classes."""

    def __init__(self, lexicon: Lexicon, own: frozenset[str], route: str, heading: str) -> None:
        self.lexicon, self.own, self.route = lexicon, own, route
        self._who = Population()
        self._only: tuple[str, ...] = ()  # conditions
        self._outer = ""  # which of "route" and "who" the section is divided by first
        self._first_route = ""
        self.unstated = 0  # sentences since one named a group or a condition
        self._mixed: set[Population] = set()  # read from words that name several groups
        self._named: list[Population] = []  # the groups that this sentence has named so far
        self._route_is_fresh = False  # named in this paragraph or its lead-in
        self._last_group: str | None = None
        self._adrift = False  # the group was dropped, with no heading to say that it had ended
        self._in_passing = False  # the last group or condition was named with no dose
        self._conditioned = False  # this sentence has named a condition
        self._unnamed = False  # the section has spoken of a group that the table can't name
        self._labelled: Population | None = None  # by "Adults:", which outlasts its paragraph
        self._sentence, self._gave_directions = "", False
        self._left_behind: set[str] = set()  # whom the last sentence spoke of, if this one may go on from it
        self._named_before: list[Population] = []  # by the last sentence
        self._joint = False  # a disease and a drug that narrow the dose only together
        self._old_or_ill = False  # old age and the condition were named side by side
        self._heading: _Whom = (self._who, self._only)
        self._frame: _Whom = self._heading
        self._carried: _Whom = self._heading
        for level in heading.split(" > "):
            if self._conditions(level) or says("dose.elderly", level):  # a sibling, nested by mistake
                self._only = ()
                self._who = Population() if self._who.group == "elderly" else self._who
            self.read(level)
            if is_mixed(level):
                self._mixed.add(self._who)
        self._named = []
        self.title = heading.rpartition(" > ")[2]
        self._no_limits = says("dose.no_limit_heading", self.title)
        self._heading_route = self.route
        self._frame = self._heading = (self._who, self._only)
        self._outer = ""

    def populations(self) -> list[Population]:
        """Old age beside a condition is a second group. A group that can't be named is left out."""
        named = tuple(condition for condition in self._only if condition != UNNAMED)
        if self._who.group == "elderly" and self._only:
            return [self._who, Population(conditions=named)] if named else [self._who]
        return [self._who.model_copy(update={"conditions": named})] if named or not self._only else []

    @property
    def has_conditions(self) -> bool:
        return bool(self._only)

    @property
    def is_stated(self) -> bool:
        return bool(self._named) or self._conditioned

    def _spoken_of(self, new_line: bool) -> set[str]:
        """Whom the last sentence named, whether or not the scope has kept them."""
        last = self._sentence
        ruled_out = new_line and says("dose.dead_end", last)
        young = says("dose.child", last) and not says("dose.all_ages", last) and not ruled_out
        found = set() if new_line else {*read_conditions(last, self.lexicon, self.own)}
        unheld = self._gave_directions and says("dose.unheld_group", last)
        return found | {name for name, named in (("child", young), (UNNAMED, unheld)) if named}

    def is_changed_by(self, text: str) -> bool:
        who = read_population(text)
        return who not in (None, self._who) or bool({*self._conditions(text)} - {*self._only})

    def open_paragraph(self, lead_in: str, keep_group: bool, keep_route: bool) -> None:
        """Chinese directions name a group once for several paragraphs; English ones use headings for that."""
        self._adrift = self._route_is_fresh = False
        self._frame = (self._labelled or self._heading[0], self._heading[1])
        self._only = self._heading[1]
        self.route = self.route if keep_route else self._heading_route
        if not keep_group or self._who.group == "elderly":
            self._who = self._frame[0]
        if lead_in:
            self.read(lead_in)
            self._frame = (self._who if read_population(lead_in) else self._frame[0], self._only)
        self._named = []
        self.settle()

    def open_without_heading(self) -> None:
        """In a section that has turned to children, a new paragraph may still be for them."""
        self._adrift = self._last_group == "child" and self._who.group != "child"

    def close_sentence(self, gave_directions: bool) -> None:
        """After a list of groups, the next sentence may be for the last of them or for all."""
        self._in_passing = not gave_directions if self.is_stated else self._in_passing
        bands = {(one.min_age, one.max_age, one.min_weight, one.max_weight) for one in self._named}
        listed = self._named and self._who.group == "child" and {*self._named_before} - {self._who}
        if sum(map(any, bands)) > 1 or (listed and any(map(any, bands))):
            self._mixed.add(self._who)
        if self._named and self._who.group != "elderly" and self._who != self._labelled:
            self._relabel()
        self._named_before, self._gave_directions = self._named, gave_directions

    def _relabel(self) -> None:
        if self._frame[0] == self._labelled:
            self._frame = (self._heading[0], self._frame[1])
        alone = {*self._named} == {self._who} - self._mixed and self._who.group != "child"
        opens = says("dose.adult_label", self._sentence) and self._heading[0] == Population()
        self._labelled = self._who if alone and opens else None

    def open_sentence(self, text: str, new_line: bool, headed: bool) -> None:
        """A condition or old age carries over only from a sentence's opening, and until a new subject."""
        self.unstated += 1
        goes_on = not (headed or says("dose.new_subject", text))
        self._left_behind = self._spoken_of(new_line) if goes_on else set()
        self._sentence = text
        self._named, self._conditioned = [], False
        if _NUMBERED_HEADING.match(text):  # one that the reader left in the text
            self._frame = self._heading = self._carried = (Population(), ())
            self._who, self._labelled = Population(), None
        who, self._only = self._frame if says("dose.new_subject", text) else self._carried
        if self._who.group == "elderly" or (
            self._who.group == "child" and who.group == "child" and _LABEL.match(text)
        ):
            self._who = who

    def settle(self, framing: bool = True) -> None:
        """Keeps the scope for the next sentence. Another drug named in passing doesn't narrow it."""
        kept = (one for one in self._only if framing or one in ORGANS or one in self._carried[1])
        self._carried = (self._who, tuple(kept))

    def read(self, text: str) -> None:
        routes = [] if says("dose.not_this_route", text) else find_routes(text)
        who = read_population(text)
        self._outer = self._outer or ("route" if routes else "who" if who else "")
        if routes:
            route = self.route if self.route in routes else routes[0]
            if route != self.route and self._outer == "route" and self._first_route:
                self._who, self._only = self._frame
            self.route, self._first_route = route, self._first_route or route
            self._route_is_fresh = True
        if who is not None:
            if not routes and self._outer == "who" and who.group not in (None, self._who.group):
                self.route = self._first_route or self.route
            if who.group and (who.group != self._who.group or not self.is_stated):
                self._only = self._frame[1]
            self.unstated = 0
            self._who = who if says("dose.adult", text) else narrowed(self._who, who)
            if who == Population(group=self._heading[0].group):  # the heading's ages still hold
                self._who = self._heading[0]
            self._named.append(self._who)
            self._last_group, self._adrift = self._who.group, False
            self._mixed.discard(self._who)
        if is_mixed(text) and who is not None:
            self._mixed.add(self._who)
        self._unnamed |= says("dose.unnamed_group", text)
        if says("dose.unaffected", text):
            self._only = ()
        elif conditions := self._conditions(text):
            self._only, self.unstated, self._conditioned = conditions, 0, True
            self._joint = len(kinds_of(conditions)) > 1 and not re.search(r"\bor\b|或", text)
            self._old_or_ill = who is not None and not says("dose.old_and_ill", text)

    def _conditions(self, text: str) -> tuple[str, ...]:
        found = read_conditions(text, self.lexicon, self.own)
        unexplained = says("dose.refers_back", text) and not self._only and self._who == Population()
        unexplained |= not found and not self._only and says("dose.interacting", text)
        if unexplained or says("dose.unnamed_group", text):
            found.append(UNNAMED)
        return tuple(dict.fromkeys(found))
