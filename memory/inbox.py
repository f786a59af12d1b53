"""What waits for staff, across the ledger and the handoffs."""

from sqlalchemy import Connection, RowMapping, Table, select

from memory.handoffs import Handoff
from memory.ledger import WITH_STAFF, Action, Status, action_from
from memory.tables import actions, handoffs

_BOTH = (True, False)
_ACTIONS = dict.fromkeys(WITH_STAFF, _BOTH) | {Status.UNKNOWN: (True,), Status.PENDING: (True,)}
"""Whether flagged, unflagged or both need staff. One in flight is theirs only once waiting for it has given up."""


def waiting(connection: Connection, tenant: str, limit: int) -> list[Action | Handoff]:
    """Flagged items first, then the oldest, with at most `limit` of each sort."""
    items: list[Action | Handoff] = []
    for status, flags in _ACTIONS.items():
        rows = _oldest(connection, actions, tenant, status, flags, limit)
        items += map(action_from, rows)
    for state in ("open", "taken"):
        items += [Handoff(**row) for row in _oldest(connection, handoffs, tenant, state, _BOTH, limit)]
    return sorted(items, key=lambda item: (not item.flagged, item.created_at))


def _oldest(
    connection: Connection, table: Table, tenant: str, status: str, flags: tuple[bool, ...], limit: int
) -> list[RowMapping]:
    query = select(table).filter_by(tenant=tenant, status=status).order_by(table.c.created_at).limit(limit)
    return [row for flagged in flags for row in connection.execute(query.filter_by(flagged=flagged)).mappings()]
