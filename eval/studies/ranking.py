"""Compares the rankers by cross-validation over topics, and trains the one in use.

    python -m medcite.eval.studies.ranking CASES... [--write]

It needs the cases' documents in the library. `--write` saves corpora/questions/weights.yaml.
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from medcite.datafiles import CORPORA, load_file
from medcite.eval.cases import Case, finds_anchor
from medcite.eval.rates import Rate
from medcite.eval.studies.ranking_cases import load_cases
from medcite.eval.studies.ranking_fit import Ranking, fit
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.answer import ranking
from medcite.service.answer.answering import answer_question, scored_candidates
from medcite.service.answer.candidates import Candidate
from medcite.service.answer.question import Question
from medcite.service.answer.reading import read_questions
from medcite.service.answer.selection import select
from medcite.service.answer.shelves import shelves_for
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.understand.message import understand
from medcite.settings import load_settings

AllWeights = dict[str, dict[str, float]]

_FOLDS = 5
_PULL = 3.0


@dataclass
class Example:
    case: Case
    parts: list[tuple[Question, list[Candidate]]]  # the candidates that may be shown

    @property
    def fold(self) -> int:
        return zlib.crc32(self.case.topic.encode()) % _FOLDS

    def is_answered_by(self, quotes: list[Evidence]) -> bool:
        cited = [(one.document.file, one.document.title, one.text) for one in quotes]
        return finds_anchor(self.case.expect.anchors, cited)


def read_example(case: Case, library: Library) -> Example:
    state = State()
    for number, text in enumerate(case.turns, 1):
        message = understand(text, state, library.lexicon)
        turn = Turn(message, state, case.audience, True, library.lexicon, library.settings)
        if number < len(case.turns):
            answer_question(turn, library, lambda evidence: True)
    parts = []
    for question in read_questions(turn, library):
        found = (scored_candidates(question, shelf, library) for shelf in shelves_for(question, library))
        usable = ([candidate for candidate in shelf if not candidate.dropped] for shelf in found)
        if candidates := next((shelf for shelf in usable if any(one.covers for one in shelf)), None):
            parts.append((question, candidates))
    return Example(case, parts)


def train(examples: list[Example], prior: AllWeights, library: Library) -> AllWeights:
    first = [_ranking(example, candidates) for example in examples for _, candidates in example.parts]
    signals = fit(first, prior["signals"], _PULL)
    second: list[Ranking] = []
    for example in examples:
        for question, candidates in example.parts:
            ranked = ranking.rank(candidates, signals)
            if ranking.needs_reranking(ranked, question):
                best = ranked[: ranking.RERANKED]
                ranking.look_closer(best, question, library.settings)
                rows = [{"first_stage": one.score, "reranker": one.relevance or 0} for one in best]
                second.append((rows, _ranking(example, best)[1]))
    return {"signals": signals, "reranking": fit(second, prior["reranking"], _PULL)}


def replies(example: Example, weights: AllWeights, reranker: str, library: Library) -> list[Evidence]:
    """What would be shown. `reranker` is never, unsure or always."""
    shown = []
    for question, candidates in example.parts:
        ranked = ranking.rank(candidates, weights["signals"])
        english = question.language == ranked[0].document.language == "en"
        if {"never": False, "unsure": ranking.needs_reranking(ranked, question), "always": english}[reranker]:
            ranked = ranking.rerank(ranked, question, weights["reranking"], library.settings)
        shown += select(ranked, question, library, lambda evidence: True, len(example.parts))
    return shown


def compare(examples: list[Example], prior: AllWeights, library: Library) -> Iterator[str]:
    marks: dict[tuple[str, str], list[list[bool]]] = defaultdict(list)
    for fold in range(_FOLDS):
        learnt = train([example for example in examples if example.fold != fold], prior, library)
        search_only = {**prior, "signals": {"keyword": 5.0, "meaning": 1.0}}
        rankers = {
            "passage scores alone": (search_only, "never"),
            "guessed weights": (prior, "never"),
            "learned weights": (learnt, "never"),
            "learned, reranked when unsure": (learnt, "unsure"),
            "learned, always reranked": (learnt, "always"),
        }
        for example in (example for example in examples if example.fold == fold):
            for name, (weights, reranker) in rankers.items():
                shown = replies(example, weights, reranker, library)
                marks[example.case.lang, name].append(
                    [example.is_answered_by(part) for part in (shown[:1], shown)]
                )
    for (language, name), rows in sorted(marks.items(), key=lambda item: item[0][0]):
        first, found = (Rate.of(column) for column in zip(*rows, strict=True))
        yield f"{language} {name:30} first quote {first}   in the reply {found}"


def _ranking(example: Example, candidates: list[Candidate]) -> Ranking:
    return [one.signals for one in candidates], [example.is_answered_by([one.evidence]) for one in candidates]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    prior = load_file(Path(__file__).with_name("ranking_prior.yaml"), AllWeights)
    with Library(load_settings(starter=False)) as library:
        library.refresh(wait=-1)
        examples = [read_example(case, library) for case in load_cases(options.cases, library)]
        print(*compare(examples, prior, library), sep="\n")
        if options.write:
            note = "# Written by medcite.eval.studies.ranking. docs/answers.md explains the signals.\n"
            weights = yaml.safe_dump(train(examples, prior, library), sort_keys=False)
            (CORPORA / "questions/weights.yaml").write_text(note + weights, encoding="utf-8")


if __name__ == "__main__":
    main()
