"""Sends the outbox's webhooks: at least once, and again while nobody claims the case."""

import logging
import time
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row, delete, select, update

from medcite.library.database import Database
from medcite.library.schema import cases, outbox
from medcite.service.desk.cases import status_of
from medcite.service.desk.webhook import SECONDS, DeliveryError, Notice, Webhook
from medcite.settings import Settings

log = logging.getLogger(__name__)

_LEASE_SECONDS = 3 * SECONDS  # after which another replica takes over from one that died while sending
_LONGEST_PAUSE_SECONDS = 60
_QUESTIONS_WAIT_LONGER = 12


class Outbox:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._webhook = database, Webhook(settings)
        self._repeat_seconds = 60 * settings.webhook_repeat_minutes

    def send_due(self) -> None:
        """Chat services take some 20 messages a minute, so a new emergency goes before any reminder."""
        while row := self._next():
            if row.delivered and row.claimed_at:
                with self._database.write() as connection:
                    connection.execute(delete(outbox).filter_by(case_id=row.id, due_at=row.due_at))
            elif self._put_off(row.id, row.due_at, leased := time.time() + _LEASE_SECONDS):
                self._send(row, leased)

    def _send(self, row: Row[Any], leased: float) -> None:
        created_at = datetime.fromtimestamp(row.created_at, UTC)
        try:
            self._webhook.send(Notice(row.id, row.kind, status_of(row), created_at, row.delivered))
        except DeliveryError as error:
            if not row.failures:
                log.error("A webhook was not delivered, and will be tried again. %s", error)
            pause = min(2 ** min(row.failures, 10), _LONGEST_PAUSE_SECONDS)
            self._put_off(row.id, leased, time.time() + pause, failures=row.failures + 1)
        else:
            pause = self._repeat_seconds * (1 if row.kind == "emergency" else _QUESTIONS_WAIT_LONGER)
            self._put_off(row.id, leased, time.time() + pause, failures=0, delivered=row.delivered + 1)

    def _next(self) -> Row[Any] | None:
        due = select(cases, outbox).join(outbox).where(outbox.c.due_at <= time.time())
        with self._database.read() as connection:
            return connection.execute(
                due.order_by(outbox.c.delivered > 0, cases.c.kind, outbox.c.due_at).limit(1)
            ).first()

    def _put_off(self, case_id: str, due_at: float, until: float, **counts: int) -> bool:
        """False if another replica was first."""
        change = update(outbox).filter_by(case_id=case_id, due_at=due_at).values(due_at=until, **counts)
        with self._database.write() as connection:
            return bool(connection.execute(change).rowcount)
