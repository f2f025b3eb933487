"""Makes session ids, and tells them from those that a client chose, which may be easy to guess."""

import hashlib
import re
import secrets

_RANDOM_BYTES = 18
_CHECK_LENGTH = 8


def new_session_id() -> str:
    random = secrets.token_urlsafe(_RANDOM_BYTES)
    return random + _check(random)


def is_ours(session_id: str) -> bool:
    return session_id[-_CHECK_LENGTH:] == _check(session_id[:-_CHECK_LENGTH])


def looks_like_format_1(session_id: str) -> bool:
    """Ids had no check digits then."""
    is_mixed_case = session_id not in (session_id.lower(), session_id.upper())
    return is_mixed_case and bool(re.fullmatch(r"[\w-]{24}", session_id, re.ASCII))


def _check(random: str) -> str:
    return hashlib.sha256(f"medcite {random}".encode(errors="replace")).hexdigest()[:_CHECK_LENGTH]
