"""Send damaged, wrong, missing or spoiled items again, with nothing to come back."""

from dataclasses import replace
from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Progress, Verdict
from tools.actions.claims import KeptClaim
from tools.actions.orders import NeedsProducts, owed_for
from tools.actions.refund_items import NO_RETURN_NEEDED
from tools.commerce import Order
from tools.providers import Providers


class ReplaceItems(KeptClaim, NeedsProducts):
    name = "replace_items"
    proves = "replaced"
    what = "send a free replacement for {{ items }} from order {{ order }}, to the address on that order"
    done = "I've ordered a replacement for {{ items }} from order {{ order }}, at no charge." + NO_RETURN_NEEDED
    texts: ClassVar = {
        "denied_no_address": "Order {{ order }} has no delivery address, so a person needs to arrange that.",
        "why_no_address": "a replacement is wanted, and the order has no delivery address",
        "why_not_paid_for": "the items were free, a replacement themselves, or have been refunded in part",
    }

    def rule(self, case: Case[Order]) -> Verdict:
        order, verdict = case.record, self.claimable(case, self.units)
        if isinstance(verdict, Denial):
            return verdict
        lines = order.lines_in(self.units)
        if gone := [line.label for line in lines if not case.found.in_stock(line.variant_id)]:
            return Denial("out_of_stock", {"items": gone})
        if order.address is None and case.tenant.tools.mode == "live":
            return Denial("no_address", hand_over=True)
        paid = {line.id: order.price_of({line.id: self.units[line.id]}) for line in lines}
        # What was free would count for nothing against the limits, and could be replaced without end.
        worth = sum((paid[line.id] or line.price * self.units[line.id] for line in lines), Decimal(0))
        paid_for = all(paid.values()) and owed_for(order, self.units, case.reserved.amount) * 100 >= worth * 99
        return self.with_fault(case, replace(verdict, worth=worth).held(None if paid_for else "not_paid_for"))

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        await providers.need_store().replace(record, self.units, key)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        begun = (Progress.DONE if sent.placed else Progress.PARTIAL for sent in record.replacements if sent.key == key)
        return next(begun, Progress.ABSENT)
