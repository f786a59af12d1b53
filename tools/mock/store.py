"""The mock shop."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from tools.commerce import (
    ZERO,
    Address,
    Line,
    Order,
    Product,
    Replacement,
    Return,
    ReturnLine,
    Shipment,
    Units,
    Variant,
    confirmation_key,
    tally,
)
from tools.mock.records import MockRecords, lookup_key, with_refund
from tools.providers import Refused


class MockStore:
    def __init__(self, records: MockRecords, products: list[Product] | None = None) -> None:
        """`products` stands in for a catalogue among the records, so that a sandbox need not copy one."""
        self._records = records
        self._products = products

    async def order(self, order_id: str) -> Order | None:
        return await self._records.get(Order, order_id)

    async def find_orders(self, reference: str) -> list[Order]:
        orders = await self._records.where(Order, "number_key", lookup_key(reference))
        if found := [order for order in orders if order.answers_to(reference)]:
            return found
        return await self._records.with_confirmation(code) if (code := confirmation_key(reference)) else []

    async def orders_of(self, email: str) -> list[Order]:
        orders = await self._records.where(Order, "email", email.lower())
        return sorted(orders, key=lambda order: order.placed_at, reverse=True)

    async def products(self) -> list[Product]:
        if self._products is not None:
            return self._products
        return [product for product in await self._records.every(Product) if product.status == "active"]

    async def products_by_id(self, product_ids: Sequence[str]) -> list[Product]:
        if self._products is not None:
            return [product for product in self._products if product.id in product_ids]
        products = [await self._records.get(Product, product_id) for product_id in dict.fromkeys(product_ids)]
        return [product for product in products if product and product.on_sale]

    async def cancel(self, order: Order, key: str) -> None:
        def apply(current: Order) -> dict[str, Any]:
            _require_unfulfilled(current)
            refund = with_refund(current, current.balance, current.units, key) if current.balance else {}
            return refund | {"status": "cancelled", "cancelled_at": datetime.now(UTC)}

        await self._records.change(order, key, ["cancel"], apply)

    async def refund(self, order: Order, units: Units, amount: Decimal, key: str, *, to_credit: bool = False) -> None:
        def apply(current: Order) -> dict[str, Any]:
            if Counter(units) + tally(refund.units for refund in current.standing_refunds) - current.units:
                raise Refused("more units would be refunded than were bought")
            return with_refund(current, amount, units, key, to_credit=to_credit)

        await self._records.change(order, key, ["refund", dict(units), amount], apply)

    async def add_bonus(self, order: Order, refund_id: str, bonus: Decimal, key: str) -> None:
        def apply(current: Order) -> dict[str, Any]:
            if not any(each.id == refund_id and each.to_credit and not each.bonus for each in current.refunds):
                raise Refused("there is no such store credit without a bonus")
            added = (r.model_copy(update={"bonus": bonus}) if r.id == refund_id else r for r in current.refunds)
            return {"refunds": tuple(added)}

        await self._records.change(order, key, ["add_bonus", refund_id, bonus], apply)

    async def replace(self, order: Order, units: Units, key: str) -> None:
        await self._in_stock([line.variant_id for line in order.lines_in(units)])

        def apply(current: Order) -> dict[str, Any]:
            if not units or Counter(units) - current.units:
                raise Refused("only units of this order can be replaced")
            sent = Replacement(key=key, units=dict(units), created_at=datetime.now(UTC))
            return {"replacements": (*current.replacements, sent)}

        await self._records.change(order, key, ["replace", dict(units)], apply)

    async def open_return(self, order: Order, lines: Sequence[ReturnLine], key: str, *, fee: Decimal = ZERO) -> None:
        await self._in_stock([line.exchange_for for line in lines if line.exchange_for])

        def apply(current: Order) -> dict[str, Any]:
            return_id = f"return-{len(current.returns) + 1}"
            opened = Return(id=return_id, key=key, lines=tuple(lines), created_at=datetime.now(UTC))
            if not lines or opened.units + current.claimed - current.shipped:
                raise Refused("only units that were shipped, and not yet returned or refunded, can be returned")
            return {"returns": (*current.returns, opened)}

        await self._records.change(order, key, ["open_return", list(lines)], apply)

    async def receive_return(
        self, order: Order, return_id: str, amount: Decimal | None, key: str, *, to_credit: bool = False
    ) -> None:
        def apply(current: Order) -> dict[str, Any]:
            if not (parcel := next((r for r in current.returns if r.id == return_id and r.status == "open"), None)):
                raise Refused("there is no such open return")
            units = parcel.units - parcel.exchanged
            refund = with_refund(current, amount, units, key, return_id, to_credit) if amount else {}
            closed = parcel.model_copy(update={"status": "closed", "processed": True})
            return refund | {"returns": tuple(closed if r is parcel else r for r in current.returns)}

        await self._records.change(order, f"{key}-receive", ["receive_return", return_id, amount], apply)

    async def change_address(self, order: Order, address: Address, key: str) -> None:
        def apply(current: Order) -> dict[str, Any]:
            _require_unfulfilled(current)
            return {"address": address}

        await self._records.change(order, key, ["change_address", address], apply)

    async def edit(
        self, order: Order, quantities: Mapping[str, int], key: str, *, saves: Decimal | None = None
    ) -> None:
        added = await self._in_stock([variant for variant, count in quantities.items() if count > order.held[variant]])

        def apply(current: Order) -> dict[str, Any]:
            _require_unfulfilled(current)
            left, lines = Counter(quantities), []
            for line in current.lines:
                kept = min(line.quantity, left[line.variant_id]) if line.variant_id in quantities else line.quantity
                left[line.variant_id] -= kept
                lines += [_resized(line, kept)] if kept else []
            lines += [_new_line(current, *added[variant], count, key) for variant, count in (+left).items()]
            if not lines:
                raise Refused("an order cannot be emptied")
            return {"lines": tuple(lines)}

        await self._records.change(order, key, ["edit", dict(quantities)], apply)

    async def fulfil(self, order_id: str) -> None:
        """Ships an order, as its warehouse would."""

        def apply(current: Order) -> dict[str, Any]:
            _require_unfulfilled(current)
            return {"status": "shipped", "shipments": (Shipment(units=current.goods, shipped_at=datetime.now(UTC)),)}

        if order := await self.order(order_id):
            await self._records.change(order, f"fulfil-{order_id}", ["fulfil"], apply)

    async def _in_stock(self, variant_ids: Sequence[str]) -> dict[str, tuple[Product, Variant]]:
        products = (self._products or await self._records.every(Product)) if variant_ids else []
        stock = {v.id: (product, v) for product in products if product.on_sale for v in product.variants if v.available}
        if gone := set(variant_ids) - set(stock):
            raise Refused(f"{', '.join(sorted(gone))} is not in stock")
        return stock


def _require_unfulfilled(order: Order) -> None:
    if order.status != "unfulfilled":
        raise Refused(f"the order is {order.status}")


def _resized(line: Line, quantity: int) -> Line:
    shares = {"discount": line.discount * quantity / line.quantity, "tax": line.tax * quantity / line.quantity}
    return line.model_copy(update=shares | {"quantity": quantity})


def _new_line(order: Order, product: Product, variant: Variant, quantity: int, key: str) -> Line:
    sibling = next((line for line in order.lines if line.product_id == product.id), order.lines[0])
    tax = variant.price * quantity * sibling.tax_rate
    return Line.of(f"{key}-{variant.id}", product, variant, quantity).model_copy(update={"tax": tax})
