"""API keys. Only their hashes are stored."""

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select, update

from medcite.errors import MedciteError, StorageError
from medcite.library.database import Database
from medcite.library.schema import api_keys
from medcite.service.schema.reply import Audience

Role = Literal["patient", "professional", "admin"]


@dataclass(frozen=True)
class Key:
    id: str
    name: str
    role: Role
    created_at: float = 0
    revoked_at: float | None = None

    def audience(self, wanted: Audience) -> Audience:
        return "patient" if self.role == "patient" else wanted


# Whoever reaches a keyless server is on its machine, and could as well run the command line.
LOCAL = Key("", "local", "admin")


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known, self._known_at = self._read(), 0.0

    def add(self, name: str, role: Role) -> str:
        """The new key, which can't be shown again."""
        if not name.strip() or not name.isprintable():
            raise MedciteError("A key needs a name of printable characters.")
        secret = f"mc_{secrets.token_urlsafe(32)}"
        row = {"id": secrets.token_hex(6), "name": name, "role": role, "hash": _hash(secret)}
        with self._database.write() as connection:
            if connection.scalar(select(api_keys.c.id).filter_by(name=name, revoked_at=None)):
                raise MedciteError(f"There is already a key named {name}. Revoke it, or take another name.")
            connection.execute(api_keys.insert(), row | {"created_at": time.time()})
        return secret

    def revoke(self, name: str) -> None:
        named = (api_keys.c.name == name) | (api_keys.c.id == name)
        change = update(api_keys).where(named).filter_by(revoked_at=None).values(revoked_at=time.time())
        with self._database.write() as connection:
            if not connection.execute(change).rowcount:
                raise MedciteError(f"No key in use has the name or id {name}.")

    def all(self) -> list[Key]:
        return list(self._read().values())

    def identify(self, secret: str) -> Key | None:
        """`LOCAL` until the first key is added. Revoking the last one doesn't open the server again."""
        with suppress(StorageError):  # the keys last read still let an emergency through
            started = time.monotonic()
            known = self._read()
            if started >= self._known_at:  # a slow read must not bring a revoked key back
                self._known, self._known_at = known, started
        return self.last_known(secret)

    def last_known(self, secret: str) -> Key | None:
        """Without asking the database."""
        if not self._known:
            return LOCAL
        key = self._known.get(_hash(secret))
        return key if key and key.revoked_at is None else None

    def _read(self) -> dict[str, Key]:
        with self._database.read() as connection:
            rows = connection.execute(_ALL)
            return {row.hash: Key(row.id, row.name, row.role, row.created_at, row.revoked_at) for row in rows}


_ALL = select(api_keys).order_by(api_keys.c.created_at)


def _hash(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
