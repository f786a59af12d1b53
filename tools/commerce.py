"""Products, orders and payments, the same whichever provider holds them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from babel.numbers import get_currency_precision
from pydantic import BaseModel, ConfigDict

Units = Mapping[str, int]
"""How many of each order line, by line id."""

ZERO = Decimal(0)


def rounded(amount: Decimal, currency: str) -> Decimal:
    return amount.quantize(Decimal(1).scaleb(-get_currency_precision(currency)), ROUND_HALF_UP)


def tally(groups: Iterable[Units]) -> Counter[str]:
    total: Counter[str] = Counter()
    for units in groups:
        total.update(units)
    return total


def number_key(number: str) -> str:
    """What every spelling of an order number shares: its digits, or its letters if it has none."""
    return re.sub(r"\D", "", number) or _plain(number)


def _plain(number: str) -> str:
    return re.sub(r"[\W_]", "", number).upper()


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Address(Record):
    name: str = ""
    line1: str
    line2: str = ""
    city: str
    region: str = ""
    postal_code: str = ""
    country: str
    """ISO 3166 two-letter code."""


class Variant(Record):
    id: str
    sku: str
    options: dict[str, str] = {}
    price: Decimal
    available: bool = True


class Product(Record):
    id: str
    title: str
    description: str = ""
    vendor: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    url: str | None = None
    image: str | None = None
    status: Literal["active", "draft", "archived"] = "active"
    variants: tuple[Variant, ...]


class Line(Record):
    """`price` is for one unit; `discount` and `tax` are totals for the line."""

    id: str
    product_id: str
    variant_id: str
    sku: str
    title: str
    options: dict[str, str] = {}
    tags: tuple[str, ...] = ()
    quantity: int
    price: Decimal
    discount: Decimal = ZERO
    tax: Decimal = ZERO

    @classmethod
    def of(cls, line_id: str, product: Product, variant: Variant, quantity: int) -> "Line":
        named = {"product_id": product.id, "variant_id": variant.id, "title": product.title, "tags": product.tags}
        return cls(id=line_id, quantity=quantity, **named, **variant.model_dump(include={"sku", "options", "price"}))

    @property
    def label(self) -> str:
        return f"{self.title} ({', '.join(self.options.values())})" if self.options else self.title

    @property
    def discount_rate(self) -> Decimal:
        return self.discount / (self.price * self.quantity) if self.price else ZERO

    @property
    def tax_rate(self) -> Decimal:
        net = self.price * self.quantity - self.discount
        return self.tax / net if net else ZERO


class Shipment(Record):
    units: dict[str, int]
    carrier: str | None = None
    number: str | None = None
    url: str | None = None
    shipped_at: datetime | None = None
    estimated_delivery_at: datetime | None = None
    delivered: bool = False
    delivered_at: datetime | None = None


class Refund(Record):
    """`key` is the idempotency key that Deskhand sent, or None for a refund made by someone else."""

    id: str
    key: str | None = None
    amount: Decimal
    units: dict[str, int] = {}
    shipping: Decimal = ZERO
    """The part of `amount` that was for shipping."""
    status: Literal["done", "pending", "failed"] = "done"
    created_at: datetime


class ReturnLine(Record):
    line_id: str
    quantity: int
    exchange_for: str | None = None
    """A variant's id."""


class Return(Record):
    id: str
    key: str | None = None
    lines: tuple[ReturnLine, ...]
    status: Literal["open", "closed"] = "open"
    created_at: datetime

    @property
    def units(self) -> Counter[str]:
        return tally({line.line_id: line.quantity} for line in self.lines)

    @property
    def is_exchange(self) -> bool:
        return any(line.exchange_for for line in self.lines)


class Payment(Record):
    """Something that a customer paid for. Every amount is in `currency`, the one they paid in."""

    id: str
    email: str
    currency: str
    shop_rate: Decimal = Decimal(1)
    """What one unit of `currency` is worth in the tenant's, in which its limits are set."""
    paid: Decimal
    refunds: tuple[Refund, ...] = ()
    disputed: bool = False
    refundable_here: bool = True
    """False when the money moved elsewhere (cash, a bank transfer, the other provider), so a person must refund it."""

    @property
    def standing_refunds(self) -> list[Refund]:
        return [refund for refund in self.refunds if refund.status != "failed"]

    @property
    def refunded(self) -> Decimal:
        return rounded(sum((refund.amount for refund in self.standing_refunds), ZERO), self.currency)

    @property
    def balance(self) -> Decimal:
        return self.paid - self.refunded


class Order(Payment):
    number: str
    placed_at: datetime
    status: Literal["unfulfilled", "shipped", "delivered", "cancelled"]
    """`shipped` from the first parcel on; `delivered` once every unit has arrived."""
    accepted: bool = False
    """The warehouse has started on it."""
    taxes_included: bool = False
    shipping: Decimal = ZERO
    lines: tuple[Line, ...]
    """What the order holds now, after any edit."""
    address: Address | None = None
    shipments: tuple[Shipment, ...] = ()
    returns: tuple[Return, ...] = ()
    cancelled_at: datetime | None = None

    def answers_to(self, reference: str) -> bool:
        """Whether `reference` is this order's number, with or without its `#`, prefix, suffix or punctuation."""
        serial = re.findall(r"\d{4,}", self.number)[-1:]  # the 1256 of VW/27/1256
        return number_key(reference) in (number_key(self.number), *serial) and _plain(reference) in _plain(self.number)

    def line(self, line_id: str) -> Line | None:
        return next((line for line in self.lines if line.id == line_id), None)

    def price_of(self, units: Units) -> Decimal:
        """What the customer paid for these units: after discounts, with tax, without shipping."""
        total = ZERO
        for line in self.lines:
            paid = line.price * line.quantity - line.discount + (ZERO if self.taxes_included else line.tax)
            total += paid * units.get(line.id, 0) / line.quantity
        return rounded(total, self.currency)

    @property
    def units(self) -> Counter[str]:
        return Counter({line.id: line.quantity for line in self.lines})

    @property
    def shipped(self) -> Counter[str]:
        return tally(parcel.units for parcel in self.shipments)

    def arrival_of(self, line_id: str) -> datetime | None:
        """When the last delivered parcel holding this line arrived."""
        arrivals = (parcel.delivered_at for parcel in self.shipments if parcel.units.get(line_id))
        return max(filter(None, arrivals), default=None)

    @property
    def held(self) -> Counter[str]:
        """How many of each variant it holds, by variant id."""
        return tally({line.variant_id: line.quantity} for line in self.lines)

    @property
    def claimed(self) -> Counter[str]:
        """Units already refunded, returned or exchanged. A return's own refund lists no units twice."""
        refunded = tally(refund.units for refund in self.standing_refunds)
        awaited = tally(parcel.units for parcel in self.returns if parcel.status == "open")
        lines = (line for parcel in self.returns if parcel.status == "closed" for line in parcel.lines)
        exchanged = tally({line.line_id: line.quantity} for line in lines if line.exchange_for)
        return refunded + awaited + exchanged


class Charge(Payment):
    """A payment taken directly by the billing provider. `paid` is its amount, even if it failed."""

    invoice: str | None = None
    invoice_due: Decimal | None = None
    """What the invoice asked for, if the provider says."""
    invoice_credited: bool = False
    """What was paid beyond that has gone to the customer's credit balance."""
    description: str = ""
    created_at: datetime
    status: Literal["succeeded", "pending", "failed"]
    failure_code: str | None = None


class Subscription(Record):
    id: str
    email: str
    plan: str
    amount: Decimal
    currency: str
    status: Literal["active", "paused", "cancelled"]
    renews_at: datetime | None = None
    cancel_at_period_end: bool = False
    past_due: bool = False
