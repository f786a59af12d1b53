"""Products, orders and payments, the same whichever provider holds them."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from babel.numbers import get_currency_precision
from pydantic import BaseModel, ConfigDict

Units = Mapping[str, int]
"""How many of each order line, by line id."""

ZERO = Decimal(0)
LONGEST_JOURNEY = timedelta(days=21)  # for a parcel that was promised for no date

ProductStatus = Literal["active", "unlisted", "draft", "archived"]
PaymentStage = Literal["taken", "authorised", "pending"]
ParcelStage = Literal["unreported", "attempted", "ready_for_pickup", "not_delivered", "failed"]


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


def confirmation_key(reference: str) -> str | None:
    """The confirmation code that `reference` could be."""
    code = _plain(reference)
    return code if re.fullmatch(r"[A-Z0-9]{8,12}", code) else None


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
    status: ProductStatus = "active"
    """An unlisted product can be bought, but is not offered."""
    variants: tuple[Variant, ...]

    @property
    def on_sale(self) -> bool:
        return self.status in ("active", "unlisted")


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
    ships: bool = True
    """False for a gift card, a download or a tip, which is in no parcel."""
    issued: bool = False
    """It does not ship, and the customer has it already."""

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
    stage: ParcelStage | None = None
    """Where an undelivered parcel stands, if it is not simply in transit."""

    def is_on_its_way(self, now: datetime) -> bool:
        """Only while the carrier says so and it is not overdue: an old report proves nothing."""
        due = self.estimated_delivery_at or (self.shipped_at and self.shipped_at + LONGEST_JOURNEY)
        return not self.delivered and self.stage is None and (due is None or now <= due)


class Refund(Record):
    """`key` is the idempotency key that Deskhand sent, or None for a refund made by someone else."""

    id: str
    key: str | None = None
    amount: Decimal
    units: dict[str, int] = {}
    shipping: Decimal = ZERO
    """The part of `amount` that was for shipping."""
    status: Literal["done", "pending", "failed"] = "done"
    return_id: str | None = None
    """The return that it settles. Such a refund may have no key."""
    to_credit: bool = False
    """It went to the customer's store credit, and not back to the way they paid."""
    bonus: Decimal = ZERO
    """Store credit that has been given on top of `amount`, and is no part of it."""
    created_at: datetime

    def is_for(self, key: str, return_id: str | None = None) -> bool:
        return self.key == key or (return_id is not None and self.return_id == return_id)


class Replacement(Record):
    """New goods sent free for some of an order's units, with nothing to come back."""

    key: str
    units: dict[str, int]
    placed: bool = True
    """False while it is begun at the shop and not yet an order there."""
    number: str | None = None
    """Of the order that carries it, if the shop makes one."""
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
    processed: bool = False
    """The shop has taken in some or all of the goods."""
    created_at: datetime

    @property
    def units(self) -> Counter[str]:
        return tally({line.line_id: line.quantity} for line in self.lines)

    @property
    def exchanged(self) -> Counter[str]:
        return tally({line.line_id: line.quantity} for line in self.lines if line.exchange_for)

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
        """To the way they paid."""
        return rounded(sum((each.amount for each in self.standing_refunds if not each.to_credit), ZERO), self.currency)

    @property
    def credited(self) -> Decimal:
        """As store credit, with its bonus."""
        credits = (each.amount + each.bonus for each in self.standing_refunds if each.to_credit)
        return rounded(sum(credits, ZERO), self.currency)

    @property
    def balance(self) -> Decimal:
        return self.paid - rounded(sum((refund.amount for refund in self.standing_refunds), ZERO), self.currency)


class Order(Payment):
    number: str
    confirmation: str | None = None
    """A code that checkout may show in place of the number."""
    placed_at: datetime
    status: Literal["unfulfilled", "shipped", "delivered", "cancelled"]
    """`shipped` from the first parcel on; `delivered` once every unit has arrived."""
    accepted: bool = False
    """A warehouse has been asked for some of it, or has started on it."""
    payment: PaymentStage = "taken"
    outstanding: Decimal = ZERO
    """What the shop's own books say that the customer owes, or is owed if negative."""
    taxed_by_address: bool = False
    """The shop works the tax out again when the address changes."""
    taxes_included: bool = False
    shipping: Decimal = ZERO
    lines: tuple[Line, ...]
    """What the order holds now, after any edit."""
    address: Address | None = None
    shipments: tuple[Shipment, ...] = ()
    returns: tuple[Return, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    cancelled_at: datetime | None = None

    def answers_to(self, reference: str) -> bool:
        """Whether `reference` is this order's confirmation code, or its number with or without its affixes."""
        if self.confirmation and confirmation_key(reference) == self.confirmation:
            return True
        serial = re.findall(r"\d{4,}", self.number)[-1:]  # the 1256 of VW/27/1256
        return number_key(reference) in (number_key(self.number), *serial) and _plain(reference) in _plain(self.number)

    def lines_in(self, line_ids: Container[str]) -> list[Line]:
        return [line for line in self.lines if line.id in line_ids]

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
    def total(self) -> Decimal:
        return self.price_of(self.units) + self.shipping

    @property
    def awaits_payment(self) -> bool:
        return self.payment != "taken" or (not self.paid and self.total > 0)

    @property
    def goods(self) -> Counter[str]:
        """The units that travel in parcels."""
        return Counter({line.id: line.quantity for line in self.lines if line.ships})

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
    def has_unplaced_replacement(self) -> bool:
        return not all(sent.placed for sent in self.replacements)

    @property
    def claimed(self) -> Counter[str]:
        """Units already refunded, returned, exchanged or replaced. A return's own refund lists no units twice."""
        refunded = tally(refund.units for refund in self.standing_refunds)
        awaited = tally(parcel.units for parcel in self.returns if parcel.status == "open")
        exchanged = tally(parcel.exchanged for parcel in self.returns if parcel.status == "closed")
        return refunded + awaited + exchanged + tally(sent.units for sent in self.replacements)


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
    """The next charge, or the list price if there is to be none."""
    amount_is_known: bool = True
    """False if there is to be a charge and the provider could not say what it comes to."""
    currency: str
    status: Literal["active", "paused", "cancelled"]
    renews_at: datetime | None = None
    """The next renewal that is to be charged."""
    resumes_at: datetime | None = None
    """When a pause ends by itself."""
    skipped: datetime | None = None
    """A renewal, still to come, that will not be charged. The subscription stays active."""
    cancel_at_period_end: bool = False
    past_due: bool = False
    ends_at: datetime | None = None
    """The end of a fixed term. Nothing that a shopper asks for removes it."""
    scheduled: bool = False
    """It follows a schedule, so the provider takes no change to the subscription itself."""
    pausable: bool = True
    resumable: bool = True
    """False if the provider paused it for a reason of its own, such as a trial that ended with no card."""

    @property
    def in_last_period(self) -> bool:
        return self.ends_at is not None and self.renews_at is not None and self.ends_at <= self.renews_at

    @property
    def ending(self) -> bool:
        return self.cancel_at_period_end or self.in_last_period
