"""Chooses the few sentences to show, and widens each to what it can't be read without."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from rapidfuzz import fuzz

from medcite.library.clause_quotes import how_to_take, only_says_how_to_take, without_amounts
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.answer.aspects import load_aspects
from medcite.service.answer.candidates import Candidate
from medcite.service.answer.lines import line_of, lines_of, size_of
from medcite.service.answer.question import Question
from medcite.text.tokens import stemmed

ROOM = 600  # for all quotes, in Chinese characters or their like
MOST_QUOTES = 6
_MOST_IN_GENERAL = 4
_ENOUGH_BELIEF = 0.995
_LEAST_SHARE = 0.005  # of the best sentence's
_LEAST_DOUBTFUL = 0.25
_LEAST_AFTER_THE_FIRST = 0.08
_HOW_TO_TAKE = ("with_food", "time_of_day", "split_or_crush", "how_to_use")
_LIST_ROOM = 220
_ALIKE = 75
_PIECE = re.compile(r"[a-z]+|[\d.]+|\w")
_CROSS_REFERENCE = re.compile(r"\[see [^\]]*\]|\( ?\d+(\.\d+)?( ?, ?\d+(\.\d+)?)* ?\)")
_FILLERS = ("a", "an", "the", "is", "are", "of", "tablet", "capsul", "usp", "hydrochlorid", "的", "本", "品")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def select(
    ranked: list[Candidate],
    question: Question,
    library: Library,
    allows: Callable[[Evidence], bool],
    parts: int,
) -> list[Evidence]:
    """Best first, opening with a sentence that can stand alone. One that is passed over gets its reason."""
    chosen: list[Evidence] = []
    shown: list[Candidate] = []
    withheld = False
    for candidate in _likely(ranked, question):
        if any(_holds(evidence, candidate) for evidence in chosen):
            continue
        evidence = _widened(candidate, question, library)
        joined = _joined(chosen, evidence)
        least = _LEAST_AFTER_THE_FIRST if chosen and not withheld else _LEAST_DOUBTFUL
        is_strong = candidate.share >= least * ranked[0].share
        # What is left when the best answer was withheld is seldom an answer.
        is_sound = (candidate.covers and not withheld) or (is_strong and (candidate.covers or bool(chosen)))
        if not (is_sound or any(_adjoins(evidence, candidate) for evidence in chosen)):
            candidate.dropped = "covers too little"
        elif shown and not is_strong and _leaves_out_the_group(candidate, shown[0]):
            candidate.dropped = "doesn't say that it is for the people asked about"
        elif any(_repeats(candidate, earlier) for earlier in shown):
            candidate.dropped = "repeats a sentence already shown"
        elif chosen and _wants_an_account(question) and _is_another_label(candidate, shown[0]):
            candidate.dropped = "another label of the same medicine is already quoted"
        elif chosen and not _fits(joined, question, parts):
            candidate.dropped = "no room"
        elif allows(evidence):
            chosen = joined
            shown.append(candidate)
        elif (part := _without_the_dose(candidate, question)) and allows(part):
            chosen.append(part)
            shown.append(candidate)
        else:
            candidate.dropped = "held back by the prescription gate"
            withheld = withheld or not (chosen or question.needs_cue)
    # Each document's quotes stay together, under one heading.
    documents = list(dict.fromkeys(evidence.document.id for evidence in chosen))
    return sorted(chosen, key=lambda evidence: documents.index(evidence.document.id))


def _likely(ranked: list[Candidate], question: Question) -> Iterator[Candidate]:
    if (opening := next((candidate for candidate in ranked if candidate.covers), None)) is None:
        return
    yield opening
    yield from islice((one for one in ranked if one is not opening and _warns_against(one, question)), 1)
    belief = opening.share
    for candidate in ranked:
        if belief >= _ENOUGH_BELIEF or candidate.share < _LEAST_SHARE * ranked[0].share:
            return
        if candidate is not opening:
            belief += candidate.share
            yield candidate


def _warns_against(candidate: Candidate, question: Question) -> bool:
    """That a medicine isn't for the condition named must be said, however well another sentence matches."""
    named = {condition.id for condition in question.conditions} if len(question.drugs) == 1 else set()
    return (
        any(term.concept in named and candidate.line.holds(term) for term in candidate.nearby)
        and candidate.covers
        and candidate.passage.section_kind in ("contraindications", "warnings")
        and candidate.line.has_cue(load_aspects()["contraindications"])
        and (question.aspect is None or question.aspect.id in ("uses", "contraindications"))
    )


def _leaves_out_the_group(candidate: Candidate, first: Candidate) -> bool:
    """The line before a child's dose is often the end of the adult's."""
    is_before = candidate.passage.id == first.passage.id and candidate.index < first.index
    return is_before and bool(first.signals.get("group")) and not candidate.signals.get("group")


def _is_another_label(candidate: Candidate, first: Candidate) -> bool:
    one, other = candidate.document, first.document
    return one.kind == "leaflet" and one.id != other.id and one.subjects == other.subjects


def _wants_an_account(question: Question) -> bool:
    return question.is_general and not any(aspect.is_about_dosage for aspect in question.aspects)


def _fits(quotes: list[Evidence], question: Question, parts: int) -> bool:
    most = _MOST_IN_GENERAL if _wants_an_account(question) else MOST_QUOTES
    return (
        len(quotes) <= max(most - parts + 1, 2) and sum(size_of(one.text) for one in quotes) <= ROOM / parts
    )


def _without_the_dose(candidate: Candidate, question: Question) -> Evidence | None:
    """When to take a prescription medicine is often said in the same sentence as how much."""
    evidence = candidate.evidence
    asks_how = any(aspect.id in _HOW_TO_TAKE for aspect in question.aspects)
    if asks_how and (part := how_to_take(evidence)):
        return part
    if asks_how and only_says_how_to_take(evidence):
        return evidence  # the dose was in the sentence that it leans on
    cues = [aspect.cues for aspect in question.needs_cue if aspect.cues and not aspect.is_about_dosage]
    return without_amounts(evidence, re.compile(cues[0][evidence.document.language])) if cues else None


def _holds(evidence: Evidence, candidate: Candidate) -> bool:
    return evidence.passage.id == candidate.passage.id and evidence.first <= candidate.index <= evidence.last


def _adjoins(evidence: Evidence, candidate: Candidate) -> bool:
    return (
        evidence.passage.id == candidate.passage.id
        and evidence.first - 1 <= candidate.index <= evidence.last + 1
    )


def _repeats(candidate: Candidate, earlier: Candidate) -> bool:
    """Only if it adds no word: "before 55, men" doesn't repeat "after 55, women", however alike they look."""
    new, old = candidate.line, earlier.line
    same_document = candidate.document.id == earlier.document.id
    if same_document and candidate.evidence.lead_in != earlier.evidence.lead_in and _NUMBER.search(new.text):
        return False
    titles = (line_of(one.document.title, one.document.language).stems for one in (candidate, earlier))
    known = {*_PIECE.findall(" ".join([old.stems, *titles])), *_FILLERS}
    adds_nothing = known.issuperset(_PIECE.findall(stemmed(_CROSS_REFERENCE.sub("", new.text))))
    return adds_nothing and (
        (len(new.text) > 12 and new.text.rstrip(".。") in old.text)
        or fuzz.ratio(new.text, old.text) >= _ALIKE
    )


def _widened(candidate: Candidate, question: Question, library: Library) -> Evidence:
    passage, first, last = candidate.passage, candidate.index, candidate.index
    sentences, language = passage.sentences, candidate.document.language
    lines = lines_of(passage, language).sentences

    def usable(index: int) -> bool:
        return 0 <= index < len(sentences) and not library.is_held(passage.id, index)

    if lines[first].leans and usable(first - 1) and sentences[first - 1].lead_in == sentences[first].lead_in:
        first -= 1
    wants_list = _wants_an_account(question) and sentences[last].kind == "item"
    if lines[last].text.endswith(":") or wants_list:
        size = 0.0
        while usable(last + 1) and size + lines[last + 1].size <= _LIST_ROOM:
            if sentences[last + 1].kind == "paragraph" and not lines[last].text.endswith(":"):
                break
            last += 1
            size += lines[last].size
    return Evidence(candidate.document, passage, first, last)


def _joined(chosen: list[Evidence], new: Evidence) -> list[Evidence]:
    """Neighbouring sentences become one quote, at the better one's place."""
    for place, old in enumerate(chosen):
        touches = old.passage == new.passage and new.first <= old.last + 1 and old.first <= new.last + 1
        if touches and (old.lead_in == new.lead_in or (new.first <= old.last and old.first <= new.last)):
            merged = replace(old, first=min(old.first, new.first), last=max(old.last, new.last))
            return _joined_again(chosen[:place], merged, chosen[place + 1 :])
    return [*chosen, new]


def _joined_again(before: list[Evidence], merged: Evidence, after: list[Evidence]) -> list[Evidence]:
    joined = [*before, merged]
    for evidence in after:
        joined = _joined(joined, evidence)
    return joined
