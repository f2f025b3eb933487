"""Scores candidate sentences: a weighted sum of their signals, then a reranker where that is unsure."""

import logging
import math
from collections.abc import Mapping
from functools import cache
from threading import Lock

from medcite.datafiles import load_file
from medcite.errors import MedciteError
from medcite.models.runtime import OnnxModel
from medcite.service.answer.candidates import Candidate
from medcite.service.answer.question import Question
from medcite.settings import Settings

log = logging.getLogger(__name__)

Weights = Mapping[str, float]

RERANKED = 8
_SURE = 0.7  # the share of belief in the best three at which the reranker is spared
_MOST = 0.6
# Logits
_LEAST_ON_SUBJECT = -4.5
_LEAST_ELSEWHERE = -4.0
# Combined scores
_LEAST_WITHOUT_ASPECT = 3.0
_LEAST_WITH_ASPECT = 1.5
_WINDOW = 80
_loading = Lock()
_rerankers: dict[str, OnnxModel | None] = {}


@cache
def load_weights() -> dict[str, dict[str, float]]:
    return load_file("questions/weights.yaml", dict[str, dict[str, float]])


def rank(candidates: list[Candidate], weights: Weights) -> list[Candidate]:
    """Best first, with scores and shares. Of equals, the newer source comes first."""
    for candidate in candidates:
        candidate.score = sum(
            [weights.get(name, 0) * value for name, value in candidate.signals.items() if value]
        )
    return ordered(candidates)


def needs_reranking(ranked: list[Candidate], question: Question) -> bool:
    """The cross-encoder reads only English, and is spared where the first stage is sure."""
    best = ranked[0]
    if not question.language == best.document.language == "en":
        return False
    unsure = sum(candidate.share for candidate in ranked[:3]) < _SURE and bool(question.focus)
    return unsure or is_doubtful(best, question)


def is_doubtful(best: Candidate, question: Question) -> bool:
    """Whether words in common are too little to show that the sentence answers."""
    signals = best.signals
    if len(question.drugs) > 1:
        return not signals.get("first_section")
    explained = question.aspect is not None and best.covers and best.share_held >= _MOST
    return not (signals["about_subject"] and explained)


def look_closer(candidates: list[Candidate], question: Question, settings: Settings) -> bool:
    """Has the cross-encoder read each sentence with the question. False if it is off or can't be loaded."""
    if (model := _reranker(settings)) is None:
        return False
    unread = [candidate for candidate in candidates if candidate.relevance is None]
    pairs = [(question.text[-240:], _in_context(candidate)) for candidate in unread]
    for candidate, row in zip(unread, model.run(pairs) if pairs else (), strict=True):
        candidate.relevance = float(row[0])
    return True


def rerank(
    ranked: list[Candidate], question: Question, weights: Weights, settings: Settings
) -> list[Candidate]:
    """The first candidates in a new order, without those that the cross-encoder finds beside the point."""
    first = ranked[:RERANKED]
    if not look_closer(first, question, settings):
        return ranked
    # It misses many lay paraphrases, so it overrules neither a cue nor a sentence that holds the question.
    signals = first[0].signals
    holds_it = first[0].share_held >= _MOST
    vouched = (
        (signals.get("cues") or holds_it)
        if signals["about_subject"]
        else signals.get("narrow_cue") and holds_it
    )
    doubtful = is_doubtful(first[0], question) and not vouched
    least = _LEAST_ON_SUBJECT if first[0].signals["about_subject"] else _LEAST_ELSEWHERE
    if doubtful and all((candidate.relevance or 0) < least for candidate in first):
        for candidate in first:
            candidate.dropped = f"the reranker finds it beside the point ({candidate.relevance:.1f})"
        return []
    for candidate in first:
        candidate.score = weights["first_stage"] * candidate.score + weights["reranker"] * (
            candidate.relevance or 0
        )
    if not any(one.covers and one.score >= _least_score(question) for one in first):
        for candidate in first:
            candidate.dropped = "neither its words nor the reranker speak for it"
        return []
    return ordered(first)


def _least_score(question: Question) -> float:
    """A large library shares a word with any question. With no aspect, that is all there is to go on."""
    if question.aspect is None:
        return _LEAST_WITHOUT_ASPECT
    return _LEAST_WITH_ASPECT if question.focus else -math.inf


def _in_context(candidate: Candidate) -> str:
    heading = candidate.passage.section.rpartition(" > ")[2][-50:]
    return f"{candidate.document.title[:40]}, {heading}: {candidate.evidence.text}"


def ordered(candidates: list[Candidate]) -> list[Candidate]:
    ranked = sorted(candidates, key=lambda one: (round(one.score, 6), one.document.date), reverse=True)
    odds = [math.exp(candidate.score - ranked[0].score) for candidate in ranked]
    total = sum(odds)
    for candidate, value in zip(ranked, odds, strict=True):
        candidate.share = value / total
    return ranked


def _reranker(settings: Settings) -> OnnxModel | None:
    name = settings.reranker
    with _loading:
        if name not in _rerankers:
            try:
                _rerankers[name] = None if name == "off" else OnnxModel(name, "reranker", settings, _WINDOW)
            except MedciteError as error:
                log.warning("%s Answers are ranked without it.", error)
                _rerankers[name] = None
        return _rerankers[name]
