"""Encrypts what people tell us, and hashes the ids that they use."""

import hashlib
import hmac
import json
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import select, update

from medcite.errors import MedciteError, StorageError
from medcite.library.database import Database
from medcite.library.schema import library
from medcite.settings import Settings

KEY_FILE = "secret.key"
_FORMAT = b"\x01"  # then a 12-byte nonce, then AES-256-GCM with the row's id as associated data
_SHORTEST_SECRET = 16
_REMEDY = (
    f"Set MEDCITE_SECRET_KEY to it, or put its {KEY_FILE} back in the data folder, and start again. "
    "If it is lost for good, `medcite erase --all` starts afresh."
)


class SecretKeyError(StorageError):
    """The secret key is not the one that the conversations were stored with."""


class LostKeyError(SecretKeyError):
    """There are stored conversations, and no secret key."""


class Cipher:
    def __init__(self, text: str) -> None:
        secret = text.strip().encode()
        if len(secret) < _SHORTEST_SECRET:
            raise MedciteError(f"The secret key needs at least {_SHORTEST_SECRET} characters.")
        self._cipher = AESGCM(hmac.digest(secret, b"medcite encryption", hashlib.sha256))
        self._naming = hmac.digest(secret, b"medcite ids", hashlib.sha256)

    def name(self, *parts: str) -> str:
        return hmac.digest(self._naming, json.dumps(parts).encode(), hashlib.sha256).hex()[:32]

    def seal(self, text: str, row_id: str) -> bytes:
        nonce = os.urandom(12)
        return _FORMAT + nonce + self._cipher.encrypt(nonce, text.encode(), row_id.encode())

    def open(self, sealed: bytes, row_id: str) -> str:
        try:
            return self._cipher.decrypt(sealed[1:13], sealed[13:], row_id.encode()).decode()
        except (InvalidTag, ValueError) as error:
            raise StorageError(f"The stored row {row_id} was altered or is damaged.") from error


def open_cipher(database: Database, settings: Settings) -> Cipher:
    """With the key that the database's conversations were stored under. Only an unused one gets a new key."""
    with database.read() as connection:
        stored = connection.scalar(select(library.c.key_check))
    path = settings.data / KEY_FILE
    try:
        if settings.secret_key:
            secret = settings.secret_key.get_secret_value()
        elif stored and not (path.exists() and path.stat().st_size):
            raise LostKeyError(
                f"The secret key is missing ({path}). Stored conversations can't be read, new ones are not "
                f"stored, and nothing reaches the desk. {_REMEDY}"
            )
        else:
            secret = _stored_secret(path)
    except OSError as error:
        raise StorageError(f"Can't use {path}: {error.strerror}") from error
    cipher = Cipher(secret)
    check = cipher.name("key check")
    if stored is None:
        with database.write() as connection:
            connection.execute(update(library).filter_by(key_check=None).values(key_check=check))
            stored = connection.scalar(select(library.c.key_check))
    if stored != check:
        raise SecretKeyError(f"Conversations here were stored under another secret key. {_REMEDY}")
    return cipher


def _stored_secret(path: Path) -> str:
    if path.exists() and not path.stat().st_size:
        path.unlink()
    if not path.exists():
        # Owner-only from the start, and linked into place whole, so that two processes agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text()
