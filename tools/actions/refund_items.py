"""Refund damaged, wrong, missing or spoiled items without a return."""

from collections.abc import Sequence
from decimal import Decimal
from typing import ClassVar

from config.intents import Fault
from tools.actions.base import Case, Denial, Details, Found, Lowerable, Progress, Terms, Verdict, refund_progress
from tools.actions.orders import OrderWrite, claimable, is_late, labels, owed_for
from tools.commerce import Order, rounded
from tools.providers import Providers


class RefundItems(OrderWrite, Lowerable):
    name = "refund_items"
    proves = "refunded"
    what = "refund {{ amount }} for {{ items }} from order {{ order }}"
    done = (
        "I've refunded {{ amount }} for {{ items }} from order {{ order }}. It goes back to the way you paid."
        "{{ ' There is no need to send anything back.' if subject != 'missing' }}"
    )
    texts: ClassVar = {"why_late_claim": "it was reported after the claim window had closed"}

    units: dict[str, int]
    fault: Fault
    photos: tuple[str, ...] = ()

    def rule(self, case: Case[Order]) -> Verdict:
        order, verdict = case.record, claimable(case, self.units)
        if isinstance(verdict, Denial):
            return verdict
        travelling = (parcel for parcel in order.shipments if not parcel.delivered)
        if self.fault is Fault.MISSING and any(parcel.units.keys() & self.units.keys() for parcel in travelling):
            return Denial("on_its_way")
        amount = rounded(self.lowered(owed_for(order, self.units, case.reserved.amount)), order.currency)
        if amount <= 0:
            return Denial("nothing_left")
        if self.fault in case.policy.photo_required_for and not self.photos:
            return Denial("photo_needed")
        arrivals = filter(None, map(order.arrival_of, self.units))
        late = any(is_late(case, arrival, case.policy.claim_window_days) for arrival in arrivals)
        for_staff = "photo_seen_before" if case.reserved.photo_seen else "late_claim" if late else verdict.for_staff
        return Terms(amount, self.units, for_staff)

    def describe(self, found: Found[Order]) -> Details:
        return Details(order=found.record.number, items=labels(found.record, self.units), subject=self.fault)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        assert amount
        await providers.need_store().refund(record, self.units, amount, key)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        return refund_progress(record, key)

    def evidence(self) -> Sequence[str]:
        return self.photos
