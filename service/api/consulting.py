"""Routes that take a message, and that read or erase a conversation."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from medcite.errors import StorageError
from medcite.service.api.context import Caller, Running, Service
from medcite.service.schema.reply import Audience, Reply
from medcite.service.storage.keys import Key
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.views.summary import Summary, summarise

router = APIRouter(tags=["Consulting"])

WantedAudience = Annotated[Audience, Field(description="Capped by the key's role.")]
_NO_CONVERSATION = "This key has no stored conversation with this id."


class ChatRequest(BaseModel):
    message: str = Field(examples=["I have had a headache for three days"])
    session_id: str | None = Field(
        default=None, max_length=200, description="An unknown id opens a conversation."
    )
    audience: WantedAudience = "patient"


class AskRequest(BaseModel):
    question: str = Field(examples=["Can I drink alcohol with ibuprofen?"])
    audience: WantedAudience = "patient"


class Exchange(BaseModel):
    created_at: datetime
    message: str = Field(description="With identifiers masked.")
    reply: Reply


class Conversation(BaseModel):
    session_id: str
    turns: list[Exchange]


@router.post("/chat")
def chat(body: ChatRequest, service: Running, key: Caller) -> Reply:
    """One turn of a conversation, which is remembered."""
    check_length(service, body.message)
    return sent(
        service, key, service.engine.chat(body.message, body.session_id, key.audience(body.audience), key.id)
    )


@router.post("/ask")
def ask(body: AskRequest, service: Running, key: Caller) -> Reply:
    """One question, with no memory. No answer is held back for a follow-up."""
    check_length(service, body.question)
    return sent(service, key, service.engine.ask(body.question, key.audience(body.audience), key.id))


@router.get("/conversations/{session_id}")
def read_conversation(session_id: str, service: Running, key: Caller) -> Conversation:
    """A conversation of this key, as it was stored."""
    turns = [
        Exchange(
            created_at=answer.created_at,
            message=answer.message,
            reply=answer.reply.model_copy(update={"session_id": session_id}),
        )
        for answer in _history(service, key, session_id)
    ]
    return Conversation(session_id=session_id, turns=turns)


@router.get("/conversations/{session_id}/summary")
def read_summary(session_id: str, service: Running, key: Caller) -> Summary:
    """What the conversation told, and how that changed, to take to a doctor."""
    answers = _history(service, key, session_id)
    states = [(answer.created_at, answer.state) for answer in answers]
    return summarise(states, service.library.lexicon, answers[-1].reply.language)


@router.delete("/conversations/{session_id}", status_code=204)
def erase_conversation(session_id: str, service: Running, key: Caller) -> None:
    """Erases a conversation and its answers for good."""
    if not service.engine.conversations.erase(session_id, key.id):
        raise HTTPException(404, _NO_CONVERSATION)


def check_length(service: Service, *texts: str) -> None:
    limit = service.settings.max_message_chars
    if any(len(text) > limit for text in texts):
        raise HTTPException(413, f"A text is over the limit of {limit:,} characters.")


def sent(service: Service, key: Key, reply: Reply) -> Reply:
    service.metrics.replies.labels(reply.outcome, reply.risk_level).inc()
    with suppress(StorageError):  # the reply matters more than its links
        service.cited.remember(key, reply.citations, reply.session_id)
    return reply


def _history(service: Service, key: Key, session_id: str) -> list[StoredAnswer]:
    if not (answers := service.engine.conversations.history(session_id, key.id)):
        raise HTTPException(404, _NO_CONVERSATION)
    return answers
