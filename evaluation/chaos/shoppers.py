"""Shoppers, staff and providers as clients. Each sends a request again until it is answered, as a real one would."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import httpx

from agents.reply import Reply
from evaluation.benchmark.shop import SECRET
from evaluation.chaos.shops import Errand
from evaluation.simulators.accounts import Json, Webhook
from gateway import sessions
from security.identity import SignedIdentity

STAFF_TOKEN = "the-drills-sign-their-staff-in-with-this"
_PATIENCE_SECONDS = 120
_PAUSE_SECONDS = 0.2


class NotServed(Exception):
    pass


def signed(tenant: str, email: str) -> Json:
    return SignedIdentity.issue(SECRET, tenant, email, int(time.time()) + 3600).model_dump()


class Front:
    """Stands where a load balancer would: a request goes to the worker asked for, or the next if that one is dead."""

    def __init__(self, http: httpx.AsyncClient, urls: Sequence[str]) -> None:
        self._http = http
        self._urls = urls
        self.setbacks: Counter[str] = Counter()

    async def post(self, worker: int, path: str, also_fine: int = httpx.codes.OK, **request: Any) -> httpx.Response:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                response = await self._http.post(self._urls[worker % len(self._urls)] + path, **request)
            except httpx.ConnectError:
                worker += 1
                await asyncio.sleep(0.01)
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                self.setbacks["cut off"] += 1
            else:
                if response.is_success or response.status_code == also_fine:
                    return response
                if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    raise NotServed(f"{path} gave {response.status_code}: {response.text}")
                self.setbacks["given a 503"] += 1
                await asyncio.sleep(_PAUSE_SECONDS)
        raise NotServed(f"{path} was not answered in {_PATIENCE_SECONDS} s")

    async def decide(self, worker: int, tenant: str, action_id: str, decision: str = "approve") -> None:
        path, headers = f"/admin/{tenant}/approvals/{action_id}/{decision}", {"Authorization": f"Bearer {STAFF_TOKEN}"}
        await self.post(worker, path, httpx.codes.CONFLICT, headers=headers)  # an earlier try may have got through

    async def deliver(self, worker: int, tenant: str, webhook: Webhook) -> None:
        provider = "stripe" if "Stripe-Signature" in webhook.headers else "shopify"
        await self.post(worker, f"/webhooks/{tenant}/{provider}", headers=webhook.headers, content=webhook.body)


@dataclass
class Shopper:
    """One conversation, with the shopper's own record of it."""

    errand: Errand
    session: str = ""
    proposal: str | None = None
    """The latest that they were shown."""
    acknowledged: dict[str, str] = field(default_factory=dict)
    """The reply to each message, by its `message_id`."""
    confirmed: set[str] = field(default_factory=set)

    @property
    def conversation_id(self) -> str:
        return sessions.without_key(self.session)

    async def ask(self, front: Front, worker: int) -> Reply:
        if not self.session:
            opened = await front.post(worker, "/chat/sessions", json={"tenant_id": self.errand.tenant})
            self.session = opened.json()["session_id"]
        return await self.say(front, worker, self.errand.message)

    async def get_proposal(self, front: Front, worker: int) -> str:
        reply = await self.ask(front, worker)
        if reply.proposal is None:
            raise NotServed(f"{self.errand.message!r} got no proposal: {reply.response!r}")
        return reply.proposal.id

    async def confirm(self, front: Front, worker: int, message_id: str | None = None) -> Reply:
        assert self.proposal
        self.confirmed.add(self.proposal)
        return await self.say(front, worker, "yes", message_id)

    async def say(self, front: Front, worker: int, message: str, message_id: str | None = None) -> Reply:
        tenant, message_id = self.errand.tenant, message_id or uuid4().hex
        whose = {"tenant_id": tenant, "session_id": self.session, "identity": signed(tenant, self.errand.email)}
        response = await front.post(worker, "/chat", json=whose | {"message": message, "message_id": message_id})
        reply = Reply.model_validate_json(response.content)
        self.acknowledged[message_id] = reply.response
        self.proposal = reply.proposal.id if reply.proposal else self.proposal
        return reply
