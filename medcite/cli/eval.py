"""`medcite eval`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, progress, show
from medcite.cli.runs import record_run, show_rates


def command(
    cases: Annotated[list[Path], typer.Argument(help="JSON Lines files of cases.")],
    out: Annotated[Path | None, typer.Option(help="A folder for the run log and the HTML report.")] = None,
) -> None:
    """Run labelled cases, and print the failures and each rate.

    Each rate has its 95% Wilson interval. A case also fails if a quote is not in its passage, or if a step of
    a turn raised an error. It is under-triaged if its level is below all that it accepts, and over-triaged if
    above. The exit status is 0 whatever the score.
    """
    from medcite.eval.cases import read_cases
    from medcite.eval.runner import run_case
    from medcite.eval.runs.provenance import describe_run
    from medcite.eval.scoring import failure
    from medcite.service.engine import Engine

    wanted, samples = read_cases(cases), []
    with open_library() as library:
        library.update_indexes()  # so that Chroma searches, as it does for a server
        engine = Engine(library)
        jobs = [partial(run_case, engine, case) for case in wanted]
        if out:
            samples = record_run(out, describe_run("eval", cases, len(wanted), library), jobs)
        else:
            with progress("Cases") as advance:
                for job in jobs:
                    samples.append(job())
                    advance(len(samples), len(jobs))
    for item in samples:
        if not item.passed:
            show(f"FAILED {failure(item)}")
    show_rates(samples)
