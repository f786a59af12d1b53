"""Refund a return once staff have the goods back."""

from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Terms, Verdict
from tools.actions.orders import details_of
from tools.actions.receipts import ReturnReceipt
from tools.commerce import Order


class RefundReturn(ReturnReceipt):
    name = "refund_return"
    proves = "refunded"
    what = "refund {{ amount }} for your return of {{ items }} from order {{ order }}"
    done = "Your return from order {{ order }} has arrived, and {{ amount }} has been refunded to the way you paid."
    texts: ClassVar = {
        "action_not_released": "Your return from order {{ order }} needs a person to finish it.",
        "why_refund_not_released": "a return could not be settled from here; check what is still owed",
    }

    def rule(self, case: Case[Order]) -> Verdict:
        if not self.is_awaited(case.record):
            return Denial("already_claimed")
        amount = self.payable(case)
        return Terms(amount, for_staff="return_on_its_way") if amount > 0 else Denial("nothing_left")

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, self.units)


class CreditReturn(RefundReturn):
    name = "credit_return"
    proves = "credited"
    what = "give you {{ amount }} in store credit for your return of {{ items }} from order {{ order }}"
    done = "Your return from order {{ order }} has arrived, and {{ amount }} of store credit is on your account."
