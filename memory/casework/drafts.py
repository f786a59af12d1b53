"""Replies that wait for staff to send, edit or discard them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from memory.tables import drafts

Status = Literal["waiting", "sent", "edited", "discarded", "superseded"]
"""`sent` is unedited. A draft is `superseded` when staff answer in their own words instead."""

_DECIDED = ("sent", "edited", "discarded", "superseded")


@dataclass(frozen=True)
class Draft:
    tenant: str
    conversation_id: str
    channel: str
    recipient: str | None
    subject: str
    asked: str
    text: str
    intent: str
    proposal_id: str | None
    proposal: str | None
    """The words in `text` that describe it."""
    trace_id: str | None = None
    status: Status = "waiting"
    staff: str | None = None
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    id: int | None = None


def add(connection: Connection, draft: Draft) -> None:
    connection.execute(insert(drafts), {name: value for name, value in vars(draft).items() if name != "id"})


def get(connection: Connection, tenant: str, draft_id: int | None) -> Draft | None:
    return next(iter(_where(connection, 1, drafts.c.tenant == tenant, drafts.c.id == draft_id)), None)


def page(connection: Connection, tenant: str, status: Status, after: int, limit: int) -> list[Draft]:
    return _where(connection, limit, drafts.c.tenant == tenant, drafts.c.status == status, drafts.c.id > after)


def of_conversation(connection: Connection, conversation_id: str) -> list[Draft]:
    return _where(connection, None, drafts.c.conversation_id == conversation_id)


def waiting_in(connection: Connection, conversation_id: str) -> list[Draft]:
    return [draft for draft in of_conversation(connection, conversation_id) if draft.status == "waiting"]


def count_waiting(connection: Connection, tenant: str) -> int:
    return connection.scalar(select(func.count(drafts.c.id)).filter_by(tenant=tenant, status="waiting")) or 0


def decide(connection: Connection, draft: Draft, status: Status, staff: str) -> None:
    connection.execute(update(drafts).filter_by(id=draft.id), {"status": status, "staff": staff})


def by_intent(connection: Connection, tenant: str, since: datetime) -> list[dict[str, Any]]:
    """What staff did with the drafts that they decided, the commonest intent first."""
    kinds, counts = drafts.c["intent", "status"], defaultdict[str, Counter[str]](Counter)
    decided = drafts.c.tenant == tenant, drafts.c.created_at >= since, drafts.c.status != "waiting"
    for row in connection.execute(select(*kinds, func.count().label("drafts")).where(*decided).group_by(*kinds)):
        counts[row.intent][row.status] = row.drafts
    return [
        {"intent": intent, **{name: each[name] for name in _DECIDED}, "unedited_share": each["sent"] / each.total()}
        for intent, each in sorted(counts.items(), key=lambda item: (-item[1].total(), item[0]))
    ]


def _where(connection: Connection, limit: int | None, *conditions: ColumnElement[bool]) -> list[Draft]:
    rows = connection.execute(select(drafts).where(*conditions).order_by(drafts.c.id).limit(limit))
    return [Draft(**row) for row in rows.mappings()]
