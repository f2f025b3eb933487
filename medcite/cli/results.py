"""`medcite results`."""

from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import show, warn


def command(
    folder: Annotated[
        Path,
        typer.Argument(exists=True, file_okay=False, help="The runs and benchmarks of `scripts/measure`."),
    ],
    out: Annotated[Path | None, typer.Option(help="A Markdown file. Without one, it is printed.")] = None,
) -> None:
    """Write the results page from run logs and benchmarks.

    A run is known by its subfolder's name, and one that is absent is left off and named. A run's folder may
    hold `verdicts.jsonl`, with an `id` and a `verdict` for each reply: useful, partly, beside, refused or
    harmful.
    """
    from medcite.eval.results.page import write_page

    page = write_page(folder)
    if page.left_off:
        warn(f"Not found, so left off: {'; '.join(page.left_off)}.")
    if out:
        out.write_text(page.text, "utf-8")
    show(f"Wrote {out}." if out else page.text)
