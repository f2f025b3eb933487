"""The `medcite` command. Its modules import what is heavy only when they run."""

import atexit
import gc
import logging
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from medcite import __version__
from medcite.cli import common
from medcite.errors import MedciteError

# Each module holds a `command`, or an `app` of subcommands.
_COMMANDS = (
    "ask",
    "chat",
    "ingest",
    "fetch",
    "docs",
    "library",
    "graph",
    "serve",
    "mcp",
    "keys",
    "audit",
    "desk",
    "erase",
    "drug",
    "check",
    "doctor",
    "backup",
    "restore",
    "reindex",
    "eval",
    "replay",
    "compare",
    "bench",
    "results",
    "train-triage",
)

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _name in _COMMANDS:
    _module = import_module(f"medcite.cli.{_name.replace('-', '_')}")
    if hasattr(_module, "app"):
        app.add_typer(_module.app, name=_name)
    else:
        app.command(_name)(_module.command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(__version__)
        raise typer.Exit


@app.callback()
def options(
    data: Annotated[Path | None, typer.Option(help="The data folder.")] = None,
    starter: Annotated[
        bool | None, typer.Option(help="Answer from the starter notes even beside documents.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Medical questions in Chinese and English, answered only from cited evidence."""
    common.flags.update(data=data, starter=starter)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    # A start loads a million objects that all stay, and looking for cycles among them took a fifth of it.
    gc.set_threshold(200_000, 20, 20)
    atexit.register(gc.freeze)
    # Only single characters are looked up, and its table of phrases takes 40 MB.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    try:
        app(prog_name="medcite")
    except (MedciteError, OSError) as error:
        common.warn(f"medcite: {error}")
        sys.exit(1)
