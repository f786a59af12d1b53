"""Reads the record of turns: filtered pages, totals and ratings."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, RowMapping, func, or_, select, update

from memory.tables import conversations, turns

Rating = Literal["up", "down"]
Position = tuple[datetime, int]
"""A turn's time and id, which together order the record."""


class Filters(BaseModel):
    session_id: str | None = None
    intent: str | None = None
    outcome: str | None = None
    feedback: Rating | None = None
    since: datetime | None = None
    until: datetime | None = None


def page(
    connection: Connection, tenant: str, filters: Filters, before: Position | None, limit: int
) -> Sequence[RowMapping]:
    """Newest first."""
    query = select(turns).where(*_conditions(tenant, filters)).order_by(turns.c.created_at.desc(), turns.c.id.desc())
    if before:
        time, turn_id = before
        query = query.where(turns.c.created_at <= time, or_(turns.c.created_at < time, turns.c.id < turn_id))
    return connection.execute(query.limit(limit)).mappings().all()


def one(connection: Connection, tenant: str, trace_id: str) -> RowMapping | None:
    query = select(turns).where(turns.c.tenant == tenant, turns.c.trace_id == trace_id)
    return connection.execute(query).mappings().first()


def of_conversation(connection: Connection, conversation_id: str) -> Sequence[RowMapping]:
    query = select(turns).where(turns.c.conversation_id == conversation_id).order_by(turns.c.id)
    return connection.execute(query).mappings().all()


def totals(connection: Connection, tenant: str, filters: Filters) -> dict[str, Any]:
    chosen = _conditions(tenant, filters)

    def count_by(name: str) -> dict[str, int]:
        column = turns.c[name]
        query = select(column, func.count()).where(*chosen, column.is_not(None)).group_by(column)
        return dict(connection.execute(query.order_by(func.count().desc())).all())

    overall = select(
        func.count().label("turns"),
        func.count(turns.c.conversation_id.distinct()).label("conversations"),
        func.coalesce(func.sum(turns.c.cost), 0).label("cost"),
        func.avg(turns.c.seconds).label("mean_seconds"),
    )
    counts = {"intents": count_by("intent"), "outcomes": count_by("outcome"), "feedback": count_by("rating")}
    return dict(connection.execute(overall.where(*chosen)).mappings().one()) | counts


def rate(connection: Connection, conversation_id: str, trace_id: str, rating: Rating | None) -> bool:
    """False if the conversation has no such turn. A new thumbs down puts the turn up for review again."""
    chosen = update(turns).where(turns.c.conversation_id == conversation_id, turns.c.trace_id == trace_id)
    if rating == "down":
        connection.execute(chosen.where(turns.c.rating.is_distinct_from(rating)).values(reviewed=False))
    return bool(connection.execute(chosen.values(rating=rating)).rowcount)


def _conditions(tenant: str, filters: Filters) -> list[ColumnElement[bool]]:
    equal = {"intent": filters.intent, "outcome": filters.outcome, "rating": filters.feedback}
    conditions = [turns.c[name] == value for name, value in equal.items() if value]
    if filters.session_id:  # asked about turns.tenant, SQLite would walk all of the tenant's turns to spare a sort
        ours = select(conversations.c.id).filter_by(id=filters.session_id, tenant=tenant).scalar_subquery()
        conditions.append(turns.c.conversation_id == ours)
    else:
        conditions.append(turns.c.tenant == tenant)
    if filters.since:
        conditions.append(turns.c.created_at >= filters.since)
    if filters.until:
        conditions.append(turns.c.created_at < filters.until)
    return conditions
