"""Routes about one conversation of the caller's: its turns, its record, and its way to the desk."""

from datetime import datetime
from functools import partial
from typing import Annotated, Literal, Self

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Response
from pydantic import BaseModel, Field, StringConstraints
from starlette.concurrency import run_in_threadpool

from medcite.service.api.context import After, Caller, Running, Service, changed
from medcite.service.api.sources import Id
from medcite.service.desk.handover import Progress, StaffReply
from medcite.service.schema.patient import Line
from medcite.service.schema.reply import Reply
from medcite.service.schema.state import State
from medcite.service.storage.erasure import is_purged
from medcite.service.storage.keys import Key
from medcite.service.storage.session_ids import is_ours, is_random_uuid, looks_like_format_1
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.views.record import RecordView, edit_fact, view_records
from medcite.service.views.summary import Summary, summarise
from medcite.text.language import Language

router = APIRouter(tags=["Conversations"])

Shown = Annotated[Language | None, Query(description="Of the facts. By default, the conversation's.")]
_NO_CONVERSATION = "This key has no stored conversation with this id."
_NEEDS_TOKEN = (
    "For an id of its own other than a random UUID, a patient's key must send X-Conversation-Token."
)
Token = Annotated[
    str, Header(description="The `answer_id` of the first reply. Only a patient's key may need it.")
]


class Exchange(BaseModel):
    created_at: datetime
    message: str = Field(description="With identifiers masked.")
    reply: Reply
    helpful: bool | None = Field(default=None, description="As its reader marked the reply.")

    @classmethod
    def of(cls, answer: StoredAnswer, session_id: str = "") -> Self:
        reply = answer.reply.model_copy(update={"session_id": session_id})
        return cls(created_at=answer.created_at, message=answer.message, reply=reply, helpful=answer.helpful)


class Conversation(BaseModel):
    session_id: str
    turns: list[Exchange]
    staff_replies: list[StaffReply] = []


class People(BaseModel):
    people: list[RecordView]


class FactText(BaseModel):
    text: Line = Field(description="What is true instead, in words.")


class Contact(BaseModel):
    contact: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    consent: Literal[True] = Field(description="The patient agrees that staff see it and use it.")


class Feedback(BaseModel):
    helpful: bool


def _is_shown_to_be_theirs(session_id: str, service: Service, key: Key, token: str) -> bool:
    """Patients may share a key, so an id that can be guessed proves nothing."""
    if key.role != "patient" or is_ours(session_id) or is_random_uuid(session_id):
        return True
    first = next(iter(service.engine.conversations.history(session_id, key.id, limit=1)), None)
    return first is not None and (
        token == first.answer_id or (first.format == 1 and looks_like_format_1(session_id))
    )


def _own_session(session_id: str, service: Running, key: Caller, x_conversation_token: Token = "") -> str:
    if not _is_shown_to_be_theirs(session_id, service, key, x_conversation_token):
        raise HTTPException(404, f"{_NO_CONVERSATION} {_NEEDS_TOKEN}")
    return session_id


Session = Annotated[str, Depends(_own_session)]


def _history(session_id: Session, service: Running, key: Caller) -> list[StoredAnswer]:
    if not (answers := service.engine.conversations.history(session_id, key.id)):
        raise HTTPException(404, _NO_CONVERSATION)
    return answers


History = Annotated[list[StoredAnswer], Depends(_history)]


@router.get("/conversations/{session_id}")
def read_conversation(session_id: Session, answers: History, service: Running) -> Conversation:
    """A conversation of this key, as it was stored."""
    return Conversation(
        session_id=session_id,
        turns=[Exchange.of(answer, session_id) for answer in answers],
        staff_replies=service.handover.replies(answers[0].conversation_id),
    )


@router.get("/conversations/{session_id}/summary")
def read_summary(session_id: Session, answers: History, service: Running, key: Caller) -> Summary:
    """What the conversation told, and how that changed, to take to a doctor."""
    states = [(answer.created_at, answer.state) for answer in answers[:-1]]
    edited = service.engine.conversations.load(session_id, key.id).state()
    last = answers[-1]
    return summarise([*states, (last.created_at, edited)], service.library.lexicon, last.reply.language)


@router.get("/conversations/{session_id}/record")
def read_record(session_id: Session, service: Running, key: Caller, language: Shown = None) -> People:
    """What was understood of each person, and from which words."""
    found = service.engine.conversations.load(session_id, key.id)
    return _people(found.state() if found.turns else None, service, language)


@router.put("/conversations/{session_id}/record/{fact_id:path}")
def correct_fact(
    session_id: Session, fact_id: str, body: FactText, service: Running, key: Caller, language: Shown = None
) -> People:
    """Replaces a fact. Words that aren't understood change nothing, and give 400."""
    change = partial(edit_fact, fact_id=fact_id, text=body.text, lexicon=service.library.lexicon)
    return _people(service.engine.edit(session_id, key.id, change), service, language)


@router.delete("/conversations/{session_id}/record/{fact_id:path}")
def remove_fact(
    session_id: Session, fact_id: str, service: Running, key: Caller, language: Shown = None
) -> People:
    """Removes a fact. The stored turns and the level of risk stay."""
    change = partial(edit_fact, fact_id=fact_id, text=None, lexicon=service.library.lexicon)
    return _people(service.engine.edit(session_id, key.id, change), service, language)


@router.delete(
    "/conversations/{session_id}",
    status_code=204,
    responses={202: {"description": "Erased. The database's files are cleared when a long read has ended."}},
)
def erase_conversation(
    session_id: str, service: Running, key: Caller, x_conversation_token: Token = ""
) -> Response:
    """Erases a conversation and its answers for good."""
    conversations = service.engine.conversations
    if conversations.storing and not _is_shown_to_be_theirs(session_id, service, key, x_conversation_token):
        # Not 404, which a client would take for "already erased".
        raise HTTPException(403, f"Nothing was erased. {_NEEDS_TOKEN}")
    if not conversations.erase(session_id, key.id):
        raise HTTPException(404, _NO_CONVERSATION)
    return Response(status_code=204 if is_purged(service.library.database) else 202)


@router.post("/conversations/{session_id}/hand-over")
def hand_over(answers: History, service: Running) -> Progress:
    """Passes the latest question, with its conversation, to the desk."""
    service.need_desk()
    service.handover.ask_staff(answers[-1].conversation_id, answers[-1].answer_id)
    return service.handover.progress(answers[-1].conversation_id)


@router.get("/conversations/{session_id}/desk")
async def read_progress(answers: History, service: Running, after: After = "") -> Progress:
    """Whether staff have taken the conversation up, and what they wrote."""
    progress = partial(service.handover.progress, answers[0].conversation_id)
    await changed(service, after, lambda: progress().version)
    return await run_in_threadpool(progress)


@router.put("/conversations/{session_id}/contact", status_code=204)
def leave_contact(body: Contact, answers: History, service: Running) -> None:
    """Leaves a way to be reached. It is encrypted, and shown only on the desk."""
    service.need_desk()
    service.handover.leave_contact(answers[0].conversation_id, body.contact)


@router.delete("/conversations/{session_id}/contact", status_code=204)
def withdraw_contact(answers: History, service: Running) -> None:
    """Erases it again."""
    service.handover.leave_contact(answers[0].conversation_id, None)


@router.put("/answers/{answer_id}/feedback", status_code=204)
def mark_answer(answer_id: Id, body: Feedback, service: Running) -> None:
    """Marks a reply as helpful or not, for the audit report."""
    if not answer_id.isalnum() or not service.engine.conversations.mark(answer_id, body.helpful):
        raise HTTPException(404, "No stored answer has this id.")


def _people(state: State | None, service: Service, language: Language | None) -> People:
    if state is None:
        raise HTTPException(404, _NO_CONVERSATION)
    return People(people=view_records(state, service.library.lexicon, language or state.language or "en"))
