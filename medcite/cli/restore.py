"""`medcite restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, settings, show
from medcite.cli.docs import show_rereading_notice


def command(
    file: Annotated[Path, typer.Argument(help="From `medcite backup`.", exists=True, dir_okay=False)],
) -> None:
    """Restore a backup into an empty data folder or database, and build its indexes."""
    from medcite.library.backup import restore
    from medcite.library.database import Database
    from medcite.service.storage.encryption import KEY_FILE

    with closing(Database(settings())) as database:
        restore(file, database)
    with open_library(load_notes=False) as library:
        library.update_indexes()
        show(f"Restored {len(library.catalog.live):,} documents.")
        show_rereading_notice(len(library.catalog.to_reread))
        show(
            f"Conversations need their secret key: MEDCITE_SECRET_KEY, or {library.settings.data / KEY_FILE}."
        )
