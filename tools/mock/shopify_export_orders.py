"""Shopify's order export: one row for each item, with the order's own figures on the first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from babel.numbers import is_currency

from config.tables import Layout, Row
from config.tenant import Tenant
from tools.commerce import ZERO, rounded
from tools.mock import shopify_export_cells as cells
from tools.mock.store_file import AddressEntry, ItemEntry, OrderEntry, ProductEntry, ShipmentEntry, VariantEntry

_ADDRESS = {
    "name": "shipping name",
    "line1": "shipping address1",
    "line2": "shipping address2",
    "city": "shipping city",
    "region": "shipping province",
    "postal_code": "shipping zip",
    "country": "shipping country",
}
_COLUMNS = (
    "name, email, financial status, fulfillment status, fulfilled at, created at, cancelled at, currency, subtotal, "
    "shipping, taxes, total, discount amount, refunded amount, outstanding balance, payment method, lineitem name, "
    "lineitem quantity, lineitem price, lineitem sku, lineitem discount, lineitem taxable, lineitem fulfillment status"
)
_DATES = ("created at", "cancelled at", "fulfilled at")
_OTHER_SPELLINGS = {"cancelled at": ["Canceled at"], "shipping address1": ["Shipping Street"]}
_PAID = ("paid", "partially_paid", "partially_refunded", "refunded")
_UNPAID = ("pending", "authorized", "voided", "expired", "unpaid")
_UNSENT = ("unfulfilled", "pending", "open", "in_progress", "on_hold", "scheduled", "not_eligible", "not_required")
_PAID_ELSEWHERE = re.compile(r"\b(?:manual|cash|cod|bank|money order|custom)\b", re.IGNORECASE)

ORDERS = Layout(
    {column: _OTHER_SPELLINGS.get(column, []) for column in (*_COLUMNS.split(", "), *_ADDRESS.values())},
    required=["name", "created at", "lineitem name", "lineitem quantity", "lineitem price"],
)


class _Shelf:
    """Finds an item's variant by its SKU or, since many have none, by the name that Shopify gives the line."""

    def __init__(self, products: Sequence[ProductEntry]) -> None:
        self._skus = {variant.sku for product in products for variant in product.variants}
        self._named: defaultdict[str, list[VariantEntry]] = defaultdict(list)
        for product in products:
            for variant in product.variants:
                self._named[cells.slug(" ".join((product.title, *variant.options.values())))].append(variant)

    def identify(self, row: Row, price: Decimal) -> dict[str, str]:
        sku, name = cells.text(row, "lineitem sku"), row["lineitem name"]
        if sku in self._skus:
            return {"sku": sku}
        named = self._named.get(cells.slug(name), [])
        if len(named) > 1:
            named = [variant for variant in named if variant.price == price]
        if len(named) == 1:
            return {"sku": named[0].sku}
        if not cells.slug(name):
            raise cells.fault(row, "lineitem name", "give the item a name")
        return {"sku": sku or f"unlisted-{cells.slug(name)}", "title": name}


def read_orders(rows: list[Row], products: Sequence[ProductEntry], tenant: Tenant) -> Iterator[OrderEntry]:
    shelf = _Shelf(products)
    day_first = cells.is_day_first(row[column] for row in rows for column in _DATES)
    groups = defaultdict(list)
    for row in rows:
        if not row["name"]:
            raise cells.fault(row, "name", "give every row its order's number")
        groups[row["name"]].append(row)
    for group in groups.values():
        if lines := [row for row in group if cells.count(row, "lineitem quantity") > 0]:
            yield _order(cells.first_of(group, "total"), lines, shelf, tenant, day_first)


def _order(head: Row, lines: list[Row], shelf: _Shelf, tenant: Tenant, day_first: bool | None) -> OrderEntry:
    currency, zone = head["currency"].upper() or tenant.currency, tenant.brand.timezone
    if not is_currency(currency):
        raise cells.fault(head, "currency", "use a three-letter code such as USD")
    if not (placed_at := cells.moment(head, "created at", zone, day_first)):
        raise cells.fault(head, "created at", "every order needs its date")
    items, money = _priced(head, lines, shelf, currency)
    cancelled_at = cells.moment(head, "cancelled at", zone, day_first)
    shipped_at = cells.moment(head, "fulfilled at", zone, day_first)
    fulfilment = cells.choice(head, "fulfillment status", (*_UNSENT, "fulfilled", "partial", "restocked"))
    statuses = (row["lineitem fulfillment status"].lower() for row in lines)
    sent = [item for item, status in zip(items, statuses, strict=True) if status == "fulfilled"]
    shipped = fulfilment == "fulfilled" or bool(sent)
    address = {field: cells.text(head, column) for field, column in _ADDRESS.items()}
    return OrderEntry(
        number=head["name"],
        email=head["email"],
        placed_at=placed_at,
        # The export says nothing of delivery.
        status="cancelled" if cancelled_at or fulfilment == "restocked" else "shipped" if shipped else "unfulfilled",
        shipped_at=shipped_at,
        cancelled_at=cancelled_at,
        accepted=fulfilment == "partial",
        currency=currency,
        items=items,
        shipments=[ShipmentEntry(items=sent, shipped_at=shipped_at)] if sent and fulfilment != "fulfilled" else [],
        address=AddressEntry(**address) if address["line1"] else None,
        manual_payment=bool(_PAID_ELSEWHERE.search(head["payment method"])),
        **money,
    )


def _priced(head: Row, lines: list[Row], shelf: _Shelf, currency: str) -> tuple[list[ItemEntry], dict[str, Any]]:
    """The items, each with its share of the order's discount and tax, and the order's own amounts."""

    def figure(column: str, row: Row = head) -> Decimal:
        if (found := cells.amount(row, column, currency)) < 0:
            raise cells.fault(row, column, "it cannot be negative")
        return found

    if unpriced := next((row for row in lines if not row["lineitem price"]), None):
        raise cells.fault(unpriced, "lineitem price", "give each item a price, or 0 if it was free")
    prices = [figure("lineitem price", row) for row in lines]
    quantities = [cells.count(row, "lineitem quantity") for row in lines]
    gross = [price * quantity for price, quantity in zip(prices, quantities, strict=True)]
    own = [figure("lineitem discount", row) for row in lines]
    goods, shipping, taxes, stated = sum(gross, ZERO), figure("shipping"), figure("taxes"), figure("discount amount")
    # The discount column counts free shipping too. The subtotal, being after discounts, tells the two apart.
    discount = goods - figure("subtotal") if head["subtotal"] else ZERO
    if discount <= 0:
        discount = ZERO if head["subtotal"] and stated == shipping else min(stated, goods)
    shipping = max(shipping - max(stated - discount, ZERO), ZERO)
    nets = [whole - off for whole, off in zip(gross, own, strict=True)]
    shares = _spread(max(discount - sum(own, ZERO), ZERO), nets, currency)
    nets = [net - share for net, share in zip(nets, shares, strict=True)]
    taxable = [net * cells.flag(row, "lineitem taxable") for net, row in zip(nets, lines, strict=True)]
    taxed = _spread(taxes, taxable, currency)
    items = [
        ItemEntry(**shelf.identify(row, price), quantity=quantity, price=price, discount=whole - net, tax=tax)
        for row, price, quantity, whole, net, tax in zip(lines, prices, quantities, gross, nets, taxed, strict=True)
    ]
    before_tax = sum(nets, shipping)
    total = figure("total") if head["total"] else before_tax + taxes
    return items, {
        "shipping": shipping,
        "taxes_included": total - before_tax < taxes / 2,
        "paid": _paid(head, total, currency),
        "refunded": figure("refunded amount"),
    }


def _paid(head: Row, total: Decimal, currency: str) -> Decimal:
    status = cells.choice(head, "financial status", _PAID + _UNPAID)
    if status == "partially_paid":
        return max(total - cells.amount(head, "outstanding balance", currency), ZERO)
    return ZERO if status in _UNPAID else total


def _spread(total: Decimal, weights: Sequence[Decimal], currency: str) -> list[Decimal]:
    """`total` in proportion to `weights`. Rounding the running sum keeps the parts adding up to it."""
    whole, running, given, parts = sum(weights, ZERO), ZERO, ZERO, []
    for weight in weights:
        running += weight
        due = rounded(total * running / whole, currency) if whole else ZERO
        parts.append(due - given)
        given = due
    return parts
