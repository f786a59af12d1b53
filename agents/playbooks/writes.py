"""Turns a filled form into the write that it asks for."""

from decimal import Decimal
from typing import Any

from agents.playbooks.billing import CHANGES
from agents.playbooks.form import Form
from tools.actions.base import Write
from tools.actions.cancel_order import CancelOrder
from tools.actions.change_address import ChangeAddress
from tools.actions.credit import Creditable
from tools.actions.edit_order import EditOrder
from tools.actions.exchange_items import ExchangeItems
from tools.actions.refund_charge import RefundCharge
from tools.actions.refund_items import CreditItems, RefundItems
from tools.actions.replace_items import ReplaceItems
from tools.actions.return_items import ReturnForCredit, ReturnItems
from tools.actions.subscriptions import SubscriptionWrite
from tools.commerce import ReturnLine, rounded, tally


def cancel(form: Form) -> CancelOrder:
    return CancelOrder(target=form.order.id)


def change_address(form: Form) -> ChangeAddress:
    assert form.address
    return ChangeAddress(target=form.order.id, address=form.address, replaces=form.order.address)


def refund(form: Form) -> Creditable:
    write = RefundItems(target=form.order.id, units=form.units, at_most=_amount_named(form), **_fault(form))
    return in_credit(form, write) if form.remedy == "credit" else write


def in_credit(form: Form, write: Write[Any]) -> Creditable:
    """The same refund or return, for store credit. The rule refuses it if the brand offers none."""
    percent = form.turn.tenant.policy.store_credit_bonus_percent or 0
    kind = ReturnForCredit if isinstance(write, ReturnItems) else CreditItems
    credit = kind(**write.model_dump(exclude={"fee"}) | {"bonus_percent": percent})
    if isinstance(credit, CreditItems) and credit.at_most:  # a sum that they name is the price, before the bonus
        return credit.model_copy(update={"at_most": credit.with_bonus(credit.at_most, form.order.currency)})
    return credit


def refund_duplicate(form: Form) -> RefundCharge:
    return RefundCharge(target=form.record.id, email=form.record.email, at_most=_amount_named(form))


def return_items(form: Form) -> Creditable:
    write = ReturnItems(target=form.order.id, units=form.units, **_fault(form))
    write = write.model_copy(update={"fee": write.fee_for(form.case(form.order))})
    return in_credit(form, write) if form.remedy == "credit" else write


def exchange_or_replace(form: Form) -> ExchangeItems | ReplaceItems:
    """A faulty item need not come back for the same one to be sent."""
    lines = form.order.lines_in(form.units)
    if not form.task.fault or any(form.swaps[line.id].id != line.variant_id for line in lines):
        return exchange(form)
    products = tuple(dict.fromkeys(line.product_id for line in lines))
    return ReplaceItems(target=form.order.id, units=form.units, products=products, **_fault(form))


def exchange(form: Form) -> ExchangeItems:
    swaps = form.swaps.items()
    lines = tuple(ReturnLine(line_id=line, quantity=form.units[line], exchange_for=new.id) for line, new in swaps)
    products = _products_of(form, {new.id for _, new in swaps})
    return ExchangeItems(target=form.order.id, lines=lines, products=products, **_fault(form))


def edit(form: Form) -> EditOrder:
    added = dict(tally([form.additions, *({new.id: form.units[line]} for line, new in form.swaps.items())]))
    result = EditOrder.outcome(form.order, form.units, added)
    products = _products_of(form, set(added))
    return EditOrder(target=form.order.id, removed=form.units, added=added, products=products, result=result)


def change_subscription(form: Form) -> SubscriptionWrite:
    kind, plan = CHANGES[form.task.detail or ""], form.subscription
    assert plan
    arguments: dict[str, dict[str, Any]] = {"pause": {"until": form.until}, "skip": {"renewal": plan.renews_at}}
    return kind(target=plan.id, **arguments.get(kind.change, {}))


def _fault(form: Form) -> dict[str, Any]:
    return {"fault": form.task.fault, "photos": form.turn.conversation.photos} if form.task.fault else {}


def _products_of(form: Form, variant_ids: set[str]) -> tuple[str, ...]:
    products = [*form.turn.desk.products, *form.records.unlisted.values()] if variant_ids else []
    return tuple(product.id for product in products if any(variant.id in variant_ids for variant in product.variants))


def _amount_named(form: Form) -> Decimal | None:
    """The latest sum, or share of the price, that they asked for."""
    price = form.charge.balance if form.charge else form.order.price_of(form.units)
    for said in reversed(form.task.said):
        if said.amount or said.share:
            return said.amount or rounded(price * (said.share or 1), form.record.currency)
    return None
