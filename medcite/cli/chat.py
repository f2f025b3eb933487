"""`medcite chat`."""

import sys
from typing import Annotated

import typer

from medcite.cli.common import AudienceOption, JsonOption, Reader, open_library, show, warn
from medcite.errors import MessageError

_GOODBYES = {"quit", "exit", "/quit", "/exit", "退出"}


def command(
    audience: AudienceOption = Reader.patient,
    session: Annotated[str | None, typer.Option(help="The id of a conversation to go on with.")] = None,
    as_json: JsonOption = False,
    explain: Annotated[bool, typer.Option("--explain", help="Also show each reply's trace.")] = False,
) -> None:
    """Talk in the terminal, one message a line. End with `quit` or Ctrl-D."""
    from medcite.service.compose.citations import with_sources
    from medcite.service.engine import Engine

    with open_library() as library:
        engine = Engine(library)
        warn("Describe a symptom or ask about a medicine. 请描述症状，或询问用药问题。(quit / 退出)")
        while (message := _read()).lower() not in _GOODBYES:
            try:
                result = engine.take_turn(message, session, audience.audience, "", may_ask=True)
            except MessageError as error:
                warn(str(error))
                continue
            session = result.reply.session_id
            show(result.reply.model_dump_json() if as_json else f"\n{with_sources(result.reply)}\n")
            if explain:
                warn("\n".join(result.trace))
        if session and library.settings.store:
            warn(f"To go on later: medcite chat --session={session}")


def _read() -> str:
    try:
        return input("> " if sys.stdin.isatty() else "").strip()
    except (EOFError, KeyboardInterrupt):
        return "quit"
