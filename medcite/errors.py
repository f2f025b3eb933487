"""Exceptions whose text is written for the user."""

import traceback
from pathlib import Path


class MedciteError(Exception):
    """Something the user can put right; the message says how."""


class UnreadableError(MedciteError):
    """A file can't be read. The message gives the cause; the caller names the file."""


class StorageError(MedciteError):
    """The database is down, full or damaged. The transaction in hand was not stored."""


class MessageError(MedciteError):
    """A message is blank or too long."""


class HistoryError(MessageError):
    """A client's earlier messages are new to the server, and too many to read."""


def describe_fault(error: Exception) -> str:
    """For a log. Another library's error may repeat a patient's words, so only its type and place show."""
    if isinstance(error, MedciteError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"
