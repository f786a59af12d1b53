"""The mock billing provider."""

from datetime import UTC, datetime
from decimal import Decimal
from itertools import count
from typing import Any

from dateutil.relativedelta import relativedelta

from tools.commerce import Charge, Subscription
from tools.mock.records import MockRecords, with_refund
from tools.providers import Refused, SubscriptionChange


class MockBilling:
    def __init__(self, records: MockRecords) -> None:
        self._records = records

    async def charge(self, charge_id: str) -> Charge | None:
        return await self._records.get(Charge, charge_id)

    async def charges_of(self, email: str) -> list[Charge]:
        charges = await self._records.where(Charge, "email", email.lower())
        return sorted(charges, key=lambda charge: charge.created_at, reverse=True)

    async def subscription(self, subscription_id: str) -> Subscription | None:
        plan = await self._records.get(Subscription, subscription_id)
        return plan and _shown(plan)

    async def subscriptions_of(self, email: str) -> list[Subscription]:
        return [_shown(plan) for plan in await self._records.where(Subscription, "email", email.lower())]

    async def refund(self, charge: Charge, amount: Decimal, key: str) -> None:
        def apply(current: Charge) -> dict[str, Any]:
            if current.status != "succeeded":
                raise Refused("only a successful charge can be refunded")
            return with_refund(current, amount, {}, key)

        await self._records.change(charge, key, ["refund", amount], apply)

    async def change_subscription(
        self, subscription: Subscription, change: SubscriptionChange, key: str, *, until: datetime | None = None
    ) -> None:
        def apply(current: Subscription) -> dict[str, Any]:
            if current.status == "cancelled":
                raise Refused("a subscription that has ended cannot be changed")
            if current.scheduled or (change in ("pause", "skip") and not current.pausable):
                raise Refused("this subscription does not take that change")
            ended = _ended_by_now(current)
            return ended | _changed(current.model_copy(update=ended), change, until)

        await self._records.change(subscription, key, [change], apply)


def _changed(plan: Subscription, change: SubscriptionChange, until: datetime | None) -> dict[str, Any]:
    """Every mock subscription renews monthly."""
    undone = {"renews_at": plan.skipped or plan.renews_at, "skipped": None, "resumes_at": None}
    match change:
        case "cancel":
            return undone | {"cancel_at_period_end": True}
        case "pause":
            if until and (plan.status == "paused" or plan.ending or plan.ends_at or until <= datetime.now(UTC)):
                raise Refused("this subscription cannot be paused until then")
            return undone | {"status": "paused", "resumes_at": until}
        case "resume":
            return undone | {"status": "active", "cancel_at_period_end": False}
    if plan.status != "active" or plan.cancel_at_period_end or plan.skipped or plan.renews_at is None:
        raise Refused("this subscription has no renewal to skip")
    return {"skipped": plan.renews_at, "renews_at": plan.renews_at + relativedelta(months=1)}


def _ended_by_now(plan: Subscription) -> dict[str, Any]:
    """A pause's end starts a new period."""
    now = datetime.now(UTC)
    if plan.resumes_at and plan.resumes_at <= now:
        renewals = (plan.resumes_at + relativedelta(months=months) for months in count(1))
        return {"status": "active", "resumes_at": None, "renews_at": next(day for day in renewals if day > now)}
    return {"skipped": None} if plan.skipped and plan.skipped <= now else {}


def _shown(stored: Subscription) -> Subscription:
    plan = stored.model_copy(update=_ended_by_now(stored))
    return plan.model_copy(update={"renews_at": plan.resumes_at or plan.renews_at})
