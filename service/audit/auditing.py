"""Audits the stored answers of a period, a conversation or one answer."""

from datetime import UTC, datetime

from medcite.library.library import Library
from medcite.service.audit.report import Report
from medcite.service.audit.retired import retired_sources
from medcite.service.audit.stored import check_answer
from medcite.service.storage.conversations import Conversations


def audit(
    library: Library,
    since: datetime | None = None,
    until: datetime | None = None,
    session_id: str | None = None,
    answer_id: str | None = None,
) -> Report:
    damaged: list[str] = []
    stored = Conversations(library.database, library.settings).answers(
        since, until, session_id, answer_id, on_damaged=damaged.append
    )
    answers = [check_answer(answer, library) for answer in stored]
    # A session id opens its conversation, so it stays out of a report that gets passed around.
    scope = [
        "Stored answers",
        *(["of one conversation"] if session_id else []),
        *([f"with the id {answer_id}"] if answer_id else []),
        *([f"from {since.astimezone(UTC):%Y-%m-%d %H:%M} UTC"] if since else []),
        *([f"before {until.astimezone(UTC):%Y-%m-%d %H:%M} UTC"] if until else []),
    ]
    return Report(
        scope=" ".join(scope),
        answers=answers,
        damaged=damaged,
        retired_sources=retired_sources(answers, library),
    )
