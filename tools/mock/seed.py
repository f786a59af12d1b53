"""Turns a tenant's store file and Shopify exports into the records that its mock providers start with."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from config.base import SetupError
from config.decoding import read_text
from config.problems import validated
from config.tenant import Tenant
from tools.commerce import ZERO, Address, Charge, Line, Order, Product, Refund, Shipment, Subscription, Variant, rounded
from tools.mock.shopify_export import with_exports
from tools.mock.store_file import ChargeEntry, ItemEntry, OrderEntry, ProductEntry, StoreFile

STORE_FILE = "store.json"

Catalogue = dict[str, tuple[Product, Variant]]


@dataclass(frozen=True)
class Seed:
    products: Sequence[Product] = ()
    orders: Sequence[Order] = ()
    charges: Sequence[Charge] = ()
    subscriptions: Sequence[Subscription] = ()


def load_seed(tenant: Tenant, now: datetime) -> Seed:
    """`now` is what offsets such as `-2h` count from."""
    own = _read_store_file(tenant, now)
    whole = with_exports(own, tenant)
    try:
        return build_seed(whole, tenant.currency)
    except ValueError as error:
        where = tenant.folder / STORE_FILE if whole == own else f"{tenant.folder}, in {STORE_FILE} or the CSV exports"
        raise SetupError(f"{where}: {error}") from None


def read_store(tenant: Tenant, now: datetime) -> StoreFile:
    """The store file with the exports added to it."""
    return with_exports(_read_store_file(tenant, now), tenant)


def read_store_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path), parse_float=str, object_pairs_hook=_each_once) if path.exists() else {}
    except (ValueError, OSError) as error:
        raise SetupError(f"{path}: cannot be read as JSON ({error}). Mend it there.") from None


def _each_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        _require_unique("key", (key for key, _ in pairs))
    return fields


def _read_store_file(tenant: Tenant, now: datetime) -> StoreFile:
    path = tenant.folder / STORE_FILE
    return validated(StoreFile, read_store_json(path), path, {"now": now, "timezone": tenant.brand.timezone})


def build_seed(file: StoreFile, currency: str) -> Seed:
    _require_unique("product id", (product.id for product in file.products))
    _require_unique("sku", (variant.sku for product in file.products for variant in product.variants))
    _require_unique("order number", (order.number for order in file.orders))
    _require_unique("charge id", (charge.id for charge in file.charges))
    _require_unique("subscription id", (subscription.id for subscription in file.subscriptions))
    products = [_product(entry) for entry in file.products]
    catalogue = {variant.sku: (product, variant) for product in products for variant in product.variants}
    return Seed(
        products,
        [_order(entry, catalogue, currency, file.taxes_included) for entry in file.orders],
        [_charge(entry, currency) for entry in file.charges],
        [Subscription(**entry.model_dump() | {"currency": entry.currency or currency}) for entry in file.subscriptions],
    )


def _require_unique(what: str, values: Iterable[str]) -> None:
    if repeated := [value for value, count in Counter(values).items() if count > 1]:
        raise ValueError(f"the {what} {repeated[0]} is used twice; give each its own")


def _product(entry: ProductEntry) -> Product:
    variants = tuple(Variant(id=variant.sku, **variant.model_dump()) for variant in entry.variants)
    return Product(**entry.model_dump(exclude={"variants"}), variants=variants)


def _order(entry: OrderEntry, catalogue: Catalogue, currency: str, taxes_included: bool) -> Order:
    lines = tuple(_line(str(place), item, entry.number, catalogue) for place, item in enumerate(entry.items, 1))
    order = Order(
        **entry.model_dump(include={"number", "email", "placed_at", "status", "cancelled_at", "accepted", "disputed"}),
        **entry.model_dump(include={"confirmation", "payment", "taxed_by_address"}),
        id=entry.number,
        currency=entry.currency or currency,
        taxes_included=taxes_included if entry.taxes_included is None else entry.taxes_included,
        shipping=entry.shipping or ZERO,
        shop_rate=entry.shop_rate,
        paid=ZERO,
        refundable_here=not entry.manual_payment,
        lines=lines,
        address=Address(**entry.address.model_dump()) if entry.address else None,
        shipments=_shipments(entry, lines),
    )
    taken = order.total if entry.payment == "taken" else ZERO
    paid = rounded(taken if entry.paid is None else entry.paid, order.currency)
    refunds = _earlier_refunds(entry.refunded, entry.cancelled_at or entry.delivered_at or entry.placed_at)
    return order.model_copy(update={"paid": paid, "refunds": refunds})


def _line(line_id: str, item: ItemEntry, number: str, catalogue: Catalogue) -> Line:
    if item.sku in catalogue:
        product, variant = catalogue[item.sku]
    elif item.title and item.price is not None:
        variant = Variant(id=item.sku, sku=item.sku, price=item.price)
        product = Product(id=item.sku, title=item.title, variants=(variant,))
    else:
        raise ValueError(f"order {number}: no product has the sku {item.sku}; add it, or give the item title and price")
    as_bought = {
        "title": item.title or product.title,
        "price": variant.price if item.price is None else item.price,
        "discount": item.discount or ZERO,
        "tax": item.tax or ZERO,
        "ships": item.ships and not item.issued,
        "issued": item.issued,
    }
    return Line.of(line_id, product, variant, item.quantity).model_copy(update=as_bought)


def _shipments(entry: OrderEntry, lines: tuple[Line, ...]) -> tuple[Shipment, ...]:
    line_ids = {line.sku: line.id for line in lines}
    if strays := [item.sku for parcel in entry.shipments for item in parcel.items if item.sku not in line_ids]:
        raise ValueError(f"order {entry.number}: a shipment holds {strays[0]}, which is not among its items")
    if entry.shipments or entry.status not in ("shipped", "delivered"):
        return tuple(
            Shipment(
                **parcel.model_dump(exclude={"items"}),
                units={line_ids[item.sku]: item.quantity for item in parcel.items},
                delivered=entry.status == "delivered" or parcel.delivered_at is not None,
            )
            for parcel in entry.shipments
        )
    whole = Shipment(
        **(entry.tracking.model_dump() if entry.tracking else {}),
        units={line.id: line.quantity for line in lines if line.ships},
        shipped_at=entry.shipped_at,
        delivered=entry.status == "delivered",
        delivered_at=entry.delivered_at,
    )
    return (whole,) if whole.units else ()


def _charge(entry: ChargeEntry, currency: str) -> Charge:
    return Charge(
        **entry.model_dump(include={"id", "invoice", "email", "description", "created_at", "failure_code"}),
        currency=entry.currency or currency,
        paid=entry.amount,
        status="succeeded" if entry.status == "disputed" else entry.status,
        disputed=entry.status == "disputed",
        refunds=_earlier_refunds(entry.refunded, entry.created_at),
    )


def _earlier_refunds(amount: Decimal | None, at: datetime) -> tuple[Refund, ...]:
    return (Refund(id="earlier", amount=amount, created_at=at),) if amount else ()
