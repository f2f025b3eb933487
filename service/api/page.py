"""Serves the web page, and tells it what the caller may do."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from medcite.service.api.context import Caller, Running
from medcite.service.audit.formats import as_html
from medcite.service.audit.report import Report
from medcite.service.storage.keys import LOCAL, Role
from medcite.service.views.coverage import Coverage
from medcite.text.language import Language

router = APIRouter(tags=["Status"])

_WEB = Path(__file__).parent.parent / "web"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Access(BaseModel):
    name: str | None = Field(description="The key's; null on a server without keys.")
    role: Role
    stores: bool = Field(description="Whether conversations are stored.")
    desk: bool = Field(description="Whether a question can be handed over to staff.")
    key_lost: bool = Field(description="The secret key is missing, so nothing is stored.")
    max_message_chars: int
    max_upload_mb: int


@router.get("/me")
async def read_access(service: Running, key: Caller) -> Access:
    """The caller's role, and the limits that apply."""
    settings, key_lost = service.settings, bool(service.engine.conversations.lost_key)
    return Access(
        name=None if key is LOCAL else key.name,
        role=key.role,
        stores=settings.store and not key_lost,
        desk=settings.desk and not key_lost,
        key_lost=key_lost,
        max_message_chars=settings.max_message_chars,
        max_upload_mb=settings.max_upload_mb,
    )


@router.get("/coverage")
def read_coverage(service: Running, language: Language = "en") -> Coverage:
    """What the library covers, and some questions that it answers."""
    return service.coverage(language, service.library.revision)


def add_page(app: FastAPI) -> None:
    """From memory, so that the page opens while every thread waits for the database."""
    files = {
        path.relative_to(_WEB).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _WEB.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }

    @app.api_route("/static/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404, "The page has no such file.")
        return Response(files[name][0], media_type=files[name][1])

    @app.get("/", include_in_schema=False)
    @app.get("/staff", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(files["index.html"][0], headers={"Content-Security-Policy": _policy()})

    @app.get("/favicon.ico", include_in_schema=False)
    async def icon() -> Response:
        return await static("icon.svg")


@cache
def _policy() -> str:
    """A report that the page opens inherits this policy, so it allows the report's one style sheet."""
    report = as_html(Report(scope="", answers=[]))
    style = report.partition("<style>")[2].partition("</style>")[0]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return (
        f"default-src 'self'; style-src 'self' 'sha256-{digest}'; img-src 'self' blob:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
