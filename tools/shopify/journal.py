"""Replacements and bonuses, of which Shopify keeps no trace on the order, so Deskhand keeps one in a metafield."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from pydantic import AwareDatetime, BaseModel, ValidationError

from tools.commerce import Replacement
from tools.providers import OutcomeUnknown, ProviderError, Refused
from tools.shopify import graphql_documents as graphql
from tools.shopify.client import Json, ShopifyClient

TIME_TO_SHOW = timedelta(seconds=60)
"""After this, a call that has left no trace is taken to be lost. The runner's eight tries last longer."""


class JournalEntry(BaseModel):
    called_at: AwareDatetime | None = None
    """Set just before a call that takes no idempotency key."""

    def require_no_call_under_way(self, what: str) -> None:
        if self.called_at and datetime.now(UTC) - self.called_at < TIME_TO_SHOW:
            raise OutcomeUnknown(f"Shopify may still be working on {what}")


class ReplacementEntry(JournalEntry):
    units: dict[str, int]
    created_at: AwareDatetime
    draft: str | None = None
    """The only draft order that may be completed."""
    number: str | None = None
    refusal: str | None = None
    """It was given up, and only its draft is left to delete."""


class BonusEntry(JournalEntry):
    key: str
    amount: Decimal
    earlier: list[str] = []
    """The customer's credits of the same amount from before the call."""
    credit: str | None = None


class Entries(BaseModel):
    replacements: dict[str, ReplacementEntry] = {}
    """By key."""
    bonuses: dict[str, BonusEntry] = {}
    """By refund id."""

    @classmethod
    def of(cls, order: Json) -> "Entries":
        try:
            return cls.model_validate_json(order["metafield"]["value"]) if order["metafield"] else cls()
        except ValidationError:
            raise Refused(f"The metafield deskhand.remedies of {order['name']} was altered. Put it back.") from None

    @property
    def given(self) -> dict[str, Decimal]:
        return {refund_id: entry.amount for refund_id, entry in self.bonuses.items() if entry.credit}

    @property
    def standing(self) -> tuple[Replacement, ...]:
        return tuple(
            Replacement(
                key=key, placed=bool(entry.number), **entry.model_dump(include={"units", "number", "created_at"})
            )
            for key, entry in self.replacements.items()
            if not entry.refusal
        )


class OrderJournal:
    """Saving fails if the metafield has changed since it was read, so of two callers only one goes on."""

    def __init__(self, client: ShopifyClient, order: Json) -> None:
        self.entries = Entries.of(order)
        self._client = client
        self._order_id = order["id"]
        self._digest = (order["metafield"] or {}).get("compareDigest")

    async def save(self) -> None:
        value = self.entries.model_dump_json(exclude_defaults=True)
        with in_doubt():
            saved = await self._client.write(graphql.SAVE_JOURNAL, id=self._order_id, value=value, digest=self._digest)
        self._digest = saved["metafields"][0]["compareDigest"]

    async def mark(self, entry: JournalEntry) -> None:
        entry.called_at = datetime.now(UTC)
        await self.save()


@contextmanager
def in_doubt() -> Iterator[None]:
    """Once a remedy is begun, one request's failure does not mean that nothing has changed."""
    try:
        yield
    except ProviderError as error:
        raise OutcomeUnknown(str(error)) from error
