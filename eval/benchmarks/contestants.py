"""The two systems behind one interface: a case goes in, and the time and the evidence come out."""

import json
import math
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from medcite.errors import MedciteError
from medcite.eval.benchmarks.stores import variables
from medcite.eval.cases import Case, finds_anchor
from medcite.eval.serving import running_server
from medcite.service.schema.reply import Reply


@dataclass(frozen=True)
class Attempt:
    seconds: float
    found: bool  # within the quote budget of a case
    found_anywhere: bool


@dataclass(frozen=True)
class Contestant:
    pid: int
    ask: Callable[[Case], Attempt]


@contextmanager
def whole_turns(data: Path, log: Path) -> Iterator[Contestant]:
    """Timed at the client: HTTP, triage, retrieval, checks and storing."""
    with (
        running_server(variables(data), log) as server,
        httpx.Client(base_url=server.url, timeout=300, trust_env=False) as http,
    ):

        def ask(case: Case) -> Attempt:
            started = time.perf_counter()
            response = http.post("/chat", json={"message": case.turns[0], "audience": case.audience})
            seconds = time.perf_counter() - started
            reply = Reply.model_validate_json(response.raise_for_status().content)
            cited = [] if reply.outcome in ("no_evidence", "out_of_scope") else reply.citations
            return _attempt(case, seconds, [(item.file, item.title, item.quote) for item in cited])

        yield Contestant(server.process.pid, ask)


@contextmanager
def bare_retrieval(command: Sequence[str], log: Path) -> Iterator[Contestant]:
    """Timed inside its own process, around retrieving and reranking alone."""
    pipe = subprocess.PIPE
    with (
        log.open("a") as errors,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, text=True) as process,
    ):

        def ask(case: Case) -> Attempt:
            print(json.dumps(case.turns[0]), file=process.stdin, flush=True)
            for line in process.stdout or ():
                if line.startswith("{"):
                    answer = json.loads(line)
                    # Its chunks have no title, so they are given the one that the case asks for.
                    title = " ".join(anchor.title for anchor in case.expect.anchors)
                    chunks = [(file, title, text) for file, text in answer["chunks"]]
                    return _attempt(case, answer["seconds"], chunks)
            raise MedciteError(f"LlamaIndex stopped: {log.read_text(errors='replace')[-2000:]}")

        try:
            yield Contestant(process.pid, ask)
        finally:
            process.terminate()


def _attempt(case: Case, seconds: float, quotes: list[tuple[str, str, str]]) -> Attempt:
    anchors = case.expect.anchors
    return Attempt(seconds, finds_anchor(anchors, quotes), finds_anchor(anchors, quotes, math.inf))
