"""The routes that a mail service and the helpdesks call."""

import asyncio
from typing import Literal

import structlog
from fastapi import APIRouter, Request
from pydantic import BaseModel

from channels.base import MAX_BYTES, UnreadableDelivery
from channels.mail.channel import EmailChannel
from gateway.errors import ApiError
from gateway.web.access import desk_of, service_of
from tools.notices import BadSignature

log = structlog.get_logger()
router = APIRouter(tags=["channels"])


class Accepted(BaseModel):
    status: Literal["accepted"] = "accepted"


@router.post("/channels/{tenant_id}/{name}")
async def receive(tenant_id: str, name: str, request: Request) -> Accepted:
    """Takes one raw mail at `email`, or a helpdesk's webhook at its name. It answers once that is stored."""
    service, desk = service_of(request), desk_of(request, tenant_id)
    if (channel := service.tenants.channels[tenant_id].by_name.get(name)) is None:
        raise ApiError(404, "unknown_channel", "This tenant has no such channel.")
    try:
        if isinstance(channel, EmailChannel):  # before a stranger's megabytes are read
            channel.authorise(request.headers)
        delivery = await asyncio.to_thread(channel.accept, dict(request.headers), await _beginning_of(request))
    except BadSignature as error:
        log.warning("signature_refused", tenant=tenant_id, source=name, error=str(error))
        raise ApiError(401, "bad_signature", "The secret was not accepted. The server's log says why.") from None
    except UnreadableDelivery as error:
        raise ApiError(400, "invalid_webhook", str(error)) from None
    if delivery:
        await service.intake.store(desk, name, delivery, str(request.base_url))
    return Accepted()


async def _beginning_of(request: Request) -> bytes:
    """The whole body, or enough of it to show that it is too large."""
    body = bytearray()
    async for chunk in request.stream():
        if len(body) <= MAX_BYTES:
            body += chunk
    return bytes(body)
