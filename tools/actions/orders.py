"""What the writes on an order share."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from tools.actions.base import Case, Denial, Details, Found, Progress, Terms, Verdict, Write, refund_progress
from tools.actions.line_rules import (
    RETURN_WINDOW,
    arrival_of,
    barred,
    day_of,
    denial,
    exceptions_on,
    past_cancelling,
    past_returning,
    policy_of,
    set_for,
    units_arrived,
)
from tools.commerce import ZERO, Line, Order, Units, rounded, tally
from tools.providers import Providers

_CONDITIONAL_DISCOUNT = Decimal("0.25")  # "second one half price" and "three for two" are deeper; most sales are not


class OrderWrite(Write[Order]):
    async def gather(self, providers: Providers, known: Order | None = None) -> Found[Order] | None:
        order = known or await providers.need_store().order(self.target)
        return Found(order) if order else None

    def loose_end(self, record: Order, before: Details) -> str | None:
        return None if before.outstanding in (None, record.outstanding) else "balance_moved"


class NeedsProducts(OrderWrite):
    """Its rule needs the stock and prices of `products` as they are now."""

    products: tuple[str, ...]

    async def gather(self, providers: Providers, known: Order | None = None) -> Found[Order] | None:
        if not (found := await super().gather(providers, known)) or not self.products:
            return found
        products = await providers.need_store().products_by_id(self.products)
        return Found(found.record, {each.id: (product, each) for product in products for each in product.variants})


def labels(order: Order, units: Units) -> list[str]:
    return [f"{units[line.id]} × {line.label}" for line in order.lines if units.get(line.id)]


def details_of(found: Found[Order], units: Units, added: Mapping[str, int] | None = None, **others: Any) -> Details:
    """For a write on these units, and on any variants that are `added` in their place."""
    sold = ((found.variants[variant], count) for variant, count in (added or {}).items() if variant in found.variants)
    new_items = [f"{count} × {Line.of('', *goods, count).label}" for goods, count in sold]
    return Details(order=found.record.number, items=labels(found.record, units), new_items=new_items or (), **others)


def taken_units(case: Case[Order]) -> Counter[str]:
    return case.record.claimed + case.reserved.units


def free_units(case: Case[Order]) -> Counter[str]:
    return case.record.units - taken_units(case)


def owed_for(order: Order, units: Units, reserved: Decimal = ZERO) -> Decimal:
    """The price paid for these units, as far as earlier refunds have left any of it."""
    claims = [refund.units for refund in order.standing_refunds]
    claims += [parcel.units for parcel in order.returns if parcel.status == "open" and not parcel.is_exchange]
    price = order.price_of(units)
    for line in order.lines:  # a line's last units take whatever rounding left over from the earlier ones
        earlier = [claim[line.id] for claim in claims if line.id in claim]
        if earlier and line.id in units and sum(earlier) + units[line.id] == line.quantity:
            parts = (order.price_of({line.id: count}) for count in (*earlier, units[line.id]))
            price += order.price_of({line.id: line.quantity}) - sum(parts)
    return left_of(order, price, reserved)


def left_of(order: Order, price: Decimal, reserved: Decimal) -> Decimal:
    """As much of `price` as can still be refunded without touching what was paid for shipping."""
    shipping = max(ZERO, order.shipping - sum(refund.shipping for refund in order.standing_refunds))
    return rounded(max(ZERO, min(price, order.balance - shipping - reserved)), order.currency)


def not_yet_shipped(case: Case[Order]) -> Verdict:
    order = case.record
    if order.status == "delivered" and not order.goods:
        return Denial("not_a_parcel", hand_over=True)
    if order.status != "unfulfilled":
        return denial(case, order.lines, f"already_{order.status}")
    return Terms(for_staff="warehouse_accepted" if order.accepted else None, checked=("not_shipped",))


def within_cancel_window(case: Case[Order], line_ids: Collection[str] = (), *, at_any_time: bool = False) -> Verdict:
    """For these lines, or for all of them."""
    order, verdict, key = case.record, not_yet_shipped(case), "cancel_window_hours"
    if isinstance(verdict, Denial):
        return verdict
    lines = order.lines_in(line_ids or order.goods or order.units)
    if late := barred(case, lines, past_cancelling, "cancel_window_passed", key, placed=order.placed_at):
        return verdict.held(late.reason) if at_any_time else late
    verdict = verdict.under(exceptions_on(case, lines, key))
    return verdict.held("no_window") if None in set_for(case, lines, key) else verdict.having_checked("cancel_window")


def claimable(case: Case[Order], units: Units, *, at_any_time: bool = False) -> Verdict:
    """Whether these units have arrived, recently enough, and have had no remedy already."""
    order, lines = case.record, case.record.lines_in(units)
    if order.status == "cancelled":
        return Denial("already_cancelled")
    if not units or min(units.values()) < 1 or Counter(units) - order.units:
        return Denial("more_than_bought")
    if Counter(units) - order.goods:
        return Denial("not_a_parcel", hand_over=True)
    if Counter(units) - order.shipped:
        return Denial("not_shipped")
    with_earlier = Counter(units) + taken_units(case)
    # Only a refund made at the shop can have been for a unit that was never sent.
    perhaps_unsent = tally(each.units for each in order.standing_refunds if not (each.key or each.return_id))
    if Counter(units) - free_units(case) or (with_earlier - perhaps_unsent - order.shipped).keys() & units.keys():
        return Denial("already_claimed")
    keys = (*RETURN_WINDOW, "claim_window_days") if case.faulty else RETURN_WINDOW
    reported = min(filter(None, (order.arrival_of(e.id) for e in lines if past_returning(case, e))), default=None)
    late = barred(case, lines, past_returning, "return_window_passed", *keys, delivered=reported)
    if late and not at_any_time:
        return late
    if order.awaits_payment:
        return Denial("not_paid", hand_over=True)
    terms = Terms(units=units, checked=("unclaimed",), exceptions=exceptions_on(case, lines, *keys))
    if late:
        return terms.held(late.reason)
    if not all(arrival_of(case, line) for line in lines):
        return terms.held("no_delivery_date")
    if any(with_earlier[line.id] > units_arrived(case, line) for line in lines):
        return terms.held("not_all_arrived")
    has_window = all(_has_window(case, line) for line in lines)
    return terms.having_checked("return_window") if has_window else terms.held("no_window")


def _has_window(case: Case[Order], line: Line) -> bool:
    rules = policy_of(case, line).rules
    return rules.return_window_days is not None or day_of(case, case.asked_at) <= (rules.return_until or date.min)


def drops_paid_on(case: Case[Order], units: Units) -> dict[str, Decimal]:
    """What adjustments have paid back for each of these units, on average. Those that got none are taken first."""
    passed_over = case.record.units - case.reserved.adjusted - taken_units(case)
    adjusted, drops = Counter(units) - passed_over, case.reserved.price_drops
    return {line: drops[line] * count / units[line] for line, count in adjusted.items() if line in drops}


def at_adjusted_prices(order: Order, price_drops: Mapping[str, Decimal]) -> Order:
    """As if each adjusted line had been bought at its lower price, so that no later remedy pays the drop again."""

    def adjusted(line: Line) -> Line:
        net = line.price - line.discount / line.quantity
        share = price_drops[line.id] / (net if order.taxes_included else net + line.tax / line.quantity)
        return line.model_copy(update={"price": line.price - net * share, "tax": line.tax * (1 - share)})

    return order.model_copy(update={"lines": tuple(adjusted(e) if e.id in price_drops else e for e in order.lines)})


def swap_terms(case: Case[Order], terms: Terms, removed: Units, added: Mapping[str, int]) -> Verdict:
    """Adds to `terms` what follows from giving up `removed` lines for `added` variants."""
    order, variants = case.record, case.found.variants
    if gone := [variant for variant in added if not case.found.in_stock(variant)]:
        return Denial("out_of_stock", {"items": [Line.of("", *variants[v], 1).label for v in gone if v in variants]})
    lines = order.lines_in(removed)
    given_up, taken = list_prices(case.found, removed, added)
    if order.awaits_payment and taken != given_up:
        return Denial("not_paid", hand_over=True)
    terms = replace(terms, units=removed)
    if added and order.currency != case.tenant.currency:
        return terms.held("other_currency")
    if taken > given_up:  # it comes first, since the shopper is told of it
        return replace(terms, for_staff="dearer").held(terms.for_staff)
    owed = owed_for(order, removed, case.reserved.amount)
    difference = rounded(owed * (given_up - taken) / given_up, order.currency) if given_up else ZERO
    for_staff = None
    if added and any(line.discount for line in lines):
        for_staff = "discount_lost"
    elif difference and _keeps_deeper_discount(order, removed):
        for_staff = "discount_kept"
    elif difference and any(_swaps_into_a_drop(case.found, line, added) for line in lines):
        for_staff = "price_dropped"
    return replace(terms, amount=difference or None).held(for_staff)


def list_prices(found: Found[Order], removed: Units, added: Mapping[str, int]) -> tuple[Decimal, Decimal]:
    """Of what is given up, and of what is taken in its place."""
    given_up = (line.price * removed.get(line.id, 0) for line in found.record.lines)
    taken = (variant.price * added.get(variant.id, 0) for _, variant in found.variants.values())
    return sum(given_up, ZERO), sum(taken, ZERO)


def _swaps_into_a_drop(found: Found[Order], line: Line, added: Mapping[str, int]) -> bool:
    """Whether another variant of the same product may cost less only because the product's price has fallen."""
    same_product = any(found.variants[variant][0].id == line.product_id for variant in added)
    own = found.variants.get(line.variant_id)
    return same_product and (own is None or own[1].price < line.price)


def _keeps_deeper_discount(order: Order, removed: Units) -> bool:
    """An order does not say what earned a discount. One far deeper than the removed lines' may have been for them."""
    shallowest = min(line.discount_rate for line in order.lines_in(removed))
    staying = (line for line in order.lines if line.quantity > removed.get(line.id, 0))
    return any(line.discount_rate - shallowest > _CONDITIONAL_DISCOUNT for line in staying)


async def refund_difference(providers: Providers, order: Order, amount: Decimal | None, key: str) -> None:
    if amount and refund_progress(order, key) is Progress.ABSENT:
        await providers.need_store().refund(order, {}, amount, key)


def swap_progress(order: Order, swapped: bool, amount: Decimal | None, key: str) -> Progress:
    if not swapped:
        return Progress.ABSENT
    refund = refund_progress(order, key) if amount else Progress.DONE
    return Progress.PARTIAL if refund is Progress.ABSENT else refund
