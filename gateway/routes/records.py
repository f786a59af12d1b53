"""Staff routes: what the providers, the documents and the memory hold."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from gateway.chat import MAX_MESSAGE_CHARACTERS, Id
from gateway.errors import ApiError
from gateway.reports.store_shapes import charge_shape, order_shape
from gateway.routes.shapes import ConversationId, Items, Limit
from gateway.web.access import Agent, Manager, Viewer
from memory.casework import audit
from memory.chats import conversations
from memory.engine import signals
from memory.messaging import outbox
from orchestration.runner import opened
from rag.knowledge import Mode

router = APIRouter(prefix="/admin/{tenant_id}", tags=["staff"])


@router.get("/orders")
async def order(number: Id, staff: Viewer) -> dict[str, Any]:
    """The order as the store has it now."""
    store = staff.desk.providers.need_store()
    found = await store.find_orders(number)
    exact = [order for order in found if order.number == number] or found
    if len(exact) != 1:
        raise ApiError(404, "unknown_order", "No single order has that number.")
    return order_shape(exact[0], staff.desk.products)


@router.get("/billing")
async def billing(email: Id, staff: Viewer) -> Items:
    provider, address = staff.desk.providers.need_billing(), email.strip().lower()
    charges, subscriptions = await asyncio.gather(provider.charges_of(address), provider.subscriptions_of(address))
    subscribed = [subscription.model_dump(mode="json") for subscription in subscriptions]
    return {"charges": list(map(charge_shape, charges)), "subscriptions": subscribed}


@router.get("/outbox")
async def mail(staff: Agent, to: Id | None = None) -> Items:
    """A mock tenant's mail, newest first. It holds one-time codes, so a viewer may not read it."""
    if staff.desk.tenant.tools.mode != "mock":
        raise ApiError(404, "no_outbox", "A live tenant has no outbox.")
    return {"items": await staff.read(outbox.newest, to)}


@router.get("/search")
async def search(
    q: Annotated[str, Query(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)],
    staff: Viewer,
    k: Annotated[int, Query(ge=1, le=100)] = 5,
    mode: Mode = "hybrid",
) -> Items:
    hits = await staff.service.shared.upkeep.run(staff.desk.knowledge.search, q, k, mode)
    return {"items": list(map(asdict, hits))}


@router.get("/audit")
async def audit_log(staff: Viewer, session_id: ConversationId | None = None, limit: Limit = 100) -> Items:
    return {"items": await staff.read(audit.latest, session_id, limit)}


@router.delete("/cache")
async def clear_cache(staff: Manager) -> dict[str, str]:
    """Drops cached provider reads and policy answers, on every worker."""
    staff.desk.answers.clear()
    await staff.write(signals.send, "caches")
    await staff.write(conversations.expire_reads)
    return {"status": "cleared"}


@router.delete("/conversations/{session_id}")
async def forget_one(session_id: ConversationId, staff: Manager) -> dict[str, int]:
    """Deletes a conversation with its messages, facts, uploads and handoffs. The ledger stays."""
    async with opened(staff.desk, session_id):
        return await staff.write(_forget, staff.name, session_id)


@router.delete("/conversations")
async def forget_all(staff: Manager) -> dict[str, int]:
    """Deletes all of the tenant's conversations. The ledger stays."""
    return await staff.write(_forget, staff.name, None)


def _forget(connection: Connection, tenant: str, actor: str, session_id: str | None) -> dict[str, int]:
    deleted = conversations.forget(connection, tenant, session_id)
    audit.record(connection, tenant, session_id, actor, "conversations_cleared", count=deleted)
    return {"deleted": deleted}
