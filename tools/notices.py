"""What a provider's webhook tells Deskhand."""

from dataclasses import dataclass
from typing import Literal

Subject = Literal[
    "order", "charge", "subscription", "catalogue", "export_customer", "erase_customer", "erase_shop", "nothing"
]


class BadSignature(Exception):
    """The webhook cannot be shown to come from the tenant's own service. The message is for the operator's log."""


@dataclass(frozen=True)
class Notice:
    """Says only what to look at. The record is then read afresh, so the order of arrival does not matter."""

    id: str
    """The same for every delivery of one event."""
    topic: str
    subject: Subject = "nothing"
    record_id: str | None = None
    """The order, charge or subscription, as its provider's adapter knows it."""
    email: str | None = None
    """The customer whose data is to be exported or erased. None if Shopify knows them by phone alone."""
