"""The patient's side of the desk: handing a question over, leaving a contact, and reading staff's replies."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select, update

from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.library.schema import cases, conversations, staff_replies
from medcite.service.desk.cases import Status, status_of
from medcite.service.storage.cases import Kind, open_case
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.erasure import purge


class StaffReply(BaseModel):
    written_by: Literal["person"] = Field(default="person", description="It is neither cited nor checked.")
    created_at: datetime
    text: str


class CaseStatus(BaseModel):
    kind: Kind
    status: Status = Field(description="`waiting`: nobody has taken it, and nobody may be there.")


class Progress(BaseModel):
    version: str = Field(description="Send it as `after` to wait for a change.")
    cases: list[CaseStatus] = Field(description="The oldest first.")
    replies: list[StaffReply]
    has_contact: bool


class Handover:
    """A conversation is named by its keyed hash."""

    def __init__(self, library: Library, stored: Conversations) -> None:
        self._library, self._stored = library, stored

    def ask_staff(self, conversation_id: str, answer_id: str) -> None:
        with self._library.database.write() as connection:
            if connection.scalar(select(conversations.c.id).filter_by(id=conversation_id).with_for_update()):
                open_case(connection, conversation_id, answer_id, "question", self._library.settings)

    def leave_contact(self, conversation_id: str, contact: str | None) -> None:
        sealed = self._stored.cipher.seal(contact, f"contact {conversation_id}") if contact else None
        with self._library.database.write() as connection:
            connection.execute(update(conversations).filter_by(id=conversation_id).values(contact=sealed))
        if not contact:
            purge(self._library.database)

    def replies(self, conversation_id: str) -> list[StaffReply]:
        query = select(staff_replies).filter_by(conversation_id=conversation_id)
        return [
            StaffReply(
                created_at=datetime.fromtimestamp(row.created_at, UTC),
                text=self._stored.cipher.open(row.text, row.id),
            )
            for row in self._library.record.rows(query.order_by(staff_replies.c.created_at))
        ]

    def progress(self, conversation_id: str) -> Progress:
        rows = self._library.record.rows
        its_cases = select(cases).filter_by(conversation_id=conversation_id).order_by(cases.c.created_at)
        found = [CaseStatus(kind=row.kind, status=status_of(row)) for row in rows(its_cases)]
        replies = self.replies(conversation_id)
        has_contact = any(
            row.contact for row in rows(select(conversations.c.contact).filter_by(id=conversation_id))
        )
        version = content_id([case.status for case in found], len(replies), has_contact)
        return Progress(version=version, cases=found, replies=replies, has_contact=has_contact)
