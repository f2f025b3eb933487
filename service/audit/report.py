"""What an audit found. This is also the JSON report's format."""

from collections import Counter
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field, computed_field

from medcite.library.documents import Status
from medcite.service.audit.gaps import Gap, Unanswered, count_outcomes, group_gaps
from medcite.service.schema.rejection import Rejection

# `uncited` is an alert that comes from a rule, such as a toxic threshold, and claims no source.
Finding = Literal["supported", "unsupported", "altered", "uncited"]

_TOP = 30


class Source(BaseModel):
    """A quote, within the rest of its passage."""

    n: int
    quote: str
    before: str = ""
    after: str = ""
    title: str = ""
    section: str = ""
    file: str = ""
    page: int | None = None
    passage_id: str = ""
    version: str = ""
    status: Status | None = None
    fault: str | None = Field(default=None, description="Why the quote no longer matches its source.")


class CheckedStatement(BaseModel):
    kind: Literal["quoted", "reworded", "alert", "external"]
    text: str
    translation: str | None = None
    finding: Finding
    reasons: list[str]
    sources: list[Source]


class CheckedAnswer(BaseModel):
    id: str
    question: str = ""
    statements: list[CheckedStatement]
    faults: list[str] = Field(default=[], description="Alterations outside any one statement.")
    conversation: str = ""
    created_at: datetime | None = None
    outcome: str = ""
    model: str | None = None
    llm_failure: str | None = None
    rules: list[str] = []
    settings: dict[str, str | bool | None] = {}
    blocked: list[Rejection] = []
    missing: list[str] = []
    kind: Literal["answer", "check"] = "answer"
    language: str = "en"
    urgency: str = ""
    gaps: list[Gap] = []
    helpful: bool | None = Field(default=None, description="As its reader marked it.")
    response: str = Field(default="", description="Of a reply that was marked unhelpful.")

    @property
    def sources(self) -> list[Source]:
        return [source for statement in self.statements for source in statement.sources]

    @property
    def is_sound(self) -> bool:
        return not self.faults and all(item.finding in ("supported", "uncited") for item in self.statements)


class QuoteNow(BaseModel):
    quote: str
    is_kept: bool
    nearest: str | None = Field(description="The most similar text of the current version, if it changed.")


class RetiredSource(BaseModel):
    version: str
    title: str
    file: str
    status: Literal["replaced", "removed"]
    current_version: str | None
    answers: list[str]
    quotes: list[QuoteNow]
    changes: list[str] = Field(description="The doses and warnings that differ, cited or not.")


class Tally(BaseModel):
    name: str
    answers: int


class Report(BaseModel):
    format: Literal[1] = 1
    created_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    scope: str
    answers: list[CheckedAnswer]
    damaged: list[str] = Field(default=[], description="Ids of stored answers that can't be read.")
    retired_sources: list[RetiredSource] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        """A replaced or removed source is no failure: the answer was right when it was given."""
        return not self.damaged and all(answer.is_sound for answer in self.answers)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def totals(self) -> dict[str, int]:
        findings = Counter(item.finding for answer in self.answers for item in answer.statements)
        return {
            "answers": len(self.answers),
            "checks": sum(answer.kind == "check" for answer in self.answers),
            "helpful": sum(answer.helpful is True for answer in self.answers),
            "unhelpful": sum(answer.helpful is False for answer in self.answers),
            "supported": findings["supported"],
            "unsupported": findings["unsupported"],
            "altered": findings["altered"] + sum(len(answer.faults) for answer in self.answers),
            "damaged": len(self.damaged),
            "outdated": len({answer for source in self.retired_sources for answer in source.answers}),
            "blocked": sum(len(answer.blocked) for answer in self.answers),
        }

    @computed_field  # type: ignore[prop-decorator]
    @property
    def outcomes(self) -> dict[str, int]:
        return count_outcomes((one.outcome, one.urgency) for one in self.answers if one.kind == "answer")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def unanswered(self) -> list[Unanswered]:
        return group_gaps((answer.question, answer.gaps) for answer in self.answers)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def most_cited(self) -> list[Tally]:
        return _tally(
            [{_name(source) for source in answer.sources if source.title} for answer in self.answers]
        )

    @computed_field  # type: ignore[prop-decorator]
    @property
    def to_ingest(self) -> list[Tally]:
        return _tally([{name.casefold() for name in answer.missing} for answer in self.answers])


def _name(source: Source) -> str:
    return f"{source.title} ({source.file})" if source.file else source.title


def _tally(names_by_answer: list[set[str]]) -> list[Tally]:
    counts = Counter(name for names in names_by_answer for name in sorted(names))
    return [Tally(name=name, answers=count) for name, count in counts.most_common(_TOP)]
