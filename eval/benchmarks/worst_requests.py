"""The processor time of the costliest requests that were found within the size limits."""

import itertools
import os
import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from fastapi.testclient import TestClient

from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.benchmarks.stores import copy_of
from medcite.library.library import Library
from medcite.service.api.app import create_app
from medcite.settings import Settings

_PAGES = 12

Request = tuple[str, str, dict[str, Any] | None]


def _filled(words: list[str], length: int, joint: str = ", ") -> str:
    return joint.join(itertools.islice(itertools.cycle(random.sample(words, len(words))), length))[:length]


def _requests(library: Library) -> Iterator[Request]:
    lexicon, longest = library.lexicon, library.settings.max_message_chars
    subjects = [lexicon[name] for name in library.catalog.by_subject if name in lexicon]
    drugs = [one.name(language) for one in subjects if one.kind == "ingredient" for language in ("zh", "en")]
    conditions = [one.name("zh") for one in lexicon.concepts.values() if one.kind == "condition"]
    told = [f"我每天吃{name}2片" for name in drugs]

    patient = {"allergies": drugs[:50], "conditions": [_filled(conditions, 300) for _ in range(50)]}
    yield "/check, 50 medicines", "/check", {"medications": drugs[:100:2], "patient": patient}
    yield (
        "/check, full lines",
        "/check",
        {"medications": [_filled(drugs, 300) for _ in range(50)], "patient": patient},
    )
    for name, words in (("drugs", drugs), ("amounts", ["take 5 mg or 10 mg if not"]), ("one word", ["不可"])):
        for size in (300, 1000):
            body = {"claim": _filled(words, size, " "), "evidence": _filled(words, 8 * size, " ")}
            yield f"/verify, {name}, {size}", "/verify", body
    for name, words in (
        ("medicines", told),
        ("conditions", conditions),
        ("questions", [f"{d}怎么吃？" for d in drugs]),
    ):
        yield f"/chat, {name}", "/chat", {"message": _filled(words, longest)}
        for size in (longest // 8, longest // 20, 12):
            messages = [{"role": "user", "content": _filled(words, size)} for _ in range(40)]
            yield f"history of {name}, 40 x {size}", "/v1/chat/completions", {"messages": messages}
    pages = [p for key in library.documents for p in library.passages(key) if p.page]
    for passage in sorted(pages, key=lambda passage: -len(passage.text))[:_PAGES]:
        yield "page image", f"/passages/{passage.id}/page", None


def _seconds() -> float:
    return time.process_time() + os.times().children_user + os.times().children_system


def run(settings: Settings, only: Sequence[str], progress: Callable[[str], object]) -> Benchmark:
    random.seed(1)
    taken: dict[str, float] = {}
    with copy_of(settings.data, settings) as library:
        library.update_indexes()
        client = TestClient(create_app(library, lambda *_: []), base_url="http://localhost")

        def measure(path: str, body: dict[str, Any] | None) -> tuple[float, int]:
            started = _seconds()
            response = client.post(path, json=body) if body else client.get(path)
            return _seconds() - started, response.status_code

        questions = ("布洛芬有什么副作用？", "Can I take aspirin with warfarin?", "阿莫西林有哪些禁忌？")
        usual = [measure("/ask", {"question": question})[0] for question in questions][-1]
        for name, path, body in _requests(library):
            if not only or any(part in name for part in only):
                seconds, status = measure(path, body)
                taken[name] = max(seconds, taken.get(name, 0))
                progress(f"{name:36} {seconds:6.2f} s, status {status}")
    if not taken:
        raise MedciteError(f"No request's name holds {' or '.join(only)}.")
    worst = max(taken, key=taken.__getitem__)
    figure = Figure(
        name="Processor time of the costliest request found",
        value=taken[worst],
        unit="s",
        detail=f"{worst}; an ordinary question takes {usual:.2f} s",
    )
    return Benchmark.of(
        "worst-requests", f"{len(taken)} kinds of request, filled to the size limits.", [figure]
    )
