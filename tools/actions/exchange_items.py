"""Exchange delivered items for other variants. It moves no money: staff release the rest when the goods arrive."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

from tools.actions.base import Case, Denial, Details, Found, Progress, Verdict
from tools.actions.claims import Claim
from tools.actions.orders import NeedsProducts, details_of, refund_difference, swap_progress, swap_terms
from tools.actions.receive_exchange import ReceiveExchange
from tools.commerce import ZERO, Order, ReturnLine, tally
from tools.providers import Providers


class ExchangeItems(Claim, NeedsProducts):
    name = "exchange_items"
    proves = "exchange_opened"
    what = (
        "exchange {{ items }} from order {{ order }} for {{ new_items }}"
        "{% if expected %}, with the {{ expected }} difference refunded once your return arrives{% endif %}"
    )
    done = (
        "Your exchange of {{ items }} for {{ new_items }} is open on order {{ order }}"
        "{% if amount %}, and the {{ amount }} difference has been refunded{% endif %}. {{ instructions }} "
        "Once your return arrives, our team will release the replacement"
        "{% if expected %} and the {{ expected }} difference{% endif %}."
    )

    lines: tuple[ReturnLine, ...]

    def rule(self, case: Case[Order]) -> Verdict:
        verdict = self.returnable(case, self._removed)
        if isinstance(verdict, Denial):
            return verdict
        if self.fault:  # faulty goods cannot be sold again, so new ones cost the shop what a refund would
            verdict = replace(verdict, worth=case.record.price_of(self._removed))
        terms = self.with_fault(case, swap_terms(case, verdict, self._removed, self._added))
        return terms if isinstance(terms, Denial) else replace(terms, amount=None, promised=terms.amount or ZERO)

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, self._removed, self._added)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        if not self._opened(record, key):
            await providers.need_store().open_return(record, self.lines, f"{key}-return")
        await refund_difference(providers, record, amount, key)  # only a row stored by 0.1.0 has an amount

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        return swap_progress(record, self._opened(record, key), amount, key)

    def on_receipt(self, key: str, promised: Decimal | None) -> ReceiveExchange:
        return ReceiveExchange(
            target=self.target,
            return_key=f"{key}-return",
            units=self._removed,
            promised=promised or ZERO,
            added=self._added,
            products=self.products,
        )

    def _opened(self, order: Order, key: str) -> bool:
        return any(parcel.key == f"{key}-return" for parcel in order.returns)

    @property
    def _removed(self) -> Counter[str]:
        return tally({line.line_id: line.quantity} for line in self.lines)

    @property
    def _added(self) -> Counter[str]:
        return tally({line.exchange_for or "": line.quantity} for line in self.lines)
