"""Remove, add or swap items before an order ships."""

from collections import Counter
from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Progress, Verdict
from tools.actions.orders import (
    NeedsProducts,
    details_of,
    free_units,
    list_prices,
    refund_difference,
    swap_progress,
    swap_terms,
    within_cancel_window,
)
from tools.commerce import ZERO, Order, tally
from tools.providers import Providers


class EditOrder(NeedsProducts):
    """`result` is the end state and not the change, so that making it twice does no harm."""

    name = "edit_order"
    proves = "order_edited"
    what = (
        "{% if items and new_items %}swap {{ items }} for {{ new_items }} in"
        "{% elif items %}remove {{ items }} from{% else %}add {{ new_items }} to{% endif %} order {{ order }}"
        "{% if amount %} and refund {{ amount }}{% endif %}"
    )
    done = (
        "Order {{ order }} is updated: {% if items and new_items %}{{ new_items }} in place of {{ items }}"
        "{% elif items %}{{ items }} removed{% else %}{{ new_items }} added{% endif %}."
        "{% if amount %} I've refunded {{ amount }} to the way you paid.{% endif %}"
    )
    texts: ClassVar = {
        "why_discount_kept": "an item that stays has a deep discount, which the removed one may have earned"
    }

    removed: dict[str, int]
    added: dict[str, int]
    result: dict[str, int]

    @staticmethod
    def outcome(order: Order, removed: dict[str, int], added: dict[str, int]) -> dict[str, int]:
        """How many the order would hold of each variant that changes."""
        taken_out = tally({line.variant_id: removed[line.id]} for line in order.lines_in(removed))
        after = order.held + Counter(added) - taken_out
        return {variant: after[variant] for variant in [*taken_out, *added] if after[variant] != order.held[variant]}

    def rule(self, case: Case[Order]) -> Verdict:
        order, verdict = case.record, within_cancel_window(case, self.removed)
        if isinstance(verdict, Denial):
            return verdict
        if case.reserved.units or case.reserved.amount:
            return Denial("other_request_open")
        if Counter(self.removed) - free_units(case) or self.result != self.outcome(order, self.removed, self.added):
            return Denial("changed")
        if not self.result:
            return Denial("no_change")
        if any(line.issued for line in order.lines_in(self.removed)):
            return Denial("not_a_parcel", hand_over=True)
        if not self.added and not (order.goods or order.units) - Counter(self.removed):
            return Denial("empties_order")
        return swap_terms(case, verdict, self.removed, self.added)

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, self.removed, self.added)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        if not self._made(record):
            saves = amount or await self._saving(providers, record)
            await providers.need_store().edit(record, self.result, f"{key}-edit", saves=saves)
        await refund_difference(providers, record, amount, key)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        return swap_progress(record, self._made(record), amount, key)

    async def _saving(self, providers: Providers, order: Order) -> Decimal | None:
        """Zero for an even swap. None for one that staff approved knowing that it would leave a balance."""
        found = await self.gather(providers, order)
        assert found
        given_up, taken = list_prices(found, self.removed, self.added)
        discounted = any(line.discount for line in order.lines_in(self.removed))
        return ZERO if given_up == taken and not discounted else None

    def _made(self, order: Order) -> bool:
        return all(order.held[variant] == count for variant, count in self.result.items())
