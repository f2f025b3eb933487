"""Trains the ranking of answers: `python -m medcite.eval.training.ranker --help`."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from safetensors.torch import save_file

from medcite.eval.rates import Rate
from medcite.eval.training import ranker_tuning as tuning
from medcite.eval.training.ranker_calibration import Choice, chances, fit
from medcite.eval.training.ranker_examples import Example, examples
from medcite.library.library import Library
from medcite.models.ranker import TUNING
from medcite.service.answer.ranking import CALIBRATION, SHORTLIST, add_ranker_inputs, in_context, shortlist
from medcite.settings import Settings, load_settings

_FOLDS = 4
_NEAR_MISS = 0.3
_THRESHOLDS = {"without_ranker": 0.5, "with_ranker": 0.35}


def main(
    shared: Annotated[Path, typer.Argument(help="The folder that holds data/pool, data/logs and data/gold.")],
    small: Annotated[Path, typer.Option(help="A data folder with data/library ingested.")],
    large: Annotated[Path, typer.Option(help="One with data/library and data/broad.")],
    cache: Annotated[Path, typer.Option(help="A file for what the frozen layers compute: about 1 GB.")],
) -> None:
    """Writes the weights into corpora/models/ranker, and prints cross-validated rates."""
    with (
        Library(load_settings(data=small, starter=False)) as one,
        Library(load_settings(data=large, starter=False)) as other,
    ):
        one.update_indexes()
        other.update_indexes()
        train(list(examples(shared, one, other)), one.settings, cache)


def train(labelled: Sequence[Example], settings: Settings, cache: Path) -> None:
    first = fit(
        [Choice([one.inputs for one in item.candidates], item.right) for item in labelled],
        0,
        may_refuse=False,
        networks=2,
    )
    frozen, choices, pairs = tuning.FrozenLayers(settings, cache), [], []
    for item in labelled:
        places = shortlist(item.candidates, first, SHORTLIST) if item.candidates else []
        inputs, right = [item.candidates[at].inputs for at in places], [item.right[at] for at in places]
        choices.append(Choice(inputs, right, _weight(item, inputs, right)))
        pairs.append(frozen.read(item.query, [in_context(item.candidates[at]) for at in places]))
    folds = [zlib.crc32(item.message.encode()) % _FOLDS for item in labelled]
    _report("without the ranker", labelled, choices, folds, _THRESHOLDS["without_ranker"])
    fitted = {"first": first, "without_ranker": fit(choices, _THRESHOLDS["without_ranker"])}

    # Scores of a ranker that was tuned on the question would teach the calibration to trust it too much.
    start, lessons = (
        tuning.base_weights(),
        [(read, one.right) for read, one in zip(pairs, choices, strict=True)],
    )
    tuned = [
        tuning.tune(start, [one for one, own in zip(lessons, folds, strict=True) if own != fold])
        for fold in range(_FOLDS)
    ]
    for name, by_fold in (("untuned ranker", [start] * _FOLDS), ("tuned ranker", tuned)):
        for choice, read, fold in zip(choices, pairs, folds, strict=True):
            add_ranker_inputs(choice.inputs, tuning.scores(by_fold[fold], read))
        _report(name, labelled, choices, folds, _THRESHOLDS["with_ranker"])
    fitted["with_ranker"] = fit(choices, _THRESHOLDS["with_ranker"])
    # They start from one model and move little, so their mean is a model that has learnt from every question.
    save_file({name: torch.stack([one[name] for one in tuned]).mean(0).half() for name in start}, TUNING)
    CALIBRATION.write_text(json.dumps({name: one.model_dump() for name, one in fitted.items()}) + "\n")


def _weight(item: Example, inputs: list[dict[str, float]], right: list[bool]) -> float:
    """A patient who gets general words on the illness that they named has lost little."""
    is_near = any(one["own"] and not one["of_drug"] and not one["no_section"] for one in inputs)
    return _NEAR_MISS if is_near and "larger" in item.origin and not any(right) else 1


def _report(
    name: str, labelled: Sequence[Example], choices: list[Choice], folds: list[int], threshold: float
) -> None:
    fitted = [
        fit([one for one, own in zip(choices, folds, strict=True) if own != fold], 0, networks=2)
        for fold in range(_FOLDS)
    ]
    found = [np.array(chances(fitted[fold], one)) for one, fold in zip(choices, folds, strict=True)]
    for origin in sorted({item.origin for item in labelled}):
        rows = [row for row in zip(labelled, choices, found, strict=True) if row[0].origin == origin]
        ranks = [
            ([one.right[at] for at in np.argsort(-p)], p.sum()) for item, one, p in rows if item.answerable
        ]
        first = Rate.of(any(right[:1]) for right, _ in ranks)
        answered = Rate.of(any(right[:3]) and chance >= threshold for right, chance in ranks)
        refused = Rate.of(p.sum() < threshold for item, _, p in rows if not item.answerable)
        print(
            f"{name}, {origin}: first {first}; answered {answered}; unanswerable refused {refused}",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
