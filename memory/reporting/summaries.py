"""What is derived from conversations so that the console never scans them: a summary of each, and daily totals."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, Table, bindparam, delete, exists, insert, select, true, update

from config.mail import EMAIL, emails_in
from memory.casework.ledger import Status
from memory.chats.conversation_state import Conversation
from memory.tables import (
    actions,
    audit,
    bookmarks,
    conversations,
    daily_totals,
    drafts,
    handoffs,
    messages,
    search_words,
    summaries,
    turns,
    unsummarised,
)

Ending = Literal[
    "resolved", "sent_for_approval", "handed_off", "gave_up", "unanswered", "rated_down", "no_request",
    "complained", "rephrased", "withheld", "came_back",
]  # fmt: skip
Counted = dict[str, dict[str, int]]
"""By ISO day, what a conversation adds to each total."""

_ANY = true()
_LOGS = (turns, audit)
_WORD = re.compile(r"[^\s\x00-/:-@\[-`{-¿\u2000-\u206f]+")  # not \w, which would cut Indic words at each vowel sign
_LONGEST_WORD = 40
_MOST_QUERY_WORDS = 8


@dataclass(frozen=True)
class Summary:
    conversation_id: str
    tenant: str
    customer: str | None
    opening: str
    intent: str
    ending: Ending
    confirmed: bool
    turns: int
    counted: Counted
    updated_at: datetime


@dataclass(frozen=True)
class Changes:
    """Conversations with news, how far into each log that news goes, and whether more may follow it."""

    conversation_ids: set[str]
    positions: dict[str, int]
    more: bool


@dataclass(frozen=True)
class Story:
    """What a summary is made from. Each list is in the order that things happened."""

    conversation: Conversation
    turns: list[Row[Any]]
    actions: list[Row[Any]]
    handoffs: list[Row[Any]]
    staff_replies: list[Row[Any]]
    decisions: list[Row[Any]]
    drafts: list[Row[Any]]


def changes(connection: Connection, tenants: Collection[str], limit: int) -> Changes:
    """The logs' news for any tenant, and what was set aside for these."""
    read = dict(connection.execute(select(bookmarks.c.log, bookmarks.c.position)).all())
    news = {}
    for log in _LOGS:
        unread = select(log.c.id, log.c.conversation_id).where(log.c.id > read.get(log.name, 0))
        news[log.name] = connection.execute(unread.order_by(log.c.id).limit(limit)).all()
    waiting = select(unsummarised.c.conversation_id).where(unsummarised.c.tenant.in_(tenants))
    found = [*news.values(), connection.execute(waiting.limit(limit)).all()]
    return Changes(
        {row.conversation_id for rows in found for row in rows if row.conversation_id},
        {name: rows[-1].id for name, rows in news.items() if rows},
        any(len(rows) == limit for rows in found),
    )


def stories(connection: Connection, conversation_ids: Collection[str]) -> list[Story]:
    def rows_of(table: Table, *columns: str, only: ColumnElement[bool] = _ANY) -> defaultdict[str, list[Row[Any]]]:
        query = select(*table.c[("conversation_id", "created_at", *columns)]).order_by(table.c.created_at)
        found = defaultdict(list)
        for row in connection.execute(query.where(table.c.conversation_id.in_(conversation_ids), only)):
            found[row.conversation_id].append(row)
        return found

    judged = "intent", "outcome", "rating", "trouble", "why"
    said = rows_of(turns, "trace_id", "message", "attachments", "seconds", "cost", *judged)
    done = rows_of(actions, "id", "kind", "arguments", "status", "details", "amount", "currency", "cleared_at")
    passed = rows_of(handoffs, "reason", "status")
    replied = rows_of(messages, only=messages.c.role == "staff")
    decided = rows_of(audit, "detail", only=audit.c.event.in_([Status.APPROVED, Status.REJECTED]))
    parts = said, done, passed, replied, decided, rows_of(drafts, "trace_id", "status")
    states = connection.execute(select(*conversations.c["id", "state"]).where(conversations.c.id.in_(conversation_ids)))
    found = [Story(Conversation.model_validate_json(state), *(rows[id_] for rows in parts)) for id_, state in states]
    return sorted((story for story in found if story.turns), key=lambda story: story.turns[0].created_at)


def mark_read(connection: Connection, read: Changes, set_aside: Collection[Conversation]) -> None:
    """All workers share the bookmarks, so what this one cannot summarise is kept for one that can."""
    connection.execute(delete(unsummarised).where(unsummarised.c.conversation_id.in_(read.conversation_ids)))
    for conversation in set_aside:
        connection.execute(insert(unsummarised), {"tenant": conversation.tenant, "conversation_id": conversation.id})
    for log, position in read.positions.items():
        connection.execute(delete(bookmarks).where(bookmarks.c.log == log))
        connection.execute(insert(bookmarks), {"log": log, "position": position})


def store(connection: Connection, fresh: Collection[tuple[Summary, str]]) -> None:
    """Replaces each summary and its searchable text. Totals move by the difference, so a repeat changes nothing."""
    if not fresh:
        return
    before = _replace(connection, fresh)
    moves: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for summary, _ in fresh:
        for day, counts in before.get(summary.conversation_id, {}).items():
            moves[summary.tenant, day].subtract(counts)
        for day, counts in summary.counted.items():
            moves[summary.tenant, day].update(counts)
    for (tenant, day), move in moves.items():
        key = {"tenant": tenant, "day": date.fromisoformat(day)}
        move.update(connection.scalar(select(daily_totals.c.totals).filter_by(**key)) or {})
        connection.execute(delete(daily_totals).filter_by(**key))
        connection.execute(insert(daily_totals), key | {"totals": +move})


def totals_since(connection: Connection, tenant: str, first: date) -> dict[date, Counter[str]]:
    query = select(daily_totals.c.day, daily_totals.c.totals)
    rows = connection.execute(query.where(daily_totals.c.tenant == tenant, daily_totals.c.day >= first))
    return {day: Counter(totals) for day, totals in rows}


def search(
    connection: Connection, tenant: str, /, text: str, before: int | None, limit: int, **equal: object
) -> list[dict[str, Any]]:
    """The latest conversations that hold every word and address of `text`, and whose columns are as in `equal`."""
    query = select(*(column for column in summaries.c if column.name not in ("tenant", "counted")))
    query = query.where(*(summaries.c[name] == value for name, value in equal.items() if value not in (None, "")))
    # Numbers and long words tend to be the rarest, so the walk goes down the index of one of those.
    wanted = _emails(text) | _words(EMAIL.sub(" ", text))
    words = sorted(wanted, key=lambda word: (word.isalpha(), -len(word), word))[:_MOST_QUERY_WORDS]
    if words:
        walked = search_words.alias()
        order = walked.c.summary_id
        query = query.join(walked, order == summaries.c.id).where(walked.c.tenant == tenant, walked.c.word == words[0])
        own = search_words.c.conversation_id == summaries.c.conversation_id
        query = query.where(*(exists().where(own, search_words.c.word == word) for word in words[1:]))
    else:
        query, order = query.where(summaries.c.tenant == tenant), summaries.c.id
    query = query.where(order < before) if before else query
    return [dict(row) for row in connection.execute(query.order_by(order.desc()).limit(limit)).mappings()]


def _replace(connection: Connection, fresh: Collection[tuple[Summary, str]]) -> dict[str, Counted]:
    """Gives what each conversation counted before. A summary keeps its id, which orders the list."""
    ids = [summary.conversation_id for summary, _ in fresh]
    chosen = summaries.c.conversation_id.in_(ids)
    before = dict(connection.execute(select(summaries.c.conversation_id, summaries.c.counted).where(chosen)).all())
    rows = [vars(summary) for summary, _ in fresh]
    if old := [row | {"key": row["conversation_id"]} for row in rows if row["conversation_id"] in before]:
        connection.execute(update(summaries).where(summaries.c.conversation_id == bindparam("key")), old)
    if new := [row for row in rows if row["conversation_id"] not in before]:
        connection.execute(insert(summaries), new)
    numbers = dict(connection.execute(select(summaries.c.conversation_id, summaries.c.id).where(chosen)).all())
    named = _numbers_in_replies(connection, ids)
    words = [
        {
            "conversation_id": s.conversation_id,
            "tenant": s.tenant,
            "summary_id": numbers[s.conversation_id],
            "word": word,
        }
        for s, text in fresh
        for word in _words(text) | _emails(text) | named[s.conversation_id]
    ]
    connection.execute(delete(search_words).where(search_words.c.conversation_id.in_(ids)))
    if words:
        connection.execute(insert(search_words), words)
    return before


def _numbers_in_replies(connection: Connection, ids: list[str]) -> defaultdict[str, set[str]]:
    """An order that the shopper only called "my coat" has its number in the reply."""
    query = select(*messages.c["conversation_id", "text"]).where(messages.c.role != "shopper")
    found = defaultdict[str, set[str]](set)
    for conversation_id, text in connection.execute(query.where(messages.c.conversation_id.in_(ids))):
        found[conversation_id] |= _words(" ".join(part for part in text.split() if any(map(str.isdigit, part))))
    return found


def _emails(text: str) -> set[str]:
    return set(emails_in(text.casefold()))


def _words(text: str) -> set[str]:
    return {word[:_LONGEST_WORD] for word in _WORD.findall(text.casefold().replace("’", "'"))}
