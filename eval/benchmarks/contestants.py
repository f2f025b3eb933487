"""The systems that are compared, each in a process of its own. A request goes in, and its time comes out."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil

from medcite.errors import MedciteError
from medcite.eval.benchmarks.stores import server_on
from medcite.library.library import Library
from medcite.settings import Settings

Json = dict[str, Any]


@dataclass(frozen=True)
class Attempt:
    seconds: float
    processor_seconds: float
    reply: Json


class Contestant:
    def __init__(self, pid: int, ask: Callable[[str, Json], tuple[float, Json]]) -> None:
        self._process, self._ask = psutil.Process(pid), ask

    def ask(self, path: str, body: Json) -> Attempt:
        before = self._processor_seconds()
        seconds, reply = self._ask(path, body)
        return Attempt(seconds, self._processor_seconds() - before, reply)

    def resident_mb(self) -> float:
        return float(self._process.memory_info().rss / 2**20)

    def _processor_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))


@contextmanager
def whole_turns(library: Library) -> Iterator[Contestant]:
    """Timed at the client: HTTP, triage, retrieval, checks and storing."""
    with (
        server_on(library) as server,
        httpx.Client(base_url=server.url, timeout=300, trust_env=False) as http,
    ):

        def ask(path: str, body: Json) -> tuple[float, Json]:
            started = time.perf_counter()
            response = http.post(path, json=body)
            return time.perf_counter() - started, response.raise_for_status().json()

        yield Contestant(server.process.pid, ask)


def stock_command(settings: Settings, store: Path, *documents: Path) -> list[str]:
    module = "medcite.eval.benchmarks.stock"
    return [
        sys.executable,
        "-m",
        module,
        settings.embedder,
        settings.reranker,
        *map(str, (store, *documents)),
    ]


@contextmanager
def stock_retrieval(command: Sequence[str]) -> Iterator[Contestant]:
    """Timed inside its own process, around retrieving alone. Its paths are `bare` and `reranked`."""
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, text=True) as process,
    ):

        def ask(path: str, body: Json) -> tuple[float, Json]:
            question = body.get("message") or ", ".join(body["medications"])
            print(json.dumps([path, question]), file=process.stdin, flush=True)
            for line in process.stdout or ():
                if line.startswith("{"):
                    answer = json.loads(line)
                    return answer["seconds"], answer
            errors.seek(0)
            raise MedciteError(f"LlamaIndex stopped: {errors.read()[-2000:]}")

        try:
            yield Contestant(process.pid, ask)
        finally:
            process.terminate()
