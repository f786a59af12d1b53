"""Whether staff have read a shopper's message, and whether their reply in a chat has reached the shopper."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import ColumnElement, Connection, exists, func, select, update

from memory.tables import handoffs, messages

Receipt = Literal["read", "waiting", "mailed", "delivered"]
"""A reply is `waiting`, or `mailed` if a copy was, until the shopper's browser fetches it."""

_UNREAD = messages.c.role == "shopper", messages.c.receipt.is_(None)
_UNDELIVERED = messages.c.receipt.in_(["waiting", "mailed"])


def of_conversation(connection: Connection, conversation_id: str) -> dict[int, Receipt]:
    query = select(messages.c.id, messages.c.receipt).where(messages.c.conversation_id == conversation_id)
    return dict(connection.execute(query.where(messages.c.receipt.is_not(None))).all())


def unread_among(connection: Connection, conversation_ids: Collection[str]) -> set[str]:
    query = select(messages.c.conversation_id).where(messages.c.conversation_id.in_(conversation_ids), *_UNREAD)
    return set(connection.scalars(query.distinct()))


def count_taken_and_unread(connection: Connection, tenant: str) -> int:
    """The conversations in which the assistant is silent, and the shopper has written since staff looked."""
    unread = exists().where(messages.c.conversation_id == handoffs.c.conversation_id, *_UNREAD)
    taken = select(func.count(handoffs.c.conversation_id.distinct())).filter_by(tenant=tenant, status="taken")
    return connection.scalar(taken.where(unread)) or 0


def mark_read(connection: Connection, conversation_id: str, up_to: int) -> None:
    _mark(connection, conversation_id, "read", messages.c.id <= up_to, *_UNREAD)


def mark_latest_sent(connection: Connection, conversation_id: str, mailed: bool) -> None:
    latest = connection.scalar(select(func.max(messages.c.id)).where(messages.c.conversation_id == conversation_id))
    _mark(connection, conversation_id, "mailed" if mailed else "waiting", messages.c.id == latest)


def undelivered(connection: Connection, message_ids: Collection[int]) -> list[int]:
    return list(connection.scalars(select(messages.c.id).where(messages.c.id.in_(message_ids), _UNDELIVERED)))


def mark_delivered(connection: Connection, conversation_id: str, message_ids: Collection[int]) -> None:
    _mark(connection, conversation_id, "delivered", messages.c.id.in_(message_ids))


def _mark(connection: Connection, conversation_id: str, receipt: Receipt, *which: ColumnElement[bool]) -> None:
    chosen = update(messages).where(messages.c.conversation_id == conversation_id, *which)
    connection.execute(chosen, {"receipt": receipt})
