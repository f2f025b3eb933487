"""Stops waiting for a call that may hang."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import BoundedSemaphore, Thread
from typing import TypeVar

from medcite.errors import StorageError

T = TypeVar("T")

_threads = BoundedSemaphore(128)  # a frozen database holds each until its timeout


def within(seconds: float, call: Callable[[], T]) -> T | None:
    """What `call` gives, or None if it takes longer or the storage fails. It is left to finish unheard."""
    if not _threads.acquire(blocking=False):
        return None
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)
        finally:
            _threads.release()

    Thread(target=run, daemon=True).start()
    try:
        return outcome.result(seconds)
    except (TimeoutError, StorageError):
        return None
