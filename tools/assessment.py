"""Puts a write, the provider's data and the ledger's reservations before the rules."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection

from config.tenant import Tenant
from memory.casework import ledger
from memory.casework.ledger import Action, Status
from tools.actions.base import Case, Denial, Details, Found, Progress, Reserved, Terms, Verdict, Write
from tools.actions.kinds import WRITES, write_of
from tools.actions.limits import judge
from tools.actions.orders import at_adjusted_prices, drops_paid_on
from tools.commerce import ZERO, Order, Payment, tally

CUSTOMER_LIMIT_PERIOD = timedelta(days=30)
_BEAR_ON_OTHERS = ledger.RESERVING | {Status.DONE, Status.REJECTED, Status.AWAITING_RECEIPT}


def draft(
    write: Write[Any], details: Details, *, tenant: str, shop: str, conversation_id: str, customer: str, currency: str
) -> Action:
    """A ledger row for `write`, with no terms yet."""
    return Action(
        id=uuid4().hex,
        tenant=tenant,
        shop=shop,
        conversation_id=conversation_id,
        customer=customer,
        kind=write.name,
        target=write.target,
        arguments=write.model_dump(mode="json"),
        details=stored(details),
        amount=None,
        currency=currency,
        limited_amount=ZERO,
        units={},
        created_at=datetime.now(UTC),
    )


def stored(details: Details) -> dict[str, Any]:
    return details.model_dump(mode="json", exclude_defaults=True)


def assess(connection: Connection, tenant: Tenant, action: Action, found: Found[Any]) -> Verdict:
    write = write_of(action)
    if isinstance(found.record, Order):
        found = replace(found, record=as_settled(connection, action.tenant, found.record))
    reserved = _reserved(connection, action, write, found)
    if drops := _drops_to_deduct(action, write, Case(tenant, found, reserved, action.created_at)):
        found = replace(found, record=at_adjusted_prices(found.record, drops))
    case = Case(tenant, found, reserved, action.created_at)
    periods = datetime.now(UTC) - CUSTOMER_LIMIT_PERIOD, tenant.start_of_today()
    verdict = judge(write, case, action.customer, lambda: ledger.spent(connection, action, *periods))
    if isinstance(verdict, Denial):
        return replace(verdict, figures=case.figures)
    return verdict.showing(figures=case.figures, checked=verdict.checked, doubts=verdict.doubts, drops_deducted=drops)


def as_settled(connection: Connection, tenant: str, order: Order) -> Order:
    """Without the replacements that were begun at the shop and have failed, so that their units are free again."""
    if not order.has_unplaced_replacement:
        return order
    failed = {action.key for action in ledger.on_target(connection, tenant, order.id, {Status.FAILED})}
    standing = tuple(sent for sent in order.replacements if sent.placed or sent.key not in failed)
    return order.model_copy(update={"replacements": standing})


def on_terms(action: Action, terms: Terms, found: Found[Any]) -> Action:
    record, value = found.record, terms.worth or terms.amount
    counted = value * record.shop_rate if value and isinstance(record, Payment) else ZERO
    limited = counted if write_of(action).counts_as_refund else ZERO
    action = replace(action, amount=terms.amount, limited_amount=limited, details=described(action, terms, found))
    return replace(action, units=dict(terms.units), reason=terms.for_staff)


def described(action: Action, terms: Terms, found: Found[Any]) -> dict[str, Any]:
    by_rule = {**terms.shown, "exceptions": terms.exceptions, "worth": terms.worth}
    by_rule |= {"expected": terms.promised} if terms.promised else {}
    return stored(write_of(action).describe(found).model_copy(update=by_rule))


def for_staff(action: Action, terms: Terms) -> dict[str, Any]:
    """What a row that is to wait for staff must tell them."""
    review = {name: terms.shown[name] for name in ("doubts", "checked", "figures")}
    fresh = Details(**review).model_dump(mode="json", include={*review})
    return {"reason": terms.for_staff, "details": action.details | fresh}


def progress_of(action: Action, found: Found[Any]) -> Progress:
    return write_of(action).read_back(found.record, action.amount, action.key)


def still_stands(action: Action, verdict: Verdict) -> Verdict:
    """The verdict, unless it is no longer what the shopper confirmed. A promised refund may shrink until it is sent."""
    if isinstance(verdict, Denial):
        return verdict
    may_shrink = WRITES[action.kind].promised_earlier and action.cleared_at is None
    shrunk = may_shrink and (verdict.amount or ZERO) < (action.amount or ZERO)
    same = (shrunk or verdict.amount == action.amount) and dict(verdict.units) == action.units
    same &= verdict.promised in (None, Decimal(action.details.get("expected", 0)))
    return verdict if same else Denial("changed")


def hold_for_receipt(connection: Connection, tenant: Tenant, action: Action, found: Found[Any] | None) -> None:
    """Stores what a done action left for staff to release. If the rules already refuse it, it is due for a handoff."""
    details = Details.model_validate(action.details)
    if not (write := write_of(action).on_receipt(action.key, details.expected)):
        return
    names = {name: getattr(action, name) for name in ("tenant", "shop", "conversation_id", "customer", "currency")}
    bonus = (details.bonus or ZERO) * (found.record.shop_rate if found else 1)
    release = replace(
        draft(write, details, **names), amount=details.expected, limited_amount=bonus, intent=action.intent
    )
    if found and isinstance(verdict := assess(connection, tenant, release, found), Denial):
        release = replace(release, status=Status.EXPIRED, reason=verdict.reason, due_at=release.created_at)
    else:
        awaiting = Status.AWAITING_RECEIPT
        release = replace(release, status=awaiting, told=awaiting, reason="return_on_its_way")
    ledger.add(connection, release)


def _drops_to_deduct(action: Action, write: Write[Any], case: Case[Any]) -> Mapping[str, Decimal]:
    if not case.reserved.price_drops:
        return {}
    if action.status in ledger.RESERVING:  # it holds its units, so no later adjustment was for them
        return Details.model_validate(action.details).drops_deducted
    terms = write.rule(case)  # only the rule knows which units it takes
    return drops_paid_on(case, terms.units) if isinstance(terms, Terms) else case.reserved.price_drops


def _reserved(connection: Connection, action: Action, write: Write[Any], found: Found[Any]) -> Reserved:
    rows = ledger.on_target(connection, action.tenant, action.target, _BEAR_ON_OTHERS)
    earlier = [other for other in rows if other.id != action.id and other.shop == action.shop]
    others = [other for other in earlier if other.status in ledger.RESERVING and not _shows(other, found)]
    standing = [other for other in earlier if other.status not in (Status.REJECTED, Status.AWAITING_RECEIPT)]
    awaited = [other for other in earlier if other.status is Status.AWAITING_RECEIPT]
    rejected = [other for other in earlier if other.status is Status.REJECTED and (other.units or other.amount)]
    return Reserved(
        units=tally(other.units for other in others),
        amount=sum(map(_drawn, others), ZERO),
        same_request=any((other.kind, other.arguments) == (action.kind, action.arguments) for other in others),
        photo_seen=ledger.photo_seen(connection, action, write.evidence()),
        given=sum((_given(other, found) for other in standing), ZERO),
        price_drops={
            line: Decimal(drop) for each in standing for line, drop in each.details.get("price_drops", {}).items()
        },
        adjusted=tally(other.units for other in standing if "price_drops" in other.details),
        promised=sum((each.amount or ZERO for each in awaited if progress_of(each, found) is Progress.ABSENT), ZERO),
        keys=frozenset(other.key for other in standing),
        rejected=[
            other.units or other.arguments.get("units", {})  # a return's refund reserves none: the return holds them
            for other in rejected
            if WRITES[other.kind].after_delivery == write.after_delivery
        ],
    )


def _drawn(action: Action) -> Decimal:
    return write_of(action).drawn(action.amount, action.currency) if action.amount else ZERO


def _given(action: Action, found: Found[Any]) -> Decimal:
    """What it counted against the limits beyond its refund. No provider shows that."""
    if not action.limited_amount or not WRITES[action.kind].counts_as_refund:
        return action.limited_amount  # of a return, only the bonus is counted
    payment: Payment = found.record
    return max(ZERO, action.limited_amount - _drawn(action) * payment.shop_rate)


def _shows(action: Action, found: Found[Any]) -> bool:
    """Whether the provider's record already accounts for it, so that it must not be counted twice."""
    return action.status in ledger.IN_FLIGHT and progress_of(action, found) in (Progress.DONE, Progress.PENDING)
