"""When shoppers wrote about each order, to tell which conversations they came back after."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, exists, insert, select

from memory.tables import order_contacts

COMEBACK = timedelta(days=3)

_EARLIER, _LATER = order_contacts.alias(), order_contacts.alias()
_FOLLOWED = (
    _EARLIER.c.tenant == _LATER.c.tenant,
    _EARLIER.c.number == _LATER.c.number,
    _EARLIER.c.conversation_id != _LATER.c.conversation_id,
    _EARLIER.c.created_at < _LATER.c.created_at,
    _LATER.c.created_at <= _EARLIER.c.watched_until,
)


def replace(connection: Connection, contacts: Mapping[tuple[str, str], Sequence[tuple[str, datetime]]]) -> None:
    """`contacts` gives each order's number and the time, by tenant and conversation."""
    connection.execute(delete(order_contacts).where(order_contacts.c.conversation_id.in_([id_ for _, id_ in contacts])))
    rows = [
        {"tenant": tenant, "conversation_id": id_, "number": number, "created_at": at, "watched_until": at + COMEBACK}
        for (tenant, id_), own in contacts.items()
        for number, at in set(own)
    ]
    if rows:
        connection.execute(insert(order_contacts), rows)


def followed(connection: Connection, conversation_ids: Collection[str]) -> set[str]:
    """Those of them after which another conversation was soon about the same order."""
    query = select(_EARLIER.c.conversation_id).where(_EARLIER.c.conversation_id.in_(conversation_ids))
    return set(connection.scalars(query.where(exists().where(*_FOLLOWED))))


def preceding(connection: Connection, conversation_ids: Collection[str]) -> set[str]:
    """The conversations that these follow. Only the latest counts, since it follows any before it in turn."""
    latest = select(_EARLIER.c.conversation_id).where(*_FOLLOWED).order_by(_EARLIER.c.created_at.desc()).limit(1)
    query = select(latest.scalar_subquery()).select_from(_LATER).where(_LATER.c.conversation_id.in_(conversation_ids))
    return set(filter(None, connection.scalars(query)))
