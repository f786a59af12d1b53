"""Says how each conversation ended and what it adds to the insights, away from the path of a turn."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

from agents.desk import Desk
from config.tenant import Tenant
from memory import summaries
from memory.database import Database
from memory.ledger import Status
from memory.summaries import Counted, Ending, Story, Summary

MILLIONTHS = 10**6
"""Money is totalled in millionths, so that every total is a whole number."""
LATENCY_STEP = 1.1
"""Reply times are counted in buckets, each this many times as long as the last, from one millisecond."""

_BATCH = 100  # small, since shoppers' turns wait for the same writer
_OPENING_LENGTH = 200
_NO_REQUEST = frozenset({"smalltalk", "blocked"})  # "off topic" may be a request that was misread, so it counts
_SERVED = frozenset({"answered", "action_done", "action_pending"})


async def catch_up(database: Database, desks: Mapping[str, Desk]) -> None:
    """Summarises every conversation that has changed. Any number of workers may do so at once."""
    tenants = {name: desk.tenant for name, desk in desks.items()}
    more = (await database.read(summaries.changes, tenants, 1)).more
    while more:
        more = await database.write(_summarise_batch, tenants)


def _summarise_batch(connection: Connection, tenants: Mapping[str, Tenant]) -> bool:
    changes = summaries.changes(connection, tenants, _BATCH)
    stories = summaries.stories(connection, changes.conversation_ids)
    served = [story for story in stories if story.conversation.tenant in tenants]
    summaries.store(connection, [_summarise(tenants[story.conversation.tenant], story) for story in served])
    summaries.mark_read(connection, changes, [s.conversation for s in stories if s.conversation.tenant not in tenants])
    return changes.more


def _summarise(tenant: Tenant, story: Story) -> tuple[Summary, str]:
    """The summary, and the text to find it by."""
    conversation, turns, ending = story.conversation, story.turns, _ending(story)
    opening = next((turn for turn in turns if turn.outcome not in _NO_REQUEST), turns[0])
    summary = Summary(
        conversation_id=conversation.id,
        tenant=tenant.id,
        customer=conversation.identity.email,
        opening=opening.message[:_OPENING_LENGTH],
        intent=opening.intent,
        ending=ending,
        turns=sum(map(_by_shopper, turns)),
        counted=_count(tenant, story, opening, ending),
        updated_at=turns[-1].created_at,
    )
    orders = [*conversation.focus.orders, *(action.details.get("order", "") for action in story.actions)]
    return summary, " ".join([summary.customer or "", *orders, *(turn.message for turn in turns)])


def _ending(story: Story) -> Ending:
    """Silence is not success: "resolved" needs the last request served, nothing left open and no thumbs down."""
    outcomes = [turn.outcome for turn in story.turns if turn.outcome not in _NO_REQUEST]
    if story.handoffs:
        return "handed_off"
    if "sent_for_approval" in outcomes:
        return "sent_for_approval"
    if any(turn.rating == "down" for turn in story.turns):
        return "rated_down"
    if not outcomes:
        return "no_request"
    lapsed = bool(story.actions) and story.actions[-1].status == Status.EXPIRED
    if story.conversation.tasks or outcomes[-1] == "asked" or lapsed:
        return "gave_up"
    return "resolved" if outcomes[-1] in _SERVED else "unanswered"


def _count(tenant: Tenant, story: Story, opening: Row[Any], ending: Ending) -> Counted:
    days: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def on(moment: datetime) -> Counter[str]:
        return days[moment.astimezone(tenant.brand.timezone).date().isoformat()]

    on(opening.created_at).update([f"ending:{ending}", f"intent:{opening.intent}"])
    for turn in story.turns:
        day = on(turn.created_at)
        day["cost:USD"] += round(turn.cost * MILLIONTHS)
        day[f"rating:{turn.rating}"] += turn.rating is not None
        day[f"latency:{_bucket(turn.seconds)}"] += _by_shopper(turn)
    for handoff in story.handoffs:
        on(handoff.created_at)[f"handoff:{handoff.reason}"] += 1
    for action in story.actions:
        if action.status == Status.DONE and action.amount:
            on(action.cleared_at or action.created_at)[f"refunded:{action.currency}"] += int(action.amount * MILLIONTHS)
    return {day: +counts for day, counts in days.items()}


def _by_shopper(turn: Row[Any]) -> bool:
    return bool(turn.message or turn.attachments)


def _bucket(seconds: float) -> int:
    return math.ceil(math.log(max(seconds * 1000, 1), LATENCY_STEP))
