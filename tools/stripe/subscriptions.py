"""Changes to a subscription. Each step is taken only if it is still to be done, so a change can be repeated."""

from datetime import datetime

from stripe.params import SubscriptionResumeParams, SubscriptionScheduleCreateParams, SubscriptionUpdateParams

from tools.commerce import Subscription
from tools.providers import Refused, SubscriptionChange
from tools.stripe import records
from tools.stripe.client import StripeClient
from tools.stripe.records import KEY_FIELD, PAUSE_KEY, SKIP_FIELD, TERM_FIELD, Json


async def apply_change(
    client: StripeClient, known: Subscription, change: SubscriptionChange, key: str, until: datetime | None
) -> None:
    service, schedules = client.subscriptions, client.subscription_schedules
    current = await client.read(service.retrieve_async, known.id, {"expand": ["schedule"]})
    if current["status"] == "canceled":
        raise Refused(f"{known.id} has ended")
    if change == "skip" and records.key_of(current) == key:
        return
    ends = int(until.timestamp()) if until and change == "pause" else None
    paused, timed_already = current["status"] == "paused", ends is not None and records.resumes_at(current) == ends
    if current["schedule"] and not records.own_pause(current):
        raise Refused(f"{known.id} follows a schedule")
    if change == "skip":
        _require_skippable(current, known.renews_at)
    if ends and not timed_already and (records.is_paused(current) or current["cancel_at"]):
        raise Refused(f"{known.id} is paused already, or is due to end")
    if current["schedule"] and not timed_already:
        schedule, once = current["schedule"]["id"], f"{key}-release"
        await client.write(schedules.release_async, schedule, {"preserve_cancel_date": True}, {"idempotency_key": once})
    if ends and not timed_already:
        await client.write(schedules.create_async, _timed_pause(known.id, ends), {"idempotency_key": key})
    elif change == "pause" and not ends and not paused:
        await client.write(service.pause_async, known.id, {}, {"idempotency_key": key})
    if update := _skip(current, key) if change == "skip" else _update(current, change):
        await client.write(service.update_async, known.id, update, {"idempotency_key": f"{key}-update"})
    if change == "resume" and paused:
        once_paid: SubscriptionResumeParams = {"payment_behavior": "resume_on_payment_success"}
        await client.write(service.resume_async, known.id, once_paid, {"idempotency_key": f"{key}-resume"})


def _timed_pause(subscription_id: str, ends: int) -> SubscriptionScheduleCreateParams:
    """Only a schedule both stops the service and starts it again."""
    return {
        "from_subscription": subscription_id,
        "pause_schedules": [
            {
                "key": PAUSE_KEY,
                "pause": {"pause_at": {"type": "now"}},
                "resume": {"resume_at": {"type": "timestamp", "timestamp": ends}},
            }
        ],
    }


def _require_skippable(current: Json, renewal: datetime | None) -> None:
    due = renewal is not None and int(renewal.timestamp()) == records.period_end(current)
    stopped = records.is_paused(current) or records.skipped(current) or current["cancel_at_period_end"]
    if not due or stopped or not records.is_pausable(current):
        raise Refused(f"{current['id']} has no such renewal to skip")


def _skip(current: Json, key: str) -> SubscriptionUpdateParams:
    """Collection starts again halfway to the next renewal, well clear of both invoices."""
    renewal = records.period_end(current)
    ends = (renewal + records.renewal_after(current)) // 2
    return {
        "pause_collection": {"behavior": "void", "resumes_at": ends},
        "metadata": {KEY_FIELD: key, SKIP_FIELD: str(ends)},
    }


def _update(current: Json, change: SubscriptionChange) -> SubscriptionUpdateParams:
    update: SubscriptionUpdateParams = {}
    cancelled, end = current["cancel_at_period_end"], records.term_end(current)
    if change == "cancel" and not cancelled:
        update = {"cancel_at_period_end": True, "metadata": {TERM_FIELD: str(end or "")}}
    elif change == "resume" and cancelled and end:
        update = {"cancel_at": end, "proration_behavior": "none", "metadata": {TERM_FIELD: ""}}
    elif change == "resume" and cancelled:
        update = {"cancel_at_period_end": False}
    if records.skipped(current) or (change == "resume" and current["pause_collection"]):
        update["pause_collection"] = ""
    return update
