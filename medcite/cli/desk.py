"""`medcite desk`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, settings, show
from medcite.private_files import write_privately

app = typer.Typer(help="Test the desk's webhook, and export what staff corrected.", no_args_is_help=True)


@app.command()
def export(out: Annotated[Path, typer.Argument(help="A JSON Lines file to write.")]) -> None:
    """Write the false alarms and missed emergencies as labelled messages, for retraining triage."""
    from medcite.service.desk.cases import Desk, as_json_lines
    from medcite.service.storage.conversations import Conversations

    with open_library(load_notes=False) as library:
        labelled = Desk(library, Conversations(library.database, library.settings)).labelled()
    write_privately(out, as_json_lines(labelled))
    show(f"Wrote {len(labelled):,} labelled messages to {out}")


@app.command("test-webhook")
def test_webhook() -> None:
    """Send one test message to the webhook. Exits 1 with the cause if it is not accepted."""
    from medcite.service.desk.webhook import Notice, Webhook

    now = datetime.now(UTC)
    Webhook(settings()).send(Notice(f"test{now:%Y%m%d%H%M%S}", "test", "waiting", now, 0))
    show("The receiver accepted it.")
