"""Conversations and cases passed to staff."""

from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from enum import IntEnum
from typing import Any, Literal
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, insert, select, update

from memory.chats.conversation_state import Conversation
from memory.tables import handoffs

HandoffStatus = Literal["open", "taken", "closed"]


class Priority(IntEnum):
    """Lower comes first in the inbox."""

    SAFETY = 0
    LEGAL = 1
    VERIFIED = 2
    GUEST = 3


@dataclass(frozen=True)
class Handoff:
    tenant: str
    conversation_id: str
    reason: str
    summary: str = ""
    email: str | None = None
    id: str = field(default_factory=lambda: uuid4().hex)
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    due_at: datetime | None = None
    status: HandoffStatus = "open"
    staff: str | None = None
    flagged: bool = False
    priority: int = Priority.GUEST
    merged: bool = False
    """It is one of many from the same sender, so staff hear of it in a joint alert."""
    alert_at: datetime | None = None
    """When a joint alert must next count it."""
    tags: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    """What a procedure collected, by name."""


def priority_of(conversation: Conversation, reason: str) -> Priority:
    usual = Priority.GUEST if conversation.identity.verified_until is None else Priority.VERIFIED
    return {"safety": Priority.SAFETY, "legal": Priority.LEGAL}.get(reason, usual)


def add(connection: Connection, conversation: Conversation, reason: str, **details: Any) -> Handoff:
    """`details` are other fields of the handoff."""
    priority, merged = priority_of(conversation, reason).value, details.get("alert_at") is not None
    handoff = Handoff(conversation.tenant, conversation.id, reason, priority=priority, merged=merged, **details)
    connection.execute(insert(handoffs), asdict(handoff))
    return handoff


def change(connection: Connection, /, conversation_id: str, **changes: Any) -> None:
    """Changes every handoff of the conversation that is not closed."""
    connection.execute(update(handoffs).where(*_unclosed_in(conversation_id)), changes)


def change_one(connection: Connection, /, handoff_id: str, **changes: Any) -> None:
    connection.execute(update(handoffs).where(handoffs.c.id == handoff_id), changes)


def await_answer(connection: Connection, conversation_id: str, due_at: datetime) -> None:
    """The shopper waits for staff. A wait that has already begun keeps its due time."""
    not_yet_due = handoffs.c.due_at.is_(None)
    connection.execute(update(handoffs).where(*_unclosed_in(conversation_id), not_yet_due), {"due_at": due_at})


def note_verified(connection: Connection, conversation_id: str) -> None:
    as_guest = *_unclosed_in(conversation_id), handoffs.c.priority == Priority.GUEST.value
    connection.execute(update(handoffs).where(*as_guest), {"priority": Priority.VERIFIED.value})


def get(connection: Connection, tenant: str, handoff_id: str) -> Handoff | None:
    return next(iter(_where(connection, handoffs.c.id == handoff_id, handoffs.c.tenant == tenant)), None)


def of_conversation(connection: Connection, conversation_id: str) -> list[Handoff]:
    return _where(connection, handoffs.c.conversation_id == conversation_id)


def unclosed(connection: Connection, conversation_id: str) -> list[Handoff]:
    return _where(connection, *_unclosed_in(conversation_id))


def with_status(connection: Connection, tenant: str, statuses: list[HandoffStatus]) -> list[Handoff]:
    return _where(connection, handoffs.c.tenant == tenant, handoffs.c.status.in_(statuses))


def due(connection: Connection, now: datetime) -> list[Handoff]:
    return _where(connection, handoffs.c.due_at <= now)


def tenants_to_alert(connection: Connection, now: datetime) -> set[str]:
    return set(connection.scalars(select(handoffs.c.tenant).where(handoffs.c.alert_at <= now)))


def take_unannounced(connection: Connection, tenant: str) -> list[Handoff]:
    """All that wait for a joint alert, which the caller must send in this transaction."""
    waiting = handoffs.c.tenant == tenant, handoffs.c.alert_at.is_not(None)
    taken = _where(connection, *waiting)
    connection.execute(update(handoffs).where(*waiting), {"alert_at": None})
    return taken


def _unclosed_in(conversation_id: str) -> tuple[ColumnElement[bool], ...]:
    return handoffs.c.conversation_id == conversation_id, handoffs.c.status != "closed"


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Handoff]:
    rows = connection.execute(select(handoffs).where(*conditions)).mappings()
    return sorted((Handoff(**row) for row in rows), key=lambda handoff: handoff.created_at)
