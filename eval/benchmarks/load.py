"""Many clients against one server, each of which reads its conversations back."""

import random
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import httpx

from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.benchmarks.stores import MEDCITE, copy_of, server_log, server_on
from medcite.eval.cases import Case
from medcite.settings import Settings

_TURNS = 4


def run(
    settings: Settings, cases: Sequence[Case], clients: int, seconds: float, documents: Path | None
) -> Benchmark:
    if not (messages := [case.turns[0] for case in cases if case.turns]):
        raise MedciteError("These files hold no message.")
    # Shared, so that no message comes again, to be found in a cache, before all have come.
    waiting = cycle(random.Random(0).sample(messages, len(messages)))
    with copy_of(settings.data, settings) as library, server_on(library) as server:
        with _ingesting(library.settings.data, documents), ThreadPoolExecutor(clients) as pool:
            started = time.monotonic()
            talks = list(
                pool.map(lambda n: _client(server.url, n, waiting, started + seconds), range(clients))
            )
            elapsed = time.monotonic() - started
        faults = Counter({"errors logged": server_log(library).read_text().count('"level": "error"')})
    times = sorted(each for taken, _ in talks for each in taken)
    faults = sum((counted for _, counted in talks), faults)
    figures = [
        Figure(
            name=f"Turns a second at {clients} clients",
            value=len(times) / elapsed,
            higher_is_better=True,
            detail=f"median wait {statistics.median(times):.1f} s, longest {times[-1]:.1f} s",
        ),
        Figure(
            name="Turns failed, crossed or lost under that load",
            value=faults.total(),
            target=0,
            detail=", ".join(f"{count} {name}" for name, count in faults.items()),
        ),
    ]
    during = ", during an ingest" if documents else ""
    method = (
        f"{len(times):,} questions in {elapsed:.0f} s over HTTP{during}; every conversation is read back."
    )
    return Benchmark.of("load", method, figures)


def _client(url: str, number: int, messages: Iterator[str], until: float) -> tuple[list[float], Counter[str]]:
    seconds, faults = list[float](), Counter[str]()
    with httpx.Client(base_url=url, timeout=300, trust_env=False) as http:
        while not seconds or time.monotonic() < until:
            session, received = f"load-{number}-{len(seconds)}", []
            for message in islice(messages, _TURNS):
                started = time.monotonic()
                response = http.post("/chat", json={"message": message, "session_id": session})
                seconds.append(time.monotonic() - started)
                if response.is_success:
                    faults["crossed turns"] += response.json()["session_id"] != session
                    received.append(response.json()["answer_id"])
                else:
                    faults[f"with status {response.status_code}"] += 1
                if time.monotonic() > until:
                    break
            turns = http.get(f"/conversations/{session}").json().get("turns", [])
            faults["conversations stored otherwise"] += [t["reply"]["answer_id"] for t in turns] != received
    return seconds, faults


@contextmanager
def _ingesting(data: Path, documents: Path | None) -> Iterator[None]:
    if documents is None:
        yield
        return
    command = [*MEDCITE, "--data", str(data), "ingest", str(documents)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as ingest:
        try:
            yield
            if ingest.poll() is not None:
                raise MedciteError("The ingest ended before the clients did. Give it more documents.")
        finally:
            ingest.kill()
