"""Conversations and cases passed to staff."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, insert, select, update

from memory.conversation import Conversation
from memory.tables import handoffs

HandoffStatus = Literal["open", "taken", "closed"]


@dataclass(frozen=True)
class Handoff:
    id: str
    tenant: str
    conversation_id: str
    reason: str
    summary: str
    email: str | None
    created_at: datetime
    due_at: datetime | None
    status: HandoffStatus = "open"
    staff: str | None = None
    flagged: bool = False


def add(
    connection: Connection,
    conversation: Conversation,
    reason: str,
    summary: str = "",
    email: str | None = None,
    due_at: datetime | None = None,
) -> Handoff:
    who = conversation.tenant, conversation.id
    handoff = Handoff(uuid4().hex, *who, reason, summary, email, created_at=datetime.now(UTC), due_at=due_at)
    connection.execute(insert(handoffs), asdict(handoff))
    return handoff


def change(connection: Connection, /, conversation_id: str, **changes: Any) -> None:
    """Changes every handoff of the conversation that is not closed."""
    unclosed = handoffs.c.conversation_id == conversation_id, handoffs.c.status != "closed"
    connection.execute(update(handoffs).where(*unclosed), changes)


def of_conversation(connection: Connection, conversation_id: str) -> list[Handoff]:
    return _where(connection, handoffs.c.conversation_id == conversation_id)


def with_status(connection: Connection, tenant: str, statuses: list[HandoffStatus]) -> list[Handoff]:
    return _where(connection, handoffs.c.tenant == tenant, handoffs.c.status.in_(statuses))


def due(connection: Connection, now: datetime) -> list[Handoff]:
    return _where(connection, handoffs.c.due_at <= now)


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Handoff]:
    rows = connection.execute(select(handoffs).where(*conditions)).mappings()
    return sorted((Handoff(**row) for row in rows), key=lambda handoff: handoff.created_at)
