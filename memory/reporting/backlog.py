"""How much unfinished work each tenant has, for monitoring."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Table, func, select

from memory.casework.ledger import Status
from memory.tables import actions, handoffs, outbox

_QUEUES: dict[str, tuple[Table, list[str]]] = {
    "approvals": (actions, [Status.WAITING]),
    "returns": (actions, [Status.AWAITING_RECEIPT]),
    "pending_actions": (actions, [Status.PENDING]),
    "unknown_actions": (actions, [Status.UNKNOWN]),
    "handoffs": (handoffs, ["open"]),
    "mail": (outbox, ["queued", "stalled"]),
}


@dataclass(frozen=True)
class Backlog:
    tenant: str
    queue: str
    size: int = 0
    oldest: datetime | None = None


def of_tenants(connection: Connection, tenants: list[str]) -> list[Backlog]:
    """Every queue of every tenant, the empty ones too."""
    backlogs: list[Backlog] = []
    for queue, (table, statuses) in _QUEUES.items():
        query = (
            select(table.c.tenant, func.count(), func.min(table.c.created_at))
            .where(table.c.tenant.in_(tenants), table.c.status.in_(statuses))
            .group_by(table.c.tenant)
        )
        found = {tenant: figures for tenant, *figures in connection.execute(query)}
        backlogs += [Backlog(tenant, queue, *found.get(tenant, ())) for tenant in tenants]
    return backlogs
