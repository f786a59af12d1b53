"""What a channel has handed over and no worker has yet dealt with, and which messages have been."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection, Select, delete, func, insert, or_, select, update

from memory.access import installation
from memory.tables import arrivals, fields_of, seen_messages

_COUNT = "arrivals"


@dataclass(frozen=True)
class Arrival:
    tenant: str
    channel: str
    key: str
    payload: bytes
    too_large: bool = False
    origin: str | None = None
    """The address at which its webhook reached us."""
    attempts: int = 0
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    due_at: datetime | None = None
    id: int = 0
    """Its place among all that ever arrived, whatever the clock said."""


def add(connection: Connection, arrival: Arrival) -> None:
    same = select(arrivals.c.id).filter_by(tenant=arrival.tenant, channel=arrival.channel, key=arrival.key)
    if connection.scalar(same) is None:
        place = latest(connection) + 1
        installation.change(connection, _COUNT, str(place))
        connection.execute(insert(arrivals), vars(arrival) | {"id": place, "due_at": arrival.created_at})


def latest(connection: Connection) -> int:
    """The id of the last to arrive. It is counted apart from the rows, which go, so that it survives a backup."""
    return int(installation.value_of(connection, _COUNT) or 0)


def next_due(connection: Connection, tenant: str, channel: str) -> Arrival | None:
    row = connection.execute(select(arrivals).where(arrivals.c.id == _first_due(tenant, channel).scalar_subquery()))
    return next((Arrival(**fields_of(found)) for found in row.mappings().all()), None)


def due_among(connection: Connection, queues: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Each queue is a tenant and a channel."""
    return [queue for queue in queues if connection.scalar(_first_due(*queue))]


def _first_due(tenant: str, channel: str) -> Select[int]:
    due = or_(arrivals.c.attempts == 0, arrivals.c.due_at <= datetime.now(UTC))
    query = select(arrivals.c.id).filter_by(tenant=tenant, channel=channel).where(due)
    return query.order_by(arrivals.c.id).limit(1).correlate(None)


def count(connection: Connection, tenant: str, channel: str) -> int:
    return connection.scalar(select(func.count(arrivals.c.id)).filter_by(tenant=tenant, channel=channel)) or 0


def put_off(connection: Connection, arrival: Arrival, until: datetime) -> None:
    connection.execute(update(arrivals).filter_by(id=arrival.id), {"attempts": arrival.attempts + 1, "due_at": until})


def remove(connection: Connection, arrival: Arrival) -> None:
    connection.execute(delete(arrivals).filter_by(id=arrival.id))


def remove_all(connection: Connection, tenant: str) -> None:
    connection.execute(delete(arrivals).filter_by(tenant=tenant))


def is_seen(connection: Connection, digest: str) -> bool:
    return connection.scalar(select(seen_messages.c.digest).filter_by(digest=digest)) is not None


def mark_seen(connection: Connection, digest: str) -> None:
    """It outlives erasure, since a helpdesk offers a ticket's old messages again."""
    connection.execute(insert(seen_messages), {"digest": digest})
