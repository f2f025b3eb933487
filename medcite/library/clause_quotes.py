"""Cuts a quote to the clauses of its sentence that give no dose. It stays an exact part of the source."""

import re
from collections.abc import Callable
from dataclasses import replace

from medcite.library.documents import Passage, Sentence
from medcite.library.evidence import Evidence
from medcite.text.amounts import has_amount
from medcite.text.cues import says
from medcite.text.forms import match_form

Span = tuple[int, int]
_CLAUSE = re.compile(r"(?:[^,;，；。]|(?<=\d),(?=\d))+")
_LABEL = re.compile(r"\s*([^:：]+)[:：](?!\d)")  # as in 饭后口服：一次5mg


def how_to_take(evidence: Evidence) -> Evidence | None:
    """The clauses of a dosing sentence that say only when or how to take the drug."""
    return _narrowed(evidence, _says_how_to_take, None)


def only_says_how_to_take(evidence: Evidence) -> bool:
    return _says_how_to_take(match_form(evidence.text))


def without_amounts(evidence: Evidence, keep: re.Pattern[str] | None = None) -> Evidence | None:
    """The longest run of a sentence's clauses that holds no amount and, if given, matches `keep`."""
    return _narrowed(evidence, _has_no_amount, keep)


def possible_cuts(passage: Passage) -> list[Span]:
    """Every span that the two functions above can quote, so that an audit can tell them from tampering."""
    return [
        run
        for index, sentence in enumerate(passage.sentences)
        if has_amount(match_form(passage.sentence_text(index)))
        for wanted in (_says_how_to_take, _has_no_amount)
        for run in _runs(passage, sentence, wanted)
    ]


def _has_no_amount(clause: str) -> bool:
    return not has_amount(clause)


def _says_how_to_take(clause: str) -> bool:
    return (
        says("source.how_to_take", clause) and not says("source.regimen", clause) and not has_amount(clause)
    )


def _runs(passage: Passage, sentence: Sentence, wanted: Callable[[str], bool]) -> list[Span]:
    runs: list[Span] = []
    joined = False
    for clause in _CLAUSE.finditer(passage.text, sentence.start, sentence.end):
        if kept := wanted(match_form(clause[0])):
            start = runs.pop()[0] if joined else clause.end() - len(clause[0].lstrip())
            runs.append((start, clause.end()))
        elif (
            wanted is _says_how_to_take
            and (label := _LABEL.match(clause[0]))
            and wanted(match_form(label[1]))
        ):
            runs.append((clause.start() + label.start(1), clause.start() + label.end(1)))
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
