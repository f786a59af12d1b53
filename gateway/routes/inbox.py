"""Staff routes: approvals, handoffs and conversations."""

import asyncio
from dataclasses import asdict
from decimal import Decimal
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from agents.voice import Voice
from agents.wording import in_brief, what, why
from gateway.chat import MAX_MESSAGE_CHARACTERS, Id
from gateway.errors import ApiError
from gateway.reports.history import history_of
from gateway.routes.shapes import ConversationId, Items, StaffText
from gateway.uploads import stored_file
from gateway.web.access import Agent, Staff, Viewer
from memory import attachments, audit, conversations, handoffs, inbox, ledger
from memory.handoffs import Handoff, HandoffStatus
from memory.ledger import Action, Status
from orchestration import staff as staff_work
from orchestration.follow_up import move_on
from orchestration.runner import UnknownConversation
from tools.actions.base import Lowerable
from tools.actions.kinds import WRITES
from tools.decisions import decide

router = APIRouter(prefix="/admin/{tenant_id}", tags=["staff"])

_INBOX_ITEMS = 50


class Approval(BaseModel):
    amount: Annotated[Decimal, Field(gt=0, max_digits=15)] | None = None


class Rejection(BaseModel):
    reason: StaffText | None = None


class Settlement(BaseModel):
    happened: bool


class StaffReply(BaseModel):
    text: StaffText


class Decided(BaseModel):
    status: Status
    reason: str | None


@router.get("/inbox")
async def waiting_for_staff(staff: Viewer) -> Items:
    """All that needs a person: flagged items first, then the oldest."""
    items = await staff.desk.database.read(inbox.waiting, staff.desk.tenant.id, _INBOX_ITEMS)
    return {
        "items": [_describe_action(staff, i) if isinstance(i, Action) else _describe_handoff(staff, i) for i in items]
    }


@router.get("/approvals")
async def approvals(staff: Viewer, status: Status = Status.WAITING) -> Items:
    """Actions in one state. `awaiting_receipt` lists the refunds to release when returned goods arrive."""
    actions = await staff.desk.database.read(ledger.with_status, staff.desk.tenant.id, status)
    return {"items": [_describe_action(staff, action) for action in actions]}


@router.post("/approvals/{action_id}/approve")
async def approve(action_id: Id, staff: Agent, body: Approval | None = None) -> Decided:
    """Carries the action out if it still meets the policy. An `amount` lowers a refund."""
    return await _decide(staff, action_id, approve=True, amount=body.amount if body else None)


@router.post("/approvals/{action_id}/reject")
async def reject(action_id: Id, staff: Agent, body: Rejection | None = None) -> Decided:
    """The shopper is shown the `reason`."""
    return await _decide(staff, action_id, approve=False, note=body.reason if body else None)


@router.post("/approvals/{action_id}/settle")
async def settle(action_id: Id, body: Settlement, staff: Agent) -> Decided:
    """Closes an action that is `unknown`, or stuck as `pending`, as staff found it at the provider."""
    return await _follow(staff, await staff.desk.clerk.settle(action_id, staff.name, body.happened))


@router.get("/handoffs")
async def list_handoffs(staff: Viewer, status: HandoffStatus | None = None) -> Items:
    """Those not yet closed, by default."""
    statuses: list[HandoffStatus] = [status] if status else ["open", "taken"]
    found = await staff.desk.database.read(handoffs.with_status, staff.desk.tenant.id, statuses)
    return {"items": [_describe_handoff(staff, handoff) for handoff in found]}


@router.get("/conversations/{session_id}")
async def conversation(session_id: ConversationId, staff: Viewer) -> dict[str, Any]:
    """All that is known of one conversation, with the past tickets most like it."""

    def load(connection: Connection) -> dict[str, Any]:
        found = conversations.load(connection, staff.desk.tenant.id, session_id)
        if found is None:
            raise UnknownConversation
        return {
            "session_id": staff.session_id(session_id),
            "customer": found.identity.email,
            "verified": found.identity.verified_until is not None,
            "with_staff": found.with_staff,
            "ended": found.ended,
            "orders": found.focus.orders,
            "messages": history_of(connection, session_id),
            "facts": conversations.facts_of(connection, session_id),
            "actions": [_describe_action(staff, action) for action in ledger.of_conversation(connection, session_id)],
            "handoffs": [
                _describe_handoff(staff, handoff) for handoff in handoffs.of_conversation(connection, session_id)
            ],
            "attachments": [asdict(file) for file in attachments.of_conversation(connection, session_id)],
            "audit": audit.latest(connection, found.tenant, session_id, 100),
        }

    details = await staff.desk.database.read(load)
    said = " ".join(message.text for message in details["messages"] if message.role == "shopper")
    similar = await asyncio.to_thread(staff.desk.knowledge.precedents, said[-MAX_MESSAGE_CHARACTERS:]) if said else []
    return details | {"precedents": [asdict(hit) for hit in similar]}


@router.get("/conversations/{session_id}/attachments/{attachment_id}", response_class=Response)
async def attachment(session_id: ConversationId, attachment_id: Id, staff: Viewer) -> Response:
    database = staff.desk.database
    if await database.read(conversations.load, staff.desk.tenant.id, session_id) is None:
        raise UnknownConversation
    return await database.read(stored_file, session_id, attachment_id)


@router.post("/conversations/{session_id}/take-over")
async def take_over(session_id: ConversationId, staff: Agent) -> dict[str, str]:
    """The assistant stays silent until the conversation is handed back."""
    await staff_work.take_over(staff.desk, session_id, staff.name)
    return {"status": "taken"}


@router.post("/conversations/{session_id}/reply")
async def reply(session_id: ConversationId, body: StaffReply, staff: Agent) -> dict[str, str]:
    """Writes to the shopper, and takes the conversation over."""
    await staff_work.take_over(staff.desk, session_id, staff.name, body.text)
    return {"status": "taken"}


@router.post("/conversations/{session_id}/hand-back")
async def hand_back(session_id: ConversationId, staff: Agent) -> dict[str, str]:
    """Closes the conversation's handoffs and lets the assistant answer again."""
    await staff_work.hand_back(staff.desk, session_id, staff.name)
    return {"status": "closed"}


def _describe_action(staff: Staff, action: Action) -> dict[str, Any]:
    voice = Voice(staff.desk.tenant)
    kept = ("id", "status", "reason", "note", "summary", "customer", "decided_by", "flagged", "created_at")
    return {name: getattr(action, name) for name in kept} | {
        "session_id": staff.session_id(action.conversation_id),
        **in_brief(action),
        "description": voice.word(what(action, staff.desk.tenant)),
        "why": why(voice, f"action_{action.status}" if action.in_doubt else action.reason),
        "lowerable": issubclass(WRITES[action.kind], Lowerable),
    }


def _describe_handoff(staff: Staff, handoff: Handoff) -> dict[str, Any]:
    reason = why(Voice(staff.desk.tenant), handoff.reason)
    return asdict(handoff) | {"session_id": staff.session_id(handoff.conversation_id), "why": reason}


async def _decide(staff: Staff, action_id: str, **decision: Any) -> Decided:
    desk = staff.desk
    return await _follow(staff, await desk.database.write(decide, desk.tenant.id, action_id, staff.name, **decision))


async def _follow(staff: Staff, decided: Action | None) -> Decided:
    if decided is None:
        raise ApiError(404, "unknown_approval", "There is no such approval.")
    action = await move_on(staff.service.runner, staff.desk, decided)
    fell_through = action.status in (Status.EXPIRED, Status.FAILED)
    reason = action.note if action.status in (Status.REJECTED, Status.FAILED) else None
    return Decided(status=action.status, reason=reason or (action.reason if fell_through else None))
