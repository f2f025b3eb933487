"""Makes session ids, and tells them from those that a client chose, which may be easy to guess."""

import hashlib
import re
import secrets

_RANDOM_BYTES = 18
_CHECK_LENGTH = 8
_RANDOM_UUID = re.compile(r"[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}", re.I | re.A)
_FEWEST_DIFFERENT = 9  # characters. A counter in the shape of a UUID has fewer; a random one all but never


def new_session_id() -> str:
    random = secrets.token_urlsafe(_RANDOM_BYTES)
    return random + _check(random)


def is_ours(session_id: str) -> bool:
    return session_id[-_CHECK_LENGTH:] == _check(session_id[:-_CHECK_LENGTH])


def is_random_uuid(session_id: str) -> bool:
    return bool(_RANDOM_UUID.fullmatch(session_id)) and len(set(session_id)) >= _FEWEST_DIFFERENT


def looks_like_format_1(session_id: str) -> bool:
    """Ids had no check digits then."""
    is_mixed_case = session_id not in (session_id.lower(), session_id.upper())
    return is_mixed_case and bool(re.fullmatch(r"[\w-]{24}", session_id, re.ASCII))


def _check(random: str) -> str:
    return hashlib.sha256(f"medcite {random}".encode(errors="replace")).hexdigest()[:_CHECK_LENGTH]
