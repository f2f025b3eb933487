"""Stores conversations and their answers, encrypted."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from threading import Lock
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, select, true, tuple_, update

from medcite.errors import StorageError
from medcite.library.database import Database
from medcite.library.schema import answers, api_keys, cited, conversations, library
from medcite.patience import within
from medcite.service.schema.state import State
from medcite.service.storage.cases import open_case
from medcite.service.storage.encryption import Cipher, LostKeyError, SecretKeyError, open_cipher
from medcite.service.storage.erasure import erase_where
from medcite.service.storage.recent import Recent, Remembered, Snapshot
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.storage.unstored import UnstoredTurn, UnstoredTurns
from medcite.settings import Settings

log = logging.getLogger(__name__)

_ROWS_A_READ = 500
_BACKLOG_SECONDS = 5  # a read waits this long for turns that are still being stored
_KEEPING_SECONDS = 0.3  # an emergency waits no longer for a disk that hangs
_IN_MEMORY_SECONDS = 6 * 3600  # of a stored conversation, which another process may erase
_LOAD = select(*conversations.c["state", "turns", "edits"]).where(conversations.c.id == bindparam("key"))
_ADVANCE = update(conversations).where(
    conversations.c.id == bindparam("key"),
    conversations.c.turns == bindparam("turns_before"),
    conversations.c.edits == bindparam("edits_before"),
)


class OvertakenError(Exception):
    """The conversation has had another turn or edit since it was loaded."""


class Conversations:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._recent = Recent()  # while nothing is stored, a conversation lives only here
        self._changing_memory = Lock()
        self._unstored = UnstoredTurns(settings.data)
        self._cipher: Cipher | None = None
        self.lost_key: str | None = None  # what to tell the operator

    @property
    def cipher(self) -> Cipher:
        if self.lost_key:
            raise LostKeyError(self.lost_key)
        self._cipher = self._cipher or open_cipher(self._database, self._settings)
        return self._cipher

    @property
    def storing(self) -> bool:
        """A lost secret key turns storing off for as long as this process runs."""
        try:
            return self._settings.store and bool(self.cipher)
        except LostKeyError as error:
            if not self.lost_key:
                self.lost_key = str(error)
                log.error("%s", error)
            return False

    def remembered(self, session_id: str, owner: str = "") -> Remembered:
        """What this process knows of it, without asking the database."""
        return self._recent[owner, session_id]

    def load(self, session_id: str, owner: str = "") -> Snapshot:
        """An unknown id has had no turns."""
        if not self._database.backlog.wait(_BACKLOG_SECONDS, (owner, session_id)):
            raise StorageError("The conversation's last turn is not stored yet.")
        return self._read(session_id, owner)

    def by_hash(self, key: str) -> Snapshot:
        with self._database.read() as connection:
            row = connection.execute(_LOAD, {"key": key}).first()
        return Snapshot(self.cipher.open(row.state, key), row.turns, row.edits) if row else Snapshot()

    def save(self, session_id: str, owner: str, before: Snapshot, answer: StoredAnswer) -> None:
        """The turn that follows `before`, and with an emergency its case for the desk."""
        after, memory = before.after_turn(answer.state), self.remembered(session_id, owner)
        if not self.storing:
            return self._advance_in_memory(memory, before, after)
        key = self.cipher.name(owner, session_id)
        with self._database.write() as connection:
            self._add_turn(connection, key, before, after, answer)
        memory.stored = after
        return None

    def save_later(
        self,
        session_id: str,
        owner: str,
        before: Snapshot,
        answer: StoredAnswer,
        redo: Callable[[State], object],
    ) -> None:
        """For a reply that is sent whatever happens. If it is overtaken, `redo` updates the newer state."""
        turn = UnstoredTurn(session_id=session_id, owner=owner, before=before, answer=answer)
        within(_KEEPING_SECONDS, lambda: self._unstored.keep(turn, self.cipher) if self.storing else None)
        self._queue(turn, redo, is_wanted=lambda: True)

    def recover(self, redo: Callable[[StoredAnswer, State], object]) -> None:
        """Stores the turns that a stopped process had answered, but not yet stored."""
        with suppress(StorageError):  # they stay for the next start
            left = self._unstored.read(self.cipher) if self._unstored.files() and self.storing else ()
            for turn in sorted(left, key=lambda turn: turn.answer.created_at):
                self._queue(
                    turn,
                    partial(redo, turn.answer),
                    is_wanted=partial(self._unstored.files, answer_id=turn.answer.answer_id),
                )

    def save_checks(self, owner: str, checks: Sequence[StoredAnswer]) -> None:
        """Each as a conversation of one turn, whose session id is its answer's id."""
        if not checks or not self.storing:
            return
        with self._database.write() as connection:
            for check in checks:
                key = self.cipher.name(owner, check.answer_id)
                self._add_turn(connection, key, Snapshot(), Snapshot().after_turn(check.state), check)

    def edit(self, session_id: str, owner: str, before: Snapshot, state: State) -> None:
        after, memory = before.after_edit(state), self.remembered(session_id, owner)
        if not self.storing:
            return self._advance_in_memory(memory, before, after)
        key = self.cipher.name(owner, session_id)
        with self._database.write() as connection:
            self._advance(connection, key, before, after, {})
        memory.stored = after
        return None

    def mark(self, answer_id: str, helpful: bool) -> bool:
        """Whether there is such an answer."""
        with self._database.write() as connection:
            change = update(answers).filter_by(id=answer_id).values(helpful=helpful)
            return bool(connection.execute(change).rowcount)

    def answers(
        self,
        since: datetime | None = None,
        until: datetime | None = None,
        session_id: str | None = None,
        answer_id: str | None = None,
        on_damaged: Callable[[str], None] | None = None,
    ) -> Iterator[StoredAnswer]:
        """Oldest first. `session_id` may be any key's, or a conversation's hash.

        `on_damaged` takes the id of a row that doesn't decrypt, which is otherwise an error.
        """
        if not (session_id or answer_id):
            self._database.backlog.wait(_BACKLOG_SECONDS)
        wanted = [
            *([answers.c.created_at >= since.timestamp()] if since else []),
            *([answers.c.created_at < until.timestamp()] if until else []),
            *([answers.c.conversation_id.in_(self._keys_of(session_id))] if session_id else []),
            *([answers.c.id == answer_id] if answer_id else []),
        ]
        order = (answers.c.created_at, answers.c.id)
        after: list[ColumnElement[bool]] = []
        while rows := self._rows(select(answers).where(*wanted, *after).order_by(*order).limit(_ROWS_A_READ)):
            for row in rows:
                try:
                    answer = self._opened(row)
                except StorageError as error:
                    if on_damaged is None or isinstance(error, SecretKeyError):
                        raise
                    on_damaged(row.id)
                else:
                    yield answer
            after = [tuple_(*order) > (rows[-1].created_at, rows[-1].id)]

    def history(self, session_id: str, owner: str = "", limit: int | None = None) -> list[StoredAnswer]:
        self._database.backlog.wait(_BACKLOG_SECONDS, (owner, session_id))
        query = select(answers).filter_by(conversation_id=self.cipher.name(owner, session_id))
        return [self._opened(row) for row in self._rows(query.order_by(answers.c.turn).limit(limit))]

    def erase(self, session_id: str, owner: str | None = None) -> bool:
        """Whether there was such a conversation. Without `owner`, it may be any key's."""
        remembered = self._recent.forget((owner or "", session_id))
        if remembered and self.lost_key:
            return True
        self._database.backlog.wait(_BACKLOG_SECONDS, (owner or "", session_id))
        keys = self._keys_of(session_id) if owner is None else [self.cipher.name(owner, session_id)]
        unstored = [self._unstored.forget(key) for key in keys if key.isalnum()]
        return bool(erase_where(self._database, conversations.c.id.in_(keys)) or remembered or any(unstored))

    def erase_all(self) -> int:
        """Needs no secret key, and lets a new one be used."""
        self._recent = Recent()
        self._unstored.forget()
        with self._database.write() as connection:
            connection.execute(delete(cited))
        erased = erase_where(self._database, true())
        with self._database.write() as connection:
            connection.execute(update(library).values(key_check=None))
        return erased

    def erase_expired(self) -> int:
        if self._settings.store and not self.lost_key:
            self._recent.forget_before(time.time() - _IN_MEMORY_SECONDS)
        if (days := self._settings.retention_days) is None:
            return 0
        oldest = time.time() - days * 86400
        self._recent.forget_before(oldest)
        with self._database.write() as connection:
            connection.execute(
                delete(cited).where(cited.c.conversation_id == "", cited.c.created_at < oldest)
            )
        return erase_where(self._database, conversations.c.updated_at < oldest)

    def _queue(
        self, unstored: UnstoredTurn, redo: Callable[[State], object], is_wanted: Callable[[], object]
    ) -> None:
        session_id, owner, answer = unstored.session_id, unstored.owner, unstored.answer
        memory, after = self.remembered(session_id, owner), unstored.before.after_turn(answer.state)

        def write() -> None:
            start, turn = unstored.before, answer
            while not memory.erased and is_wanted():
                try:
                    self.save(session_id, owner, start, turn)
                    break
                except OvertakenError:
                    # A commit may have gone through although its answer timed out.
                    if self.storing and self._rows(select(answers.c.id).filter_by(id=answer.answer_id)):
                        break
                    start = self._read(session_id, owner)
                    turn = answer.model_copy(update={"state": start.state(), "turn": start.turns + 1})
                    redo(turn.state)
            self._unstored.forget(answer_id=answer.answer_id)
            memory.unstored.remove(after)

        memory.unstored.append(after)
        if not self._database.backlog.add((owner, session_id), write):
            memory.unstored.remove(after)

    def _read(self, session_id: str, owner: str) -> Snapshot:
        memory = self.remembered(session_id, owner)
        if not self.storing:
            return memory.stored
        memory.stored = found = self.by_hash(self.cipher.name(owner, session_id))
        return found

    def _add_turn(
        self, connection: Connection, key: str, before: Snapshot, after: Snapshot, answer: StoredAnswer
    ) -> None:
        now, is_emergency = answer.created_at.timestamp(), answer.reply.outcome == "emergency"
        times = {"updated_at": now, **({"emergency_at": now} if is_emergency else {})}
        self._advance(connection, key, before, after, times)
        sealed = self.cipher.seal(answer.model_dump_json(), answer.answer_id)
        row = {"id": answer.answer_id, "conversation_id": key, "turn": after.turns, "created_at": now}
        connection.execute(answers.insert(), row | {"answer": sealed})
        if is_emergency:
            open_case(connection, key, answer.answer_id, "emergency", self._settings)

    def _advance(
        self, connection: Connection, key: str, before: Snapshot, after: Snapshot, times: dict[str, float]
    ) -> None:
        values = {"state": self.cipher.seal(after.json, key), "turns": after.turns, "edits": after.edits}
        if before.turns:
            place = {"key": key, "turns_before": before.turns, "edits_before": before.edits}
            stored = bool(connection.execute(_ADVANCE, values | times | place).rowcount)
        else:
            insert = self._database.insert_new(conversations).returning(conversations.c.id)
            stored = bool(connection.scalar(insert, values | times | {"id": key}))
        if not stored:
            raise OvertakenError

    def _advance_in_memory(self, memory: Remembered, before: Snapshot, after: Snapshot) -> None:
        with self._changing_memory:
            if memory.stored != before:
                raise OvertakenError
            memory.stored = after

    def _keys_of(self, session_id: str) -> list[str]:
        owners = ["", *(row.id for row in self._rows(select(api_keys.c.id)))]
        return [session_id, *(self.cipher.name(owner, session_id) for owner in owners)]

    def _rows(self, query: Any) -> list[Row[Any]]:
        with self._database.read() as connection:
            return list(connection.execute(query))

    def _opened(self, row: Row[Any]) -> StoredAnswer:
        answer = StoredAnswer.model_validate_json(self.cipher.open(row.answer, row.id))
        answer.conversation_id, answer.helpful = row.conversation_id, row.helpful
        return answer
