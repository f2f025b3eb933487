"""`medcite erase`."""

from contextlib import closing
from typing import Annotated

import typer

from medcite.cli.common import settings, show
from medcite.errors import MedciteError


def command(
    sessions: Annotated[list[str] | None, typer.Argument(help="Session ids, of any key.")] = None,
    older_than: Annotated[
        int | None, typer.Option(min=1, help="Also all whose last turn is this many days old.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every conversation. Stop the server first.")
    ] = False,
    purge: Annotated[
        bool, typer.Option("--purge", help="Clear the database's files of what was erased before.")
    ] = False,
) -> None:
    """Erase conversations and their answers for good, and all that are past the retention period."""
    from medcite.library.database import Database
    from medcite.service.storage import erasure
    from medcite.service.storage.conversations import Conversations

    chosen = settings(retention_days=older_than)
    if not (sessions or everything or purge) and chosen.retention_days is None:
        raise MedciteError("Give a session id, --older-than or --all, or set MEDCITE_RETENTION_DAYS.")
    with closing(Database(chosen)) as database:
        conversations = Conversations(database, chosen)
        unknown = [session for session in sessions or () if not conversations.erase(session)]
        others = conversations.erase_all() if everything else conversations.erase_expired()
        show(f"Conversations erased: {len(sessions or ()) - len(unknown) + others:,}")
        if purge:
            erasure.purge(database)
        if not erasure.is_purged(database):
            raise MedciteError(
                "Another program is reading the database, so their ciphertext is still in its write-ahead "
                "log. Run `medcite erase --purge` when that has ended."
            )
    if unknown:
        raise MedciteError(f"No conversation has the id {', '.join(unknown)}.")
