"""Routes that take a message."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from medcite.errors import StorageError
from medcite.service.api.context import Caller, Running, Service
from medcite.service.engine import Message
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reply import Audience, Reply
from medcite.service.storage.keys import Key

router = APIRouter(tags=["Consulting"])

WantedAudience = Annotated[Audience, Field(description="Capped by the key's role.")]


class ChatRequest(BaseModel):
    message: str = Field(examples=["I have had a headache for three days"])
    session_id: str | None = Field(
        default=None, max_length=200, description="An unknown id opens a conversation."
    )
    audience: WantedAudience = "patient"
    patient: GivenPatient | None = Field(default=None, description="What your own system knows of them.")


class AskRequest(BaseModel):
    question: str = Field(examples=["Can I drink alcohol with ibuprofen?"])
    audience: WantedAudience = "patient"


@router.post("/chat")
async def chat(body: ChatRequest, request: Request, service: Running, key: Caller) -> Reply:
    """One turn of a conversation, which is remembered."""
    message = Message(
        body.message, body.session_id or "", key.audience(body.audience), key.id, patient=body.patient
    )
    return await reply_to(message, request, service, key)


@router.post("/ask")
async def ask(body: AskRequest, request: Request, service: Running, key: Caller) -> Reply:
    """One question, with no memory. No answer is held back for a follow-up."""
    message = Message(body.question, "", key.audience(body.audience), key.id, may_ask=False)
    return await reply_to(message, request, service, key)


async def reply_to(message: Message, request: Request, service: Service, key: Key) -> Reply:
    """An emergency is answered before the rate limit applies, on threads that no slow turn can fill."""
    check_length(service, message.text, *message.earlier or ())
    result = await service.promptly(partial(service.engine.screen, message))
    if result is None:
        if request.state.over_limit:
            raise request.state.over_limit
        result = await run_in_threadpool(service.engine.consult, message)
    reply = result.reply
    service.metrics.replies.labels(reply.outcome, reply.risk_level).inc()
    if key.role == "patient" and reply.citations:
        remember = partial(service.cited.remember, key, reply.citations, reply.session_id)
        if reply.outcome == "emergency":
            service.library.database.backlog.add((key.id, reply.session_id), remember)
        else:
            with suppress(StorageError):  # the reply matters more than its links
                await run_in_threadpool(remember)
    return reply


def check_length(service: Service, *texts: str) -> None:
    limit = service.settings.max_message_chars
    if any(len(text) > limit for text in texts):
        raise HTTPException(413, f"A text is over the limit of {limit:,} characters.")
