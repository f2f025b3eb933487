"""medcite's turns beside stock LlamaIndex and Chroma, on the same documents, texts and base models."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from medcite.errors import MedciteError
from medcite.eval.benchmarks import stores
from medcite.eval.benchmarks.contestants import (
    Attempt,
    Contestant,
    Json,
    stock_command,
    stock_retrieval,
    whole_turns,
)
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.cases import Case
from medcite.settings import Settings

_WARM_UP = ["What helps with a mild sore throat?", "感冒了要注意什么？"]
_PAUSE = 0.05  # seconds, in which the other side's threads stop spinning
_STARTS = 3
# Each kind of turn, with the stock's mode that it is held against.
_KINDS = {"answered": "reranked", "emergency": "bare", "follow_up": "bare", "check": "bare"}
_UNRANKED = {"emergency": "Emergency", "follow_up": "Follow-up question", "check": "Prescription check"}

Round = dict[str, Attempt]  # of one request, by system


def run(
    settings: Settings,
    documents: Path,
    cases: Sequence[Case],
    sample: int,
    larger: Path | None,
    progress: Callable[[str], object],
) -> Benchmark:
    if settings.reranker == "off":
        raise MedciteError("This benchmark needs a reranker.")
    store = stores.store_for(settings.cache, settings.embedder, documents)
    cases = random.Random(0).sample(cases, len(cases))
    with stores.copy_of(settings.data, settings) as library:
        stores.build(store, lambda folder: stock_command(settings, folder, documents))
        with ExitStack() as running:
            progress("Starting the systems")
            stock = running.enter_context(stock_retrieval(stock_command(settings, store)))
            ours, size = {"medcite": running.enter_context(whole_turns(library))}, 0
            if larger:
                big = running.enter_context(stores.copy_of(larger, settings))
                ours["larger"], size = (
                    running.enter_context(whole_turns(big)),
                    big.record.live_passage_count(),
                )
            rounds = _race(ours, stock, cases, sample, progress)
            memory = ours["medcite"].resident_mb()
        progress("Timing medcite ask")
        ask = [*stores.MEDCITE, "--data", str(library.settings.data), "ask"]
        starts = [stores.timed([*ask, question]) for question in (_WARM_UP * _STARTS)[:_STARTS]]
        passages = library.record.live_passage_count()
    figures = [
        *_against_stock(rounds),
        *_with_more_passages(rounds["answered"], size),
        Figure(
            name="Server memory", value=memory, unit="MB", target=1200, detail="resident, after all turns"
        ),
        Figure(name="A one-off `medcite ask`", value=statistics.median(starts), unit="s"),
    ]
    method = (
        f"{sum(map(len, rounds.values()))} whole turns over HTTP on {passages:,} passages. "
        "The stock, LlamaIndex with Chroma, only retrieves, bare or reranking 20 chunks."
    )
    return Benchmark.of("stack", method, figures)


def _race(
    ours: dict[str, Contestant],
    stock: Contestant,
    cases: Sequence[Case],
    sample: int,
    progress: Callable[[str], object],
) -> dict[str, list[Round]]:
    """Each request goes once to each system in turn, so that no cache or busy moment favours one."""
    for text in _WARM_UP:
        for system, path in (
            (stock, "bare"),
            (stock, "reranked"),
            *((one, "/chat") for one in ours.values()),
        ):
            system.ask(path, {"message": text})
    rounds: dict[str, list[Round]] = defaultdict(list)
    for kind, mode in _KINDS.items():
        progress(f"Timing up to {sample} turns: {kind}")
        for path, body, attempt in _turns(kind, cases, ours["medcite"]):
            one = {"medcite": attempt, "stock": _ask(stock, mode, body)}
            if kind == "answered" and "larger" in ours:
                one["larger"] = _ask(ours["larger"], path, body)
            rounds[kind].append(one)
            if len(rounds[kind]) == sample:
                break
    if not rounds["answered"]:
        raise MedciteError("None of these cases expects evidence and was answered.")
    return rounds


def _turns(kind: str, cases: Sequence[Case], medcite: Contestant) -> Iterator[tuple[str, Json, Attempt]]:
    """The requests that turn out to be of this kind. An interview goes on for a second question."""
    for case in (case for case in cases if _likely_kind(case) == kind):
        if case.check:
            body = case.check.model_dump(mode="json", exclude_unset=True)
            yield "/check", body, _ask(medcite, "/check", body)
            continue
        body = {"message": case.turns[0], "audience": case.audience}
        for _ in range(2 if kind == "follow_up" else 1):
            reply = (attempt := _ask(medcite, "/chat", body)).reply
            if reply["outcome"] != kind:
                break
            yield "/chat", body, attempt
            if not (options := (reply["follow_up"] or {}).get("options")):
                break
            body = body | {"message": options[-1], "session_id": reply["session_id"]}


def _likely_kind(case: Case) -> str | None:
    expect = case.expect
    if case.check:
        return "check"
    if len(case.turns) != 1 or case.file:
        return None
    if expect.anchors or expect.sections:
        return "answered"
    return "emergency" if "emergency" in expect.levels else "follow_up" if expect.levels else None


def _ask(system: Contestant, path: str, body: Json) -> Attempt:
    time.sleep(_PAUSE)
    return system.ask(path, body)


def _against_stock(rounds: dict[str, list[Round]]) -> Iterator[Figure]:
    name, answered = "Answering turn against the reranked stock", rounds["answered"]
    yield ratio(f"{name}, median", answered, "medcite", "stock", 0.3)
    yield ratio(f"{name}, p95", answered, "medcite", "stock", 0.6, percentile=95)
    for kind, label in _UNRANKED.items():
        if rounds[kind]:
            yield ratio(f"{label} against bare stock retrieval, median", rounds[kind], "medcite", "stock", 1)


def _with_more_passages(answered: list[Round], passages: int) -> Iterator[Figure]:
    if passages:
        yield ratio(f"Answering turn with {passages:,} passages, median", answered, "larger", "medcite", 1.2)


def ratio(
    name: str, rounds: list[Round], one: str, other: str, target: float, percentile: int = 50
) -> Figure:
    times = [float(np.percentile([each[key].seconds for each in rounds], percentile)) for key in (one, other)]
    used = [statistics.mean(each[key].processor_seconds for each in rounds) for key in (one, other)]
    detail = (
        f"{1000 * times[0]:,.0f} against {1000 * times[1]:,.0f} ms on {len(rounds)} turns; "
        f"mean processor time {1000 * used[0]:,.0f} against {1000 * used[1]:,.0f} ms"
    )
    return Figure(name=name, value=times[0] / times[1], unit="×", target=target, detail=detail)
