"""Decides who gets in, and how much they may send, before a request's body is read."""

import math
import re
import time
from functools import partial
from ipaddress import ip_address
from typing import cast
from urllib.parse import urlsplit

from fastapi import HTTPException
from pyrate_limiter import Duration, InMemoryBucket, Rate, RateItem
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from medcite.patience import within
from medcite.service.api.context import Service
from medcite.service.api.errors import error_response
from medcite.service.storage.keys import LOCAL, Key

UPLOAD_PATH, MCP_PATH = "/admin/uploads", "/mcp"
_PUBLIC = ("/", "/staff", "/health", "/favicon.ico")
_PUBLIC_FOLDER = "/static/"
_COMPLETIONS_PATH = "/v1/chat/completions"
# These read a message for danger before they refuse it for the rate limit.
_MESSAGE_PATHS = ("/chat", "/ask", _COMPLETIONS_PATH)
_FLOOD_FACTOR, _LEAST_FLOOD = 5, 600  # requests a minute past the limit, beyond which nothing is read
_KEYS_SECONDS = 0.15
_FORWARDING = re.compile(r"forwarded|via|x-forwarded.*|x-original-.*|.*-(real|client|connecting)-ip")
_CDS_HOOKS_BYTES = 2 * 2**20  # they carry FHIR bundles
_COMPLETIONS_BYTES = 16 * 2**20  # a front end sends every photo of a chat again with each turn
# Room for a conversation's messages with every character escaped.
_BODY_BYTES_A_CHARACTER = 64


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service, self._settings = app, service, service.settings
        self._allowances: dict[tuple[str, str], InMemoryBucket] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        key = await self._identify(secret, scope["path"])
        state = scope.setdefault("state", {})
        state["key"] = key
        limit = self._settings.max_message_chars * _BODY_BYTES_A_CHARACTER
        if scope["path"] == UPLOAD_PATH and key and key.role == "admin":
            limit = self._settings.max_upload_mb * 2**20
        elif scope["path"].startswith("/cds-services/"):
            limit = max(limit, _CDS_HOOKS_BYTES)
        elif scope["path"] == _COMPLETIONS_PATH:
            limit = max(limit, _COMPLETIONS_BYTES)
        try:
            state["over_limit"] = self._admit(scope["path"], headers, key)
            declared = headers.get("content-length", "")
            _check_size(int(declared) if declared.isdecimal() else 0, limit)
        except HTTPException as refusal:
            return await error_response(refusal.status_code, refusal.detail, refusal.headers)(
                scope, receive, send
            )
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, limit)
            return message

        return await self._app(scope, counted, send)

    async def _identify(self, secret: str, path: str) -> Key | None:
        """What a patient needs in an emergency goes by the keys last read, if the database is slow."""
        keys = self._service.keys
        known = keys.last_known(secret)
        if _is_public(path) or (known and path in (*_MESSAGE_PATHS, MCP_PATH, "/me")):
            await self._service.promptly(partial(within, _KEYS_SECONDS, partial(keys.identify, secret)))
            return keys.last_known(secret)
        return await run_in_threadpool(keys.identify, secret)

    def _admit(self, path: str, headers: Headers, key: Key | None) -> HTTPException | None:
        """Raises a refusal, or gives one that applies unless the message is an emergency."""
        if key is LOCAL:
            _check_local(headers)
        elif _is_public(path):
            pass
        elif key is None:
            raise HTTPException(401, "Send a key as `Authorization: Bearer`.", {"WWW-Authenticate": "Bearer"})
        elif wait := self._spend(*self._allowance(key, path)):
            rate = self._settings.rate_limit
            refusal = HTTPException(
                429, f"The limit is {rate} requests a minute.", {"Retry-After": str(wait)}
            )
            if path not in _MESSAGE_PATHS or self._spend((key.id, "flood"), self._flood):
                raise refusal
            return refusal
        return None

    @property
    def _flood(self) -> int:
        return max(_FLOOD_FACTOR * self._settings.rate_limit, _LEAST_FLOOD)

    def _allowance(self, key: Key, path: str) -> tuple[tuple[str, str], int]:
        if path == MCP_PATH:  # the route that a tool calls is counted, and lets an emergency through
            return (key.id, "mcp"), self._flood
        return (key.id, "limit"), self._settings.rate_limit

    def _spend(self, allowance: tuple[str, str], rate: int) -> int:
        """The seconds until it has a request left; 0 if it had one."""
        if allowance not in self._allowances:
            self._allowances[allowance] = InMemoryBucket([Rate(rate, Duration.MINUTE)])
        bucket, request = self._allowances[allowance], RateItem("request", time.monotonic_ns() // 10**6)
        bucket.leak(request.timestamp)
        return 0 if bucket.put(request) else max(1, math.ceil(cast(int, bucket.waiting(request)) / 1000))


def _is_public(path: str) -> bool:
    return path in _PUBLIC or path.startswith(_PUBLIC_FOLDER)


def _check_local(headers: Headers) -> None:
    if any(map(_FORWARDING.fullmatch, headers)):
        raise HTTPException(403, "Without keys, nothing is served through a proxy. See `medcite keys add`.")
    # Otherwise any web page open on this machine could use the server, directly or by DNS rebinding.
    host, origin = headers.get("host", ""), headers.get("origin")
    if not is_loopback(_host_name(host)) or origin not in (None, f"http://{host}", f"https://{host}"):
        raise HTTPException(403, "Without keys, only this machine is served. See `medcite keys add`.")


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise HTTPException(413, f"The request is over the limit of {limit:,} bytes.")
