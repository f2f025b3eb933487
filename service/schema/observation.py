"""What a tool finds out during a turn, before citations are numbered."""

from dataclasses import dataclass, field
from typing import Literal

from medcite.library.evidence import Evidence
from medcite.service.schema.reply import FollowUp, Severity

Tool = Literal["risk_assessment", "symptom_analysis", "drug_query", "disease_knowledge", "hospital_referral"]


@dataclass(frozen=True)
class Claim:
    """A statement to be: evidence that is quoted or reworded."""

    evidence: tuple[Evidence, ...]
    reworded: str | None = None
    translation: str | None = None  # of a quote in the other language, shown below it
    heading: str = ""  # fixed text above it and the claims that share it; by default, the source's title


@dataclass(frozen=True)
class Concern:
    """An alert to be. `text` is fixed text and arithmetic; the reply adds the quotes."""

    kind: str
    severity: Severity
    text: str
    evidence: tuple[Evidence, ...]
    references: tuple[str, ...] = ()  # the sources of medcite's own table, where it comes from that
    drugs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Advice:
    """Triage's fixed texts for this patient and region, for other stages to use."""

    come_sooner: str
    crisis_line: str
    number: str | None  # of the emergency services, where the region is known


@dataclass
class Observation:
    tool: Tool
    claims: list[Claim] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    opening: list[str] = field(default_factory=list)  # fixed text before the claims
    notes: list[str] = field(default_factory=list)  # fixed text after them
    brief_signs: str | None = None  # stands in for the come-sooner signs; empty leaves them out
    follow_up: FollowUp | None = None
    held_back: bool = False  # the answer waits for the follow-up
    conclusive: bool = False  # nothing was asked that a search of the library could add to
    referred: bool = False
    out_of_scope: bool = False
    department: str | None = None
    call: str | None = None  # in an emergency, the number to dial
    remedies: list[str] = field(default_factory=list)  # drugs its claims suggest, which must pass the check
    missing: list[str] = field(default_factory=list)  # subjects that the library lacks
    trace: list[str] = field(default_factory=list)  # how it got there, in English
