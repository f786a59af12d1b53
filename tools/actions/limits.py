"""The checks that every write passes, around its own rule."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from memory.casework.ledger import Spent
from tools import ownership
from tools.actions.base import Case, Denial, Terms, Verdict, Write
from tools.commerce import ZERO, Payment


def judge(write: Write[Any], case: Case[Any], customer: str, spent: Callable[[], Spent]) -> Verdict:
    """`spent` is asked only if the write counts against the refund limits."""
    if not ownership.owns(customer, case.record):
        return Denial("not_found")
    if case.reserved.same_request:
        return Denial("already_asked")
    verdict = write.rule(case)
    if isinstance(verdict, Terms) and _was_rejected(case, verdict) and not write.promised_earlier:
        verdict = verdict.held("rejected_before")
    if isinstance(verdict, Terms) and verdict.promised:
        total = verdict.promised + (verdict.worth or ZERO) + case.reserved.promised
        verdict = _unpayable(write, case, verdict.promised, total) or verdict
    if isinstance(verdict, Terms) and (value := verdict.worth or verdict.amount):
        verdict = _judge_money(write, case, verdict, value, spent)
    if isinstance(verdict, Terms) and not verdict.for_staff and case.tenant.tools.approve_every_write:
        return replace(verdict, for_staff="every_write")
    return verdict


def refund_limits(case: Case[Any], amount: Decimal, spent: Spent) -> str | None:
    """The automatic limit that this refund would pass, if any."""
    policy, value = case.policy, amount * case.record.shop_rate
    if case.exceeds("auto_refund_limit", _total_refunded(case, amount), policy.auto_refund_limit):
        return "over_refund_limit"
    if case.exceeds("auto_refund_per_customer_30d", spent.by_customer + value, policy.auto_refund_per_customer_30d):
        return "over_customer_limit"
    if case.exceeds("auto_refund_per_day", spent.by_brand + value, policy.auto_refund_per_day):
        return "over_daily_limit"
    return None


def _was_rejected(case: Case[Any], terms: Terms) -> bool:
    """Whether staff have turned down a request for any of the same goods or money, whatever its sum or remedy."""
    takes_something = bool(terms.units or terms.amount)
    return takes_something and any(not units or units.keys() & terms.units.keys() for units in case.reserved.rejected)


def _judge_money(
    write: Write[Any], case: Case[Any], terms: Terms, value: Decimal, spent: Callable[[], Spent]
) -> Verdict:
    payment: Payment = case.record
    if terms.amount and write.drawn(terms.amount, payment.currency) > payment.balance - case.reserved.amount:
        return Denial("nothing_left")
    if denial := _unpayable(write, case, terms.amount, value):
        return denial
    terms = terms.held("disputed" if payment.disputed else None)
    if payment.currency != case.tenant.currency and payment.shop_rate == 1:
        return terms.held("other_currency")  # with no rate, the limits cannot be applied
    return terms.held(refund_limits(case, value, spent())) if write.counts_as_refund else terms


def _unpayable(write: Write[Any], case: Case[Any], amount: Decimal | None, value: Decimal) -> Denial | None:
    """No approval lifts these, so a sum that meets one is neither paid nor promised."""
    if amount and not (write.to_credit or case.record.refundable_here):
        return Denial("paid_elsewhere", hand_over=True)
    if case.exceeds("max_refund", _total_refunded(case, value), case.policy.max_refund):
        return Denial("over_max_refund", hand_over=True)
    return None


def _total_refunded(case: Case[Any], amount: Decimal) -> Decimal:
    payment: Payment = case.record
    return (payment.paid - payment.balance + case.reserved.amount + amount) * payment.shop_rate + case.reserved.given
