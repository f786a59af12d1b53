"""What leads back to a conversation: a ticket's id, or the id of a reply that we sent. Only a hash is stored."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select

from memory.messaging import arrivals
from memory.tables import thread_keys


@dataclass(frozen=True)
class ThreadMatch:
    conversation_id: str
    proposal_id: str | None
    """The one that the reply put to the shopper."""


def add(connection: Connection, tenant: str, channel: str, key: str, found: ThreadMatch) -> None:
    row = {"digest": _digest(tenant, channel, key), "created_at": datetime.now(UTC)}
    connection.execute(insert(thread_keys), vars(found) | row | {"after_arrival": arrivals.latest(connection)})


def find(connection: Connection, tenant: str, channel: str, key: str) -> ThreadMatch | None:
    query = select(*thread_keys.c["conversation_id", "proposal_id"]).filter_by(digest=_digest(tenant, channel, key))
    row = connection.execute(query).first()
    return ThreadMatch(*row) if row else None


def was_sent(connection: Connection, found: ThreadMatch, before: arrivals.Arrival) -> bool:
    query = select(thread_keys.c.digest).filter_by(**vars(found)).where(thread_keys.c.after_arrival < before.id)
    return connection.scalar(query.limit(1)) is not None


def _digest(tenant: str, channel: str, key: str) -> str:
    return hashlib.sha256(repr((tenant, channel, key)).encode()).hexdigest()
