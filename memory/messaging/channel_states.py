"""How far each mailbox has been read, and why a channel cannot be read just now."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select

from memory.tables import channel_states


@dataclass(frozen=True)
class ChannelState:
    position: str | None = None
    error: str | None = None
    failing_since: datetime | None = None


def get(connection: Connection, tenant: str, channel: str) -> ChannelState:
    columns = channel_states.c["position", "error", "failing_since"]
    row = connection.execute(select(*columns).filter_by(tenant=tenant, channel=channel)).first()
    return ChannelState(*row) if row else ChannelState()


def note_working(connection: Connection, tenant: str, channel: str, position: str | None = None) -> None:
    _put(connection, tenant, channel, ChannelState(position))


def note_failing(connection: Connection, tenant: str, channel: str, error: str) -> None:
    state = get(connection, tenant, channel)
    since = state.failing_since or datetime.now(UTC)
    _put(connection, tenant, channel, replace(state, error=error, failing_since=since))


def _put(connection: Connection, tenant: str, channel: str, state: ChannelState) -> None:
    connection.execute(delete(channel_states).filter_by(tenant=tenant, channel=channel))
    connection.execute(insert(channel_states), vars(state) | {"tenant": tenant, "channel": channel})
