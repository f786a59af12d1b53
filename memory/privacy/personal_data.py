"""Finds all that is stored about one customer, or for longer than allowed, and exports it."""

import base64
import re
from datetime import datetime
from typing import Any

from sqlalchemy import Column, Connection, Select, exists, func, select, union

from memory import tables
from memory.casework import drafts, handoffs, ledger, notes
from memory.chats import attachments, conversations
from memory.messaging import kept_messages
from memory.reporting import interactions

_CONVERSATIONS, _ACTIONS = tables.conversations.c, tables.actions.c
_EXPORTED_OF_ACTION = ("id", "kind", "status", "details", "amount", "currency", "note", "created_at")
_EXPORTED_OF_TURN = ("trace_id", "intent", "outcome", "rating", "trouble", "why", "created_at")


def conversations_of(connection: Connection, tenant: str, email: str) -> list[str]:
    """Those proved to be the customer's, and those of guests who gave the address. Some may be forgotten already."""
    proved = union(
        select(_CONVERSATIONS.id).filter_by(tenant=tenant, customer=email),
        select(_ACTIONS.conversation_id).filter_by(tenant=tenant, customer=email),
    )
    found = set(connection.scalars(proved))
    return sorted(found | _naming(connection, email, select(_CONVERSATIONS.id).filter_by(tenant=tenant, customer=None)))


def others_naming(connection: Connection, tenant: str, email: str) -> int:
    """How many of other customers' conversations hold the address. They are theirs, so they are not erased."""
    others = select(_CONVERSATIONS.id).filter_by(tenant=tenant).where(_CONVERSATIONS.customer != email)
    return len(_naming(connection, email, others))


def kept_messages_of(connection: Connection, tenant: str, email: str) -> list[dict[str, Any]]:
    return kept_messages.naming(connection, tenant, email, _as_a_whole(email))


def _as_a_whole(email: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.+-]){re.escape(email)}(?![\w-]|\.\w)", re.IGNORECASE)


def _naming(connection: Connection, email: str, among: Select[str]) -> set[str]:
    found: set[str] = set()
    whole = _as_a_whole(email)
    places: tuple[Column[str], ...] = (
        tables.messages.c.text,
        tables.facts.c.value,
        tables.notes.c.text,
        tables.handoffs.c.email,
        tables.outbox.c.recipient,
    )
    for column in places:
        owner = column.table.c.conversation_id
        naming = select(owner, column).where(owner.in_(among), func.lower(column).contains(email, autoescape=True))
        found |= {conversation_id for conversation_id, text in connection.execute(naming) if whole.search(text)}
    return found


def all_conversations(connection: Connection, tenant: str) -> list[str]:
    stored = select(_CONVERSATIONS.id).filter_by(tenant=tenant)
    logs = (select(log.c.conversation_id).filter_by(tenant=tenant) for log in (tables.actions, tables.audit))
    return list(filter(None, connection.scalars(union(stored, *logs))))


def idle_conversations(connection: Connection, tenant: str, since: datetime, limit: int) -> list[str]:
    """Those that nobody has touched since then, unless staff still owe an answer."""
    cases = tables.handoffs.c
    with_staff = exists().where(cases.conversation_id == _CONVERSATIONS.id, cases.status != "closed")
    idle = select(_CONVERSATIONS.id).filter_by(tenant=tenant).where(_CONVERSATIONS.updated_at < since, ~with_staff)
    cleared_by_staff = select(_ACTIONS.conversation_id).where(
        _ACTIONS.tenant == tenant,
        _ACTIONS.created_at < since,
        _ACTIONS.customer.contains("@"),  # not yet erased
        ~exists().where(_CONVERSATIONS.id == _ACTIONS.conversation_id),
        ~exists().where(tables.pending_erasures.c.conversation_id == _ACTIONS.conversation_id),
    )
    return list(connection.scalars(union(idle, cleared_by_staff).limit(limit)))


def export(connection: Connection, tenant: str, email: str, include_unproved: bool) -> dict[str, Any]:
    """Anyone can type an address, even with an order's number, so only a verified conversation is surely theirs."""
    verified = select(_CONVERSATIONS.id).filter_by(tenant=tenant, customer=email).where(_CONVERSATIONS.verified)
    proved, ids = set(connection.scalars(verified)), conversations_of(connection, tenant, email)
    stored = [id_ for id_ in ids if id_ in proved or conversations.load(connection, tenant, id_)]
    given = [id_ for id_ in stored if include_unproved or id_ in proved]
    actions = ledger.of_customer(connection, tenant, email)
    kept = kept_messages_of(connection, tenant, email)
    return {
        "email": email,
        "conversations": [_exported(connection, id_, id_ in proved) for id_ in given],
        "unproved_left_out": len(stored) - len(given) + (0 if include_unproved else len(kept)),
        "kept_messages": kept if include_unproved else [],
        "actions": [{name: getattr(action, name) for name in _EXPORTED_OF_ACTION} for action in actions],
    }


def _exported(connection: Connection, conversation_id: str, proved: bool) -> dict[str, Any]:
    turns = interactions.of_conversation(connection, conversation_id)
    files = attachments.of_conversation(connection, conversation_id)
    return {
        "session_id": conversation_id,
        "proved": proved,
        "messages": conversations.history(connection, conversation_id),
        "facts": conversations.facts_of(connection, conversation_id),
        "turns": [{name: turn[name] for name in _EXPORTED_OF_TURN} for turn in turns],
        "handoffs": handoffs.of_conversation(connection, conversation_id),
        "staff_notes": notes.of_conversation(connection, conversation_id),
        "drafts": drafts.of_conversation(connection, conversation_id),
        "attachments": [_file(connection, conversation_id, file.id) for file in files],
    }


def _file(connection: Connection, conversation_id: str, attachment_id: str) -> dict[str, str]:
    media_type, content = attachments.content_of(connection, conversation_id, attachment_id) or ("", b"")
    return {"id": attachment_id, "media_type": media_type, "base64": base64.b64encode(content).decode()}
