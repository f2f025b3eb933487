"""Admin routes that look back at conversations: emergencies and audit reports."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import BaseModel

from medcite.errors import MedciteError
from medcite.service.api.context import Caller, Running, admin_only
from medcite.service.api.conversations import Exchange
from medcite.service.api.sources import Id
from medcite.service.audit.auditing import audit
from medcite.service.audit.formats import FORMATS, as_html
from medcite.service.desk.emergencies import Emergencies, list_emergencies, read_emergency
from medcite.service.desk.view_log import log_views
from medcite.text.language import Language

router = APIRouter(prefix="/admin", tags=["Admin"], dependencies=[Depends(admin_only)])

_MEDIA_TYPES = {"html": "text/html", "csv": "text/csv", "json": "application/json"}
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
Moment = Annotated[datetime | None, Query(description="UTC by default.", examples=["2026-03-01T00:00:00Z"])]


class FlaggedConversation(BaseModel):
    conversation_id: str
    turns: list[Exchange]


@router.get("/emergencies")
def read_emergencies(
    service: Running,
    key: Caller,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Emergencies:
    """The conversations of every key that got an emergency reply, newest first."""
    found = list_emergencies(service.library, service.engine.conversations, offset, limit)
    log_views(
        service.library.database, key, "emergencies", [one.conversation_id for one in found.emergencies]
    )
    return found


@router.get("/emergencies/{conversation_id}")
def read_flagged_conversation(conversation_id: Id, service: Running, key: Caller) -> FlaggedConversation:
    """All turns of a flagged conversation."""
    stored = service.engine.conversations
    answers = read_emergency(service.library, stored, conversation_id) if conversation_id.isalnum() else []
    if not answers:
        raise HTTPException(404, "No flagged conversation has this id.")
    log_views(service.library.database, key, "emergencies", [conversation_id])
    turns = [Exchange.of(answer) for answer in answers]
    return FlaggedConversation(conversation_id=conversation_id, turns=turns)


@router.get(
    "/audit",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}, "description": "The report."}},
)
def read_audit(
    service: Running,
    key: Caller,
    since: Moment = None,
    until: Moment = None,
    conversation_id: Annotated[str, Query(pattern="^[0-9a-f]{0,128}$", description="Only this one.")] = "",
    format: Literal["html", "csv", "json"] = "html",
    language: Annotated[Language | None, Query(description="The one that the HTML opens in.")] = None,
) -> Response:
    """The stored answers from `since` to before `until`, checked against their sources again."""
    start, end = (when and when.replace(tzinfo=when.tzinfo or UTC) for when in (since, until))
    if start and end and start >= end:
        raise MedciteError("The start must come before the end.")
    report = audit(service.library, start, end, conversation_id or None)
    log_views(service.library.database, key, "audit", [answer.conversation for answer in report.answers])
    text = as_html(report, language) if format == "html" else FORMATS[f".{format}"](report)
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    return Response(text.encode(errors="replace"), media_type=_MEDIA_TYPES[format], headers=headers)
