"""What one message says."""

from dataclasses import dataclass, field

from medcite.lexicon import Mention
from medcite.service.schema.record import Context
from medcite.service.schema.reply import Intent
from medcite.text.clauses import Span
from medcite.text.language import Language


@dataclass(frozen=True)
class Observed:
    mention: Mention
    context: Context


@dataclass
class Reading:
    text: str
    matchable: str  # the match form, to which mentions' offsets refer
    language: Language
    intent: Intent
    observed: list[Observed] = field(default_factory=list)  # concepts of every kind, medicines too
    clauses: list[Span] = field(default_factory=list)
    questions: list[Span] = field(default_factory=list)  # the clauses that ask
    personal: bool = True  # not a general question
    narrated: bool = False  # it says whose trouble it is, or tells its course
    asks: frozenset[str] = frozenset()  # what is asked, by the names in `medication/request_cues.yaml`
    apart: frozenset[str] = frozenset()  # medicines that are named side by side, but not taken together
