"""Processes to kill. They are forked, since starting Python and loading the models would take seconds."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

from medcite.errors import MedciteError

T = TypeVar("T")

_FORK = multiprocessing.get_context("fork")
_FINISHED = "finished"
_LONGEST_SECONDS = 600


@dataclass
class Tally:
    """Of one kind of work."""

    kills: Counter[str] = field(default_factory=Counter)  # by what was in flight
    missed: int = 0  # kills that came when nothing was
    acknowledged: Counter[str] = field(default_factory=Counter)
    losses: set[str] = field(default_factory=set)
    noticed_planted_loss: bool = False


class Victim:
    """Runs `work`, which prints what it acknowledges. It ends after `seconds`, unless that is 0."""

    def __init__(self, work: Callable[[], object], log: Path, seconds: int = _LONGEST_SECONDS) -> None:
        reading, writing = os.pipe()

        def run() -> None:
            signal.alarm(seconds)
            os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), sys.stderr.fileno())
            sys.stdout = os.fdopen(writing, "w", buffering=1)
            work()
            print(_FINISHED, time.monotonic())

        self._process, self._log = _FORK.Process(target=run, daemon=True), log
        self._process.start()
        os.close(writing)
        self._output = os.fdopen(reading)
        self.said: list[list[str]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self._output.close()

    def wait_for(self, word: str) -> list[str]:
        for line in self._output:
            self.said.append(line.split())
            if self.said[-1][0] == word:
                return self.said[-1][1:]
        raise MedciteError(f"A process ended by itself: {self._log.read_text()[-2000:]}")

    def kill(self) -> None:
        self._process.kill()
        self.said += [line.split() for line in self._output if line.endswith("\n")]
        self._process.join()
        if self._process.exitcode not in (0, -signal.SIGKILL):
            raise MedciteError(f"A process ended by itself: {self._log.read_text()[-2000:]}")

    def told(self, word: str) -> list[str]:
        return [line[1] for line in self.said if line[0] == word]


class Timing:
    """Kills anywhere in the work, more often early, where the record is written. Misses tell its length."""

    def __init__(self, chance: random.Random) -> None:
        self._chance, self._seconds = chance, 0.0

    def kill_in_flight(self, victim: Victim) -> bool:
        started = time.monotonic()
        if self._seconds:
            time.sleep(self._chance.triangular(0, self._seconds, 0))
        else:
            victim.wait_for(_FINISHED)
        victim.kill()
        if finished := victim.told(_FINISHED):
            self._seconds = max(float(finished[0]) - started, 0)
        else:
            self._seconds *= 1.02
        return not finished


def afresh(call: Callable[[], T]) -> T:
    """In a new process, as after a restart. Chroma's threads would not survive this one's next fork."""
    with ProcessPoolExecutor(1, _FORK) as pool:
        return pool.submit(call).result()
