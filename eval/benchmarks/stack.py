"""medcite beside LlamaIndex and Chroma: `python -m medcite.eval.benchmarks.stack --help`."""

import json
import os
import random
import statistics
import tempfile
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import Annotated

import psutil
import typer

from medcite.errors import MedciteError
from medcite.eval.benchmarks import stores
from medcite.eval.benchmarks.contestants import Attempt, Contestant, bare_retrieval, whole_turns
from medcite.eval.benchmarks.running import run_benchmark
from medcite.eval.benchmarks.stores import MEDCITE
from medcite.eval.cases import Case, Expectation, read_cases
from medcite.eval.rates import Rate

_THEIRS, _OURS, _LARGER = "LlamaIndex + Chroma", "medcite", "medcite, larger"
_WARM_UP = ["What helps with a mild sore throat?", "What is a normal pulse?", "感冒了要注意什么？"]
_PAUSE = 0.02  # seconds, in which the other side's threads stop spinning

Figures = dict[str, dict[str, object]]  # by name, then by system


def main(
    documents: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    cases: Annotated[list[Path], typer.Argument(help="Their cases of one turn are the questions.")],
    work: Annotated[Path, typer.Option(help="Keeps the built stores for the next run.")],
    data: Annotated[Path | None, typer.Option(help="A data folder with DOCUMENTS already ingested.")] = None,
    larger: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="More documents, for a second library.")
    ] = None,
    larger_data: Annotated[Path | None, typer.Option(help="That second library, already ingested.")] = None,
    starts: Annotated[int, typer.Option(min=1, help="How often each side is started afresh.")] = 5,
) -> None:
    """Evidence rate, latency, ingest time and memory of both, on the same documents and questions."""
    settings = stores.local_settings()
    if not (questions := [case for case in read_cases(cases) if len(case.turns) == 1]):
        raise MedciteError("These files hold no case of one turn.")
    random.Random(0).shuffle(questions)
    work.mkdir(parents=True, exist_ok=True)
    store = stores.store_for(work, "llama-index", settings.embedder, documents)
    theirs = stores.usual_stack(settings, store)
    costs = {_THEIRS: stores.build(store, [*theirs, str(documents)])}
    if data is None:
        data = stores.store_for(work, "medcite", settings.embedder, documents)
        costs[_OURS] = stores.build(data, [*MEDCITE, "ingest", str(documents)])
    if larger and not larger_data:
        larger_data = stores.store_for(work, "medcite-larger", settings.embedder, documents, larger)
        costs[_LARGER] = stores.build(larger_data, [*MEDCITE, "ingest", str(larger)], start_from=data)
    figures: Figures = {
        "ingest, s": {name: round(cost.seconds, 1) for name, cost in costs.items()},
        "ingest, peak MB": {name: cost.peak_mb for name, cost in costs.items()},
        "passages": {},
    }
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        log = Path(scratch, "log")
        systems = {_THEIRS: bare_retrieval(theirs, log)}
        for name, folder in ((_OURS, data), (_LARGER, larger_data)):
            if folder:
                figures["passages"][name] = stores.ready_copy(folder, Path(scratch, name), settings)
                systems[name] = whole_turns(Path(scratch, name), log)
        figures |= _race(systems, questions)
        figures |= _first_results(theirs, Path(scratch, _OURS), questions[: starts + 1], log)
    threads = {name: os.environ.get(name, "unset") for name in ("MEDCITE_THREADS", "OMP_NUM_THREADS")}
    print(f"{len(questions)} questions; {os.cpu_count()} cores; load {os.getloadavg()[0]:.1f}; {threads}")
    print(" " * 34, *(f"{system:28}" for system in systems))
    for name, row in figures.items():
        print(f"{name:34}", *(f"{str(row.get(system, '-')).strip():28}" for system in systems))
    (work / "figures.json").write_text(json.dumps(figures, indent=2, default=vars))


def _race(systems: Mapping[str, AbstractContextManager[Contestant]], questions: list[Case]) -> Figures:
    """Each question goes once to each, in changing order, so that no cache or busy moment favours one."""
    attempts: dict[str, list[Attempt]] = {name: [] for name in systems}
    chance = random.Random(0)
    with ExitStack() as stack:
        running = {name: stack.enter_context(system) for name, system in systems.items()}
        for contestant in running.values():
            for text in _WARM_UP:
                contestant.ask(Case(id="warm-up", turns=[text], expect=Expectation()))
        for case in questions:
            for name in chance.sample(list(running), len(running)):
                time.sleep(_PAUSE)
                attempts[name].append(running[name].ask(case))
        memory = {name: psutil.Process(one.pid).memory_info().rss // 2**20 for name, one in running.items()}
    return {"answering, resident MB": dict(memory), **_evidence(attempts, questions), **_latency(attempts)}


def _evidence(attempts: dict[str, list[Attempt]], questions: list[Case]) -> Figures:
    figures: Figures = {}
    for lang in sorted({case.lang for case in questions if case.expect.anchors}):
        asked = [index for index, case in enumerate(questions) if case.expect.anchors and case.lang == lang]
        for name, made in attempts.items():
            figures.setdefault(f"evidence found, {lang}", {})[name] = Rate.of(made[i].found for i in asked)
            anywhere = Rate.of(made[i].found_anywhere for i in asked)
            figures.setdefault(f"... with no quote budget, {lang}", {})[name] = anywhere
    return figures


def _latency(attempts: dict[str, list[Attempt]]) -> Figures:
    times = {name: sorted(1000 * attempt.seconds for attempt in made) for name, made in attempts.items()}
    median = {name: statistics.median(each) for name, each in times.items()}
    p95 = {name: each[int(0.95 * len(each))] for name, each in times.items()}
    return {
        "median, ms": _rounded(median),
        "p95, ms": _rounded(p95),
        "median / their median": _rounded(median, median[_THEIRS]),
        "p95 / their median": _rounded(p95, median[_THEIRS]),
        "median / medcite's median": _rounded(median, median[_OURS]),
    }


def _first_results(theirs: list[str], data: Path, questions: list[Case], log: Path) -> Figures:
    """Ours is timed until its process has ended; theirs only until the result is there."""
    seconds: dict[str, list[float]] = {_THEIRS: [], _OURS: []}
    for case in questions:
        started = time.perf_counter()
        with bare_retrieval(theirs, log) as contestant:
            contestant.ask(case)
            seconds[_THEIRS].append(time.perf_counter() - started)
        command = [*MEDCITE, "ask", "--audience", case.audience, "--", case.turns[0]]
        seconds[_OURS].append(stores.measured(command, log, stores.variables(data)).seconds)
    # The first round warms the disk's cache.
    median = {name: statistics.median(each[1:] or each) for name, each in seconds.items()}
    return {"start to first result, s": _rounded(median), "... / theirs": _rounded(median, median[_THEIRS])}


def _rounded(values: dict[str, float], unit: float = 1) -> dict[str, object]:
    return {name: round(value / unit, 2) for name, value in values.items()}


if __name__ == "__main__":
    run_benchmark(main)
