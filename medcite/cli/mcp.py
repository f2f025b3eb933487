"""`medcite mcp`."""

from functools import partial
from typing import Annotated

import typer

from medcite.cli.common import open_library


def command(
    key: Annotated[str, typer.Option(envvar="MEDCITE_KEY", help="Needed once any key exists.")] = "",
) -> None:
    """Serve the Model Context Protocol on standard input and output."""
    from medcite.ingest.upload import ingest_upload
    from medcite.service.api.app import create_app
    from medcite.service.api.mcp_tools import mcp_server
    from medcite.service.api.server import warm_up

    with open_library() as library:
        app = create_app(library, partial(ingest_upload, library))
        warm_up(app.state.service)
        mcp_server(app, key).run()
