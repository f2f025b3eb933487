"""What the commands share."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.library.library import Library
    from medcite.service.schema.reply import Audience
    from medcite.settings import Settings

flags: dict[str, Any] = {}  # settings given before the command's name
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Reader(StrEnum):
    patient = "patient"
    professional = "professional"

    @property
    def audience(self) -> "Audience":
        return "professional" if self is Reader.professional else "patient"


AudienceOption = Annotated[Reader, typer.Option(help="Only professionals are given prescription doses.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings(**overrides: Any) -> "Settings":
    from medcite.settings import load_settings

    return load_settings(**flags | overrides)


@contextmanager
def open_library(load_notes: bool = True, **overrides: Any) -> Iterator["Library"]:
    """The library, up to date. Without `load_notes`, starter notes that aren't in yet stay out."""
    from medcite.ingest.starter import load_starter
    from medcite.library.library import Library

    with Library(settings(**overrides)) as library:
        if load_notes:
            library.vectors.check_embedder()
            load_starter(library)
        yield library


def show(text: str) -> None:
    """Text from documents and users can't steer the terminal."""
    print(_CONTROL.sub("", text), flush=True)


def warn(text: str) -> None:
    print(_CONTROL.sub("", text), file=sys.stderr, flush=True)


def pairs(given: list[str] | None, flag: str) -> dict[str, str]:
    if bad := [pair for pair in given or () if "=" not in pair]:
        raise MedciteError(f"{flag} {bad[0]}: write it as COLUMN=MEANING")
    return {column: meaning for column, _, meaning in (pair.rpartition("=") for pair in given or ())}


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Takes `done` and `total`. A terminal shows a bar; a log gets a line for each tenth."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    tenths = 0

    def report(done: int, total: int) -> None:
        nonlocal tenths
        if total >= 20 and 10 * done // total > tenths:
            tenths = 10 * done // total
            warn(f"{label}: {done:,} of {total:,}")

    yield report
