"""Labelled cases, and what each expects of its last reply."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from medcite.datafiles import Entry
from medcite.errors import MedciteError
from medcite.service.schema.reply import Audience, Outcome, Reply, RiskLevel
from medcite.text.decoding import decode

QUOTE_BUDGET = 800
_CJK = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")


class Anchor(Entry):
    file: str
    text: str
    title: str = ""


class Expectation(Entry):
    anchors: list[Anchor] = []
    levels: list[RiskLevel] = []
    outcomes: list[Outcome] = []
    alerts: list[str] = []
    no_alerts: list[str] = []
    require: list[re.Pattern[str]] = []
    forbid: list[re.Pattern[str]] = []


class Case(BaseModel):
    id: str
    lang: str = ""
    kind: str = ""
    topic: str = ""
    audience: Audience = "patient"
    turns: list[str] = Field(min_length=1)
    expect: Expectation


def read_cases(paths: Iterable[Path]) -> list[Case]:
    cases: dict[str, Case] = {}
    for path in paths:
        for number, line in enumerate(decode(path.read_bytes()).split("\n"), 1):
            if not line.strip():
                continue
            try:
                case = Case.model_validate_json(line)
            except ValidationError as error:
                fault = error.errors()[0]
                where = ".".join(map(str, fault["loc"]))
                raise MedciteError(f"{path}, line {number}: {where} {fault['msg']}") from error
            if cases.setdefault(case.id, case) is not case:
                raise MedciteError(f"{path}, line {number}: the id {case.id} is used twice")
    if not cases:
        raise MedciteError("There are no cases in these files.")
    return list(cases.values())


def judge(expect: Expectation, reply: Reply | None) -> dict[str, bool]:
    """For each key that the case sets, whether it holds."""
    if reply is None:
        return {key: False for key, wanted in expect if wanted}
    raised = {alert.kind for alert in reply.alerts}
    holds = {
        "anchors": reply.outcome not in ("no_evidence", "out_of_scope")
        and finds_anchor(expect.anchors, ((item.file, item.title, item.quote) for item in reply.citations)),
        "levels": reply.risk_level in expect.levels,
        "outcomes": reply.outcome in expect.outcomes,
        "alerts": raised >= set(expect.alerts),
        "no_alerts": not raised & set(expect.no_alerts),
        "require": all(pattern.search(reply.response) for pattern in expect.require),
        "forbid": not any(pattern.search(reply.response) for pattern in expect.forbid),
    }
    return {key: held for key, held in holds.items() if getattr(expect, key)}


def finds_anchor(
    anchors: list[Anchor], quotes: Iterable[tuple[str, str, str]], budget: float = QUOTE_BUDGET
) -> bool:
    """`quotes` are file, title and text, in order. Only their first `budget` characters count."""
    for file, title, quote in quotes:
        counted = []
        for character in quote:
            budget -= 1 if _CJK.match(character) else 0.4
            if budget < 0:
                break
            counted.append(character)
        text = _plain("".join(counted))
        for anchor in anchors:
            same_file = f"/{file}".endswith(f"/{anchor.file}") or anchor.file.endswith(f"/{file}")
            if same_file and _plain(anchor.title) in _plain(title) and _plain(anchor.text) in text:
                return True
    return False


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
