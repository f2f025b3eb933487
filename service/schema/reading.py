"""What one message says. Later stages take their facts from this, and not from the message's words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from medcite.lexicon import Mention
from medcite.service.schema.record import Context, Quality
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Intent
from medcite.text.clauses import Span
from medcite.text.language import Language

Stance = Literal["asked", "planned", "taking", "stopped", "not_taken", "allergic", "not_allergic"]
ShortReply = Literal["yes", "no", "unsure"]


@dataclass(frozen=True)
class Observed:
    """A concept that the message names. `person` is the place of its owner's record."""

    mention: Mention
    context: Context
    person: int = 0
    qualities: frozenset[Quality] = frozenset()
    hedged: bool = False  # suspected or asked about, though the checks count it


@dataclass(frozen=True)
class Stated:
    """An age, a weight, a measurement or the like. `name` is a field of the record, or a measure."""

    name: str
    value: float | str | bool
    position: int
    person: int
    shown: bool = True  # false for a guess that triage may use, but that is not put down as a fact


@dataclass
class ToldMedicine:
    """A medicine or an allergen, with what is said of it and of its amounts."""

    medicine: Medicine
    stance: Stance
    span: Span
    person: int
    known: bool = True  # to the lexicon
    hedged: bool = False  # a reaction that they don't call an allergy
    rival: int | None = None  # another person whose it may be
    standing: bool = False  # plainly told as a regular medicine, or as an allergy


@dataclass
class Reading:
    text: str
    matchable: str  # the match form, to which all offsets refer
    language: Language
    intent: Intent = "general_chat"
    clauses: list[Span] = field(default_factory=list)
    questions: list[Span] = field(default_factory=list)  # the clauses that ask
    person: int = 0  # whom the turn is about
    may_concern: int | None = None  # a second person whom its question may be for
    mentions: list[Observed] = field(default_factory=list)  # concepts of every kind, and of every person
    stated: list[Stated] = field(default_factory=list)
    medicines: list[ToldMedicine] = field(default_factory=list)
    in_question: list[str] = field(default_factory=list)  # the medicines that it is about, named or not
    apart: frozenset[frozenset[str]] = frozenset()  # pairs of medicines that are not taken together
    personal: bool = True  # not a general question
    narrated: bool = False  # it says whose trouble it is, or tells its course
    asks: frozenset[str] = frozenset()  # what is asked, by the names of its cues in `corpora/`
    # The message as an answer to a question of ours.
    reply: ShortReply | None = None
    choice: int | None = None  # an option's place in the list; -1 is the last
    days: float | None = None
    score: float | None = None
    is_denied: Callable[[Span], bool] = lambda span: False

    @cached_property
    def observed(self) -> list[Observed]:
        """The mentions as they bear on the person whom the turn is about."""
        return [
            item if item.person == self.person else replace(item, context="other_person")
            for item in self.mentions
            if "circumstance" not in item.mention.concept.parents
        ]

    @property
    def others_unwell(self) -> list[int]:
        """The other people whose symptoms or measurements it tells, who need triage too."""
        told = [o.person for o in self.mentions if o.context == "present"] + [s.person for s in self.stated]
        told += [item.person for item in self.medicines if item.medicine.dosing.amounts]
        return sorted(set(told) - {self.person})

    def affirms(self, words: re.Pattern[str] | None) -> bool:
        """Whether it holds these words of an interview's option, and doesn't deny them."""
        found = words.finditer(self.matchable) if words else ()
        return any(not self.is_denied(match.span()) for match in found)
