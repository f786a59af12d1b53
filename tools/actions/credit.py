"""What the writes that may pay in store credit share."""

from decimal import Decimal
from typing import Any

from tools.actions.base import Case, Denial, Progress, Write, refund_progress
from tools.commerce import ZERO, Order, Refund, rounded
from tools.providers import Providers

BONUS_UNPAID = "bonus_unpaid"


class Creditable(Write[Order]):
    """With `bonus_percent`, even 0, it pays in store credit. Its amount is then the whole credit, bonus included."""

    bonus_percent: Decimal | None = None

    @property
    def to_credit(self) -> bool:
        return self.bonus_percent is not None

    def not_on_offer(self, case: Case[Any]) -> Denial | None:
        offered = case.policy.store_credit_bonus_percent
        if not self.to_credit or offered == self.bonus_percent:
            return None
        return Denial("no_store_credit" if offered is None else "changed")

    def with_bonus(self, price: Decimal, currency: str) -> Decimal:
        return price + rounded(price * (self.bonus_percent or ZERO) / 100, currency)

    def drawn(self, amount: Decimal, currency: str) -> Decimal:
        percent = self.bonus_percent or ZERO
        return amount - rounded(amount * percent / (100 + percent), currency)

    async def add_bonus(
        self, providers: Providers, order: Order, amount: Decimal | None, key: str, return_id: str | None = None
    ) -> None:
        """After the refund that it goes on top of."""
        if amount and (bonus := amount - self.drawn(amount, order.currency)):
            store = providers.need_store()
            order = await store.order(order.id) or order
            if (refund := _credit_in(order, key, return_id)) and not refund.bonus:
                await store.add_bonus(order, refund.id, bonus, f"{key}-bonus")

    def paid(self, order: Order, amount: Decimal | None, key: str, return_id: str | None = None) -> Progress:
        refund, has_bonus = _credit_in(order, key, return_id), amount and amount != self.drawn(amount, order.currency)
        return Progress.PARTIAL if refund and has_bonus and not refund.bonus else refund_progress(order, key, return_id)

    def left_over(self, record: Order, amount: Decimal | None, key: str) -> str | None:
        return BONUS_UNPAID if self.paid(record, amount, key) is Progress.PARTIAL else None


def _credit_in(order: Order, key: str, return_id: str | None) -> Refund | None:
    return next((each for each in order.standing_refunds if each.to_credit and each.is_for(key, return_id)), None)
