"""Staff routes: approvals, handoffs and conversations."""

import base64
from dataclasses import asdict
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import Connection

from agents.replies.wording import why
from gateway.chat import MAX_MESSAGE_CHARACTERS, Id
from gateway.errors import ApiError, or_404
from gateway.reports.actions import described
from gateway.reports.history import history_of
from gateway.reports.progress import inbox_marks, progress_of
from gateway.routes.shapes import ConversationId, Items, Limit, StaffText
from gateway.uploads import stored_file
from gateway.web.access import Agent, Staff, Viewer
from memory.casework import audit, handoffs, inbox, ledger, notes
from memory.casework.handoffs import Handoff, HandoffStatus
from memory.casework.ledger import Action, Status
from memory.chats import attachments, conversations, read_receipts
from memory.chats.conversation_state import Conversation
from orchestration import staff as staff_work
from orchestration.follow_up import move_on
from orchestration.runner import UnknownConversation
from tools.decisions import can_release, decide, releasable_kinds

router = APIRouter(prefix="/admin/{tenant_id}", tags=["staff"])

_PLACE = TypeAdapter(inbox.InboxPosition)
_UNFINISHED = ledger.WITH_STAFF | ledger.IN_FLIGHT | {Status.APPROVED}


class Approval(BaseModel):
    amount: Annotated[Decimal, Field(gt=0, max_digits=15)] | None = None
    reason: StaffText | None = None
    seen_as: Status | None = None


class Rejection(BaseModel):
    reason: StaffText | None = None


class Settlement(BaseModel):
    happened: bool


class StaffReply(BaseModel):
    text: StaffText
    message_id: Id | None = None


class Reading(BaseModel):
    up_to: Annotated[int, Field(ge=1, lt=2**63)]


class Inbox(BaseModel):
    items: list[dict[str, Any]]
    total: int
    """How many there are of the kinds asked for, on all pages."""
    totals: dict[inbox.Kind, int]
    unread: int
    """How many conversations that staff have taken over hold a message that nobody has read."""
    next_cursor: str | None


class Decided(BaseModel):
    status: Status
    reason: str | None


@router.get("/inbox")
async def waiting_for_staff(
    staff: Viewer, kind: inbox.Kind | None = None, cursor: Id | None = None, limit: Limit = 50
) -> Inbox:
    """All that needs a person: safety, legal, verified shoppers, then guests. In each, overdue and then oldest."""
    kinds, after = [kind] if kind else inbox.WAITING, _place_at(cursor) if cursor else None
    page = await staff.read(inbox.page, limit, kinds, after, releasable_kinds())
    marks = await staff.desk.database.read(inbox_marks, {item.conversation_id for item in page.items})
    return Inbox(
        items=[
            (described(staff, i) if isinstance(i, Action) else _describe_handoff(staff, i)) | marks[i.conversation_id]
            for i in page.items
        ],
        unread=await staff.read(read_receipts.count_taken_and_unread),
        total=sum(page.totals[name] for name in kinds),
        totals=page.totals,
        next_cursor=page.resume_after and base64.urlsafe_b64encode(_PLACE.dump_json(page.resume_after)).decode(),
    )


@router.get("/approvals")
async def approvals(staff: Viewer, status: Status = Status.WAITING) -> Items:
    """Actions in one state. `awaiting_receipt` lists the refunds to release when returned goods arrive."""
    actions = await staff.read(ledger.with_status, status)
    return {"items": [described(staff, action) for action in actions]}


@router.post("/approvals/{action_id}/approve")
async def approve(action_id: Id, staff: Agent, body: Approval | None = None) -> Decided:
    """Carries the action out if it still meets the policy. An `amount` lowers a refund; the shopper sees the `reason`.

    A return's refund can be approved after a rejection. With `seen_as`, any other status gets 409.
    """
    body = body or Approval()
    return await _decide(staff, action_id, approve=True, amount=body.amount, note=body.reason, seen_as=body.seen_as)


@router.post("/approvals/{action_id}/reject")
async def reject(action_id: Id, staff: Agent, body: Rejection | None = None) -> Decided:
    """The shopper is shown the `reason`."""
    return await _decide(staff, action_id, approve=False, note=body.reason if body else None)


@router.post("/approvals/{action_id}/settle")
async def settle(action_id: Id, body: Settlement, staff: Agent) -> Decided:
    """Closes an action that is `unknown`, or stuck as `pending`, as staff found it at the provider."""
    return await _follow(staff, await staff.desk.action_runner.settle(action_id, staff.name, body.happened))


@router.get("/handoffs")
async def list_handoffs(staff: Viewer, status: HandoffStatus | None = None) -> Items:
    """Those not yet closed, by default."""
    statuses: list[HandoffStatus] = [status] if status else ["open", "taken"]
    found = await staff.read(handoffs.with_status, statuses)
    return {"items": [_describe_handoff(staff, handoff) for handoff in found]}


@router.post("/handoffs/{handoff_id}/close")
async def close_handoff(handoff_id: Id, staff: Agent) -> dict[str, str]:
    """Closing a conversation's last handoff lets the assistant answer again."""
    await staff_work.close(staff.desk, or_404(await staff.read(handoffs.get, handoff_id), "handoff"), staff.name)
    return {"status": "closed"}


@router.get("/conversations/{session_id}")
async def conversation(session_id: ConversationId, staff: Viewer) -> dict[str, Any]:
    """All that is known of one conversation, with the past tickets most like it.

    A deleted one is given, as `deleted`, for as long as it leaves staff something to decide.
    """

    def load(connection: Connection, tenant: str) -> dict[str, Any]:
        found = conversations.load(connection, tenant, session_id) or _remains(connection, tenant, session_id)
        return {
            "session_id": staff.session_id(session_id),
            "deleted": not found.stored,
            "customer": found.identity.email,
            "verified": found.identity.verified_until is not None,
            "identified": found.identity.customer is not None,
            "with_staff": found.with_staff,
            "ended": found.ended,
            "language": found.language,
            "channel": found.thread and found.thread.channel,
            "subject": found.thread and found.thread.subject,
            "orders": found.focus.orders,
            "messages": history_of(connection, session_id),
            "notes": notes.of_conversation(connection, session_id),
            "facts": conversations.facts_of(connection, session_id),
            "actions": [described(staff, action) for action in ledger.of_conversation(connection, session_id)],
            "handoffs": [_describe_handoff(staff, each) for each in handoffs.of_conversation(connection, session_id)],
            "attachments": [asdict(file) for file in attachments.of_conversation(connection, session_id)],
            "audit": audit.latest(connection, found.tenant, session_id, 100),
            **progress_of(connection, staff, found),
        }

    details = await staff.read(load)
    said = " ".join(message.text for message in details["messages"] if message.role == "shopper")
    upkeep = staff.service.shared.upkeep
    similar = await upkeep.run(staff.desk.knowledge.precedents, said[-MAX_MESSAGE_CHARACTERS:]) if said else []
    return details | {"precedents": [asdict(hit) for hit in similar]}


@router.get("/conversations/{session_id}/attachments/{attachment_id}", response_class=Response)
async def attachment(session_id: ConversationId, attachment_id: Id, staff: Viewer) -> Response:
    conversation = await staff.conversation(session_id)
    return await staff.desk.database.read(stored_file, conversation.id, attachment_id)


@router.post("/conversations/{session_id}/take-over")
async def take_over(session_id: ConversationId, staff: Agent) -> dict[str, str]:
    """The assistant stays silent until the conversation is handed back."""
    await staff_work.take_over(staff.desk, session_id, staff.name)
    return {"status": "taken"}


@router.post("/conversations/{session_id}/reply")
async def reply(session_id: ConversationId, body: StaffReply, staff: Agent) -> dict[str, str]:
    """Writes to the shopper, and takes the conversation over. The same `message_id` and `text` again do nothing."""
    await staff_work.take_over(staff.desk, session_id, staff.name, body.text, body.message_id)
    return {"status": "taken"}


@router.post("/conversations/{session_id}/read")
async def mark_read(session_id: ConversationId, body: Reading, staff: Agent) -> dict[str, str]:
    """Clears the unread mark for the whole team, as far as the message with the id `up_to`."""
    conversation = await staff.conversation(session_id)
    await staff.desk.database.write(read_receipts.mark_read, conversation.id, body.up_to)
    return {"status": "read"}


@router.post("/conversations/{session_id}/hand-back")
async def hand_back(session_id: ConversationId, staff: Agent) -> dict[str, str | list[str]]:
    """Lets the assistant answer again. Closes a plain request for a person, or the only handoff if it was answered."""
    left = await staff_work.hand_back(staff.desk, session_id, staff.name)
    return {"status": "closed", "still_open": [handoff.id for handoff in left]}


def _remains(connection: Connection, tenant: str, conversation_id: str) -> Conversation:
    """A stand-in for a deleted conversation whose cases have outlived it."""
    actions = [action for action in ledger.of_conversation(connection, conversation_id) if action.tenant == tenant]
    undecided = any(action.status in _UNFINISHED or can_release(action) for action in actions)
    if not undecided and all(handoff.tenant != tenant for handoff in handoffs.unclosed(connection, conversation_id)):
        raise UnknownConversation
    remains = Conversation(id=conversation_id, tenant=tenant)
    remains.identity.customer = next((action.customer for action in actions if "@" in action.customer), None)
    return remains


def _place_at(cursor: str) -> inbox.InboxPosition:
    try:
        place = _PLACE.validate_json(base64.urlsafe_b64decode(cursor))
    except ValueError:
        place = None
    if place is None or place.created_at.utcoffset() != timedelta(0) or not place.id.isalnum():
        raise ApiError(422, "bad_cursor", "Send the `next_cursor` of the page before.")
    return place


def _describe_handoff(staff: Staff, handoff: Handoff) -> dict[str, Any]:
    reason = why(staff.voice, handoff.reason)
    return asdict(handoff) | {"session_id": staff.session_id(handoff.conversation_id), "why": reason}


async def _decide(staff: Staff, action_id: str, **decision: Any) -> Decided:
    return await _follow(staff, await staff.write(decide, action_id, staff.name, **decision))


async def _follow(staff: Staff, decided: Action | None) -> Decided:
    action = await move_on(staff.service.runner, staff.desk, or_404(decided, "approval"))
    fell_through = action.status in (Status.EXPIRED, Status.FAILED)
    reason = action.note if action.status in (Status.REJECTED, Status.FAILED) else None
    return Decided(status=action.status, reason=reason or (action.reason if fell_through else None))
