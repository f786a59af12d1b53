"""The webhooks and staff replies already taken in, so that a repeat does nothing."""

from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select

from memory.tables import notices

_CATALOGUE = "catalogue"


def seen(connection: Connection, tenant: str, notice_id: str) -> bool:
    return connection.scalar(select(notices.c.id).filter_by(tenant=tenant, id=notice_id)) is not None


def record(connection: Connection, tenant: str, notice_id: str) -> bool:
    """False if it was recorded before."""
    if first := not seen(connection, tenant, notice_id):
        connection.execute(insert(notices), {"tenant": tenant, "id": notice_id, "created_at": datetime.now(UTC)})
    return first


def mark_catalogue_changed(connection: Connection, tenant: str) -> None:
    """One worker gets the webhook, and every worker holds a catalogue."""
    connection.execute(delete(notices).filter_by(tenant=tenant, id=_CATALOGUE))
    record(connection, tenant, _CATALOGUE)


def catalogue_changes(connection: Connection, tenants: list[str]) -> dict[str, datetime]:
    query = select(notices.c.tenant, notices.c.created_at).where(notices.c.tenant.in_(tenants))
    return dict(connection.execute(query.filter_by(id=_CATALOGUE)).all())


def prune(connection: Connection, before: datetime) -> None:
    connection.execute(delete(notices).where(notices.c.created_at < before))
