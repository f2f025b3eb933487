"""Turns that were answered before the database took them. They wait in files, so that a kill loses none."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from medcite.errors import StorageError
from medcite.private_files import open_privately
from medcite.service.storage.encryption import Cipher
from medcite.service.storage.recent import Snapshot
from medcite.service.storage.stored_answer import StoredAnswer

_WRITING_SECONDS = 60


class UnstoredTurn(BaseModel):
    session_id: str
    owner: str
    before: Snapshot
    answer: StoredAnswer


class UnstoredTurns:
    """Each is encrypted, in a file named by its conversation's hash and its answer's id."""

    def __init__(self, data: Path) -> None:
        self._folder = data / "unstored"

    def files(self, conversation_id: str = "*", answer_id: str = "*") -> list[Path]:
        return list(self._folder.glob(f"{conversation_id}.{answer_id}"))

    def keep(self, turn: UnstoredTurn, cipher: Cipher) -> None:
        """A full or read-only disk leaves the turn in memory alone."""
        path = self._folder / f"{cipher.name(turn.owner, turn.session_id)}.{turn.answer.answer_id}"
        with suppress(OSError), open_privately(path, "wb") as file:
            file.write(cipher.seal(turn.model_dump_json(), path.name))

    def read(self, cipher: Cipher) -> Iterator[UnstoredTurn]:
        for path in self.files():
            with suppress(OSError):  # another process has just stored it
                try:
                    yield UnstoredTurn.model_validate_json(cipher.open(path.read_bytes(), path.name))
                except StorageError:  # cut short, before its reply was sent
                    if path.stat().st_mtime < time.time() - _WRITING_SECONDS:
                        path.unlink()

    def forget(self, conversation_id: str = "*", answer_id: str = "*") -> bool:
        """Whether there was any."""
        files = self.files(conversation_id, answer_id)
        for path in files:
            with suppress(OSError):
                path.unlink()
        return bool(files)
