"""The replies that staff should look at: those that shoppers or staff found wanting, until someone has."""

from collections.abc import Sequence
from typing import Literal, get_args

from sqlalchemy import ColumnElement, Connection, RowMapping, case, func, select, union_all, update

from memory.tables import messages, turns

Cause = Literal["edited", "thumbs_down", "complaint", "rephrased", "declined", "disputed", "withheld"]

_CAUSE = case(
    (turns.c.edited_to.is_not(None), "edited"), (turns.c.rating == "down", "thumbs_down"), else_=turns.c.trouble
).label("cause")


def page(
    connection: Connection, tenant: str, cause: Cause | None, before: int | None, limit: int
) -> Sequence[RowMapping]:
    """Newest first."""
    query = select(turns, _CAUSE).where(*_waiting(tenant)).order_by(turns.c.id.desc()).limit(limit)
    query = query.where(*([_CAUSE.in_([cause])] if cause else []), *([turns.c.id < before] if before else []))
    return connection.execute(query).mappings().all()


def totals(connection: Connection, tenant: str) -> dict[str, int]:
    waiting = select(_CAUSE).where(*_waiting(tenant)).subquery()
    counts = connection.execute(select(waiting.c.cause, func.count()).group_by(waiting.c.cause))
    return dict.fromkeys(get_args(Cause), 0) | dict(counts.all())


def close(connection: Connection, tenant: str, trace_id: str) -> bool:
    chosen = update(turns).filter_by(tenant=tenant, trace_id=trace_id)
    return bool(connection.execute(chosen.values(reviewed=True)).rowcount)


def note_edit(connection: Connection, trace_id: str, text: str) -> None:
    connection.execute(update(turns).filter_by(trace_id=trace_id).values(edited_to=text, reviewed=False))


def staff_reply(connection: Connection, turn: RowMapping) -> str | None:
    """What staff sent in place of the turn's reply, or else the first thing that they wrote after it."""
    later = messages.c.conversation_id == turn["conversation_id"], messages.c.created_at >= turn["created_at"]
    first = select(messages.c.text).where(*later, messages.c.role == "staff").order_by(messages.c.id).limit(1)
    edited: str | None = turn["edited_to"]
    return edited or connection.scalar(first)


def _waiting(tenant: str) -> tuple[ColumnElement[bool], ...]:
    """Each sign has an index of its own, so the turns that went well are never read."""
    signs = turns.c.trouble.is_not(None), turns.c.rating == "down", turns.c.edited_to.is_not(None)
    marked = union_all(*(select(turns.c.id).where(turns.c.tenant == tenant, sign).correlate(None) for sign in signs))
    return turns.c.id.in_(marked), ~turns.c.reviewed, turns.c.message != ""
