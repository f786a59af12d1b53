"""The state of the shopper's refunds and returns."""

from collections.abc import Iterator
from datetime import datetime
from operator import attrgetter

from agents.findings import Finding, ask
from agents.outcomes import standing
from agents.playbooks.form import Form
from agents.playbooks.which_order import latest_numbers, orders_named
from agents.replies.voice import Phrase, Price
from agents.replies.wording import first_of, shown
from memory.casework import ledger
from memory.casework.ledger import Status
from security.evidence import CaseState
from tools.actions.orders import labels
from tools.commerce import Charge, Order

_MOST_SHOWN = 3
_UNSETTLED = ledger.RESERVING - {Status.PENDING} | {Status.CONFIRMED, Status.REJECTED}
_REFUND_STATES = {
    "done": {CaseState.REFUNDED},
    "pending": {CaseState.REFUND_PENDING},
    "failed": set(),
    "credited": {CaseState.CREDITED},
}


def refund_status(form: Form) -> Finding:
    orders = _orders_meant(form)
    if orders == []:
        return ask("order", Phrase("order_not_found"))
    payments: list[Order | Charge] = [*(orders or form.records.orders), *([] if orders else form.records.charges)]
    news = sorted(_news(form, payments), key=lambda item: item[0], reverse=True)[:_MOST_SHOWN]
    if not news:
        order = orders[0] if orders else None
        status = Phrase(f"status_{order.status}") if order else None
        none = Phrase("refund_none", order=order and order.number, status=status)
        return Finding([none], offer_person=True, states={CaseState.CANCELLED, CaseState.SHIPPED, CaseState.DELIVERED})
    findings = [finding for _, finding in news]
    failed = any(refund.status == "failed" for payment in payments for refund in payment.refunds)
    said = [phrase for finding in findings for phrase in finding.say]
    return Finding(said, states={state for finding in findings for state in finding.states}, offer_person=failed)


def _orders_meant(form: Form) -> list[Order] | None:
    """None when the shopper did not say, so that every refund is of interest."""
    task, own = form.task, form.records.orders
    named = orders_named(own, latest_numbers(task) or latest_numbers(task, certain=False))
    if named or latest_numbers(task):
        return named
    if task.order:
        return [order for order in own if order.number == task.order]
    goods = [item for item in task.mentions if item.role != "keep" and item.words]
    paid_back = (order for order in own if order.refunds or order.returns or order.replacements)
    return [order for order in paid_back if any(form.match(item, order.lines).lines for item in goods)] or None


def _news(form: Form, payments: list[Order | Charge]) -> Iterator[tuple[datetime, Finding]]:
    for payment in payments:
        order = payment.number if isinstance(payment, Order) else None
        subject = shown(payment.description) if isinstance(payment, Charge) else None
        for refund in payment.refunds:
            amount, kind = Price(refund.amount + refund.bonus, payment.currency), refund.status
            facts = {"amount": amount, "day": refund.created_at, "order": order, "subject": subject}
            state = "credited" if refund.to_credit and kind == "done" else kind
            yield refund.created_at, Finding([Phrase(f"refund_{state}", **facts)], states=set(_REFUND_STATES[state]))
        if isinstance(payment, Order):
            yield from _returns_and_replacements(payment)
    targets = {payment.id for payment in payments}
    for action in form.records.actions:
        if action.target in targets and action.status in _UNSETTLED:
            yield action.created_at, standing(action, form.turn.tenant)


def _returns_and_replacements(order: Order) -> Iterator[tuple[datetime, Finding]]:
    for sent in filter(attrgetter("placed"), order.replacements):
        facts = {"order": order.number, "items": first_of(labels(order, sent.units)), "number": sent.number}
        phrase = Phrase("replacement_sent", **facts, day=sent.created_at)
        yield sent.created_at, Finding([phrase], states={CaseState.REPLACED})
    for parcel in order.returns:
        if parcel.status == "open":
            kind = "exchange" if parcel.is_exchange else "return"
            phrase = Phrase(f"{kind}_open", order=order.number, items=first_of(labels(order, parcel.units)))
            yield parcel.created_at, Finding([phrase], states={CaseState.RETURN_OPENED, CaseState.EXCHANGE_OPENED})
