"""Pay back the difference when the shop's price has fallen since the order, once for a line."""

from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Lowerable, Progress, Terms, Verdict, refund_progress
from tools.actions.line_rules import barred, exceptions_on, past_adjusting, set_for
from tools.actions.orders import NeedsProducts, free_units, labels, left_of
from tools.commerce import ZERO, Line, Order, Variant, rounded
from tools.providers import Providers

_WINDOW = "price_adjustment_days"


def drop_in(order: Order, line: Line, now: Variant) -> Decimal:
    """What one unit cost beyond today's price. Discounts count as part of the fall, and tax falls with it."""
    fall = max(ZERO, line.price - line.discount / line.quantity - now.price)
    return fall if order.taxes_included else fall * (1 + line.tax_rate)


class AdjustPrice(NeedsProducts, Lowerable):
    name = "adjust_price"
    proves = "refunded"
    what = "refund {{ amount }} for the drop in price of {{ items }} from order {{ order }}"
    done = "I've refunded {{ amount }} for the drop in price of {{ items }} from order {{ order }}."
    texts: ClassVar = {
        "denied_no_price_drop": "I checked today's price of the {{ items }}, and it is no lower than what you paid.",
        "denied_already_adjusted": "The price of the {{ items }} was adjusted before, and I can do that only once.",
        "denied_adjustment_window_passed": (
            "Sorry, prices can be adjusted within {{ adjustment_window }} of ordering, "
            "and order {{ order }} was placed on {{ placed }}."
        ),
        "denied_price_unknown": "I can't compare today's price for that, so a person needs to check it.",
        "why_price_unknown": "a price adjustment is wanted for an item that is no longer sold, or in another currency",
        "why_refunded_before": "the order has an earlier refund that names no item, which may have been for this",
        "checked_price": "the sum is from the shop's own price now",
        "button_price_adjustment": "Claim a price drop",
    }
    after_delivery = True

    lines: tuple[str, ...]

    def rule(self, case: Case[Order]) -> Verdict:
        order, stock, free = case.record, case.found.variants, free_units(case)
        if order.status == "cancelled":
            return Denial("already_cancelled")
        named = order.lines_in(self.lines)
        if not (lines := [line for line in named if line.id not in case.reserved.price_drops]):
            return Denial("already_adjusted", {"items": [line.label for line in named]})
        if not (lines := [line for line in lines if free[line.id]]):
            return Denial("already_claimed")
        sold = [line for line in lines if line.variant_id in stock and order.currency == case.tenant.currency]
        drops = {line.id: drop for line in sold if (drop := drop_in(order, line, stock[line.variant_id][1]))}
        if not drops and len(sold) < len(lines):
            return Denial("price_unknown", hand_over=True)
        if not drops:
            return Denial("no_price_drop", {"items": [line.label for line in lines]})
        lines = order.lines_in(drops)
        in_time = [line for line in lines if not past_adjusting(case, line)]
        late = barred(case, lines, past_adjusting, "adjustment_window_passed", _WINDOW, placed=order.placed_at)
        if late and not in_time:
            return late
        if order.awaits_payment:
            return Denial("not_paid", hand_over=True)
        return self._terms(case, in_time, drops)

    def _terms(self, case: Case[Order], lines: list[Line], drops: dict[str, Decimal]) -> Verdict:
        order, free = case.record, free_units(case)
        units = {line.id: free[line.id] for line in lines}
        whole = sum((drops[line] * count for line, count in units.items()), ZERO)
        if (amount := rounded(self.lowered(left_of(order, whole, case.reserved.amount)), order.currency)) <= 0:
            return Denial("nothing_left")
        terms = Terms(amount, units, checked=("price",), exceptions=exceptions_on(case, lines, _WINDOW))
        paid_back = {line: drops[line] * amount / whole for line in units}
        terms = terms.showing(items=labels(order, units), price_drops=paid_back)
        unexplained = any(not each.units and each.key not in case.reserved.keys for each in order.standing_refunds)
        terms = terms.held("no_window" if None in set_for(case, lines, _WINDOW) else None)
        return terms.held("refunded_before" if unexplained else None)

    def describe(self, found: Found[Order]) -> Details:
        return Details(order=found.record.number)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        assert amount
        await providers.need_store().refund(record, {}, amount, key, to_credit=self.to_credit)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        return refund_progress(record, key)


class CreditPriceDrop(AdjustPrice):
    name = "credit_price_drop"
    proves = "credited"
    what = "give you {{ amount }} in store credit for the drop in price of {{ items }} from order {{ order }}"
    done = "I've added {{ amount }} of store credit to your account for the drop in price of {{ items }}."

    @property
    def to_credit(self) -> bool:
        return True
