"""The documents that staff have added. Each host indexes a copy."""

from collections.abc import Iterator

from sqlalchemy import Connection, delete, insert, select

from memory.engine import signals
from memory.tables import documents


def put(connection: Connection, tenant: str, name: str, content: bytes) -> None:
    remove(connection, tenant, name)
    connection.execute(insert(documents), {"tenant": tenant, "name": name, "content": content})


def remove(connection: Connection, tenant: str, name: str) -> None:
    connection.execute(delete(documents).filter_by(tenant=tenant, name=name))
    signals.send(connection, tenant, "documents")


def names(connection: Connection, tenant: str) -> list[str]:
    return list(connection.scalars(select(documents.c.name).filter_by(tenant=tenant)))


def one_by_one(connection: Connection, tenant: str) -> Iterator[tuple[str, bytes]]:
    """Each name with its content. Nothing is read until it is asked for."""
    for name in names(connection, tenant):
        yield from connection.execute(select(*documents.c["name", "content"]).filter_by(tenant=tenant, name=name))
