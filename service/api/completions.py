"""OpenAI's chat routes, for existing front ends. Only the user's messages are read."""

import time
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from medcite.errors import MessageError
from medcite.service.api.consulting import reply_to
from medcite.service.api.context import Caller, Running
from medcite.service.compose.citations import with_sources
from medcite.service.engine import Message
from medcite.service.schema.reply import Reply

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"])

_PATIENT_MODEL, _PROFESSIONAL_MODEL = "medcite", "medcite-professional"
_MAX_USER_MESSAGES = 40
_EARLIER_LENGTHS = 2  # all earlier messages together, in longest messages


class Part(BaseModel):
    type: str
    text: str = ""


class ChatMessage(BaseModel):
    role: str = Field(description="Any but `user` is ignored.")
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        parts = self.content
        return "\n".join(part.text for part in parts) if isinstance(parts, list) else parts or ""


class CompletionRequest(BaseModel):
    model: str = Field(
        default=_PATIENT_MODEL, description=f"`{_PROFESSIONAL_MODEL}` is capped by the key's role."
    )
    messages: list[ChatMessage] = Field(examples=[[{"role": "user", "content": "What is ibuprofen for?"}]])
    stream: bool | None = False


class Written(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str


class Choice(BaseModel):
    index: int = 0
    message: Written
    finish_reason: Literal["stop"] = "stop"


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[Choice]
    medcite: Reply = Field(description="The whole reply, with its citations and alerts.")


class Chunk(BaseModel):
    id: str
    object: Literal["chat.completion.chunk"] = "chat.completion.chunk"
    created: int
    model: str
    choices: list[dict[str, Any]]


class Model(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "medcite"


class Models(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


@router.get("/models")
async def list_models(key: Caller) -> Models:
    """One model for each audience that the key may ask as."""
    names = [_PATIENT_MODEL] if key.role == "patient" else [_PATIENT_MODEL, _PROFESSIONAL_MODEL]
    return Models(data=[Model(id=name) for name in names])


@router.post(
    "/chat/completions", response_model=Completion, responses={200: {"content": {"text/event-stream": {}}}}
)
async def complete(
    body: CompletionRequest, request: Request, service: Running, key: Caller
) -> Completion | Response:
    """Replies to the last user message, in the light of those before it."""
    said = [message.text for message in body.messages if message.role == "user"]
    if not said:
        raise MessageError("There is no message from the user.")
    audience = key.audience("professional" if body.model == _PROFESSIONAL_MODEL else "patient")
    earlier = [text for text in said[:-1] if text.strip()]
    most_chars = _EARLIER_LENGTHS * service.settings.max_message_chars
    if len(said) > _MAX_USER_MESSAGES or sum(map(len, earlier)) > most_chars:
        # Dropping the oldest could drop an allergy, so only an emergency is answered without them.
        limits = f"{_MAX_USER_MESSAGES} user messages, and {most_chars:,} characters before the last"
        request.state.over_limit = HTTPException(413, f"The limit is {limits}. Start a new chat.")
        earlier = []
    reply = await reply_to(Message(said[-1], "", audience, key.id, earlier=earlier), request, service, key)
    completion = Completion(
        id=f"chatcmpl-{reply.answer_id}",
        created=int(time.time()),
        model=_PROFESSIONAL_MODEL if audience == "professional" else _PATIENT_MODEL,
        choices=[Choice(message=Written(content=with_sources(reply)))],
        medcite=reply,
    )
    return Response(_events(completion), media_type="text/event-stream") if body.stream else completion


def _events(completion: Completion) -> str:
    """Nothing may be sent before all of it is verified, so the stream is written at once."""
    lines = completion.choices[0].message.content.splitlines(keepends=True)
    deltas = [{"role": "assistant", "content": ""}, *({"content": line} for line in lines), {}]
    head = completion.model_dump(include={"id", "created", "model"})
    chunks = [
        Chunk(**head, choices=[{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}])
        for delta in deltas
    ]
    return "".join(f"data: {chunk.model_dump_json()}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
