"""The duty desk's routes, for professional and admin keys."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import BaseModel, Field, StringConstraints
from starlette.concurrency import run_in_threadpool

from medcite.service.api.context import After, Caller, Running, Service, admin_only, changed, staff_only
from medcite.service.api.conversations import Exchange, Shown
from medcite.service.api.sources import Id
from medcite.service.desk.cases import Case, Cases, Closing, as_json_lines
from medcite.service.desk.emergencies import answers_of
from medcite.service.desk.handover import StaffReply
from medcite.service.desk.view_log import View, log_views, read_views
from medcite.service.storage.keys import Key
from medcite.service.views.record import RecordView, view_records

router = APIRouter(prefix="/desk", tags=["Desk"], dependencies=[Depends(staff_only)])

Offset = Annotated[int, Query(ge=0, le=10**9)]
Limit = Annotated[int, Query(ge=1, le=200)]


class OpenedCase(BaseModel):
    case: Case
    people: list[RecordView]
    turns: list[Exchange]
    staff_replies: list[StaffReply]
    contact: str | None = Field(description="How the patient agreed to be reached.")
    closing: Closing | None


class ReplyText(BaseModel):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


class Views(BaseModel):
    views: list[View]


@router.get("/cases")
async def read_cases(
    service: Running,
    key: Caller,
    after: After = "",
    closed: bool = False,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Cases:
    """The open cases, the most pressing first; or the closed ones."""
    await changed(service, after, service.desk.version)
    return await run_in_threadpool(service.desk.listed, key, closed, offset, limit)


@router.get("/cases/{case_id}")
def open_case(case_id: Id, service: Running, key: Caller, language: Shown = None) -> OpenedCase:
    """A case with its conversation. The view is logged."""
    case = _case(service, key, case_id)
    answers = answers_of(service.engine.conversations, case.conversation_id)
    state = service.engine.conversations.by_hash(case.conversation_id).state()
    log_views(service.library.database, key, "desk", [case.conversation_id])
    return OpenedCase(
        case=case,
        people=view_records(state, service.library.lexicon, language or state.language or "en"),
        turns=[Exchange.of(answer) for answer in answers],
        staff_replies=service.handover.replies(case.conversation_id),
        contact=service.desk.contact(case),
        closing=service.desk.closing(case.id),
    )


@router.post("/cases/{case_id}/claim")
def claim_case(case_id: Id, service: Running, key: Caller) -> Case:
    """Takes a case, which ends its reminders. 409 if it is taken."""
    service.desk.claim(_case(service, key, case_id), key)
    return _case(service, key, case_id)


@router.delete("/cases/{case_id}/claim")
def release_case(case_id: Id, service: Running, key: Caller) -> Case:
    """Gives your case back. An admin can give back anyone's."""
    service.desk.release(_case(service, key, case_id), key)
    return _case(service, key, case_id)


@router.post("/cases/{case_id}/replies", status_code=204)
def reply_to_patient(case_id: Id, body: ReplyText, service: Running, key: Caller) -> None:
    """Puts your words in the conversation of your case, marked as a person's."""
    service.need_desk()
    service.desk.reply(_case(service, key, case_id), key, body.text)


@router.post("/cases/{case_id}/close")
def close_case(case_id: Id, body: Closing, service: Running, key: Caller) -> Case:
    """Closes your case."""
    service.desk.close(_case(service, key, case_id), key, body)
    return _case(service, key, case_id)


@router.get(
    "/export",
    dependencies=[Depends(admin_only)],
    response_class=Response,
    responses={200: {"content": {"application/x-ndjson": {}}, "description": "JSON Lines."}},
)
def export_labels(service: Running, key: Caller) -> Response:
    """False alarms and missed emergencies, as `text` and `levels`, for retraining triage."""
    labelled = service.desk.labelled()
    log_views(service.library.database, key, "export", [item.conversation_id for item in labelled])
    return Response(as_json_lines(labelled), media_type="application/x-ndjson")


@router.get("/views", dependencies=[Depends(admin_only)])
def read_view_log(
    service: Running,
    conversation_id: Annotated[str, Query(pattern="^[0-9a-f]{0,128}$", description="Only this one's.")] = "",
    offset: Offset = 0,
    limit: Limit = 50,
) -> Views:
    """Which key was shown which conversation, the latest first."""
    return Views(views=read_views(service.library.database, conversation_id, offset, limit))


def _case(service: Service, key: Key, case_id: str) -> Case:
    if not case_id.isalnum() or (case := service.desk.get(case_id, key)) is None:
        raise HTTPException(404, "No case has this id. Its conversation may have been erased.")
    return case
