"""Serves the web page, and tells it what the caller may do."""

import base64
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from medcite.service.api.context import Caller, Running
from medcite.service.audit.formats import as_html
from medcite.service.audit.report import Report
from medcite.service.storage.keys import LOCAL, Role

router = APIRouter(tags=["Status"])

_WEB = Path(__file__).parent.parent / "web"


class Access(BaseModel):
    name: str | None = Field(description="The key's; null on a server without keys.")
    role: Role
    stores: bool = Field(description="Whether conversations are stored.")
    max_message_chars: int
    max_upload_mb: int


@router.get("/me")
async def read_access(service: Running, key: Caller) -> Access:
    """The caller's role, and the limits that apply."""
    settings = service.settings
    return Access(
        name=None if key is LOCAL else key.name,
        role=key.role,
        stores=settings.store,
        max_message_chars=settings.max_message_chars,
        max_upload_mb=settings.max_upload_mb,
    )


def add_page(app: FastAPI) -> None:
    # Windows' registry may say text/plain, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_WEB))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_WEB / "index.html", headers={"Content-Security-Policy": _policy()})

    @app.get("/favicon.ico", include_in_schema=False)
    async def icon() -> FileResponse:
        return FileResponse(_WEB / "icon.svg")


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
