"""How long an emergency waits while a part of the service hangs. A relay is frozen in a server's place."""

import os
import resource
import secrets
import socket
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

import httpx

from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.serving import Server, running_server
from medcite.library.database import SQLITE_FILE, Database
from medcite.service.storage.keys import Keys
from medcite.settings import load_settings

# Neither is an emergency without the other.
FIRST, SECOND = "宝宝出生18天", "今天体温38度4"
_ORDINARY = "What helps with a dry cough at night?"
_ROUNDS = 10
_RATE_LIMIT = 120
_STUCK_TURNS = 45  # more than the server has threads for


class Relay:
    """Forwards a port. Frozen, it accepts connections and says nothing, as a stopped process does."""

    def __init__(self, url: str) -> None:
        self._target = urlsplit(url)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        user = self._target.netloc.rpartition("@")
        address = f"{user[0]}{user[1]}127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = self._target._replace(netloc=address).geturl()
        self._running = Event()
        self._running.set()
        Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self._running.clear()
        try:
            yield
        finally:
            self._running.set()

    def _accept(self) -> None:
        while True:
            near = self._listener.accept()[0]
            far = socket.create_connection((self._target.hostname, self._target.port or 5432))
            for ends in ((near, far), (far, near)):
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                Thread(target=self._forward, args=ends, daemon=True).start()

    def _forward(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError), source:
            while data := source.recv(65536):
                self._running.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@contextmanager
def write_locked(data: Path) -> Iterator[None]:
    with closing(sqlite3.connect(data / SQLITE_FILE, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def no_room(process_id: int) -> Iterator[None]:
    """Every write of the process to a file fails, as on a full or read-only disk."""
    before = resource.prlimit(process_id, resource.RLIMIT_FSIZE)
    resource.prlimit(process_id, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(process_id, resource.RLIMIT_FSIZE, before)


def _measure(
    server: Server, key: str, state: Callable[[], AbstractContextManager[object]], stuck: int
) -> list[float]:
    headers = {"Authorization": f"Bearer {key}"}
    with httpx.Client(base_url=server.url, headers=headers, timeout=120, trust_env=False) as client:

        def chat(message: str, session: str) -> httpx.Response:
            return client.post("/chat", json={"message": message, "session_id": session})

        sessions = [secrets.token_hex(8) for _ in range(_ROUNDS)]
        for session in sessions:
            if chat(FIRST, session).json()["outcome"] == "emergency":
                raise MedciteError(
                    "The first turn alone was an emergency, so the second would prove nothing."
                )
        waiting = [Thread(target=chat, args=[_ORDINARY, sessions[n % _ROUNDS]]) for n in range(stuck)]
        times = []
        with state():
            for thread in waiting:
                thread.start()
            time.sleep(4 if stuck else 0)
            for session in sessions:
                started = time.perf_counter()
                outcome = chat(SECOND, session).json().get("outcome")
                times.append(time.perf_counter() - started)
                if outcome != "emergency":
                    raise MedciteError(f"An emergency got the outcome {outcome}.")
        for thread in waiting:
            thread.join()
    return times


@contextmanager
def _over_limit(server: Server, key: str) -> Iterator[None]:
    with httpx.Client(headers={"Authorization": f"Bearer {key}"}, trust_env=False) as client:
        while client.get(f"{server.url}/me").status_code != 429:
            pass
    yield


def _refusing_llm() -> str:
    listener = socket.create_server(("127.0.0.1", 0), backlog=256)

    def refuse() -> None:
        while True:
            with suppress(OSError), listener.accept()[0] as connection:
                connection.recv(65536)
                connection.sendall(
                    b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                )

    Thread(target=refuse, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}/v1"


def _waits(folder: Path, relays: dict[str, Relay]) -> Iterator[tuple[str, list[float]]]:
    urls = {name: relay.url for name, relay in relays.items()}
    settings = load_settings(data=folder / "data", **urls)
    with closing(Database(settings)) as database:
        keys = [Keys(database).add(secrets.token_hex(4), "patient") for _ in range(5)]
    variables = {f"MEDCITE_{name.upper()}": url for name, url in urls.items()}
    variables |= {"MEDCITE_DATA": str(settings.data), "MEDCITE_RATE_LIMIT": str(_RATE_LIMIT)}
    with running_server(variables, Path(os.devnull)) as server:
        states: dict[str, tuple[Callable[[], AbstractContextManager[object]], int]] = {
            "healthy": (nullcontext, 0)
        }
        if "llm_url" in relays:
            states["LLM hangs"] = relays["llm_url"].frozen, _STUCK_TURNS
            states["SQLite locked"] = lambda: write_locked(settings.data), _STUCK_TURNS
            states["no room on disk"] = lambda: no_room(server.process.pid), 0
            states["key over its limit"] = lambda: _over_limit(server, keys[4]), 0
        else:
            states["PostgreSQL frozen"] = relays["database_url"].frozen, _STUCK_TURNS
            states["Chroma frozen"] = relays["chroma_url"].frozen, _STUCK_TURNS
        for key, (name, (state, stuck)) in zip(keys, states.items(), strict=False):
            yield name, _measure(server, key, state, stuck)


def run(servers: tuple[str, str] | None, progress: Callable[[str], object]) -> Benchmark:
    """`servers` are the URLs of a scratch PostgreSQL and a scratch Chroma."""
    urls = dict(zip(("database_url", "chroma_url"), servers, strict=True)) if servers else {}
    relays = {name: Relay(url) for name, url in (urls or {"llm_url": _refusing_llm()}).items()}
    longest = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, times in _waits(Path(folder), relays):
            longest[name] = max(times)
            progress(f"{name:20} median {statistics.median(times):5.2f} s, longest {max(times):5.2f} s")
    figure = Figure(
        name="Longest wait of an emergency during a fault",
        value=max(longest.values()),
        unit="s",
        target=1,
        detail=max(longest, key=longest.__getitem__),
    )
    return Benchmark.of("emergency", f"{_ROUNDS} emergencies in each state: {', '.join(longest)}.", [figure])
