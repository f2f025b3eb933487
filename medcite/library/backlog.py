"""Writes that nobody waits for. They are made in the background, and tried until the database takes them."""

import logging
import time
from collections.abc import Callable, Hashable
from threading import Condition, Thread

from medcite.errors import StorageError, describe_fault

log = logging.getLogger(__name__)

_MOST_WRITES = 10_000
_PAUSE_SECONDS = 0.5


class Backlog:
    """Writes about one subject keep their order, and one that fails holds up no other subject."""

    def __init__(self) -> None:
        self._writes: list[tuple[Hashable, Callable[[], object]]] = []
        self._changed = Condition()
        self._working = False
        self.failing = False

    def __len__(self) -> int:
        return len(self._writes)

    def add(self, subject: Hashable, write: Callable[[], object]) -> bool:
        """False if there is no room for it."""
        with self._changed:
            if len(self._writes) >= _MOST_WRITES:
                log.error("A write was dropped: %d wait for the database already.", _MOST_WRITES)
                return False
            self._writes.append((subject, write))
            if not self._working:
                self._working = True
                Thread(target=self._work, daemon=True).start()
        return True

    def wait(self, seconds: float, subject: Hashable = None) -> bool:
        """Whether the subject's writes, or else all, were made in time."""
        with self._changed:
            return self._changed.wait_for(
                lambda: not any(subject in (None, about) for about, _ in self._writes), seconds
            )

    def drop(self) -> None:
        with self._changed:
            self._writes.clear()
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not (writes := self._writes.copy()):
                    self._working = self.failing = False
                    return
            failed = set()
            for entry in writes:
                subject, write = entry
                if subject in failed:
                    continue
                try:
                    write()
                except StorageError as error:
                    if not self.failing:
                        log.warning("A write will be tried again. %s", error)
                    self.failing = True
                    failed.add(subject)
                    continue
                except Exception as error:
                    log.error("A write was lost. %s", describe_fault(error))
                with self._changed:
                    self._writes = [other for other in self._writes if other is not entry]
                    self._changed.notify_all()
            if failed:
                time.sleep(_PAUSE_SECONDS)
