"""All that ingest derives from one document, stored in one transaction."""

from dataclasses import dataclass, field
from typing import Literal

from medcite.lexicon import Concept
from medcite.library.documents import Passage, Version
from medcite.library.drug_facts import DrugFact, Product
from medcite.library.warning_facts import WarningFact

Relation = Literal["has_symptom", "treats", "contraindicated_in", "examined_by", "seen_in"]
Decision = Literal["accepted", "rejected"]


@dataclass(frozen=True, slots=True)
class Edge:
    """A link of the condition graph between two concepts, and the sentence that states it."""

    source: str
    relation: Relation
    target: str
    passage_id: str
    sentence: int
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Flag:
    """A doubt about a source. What it holds back is not served until someone accepts it."""

    kind: str
    reason: str
    holds: Literal["document", "sentence", "nothing"]
    passage_id: str | None = None
    sentence: int | None = None
    lacks: tuple[str, ...] = ()  # the section kinds that an incomplete document is missing


@dataclass(frozen=True, slots=True)
class StoredFlag:
    id: str
    document_id: str
    flag: Flag
    decision: Decision | None


@dataclass(slots=True)
class Contents:
    version: Version
    passages: list[Passage]
    product: Product | None = None
    facts: list[DrugFact | WarningFact] = field(default_factory=list)
    concepts: list[Concept] = field(default_factory=list)  # what the lexicon learns from it
    edges: list[Edge] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    original: bytes | None = None  # a PDF, kept to show citations on its pages
    found_at: str | None = None  # its file's path on disk, with links unresolved
    readers: str | None = None  # names the code and data that read it
    follows: str = ""  # the key of the document that it takes over from, if its file has another name
    decisions: dict[Flag, Decision] = field(default_factory=dict)  # made on an earlier reading
