"""Release an exchange's replacements, and any difference, once staff have the goods back."""

from tools.actions.base import Case, Denial, Details, Found, Terms, Verdict
from tools.actions.orders import NeedsProducts, details_of
from tools.actions.receipts import ReturnReceipt
from tools.commerce import Order


class ReceiveExchange(ReturnReceipt, NeedsProducts):
    name = "receive_exchange"
    proves = "exchange_opened"
    what = (
        "complete your exchange of {{ items }}{{ ' for %s' % new_items if new_items }} from order {{ order }}"
        "{% if amount %} and refund the {{ amount }} difference{% endif %}"
    )
    done = (
        "Your return from order {{ order }} has arrived, and the replacement is next to be sent."
        "{% if amount %} The {{ amount }} difference has been refunded to the way you paid.{% endif %}"
    )

    added: dict[str, int]

    def rule(self, case: Case[Order]) -> Verdict:
        if not self.is_awaited(case.record):
            return Denial("already_claimed")
        return Terms(self.payable(case) or None, for_staff="return_on_its_way")

    def describe(self, found: Found[Order]) -> Details:
        outstanding = None if self.promised else found.record.outstanding
        return details_of(found, self.units, self.added, outstanding=outstanding)
