"""Stores conversations and their answers, encrypted."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from threading import Lock
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, delete, select, true, tuple_, update

from medcite.errors import StorageError
from medcite.library.database import Database
from medcite.library.schema import answers, api_keys, cited, conversations, library
from medcite.service.schema.state import State
from medcite.service.storage.encryption import KEY_FILE, Cipher
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.settings import Settings

_KEPT_IN_MEMORY = 2000
_ROWS_A_READ = 500
_LOAD = select(*conversations.c["state", "turns"]).where(conversations.c.id == bindparam("key"))
_ADVANCE = update(conversations).where(
    conversations.c.id == bindparam("key"), conversations.c.turns == bindparam("before")
)


class OvertakenError(Exception):
    """Another process stored a turn of this conversation since it was loaded."""


class WrongKeyError(StorageError):
    """The secret key is not the one that the conversations were stored with."""


class Conversations:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        # With storing off, a conversation's state lives only here.
        self._in_memory: OrderedDict[tuple[str, str], tuple[str, int]] = OrderedDict()
        self._memory_lock = Lock()

    @cached_property
    def cipher(self) -> Cipher:
        cipher = Cipher(self._settings)
        check = cipher.name("key check")
        with self._database.read() as connection:
            stored = connection.scalar(select(library.c.key_check))
        if stored is None:
            with self._database.write() as connection:
                connection.execute(update(library).filter_by(key_check=None).values(key_check=check))
                stored = connection.scalar(select(library.c.key_check))
        if stored != check:
            raise WrongKeyError(
                "Conversations here were stored under another secret key. "
                f"Set MEDCITE_SECRET_KEY to it, or put its {KEY_FILE} back in the data folder. "
                "If it is lost, `medcite erase --all` starts afresh."
            )
        return cipher

    def load(self, session_id: str, owner: str = "") -> tuple[State, int]:
        """The state and the number of turns so far. An unknown id has had none."""
        if not self._settings.store:
            state, turns = self._in_memory.get((owner, session_id), ("{}", 0))
            return State.model_validate_json(state), turns
        key = self.cipher.name(owner, session_id)
        with self._database.read() as connection:
            row = connection.execute(_LOAD, {"key": key}).first()
        return (
            (State.model_validate_json(self.cipher.open(row.state, key)), row.turns) if row else (State(), 0)
        )

    def save(self, session_id: str, owner: str, answer: StoredAnswer) -> None:
        state = answer.state.model_dump_json()
        if not self._settings.store:
            with self._memory_lock:
                self._in_memory[owner, session_id] = (state, answer.turn)
                self._in_memory.move_to_end((owner, session_id))
                if len(self._in_memory) > _KEPT_IN_MEMORY:
                    self._in_memory.popitem(last=False)
            return
        key, now = self.cipher.name(owner, session_id), answer.created_at.timestamp()
        values = {"state": self.cipher.seal(state, key), "turns": answer.turn, "updated_at": now}
        if answer.reply.outcome == "emergency":
            values["emergency_at"] = now
        sealed = self.cipher.seal(answer.model_dump_json(), answer.answer_id)
        row = {"id": answer.answer_id, "conversation_id": key, "turn": answer.turn, "created_at": now}
        with self._database.write() as connection:
            if answer.turn == 1:
                insert = self._database.insert_new(conversations).returning(conversations.c.id)
                stored = bool(connection.scalar(insert, values | {"id": key}))
            else:
                stored = bool(
                    connection.execute(_ADVANCE, values | {"key": key, "before": answer.turn - 1}).rowcount
                )
            if not stored:
                raise OvertakenError
            connection.execute(answers.insert(), row | {"answer": sealed})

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
                    if on_damaged is None or isinstance(error, WrongKeyError):
                        raise
                    on_damaged(row.id)
                else:
                    yield answer
            after = [tuple_(*order) > (rows[-1].created_at, rows[-1].id)]

    def history(self, session_id: str, owner: str = "") -> list[StoredAnswer]:
        query = select(answers).filter_by(conversation_id=self.cipher.name(owner, session_id))
        return [self._opened(row) for row in self._rows(query.order_by(answers.c.turn))]

    def erase(self, session_id: str, owner: str | None = None) -> bool:
        """Whether there was such a conversation. Without `owner`, it may be any key's."""
        with self._memory_lock:
            remembered = self._in_memory.pop((owner or "", session_id), None)
        keys = self._keys_of(session_id) if owner is None else [self.cipher.name(owner, session_id)]
        return bool(self._erase(conversations.c.id.in_(keys)) or remembered)

    def erase_all(self) -> int:
        """Needs no secret key, and lets a new one be used."""
        erased = self._erase(true())
        with self._database.write() as connection:
            connection.execute(delete(cited))
            connection.execute(update(library).values(key_check=None))
        return erased

    def erase_expired(self) -> int:
        if (days := self._settings.retention_days) is None:
            return 0
        oldest = time.time() - days * 86400
        with self._database.write() as connection:
            connection.execute(
                delete(cited).where(cited.c.conversation_id == "", cited.c.created_at < oldest)
            )
        return self._erase(conversations.c.updated_at < oldest)

    def _erase(self, which: ColumnElement[bool]) -> int:
        doomed = select(conversations.c.id).where(which)
        if not self._rows(doomed.limit(1)):
            return 0
        with self._database.write() as connection:
            connection.execute(doomed.with_for_update())
            connection.execute(delete(answers).where(answers.c.conversation_id.in_(doomed)))
            connection.execute(delete(cited).where(cited.c.conversation_id.in_(doomed)))
            erased = connection.execute(delete(conversations).where(which)).rowcount
        self._database.purge()
        return erased

    def _keys_of(self, session_id: str) -> list[str]:
        owners = ["", *(row.id for row in self._rows(select(api_keys.c.id)))]
        return [session_id, *(self.cipher.name(owner, session_id) for owner in owners)]

    def _rows(self, query: Any) -> list[Row[Any]]:
        with self._database.read() as connection:
            return list(connection.execute(query))

    def _opened(self, row: Row[Any]) -> StoredAnswer:
        answer = StoredAnswer.model_validate_json(self.cipher.open(row.answer, row.id))
        answer.conversation_id = row.conversation_id
        return answer
