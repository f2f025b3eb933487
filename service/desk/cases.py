"""The staff's side of the desk: cases are listed, opened, claimed, answered and closed."""

import secrets
import time
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, Select, func, select, update

from medcite.errors import MedciteError
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.library.schema import api_keys, cases, conversations, outbox, staff_replies
from medcite.service.desk.emergencies import Reason, answers_of, reasons_for
from medcite.service.storage.cases import Kind, announce
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.keys import LOCAL, Key
from medcite.service.storage.stored_answer import StoredAnswer

Status = Literal["waiting", "claimed", "closed"]
CaseOutcome = Literal["confirmed", "false_alarm", "answered", "missed", "unreachable", "no_action"]

OUTCOMES: dict[Kind, tuple[CaseOutcome, ...]] = {
    "emergency": ("confirmed", "false_alarm", "unreachable"),
    "question": ("answered", "missed", "unreachable", "no_action"),
}
_CASES = (
    select(cases, api_keys.c.name, conversations.c.turns, conversations.c.edits, conversations.c.contact)
    .add_columns(outbox.c.failures)
    .join(conversations)
    .outerjoin(api_keys, api_keys.c.id == cases.c.claimed_by)
    .outerjoin(outbox)
)


class TakenError(MedciteError):
    """The case is someone else's, or is not in the state that the step needs."""


class Case(BaseModel):
    """Holds none of the patient's words."""

    id: str
    conversation_id: str = Field(description="Its keyed hash, which is not its session id.")
    kind: Kind
    status: Status
    created_at: datetime
    turns: int
    reasons: list[Reason] = Field(description="Of an emergency.")
    has_contact: bool
    claimed_by: str | None = Field(description="The key's name.")
    is_mine: bool
    outcome: CaseOutcome | None
    webhook_failing: bool


class Cases(BaseModel):
    version: str = Field(description="Of the open cases. Send it as `after` to wait for a change.")
    total: int = Field(description="How many there are, before `offset` and `limit`.")
    cases: list[Case]


class Closing(BaseModel):
    outcome: CaseOutcome = Field(description="`missed`: a question that was really an emergency.")
    note: str = Field(default="", max_length=4000)
    level: Literal["low", "medium", "high"] | None = Field(
        default=None, description="For a false alarm, the level that was right."
    )


class Labelled(BaseModel):
    conversation_id: str = Field(exclude=True)
    text: str
    levels: list[str]


class Desk:
    def __init__(self, library: Library, stored: Conversations) -> None:
        self._library, self._stored, self._database = library, stored, library.database

    def version(self) -> str:
        rows = self._rows(_CASES.where(cases.c.closed_at.is_(None)).order_by(cases.c.id))
        return content_id(
            [(r.id, r.claimed_at, r.turns, r.edits, not r.contact, not r.failures) for r in rows]
        )

    def listed(self, key: Key, closed: bool, offset: int, limit: int) -> Cases:
        """Open: emergencies first, then the unclaimed, then the newest. Closed: the latest first."""
        version = self.version()
        which = cases.c.closed_at.is_not(None) if closed else cases.c.closed_at.is_(None)
        order: list[Any] = [cases.c.kind, cases.c.claimed_at.is_not(None), cases.c.created_at.desc()]
        query = _CASES.where(which).order_by(*([cases.c.closed_at.desc()] if closed else order))
        found = [self._case(row, key) for row in self._rows(query.offset(offset).limit(limit))]
        total = self._rows(select(func.count()).select_from(cases).where(which))[0][0]
        return Cases(version=version, total=total, cases=found)

    def get(self, case_id: str, key: Key) -> Case | None:
        return next((self._case(row, key) for row in self._rows(_CASES.where(cases.c.id == case_id))), None)

    def contact(self, case: Case) -> str | None:
        query = select(conversations.c.contact).filter_by(id=case.conversation_id)
        sealed = next((row.contact for row in self._rows(query)), None)
        return self._stored.cipher.open(sealed, f"contact {case.conversation_id}") if sealed else None

    def closing(self, case_id: str) -> Closing | None:
        sealed = next((row.closing for row in self._rows(select(cases).filter_by(id=case_id))), None)
        return Closing.model_validate_json(self._stored.cipher.open(sealed, case_id)) if sealed else None

    def claim(self, case: Case, key: Key) -> None:
        free = update(cases).filter_by(id=case.id, claimed_at=None)
        with self._database.write() as connection:
            if not connection.execute(free.values(claimed_by=key.id, claimed_at=time.time())).rowcount:
                raise TakenError("This case has been claimed already.")

    def release(self, case: Case, key: Key) -> None:
        with self._database.write() as connection:
            self._change_own(connection, case, key, claimed_by=None, claimed_at=None)
            announce(connection, case.id, self._library.settings)

    def reply(self, case: Case, key: Key, text: str) -> None:
        reply_id = secrets.token_hex(12)
        row = {"id": reply_id, "conversation_id": case.conversation_id, "key_id": key.id}
        sealed = self._stored.cipher.seal(text, reply_id)
        with self._database.write() as connection:
            self._change_own(connection, case, key, kind=case.kind)
            connection.execute(staff_replies.insert().values(**row, created_at=time.time(), text=sealed))

    def close(self, case: Case, key: Key, closing: Closing) -> None:
        if closing.outcome not in OUTCOMES[case.kind]:
            raise MedciteError(f"The outcome must be one of: {', '.join(OUTCOMES[case.kind])}.")
        sealed = self._stored.cipher.seal(closing.model_dump_json(), case.id)
        with self._database.write() as connection:
            self._change_own(
                connection, case, key, closed_at=time.time(), outcome=closing.outcome, closing=sealed
            )

    def labelled(self) -> list[Labelled]:
        """What triage got wrong: the messages up to the case's, and the levels that staff accept."""
        found = []
        wrong = select(cases).where(cases.c.outcome.in_(["false_alarm", "missed"]))
        for row in self._rows(wrong.order_by(cases.c.closed_at)):
            turns = answers_of(self._stored, row.conversation_id)
            last = next((one.turn for one in turns if one.answer_id == row.answer_id), 0)
            closing = self.closing(row.id)
            harmless: list[str] = [closing.level] if closing and closing.level else ["low", "medium", "high"]
            if text := "\n".join(one.message for one in turns if one.turn <= last):
                levels = ["emergency"] if row.outcome == "missed" else harmless
                found.append(Labelled(conversation_id=row.conversation_id, text=text, levels=levels))
        return found

    def _change_own(self, connection: Connection, case: Case, key: Key, **values: object) -> None:
        claimed = update(cases).filter_by(id=case.id, closed_at=None).where(cases.c.claimed_at.is_not(None))
        own = claimed if key.role == "admin" else claimed.filter_by(claimed_by=key.id)
        if not connection.execute(own.values(**values)).rowcount:
            raise TakenError("This needs an open case that you have claimed.")

    def _case(self, row: Row[Any], key: Key) -> Case:
        raised: list[StoredAnswer] = []
        if row.kind == "emergency" and not self._stored.lost_key:
            raised = list(self._stored.answers(answer_id=row.answer_id, on_damaged=lambda _: None))
        return Case(
            id=row.id,
            conversation_id=row.conversation_id,
            kind=row.kind,
            status=status_of(row),
            created_at=datetime.fromtimestamp(row.created_at, UTC),
            turns=row.turns,
            reasons=reasons_for(self._library, raised[0].rules) if raised else [],
            has_contact=bool(row.contact),
            claimed_by=(row.name or LOCAL.name) if row.claimed_at else None,
            is_mine=row.claimed_by == key.id,
            outcome=row.outcome,
            webhook_failing=bool(row.failures),
        )

    def _rows(self, query: Select[Any]) -> list[Row[Any]]:
        return list(self._library.record.rows(query))


def status_of(case: Row[Any]) -> Status:
    return "closed" if case.closed_at else "claimed" if case.claimed_at else "waiting"


def as_json_lines(labelled: list[Labelled]) -> str:
    return "".join(f"{item.model_dump_json()}\n" for item in labelled)
