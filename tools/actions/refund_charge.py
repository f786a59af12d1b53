"""Refund a charge that repeats an earlier one."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal
from typing import ClassVar

from tools.actions.base import Case, Denial, Details, Found, Lowerable, Progress, Terms, Verdict, Write, refund_progress
from tools.commerce import Charge, rounded
from tools.providers import Providers

_ALIKE_WITHIN = timedelta(days=3)


def originals(charge: Charge, charges: Sequence[Charge]) -> list[Charge]:
    """The earlier charges that this one may repeat. The first never repeats a later one, so it is never refunded."""
    if charge.status != "succeeded":
        return []
    place = (charge.created_at, charge.id)
    earlier = (other for other in charges if other.status == "succeeded" and (other.created_at, other.id) < place)
    return [other for other in earlier if same_invoice(charge, other) or _looks_alike(charge, other)]


def same_invoice(charge: Charge, other: Charge) -> bool:
    return charge.invoice is not None and charge.invoice == other.invoice


def _looks_alike(charge: Charge, other: Charge) -> bool:
    same_sum = (charge.paid, charge.currency) == (other.paid, other.currency)
    return same_sum and charge.created_at - other.created_at <= _ALIKE_WITHIN


def _doubt(charge: Charge, earlier: Sequence[Charge]) -> str | None:
    """Why the shop may not owe this charge back, if it may not."""
    payments = [other.paid for other in earlier if same_invoice(charge, other)]
    if charge.paid not in payments:
        return "only_looks_alike"
    if charge.invoice_due is not None and sum(payments) < charge.invoice_due:
        return "paid_in_parts"
    return "already_credited" if charge.invoice_credited else None


class RefundCharge(Write[Charge], Lowerable):
    name = "refund_charge"
    proves = "refunded"
    what = "refund {{ amount }} for the duplicate charge{% if subject %} for {{ subject }}{% endif %} on {{ day }}"
    done = (
        "I've refunded {{ amount }} for the duplicate charge{{ ' for ' ~ subject if subject }} on {{ day }}. "
        "It goes back to the way you paid."
    )
    texts: ClassVar = {
        "why_paid_in_parts": "without this charge its invoice would not be paid in full",
        "why_already_credited": "the overpayment is in the customer's credit balance; remove it if you refund",
    }
    personal = ("email",)

    email: str

    async def gather(self, providers: Providers, known: Charge | None = None) -> Found[Charge] | None:
        billing = providers.need_billing()
        charge, charges = await asyncio.gather(billing.charge(self.target), billing.charges_of(self.email))
        return Found(charge, charges=charges) if charge else None

    def rule(self, case: Case[Charge]) -> Verdict:
        charge, earlier = case.record, originals(case.record, case.found.charges)
        standing = [other for other in earlier if not other.refunded]
        amount = rounded(self.lowered(charge.balance - case.reserved.amount), charge.currency)
        if not earlier:
            return Denial("no_duplicate")
        if charge.disputed or any(other.disputed for other in earlier):
            return Denial("disputed", hand_over=True)
        if not standing or amount <= 0:
            return Denial("duplicate_refunded")
        return Terms(amount, for_staff=_doubt(charge, standing))

    def describe(self, found: Found[Charge]) -> Details:
        return Details(subject=found.record.description, day=found.record.created_at)

    async def call(self, providers: Providers, record: Charge, amount: Decimal | None, key: str) -> None:
        assert amount
        await providers.need_billing().refund(record, amount, key)

    def read_back(self, record: Charge, amount: Decimal | None, key: str) -> Progress:
        return refund_progress(record, key)
