"""Puts the routes, the guard and the monitor together."""

from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer
from mcp.server.transport_security import TransportSecuritySettings

from medcite import __version__
from medcite.library.library import Library
from medcite.service.api import (
    cds_hooks,
    checking,
    completions,
    consulting,
    conversations,
    curating,
    desk,
    oversight,
    page,
    sources,
    status,
)
from medcite.service.api.context import Service
from medcite.service.api.errors import RESPONSES, handle_errors
from medcite.service.api.examples import add_examples
from medcite.service.api.guard import MCP_PATH, Guard
from medcite.service.api.mcp_tools import mcp_server
from medcite.service.api.monitoring import Monitor
from medcite.service.storage.uploads import Ingest

# For the OpenAPI document alone: the guard checks the key.
_BEARER = HTTPBearer(auto_error=False, description="From `medcite keys add`. Not needed until a key exists.")


def create_app(library: Library, ingest: Ingest) -> FastAPI:
    """`ingest` takes in an upload: the service can't import it."""
    app = FastAPI(
        title="medcite",
        version=__version__,
        description="Medical questions in Chinese and English, answered only from cited evidence.",
        responses=RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
    )
    app.state.service = service = Service(library, ingest)
    for area in (
        consulting,
        conversations,
        checking,
        cds_hooks,
        sources,
        completions,
        desk,
        oversight,
        curating,
        page,
    ):
        app.include_router(area.router, dependencies=[Depends(_BEARER)])
    app.include_router(status.router)
    page.add_page(app)
    _add_mcp(app)
    add_examples(app)
    handle_errors(app)
    app.add_middleware(Guard, service)
    app.add_middleware(Monitor, service.metrics)
    return app


def _add_mcp(app: FastAPI) -> None:
    served = mcp_server(app).streamable_http_app(
        streamable_http_path=MCP_PATH,
        stateless_http=True,  # any replica can take any call
        json_response=True,
        transport_security=TransportSecuritySettings(
            enable_dns_rebinding_protection=False
        ),  # the guard's job
    )
    app.add_route(MCP_PATH, served, methods=["POST"], include_in_schema=False)  # type: ignore[arg-type]
    app.router.lifespan_context = served.router.lifespan_context
