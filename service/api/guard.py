"""Decides who gets in, and how much they may send, before a request's body is read."""

import math
import time
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from medcite.service.api.context import Service
from medcite.service.api.errors import error_response
from medcite.service.storage.keys import LOCAL, Key

UPLOAD_PATH = "/admin/uploads"
_PUBLIC = ("/", "/health", "/favicon.ico")
_PUBLIC_FOLDER = "/static/"
# Room for a conversation's messages with every character escaped.
_BODY_BYTES_A_CHARACTER = 64


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service, self._settings = app, service, service.settings
        self._allowances: dict[str, tuple[float, float]] = {}  # by key: requests left, and as of when

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        key = await run_in_threadpool(self._service.keys.identify, secret)
        scope.setdefault("state", {})["key"] = key
        limit = self._settings.max_message_chars * _BODY_BYTES_A_CHARACTER
        if scope["path"] == UPLOAD_PATH and key and key.role == "admin":
            limit = self._settings.max_upload_mb * 2**20
        try:
            self._admit(scope["path"], headers, key)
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

    def _admit(self, path: str, headers: Headers, key: Key | None) -> None:
        if key is LOCAL:
            # Otherwise any web page open on this machine could use the server, directly or by DNS rebinding.
            host, origin = headers.get("host", ""), headers.get("origin")
            if not is_loopback(_host_name(host)) or origin not in (None, f"http://{host}", f"https://{host}"):
                raise HTTPException(403, "Without keys, only this machine is served. See `medcite keys add`.")
        elif path in _PUBLIC or path.startswith(_PUBLIC_FOLDER):
            return
        elif key is None:
            raise HTTPException(401, "Send a key as `Authorization: Bearer`.", {"WWW-Authenticate": "Bearer"})
        else:
            self._spend(key)

    def _spend(self, key: Key) -> None:
        rate, now = self._settings.rate_limit, time.monotonic()
        left, then = self._allowances.get(key.id, (rate, now))
        left = min(left + (now - then) * rate / 60, rate)
        if left < 1:
            wait = str(math.ceil((1 - left) * 60 / rate))
            raise HTTPException(429, f"The limit is {rate} requests a minute.", {"Retry-After": wait})
        self._allowances[key.id] = (left - 1, now)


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
