"""Erases conversations, leaving the money record: what was paid, on which order, when, and on whose say.

An action that is not settled still needs its customer, so it is stripped later, once it is.
"""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, delete, exists, func, insert, or_, select, update

from memory.casework import ledger
from memory.casework.ledger import Action, Status
from memory.chats import conversations
from memory.privacy.pseudonyms import NOBODY, pseudonym
from memory.tables import actions, audit, facts, handoffs, outbox, pending_erasures, used_photos

_FINAL = (Status.DONE, Status.FAILED, Status.DECLINED, Status.EXPIRED, Status.REJECTED)
_PERSONAL_DETAILS = frozenset({"note", "email"})

Personal = Callable[[Action], Collection[str]]
"""The names of an action's personal arguments."""


def erase(connection: Connection, tenant: str, conversation_ids: Sequence[str], personal: Personal) -> int:
    """Gives how many conversations there were to delete."""
    deleted = 0
    for conversation_id in conversation_ids:
        deleted += conversations.forget(connection, tenant, conversation_id)
        for action in ledger.of_conversation(connection, conversation_id):
            ledger.withdraw(connection, action.id, Status.EXPIRED)
        if not _strip(connection, conversation_id, personal):
            connection.execute(insert(pending_erasures), {"conversation_id": conversation_id})
    return deleted


def kept(connection: Connection, tenant: str, email: str, counted_for: timedelta) -> dict[str, Any]:
    """What is still stored that can be traced to a customer who has been erased."""
    theirs = actions.c.tenant == tenant, actions.c.customer.in_([email, pseudonym(tenant, email)])
    rows = ledger.matching(connection, *theirs)
    photos = select(func.count()).where(used_photos.c.action_id.in_(select(actions.c.id).where(*theirs)))
    entries = select(func.count()).where(audit.c.conversation_id.in_(select(actions.c.conversation_id).where(*theirs)))
    return {
        "actions": [_in_brief(row) | {"holds_address": row.customer == email} for row in rows],
        "audit_entries": connection.scalar(entries),
        "photo_digests": connection.scalar(photos),
        "address_hash_until": max((row.cleared_at + counted_for for row in rows if row.cleared_at), default=None),
    }


def _in_brief(action: Action) -> dict[str, Any]:
    amount = None if action.amount is None else str(action.amount)
    what = {"id": action.id, "action": action.kind, "order": action.details.get("order"), "status": action.status}
    return what | {"amount": amount, "currency": action.currency}


def ready(connection: Connection) -> list[str]:
    """The erased conversations whose actions have since been settled, and whose mail has gone."""
    pending = pending_erasures.c.conversation_id
    unsettled = or_(actions.c.status.not_in(_FINAL), actions.c.due_at.is_not(None))
    busy = exists().where(actions.c.conversation_id == pending, unsettled)
    unsent = exists().where(outbox.c.conversation_id == pending, outbox.c.due_at.is_not(None))
    return list(connection.scalars(select(pending).where(~busy, ~unsent)))


def finish(connection: Connection, personal: Personal) -> None:
    for conversation_id in ready(connection):
        _strip(connection, conversation_id, personal)


def spent_pseudonyms(connection: Connection, counted_since: datetime) -> list[str]:
    """The actions that no longer count against their customer's limit."""
    uncounted = or_(actions.c.cleared_at.is_(None), actions.c.cleared_at < counted_since)
    return list(connection.scalars(select(actions.c.id).where(actions.c.customer.like(f"{NOBODY}:%"), uncounted)))


def drop_pseudonyms(connection: Connection, action_ids: Sequence[str]) -> None:
    for action_id in action_ids:
        connection.execute(update(actions).filter_by(id=action_id), {"customer": NOBODY})


def _strip(connection: Connection, conversation_id: str, personal: Personal) -> bool:
    """False if an action had to be left as it is."""
    for table in (facts, handoffs, outbox, pending_erasures):  # settling an action leaves rows in these
        connection.execute(delete(table).filter_by(conversation_id=conversation_id))
    entries = connection.execute(select(audit.c.id, audit.c.detail).filter_by(conversation_id=conversation_id)).all()
    for entry_id, detail in entries:
        if detail.keys() & _PERSONAL_DETAILS:
            rest = {name: value for name, value in detail.items() if name not in _PERSONAL_DETAILS}
            connection.execute(update(audit).filter_by(id=entry_id), {"detail": rest})
    found = ledger.of_conversation(connection, conversation_id)
    settled = [action for action in found if action.status in _FINAL and action.due_at is None]
    for action in found:  # a summary quotes the shopper, and settling needs none
        changes = _money_record(action, personal(action)) if action in settled else {"summary": ""}
        ledger.move(connection, action, **changes)
    return len(settled) == len(found)


def _money_record(action: Action, personal: Collection[str]) -> dict[str, Any]:
    return {
        "customer": pseudonym(action.tenant, action.customer) if "@" in action.customer else action.customer,
        "arguments": _anonymous(action.arguments, personal),
        "details": _anonymous(action.details, ["address"]),
        "note": None,
        "summary": None,
    }


def _anonymous(fields: dict[str, Any], personal: Collection[str]) -> dict[str, Any]:
    """Blanked and not dropped, so that the row can still be read as the write that it was."""
    blanked = {name: value for name, value in fields.items() if name in personal and value}
    return fields | {
        name: dict.fromkeys(value, "") if isinstance(value, dict) else "" for name, value in blanked.items()
    }
