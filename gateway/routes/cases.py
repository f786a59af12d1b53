"""Staff routes: finishing a case in place, with a remedy or a private note."""

import secrets
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from agents.replies.wording import listed, why
from config.intents import Fault
from gateway.chat import Id
from gateway.errors import ApiError
from gateway.reports.actions import described
from gateway.routes.shapes import ConversationId, Items, StaffText
from gateway.web.access import Agent, Staff
from memory.casework import audit, ledger, notes
from memory.casework.ledger import Action
from memory.chats.conversation_state import Conversation
from orchestration.follow_up import move_on
from orchestration.runner import opened
from tools import ownership
from tools.actions.base import Denial
from tools.commerce import Order, rounded
from tools.remedies import Remedy, write_for

router = APIRouter(prefix="/admin/{tenant_id}/conversations/{session_id}", tags=["staff"])


class Wanted(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt `amount` must not pay in full

    remedy: Remedy
    order: Id
    items: Annotated[dict[Id, Annotated[int, Field(ge=1, le=9999)]], Field(max_length=250)] = {}
    """How many of each line, by its `id`. A cancellation takes none."""
    fault: Fault | None = None
    amount: Annotated[Decimal, Field(gt=0, max_digits=15)] | None = None
    """Lowers a refund or store credit."""


class Ordered(Wanted):
    preview_id: Id
    reason: StaffText | None = None
    """The shopper is shown it. A lowered amount needs one."""


class Note(BaseModel):
    text: StaffText
    id: Id | None = None
    """A repeat with the same id adds nothing."""


@router.get("/orders")
async def orders(session_id: ConversationId, staff: Agent) -> Items:
    """The customer's orders, newest first. `open` counts a line's units that were sent and have had no remedy."""
    customer = _customer_of(staff, await staff.conversation(session_id))
    found = await staff.desk.providers.need_store().orders_of(customer)
    return {"items": list(map(_choices_in, await staff.desk.action_runner.as_settled(found)))}


@router.post("/remedies/preview")
async def preview(session_id: ConversationId, body: Wanted, staff: Agent) -> dict[str, Any]:
    """What the remedy would do and pay, and which rules it would override. It changes nothing."""
    action, full = await _prepare(staff, await staff.conversation(session_id), body)
    shown = described(staff, action)
    reasons = [action.reason, *action.details.get("doubts", [])]
    overrides = [why(staff.voice, reason) for reason in reasons if reason not in (None, "every_write")]
    kept = ("action", "order", "amount", "currency", "description", "in_credit", "bonus", "worth", "exceptions")
    terms = {"preview_id": action.id, "full_amount": full and str(full), "overrides": overrides}
    return terms | {name: shown[name] for name in kept}


@router.post("/remedies")
async def give(session_id: ConversationId, body: Ordered, staff: Agent) -> dict[str, Any]:
    """Carries out what was previewed and tells the shopper. A repeat gives the same action, and pays nothing more."""
    desk = staff.desk
    async with opened(desk, session_id) as conversation:
        action = await staff.read(ledger.get, body.preview_id)
        if action is None or action.conversation_id != session_id or not action.by_staff:
            action, full = await _prepare(staff, conversation, body)
            if action.id != body.preview_id:
                raise ApiError(409, "preview_outdated", "This is no longer what was previewed. Preview it again.")
            if action.amount != full and not body.reason:
                raise ApiError(422, "reason_needed", "Give the shopper a reason for the lower amount.")
            ordered = await desk.action_runner.order(replace(action, decided_by=staff.name, note=body.reason))
            action = _allowed(staff, ordered)
    return described(staff, await move_on(staff.service.runner, desk, action))


@router.post("/notes", status_code=201)
async def note(session_id: ConversationId, body: Note, staff: Agent) -> dict[str, str]:
    """For staff alone: no shopper, model or helpdesk is shown it."""
    note_id = body.id or secrets.token_hex(16)

    def transact(connection: Connection) -> None:
        if notes.add(connection, session_id, note_id, staff.name, body.text):
            audit.record(connection, staff.desk.tenant.id, session_id, staff.name, "left_a_note")

    async with opened(staff.desk, session_id):
        await staff.desk.database.write(transact)
    return {"id": note_id}


def _customer_of(staff: Staff, conversation: Conversation) -> str:
    if customer := conversation.identity.customer:
        return customer
    raise ApiError(409, "unknown_customer", staff.voice("staff_unknown_customer"))


def _choices_in(order: Order) -> dict[str, Any]:
    unclaimed = (order.shipped & order.goods) - order.claimed
    lines = [{"id": e.id, "label": e.label, "quantity": e.quantity, "open": unclaimed[e.id]} for e in order.lines]
    return order.model_dump(mode="json", include={"number", "status", "placed_at"}) | {"lines": lines}


async def _prepare(staff: Staff, conversation: Conversation, wanted: Wanted) -> tuple[Action, Decimal | None]:
    """The action, and what it would pay if it were not lowered."""
    desk, customer = staff.desk, _customer_of(staff, conversation)
    if (wanted.remedy == "cancel") == bool(wanted.items):
        advice = "A cancellation is for the whole order." if wanted.items else "Choose at least one item."
        raise ApiError(422, "bad_items", advice)
    found = [e for e in await desk.providers.need_store().find_orders(wanted.order) if ownership.owns(customer, e)]
    found = [order for order in found if order.number == wanted.order] or found
    if len(found) != 1:
        raise ApiError(404, "unknown_order", "This customer has no order with that number.")
    order = found[0]

    async def on_terms(at_most: Decimal | None) -> Action | Denial:
        write = write_for(wanted.remedy, order, desk.tenant.policy, wanted.items, wanted.fault, at_most)
        return await desk.action_runner.preview(write, order, conversation.id, customer)

    if wanted.amount is None:
        action = _allowed(staff, await on_terms(None))
        return action, action.amount
    if wanted.remedy not in ("refund", "credit"):
        raise ApiError(422, "bad_amount", "Only a refund or store credit can be lowered.")
    if wanted.amount != rounded(wanted.amount, order.currency):
        raise ApiError(422, "bad_amount", f"That is not a sum in {order.currency}.")
    action = _allowed(staff, await on_terms(rounded(wanted.amount, order.currency)))
    if action.amount != wanted.amount:
        most = staff.voice.money(action.amount or Decimal(0), order.currency)
        raise ApiError(422, "bad_amount", f"These items come to {most}, so the amount cannot be higher.")
    whole = await on_terms(None)  # the whole may be over the brand's ceiling, where a part is not
    return action, None if isinstance(whole, Denial) else whole.amount


def _allowed(staff: Staff, outcome: Action | Denial) -> Action:
    if isinstance(outcome, Action):
        return outcome
    reason, items = why(staff.voice, outcome.reason), listed(outcome.facts.get("items", ()))
    raise ApiError(409, outcome.reason, staff.voice("staff_cannot", reason=reason, items=items))
