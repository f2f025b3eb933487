"""What `medcite eval` and `medcite replay` share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from medcite.cli.common import progress, show, warn

if TYPE_CHECKING:
    from medcite.eval.runs.folder import Job
    from medcite.eval.runs.log import Header, Sample


def record_run(folder: Path, header: "Header", jobs: Sequence["Job"]) -> list["Sample"]:
    """Runs what the folder's log lacks, and writes the report."""
    from medcite.eval.report.page import write_report
    from medcite.eval.runs.folder import complete_run

    try:
        with progress("Cases" if header.kind == "eval" else "Consultations") as advance:
            run, resumed = complete_run(folder, header, jobs, advance)
    except KeyboardInterrupt:
        warn(f"Stopped. The same command continues the run in {folder}.")
        raise
    if resumed:
        warn(f"Resumed: {resumed:,} were done already.")
    show(f"Wrote {write_report(run, folder)} and its run log: {len(run.samples):,} of {header.total:,}.")
    return run.samples


def show_rates(samples: Sequence["Sample"]) -> None:
    from medcite.eval.scoring import rates_by_language

    for language, rates in rates_by_language(samples).items():
        for name, rate in rates.items():
            show(f"{language:3} {name:26} {rate}")
