"""What every request meets before a route: a limit on its size, and the cross-origin rules."""

from abc import ABC, abstractmethod

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from config.settings import Settings
from gateway.errors import ApiError

MAX_BODY_BYTES = 64 * 1024
MAX_WEBHOOK_BYTES = 5 * 1024 * 1024
MAX_UPLOAD_BYTES = 25 * 1024 * 1024
MAX_MAIL_BYTES = 200 * 1024 * 1024  # its route holds only the beginning of a mail too large to read


class HttpMiddleware(ABC):
    """Lets all but HTTP requests pass."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.handle if scope["type"] == "http" else self._app)(scope, receive, send)

    @abstractmethod
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None: ...


class BodyLimit(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = _limit_for(scope)
        declared, received = Headers(scope=scope).get("content-length", ""), 0
        if declared.isdecimal() and int(declared) > limit:
            return await _too_large(limit).response()(scope, receive, send)

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(limit)
            return message

        return await self._app(scope, counted, send)


def _limit_for(scope: Scope) -> int:
    path = scope["path"]
    if path.startswith("/channels/") and path.endswith("/email"):
        return MAX_MAIL_BYTES
    if path.startswith(("/webhooks/", "/channels/")):
        return MAX_WEBHOOK_BYTES
    if path.endswith("/documents"):  # with room for the form around the file
        settings: Settings = scope["app"].state.service.settings
        return settings.max_document_bytes + MAX_BODY_BYTES
    return MAX_UPLOAD_BYTES if path.endswith("/attachments") else MAX_BODY_BYTES


def _too_large(limit: int) -> ApiError:
    return ApiError(413, "too_large", f"The request is larger than {limit // 1024} KB.")


class ShopOrigins(HttpMiddleware):
    """Lets tenants' storefronts call the chat routes. A preflight names no tenant, so each route checks its own."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        origin = Headers(scope=scope).get("origin")
        if origin is None or not scope["path"].startswith("/chat"):
            return await self._app(scope, receive, send)
        if any(origin.lower() in desk.tenant.allowed_origins for desk in scope["app"].state.service.desks.values()):
            allowed = CORSMiddleware(self._app, [origin], ["GET", "POST"], expose_headers=["Retry-After"], max_age=7200)
            return await allowed(scope, receive, send)
        handler = foreign_origin().response() if scope["method"] == "OPTIONS" else self._app
        return await handler(scope, receive, send)


def foreign_origin() -> ApiError:
    return ApiError(403, "origin_not_allowed", "This origin is not in the tenant's allowed_origins.")
