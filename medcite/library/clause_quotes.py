"""Cuts a quote to the clauses of its sentence that give no dose. It stays an exact part of the source."""

import re
from collections.abc import Callable
from dataclasses import replace

from medcite.library.documents import Passage, Sentence
from medcite.library.evidence import Evidence
from medcite.text.amounts import has_amount
from medcite.text.clauses import Span, split_clauses
from medcite.text.cues import cue, says
from medcite.text.forms import match_form

_LABEL = re.compile(r"\s*([^:：]+)[:：](?!\d)")  # as in 饭后口服：一次5mg


def how_to_take(evidence: Evidence) -> Evidence | None:
    """The clauses of a dosing sentence that say only when or how to take the drug."""
    return _narrowed(evidence, _says_how_to_take, None)


def only_says_how_to_take(evidence: Evidence) -> bool:
    return _says_how_to_take(match_form(evidence.text))


def without_amounts(evidence: Evidence, keep: re.Pattern[str] | None = None) -> Evidence | None:
    """The longest run of a sentence's clauses that holds no amount and, if given, matches `keep`."""
    return _narrowed(evidence, _has_no_amount, keep)


def without_usual_dose(evidence: Evidence) -> Evidence | None:
    """The clauses of a sentence that give its ceiling or its rule for stopping, and no other amount."""
    part = _narrowed(evidence, _gives_no_usual_dose, cue("source.limit"))
    if part is None or not has_amount(match_form(part.quote)):
        return None
    # Cut from "children take 5 mg", the ceiling would pass for everyone's.
    return None if says("source.for_some", match_form(evidence.quote.partition(part.quote)[0])) else part


def is_only_a_limit(matchable: str) -> bool:
    """Its amounts are all ceilings, or points at which to get help."""
    dosed = [clause for start, end in split_clauses(matchable) if has_amount(clause := matchable[start:end])]
    return bool(dosed) and all(map(_gives_no_usual_dose, dosed))


def possible_cuts(passage: Passage) -> list[Span]:
    """Every span that the functions above can quote, so that an audit can tell them from tampering."""
    return [
        run
        for index, sentence in enumerate(passage.sentences)
        if has_amount(match_form(passage.sentence_text(index)))
        for wanted in (_says_how_to_take, _has_no_amount, _gives_no_usual_dose)
        for run in _runs(passage, sentence, wanted)
    ]


def _has_no_amount(clause: str) -> bool:
    return not has_amount(clause)


def _gives_no_usual_dose(clause: str) -> bool:
    """Any amount in it comes after the words that make it a limit."""
    limit = cue("source.limit").search(clause)
    if limit is None:
        return not has_amount(clause) and not says("source.regimen", clause)
    before = "" if says("source.is_the_limit", clause) else clause[: limit.start()]
    return not has_amount(before) and not says("source.usual_dose", clause[limit.end() :])


def _says_how_to_take(clause: str) -> bool:
    return (
        says("source.how_to_take", clause) and not says("source.regimen", clause) and not has_amount(clause)
    )


def _runs(passage: Passage, sentence: Sentence, wanted: Callable[[str], bool]) -> list[Span]:
    runs: list[Span] = []
    joined = False
    for first, last in split_clauses(passage.text[sentence.start : sentence.end]):
        start, end = sentence.start + first, sentence.start + last
        label = _LABEL.match(passage.text, start, end) if wanted is _says_how_to_take else None
        if kept := wanted(match_form(passage.text[start:end])):
            runs.append((runs.pop()[0] if joined else start, end))
        elif label and wanted(match_form(label[1])):
            runs.append(label.span(1))
        joined = kept
    return runs


def _narrowed(
    evidence: Evidence, wanted: Callable[[str], bool], keep: re.Pattern[str] | None
) -> Evidence | None:
    passage, index = evidence.passage, evidence.first
    if evidence.last != index or has_amount(match_form(evidence.lead_in)):
        return None
    if not has_amount(match_form(evidence.quote)):
        return None
    sentences = list(passage.sentences)
    runs = _runs(passage, sentences[index], wanted)
    runs = [run for run in runs if keep is None or keep.search(match_form(passage.text[run[0] : run[1]]))]
    if not runs:
        return None
    start, end = max(runs, key=lambda run: run[1] - run[0])
    sentences[index] = replace(sentences[index], start=start, end=end)
    return replace(evidence, passage=replace(passage, sentences=tuple(sentences)))
