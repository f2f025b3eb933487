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

from medcite.errors import MedciteError, StorageError
from medcite.settings import Settings

KEY_FILE = "secret.key"
_FORMAT = b"\x01"  # then a 12-byte nonce, then AES-256-GCM with the row's id as associated data
_SHORTEST_SECRET = 16


class Cipher:
    def __init__(self, settings: Settings) -> None:
        given = settings.secret_key
        secret = (given.get_secret_value() if given else _stored_secret(settings.data)).strip().encode()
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


def _stored_secret(folder: Path) -> str:
    path = folder / KEY_FILE
    if not path.exists():
        # Owner-only from the start, and linked into place whole, so that two processes agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text()
