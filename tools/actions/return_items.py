"""Open a return. It moves no money: staff release the refund or the store credit when the goods arrive."""

from dataclasses import replace
from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Progress, Verdict
from tools.actions.claims import Claim
from tools.actions.credit import Creditable
from tools.actions.line_rules import exceptions_on, set_for
from tools.actions.orders import details_of, owed_for
from tools.actions.refund_return import CreditReturn, RefundReturn
from tools.commerce import ZERO, Order, ReturnLine, rounded
from tools.providers import Providers


class ReturnItems(Claim, Creditable):
    name = "return_items"
    proves = "return_opened"
    what = (
        "open a return for {{ items }} from order {{ order }}, for a refund of {{ expected }}"
        "{{ ' after the %s return fee,' % fee if fee }} once you have sent it back and it arrives"
    )
    done = (
        "Your return of {{ items }} from order {{ order }} is open. {{ instructions }} "
        "Once it arrives, our team will release the refund of {{ expected }}."
    )
    texts: ClassVar = {
        "denied_fee_takes_all": "The return fee would leave nothing to refund, so a person should look at this.",
        "why_fee_takes_all": "the return fee is as much as the items cost",
    }

    units: dict[str, int]
    fee: Decimal = ZERO
    """As `fee_for` gave it when they asked."""

    def fee_for(self, case: Case[Order]) -> Decimal:
        """Kept once, so the highest of the lines' fees. It is set in the tenant's currency."""
        order = case.record
        fees = () if self.fault or self.to_credit else set_for(case, order.lines_in(self.units), "return_fee")
        return rounded(max(filter(None, fees), default=ZERO) / order.shop_rate, order.currency)

    def rule(self, case: Case[Order]) -> Verdict:
        order, fee = case.record, self.fee_for(case)
        terms = self.not_on_offer(case) or self.with_fault(case, self.returnable(case, self.units))
        if isinstance(terms, Denial):
            return terms
        price = owed_for(order, self.units)
        if fee != self.fee:
            return Denial("changed")
        if fee and fee >= price:
            return Denial("fee_takes_all", hand_over=True)
        promised = self.with_bonus(max(ZERO, price - fee), order.currency)
        terms = replace(terms, promised=promised).showing(fee=fee or None, bonus=max(ZERO, promised - price) or None)
        unpriced = fee and order.currency != case.tenant.currency and order.shop_rate == 1
        waivers = () if self.fault or self.to_credit else exceptions_on(case, order.lines_in(self.units), "return_fee")
        return terms.held("other_currency" if unpriced else None).under(waivers)

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, self.units, expected=ZERO)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        lines = [ReturnLine(line_id=line_id, quantity=count) for line_id, count in self.units.items()]
        await providers.need_store().open_return(record, lines, key, fee=self.fee)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        return Progress.DONE if any(parcel.key == key for parcel in record.returns) else Progress.ABSENT

    def on_receipt(self, key: str, promised: Decimal | None) -> RefundReturn | None:
        if not promised:
            return None
        kind = CreditReturn if self.to_credit else RefundReturn
        return kind(
            target=self.target, return_key=key, units=self.units, promised=promised, bonus_percent=self.bonus_percent
        )


class ReturnForCredit(ReturnItems):
    name = "return_for_credit"
    what = (
        "open a return for {{ items }} from order {{ order }}, for {{ expected }} in store credit"
        "{{ ', including a %s bonus,' % bonus if bonus }} once you have sent it back and it arrives"
    )
    done = (
        "Your return of {{ items }} from order {{ order }} is open. {{ instructions }} "
        "Once it arrives, our team will release your {{ expected }} of store credit."
    )

    bonus_percent: Decimal
