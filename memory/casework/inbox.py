"""What waits for staff, across the ledger and the handoffs."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, Table, func, or_, select

from memory.casework.handoffs import Handoff, Priority
from memory.casework.ledger import WITH_STAFF, Action, Status, action_from
from memory.tables import actions, handoffs

Kind = Literal["approvals", "handoffs", "returns", "rejected"]

WAITING: tuple[Kind, ...] = ("approvals", "handoffs", "returns")
"""The kinds that need a person. A rejected return needs nobody, and is listed so that it can be released after all."""

_ACTION_KINDS: dict[str, Kind] = {
    Status.WAITING: "approvals",
    Status.UNKNOWN: "approvals",
    Status.PENDING: "approvals",
    Status.AWAITING_RECEIPT: "returns",
}


class InboxPosition(NamedTuple):
    """Where an item stands in the inbox, which is sorted by these."""

    priority: int
    on_time: bool
    created_at: datetime
    id: str


@dataclass(frozen=True)
class InboxPage:
    items: list[Action | Handoff]
    totals: dict[Kind, int]
    resume_after: InboxPosition | None


@dataclass(frozen=True)
class _Run:
    """Rows that lie together in an index, oldest first."""

    kind: Kind
    rank: tuple[int, bool]
    size: int
    table: Table
    conditions: tuple[ColumnElement[bool], ...]


def page(
    connection: Connection,
    tenant: str,
    limit: int,
    kinds: Collection[Kind] = WAITING,
    after: InboxPosition | None = None,
    releasable: Collection[str] = (),
) -> InboxPage:
    """`releasable` names the kinds of action that can be approved after a rejection."""
    runs = [*_action_runs(connection, tenant, releasable), *_handoff_runs(connection, tenant)]
    wanted = [run for run in runs if run.kind in kinds and (after is None or run.rank >= after[:2])]
    found: dict[InboxPosition, Action | Handoff] = {}
    for rank in sorted({run.rank for run in wanted}):
        for run in wanted:
            if run.rank == rank:
                found.update(_read(connection, run, after, limit + 1))
        if len(found) > limit:
            break
    places = sorted(found)[:limit]
    totals = {kind: sum(run.size for run in runs if run.kind == kind) for kind in get_args(Kind)}
    return InboxPage([found[place] for place in places], totals, places[-1] if len(found) > limit else None)


def _action_runs(connection: Connection, tenant: str, releasable: Collection[str]) -> Iterator[_Run]:
    """Only a verified shopper can have an action."""
    own, state = actions.c.tenant == tenant, (actions.c.status, actions.c.flagged)
    counts = select(*state, func.count()).where(own, actions.c.status.in_(_ACTION_KINDS)).group_by(*state)
    for status, flagged, size in connection.execute(counts):
        if flagged or status in WITH_STAFF:  # one in flight is theirs only once waiting for it has given up
            conditions = own, actions.c.status == status, actions.c.flagged == flagged
            yield _Run(_ACTION_KINDS[status], (Priority.VERIFIED, not flagged), size, actions, conditions)
    rejected = own, actions.c.status == Status.REJECTED, actions.c.kind.in_(releasable), actions.c.customer.like("%@%")
    size = connection.scalar(select(func.count()).where(*rejected)) or 0
    yield _Run("rejected", (Priority.VERIFIED, True), size, actions, rejected)


def _handoff_runs(connection: Connection, tenant: str) -> Iterator[_Run]:
    own, state = handoffs.c.tenant == tenant, (handoffs.c.status, handoffs.c.priority, handoffs.c.flagged)
    counts = select(*state, func.count()).where(own, handoffs.c.status.in_(["open", "taken"])).group_by(*state)
    for status, priority, flagged, size in connection.execute(counts):
        conditions = own, handoffs.c.status == status, handoffs.c.priority == priority, handoffs.c.flagged == flagged
        yield _Run("handoffs", (priority, not flagged), size, handoffs, conditions)


def _read(
    connection: Connection, run: _Run, after: InboxPosition | None, limit: int
) -> Iterator[tuple[InboxPosition, Action | Handoff]]:
    created_at, row_id = run.table.c["created_at", "id"]
    query = select(run.table).where(*run.conditions).order_by(created_at, row_id).limit(limit)
    if after and run.rank == after[:2]:
        query = query.where(created_at >= after.created_at, or_(created_at > after.created_at, row_id > after.id))
    for row in connection.execute(query).mappings():
        item = action_from(row) if run.table is actions else Handoff(**row)
        yield InboxPosition(*run.rank, item.created_at, item.id), item
