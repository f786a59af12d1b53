"""The action ledger: one row for each write that was ever proposed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Result, RowMapping, bindparam, func, insert, select, update

from memory.privacy.pseudonyms import pseudonym
from memory.tables import actions, fields_of, used_photos


class Status(StrEnum):
    PROPOSED = "proposed"
    CONFIRMED = "confirmed"
    WAITING = "waiting"
    AWAITING_RECEIPT = "awaiting_receipt"
    APPROVED = "approved"
    RUNNING = "running"
    DONE = "done"
    PENDING = "pending"
    FAILED = "failed"
    UNKNOWN = "unknown"
    DECLINED = "declined"
    EXPIRED = "expired"
    REJECTED = "rejected"


WITH_STAFF = frozenset({Status.WAITING, Status.AWAITING_RECEIPT})
IN_FLIGHT = frozenset({Status.RUNNING, Status.PENDING, Status.UNKNOWN})
RESERVING = IN_FLIGHT | {Status.WAITING, Status.APPROVED}
"""Not yet certain to show at the provider, so the units and the amount are held here."""
GRACE = timedelta(seconds=5)
"""After this, an action whose worker died is picked up by another."""


class AlreadyDecided(Exception):
    pass


class Spent(NamedTuple):
    """What other refunds have used of the limits, in the tenant's currency."""

    by_customer: Decimal
    by_brand: Decimal


@dataclass(frozen=True)
class Action:
    id: str
    tenant: str
    shop: str
    conversation_id: str
    customer: str
    kind: str
    target: str
    arguments: dict[str, Any]
    details: dict[str, Any]
    """What the shopper was shown: the order's number, the items, an address."""
    amount: Decimal | None
    currency: str
    limited_amount: Decimal
    """What it counts against the refund limits, in the tenant's currency."""
    units: dict[str, int]
    created_at: datetime
    status: Status = Status.PROPOSED
    told: Status = Status.PROPOSED
    """The last status that the shopper heard of."""
    reason: str | None = None
    note: str | None = None
    summary: str | None = None
    decided_by: str | None = None
    attempts: int = 0
    flagged: bool = False
    cleared_at: datetime | None = None
    due_at: datetime | None = None
    """When it next needs looking at if nothing else happens."""
    intent: str | None = None
    """Of the request that it came from."""

    @property
    def in_doubt(self) -> bool:
        """Only staff, by looking at the provider, may be able to say how it ended."""
        return self.status is Status.UNKNOWN or (self.flagged and self.status in IN_FLIGHT)

    @property
    def by_staff(self) -> bool:
        """Staff made it themselves, and the shopper confirmed nothing."""
        return bool(self.arguments.get("by_staff"))

    @property
    def key(self) -> str:
        """The idempotency key: the same on every attempt."""
        return f"deskhand-{self.id}"


# Built once: these run in every turn that proposes or writes, and building a statement costs more than running it.
_ADD = insert(actions)
_OF_TENANT = select(actions).where(actions.c.tenant == bindparam("tenant"))
_GET = _OF_TENANT.where(actions.c.id == bindparam("id"))
_ON_TARGET = _OF_TENANT.where(actions.c.target == bindparam("target"))
_MOVE = update(actions).where(actions.c.id == bindparam("action_id"), actions.c.status == bindparam("was"))
_SUM = select(func.coalesce(func.sum(actions.c.limited_amount), 0)).where(
    actions.c.tenant == bindparam("tenant"),
    actions.c.shop == bindparam("shop"),
    actions.c.id != bindparam("id"),
    actions.c.status != Status.FAILED,
)
_CUSTOMERS = actions.c.customer.in_([bindparam("customer"), bindparam("erased")])
_SPENT = select(
    _SUM.where(_CUSTOMERS, actions.c.cleared_at >= bindparam("customer_since")).scalar_subquery(),
    _SUM.where(actions.c.decided_by.is_(None), actions.c.cleared_at >= bindparam("brand_since")).scalar_subquery(),
)


def add(connection: Connection, action: Action) -> None:
    connection.execute(_ADD, vars(action))


def get(connection: Connection, tenant: str, action_id: str) -> Action | None:
    return next(iter(_actions(connection.execute(_GET, {"tenant": tenant, "id": action_id}))), None)


def reload(connection: Connection, action: Action) -> Action:
    return get(connection, action.tenant, action.id) or action


def move(connection: Connection, /, action: Action, **changes: Any) -> Action | None:
    """Compare-and-set: None if the row has left the status that `action` shows."""
    moved = connection.execute(_MOVE, {"action_id": action.id, "was": action.status, **changes}).rowcount
    return replace(action, **changes) if moved else None


def advance(connection: Connection, /, action: Action, status: Status, **changes: Any) -> Action:
    """Moves it on, and makes it due in case this worker gets no further."""
    moved = move(connection, action, status=status, due_at=datetime.now(UTC) + GRACE, **changes)
    if moved is None:
        raise AlreadyDecided(action.status)
    return moved


def withdraw(connection: Connection, action_id: str, status: Status) -> None:
    ended = {"status": status, "told": status, "due_at": None}
    connection.execute(_MOVE, {"action_id": action_id, "was": Status.PROPOSED, **ended})


def on_target(connection: Connection, tenant: str, target: str, statuses: Collection[Status]) -> list[Action]:
    rows = connection.execute(_ON_TARGET, {"tenant": tenant, "target": target}).mappings()
    return [action_from(row) for row in rows if row["status"] in statuses]


def of_customer(connection: Connection, tenant: str, customer: str) -> list[Action]:
    return matching(connection, actions.c.tenant == tenant, actions.c.customer == customer)


def of_conversation(connection: Connection, conversation_id: str) -> list[Action]:
    return matching(connection, actions.c.conversation_id == conversation_id)


def with_status(connection: Connection, tenant: str, status: Status) -> list[Action]:
    return matching(connection, actions.c.tenant == tenant, actions.c.status == status)


def due(connection: Connection, now: datetime) -> list[Action]:
    return matching(connection, actions.c.due_at <= now)


def spent(connection: Connection, action: Action, customer_since: datetime, brand_since: datetime) -> Spent:
    """Other refunds cleared since then: all of this customer's, and the brand's automatic ones."""
    others = {"tenant": action.tenant, "shop": action.shop, "id": action.id}
    names = {"customer": action.customer, "erased": pseudonym(action.tenant, action.customer)}
    periods = {"customer_since": customer_since, "brand_since": brand_since}
    return Spent(*connection.execute(_SPENT, others | names | periods).one())


def photo_seen(connection: Connection, action: Action, digests: Sequence[str]) -> bool:
    return bool(digests) and bool(_photo_users(connection, action.tenant, digests) - {action.id})


def use_photos(connection: Connection, action: Action, digests: Sequence[str]) -> None:
    if digests and action.id not in _photo_users(connection, action.tenant, digests):
        rows = [{"tenant": action.tenant, "digest": digest, "action_id": action.id} for digest in set(digests)]
        connection.execute(insert(used_photos), rows)


def _photo_users(connection: Connection, tenant: str, digests: Sequence[str]) -> set[str]:
    query = select(used_photos.c.action_id).where(used_photos.c.tenant == tenant, used_photos.c.digest.in_(digests))
    return set(connection.scalars(query))


def matching(connection: Connection, *conditions: ColumnElement[bool]) -> list[Action]:
    return _actions(connection.execute(select(actions).where(*conditions)))


def _actions(result: Result[Any]) -> list[Action]:
    return sorted(map(action_from, result.mappings()), key=lambda action: action.created_at)


def action_from(row: RowMapping) -> Action:
    return Action(**{**fields_of(row), "status": Status(row["status"]), "told": Status(row["told"])})
