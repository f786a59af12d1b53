"""Cancel an order that has not shipped, and refund all of it."""

from dataclasses import replace
from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Progress, Verdict
from tools.actions.orders import OrderWrite, details_of, free_units, within_cancel_window
from tools.commerce import Order, rounded
from tools.providers import Providers


class CancelOrder(OrderWrite):
    name = "cancel_order"
    proves = "cancelled"
    what = "cancel order {{ order }} ({{ items }}){% if amount %} and refund {{ amount }}{% endif %}"
    done = "Order {{ order }} is cancelled.{% if amount %} I've refunded {{ amount }} to the way you paid.{% endif %}"
    texts: ClassVar = {"why_already_issued": "a gift card or download has been issued; deactivate it if you approve"}
    counts_as_refund = False

    by_staff: bool = False

    def rule(self, case: Case[Order]) -> Verdict:
        order, verdict = case.record, within_cancel_window(case, at_any_time=self.by_staff)
        if isinstance(verdict, Denial):
            return verdict
        if case.reserved.units or case.reserved.amount:
            return Denial("other_request_open")
        total = max(order.paid, order.total) * order.shop_rate
        limit = case.policy.auto_cancel_limit
        terms = replace(verdict, amount=rounded(order.balance, order.currency) or None, units=free_units(case))
        terms = terms.held("already_issued" if any(line.issued for line in order.lines) else None)
        return terms.held("over_cancel_limit" if case.exceeds("auto_cancel_limit", total, limit) or not limit else None)

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, found.record.units)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        await providers.need_store().cancel(record, key)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        if record.status != "cancelled":
            return Progress.ABSENT
        statuses = {refund.status for refund in record.refunds}
        if amount and record.balance > 0:
            return Progress.FAILED if "failed" in statuses else Progress.PENDING
        return Progress.PENDING if "pending" in statuses else Progress.DONE
