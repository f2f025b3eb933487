"""`medcite ask`."""

from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import AudienceOption, JsonOption, Reader, open_library, settings, show, warn
from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.service.schema.reply import Reply


def command(
    question: Annotated[str, typer.Argument(help="In Chinese or English.")],
    as_json: JsonOption = False,
    audience: AudienceOption = Reader.patient,
    explain: Annotated[
        bool,
        typer.Option("--explain", help="Also show how it was read, and why passages were kept or dropped."),
    ] = False,
) -> None:
    """Answer one question from the library."""
    from medcite.service.compose.citations import with_sources

    with ExitStack() as opened:  # closing may wait for the database, so the reply comes first
        reply, trace = _answer(question, audience, opened)
        show(reply.model_dump_json(indent=2) if as_json else with_sources(reply))
    if explain:
        (warn if as_json else show)("\n".join(["", "How this reply was reached", *trace]))


def _answer(question: str, audience: Reader, opened: ExitStack) -> tuple["Reply", list[str]]:
    """An emergency waits for no model download, and survives a library that won't open."""
    from medcite.ingest.starter import load_starter, starter_is_due
    from medcite.service.consultation import screen
    from medcite.service.engine import Engine, checked

    question = checked(question, settings())
    try:
        library = opened.enter_context(open_library(load_notes=False))
        library.vectors.check_embedder()
        if starter_is_due(library) and not screen(question, library.settings):
            load_starter(library)
        result = Engine(library).take_turn(question, None, audience.audience, "", may_ask=False)
        return result.reply, result.trace
    except (MedciteError, OSError) as error:
        if (reply := screen(question, settings())) is None:
            raise
        warn(f"medcite: not stored. {error}")
        return reply, []
