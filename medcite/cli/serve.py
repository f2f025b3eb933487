"""`medcite serve`."""

from functools import partial
from typing import Annotated

import typer

from medcite.cli.common import open_library, show
from medcite.cli.docs import show_rereading_notice


def command(
    host: Annotated[str, typer.Option(help="Any but loopback needs a key to exist.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
) -> None:
    """Serve the HTTP API and the web page."""
    from medcite.ingest.upload import ingest_upload
    from medcite.service.api.app import create_app
    from medcite.service.api.server import serve

    with open_library() as library:

        def announce(bound: int) -> None:
            notes = sum(document.starter for document in library.documents.values())
            show(f"{len(library.documents) - notes:,} ingested documents and {notes} starter notes are live.")
            if notes:
                until = "" if library.settings.starter else " They switch off once you load documents."
                show(f"Starter notes are model-written, with no clinical review.{until}")
            show_rereading_notice(len(library.catalog.to_reread))
            show(f"Listening on http://{f'[{host}]' if ':' in host else host}:{bound}")

        serve(create_app(library, partial(ingest_upload, library)), host, port, announce)
