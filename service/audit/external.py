"""Reads and checks another system's answers: JSON Lines, with a claim and its evidence on each."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from medcite.errors import MedciteError, UnreadableError
from medcite.service.audit.report import CheckedAnswer, CheckedStatement, Report, Source
from medcite.service.verify.verifier import Verifier
from medcite.text.decoding import decode

_SHAPE = '{"claim": "...", "evidence": "..."}'


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    claim: str
    evidence: str | list[str] | None
    title: str | None = None
    id: str | None = None  # lines that share one are one answer
    question: str | None = None


def audit_claims(path: Path, verifier: Verifier) -> Report:
    answers: dict[str, CheckedAnswer] = {}
    for number, line in _read(path):
        key = line.id or f"line {number}"
        answer = answers.setdefault(key, CheckedAnswer(id=key, question=line.question or "", statements=[]))
        answer.statements.append(_check(line, verifier))
    if not answers:
        raise MedciteError(f"{path} holds no claims.")
    return Report(scope=f"Claims in {path.name}", answers=list(answers.values()))


def _read(path: Path) -> list[tuple[int, _Line]]:
    try:
        text = decode(path.read_bytes())
    except UnreadableError as error:
        raise MedciteError(f"{path}: {error}") from error
    lines = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            lines += [(number, _Line.model_validate_json(line))] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            cause = ": ".join(map(str, [*fault["loc"][:1], fault["msg"]]))
            raise MedciteError(f"{path}, line {number}: {cause}. Each line must be like {_SHAPE}") from error
    return lines


def _check(line: _Line, verifier: Verifier) -> CheckedStatement:
    quotes = [line.evidence] if isinstance(line.evidence, str) else line.evidence or []
    title = line.title or ""
    verdict = verifier.verify(line.claim, quotes, title)
    return CheckedStatement(
        kind="external",
        text=line.claim,
        finding="supported" if verdict.supported else "unsupported",
        reasons=verdict.reasons,
        sources=[Source(n=n, quote=quote, title=title) for n, quote in enumerate(quotes, 1)],
    )
