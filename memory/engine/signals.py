"""How one worker tells all the others that something which each holds a copy of has changed."""

from typing import Literal

from sqlalchemy import Connection, insert, select, update

from memory.tables import signals

Signal = Literal["caches", "documents", "pages", "erasure", "lessons"]
Counts = dict[tuple[str, Signal], int]
"""How often each tenant has sent each signal."""


def send(connection: Connection, tenant: str, name: Signal) -> None:
    counted = update(signals).filter_by(tenant=tenant, name=name).values(count=signals.c["count"] + 1)
    if not connection.execute(counted).rowcount:
        connection.execute(insert(signals), {"tenant": tenant, "name": name, "count": 1})


def counts(connection: Connection) -> Counts:
    return {(tenant, name): count for tenant, name, count in connection.execute(select(signals))}
