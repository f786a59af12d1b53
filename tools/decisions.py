"""What people decide about an action: the shopper's yes or withdrawal, and staff's approval."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection

from memory.casework import audit, ledger
from memory.casework.ledger import Action, Status
from tools.actions.base import Lowerable
from tools.actions.kinds import WRITES, write_of
from tools.commerce import rounded

PROPOSAL_LIFETIME = timedelta(minutes=15)


class CannotLower(ValueError):
    pass


def lapses_at(proposal: Action) -> datetime:
    """A channel on which answers are slow sets a later time."""
    return proposal.due_at or proposal.created_at + PROPOSAL_LIFETIME


def confirm(connection: Connection, tenant: str, action_id: str) -> Action:
    action = ledger.get(connection, tenant, action_id)
    assert action, "a proposal is stored with the turn that makes it"
    if action.status is not Status.PROPOSED:
        return action
    in_time = datetime.now(UTC) < lapses_at(action)
    return ledger.advance(connection, action, Status.CONFIRMED if in_time else Status.EXPIRED)


def withdraw(connection: Connection, action: Action) -> Action:
    """Takes back an action that awaits staff. If they decided first, it stays as they left it."""
    ended = {"status": Status.DECLINED, "told": Status.DECLINED, "due_at": None}
    if action.status is Status.WAITING and ledger.move(connection, action, **ended):
        audit.record(connection, action.tenant, action.conversation_id, "shopper", "withdrawn", action=action.id)
    return ledger.reload(connection, action)


def releasable_kinds() -> list[str]:
    """What was promised for a return cannot be asked for again, so rejecting it is never final."""
    return [name for name, write in WRITES.items() if write.promised_earlier]


def can_release(action: Action) -> bool:
    """Whether a rejected action can still be approved. An erased customer's cannot, as nothing proves it is theirs."""
    return action.status is Status.REJECTED and action.kind in releasable_kinds() and "@" in action.customer


def decide(
    connection: Connection,
    /,
    tenant: str,
    action_id: str,
    staff: str,
    *,
    approve: bool,
    amount: Decimal | None = None,
    note: str | None = None,
    seen_as: Status | None = None,
) -> Action | None:
    """None if the tenant has no such action. `seen_as` is the status that staff saw, in case it has changed since."""
    if (action := ledger.get(connection, tenant, action_id)) is None:
        return None
    decidable = action.status in ledger.WITH_STAFF or (approve and can_release(action))
    if not decidable or seen_as not in (None, action.status):
        raise ledger.AlreadyDecided(action.status)
    changes = _lowering(action, amount) if approve and amount not in (None, action.amount) else {}
    status = Status.APPROVED if approve else Status.REJECTED
    audit_amount(connection, action, staff, status, changes.get("amount", action.amount), note=note)
    return ledger.advance(connection, action, status, decided_by=staff, note=note, flagged=False, **changes)


def audit_amount(
    connection: Connection, action: Action, actor: str, event: str, amount: Decimal | None, **detail: Any
) -> None:
    asked, granted = (value and str(value) for value in (action.amount, amount))
    who = action.tenant, action.conversation_id, actor
    audit.record(connection, *who, event, action=action.id, asked=asked, amount=granted, **detail)


def _lowering(action: Action, amount: Decimal | None) -> dict[str, Any]:
    if not isinstance(write_of(action), Lowerable) or not action.amount:
        raise CannotLower("This request can only be approved whole.")
    if amount is None or not 0 < amount <= action.amount or amount != rounded(amount, action.currency):
        raise CannotLower(f"The amount must be a sum in {action.currency} above 0 and at most {action.amount}.")
    return {
        "amount": rounded(amount, action.currency),
        "limited_amount": action.limited_amount * amount / action.amount,
        "arguments": action.arguments | {"at_most": str(amount)},
    }
