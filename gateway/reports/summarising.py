"""Sums up each conversation and what it adds to the insights, away from the path of a turn."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

from agents.desk import Desk
from agents.interpretation.acts import UNWANTED
from config.tenant import Tenant
from gateway.reports.endings import NO_REQUEST, by_shopper, ending_of, is_confirmed, orders_asked_about
from llm.languages import ENGLISH
from memory.casework.ledger import Status
from memory.engine.database import Database
from memory.reporting import order_contacts, summaries
from memory.reporting.summaries import Counted, Ending, Story, Summary
from tools.actions.exchange_items import ExchangeItems
from tools.actions.kinds import WRITES

MILLIONTHS = 10**6
"""Money is totalled in millionths, so that every total is a whole number."""
LATENCY_STEP = 1.1
"""Times are counted in buckets, each this many times as long as the last, from one millisecond."""

_BATCH, _UNHURRIED_BATCH = 100, 15  # rows of each log; shoppers' turns wait for the same writer
_OPENING_LENGTH = 200
_BEGUN_BY_STAFF = frozenset({"taken_over", "raised_by_staff"})
_NEVER_MADE = frozenset({Status.PROPOSED, Status.DECLINED, Status.EXPIRED})


async def catch_up(database: Database, desks: Mapping[str, Desk], in_a_hurry: bool = True) -> None:
    """Summarises every conversation that has changed. Any number of workers may do so at once."""
    tenants = {name: desk.tenant for name, desk in desks.items()}
    more = (await database.read(summaries.changes, tenants, 1)).more
    while more:
        more = await database.write(_summarise_batch, tenants, _BATCH if in_a_hurry else _UNHURRIED_BATCH)


def _summarise_batch(connection: Connection, tenants: Mapping[str, Tenant], most: int) -> bool:
    changes = summaries.changes(connection, tenants, most)
    stories = summaries.stories(connection, changes.conversation_ids)
    served = [story for story in stories if story.conversation.tenant in tenants]
    order_contacts.replace(connection, dict(map(_contacts, served)))
    earlier = order_contacts.preceding(connection, changes.conversation_ids) - changes.conversation_ids
    served += [story for story in summaries.stories(connection, earlier) if story.conversation.tenant in tenants]
    followed = order_contacts.followed(connection, changes.conversation_ids | earlier)
    summaries.store(connection, [_summarise(tenants[story.conversation.tenant], story, followed) for story in served])
    summaries.mark_read(connection, changes, [s.conversation for s in stories if s.conversation.tenant not in tenants])
    return changes.more


def _contacts(story: Story) -> tuple[tuple[str, str], list[tuple[str, datetime]]]:
    whose = story.conversation.tenant, story.conversation.id
    return whose, [(number, turn.created_at) for number, turn in orders_asked_about(story)]


def _summarise(tenant: Tenant, story: Story, followed: Set[str]) -> tuple[Summary, str]:
    """The summary, and the text to find it by."""
    conversation, turns = story.conversation, story.turns
    ending = ending_of(story, conversation.id in followed)
    confirmed = ending == "resolved" and is_confirmed(story)
    opening = next((turn for turn in turns if turn.outcome not in NO_REQUEST), turns[0])
    summary = Summary(
        conversation_id=conversation.id,
        tenant=tenant.id,
        customer=conversation.identity.email,
        opening=opening.message[:_OPENING_LENGTH],
        intent=opening.intent,
        ending=ending,
        confirmed=confirmed,
        turns=sum(map(by_shopper, turns)),
        counted=_count(tenant, story, opening, ending, confirmed),
        updated_at=turns[-1].created_at,
    )
    orders = [*conversation.focus.orders, *(action.details.get("order", "") for action in story.actions)]
    return summary, " ".join([summary.customer or "", *orders, *(turn.message for turn in turns)])


def _count(tenant: Tenant, story: Story, opening: Row[Any], ending: Ending, confirmed: bool) -> Counted:
    days: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def on(moment: datetime) -> Counter[str]:
        return days[moment.astimezone(tenant.brand.timezone).date().isoformat()]

    conversation, first = story.conversation, on(opening.created_at)
    first.update({f"ending:{ending}": 1, f"intent:{opening.intent}": 1, "confirmed": confirmed})
    channel = conversation.thread.channel if conversation.thread else "chat"
    for group in f"channel:{channel}", f"language:{conversation.language or ENGLISH}":
        first.update({group: ending != "no_request", f"resolved_{group}": ending == "resolved"})
    for turn in story.turns:
        day = on(turn.created_at)
        day["cost:USD"] += round(turn.cost * MILLIONTHS)
        day[f"rating:{turn.rating}"] += turn.rating is not None
        day[f"latency:{_bucket(turn.seconds)}"] += by_shopper(turn)
    for handoff in story.handoffs:
        on(handoff.created_at)[f"handoff:{handoff.reason}"] += 1
    for kind, began, ended in _waits(story):
        on(began)[f"{kind}:{_bucket((ended - began).total_seconds())}" if ended else f"open_{kind}"] += 1
    for action in story.actions:
        if action.status == Status.DONE and action.amount:
            on(action.cleared_at or action.created_at)[f"refunded:{action.currency}"] += int(action.amount * MILLIONTHS)
        on(action.created_at).update(_sent_back(action))
    return {day: +counts for day, counts in days.items()}


def _waits(story: Story) -> Iterator[tuple[str, datetime, datetime | None]]:
    """For staff's first reply and for each decision: when the wait began, and when it ended if it has."""
    for handoff in story.handoffs:
        replies = (reply.created_at for reply in story.staff_replies if reply.created_at >= handoff.created_at)
        if handoff.reason not in _BEGUN_BY_STAFF and ((replied := next(replies, None)) or handoff.status != "closed"):
            yield "reply_wait", handoff.created_at, replied
    decided = {decision.detail.get("action"): decision.created_at for decision in reversed(story.decisions)}
    sent = [turn.created_at for turn in story.turns if turn.outcome == "sent_for_approval"]
    for action in story.actions:
        waited = action.id in decided or action.status == Status.WAITING
        if waited and not WRITES[action.kind].promised_earlier:  # that one waits for a parcel, and not for staff
            began = next((moment for moment in sent if moment >= action.created_at), action.created_at)
            yield "decision_wait", began, decided.get(action.id)


def _sent_back(action: Row[Any]) -> dict[str, int]:
    """The units of a return, an exchange or a claim that the shopper confirmed, by reason and product."""
    goodwill = action.arguments.get("by_staff") and not action.arguments.get("fault")
    if action.status in _NEVER_MADE or goodwill or WRITES[action.kind].promised_earlier:
        return {}
    reason = action.arguments.get("fault") or ("exchanged" if action.kind == ExchangeItems.name else UNWANTED)
    return {f"product:{reason}:{title}": units for title, units in action.details.get("products", {}).items()}


def _bucket(seconds: float) -> int:
    return math.ceil(math.log(max(seconds * 1000, 1), LATENCY_STEP))
