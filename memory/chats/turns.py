"""The record of every turn."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, func, insert, literal_column, select, update

from memory.tables import turns

Trouble = Literal["complaint", "rephrased", "declined", "disputed", "withheld"]
"""A sign that a turn's reply did not serve. All but the last come from the shopper's next message."""

_ADD = insert(turns)
_PAID_FOR = turns.c.cost > literal_column("0")  # a planner cannot match a bound 0 to the index's condition


@dataclass(frozen=True)
class TurnRecord:
    trace_id: str
    tenant: str
    conversation_id: str
    message_id: str | None
    message: str
    intent: str
    outcome: str
    gap: str | None
    """The question, if the sources did not answer it."""
    reply: str
    spans: list[dict[str, Any]]
    seconds: float
    cost: float
    attachments: list[str]
    created_at: datetime
    snapshot: str | None
    """What a shopper's message found when it arrived, for replaying it."""
    trouble: Trouble | None = None
    why: dict[str, Any] | None = None
    gap_checked: str | None = None
    """The version of the documents that last failed to answer it."""


@dataclass(frozen=True)
class Unanswered:
    question: str
    times: int
    last_asked_at: datetime
    checked: str | None


def add(connection: Connection, turn: TurnRecord) -> None:
    connection.execute(_ADD, vars(turn))


def mark_last(connection: Connection, conversation_id: str, trouble: Trouble) -> None:
    """A turn keeps its first sign."""
    last = select(func.max(turns.c.id)).where(turns.c.conversation_id == conversation_id, turns.c.outcome != "blocked")
    unmarked = update(turns).where(turns.c.id == last.scalar_subquery(), turns.c.trouble.is_(None))
    connection.execute(unmarked.values(trouble=trouble, reviewed=False))


def reply_to(connection: Connection, conversation_id: str, message_id: str) -> str | None:
    query = select(turns.c.reply).where(turns.c.conversation_id == conversation_id, turns.c.message_id == message_id)
    return next(iter(connection.scalars(query)), None)


def cost_since(connection: Connection, tenant: str, since: datetime) -> float:
    query = select(func.sum(turns.c.cost)).where(turns.c.tenant == tenant, turns.c.created_at >= since, _PAID_FOR)
    return connection.scalar(query) or 0


def unanswered(connection: Connection, tenant: str, latest: int) -> list[Unanswered]:
    """The questions of the `latest` turns that the sources did not answer, the most asked first."""
    recent = select(*turns.c["gap", "created_at", "gap_checked"]).where(*_gaps_of(tenant))
    asked = recent.order_by(turns.c.id.desc()).limit(latest).subquery()
    times, last = func.count(), func.max(asked.c.created_at)
    checked = func.max(asked.c.gap_checked)
    query = select(asked.c.gap, times, last, checked).group_by(asked.c.gap).order_by(times.desc(), last.desc())
    return [Unanswered(*row) for row in connection.execute(query)]


def close_gaps(connection: Connection, tenant: str, questions: list[str]) -> None:
    connection.execute(update(turns).where(*_gaps_of(tenant), turns.c.gap.in_(questions)).values(gap=None))


def mark_gaps_checked(connection: Connection, tenant: str, questions: list[str], version: str) -> None:
    connection.execute(update(turns).where(*_gaps_of(tenant), turns.c.gap.in_(questions)).values(gap_checked=version))


def _gaps_of(tenant: str) -> tuple[ColumnElement[bool], ...]:
    return turns.c.tenant == tenant, turns.c.gap.is_not(None)
