"""Loads each model and gives it one small task. One that has never been used is downloaded first."""

from collections.abc import Iterator

import numpy as np

from medcite.errors import MedciteError
from medcite.models.embedder import Embedder
from medcite.models.ranker import load_ranker
from medcite.models.triage import load_classifier, prepare_classifier
from medcite.service.doctor.findings import Said
from medcite.settings import Settings

_QUESTION, _SENTENCE = "How are the tablets stored?", "Store the tablets in a dry place."


def embedder(settings: Settings) -> Iterator[Said]:
    yield _works(settings.embedder, Embedder(settings).embed_query(_QUESTION).sum())


def ranker(settings: Settings) -> Iterator[Said]:
    if settings.reranker == "off":
        yield "note", "It is switched off, so answers are chosen less well."
    elif rank := load_ranker(settings):
        yield _works(settings.reranker, rank(_QUESTION, [_SENTENCE])[0])
    else:
        raise MedciteError(f"{settings.reranker} can't be loaded, so answers are ranked without it.")


def triage(settings: Settings) -> Iterator[Said]:
    if not (prepare_classifier(settings) and (classifier := load_classifier(settings))):
        raise MedciteError(
            "It can't be loaded, so triage runs on its rules alone and misses more emergencies."
        )
    yield _works("The classifier", classifier.judge(_QUESTION).level["emergency"])


def llm(settings: Settings) -> Iterator[Said]:
    if not settings.llm_url:
        yield "ok", "None is set, so answers are quoted."
        return
    from medcite.service.llm.assistant import try_endpoint

    yield "ok", f"{settings.llm_model} answered in {try_endpoint(settings):.1f} s."


def entailment(settings: Settings) -> Iterator[Said]:
    from medcite.models.entailment import load_entailment

    yield _works(settings.entailment_model, load_entailment(settings).chance(_SENTENCE, _SENTENCE))


def _works(name: str, output: float) -> Said:
    if not np.isfinite(output):
        raise MedciteError(f"{name} loads, but gives no number.")
    return "ok", f"{name} loads and runs."
