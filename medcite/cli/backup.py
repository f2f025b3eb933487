"""`medcite backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import settings, show


def command(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the library, conversations and keys to one file. The server can keep running."""
    from medcite.library.backup import back_up
    from medcite.library.database import Database
    from medcite.service.storage.encryption import KEY_FILE

    chosen = settings()
    with closing(Database(chosen)) as database:
        back_up(database, file)
    key = "MEDCITE_SECRET_KEY" if chosen.secret_key else chosen.data / KEY_FILE
    show(f"Wrote {file}. Conversations in it are encrypted: keep {key} too, in another place.")
