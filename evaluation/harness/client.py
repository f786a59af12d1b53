"""One tenant's chat and staff routes, called as any outside client calls them."""

import hmac
import io
import random
import time
from dataclasses import dataclass
from typing import Any

import httpx
from PIL import Image
from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class Derailed(Exception):
    """The scenario cannot go on. The message says why."""


class ErrorReply(Derailed):
    """The service answered with a 4xx or 5xx."""


class Reply(BaseModel):
    """The documented reply, read without the gateway's own types so that a renamed field is noticed."""

    model_config = ConfigDict(extra="allow")

    response: str
    session_id: str
    language: str | None = None
    intents: list[str]
    agent: str | None
    awaiting: str | None
    missing_inputs: list[str]
    proposal: Json | None
    suggestions: list[str]
    citations: list[Json]
    escalated: bool
    usage: dict[str, int]


@dataclass(frozen=True)
class Client:
    http: httpx.AsyncClient
    tenant_id: str

    def identity(self, email: str, secret: str) -> Json:
        expires = int(time.time()) + 3600
        signature = hmac.new(secret.encode(), f"{self.tenant_id}:{email}:{expires}".encode(), "sha256").hexdigest()
        return {"email": email, "expires": expires, "signature": signature}

    async def chat(self, **fields: object) -> Reply:
        body = {"tenant_id": self.tenant_id} | {name: value for name, value in fields.items() if value}
        return Reply.model_validate(body_of(await self.http.post("/chat", json=body)))

    async def upload(self, session_id: str | None, name: str) -> Json:
        form = {"tenant_id": self.tenant_id} | ({"session_id": session_id} if session_id else {})
        files = {"file": ("photo.png", picture(name), "image/png")}
        return body_of(await self.http.post("/chat/attachments", data=form, files=files))

    async def history(self, session_id: str) -> list[Json]:
        return await self._items(f"/chat/{session_id}/messages", tenant_id=self.tenant_id)

    async def staff_list(self, route: str, **query: str) -> list[Json]:
        return await self._items(f"/admin/{self.tenant_id}/{route}", **query)

    async def record_of(self, session_id: str) -> Json:
        return body_of(await self.http.get(f"/admin/{self.tenant_id}/conversations/{session_id}"))

    async def reply_in(self, trace_id: str) -> Reply:
        return Reply.model_validate(body_of(await self.http.get(f"/admin/{self.tenant_id}/interactions/{trace_id}")))

    async def staff_post(self, route: str, body: Json | None = None) -> httpx.Response:
        return await self.http.post(f"/admin/{self.tenant_id}/{route}", json=body)

    async def staff_delete(self, route: str) -> None:
        body_of(await self.http.delete(f"/admin/{self.tenant_id}/{route}"))

    async def _items(self, path: str, **query: str) -> list[Json]:
        return list(body_of(await self.http.get(path, params=query))["items"])


def body_of(response: httpx.Response) -> Json:
    if not response.is_success:
        request = response.request
        raise ErrorReply(f"{request.method} {request.url.path} answered {response.status_code}: {response.text[:200]}")
    return dict(response.json()) if response.content else {}


def picture(name: str) -> bytes:
    """The same name gives the same picture, and other names look nothing like it. `blank` is plain white."""
    blocks = Image.frombytes("RGB", (16, 16), random.Random(name).randbytes(16 * 16 * 3))
    if name == "blank":
        blocks = Image.new("RGB", blocks.size, "white")
    file = io.BytesIO()
    blocks.resize((256, 256), Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()
