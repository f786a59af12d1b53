"""Reads a tenant's stored messages, and its ledger as it stood when each arrived. It writes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, or_, select

from agents.reply import Reply
from memory.casework import ledger
from memory.casework.ledger import Action, Status
from memory.chats import attachments
from memory.chats.attachments import Attachment
from memory.chats.conversation_state import Conversation
from memory.tables import actions, audit, conversations, turns, used_photos
from orchestration.snapshot import TurnSnapshot
from tools.actions.kinds import WRITES

_LONGEST_DAY = timedelta(hours=25)
_UNDECIDED: dict[str, Any] = {"decided_by": None, "cleared_at": None, "note": None, "attempts": 0, "flagged": False}


@dataclass(frozen=True)
class StoredTurn:
    trace_id: str
    conversation_id: str
    at: datetime
    text: str
    files: list[Attachment]
    snapshot: TurnSnapshot
    reply: Reply
    outcome: str
    spans: list[dict[str, Any]]

    @property
    def steps(self) -> set[str]:
        return {span["name"] for span in self.spans}

    def conversation(self) -> Conversation:
        """As the message found it, except that no digits match its code."""
        identity = self.snapshot.conversation.get("identity", {})
        code = {"code": identity["code"] | {"digest": ""}} if "code" in identity else {}
        return Conversation.model_validate(self.snapshot.conversation | {"identity": identity | code})


@dataclass(frozen=True)
class Books:
    """The rows of the ledger that bear on one message."""

    actions: list[Action]
    photos: list[tuple[Action, str]]
    proposal: Action | None
    """The one that was open, as it ended up."""


def latest_conversations(connection: Connection, tenant: str, since: datetime, limit: int) -> list[str]:
    mine = conversations.c.tenant == tenant, conversations.c.updated_at >= since
    query = select(conversations.c.id).where(*mine).order_by(conversations.c.updated_at.desc()).limit(limit)
    return list(connection.scalars(query))[::-1]


def turns_of(connection: Connection, conversation_id: str) -> list[StoredTurn]:
    """Those that a shopper's message began."""
    files = attachments.of_conversation(connection, conversation_id)
    query = select(turns).where(turns.c.conversation_id == conversation_id, turns.c.snapshot.is_not(None))
    return [
        StoredTurn(
            trace_id=row.trace_id,
            conversation_id=conversation_id,
            at=row.created_at,
            text=row.message,
            files=[file for file in files if file.id in row.attachments],
            snapshot=TurnSnapshot.model_validate_json(row.snapshot),
            reply=Reply.model_validate_json(row.reply),
            outcome=row.outcome,
            spans=row.spans,
        )
        for row in connection.execute(query.order_by(turns.c.id))
    ]


def books_at(connection: Connection, turn: StoredTurn) -> Books:
    conversation, snapshot = turn.conversation(), turn.snapshot
    customers = {
        conversation.identity.customer,
        *(record.email for record in (*snapshot.orders, *snapshot.charges)),
    } - {None}
    if not customers:
        return Books([], [], None)
    digests = [*conversation.photos, *(file.digest for file in turn.files)]
    uses = select(used_photos.c.action_id, used_photos.c.digest).where(used_photos.c.tenant == conversation.tenant)
    used = connection.execute(uses.where(used_photos.c.digest.in_(digests))).all()
    rows = ledger.matching(
        connection,
        actions.c.tenant == conversation.tenant,
        actions.c.shop.startswith(turn.reply.tools_mode),
        actions.c.created_at < turn.at,
        or_(
            actions.c.customer.in_(customers),
            actions.c.cleared_at.between(turn.at - _LONGEST_DAY, turn.at),
            actions.c.id.in_([action_id for action_id, _ in used]),
        ),
    )
    proposal = conversation.proposal and conversation.proposal.id
    decisions = _decisions(connection, rows)
    then = {row.id: _as_of(row, turn.at, decisions.get(row.id), is_open=row.id == proposal) for row in rows}
    photos = [(then[user], digest) for user, digest in used if user in then and user != proposal]
    return Books(list(then.values()), photos, next((row for row in rows if row.id == proposal), None))


@dataclass(frozen=True)
class _Decision:
    at: datetime
    asked: Decimal | None


def _decisions(connection: Connection, rows: Sequence[Action]) -> dict[str, _Decision]:
    query = select(audit.c.detail, audit.c.created_at).where(
        audit.c.conversation_id.in_({row.conversation_id for row in rows if row.decided_by}),
        audit.c.event.in_([Status.APPROVED, Status.REJECTED]),
    )
    return {
        detail["action"]: _Decision(at, Decimal(detail["asked"]) if detail.get("asked") else None)
        for detail, at in connection.execute(query)
    }


def _as_of(action: Action, moment: datetime, decision: _Decision | None, *, is_open: bool) -> Action:
    undecided = decision is not None and decision.at > moment
    if decision and undecided and decision.asked != action.amount:  # staff were yet to lower it
        action = replace(action, amount=decision.asked, arguments=action.arguments | {"at_most": str(decision.asked)})
    if is_open:
        return replace(action, status=Status.PROPOSED, told=Status.PROPOSED, summary=None, **_UNDECIDED)
    if undecided:
        held = Status.AWAITING_RECEIPT if WRITES[action.kind].promised_earlier else Status.WAITING
        return replace(action, status=held, told=held, **_UNDECIDED)
    if action.cleared_at and action.cleared_at > moment:
        return replace(action, status=Status.PROPOSED, **_UNDECIDED)
    return action
