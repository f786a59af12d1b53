"""Messages that got no answer and are kept for staff: unreadable, too large, automated, or no support request."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, or_, select

from memory.tables import kept_messages as kept


@dataclass(frozen=True)
class Kept:
    tenant: str
    channel: str
    reason: str
    text: str
    subject: str = ""
    sender: str | None = None
    automated: bool = False
    conversation_id: str | None = None
    original: bytes | None = None


def add(connection: Connection, message: Kept) -> None:
    connection.execute(insert(kept), vars(message) | {"created_at": datetime.now(UTC)})


def page(connection: Connection, tenant: str, automated: bool, before: int | None, limit: int) -> list[dict[str, Any]]:
    query = _shown(tenant).where(kept.c.automated == automated, *([kept.c.id < before] if before else []))
    return [dict(row) for row in connection.execute(query.limit(limit)).mappings()]


def count_for_staff(connection: Connection, tenant: str) -> int:
    return connection.scalar(select(func.count(kept.c.id)).filter_by(tenant=tenant, automated=False)) or 0


def original(connection: Connection, tenant: str, kept_id: int) -> bytes | None:
    content: bytes | None = connection.scalar(select(kept.c.original).filter_by(tenant=tenant, id=kept_id))
    return content


def remove(connection: Connection, tenant: str, kept_id: int) -> bool:
    return bool(connection.execute(delete(kept).filter_by(tenant=tenant, id=kept_id)).rowcount)


def naming(connection: Connection, tenant: str, email: str, whole: re.Pattern[str]) -> list[dict[str, Any]]:
    """Those from the address, and those that hold it, as a bounce or an unreadable mail does."""
    # Another person's mail is theirs, whomever it names.
    theirs_or_nobodys = or_(kept.c.sender == email, kept.c.automated, kept.c.sender.is_(None))
    found = []
    for row in connection.execute(_shown(tenant).where(theirs_or_nobodys)).mappings().all():
        raw = original(connection, tenant, row["id"]) or b""  # one at a time, since each may be large
        unfolded = re.sub(rb"=\r?\n", b"", raw).decode(errors="replace")
        held = f"{row['text']}\n{unfolded}".lower()
        if row["sender"] == email or (email in held and whole.search(held)):
            found.append(dict(row))
    return found


def prune(connection: Connection, tenant: str, before: datetime, *, only_automated: bool = False) -> None:
    old = delete(kept).where(kept.c.tenant == tenant, kept.c.created_at < before)
    connection.execute(old.where(kept.c.automated) if only_automated else old)


def _shown(tenant: str) -> Select[Any]:
    columns = kept.c["id", "channel", "conversation_id", "sender", "subject", "text", "reason", "automated"]
    query = select(*columns, kept.c.original.is_not(None).label("has_original"), kept.c.created_at)
    return query.where(kept.c.tenant == tenant).order_by(kept.c.id.desc())
