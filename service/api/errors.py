"""The one shape of every error. It is also the shape that OpenAI's clients read."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from medcite.datafiles import say
from medcite.errors import HistoryError, MedciteError, StorageError
from medcite.service.desk.cases import TakenError
from medcite.service.storage.encryption import SecretKeyError
from medcite.translation import translator_for

_CODES = {
    400: "bad_request",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "conflict",
    413: "too_large",
    422: "invalid",
    429: "rate_limited",
    500: "internal",
    503: "unavailable",
}
# The message wasn't read, so it may have been an emergency.
_UNREAD = {413, 429, 500, 503}


class Fault(BaseModel):
    code: str = Field(examples=["not_found"])
    message: str = Field(examples=["No passage has this id."])


class Error(BaseModel):
    error: Fault


RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": HTTPStatus(status).phrase}
    for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}


def error_response(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    if status in _UNREAD:
        message = f"{message} {say('compose.unread', 'en')} {say('compose.unread', 'zh')}"
    fault = Fault(code=_CODES.get(status, "error"), message=message.encode(errors="replace").decode())
    return JSONResponse(Error(error=fault).model_dump(), status, headers)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> JSONResponse:
        return error_response(error.status_code, error.detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5]]
        return error_response(422, "; ".join(faults))

    @app.exception_handler(MedciteError)
    async def failed(request: Request, error: MedciteError) -> JSONResponse:
        if isinstance(error, TakenError):
            return error_response(409, str(error))
        if isinstance(error, HistoryError):
            return error_response(413, str(error))
        if isinstance(error, SecretKeyError):
            return error_response(
                503, "Stored conversations can't be read: the server lacks their secret key."
            )
        if isinstance(error, StorageError):
            request.state.fault = str(error)
            return error_response(
                503, "The database is unavailable. Try again shortly.", {"Retry-After": "5"}
            )
        return error_response(400, translator_for(request.headers.get("accept-language", ""))(str(error)))
