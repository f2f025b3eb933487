"""One bounded exchange with an OpenAI-compatible server, through LlamaIndex.

It asks for `json_schema`, and steps down to `json_object` and plain text if the server refuses. The client
retries a busy server or a lost connection twice, and an unusable reply is asked for once more.
"""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import openai
from llama_index.core.async_utils import asyncio_run
from llama_index.core.llms import ChatMessage
from llama_index.llms.openai_like import OpenAILike

from medcite.errors import MedciteError
from medcite.service.llm.prompts import Prompt, prompt_text
from medcite.service.llm.replies import LLMError, UnusableReplyError
from medcite.settings import Settings

T = TypeVar("T")

_RETRIES = 2
_FORMATS = ("json_schema", "json_object", None)  # the strictest first
_SENT_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        url = settings.llm_url or ""
        try:
            parts = urlsplit(url)
        except ValueError as error:
            raise MedciteError(f"Bad setting. llm_url: {error}") from error
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise MedciteError("Bad setting. llm_url: give a full URL, such as http://localhost:11434/v1")
        self._url = url.rstrip("/").removesuffix("/chat/completions")
        self._is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._settings = settings
        self._format = 0  # the strictest that this server is not known to refuse

    def ask(self, prompt: Prompt, read: Callable[[str], T], seconds: float) -> T:
        """The reply as `read` understands it, or LLMError within `seconds`, retries included."""
        try:
            # A socket time-out would not stop a server that drips its reply.
            result: T = asyncio_run(asyncio.wait_for(self._exchange(prompt, read), seconds))
        except TimeoutError as error:
            raise LLMError(f"no reply within {self._settings.llm_timeout:g} s") from error
        return result

    async def _exchange(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        # What is quoted tells of the patient, so it goes to the configured host alone:
        # no redirect, and no proxy for a local server.
        async with openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=not self._is_local, event_hooks={"request": [self._set_headers]}
        ) as client:
            # Without a key, the clients would read OPENAI_API_KEY. `ask` keeps the time.
            options: dict[str, Any] = {"api_key": "unused", "timeout": 3600}
            llm = OpenAILike(
                model=self._settings.llm_model or "default",
                is_chat_model=True,
                temperature=0,
                max_tokens=self._settings.llm_max_tokens,
                additional_kwargs={"extra_body": self._settings.llm_extra},
                max_retries=0,
                async_openai_client=openai.AsyncOpenAI(
                    base_url=self._url, http_client=client, max_retries=_RETRIES, **options
                ),
                **options,
            )
            try:
                return read(await self._complete(llm, prompt, prompt.instruction))
            except UnusableReplyError:
                return read(await self._complete(llm, prompt, prompt.instruction + prompt_text("reminder")))

    async def _complete(self, llm: OpenAILike, prompt: Prompt, instruction: str) -> str:
        messages = [
            ChatMessage(role="system", content=instruction),
            ChatMessage(role="user", content=prompt.data),
        ]
        step = self._format
        while True:
            try:
                response: Any = await llm.achat(messages, **_response_format(_FORMATS[step], prompt))
            except openai.APIStatusError as error:
                if error.status_code in (400, 422) and _FORMATS[step]:
                    step += 1
                    continue
                # The body is left out: it may echo the key.
                raise LLMError(f"the server answered HTTP {error.status_code}") from error
            except openai.APIConnectionError as error:
                raise LLMError("the server could not be reached") from error
            except Exception as error:  # the client raises anything at all on a body of another shape
                raise UnusableReplyError("the server's reply was not a chat completion") from error
            self._format = step
            if response.raw.choices[0].finish_reason == "length":
                # What was cut off may be the warning.
                raise UnusableReplyError("the reply stopped at the token limit")
            return str(response.message.content or "")

    async def _set_headers(self, request: Any) -> None:
        """The OpenAI client adds headers from `OPENAI_*` variables, which are not meant for this server."""
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        if key := self._settings.llm_key:
            request.headers["authorization"] = f"Bearer {key.get_secret_value().strip()}"


def _response_format(kind: str | None, prompt: Prompt) -> dict[str, Any]:
    if kind == "json_schema":
        schema = {"name": "reply", "strict": True, "schema": prompt.schema}
        return {"response_format": {"type": kind, "json_schema": schema}}
    return {"response_format": {"type": kind}} if kind else {}
