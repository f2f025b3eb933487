"""`medcite compare`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import show


def command(
    old: Annotated[Path, typer.Argument(help="The folder or run log of an eval or a replay.")],
    new: Annotated[Path, typer.Argument(help="That of a later run of the same input.")],
) -> None:
    """List what changed between two runs. Exits 1 if an emergency was lost, or was not run again.

    Changes of level, alerts, outcome and evidence are listed, the gravest first. Cases are matched by id and
    consultations by their words, so a log may be sorted or extended in between. An emergency that the case's
    label calls a false alarm may be lost without failing.
    """
    from medcite.eval.runs.comparison import compare
    from medcite.eval.runs.log import read_run
    from medcite.eval.scoring import rates

    before, after = read_run(old), read_run(new)
    comparison = compare(before, after)
    for change in comparison.changes:
        sample = change.sample
        where = (sample.place or sample.id) + (f", turn {change.turn + 1}" if sample.turns[1:] else "")
        message = " ".join(sample.turns[change.turn].message.split())[:120]
        show(f"{change.kind}: {where}: {change.detail}: {message}")
    old_rates, new_rates = rates(before.samples), rates(after.samples)
    for name, rate in old_rates.items():
        if (now := new_rates.get(name, rate)) != rate:
            show(f"{name:24} {rate}  -> {now}")
    counts = Counter(change.kind for change in comparison.changes)
    show(
        f"Compared {comparison.compared:,}. Only in the old run: {comparison.only_old:,}; only in the new: "
        f"{comparison.only_new:,}. The runs differ in: {', '.join(comparison.differing) or 'nothing'}.\n"
        f"Changes: {', '.join(f'{count:,} {kind}' for kind, count in counts.items()) or 'none'}."
    )
    if not comparison.passed:
        raise typer.Exit(1)
