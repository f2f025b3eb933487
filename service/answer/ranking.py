"""Gives each sentence its chance of being the answer, beside the chance that the library has none.

One trained calibration picks a shortlist. A second decides, from the same inputs and the ranker's score.
"""

import logging
import math
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from medcite.datafiles import load_file
from medcite.errors import describe_fault
from medcite.library.documents import Version
from medcite.library.leaflets import route_of
from medcite.library.library import Library
from medcite.models.ranker import BASE, TUNING, Calibration, load_ranker
from medcite.service.answer.aspects import Aspect, load_aspects
from medcite.service.answer.candidates import Candidate, heading_asks, line_of
from medcite.service.answer.questions import Question
from medcite.service.answer.subjects import overlaps
from medcite.service.answer.vetoes import fits_patient
from medcite.text.tokens import tokens

log = logging.getLogger(__name__)

CALIBRATION = TUNING.with_name("calibration.json")
SHORTLIST = 12
_OF_ONE_PASSAGE = 3
_TO_SUGGEST = 0.3
_NO_VECTOR = -0.2  # about as far from the nearest passage as a poor hit is
_KINDS = ("overview", "symptoms", "causes", "self_care", "indications")
_BACKGROUND = ("pharmacology", "studies", "description", "packaging", "approval", "name", "overdose")


@cache
def calibrations() -> dict[str, Calibration]:
    return load_file(CALIBRATION, dict[str, Calibration])


def rank(candidates: list[Candidate], question: Question, library: Library) -> tuple[list[Candidate], bool]:
    """The shortlist, best first, and whether it is likely enough to hold an answer."""
    if not candidates:
        return [], False
    add_inputs(candidates, question, library)
    first, calibration = calibrations()["first"], calibrations()["without_ranker"]
    best = [candidates[at] for at in shortlist(candidates, first, SHORTLIST // (1 + question.side_by_side))]
    scores = _read(best, question, library)
    if scores and library.settings.reranker == BASE:
        calibration = calibrations()["with_ranker"]
        add_ranker_inputs([one.inputs for one in best], scores)
    odds = np.exp(calibration.log_odds([one.inputs for one in best]))
    chances = (odds / (1 + odds.sum())).tolist()
    if scores and library.settings.reranker != BASE:
        # Another model's scale is unknown: its order shares out the chance of an answer, but can't raise it.
        shares = np.array(chances) / (1 + np.argsort(np.argsort(scores)[::-1]))
        chances = (shares * sum(chances) / shares.sum()).tolist()
    for candidate, chance in zip(best, chances, strict=True):
        # To quote an illness that the patient didn't name is to suggest it, which takes a fair chance.
        is_named = candidate.inputs["title_meant"] or candidate.inputs["title_letters"] >= 0.5
        is_guess = question.is_account and not (is_named or candidate.inputs["own"] or chance >= _TO_SUGGEST)
        candidate.chance = 0 if is_guess else chance
    # A real source comes before a starter note, and of two that share a sentence, the newer.
    top = {_wording(one): one.chance for one in sorted(best, key=lambda one: one.chance)}
    best.sort(key=lambda one: (one.hit.document.date, one.chance), reverse=True)
    best.sort(key=lambda one: -top[_wording(one)] / (1 + one.hit.document.starter))
    # What passed the vetoes for two medicines names the other, and a stated interaction is never left out.
    interacts = len(question.drugs) > 1 and best[0].hit.passage.section_kind == "interactions"
    return best, interacts or sum(one.chance for one in best) >= calibration.threshold


def shortlist(candidates: list[Candidate], first: Calibration, size: int) -> list[int]:
    """The places of the likeliest. Directions for this very patient are always among them."""
    odds = first.log_odds([one.inputs for one in candidates])
    order = sorted(range(len(candidates)), key=lambda at: (-odds[at], candidates[at].evidence.quote))
    fitting = [at for at in order if candidates[at].inputs["fits_patient"] > 0][:2]
    taken, kept = Counter[object](), list[int]()
    for at in dict.fromkeys(fitting + order):
        keys = (candidates[at].hit.passage.id, candidates[at].line.text)
        if taken[keys[0]] < _OF_ONE_PASSAGE and taken[keys[1]] < 2 and len(kept) < size:
            taken.update(keys)
            kept.append(at)
    return kept


def in_context(candidate: Candidate) -> str:
    """The sentence as the ranker reads it."""
    heading = " ".join(dict.fromkeys(candidate.hit.passage.section.split(" > ")[-2:]))[-50:]
    return f"{candidate.hit.document.title[:40]}, {heading}: {candidate.evidence.text[:400]}"


def add_ranker_inputs(inputs: list[dict[str, float]], scores: list[float]) -> None:
    for one, score in zip(inputs, scores, strict=True):
        one |= {"ranker": score, "ranker_gap": max(scores) - score}


def add_inputs(candidates: list[Candidate], question: Question, library: Library) -> None:
    """None of them names a drug, a disease or a document."""
    nearest, support = max(one.hit.dense for one in candidates), defaultdict[Version, float](float)
    for hit in {one.hit.passage.id: one.hit for one in candidates}.values():
        support[hit.document] += hit.score
    shared = {document.id: _of_document(document, question, library) for document in support}
    for one in candidates:
        one.inputs = shared[one.hit.document.id] | _of_sentence(one, question)
        one.inputs["support"] = support[one.hit.document] / (max(support.values()) or 1)
        one.inputs["meaning"] = one.hit.dense - nearest if one.hit.dense else _NO_VECTOR


def _of_document(document: Version, question: Question, library: Library) -> dict[str, float]:
    """What kind of question it is, and how the document bears on it."""
    title, subjects, aspects = line_of(document.title, document.language), question.subjects, question.aspects
    names = {name.strip() for term in (*question.terms, *(s.term for s in subjects)) for name in term.needles}
    wordings, parts, is_leaflet = " ".join(names), {*tokens(title.text)}, document.kind == "leaflet"
    asked = [s for s in subjects if not s.span or any(overlaps(s.span, span) for span in question.asking)]
    said = {*wordings.split(), *tokens(f"{question.text} {wordings}")}
    letters = {*title.text} & {*question.text, *wordings} if document.language == "zh" else ()
    return {
        "asks": bool(question.asking), "is_account": question.is_account, "subjects": min(len(subjects), 3),
        "of_drug": bool(question.drugs), "of_pair": len(question.drugs) > 1, "has_hint": bool(question.hints),
        "has_aspect": bool(aspects), "narrow": any(one.role == "narrow" for one in aspects),
        "no_section": any(not one.sections for one in aspects), "english": question.language == "en",
        "words": math.log1p(sum(term.weight for term in question.terms)), "leaflet": is_leaflet,
        "uncovered_subject": any(not one.documents for one in question.drugs or asked),
        "own": any(document in one.documents for one in subjects),
        "own_asked": any(document in one.documents for one in question.drugs or asked),
        "title_named": title.text in question.text, "title_meant": title.stems.strip() in names,
        "title_share": len(parts & said) / (len(parts) or 1),
        "title_letters": len(letters) / len({*title.text, " "}),
        "title_length": math.log(min(title.size + 1, 8) / 4),
        "title_group": question.group is not None and title.has(question.group),
        "title_other_group": any(title.has(one) for one in _groups() if one != question.group),
        "title_form": any(map(title.has, question.forms)),
        "not_oral": is_leaflet and not question.forms and route_of(document, library) != "oral",
    }  # fmt: skip


def _of_sentence(one: Candidate, question: Question) -> dict[str, float]:
    hit, line, kind, aspects = one.hit, one.line, one.hit.passage.section_kind, question.aspects
    around = line_of(hit.passage.text, line.language).stems + one.above.stems + one.title.stems
    section = line_of(hit.passage.section, line.language)
    others = [s.term for s in question.subjects if not s.is_drug and hit.document not in s.documents]
    terms = list(dict.fromkeys([*question.terms, *others]))
    held = sum(term.weight for term in terms if one.names(term) or term.found_in(one.title.stems))
    absent = [term for term in terms if not term.found_in(around)]
    total = sum(term.weight for term in terms) or 1
    return {
        "keyword": hit.keyword, "held": math.log1p(held), "held_share": held / total,
        "held_best": max((term.weight for term in terms if term.found_in(line.stems)), default=0),
        "absent_share": sum(term.weight for term in absent) / total,
        "absent_best": max((term.weight for term in absent), default=0),
        "absent_known": any(term.known for term in absent),
        "names_subject": any(one.names(subject.term) for subject in question.subjects),
        "first_section": any(aspect.sections[:1] == (kind,) for aspect in aspects),
        "section": any(kind in aspect.sections for aspect in aspects),
        "heading": not heading_asks(hit.passage.section, hit.document).isdisjoint(aspects),
        "cue": sum(map(line.has, aspects)) / (len(aspects) or 1),
        "cue_above": any(map(one.above.has, aspects)),
        "narrow_cue": any(one.has(aspect) for aspect in aspects if aspect.role == "narrow"),
        "hint_cue": sum(map(line.has, question.hints)) / (len(question.hints) or 1),
        "group": question.group is not None and one.has(question.group),
        "other_group": any(one.has(them) for them in _groups() if them not in (question.group, *aspects)),
        "fits_patient": {True: 1, None: 0, False: -1}[fits_patient(one, question)],
        "opening": 1 / math.sqrt(1 + one.place), "length": math.log(min(max(line.size, 4), 120) / 30),
        "background": kind in _BACKGROUND or line.has("trial") or section.has("appendix"),
        **{name: kind == name for name in _KINDS},
    }  # fmt: skip


def _wording(one: Candidate) -> tuple[object, ...]:
    return one.line.text, one.hit.document.subjects, one.inputs["title_form"]


def _groups() -> list[Aspect]:
    return [load_aspects()[key] for key in ("child", "elderly", "pregnancy")]


def _read(candidates: list[Candidate], question: Question, library: Library) -> list[float]:
    """Nothing if the ranker is off or fails."""
    from medcite.library.retrieval import rerank  # importing LlamaIndex takes seconds

    try:
        ranker = load_ranker(library.settings)
        return rerank(ranker, question.text, list(map(in_context, candidates))) if ranker else []
    except Exception as error:
        log.error("The ranker failed: %s", describe_fault(error))
        return []
