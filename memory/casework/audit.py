"""The audit log: who did what. Rows are only ever added."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from memory.tables import audit


def record(
    connection: Connection, tenant: str, /, conversation_id: str | None, actor: str, event: str, **detail: Any
) -> None:
    row = {"tenant": tenant, "conversation_id": conversation_id, "actor": actor, "event": event, "detail": detail}
    connection.execute(insert(audit), row | {"created_at": datetime.now(UTC)})


def latest(connection: Connection, tenant: str, conversation_id: str | None, limit: int) -> list[dict[str, Any]]:
    query = select(audit).where(audit.c.tenant == tenant).order_by(audit.c.id.desc()).limit(limit)
    if conversation_id:
        query = query.where(audit.c.conversation_id == conversation_id)
    return [dict(row) for row in connection.execute(query).mappings()]
