"""Keeps stored waits at their length when the clock is set back."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Table, select, update

from memory.tables import actions, arrivals, outbox

_TABLES = (actions, arrivals, outbox)
_DRIFT = timedelta(seconds=5)  # between the clocks of hosts that are kept in step


def any_begin_in_the_future(connection: Connection) -> bool:
    return any(_from_the_future(connection, table, datetime.now(UTC)) for table in _TABLES)


def begin_again(connection: Connection) -> None:
    """Nobody can say how much of such a wait has passed, so all of it is served, and no retry comes early."""
    now = datetime.now(UTC)
    for table in _TABLES:
        for row in _from_the_future(connection, table, now):
            connection.execute(update(table).filter_by(id=row.id), {"due_at": now + (row.due_at - row.changed_at)})


def _from_the_future(connection: Connection, table: Table, now: datetime) -> list[Row[Any]]:
    ahead = table.c.due_at > now, table.c.changed_at > now + _DRIFT
    return list(connection.execute(select(*table.c["id", "due_at", "changed_at"]).where(*ahead)))
