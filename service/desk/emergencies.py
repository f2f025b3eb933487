"""The conversations that were flagged as emergencies, for the staff who follow them up."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field
from sqlalchemy import func, select

from medcite.library.library import Library
from medcite.library.schema import conversations
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.triage.rules import load_rules

_BACKLOG_SECONDS = 2
_FLAGGED = conversations.c.emergency_at.is_not(None)


class Reason(BaseModel):
    rule: str
    en: str
    zh: str


class Emergency(BaseModel):
    conversation_id: str = Field(description="Its keyed hash, which is not its session id.")
    flagged_at: datetime = Field(description="The time of its last emergency reply.")
    turns: int
    message: str | None = Field(description="The first that got an emergency reply; null if it is damaged.")
    reasons: list[Reason] = Field(description="Of the emergency rules that this message met.")


class Emergencies(BaseModel):
    total: int = Field(description="How many there are, before `offset` and `limit`.")
    emergencies: list[Emergency]


def list_emergencies(library: Library, stored: Conversations, offset: int, limit: int) -> Emergencies:
    library.database.backlog.wait(_BACKLOG_SECONDS)
    query = select(*conversations.c["id", "emergency_at", "turns"]).where(_FLAGGED)
    newest = query.order_by(conversations.c.emergency_at.desc(), conversations.c.id)
    found = []
    for row in library.record.rows(newest.offset(offset).limit(limit)):
        first = next((one for one in answers_of(stored, row.id) if one.reply.outcome == "emergency"), None)
        found.append(
            Emergency(
                conversation_id=row.id,
                flagged_at=datetime.fromtimestamp(row.emergency_at, UTC),
                turns=row.turns,
                message=first.message if first else None,
                reasons=reasons_for(library, first.rules) if first else [],
            )
        )
    total = library.record.rows(select(func.count()).select_from(conversations).where(_FLAGGED))[0][0]
    return Emergencies(total=total, emergencies=found)


def read_emergency(library: Library, stored: Conversations, conversation_id: str) -> list[StoredAnswer]:
    """Empty unless the conversation is flagged."""
    flagged = library.record.rows(select(conversations.c.id).filter_by(id=conversation_id).where(_FLAGGED))
    return answers_of(stored, conversation_id) if flagged else []


def reasons_for(library: Library, names: list[str]) -> list[Reason]:
    known = load_rules(library.lexicon, library.settings.corpora)
    return [
        Reason(rule=name, en=rule.reason["en"], zh=rule.reason["zh"])
        for name in names
        if (rule := known.get(name)) and rule.level == "emergency"
    ]


def answers_of(stored: Conversations, conversation_id: str) -> list[StoredAnswer]:
    # One damaged row must not hide the other emergencies. The audit report names it.
    answers = stored.answers(session_id=conversation_id, on_damaged=lambda _: None)
    return sorted(answers, key=lambda answer: answer.turn)
