"""A replacement is a free draft order, completed. Neither call takes a key, so each is marked in the journal first."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import NoReturn

from tools.commerce import Units
from tools.providers import OutcomeUnknown, ProviderError, Refused, Unavailable
from tools.search_syntax import term
from tools.shopify import graphql_documents as graphql
from tools.shopify.client import Json, ShopifyClient
from tools.shopify.journal import OrderJournal, ReplacementEntry, in_doubt
from tools.shopify.notes import write_note
from tools.shopify.payments import money, money_input
from tools.shopify.records import address_input, to_address

REPLACEMENT_SCOPE = "write_draft_orders"
READY_POLL_SECONDS = (0.25, 0.5, 1.0)


class Replacing:
    """One try at one replacement, from wherever an earlier try stopped."""

    def __init__(
        self, client: ShopifyClient, order: Json, units: Units, key: str, check: Callable[[], Awaitable[None]]
    ) -> None:
        """`check` raises Refused if the units cannot be sent."""
        self._client = client
        self._order = order
        self._key = key
        self._check = check
        self._journal = OrderJournal(client, order)
        self._entries = self._journal.entries.replacements
        self._entry = self._entries.get(key) or ReplacementEntry(units=dict(units), created_at=datetime.now(UTC))
        self._tag = "deskhand-" + hashlib.sha256(f"{order['id']} {key}".encode()).hexdigest()[:24]  # 40 at most
        self._what = f"the replacement for {order['name']}"

    async def run(self) -> None:
        entry = self._entry
        if entry.number:
            return
        if entry.refusal:
            await self._give_up(Refused(entry.refusal))
        with in_doubt():
            draft = await self._find() if self._key in self._entries else None
        if not draft or not draft["order"]:
            if entry.draft or not draft:
                entry.require_no_call_under_way(self._what)
            draft = await self._place(draft)
        entry.number = draft["order"]["name"]
        await self._journal.save()

    async def _place(self, draft: Json | None) -> Json:
        """No earlier call is under way by now, so a refusal is final."""
        entry = self._entry
        try:
            entry.draft = draft["id"] if draft else None
            await self._check()
            draft = draft or await self._create()
            entry.draft = draft["id"]
            draft = await self._when_ready(draft)
            if cost := money(draft["totalPriceSet"]):
                raise Refused(f"Shopify would charge {cost:f} for {self._what}, so it was not sent")
            await self._journal.mark(entry)
            draft = dict((await self._client.write(graphql.COMPLETE_DRAFT, id=entry.draft))["draftOrder"])
        except Refused as refusal:
            with in_doubt():  # staff may have completed it themselves
                draft = await self._find() if entry.draft else None
            if not draft or not draft["order"]:
                await self._give_up(refusal)
        except Unavailable:
            if self._key in self._entries:
                entry.called_at = None
                await self._journal.save()
            raise
        if not draft["order"]:
            raise OutcomeUnknown(f"Shopify has not yet made an order of {self._what}")
        return draft

    async def _find(self) -> Json | None:
        if self._entry.draft:
            if draft := (await self._client.read(graphql.DRAFT, id=self._entry.draft))["draftOrder"]:
                return dict(draft)
            raise OutcomeUnknown(f"The draft of {self._what} was deleted, perhaps after it became an order")
        found = (await self._client.read(graphql.DRAFTS, search=term("tag", self._tag)))["draftOrders"]
        return next((draft for draft in found["nodes"] if self._tag in draft["tags"]), None)

    async def _create(self) -> Json:
        order, title = self._order, f"Replacement for {self._order['name']}"
        if not (address := to_address(order["shippingAddress"])):
            raise Refused(f"{order['name']} has no address to send a replacement to")
        variants = {line["id"]: line["variant"] for line in order["lineItems"]}
        request = {
            "email": order["email"],
            "lineItems": [{"variantId": variants[line]["id"], "quantity": n} for line, n in self._entry.units.items()],
            "appliedDiscount": {"title": title, "value": 100, "valueType": "PERCENTAGE"},
            "presentmentCurrencyCode": order["presentmentCurrencyCode"],
            "shippingAddress": address_input(address, order["shippingAddress"]),
            "shippingLine": {"title": "Replacement", "priceWithCurrency": money_input(order, 0)},
            "note": f"{write_note(self._key)} {title}",
            "tags": [self._tag],
        }
        if order["customer"]:
            request["purchasingEntity"] = {"customerId": order["customer"]["id"]}
        self._entries[self._key] = self._entry
        await self._journal.mark(self._entry)
        return dict((await self._client.write(graphql.CREATE_DRAFT, input=request))["draftOrder"])

    async def _when_ready(self, draft: Json) -> Json:
        for pause in READY_POLL_SECONDS:
            if not draft["ready"]:
                await asyncio.sleep(pause)
                with suppress(ProviderError):
                    draft = await self._find() or draft
        if not draft["ready"]:
            raise Unavailable(f"Shopify is still pricing {self._what}")
        return draft

    async def _give_up(self, refusal: Refused) -> NoReturn:
        """The refusal is saved before the draft goes, since a missing draft alone would leave it in doubt."""
        if self._key in self._entries:
            self._entry.refusal = str(refusal)
            await self._journal.save()
            with suppress(ProviderError):
                if self._entry.draft:
                    with suppress(Refused):
                        await self._client.write(graphql.DELETE_DRAFT, id=self._entry.draft)
                del self._entries[self._key]
                await self._journal.save()
        raise refusal
