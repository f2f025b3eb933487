"""OpenAI's chat routes, for existing front ends. Only the user's messages are read."""

import re
import time
from functools import partial
from typing import Annotated, Any, Literal
from uuid import uuid4

from fastapi import APIRouter, Header, HTTPException, Request, Response
from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.errors import MessageError
from medcite.library.hashing import content_id
from medcite.service.api.background_tasks import is_task, reply_to_task
from medcite.service.api.consulting import reply_to
from medcite.service.api.context import Caller, Running
from medcite.service.compose.citations import with_sources
from medcite.service.engine import Message
from medcite.service.schema.reply import Reply

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"])

_PATIENT_MODEL, _PROFESSIONAL_MODEL = "medcite", "medcite-professional"
_MAX_MESSAGES = 1000
_WORD = re.compile(r"[A-Za-z0-9]+|\S")
# What Markdown would not show as written. Two ranges such as 3~4 strike out the text between them.
_MARKUP = re.compile(r"[\\`*~$]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?])|&(?=#?\w+;)")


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

    @property
    def has_attachment(self) -> bool:
        return isinstance(self.content, list) and any(part.type != "text" for part in self.content)


class StreamOptions(BaseModel):
    include_usage: bool | None = False


class CompletionRequest(BaseModel):
    model: str = Field(
        default=_PATIENT_MODEL, description=f"`{_PROFESSIONAL_MODEL}` is capped by the key's role."
    )
    messages: list[ChatMessage] = Field(
        max_length=_MAX_MESSAGES, examples=[[{"role": "user", "content": "What is ibuprofen for?"}]]
    )
    stream: bool | None = False
    stream_options: StreamOptions | None = None


class Written(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str


class Choice(BaseModel):
    index: int = 0
    message: Written
    finish_reason: Literal["stop"] = "stop"


class Usage(BaseModel):
    """Counts of words, Chinese characters and punctuation marks."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[Choice]
    usage: Usage
    medcite: Reply | None = Field(description="The whole reply. Null for a background task or a bare image.")


class Chunk(BaseModel):
    id: str
    object: Literal["chat.completion.chunk"] = "chat.completion.chunk"
    created: int
    model: str
    choices: list[dict[str, Any]]
    usage: Usage | None = None
    medcite: Reply | None = None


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


@router.get("/models/{model}")
async def get_model(model: str, key: Caller) -> Model:
    """One of those models."""

    for found in (await list_models(key)).data:
        if found.id == model:
            return found
    raise HTTPException(404, "This key has no such model.")


@router.post(
    "/chat/completions", response_model=Completion, responses={200: {"content": {"text/event-stream": {}}}}
)
async def complete(
    body: CompletionRequest,
    request: Request,
    service: Running,
    key: Caller,
    x_openwebui_chat_id: Annotated[str, Header(description="Makes a chat's turns one conversation.")] = "",
    x_openwebui_task: Annotated[str, Header(description="Marks a front end's own request.")] = "",
) -> Completion | Response:
    """Replies to the last user message, in the light of those before it."""
    said = [message for message in body.messages if message.role == "user"]
    if not said:
        raise MessageError("There is no message from the user.")
    audience = key.audience("professional" if body.model == _PROFESSIONAL_MODEL else "patient")
    text, reply = said[-1].text, None
    if is_task(text) or _filled_in(x_openwebui_task):
        content, is_emergency = await service.promptly(partial(reply_to_task, text, service.engine))
        if request.state.over_limit and not is_emergency:
            raise request.state.over_limit
    elif said[-1].has_attachment and not text.strip():
        content = "\n\n".join([say("compose.no_images", "en"), say("compose.no_images", "zh")])
    else:
        chat = _filled_in(x_openwebui_chat_id)
        earlier = [message.text for message in said[:-1] if message.text.strip()]
        message = Message(
            text, chat and content_id("chat", chat, audience), audience, key.id, earlier=earlier
        )
        reply = await reply_to(message, request, service, key)
        content = _escaped(with_sources(reply))
        if said[-1].has_attachment:
            parts = [say("compose.no_images", reply.language), content]
            content = "\n\n".join(reversed(parts) if reply.outcome == "emergency" else parts)
    asked, written = (
        len(_WORD.findall(part[: service.settings.max_message_chars])) for part in (text, content)
    )
    completion = Completion(
        id=f"chatcmpl-{reply.answer_id if reply else uuid4().hex}",
        created=int(time.time()),
        model=_PROFESSIONAL_MODEL if audience == "professional" else _PATIENT_MODEL,
        choices=[Choice(message=Written(content=content.encode(errors="replace").decode()))],
        usage=Usage(prompt_tokens=asked, completion_tokens=written, total_tokens=asked + written),
        medcite=reply,
    )
    if not body.stream:
        return completion
    return Response(
        _events(completion, body.stream_options or StreamOptions()), media_type="text/event-stream"
    )


def _filled_in(header: str) -> str:
    """An older front end sends a header's `{{PLACEHOLDER}}` as it is, and `local` for every unsaved chat."""
    return "" if header.startswith("{{") or header in ("local", "None") else header


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("](", "] (")


def _events(completion: Completion, options: StreamOptions) -> str:
    """Nothing may be sent before all of it is verified, so the stream is written at once."""
    lines = completion.choices[0].message.content.splitlines(keepends=True)
    deltas = [{"role": "assistant", "content": ""}, *({"content": line} for line in lines), {}]
    head = completion.model_dump(include={"id", "created", "model"})
    chunks = [
        Chunk(**head, choices=[{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}])
        for delta in deltas
    ]
    chunks[-1].medcite = completion.medcite
    if options.include_usage:
        chunks.append(Chunk(**head, choices=[], usage=completion.usage))
    return "".join(f"data: {chunk.model_dump_json()}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
