"""Embedding as an ingest does it, in int8, beside sentence-transformers in fp32."""

import random
import time
from collections.abc import Callable

import numpy as np

from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.benchmarks.stores import copy_of
from medcite.library.documents import searchable_text
from medcite.library.library import Library
from medcite.models.runtime import Floats
from medcite.settings import Settings

_TEXTS_A_ROUND = 256  # as an ingest embeds them


def run(settings: Settings, sample: int) -> Benchmark:
    from sentence_transformers import SentenceTransformer

    with copy_of(settings.data, settings) as library:
        texts = _sample(library, sample)
    fp32 = SentenceTransformer(settings.embedder, device="cpu")
    embedders: dict[str, Callable[[list[str]], Floats]] = {
        "int8": library.embedder.embed_passages,
        "fp32": lambda some: fp32.encode(some, prompt=settings.passage_prompt, normalize_embeddings=True),
    }
    seconds, processor = dict.fromkeys(embedders, 0.0), dict.fromkeys(embedders, 0.0)
    vectors: dict[str, list[Floats]] = {name: [] for name in embedders}
    for embed in embedders.values():
        embed(texts[:8])
    for start in range(0, len(texts), _TEXTS_A_ROUND):
        for name, embed in embedders.items():  # they take turns, so that a busy moment slows both
            started, before = time.perf_counter(), time.process_time()
            vectors[name].append(embed(texts[start : start + _TEXTS_A_ROUND]))
            seconds[name] += time.perf_counter() - started
            processor[name] += time.process_time() - before
    cosines = (np.concatenate(vectors["int8"]) * np.concatenate(vectors["fp32"])).sum(axis=1)
    figures = [
        Figure(
            name="Passages embedded a second",
            value=len(texts) / seconds["int8"],
            higher_is_better=True,
            detail=f"cosine with the fp32 vector: mean {cosines.mean():.4f}, least {cosines.min():.4f}",
        ),
        Figure(
            name="Embedding speed against PyTorch fp32",
            value=seconds["fp32"] / seconds["int8"],
            unit="×",
            target=3.5,
            higher_is_better=True,
            detail=f"{processor['int8']:.1f} s of processor time against {processor['fp32']:.1f} s",
        ),
    ]
    return Benchmark.of(
        "embedding", f"{len(texts):,} random passages of the library, by both in turn.", figures
    )


def _sample(library: Library, size: int) -> list[str]:
    texts = {
        searchable_text(version.title, passage.section, passage.text)
        for version in library.documents.values()
        for passage in library.passages(version.id)
    }
    return random.Random(0).sample(sorted(texts), min(size, len(texts)))
