"""Every error leaves as `{error: {code, message}}`."""

import errno
from collections.abc import Mapping
from http import HTTPStatus
from typing import TypeVar

import structlog
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from memory.casework.ledger import AlreadyDecided
from memory.engine.database import OUTAGES, cause_of
from orchestration.runner import UnknownConversation
from security.identity import BadIdentity
from tools.decisions import CannotLower
from tools.providers import ProviderError

log = structlog.get_logger()
T = TypeVar("T")

_MOST_PROBLEMS = 5
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class ErrorDetail(BaseModel):
    code: str
    message: str


class ErrorBody(BaseModel):
    error: ErrorDetail


class ApiError(HTTPException):
    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(status, message, headers)
        self.code = code

    def body(self) -> dict[str, object]:
        return {"error": {"code": self.code, "message": self.detail}}

    def response(self) -> JSONResponse:
        return JSONResponse(self.body(), self.status_code, self.headers)


def or_404(found: T | None, thing: str) -> T:
    if found is None:
        raise ApiError(404, f"unknown_{thing}", f"There is no such {thing}.")
    return found


def try_later(status: int, code: str, message: str, seconds: int) -> ApiError:
    return ApiError(status, code, f"{message} Try again shortly.", {"Retry-After": str(seconds)})


def as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException(__cause__=OSError() as cause):  # an upload that could not be spooled
            return _cannot_store(cause)
        case HTTPException():
            return ApiError(error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail, error.headers)
        case RequestValidationError():
            return _invalid(error)
        case UnknownConversation():
            return ApiError(404, "unknown_session", "There is no such conversation. Omit session_id to start one.")
        case BadIdentity():
            return ApiError(401, "bad_identity", str(error))
        case AlreadyDecided():
            return ApiError(409, "already_decided", f"This request is no longer waiting: it is {error}.")
        case CannotLower():
            return ApiError(422, "bad_amount", str(error))
        case ProviderError():
            return ApiError(502, "provider_error", str(error))
    return _our_own(error)


def _our_own(error: Exception) -> ApiError:
    if isinstance(error, OUTAGES) or (isinstance(error, OSError) and error.errno in _DISK_FULL):
        return _cannot_store(error)
    log.error("unexpected_error", exc_info=error)
    return ApiError(500, "internal_error", "Something went wrong on our side.")


def _cannot_store(error: Exception) -> ApiError:
    log.error("storage_unavailable", error=cause_of(error))
    return try_later(503, "unavailable", "Nothing can be stored just now.", 5)


def _invalid(error: RequestValidationError) -> ApiError:
    problems = error.errors()[:_MOST_PROBLEMS]
    if problems[0]["type"] == "json_invalid":
        return ApiError(400, "invalid_json", "The body is not valid JSON.")
    named = (
        f"{'.'.join(map(str, p['loc'][1:])) or 'body'}: {p['msg'].removeprefix('Value error, ')}" for p in problems
    )
    return ApiError(422, "invalid_request", "; ".join(named).encode(errors="replace").decode())


def handle_errors(app: FastAPI) -> None:
    async def respond(_request: Request, error: Exception) -> JSONResponse:
        return as_api_error(error).response()

    expected = (HTTPException, RequestValidationError, UnknownConversation, BadIdentity, AlreadyDecided, CannotLower)
    for kind in (*expected, ProviderError, *OUTAGES, OSError, Exception):
        app.add_exception_handler(kind, respond)
