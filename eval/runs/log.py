"""The run log: JSON Lines, with a header and then a sample for each case or consultation."""

import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from medcite.errors import MedciteError
from medcite.service.audit.gaps import Gap
from medcite.service.prescriptions.checking import CheckResult
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.reply import LEVELS, Reply, RiskLevel

FORMAT = 1
LOG_NAME = "run.jsonl"

Marks = dict[str, list[bool]]


class Header(BaseModel):
    """The first line of a run's `run.jsonl`. Its `settings` hold no secret. Later releases may add fields."""

    format: int = FORMAT
    kind: Literal["eval", "replay"]
    started_at: datetime
    release: str
    commit: str | None  # of a checkout; an installed release has none
    files: list[str]
    total: int  # samples in the files, of which the log may hold fewer
    warnings: list[str] = []
    settings: dict[str, str | bool | int | float | None]
    library_revision: int
    documents: int
    digests: dict[str, str]  # of the input, code, rules, settings and library; all must match to resume


class Exchange(BaseModel):
    """A message and its reply, with identifiers masked."""

    message: str
    reply: Reply | None = None  # none if the message was refused or the turn failed
    check: CheckResult | None = None  # in place of a reply, for a list of medicines
    milliseconds: float = 0
    rules: list[str] = []  # those that set the level
    missing: list[str] = []  # subjects that the library lacks
    gaps: list[Gap] = []  # what the library would need to answer it
    exact_quotes: list[bool] = []  # for each citation
    supported: list[bool] = []  # for each statement and cited alert, by the audit's checks
    faults: list[str] = []
    llm_failure: str | None = None
    stopped: list[Rejection] = []  # the LLM's texts that failed a check


class Label(BaseModel):
    """A label of a replayed log, beside what medcite gave."""

    kind: str
    logged: str
    given: str
    agrees: bool | None  # none where the two can't be compared


class Sample(BaseModel):
    """Each other line: a case or a consultation. `holds` is keyed like a case's `expect`."""

    id: str
    place: str = ""  # in the log that was replayed
    lang: str = ""
    kind: str = ""
    drawn: str = ""  # `random`, or how its case was picked
    turns: list[Exchange]
    levels: list[RiskLevel] = []  # those that its label accepts
    holds: dict[str, bool] = {}  # a case's expectations
    marks: Marks = {}  # by a rate's name, what this sample adds to it
    labels: list[Label] = []

    @property
    def replies(self) -> list[Reply]:
        return [turn.reply for turn in self.turns if turn.reply]

    @property
    def level(self) -> RiskLevel | None:
        return max((reply.risk_level for reply in self.replies), key=LEVELS.index, default=None)

    @property
    def emergency_at(self) -> int | None:
        """The index of the turn that first raised it."""
        levels = [turn.reply and turn.reply.risk_level for turn in self.turns]
        return levels.index("emergency") if "emergency" in levels else None

    @property
    def broken(self) -> list[str]:
        found = [key for key, held in self.holds.items() if not held]
        for turn in self.turns:
            found += turn.faults + ([] if all(turn.exact_quotes) else ["inexact quote"])
        return found

    @property
    def passed(self) -> bool:
        return not self.broken


@dataclass
class Run:
    header: Header
    samples: list[Sample]


def read_run(path: Path) -> Run:
    """From a run's folder or its log. A last line that a crash cut short is left out."""
    path = path / LOG_NAME if path.is_dir() else path
    samples: list[Sample] = []
    with path.open("rb") as lines:
        header = _header(lines.readline(), path)
        for number, line in enumerate(lines, 2):
            try:
                samples += [Sample.model_validate_json(line)] if line.strip() else []
            except ValidationError as error:
                if line.endswith(b"\n"):
                    raise MedciteError(f"{path}, line {number} is damaged.") from error
    return Run(header, samples)


def _header(line: bytes, path: Path) -> Header:
    try:
        fields = json.loads(line)
        if fields["format"] > FORMAT:
            raise MedciteError(f"{path} has format {fields['format']}; reading it takes a newer medcite.")
        return Header.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise MedciteError(f"{path} is not a run log of `medcite eval` or `medcite replay`.") from error
