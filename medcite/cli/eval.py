"""`medcite eval`."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import open_library, progress, show
from medcite.cli.runs import record_run, show_rates
from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.eval.runs.folder import Job
    from medcite.service.engine import Engine


class Format(StrEnum):
    cases = "cases"
    pairs = "pairs"
    claims = "claims"


def command(
    cases: Annotated[list[Path], typer.Argument(help="JSON Lines files of cases, unless --format is given.")],
    out: Annotated[Path | None, typer.Option(help="A folder for the run log and the HTML report.")] = None,
    layout: Annotated[
        Format,
        typer.Option(
            "--format",
            help="`pairs` is a list of interacting drugs, as `name$id$name$id` lines. `claims` scores "
            "the verifier on JSON Lines with `claim`, `evidence`, `title` and `supported`.",
        ),
    ] = Format.cases,
    set_aside: Annotated[
        int,
        typer.Option(min=1, metavar="N", help="Only the cases whose id has a SHA-256 divisible by N."),
    ] = 1,
    texts: Annotated[
        list[Path] | None,
        typer.Option(help="JSON Lines, or gzip of it, with the `text` that a case's `text_digest` names."),
    ] = None,
) -> None:
    """Run labelled cases, and print the failures and each rate.

    Each rate has its 95% Wilson interval. A case also fails if a quote is not in its passage, or if a step of
    a turn raised an error. It is under-triaged if its level is below all that it accepts, and over-triaged if
    above. The exit status is 0 whatever the score.
    """
    from medcite.eval.cases import is_set_aside
    from medcite.eval.runs.provenance import describe_run
    from medcite.eval.scoring import failure
    from medcite.service.engine import Engine

    samples = []
    with open_library() as library:
        library.update_indexes()  # so that Chroma searches, as it does for a server
        every = _jobs(layout, cases, texts or [], Engine(library))
        jobs = [job for name, job in every.items() if is_set_aside(name, set_aside)]
        if not jobs:
            raise MedciteError("None of the cases is set aside.")
        if out:
            choice = {"set aside": str(set_aside)} if set_aside > 1 else None
            samples = record_run(out, describe_run("eval", cases, len(jobs), library, choice), jobs)
        else:
            with progress("Cases") as advance:
                for job in jobs:
                    samples.append(job())
                    advance(len(samples), len(jobs))
    for item in samples:
        if not item.passed:
            show(f"FAILED {failure(item)}")
    show_rates(samples)


def _jobs(layout: Format, files: list[Path], texts: list[Path], engine: "Engine") -> dict[str, "Job"]:
    """By the id of each one's case."""
    from medcite.eval.cases import read_cases
    from medcite.eval.claims import claim_jobs
    from medcite.eval.pairs import pair_cases
    from medcite.eval.runner import run_case

    match layout:
        case Format.claims:
            return claim_jobs(files, engine.library)
        case Format.cases:
            cases = read_cases(files, texts)
        case Format.pairs:
            cases = pair_cases(files, engine.library)
    return {case.id: partial(run_case, engine, case) for case in cases}
