"""The format of store.json."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, ValidationInfo

from config.base import Amount, Section, Text
from config.tenant import Currency
from tools.commerce import Address, ParcelStage, PaymentStage, ProductStatus

_OFFSET_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def _from_offset(value: object, info: ValidationInfo) -> object:
    if info.context and (match := re.fullmatch(r"([+-]\d+(?:\.\d+)?)\s*([smhdw])", str(value).strip().lower())):
        return info.context["now"] + timedelta(**{_OFFSET_UNITS[match[2]]: float(match[1])})
    if re.fullmatch(r"[+-]?\d{1,8}(?:\.\d+)?", str(value).strip()):  # it would count as seconds since 1970
        raise ValueError("write a time such as 2026-05-31T09:30, or an offset with its unit, such as -2d")
    return value


def _in_tenant_zone(moment: datetime, info: ValidationInfo) -> datetime:
    return moment.replace(tzinfo=info.context["timezone"]) if info.context and not moment.tzinfo else moment


Moment = Annotated[datetime, BeforeValidator(_from_offset), AfterValidator(_in_tenant_zone)]
Lowered = BeforeValidator(lambda word: str(word).strip().lower().replace("canceled", "cancelled"))
Email = Annotated[str, AfterValidator(lambda email: email.strip().lower())]


class VariantEntry(Section):
    sku: Text
    options: dict[str, str] = Field(default_factory=dict)
    price: Amount
    available: bool = True


class ProductEntry(Section):
    id: Text
    title: Text
    description: str = ""
    vendor: str = ""
    category: str = ""
    tags: list[str] = Field(default_factory=list)
    url: str | None = None
    image: str | None = None
    status: Annotated[ProductStatus, Lowered] = "active"
    variants: Annotated[list[VariantEntry], Field(min_length=1)]


class ItemEntry(Section):
    """An item that is not in the catalogue needs its own `title` and `price`."""

    sku: Text
    quantity: PositiveInt = 1
    title: str | None = None
    price: Amount | None = None
    discount: Amount | None = None
    tax: Amount | None = None
    ships: bool = True
    issued: bool = False


class AddressEntry(Address):
    model_config = Section.model_config


class TrackingEntry(Section):
    carrier: str | None = None
    number: str | None = None
    url: str | None = None
    estimated_delivery_at: Moment | None = None
    stage: ParcelStage | None = None


class ShipmentEntry(TrackingEntry):
    items: list[ItemEntry]
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None


class OrderEntry(Section):
    """One parcel is described by `tracking` and the order's own dates; several, by `shipments`."""

    number: Text
    confirmation: Annotated[str, Field(pattern=r"^[A-Z0-9]{8,12}$")] | None = None
    email: Email
    placed_at: Moment
    status: Annotated[Literal["unfulfilled", "shipped", "delivered", "cancelled"], Lowered]
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    cancelled_at: Moment | None = None
    currency: Currency | None = None
    shop_rate: Annotated[Decimal, Field(gt=0)] = Decimal(1)
    taxes_included: bool | None = None
    shipping: Amount | None = None
    taxed_by_address: bool = False
    paid: Amount | None = None
    payment: PaymentStage = "taken"
    items: Annotated[list[ItemEntry], Field(min_length=1)]
    address: AddressEntry | None = None
    tracking: TrackingEntry | None = None
    shipments: list[ShipmentEntry] = Field(default_factory=list)
    refunded: Amount | None = None
    accepted: bool = False
    disputed: bool = False
    manual_payment: bool = False


class ChargeEntry(Section):
    id: Text
    invoice: str | None = None
    email: Email
    amount: Amount
    currency: Currency | None = None
    description: str = ""
    created_at: Moment
    status: Annotated[Literal["succeeded", "pending", "failed", "disputed"], Lowered] = "succeeded"
    failure_code: str | None = None
    refunded: Amount | None = None


class SubscriptionEntry(Section):
    id: Text
    email: Email
    plan: Text
    amount: Amount
    currency: Currency | None = None
    status: Annotated[Literal["active", "paused", "cancelled"], Lowered] = "active"
    renews_at: Moment | None = None
    cancel_at_period_end: bool = False
    past_due: bool = False
    ends_at: Moment | None = None
    scheduled: bool = False
    pausable: bool = True


class StoreFile(Section):
    taxes_included: bool = False
    products: list[ProductEntry] = Field(default_factory=list)
    orders: list[OrderEntry] = Field(default_factory=list)
    charges: list[ChargeEntry] = Field(default_factory=list)
    subscriptions: list[SubscriptionEntry] = Field(default_factory=list)
