"""`medcite train-triage`."""

from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import settings, show


def command(
    out: Annotated[Path, typer.Option(help="A new folder for the model.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, dir_okay=False, help='JSON Lines of {"text": ..., "levels": [...]}.'),
    ] = None,
    from_base: Annotated[
        bool, typer.Option("--from-base", help="Start from the base model, and fit new thresholds.")
    ] = False,
) -> None:
    """Teach the triage classifier your own labelled messages.

    `levels` lists each level that a clinician could defend, the best first. A line may also give
    `departments`, and a `danger` from corpora/risk/dangers.yaml. The present model is trained further and
    keeps its thresholds. With 100 messages or more, a fifth is kept out of training for the figures that it
    prints. Examples under understanding/examples/ in MEDCITE_CORPORA are learned too.
    """
    from medcite.eval.training.triage.messages import read_messages

    messages = [message for path in files or () for message in read_messages(path)]
    from medcite.eval.training.triage.retraining import retrain

    retrain(messages, out, settings(), from_base, show)
    show(f"To use it, set MEDCITE_TRIAGE_MODEL={out.resolve()}")
