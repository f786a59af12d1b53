"""Stored conversations, with their messages and the facts learned in them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update

from memory import tables
from memory.chats.conversation_state import Conversation, Role
from memory.tables import conversations, facts, messages

READ_LIFETIME = timedelta(seconds=30)
"""How long a conversation may reuse what it read from a provider."""

_LOAD = select(conversations.c.state, conversations.c.cache_epoch).where(
    conversations.c.id == bindparam("id"), conversations.c.tenant == bindparam("tenant")
)
_UPDATE = update(conversations).where(conversations.c.id == bindparam("conversation_id"))
_CREATE = insert(conversations)
_ADD_FACT = insert(facts)
_ADD_MESSAGES = insert(messages)


@dataclass(frozen=True)
class Fact:
    name: str
    value: str
    source: str
    agent: str


def load(connection: Connection, tenant: str, conversation_id: str) -> Conversation | None:
    row = connection.execute(_LOAD, {"id": conversation_id, "tenant": tenant}).first()
    if row is None:
        return None
    conversation = Conversation.model_validate_json(row.state)
    conversation.stored, conversation.cache_epoch = True, row.cache_epoch
    return conversation


def save(connection: Connection, conversation: Conversation) -> bool:
    """False if staff have cleared it since it was loaded."""
    now = datetime.now(UTC)
    row = {
        "customer": conversation.identity.customer,
        "verified": conversation.identity.verified_until is not None,
        "state": conversation.model_dump_json(exclude_defaults=True),
        "updated_at": now,
    }
    if conversation.stored:
        return bool(connection.execute(_UPDATE, row | {"conversation_id": conversation.id}).rowcount)
    connection.execute(_CREATE, row | {"id": conversation.id, "tenant": conversation.tenant, "created_at": now})
    return True


def add_messages(
    connection: Connection,
    conversation_id: str,
    said: list[tuple[Role, str]],
    trace_id: str | None = None,
    author: str | None = None,
) -> None:
    shared = {
        "conversation_id": conversation_id,
        "trace_id": trace_id,
        "author": author,
        "created_at": datetime.now(UTC),
    }
    if said:
        connection.execute(_ADD_MESSAGES, [shared | {"role": role, "text": text} for role, text in said])


def history(connection: Connection, conversation_id: str, after: int = 0) -> list[dict[str, Any]]:
    query = select(*messages.c["id", "role", "author", "text", "trace_id", "created_at"]).order_by(messages.c.id)
    query = query.where(messages.c.conversation_id == conversation_id, messages.c.id > after)
    return [dict(row) for row in connection.execute(query).mappings()]


def channels_of(connection: Connection, conversation_ids: Collection[str]) -> dict[str, str]:
    """Leaves out those that began in the chat."""
    states = connection.scalars(select(conversations.c.state).where(conversations.c.id.in_(conversation_ids)))
    return {each.id: each.thread.channel for each in map(Conversation.model_validate_json, states) if each.thread}


def verified_ids(connection: Connection, tenant: str, customer: str, limit: int) -> list[str]:
    """The latest conversations that were surely this customer's, and not merely someone's who knew an order number."""
    mine = conversations.c.tenant == tenant, conversations.c.customer == customer, conversations.c.verified
    query = select(conversations.c.id).where(*mine).order_by(conversations.c.updated_at.desc()).limit(limit)
    return list(connection.scalars(query))


def add_fact(connection: Connection, conversation_id: str, fact: Fact) -> None:
    row = vars(fact) | {"conversation_id": conversation_id, "created_at": datetime.now(UTC)}
    connection.execute(_ADD_FACT, row)


def facts_of(connection: Connection, conversation_id: str) -> list[dict[str, Any]]:
    query = select(*facts.c["name", "value", "source", "agent", "created_at"]).order_by(facts.c.id)
    return [dict(row) for row in connection.execute(query.where(facts.c.conversation_id == conversation_id)).mappings()]


def expire_reads(connection: Connection, tenant: str, customer: str | None = None) -> None:
    """Makes every worker drop the cached provider reads of one customer's conversations, or of all the tenant's."""
    recent = conversations.c.updated_at >= datetime.now(UTC) - READ_LIFETIME
    whose = conversations.c.customer == customer if customer else recent
    statement = update(conversations).where(conversations.c.tenant == tenant, whose)
    connection.execute(statement.values(cache_epoch=conversations.c.cache_epoch + 1))


def forget(connection: Connection, tenant: str, conversation_id: str | None = None) -> int:
    """Deletes one conversation, or all of a tenant's. The ledger and the audit log stay."""
    chosen = [conversations.c.tenant == tenant, *([conversations.c.id == conversation_id] if conversation_id else [])]
    forget_contents(connection, select(conversations.c.id).where(*chosen))
    return connection.execute(delete(conversations).where(*chosen)).rowcount


def forget_contents(connection: Connection, ids: Select[str] | list[str]) -> None:
    derived = tables.summaries, tables.search_words, tables.order_contacts
    mail = tables.outbox, tables.thread_keys, tables.drafts, tables.kept_messages
    for table in (messages, facts, tables.notes, tables.turns, tables.attachments, tables.handoffs, *mail, *derived):
        connection.execute(delete(table).where(table.c.conversation_id.in_(ids)))
