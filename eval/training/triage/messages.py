"""Labelled messages: an operator's file, and the written ones that come with medcite."""

import hashlib
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from medcite.datafiles import Entry, load_file
from medcite.errors import MedciteError
from medcite.service.schema.reply import RiskLevel
from medcite.text.decoding import decode

Correction = Literal["stands", "amends", "withdraws"]

WRITTEN = Path(__file__).parent / "written"


class Message(BaseModel):
    text: str = Field(pattern=r"\S")
    levels: list[RiskLevel] = []  # each that a careful clinician could defend, the best first
    danger: str | None = None
    departments: list[str] = []
    correction: Correction = "stands"
    held_out: bool = False  # kept from the classifier, to fit the blend and its thresholds on
    drawn: str = ""  # `random` marks a fair sample of what people send
    written: bool = False
    share: float = Field(default=1, gt=0, le=1)  # of the rounds of training that it takes part in


class Group(Entry):
    says: list[str]
    levels: list[RiskLevel] = []
    danger: str | None = None
    correction: Correction = "stands"


def read_messages(path: Path) -> list[Message]:
    messages = []
    for number, line in enumerate(re.split(r"\r\n?|\n", decode(path.read_bytes())), 1):
        if not line.strip():
            continue
        try:
            messages.append(Message.model_validate_json(line))
        except ValidationError as error:
            fault = error.errors()[0]
            where = "".join(f", `{name}`" for name in fault["loc"][:1])
            raise MedciteError(f"{path}, line {number}{where}: {fault['msg']}") from error
        if not (messages[-1].levels or messages[-1].departments):
            raise MedciteError(f'{path}, line {number}: give `levels`, such as ["high"].')
    return messages


def written_messages() -> list[Message]:
    return [
        Message(text=text, written=True, **group.model_dump(exclude={"says"}))
        for path in sorted(WRITTEN.glob("*.yaml"))
        for group in load_file(path, list[Group])
        for text in group.says
    ]


def key_of(text: str) -> str:
    """Names a text that can't be kept in the project."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]
