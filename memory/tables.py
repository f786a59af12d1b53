"""Every table. A change here needs a migration in `migrations/versions`."""

import math
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    RowMapping,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)


class Moment(TypeDecorator[datetime]):
    """A time in UTC, since SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _changed_at() -> Column[datetime]:
    """A time in the future here shows that the clock has been set back."""
    now = partial(datetime.now, UTC)
    return Column("changed_at", Moment, default=now, onupdate=now)


def fields_of(row: RowMapping) -> dict[str, Any]:
    """Without what the table keeps for itself."""
    return {name: value for name, value in row.items() if name != "changed_at"}


class Exact(TypeDecorator[Decimal]):
    """A decimal kept as text, since SQLite would round it to a float."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Decimal | None:
        return None if value is None else Decimal(value)


class Summable(TypeDecorator[Decimal]):
    """A decimal kept in millionths, rounded up, so that either database adds it up exactly."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: Dialect) -> int | None:
        return None if value is None else math.ceil(value.scaleb(6))

    def process_result_value(self, value: int | None, dialect: Dialect) -> Decimal | None:
        return None if value is None else Decimal(value).scaleb(-6)


Serial = BigInteger().with_variant(Integer, "sqlite")


def _sparse_index(name: str, present: str, *columns: str, test: str = "IS NOT NULL") -> Index:
    """Holds only the rows that have a value in `present`, so that storing any other costs nothing."""
    having = text(f"{present} {test}")
    return Index(name, *columns, sqlite_where=having, postgresql_where=having)


metadata = MetaData()


def _table(name: str, *parts: Column[Any] | Index, **options: Any) -> Table:
    return Table(name, metadata, *parts, **options)


conversations = _table(
    "conversations",
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("customer", Text),
    Column("verified", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("cache_epoch", Integer, nullable=False, server_default="0"),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Index("conversations_by_customer", "tenant", "customer"),
    Index("conversations_by_time", "tenant", "updated_at"),
)

messages = _table(
    "messages",
    Column("id", Serial, primary_key=True),
    Column("conversation_id", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("receipt", Text),
    Column("trace_id", Text),
    Column("created_at", Moment, nullable=False),
    Column("author", Text),
    Index("messages_by_conversation", "conversation_id", "id"),
    sqlite_autoincrement=True,
)

notes = _table(
    "notes",
    Column("conversation_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("author", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
)

turns = _table(
    "turns",
    Column("id", Serial, primary_key=True),
    Column("trace_id", Text, nullable=False, unique=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, nullable=False),
    Column("message_id", Text),
    Column("message", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("gap", Text),
    Column("gap_checked", Text),
    Column("edited_to", Text),
    Column("reviewed", Boolean, nullable=False, server_default=false()),
    Column("reply", Text, nullable=False),
    Column("spans", JSON, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("cost", Float, nullable=False),
    Column("attachments", JSON, nullable=False),
    Column("rating", Text),
    Column("created_at", Moment, nullable=False),
    Column("snapshot", Text),
    Column("trouble", Text),
    Column("why", JSON),
    Index("turns_by_message", "conversation_id", "message_id", unique=True),
    Index("turns_by_time", "tenant", "created_at"),
    Index("turns_by_intent", "tenant", "intent", "created_at"),
    Index("turns_by_outcome", "tenant", "outcome", "created_at"),
    Index("turns_by_intent_and_outcome", "tenant", "intent", "outcome", "created_at"),
    _sparse_index("turns_by_rating", "rating", "tenant", "rating", "created_at"),
    _sparse_index("turns_with_trouble", "trouble", "tenant", "id"),
    _sparse_index("turns_with_gap", "gap", "tenant", "id"),
    _sparse_index("turns_with_edit", "edited_to", "tenant", "id"),
    _sparse_index("turns_with_cost", "cost", "tenant", "created_at", "cost", test="> 0"),
    sqlite_autoincrement=True,
)

facts = _table(
    "facts",
    Column("id", Serial, primary_key=True),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("value", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("agent", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
)

attachments = _table(
    "attachments",
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("media_type", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

actions = _table(
    "actions",
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("shop", Text, nullable=False),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("customer", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("details", JSON, nullable=False),
    Column("amount", Exact),
    Column("currency", Text, nullable=False),
    Column("limited_amount", Summable, nullable=False),
    Column("units", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("told", Text, nullable=False),
    Column("reason", Text),
    Column("note", Text),
    Column("summary", Text),
    Column("decided_by", Text),
    Column("attempts", Integer, nullable=False),
    Column("flagged", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("cleared_at", Moment),
    Column("due_at", Moment, index=True),
    Column("intent", Text),
    Index("actions_by_target", "tenant", "target"),
    _changed_at(),
    Index("actions_by_customer", "tenant", "customer", "cleared_at"),
    Index("actions_by_status", "tenant", "status", "flagged", "created_at"),
    # It holds all that the day's sum of refunds needs, so that no row is read for it.
    _sparse_index(
        "actions_by_clearing", "cleared_at",
        "tenant", "cleared_at", "shop", "status", "decided_by", "id", "limited_amount",
    ),
)  # fmt: skip

used_photos = _table(
    "used_photos",
    Column("tenant", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("action_id", Text, primary_key=True),
)

handoffs = _table(
    "handoffs",
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("reason", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("email", Text),
    Column("status", Text, nullable=False),
    Column("staff", Text),
    Column("flagged", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("due_at", Moment, index=True),
    Column("priority", Integer, nullable=False, server_default="3"),
    Column("merged", Boolean, nullable=False, server_default=false()),
    Column("alert_at", Moment, index=True),
    Column("tags", JSON, nullable=False, server_default="[]"),
    Column("fields", JSON, nullable=False, server_default="{}"),
    Index("handoffs_by_status", "tenant", "status", "priority", "flagged", "created_at"),
)

audit = _table(
    "audit",
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, index=True),
    Column("actor", Text, nullable=False),
    Column("event", Text, nullable=False),
    Column("detail", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index("audit_by_tenant", "tenant", "id"),
)

attempts = _table(
    "attempts",
    Column("id", Serial, primary_key=True),
    Column("bucket", Text, nullable=False, index=True),
    Column("expires_at", Moment, nullable=False, index=True),
)

outbox = _table(
    "outbox",
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("channel", Text, nullable=False, server_default="mail"),
    Column("recipient", Text, nullable=False),
    Column("reply_to", Text),
    Column("secret", Boolean, nullable=False, server_default=false()),
    Column("status", Text, nullable=False, server_default="kept"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("error", Text),
    Column("due_at", Moment, index=True),
    Column("subject", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("envelope", JSON, nullable=False, server_default="{}"),
    _changed_at(),
    Index("outbox_by_recipient", "tenant", "recipient"),
)

notices = _table(
    "notices",
    Column("tenant", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("created_at", Moment, nullable=False),
)

mock_records = _table(
    "mock_records",
    Column("tenant", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("email", Text),
    Column("number_key", Text),
    Column("body", Text, nullable=False),
    Index("mock_records_by_email", "tenant", "kind", "email"),
    Index("mock_records_by_number", "tenant", "kind", "number_key"),
)

staff_tokens = _table(
    "staff_tokens",
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("tenant", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("revoked_at", Moment),
)

summaries = _table(
    "summaries",
    Column("id", Serial, primary_key=True),
    Column("conversation_id", Text, nullable=False, unique=True),
    Column("tenant", Text, nullable=False),
    Column("customer", Text),
    Column("opening", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("ending", Text, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("counted", JSON, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("confirmed", Boolean, nullable=False, server_default=false()),
    Index("summaries_by_tenant", "tenant", "id"),
    Index("summaries_by_intent", "tenant", "intent", "id"),
    Index("summaries_by_ending", "tenant", "ending", "id"),
    Index("summaries_by_intent_and_ending", "tenant", "intent", "ending", "id"),
    sqlite_autoincrement=True,
)

search_words = _table(
    "search_words",
    Column("conversation_id", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("summary_id", BigInteger, nullable=False),
    Index("search_words_by_word", "tenant", "word", "summary_id"),
    sqlite_with_rowid=False,
)

order_contacts = _table(
    "order_contacts",
    Column("conversation_id", Text, primary_key=True),
    Column("number", Text, primary_key=True),
    Column("created_at", Moment, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("watched_until", Moment, nullable=False),
    Index("order_contacts_by_order", "tenant", "number", "created_at"),
)

daily_totals = _table(
    "daily_totals",
    Column("tenant", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("totals", JSON, nullable=False),
)

bookmarks = _table(
    "bookmarks",
    Column("log", Text, primary_key=True),
    Column("position", BigInteger, nullable=False),
)

unsummarised = _table(
    "unsummarised",
    Column("tenant", Text, primary_key=True),
    Column("conversation_id", Text, primary_key=True),
)

evaluation_runs = _table(
    "evaluation_runs",
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False, index=True),
    Column("suite", Text, nullable=False),
    Column("started_by", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("error", Text),
    Column("total", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("passed", Integer, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("cases", JSON, nullable=False),
)

installation = _table(
    "installation",
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

signals = _table(
    "signals",
    Column("tenant", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("count", BigInteger, nullable=False),
)

documents = _table(
    "documents",
    Column("tenant", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

lessons = _table(
    "lessons",
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False, index=True),
    Column("question", Text, nullable=False),
    Column("answer", Text),
    Column("intent", Text),
    Column("corrected", JSON, nullable=False),
    Column("taught_by", Text, nullable=False),
    Column("updated_at", Moment, nullable=False),
)

pending_erasures = _table("pending_erasures", Column("conversation_id", Text, primary_key=True))

arrivals = _table(
    "arrivals",
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("origin", Text),
    Column("too_large", Boolean, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    _changed_at(),
    Index("arrivals_by_key", "tenant", "channel", "key", unique=True),
    Index("arrivals_in_order", "tenant", "channel", "id"),
    sqlite_autoincrement=True,
)

seen_messages = _table("seen_messages", Column("digest", Text, primary_key=True))

thread_keys = _table(
    "thread_keys",
    Column("digest", Text, primary_key=True),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("proposal_id", Text),
    Column("created_at", Moment, nullable=False),
    Column("after_arrival", BigInteger, nullable=False, server_default="0"),
)

drafts = _table(
    "drafts",
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("channel", Text, nullable=False),
    Column("recipient", Text),
    Column("subject", Text, nullable=False),
    Column("asked", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("proposal_id", Text),
    Column("proposal", Text),
    Column("status", Text, nullable=False),
    Column("staff", Text),
    Column("created_at", Moment, nullable=False),
    Column("trace_id", Text),
    Index("drafts_by_status", "tenant", "status", "id"),
    Index("drafts_by_time", "tenant", "created_at"),
    sqlite_autoincrement=True,
)

kept_messages = _table(
    "kept_messages",
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("conversation_id", Text, index=True),
    Column("sender", Text),
    Column("subject", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("automated", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("text", Text, nullable=False),
    Column("original", LargeBinary),
    Index("kept_messages_by_kind", "tenant", "automated", "id"),
    sqlite_autoincrement=True,
)

channel_states = _table(
    "channel_states",
    Column("tenant", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("position", Text),
    Column("error", Text),
    Column("failing_since", Moment),
)
