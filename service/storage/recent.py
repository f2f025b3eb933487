"""The latest conversations, in memory, so that triage knows the earlier turns when the database is away."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from threading import Lock

from medcite.service.schema.state import State

_KEPT = 2000


@dataclass(frozen=True)
class Snapshot:
    """A conversation's state, and how many turns and edits led to it."""

    json: str = "{}"
    turns: int = 0
    edits: int = 0

    def state(self) -> State:
        return State.model_validate_json(self.json)

    def after_turn(self, state: State) -> "Snapshot":
        return Snapshot(state.model_dump_json(), self.turns + 1, self.edits)

    def after_edit(self, state: State) -> "Snapshot":
        return Snapshot(state.model_dump_json(), self.turns, self.edits + 1)


@dataclass
class Remembered:
    stored: Snapshot = field(default_factory=Snapshot)  # as last read or written
    unstored: list[Snapshot] = field(default_factory=list)  # after each turn that is still in the backlog
    unanswered: tuple[str, ...] = ()  # messages since then that are in progress, or were refused
    erased: bool = False
    used_at: float = 0
    turn: Lock = field(default_factory=Lock)  # held for a whole ordinary turn

    @property
    def latest(self) -> Snapshot:
        return (self.stored, *self.unstored)[-1]


class Recent:
    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, Remembered] = OrderedDict()
        self._lock = Lock()

    def __getitem__(self, name: Hashable) -> Remembered:
        with self._lock:
            entry = self._entries.setdefault(name, Remembered())
            entry.used_at = time.time()
            self._entries.move_to_end(name)
            if len(self._entries) > _KEPT:
                self._entries.popitem(last=False)
            return entry

    def forget(self, name: Hashable) -> bool:
        """Whether it had a turn."""
        with self._lock:
            entry = self._entries.pop(name, Remembered())
        entry.erased = True
        return entry.latest.turns > 0

    def forget_before(self, moment: float) -> None:
        with self._lock:
            for name in [name for name, entry in self._entries.items() if entry.used_at < moment]:
                del self._entries[name]
