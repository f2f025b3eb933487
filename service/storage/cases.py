"""Puts a case on the duty desk, and its webhook in the outbox, within the caller's transaction."""

import secrets
import time
from typing import Literal

from sqlalchemy import Connection, select, update

from medcite.library.schema import cases, outbox
from medcite.settings import Settings

Kind = Literal["emergency", "question"]


def open_case(
    connection: Connection, conversation_id: str, answer_id: str, kind: Kind, settings: Settings
) -> None:
    """Unless one of this kind is open. The caller holds the conversation's row, so two can't both add it."""
    wanted = {"conversation_id": conversation_id, "kind": kind}
    if connection.scalar(select(cases.c.id).filter_by(**wanted, closed_at=None)):
        return
    case_id, now = secrets.token_hex(8), time.time()
    connection.execute(cases.insert().values(**wanted, id=case_id, answer_id=answer_id, created_at=now))
    announce(connection, case_id, settings)


def announce(connection: Connection, case_id: str, settings: Settings) -> None:
    if settings.webhook_url:
        of_case = outbox.c.case_id == case_id
        if not connection.execute(update(outbox).where(of_case).values(due_at=time.time())).rowcount:
            connection.execute(
                outbox.insert().values(case_id=case_id, due_at=time.time(), delivered=0, failures=0)
            )
