"""Mail and alerts. A queued row waits here until it is sent; a mock tenant's mail is kept, for staff to read."""

from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from memory.tables import fields_of, outbox

Channel = str
"""`mail`, `slack`, `webhook`, or a helpdesk's name, whose recipient is a ticket."""
Status = Literal["kept", "queued", "stalled", "failed"]
"""A row is `stalled` when the fault is the server's or the settings', so that any other would fail too."""


@dataclass(frozen=True)
class Route:
    """What goes one way to one recipient goes in order."""

    tenant: str
    channel: Channel
    recipient: str


@dataclass(frozen=True)
class Letter:
    tenant: str
    conversation_id: str
    recipient: str
    subject: str
    text: str
    channel: Channel = "mail"
    reply_to: str | None = None
    secret: bool = False
    """The text is a sealed one-time code."""
    status: Status = "kept"
    attempts: int = 0
    error: str | None = None
    due_at: datetime | None = None
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    id: int | None = None
    envelope: dict[str, Any] = field(default_factory=dict)
    """What a reply in a thread needs beside its text, such as `headers` and `html`."""


def keep(connection: Connection, letter: Letter) -> None:
    connection.execute(insert(outbox), {name: value for name, value in asdict(letter).items() if name != "id"})


def queue(connection: Connection, letter: Letter, hold: timedelta = timedelta(0)) -> None:
    keep(connection, replace(letter, status="queued", due_at=letter.created_at + hold))


def withdraw_held(connection: Connection, conversation_id: str) -> None:
    """Takes back what was queued with a `hold` that has not run out."""
    held = outbox.c.attempts == 0, outbox.c.due_at > datetime.now(UTC)
    connection.execute(delete(outbox).where(outbox.c.conversation_id == conversation_id, *held))


def routes_due(connection: Connection, now: datetime) -> list[Route]:
    query = select(*outbox.c["tenant", "channel", "recipient"]).where(outbox.c.due_at <= now).distinct()
    return [Route(*row) for row in connection.execute(query)]


def next_due(connection: Connection, route: Route, now: datetime, in_order: bool = False) -> Letter | None:
    """With `in_order`, nothing overtakes a letter that has been put off."""
    waiting = outbox.c.due_at.is_not(None) if in_order else outbox.c.due_at <= now
    query = select(outbox).filter_by(**asdict(route)).where(waiting).order_by(outbox.c.id).limit(1)
    row = connection.execute(query).mappings().first()
    return Letter(**fields_of(row)) if row and row.due_at <= now else None


def standing(connection: Connection, tenant: str, channel: Channel) -> tuple[int, tuple[str, datetime] | None]:
    """How many letters wait, and the error and age of the oldest that has met one."""
    waiting = outbox.c.tenant == tenant, outbox.c.channel == channel, outbox.c.due_at.is_not(None)
    failing = select(outbox.c.error, outbox.c.created_at).where(*waiting, outbox.c.error.is_not(None))
    oldest = connection.execute(failing.order_by(outbox.c.id).limit(1)).first()
    count = connection.scalar(select(func.count(outbox.c.id)).where(*waiting)) or 0
    return count, (oldest.error, oldest.created_at) if oldest else None


def remove(connection: Connection, letter: Letter) -> None:
    connection.execute(delete(outbox).where(*_is(letter)))


def put_off(connection: Connection, letter: Letter, status: Status, error: str, until: datetime) -> None:
    changes = {"status": status, "error": error, "attempts": letter.attempts + 1, "due_at": until}
    connection.execute(update(outbox).where(*_is(letter)), changes)


def give_up(connection: Connection, letter: Letter, error: str) -> None:
    changes: dict[str, Any] = {"status": "failed", "error": error, "text": "", "envelope": {}, "due_at": None}
    connection.execute(update(outbox).where(*_is(letter)), changes)


def mail_is_stalled(connection: Connection, tenant: str) -> bool:
    query = select(outbox.c.id).filter_by(tenant=tenant, channel="mail", status="stalled").limit(1)
    return connection.scalar(query) is not None


def resume_mail(connection: Connection, tenant: str) -> None:
    """The server works again, so what waited for it need wait no longer."""
    stalled = update(outbox).filter_by(tenant=tenant, channel="mail", status="stalled")
    connection.execute(stalled, {"status": "queued", "due_at": datetime.now(UTC)})


def prune_failed(connection: Connection, before: datetime) -> None:
    connection.execute(delete(outbox).where(outbox.c.status == "failed", outbox.c.created_at < before))


def newest(connection: Connection, tenant: str, recipient: str | None, limit: int = 100) -> list[dict[str, Any]]:
    """Kept mail."""
    query = select(outbox.c.recipient.label("to"), *outbox.c["subject", "text", "created_at", "envelope"])
    query = query.filter_by(tenant=tenant, status="kept").order_by(outbox.c.id.desc()).limit(limit)
    if recipient:
        query = query.where(outbox.c.recipient == recipient.strip().lower())
    mails = [dict(row) for row in connection.execute(query).mappings()]
    for mail in mails:
        mail |= {"headers": {}, "html": None} | mail.pop("envelope")
    return mails


def unsent(connection: Connection, tenant: str, limit: int = 100) -> list[dict[str, Any]]:
    """What is waiting or has failed, without its text."""
    shown = outbox.c["channel", "subject", "status", "attempts", "error", "due_at", "created_at"]
    query = select(outbox.c.recipient.label("to"), *shown).where(outbox.c.tenant == tenant, outbox.c.status != "kept")
    return [dict(row) for row in connection.execute(query.order_by(outbox.c.id.desc()).limit(limit)).mappings()]


def _is(letter: Letter) -> tuple[ColumnElement[bool], ...]:
    return outbox.c.id == letter.id, outbox.c.created_at == letter.created_at  # SQLite reuses a deleted row's id
