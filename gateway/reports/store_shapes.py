"""Provider records in the shape of store.json, as the staff routes give them."""

from collections.abc import Sequence
from typing import Any

from tools.commerce import Charge, Line, Order, Product, Shipment, Units, rounded

_TRACKING = {"carrier", "number", "url", "estimated_delivery_at"}


def order_shape(order: Order, products: Sequence[Product]) -> dict[str, Any]:
    skus = {line.id: line.sku for line in order.lines}
    wanted = {line.exchange_for for parcel in order.returns for line in parcel.lines}
    taken = [Line.of("", each, v, 1) for each in products for v in each.variants if v.id in wanted] if wanted else []
    variants = {line.variant_id: line.sku for line in taken}

    def items_shape(units: Units) -> list[dict[str, Any]]:
        return [{"sku": skus.get(line_id), "quantity": count} for line_id, count in units.items()]

    def parcel_shape(parcel: Shipment) -> dict[str, Any]:
        return parcel.model_dump(mode="json", exclude={"units", "delivered"}) | {"items": items_shape(parcel.units)}

    parcels = list(map(parcel_shape, order.shipments))
    plain = {"number", "email", "placed_at", "status", "cancelled_at", "currency", "taxes_included", "address"}
    return order.model_dump(mode="json", include=plain) | {
        "shipped_at": parcels[0]["shipped_at"] if parcels else None,
        "delivered_at": parcels[-1]["delivered_at"] if parcels else None,
        "shipping": str(rounded(order.shipping, order.currency)),
        "items": [
            line.model_dump(include={"sku", "title", "options", "quantity"})
            | {name: str(rounded(getattr(line, name), order.currency)) for name in ("price", "discount", "tax")}
            for line in order.lines
        ],
        "names": {line.sku: line.label for line in (*taken, *order.lines)},
        "tracking": {name: parcels[0][name] for name in _TRACKING} if parcels else None,
        "shipments": parcels,
        "total": str(rounded(order.total, order.currency)),
        "paid": str(rounded(order.paid, order.currency)),
        "refunded": str(order.refunded),
        "store_credit": str(order.credited),
        "replacements": [{"items": items_shape(sent.units)} for sent in order.replacements if sent.placed],
        "returns": [
            {
                "status": parcel.status,
                "items": [
                    {
                        "sku": skus.get(line.line_id),
                        "quantity": line.quantity,
                        "exchange_for": variants.get(line.exchange_for or "", line.exchange_for),
                    }
                    for line in parcel.lines
                ],
            }
            for parcel in order.returns
        ],
    }


def charge_shape(charge: Charge) -> dict[str, Any]:
    plain = {"id", "invoice", "email", "currency", "description", "created_at", "failure_code"}
    return charge.model_dump(mode="json", include=plain) | {
        "amount": str(rounded(charge.paid, charge.currency)),
        "status": "disputed" if charge.disputed else charge.status,
        "refunded": str(charge.refunded),
    }
