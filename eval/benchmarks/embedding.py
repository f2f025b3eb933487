"""int8 ONNX beside sentence-transformers: `python -m medcite.eval.benchmarks.embedding --help`."""

import random
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from sentence_transformers import SentenceTransformer

from medcite.eval.benchmarks import stores
from medcite.eval.benchmarks.running import run_benchmark
from medcite.eval.cases import Case, read_cases
from medcite.eval.rates import Rate
from medcite.eval.runner import run_case
from medcite.eval.runs.provenance import library_digest
from medcite.library.documents import searchable_text
from medcite.library.library import Library
from medcite.models.embedder import Embedder
from medcite.models.runtime import Floats
from medcite.service.engine import Engine
from medcite.settings import Settings

_TEXTS_A_ROUND = 256  # as an ingest embeds them


class FullPrecision(Embedder):
    """The same model in fp32, as sentence-transformers runs it by default."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.id += "|fp32"
        self._fp32 = SentenceTransformer(settings.embedder, device="cpu")

    def embed_passages(self, texts: Sequence[str]) -> Floats:
        return self._encode(texts, self._settings.passage_prompt)

    def _embed_query(self, text: str) -> Floats:
        vector: Floats = self._encode([text], self._settings.query_prompt)[0]
        return vector

    def _encode(self, texts: Sequence[str], prompt: str) -> Floats:
        vectors: Floats = self._fp32.encode(list(texts), prompt=prompt, normalize_embeddings=True)
        return vectors


def main(
    data: Annotated[Path, typer.Argument(exists=True, help="A data folder with documents ingested.")],
    work: Annotated[Path, typer.Option(help="Keeps the library's fp32 vectors for the next run.")],
    cases: Annotated[
        list[Path] | None, typer.Option(help="Also the evidence rate, which embeds all the library in fp32.")
    ] = None,
    sample: Annotated[int, typer.Option(min=1, help="Passages to time.")] = 2048,
) -> None:
    """Passages a second in int8 and in fp32, on one sample, and what int8 does to the evidence rate."""
    settings = stores.local_settings()
    questions = [case for case in read_cases(cases) if case.expect.anchors] if cases else []
    work.mkdir(parents=True, exist_ok=True)
    fp32 = FullPrecision(settings)
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        copy = Path(scratch, "data")
        stores.ready_copy(data, copy, settings)
        with Library(settings.model_copy(update={"data": copy})) as library:
            _speed(_sample(library, sample), {"int8": library.embedder, "fp32": fp32})
            if not questions:
                return
            in_int8 = _found(library, questions)
            kept = work / f"fp32-{library_digest(library)[:8]}-{Path(settings.embedder).name}"
        if not kept.exists():
            shutil.move(copy, kept)
    with Library(settings.model_copy(update={"data": kept}), fp32) as library:
        if library.record.head().embedder != fp32.id:
            print("Embedding the library in fp32", file=sys.stderr)
            library.vectors.change_embedder(lambda done, total: None)
        library.update_indexes(rebuild=True)
        _show_evidence(questions, in_int8, _found(library, questions))


def _sample(library: Library, size: int) -> list[str]:
    texts = {
        searchable_text(version.title, passage.section, passage.text)
        for version in library.documents.values()
        for passage in library.passages(version.id)
    }
    return random.Random(0).sample(sorted(texts), min(size, len(texts)))


def _speed(texts: list[str], embedders: dict[str, Embedder]) -> None:
    """They take turns, so that a busy moment slows both."""
    seconds = dict.fromkeys(embedders, 0.0)
    vectors: dict[str, list[Floats]] = {name: [] for name in embedders}
    for embedder in embedders.values():
        embedder.embed_passages(texts[:8])
    for start in range(0, len(texts), _TEXTS_A_ROUND):
        for name, embedder in embedders.items():
            started = time.perf_counter()
            vectors[name].append(embedder.embed_passages(texts[start : start + _TEXTS_A_ROUND]))
            seconds[name] += time.perf_counter() - started
    cosines = (np.concatenate(vectors["int8"]) * np.concatenate(vectors["fp32"])).sum(axis=1)
    speeds = ", ".join(f"{name} {len(texts) / spent:.1f}" for name, spent in seconds.items())
    print(f"Passages a second, on {len(texts):,}: {speeds}; {seconds['fp32'] / seconds['int8']:.2f} times")
    print(f"Cosine of the two vectors: mean {cosines.mean():.4f}, least {cosines.min():.4f}", flush=True)


def _found(library: Library, questions: list[Case]) -> list[bool]:
    library.update_indexes()
    engine = Engine(library)
    return [run_case(engine, case).holds["anchors"] for case in questions]


def _show_evidence(questions: list[Case], in_int8: list[bool], in_fp32: list[bool]) -> None:
    for lang in [*sorted({case.lang for case in questions}), "all"]:
        pairs = [
            pair
            for case, *pair in zip(questions, in_int8, in_fp32, strict=True)
            if lang in (case.lang, "all")
        ]
        int8, fp32 = Rate.of(pair[0] for pair in pairs), Rate.of(pair[1] for pair in pairs)
        print(
            f"Evidence found, {lang:3}: int8 {int8}, fp32 {fp32}; "
            f"{100 * (int8.share - fp32.share):+.1f} points, "
            f"{pairs.count([False, True])} lost and {pairs.count([True, False])} gained"
        )


if __name__ == "__main__":
    run_benchmark(main)
