"""Reads and writes a Stripe account."""

import asyncio
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import Any

from stripe.params import RefundCreateParams

from tools.commerce import Charge, Subscription
from tools.providers import MOST_CHARGES, Refused, SubscriptionChange, Unauthorised
from tools.search_syntax import term
from tools.stripe.amounts import from_minor, to_minor
from tools.stripe.client import Call, Forbidden, Missing, StripeClient
from tools.stripe.records import KEY_FIELD, Json, key_of, to_charge, to_subscription
from tools.stripe.subscriptions import apply_change

PAGE_SIZE = 100
_CHARGE_PARTS = ("refunds", "balance_transaction")


class StripeBilling:
    def __init__(self, client: StripeClient, shop_currency: str) -> None:
        self._client = client
        self._shop_currency = shop_currency
        self._product_names: dict[str, str] = {}

    async def charge(self, charge_id: str) -> Charge | None:
        if not (charge := await self._retrieve(self._client.charges, charge_id, "customer", *_CHARGE_PARTS)):
            return None
        invoices = await self._invoices(charge["customer"]["id"]) if charge["customer"] else {}
        return await self._to_charge(charge, _email(charge["customer"]), invoices)

    async def charges_of(self, email: str) -> list[Charge]:
        async def of(customer: Json) -> list[Charge]:
            parts = [f"data.{part}" for part in _CHARGE_PARTS]
            charges, invoices = await asyncio.gather(
                self._list(self._client.charges, customer=customer["id"], expand=parts), self._invoices(customer["id"])
            )
            return [await self._to_charge(charge, _email(customer), invoices) for charge in charges]

        found = await asyncio.gather(*map(of, await self._customers(email)))
        return sorted((charge for charges in found for charge in charges), key=lambda c: c.created_at, reverse=True)

    async def subscription(self, subscription_id: str) -> Subscription | None:
        found = await self._retrieve(self._client.subscriptions, subscription_id, "customer", "schedule")
        return await self._to_subscription(found, _email(found["customer"])) if found else None

    async def subscriptions_of(self, email: str) -> list[Subscription]:
        async def of(customer: Json) -> list[Subscription]:
            found = await self._list(
                self._client.subscriptions, customer=customer["id"], status="all", expand=["data.schedule"]
            )
            return [await self._to_subscription(subscription, _email(customer)) for subscription in found]

        return [each for found in await asyncio.gather(*map(of, await self._customers(email))) for each in found]

    async def refund(self, charge: Charge, amount: Decimal, key: str) -> None:
        if not charge.refundable_here:
            raise Refused(f"{charge.id} must be refunded where it was taken")
        # Stripe forgets a key after a day; the refund's metadata does not.
        if key in map(key_of, await self._list(self._client.refunds, charge=charge.id)):
            return
        refund: RefundCreateParams = {
            "charge": charge.id,
            "amount": to_minor(amount, charge.currency),
            "reason": "requested_by_customer",
            "metadata": {KEY_FIELD: key},
        }
        await self._client.write(self._client.refunds.create_async, refund, {"idempotency_key": key})

    async def change_subscription(
        self, subscription: Subscription, change: SubscriptionChange, key: str, *, until: datetime | None = None
    ) -> None:
        await apply_change(self._client, subscription, change, key, until)

    async def missing_permissions(self) -> list[str]:
        """Stripe does not list a key's permissions, so each is tried in a way that can change nothing."""
        client = self._client
        readable: dict[str, Any] = {
            "Customers": client.customers,
            "Charges": client.charges,
            "Invoices": client.invoices,
            "Subscriptions": client.subscriptions,
            "Products": client.products,
        }
        probes: dict[str, Call[[]]] = {
            f"{name}: read": partial(service.list_async, {"limit": 1}) for name, service in readable.items()
        }
        probes |= {
            "Balance: read": partial(client.charges.list_async, {"limit": 1, "expand": ["data.balance_transaction"]}),
            "Refunds: write": partial(client.refunds.create_async, {"charge": "ch_deskhand_check"}),
            "Subscriptions: write": partial(client.subscriptions.update_async, "sub_deskhand_check"),
        }
        missing = []
        for permission, probe in probes.items():
            try:
                with suppress(Missing):
                    await client.read(probe)
            except Forbidden:
                missing.append(permission)
        return missing

    async def _customers(self, email: str) -> list[Json]:
        """The list is current but minds letter case; the search ignores case but lags. So both are asked."""
        if not (email := email.strip().lower()):
            return []
        listed, searched = await asyncio.gather(self._list(self._client.customers, email=email), self._search(email))
        return list({customer["id"]: customer for customer in listed + searched if _email(customer) == email}.values())

    async def _search(self, email: str) -> list[Json]:
        query = term("email", email)
        try:
            page = await self._client.read(self._client.customers.search_async, {"query": query, "limit": PAGE_SIZE})
        except Unauthorised:
            raise
        except Refused:  # accounts in India have no search
            return []
        return list(page["data"])

    async def _invoices(self, customer_id: str) -> dict[str, Json]:
        """The invoice that each payment intent, or charge without one, was for."""
        invoices = await self._list(self._client.invoices, customer=customer_id, expand=["data.payments"])
        return {
            paid["payment"][paid["payment"]["type"]]: invoice
            for invoice in invoices
            for paid in invoice["payments"]["data"]
        }

    async def _to_charge(self, charge: Json, email: str, invoices: dict[str, Json]) -> Charge:
        refunds = charge["refunds"]["data"]
        if charge["refunds"]["has_more"]:
            refunds = await self._list(self._client.refunds, charge=charge["id"])
        invoice = invoices.get(charge["payment_intent"] or charge["id"])
        return to_charge(charge, email, refunds, invoice, self._shop_currency)

    async def _to_subscription(self, subscription: Json, email: str) -> Subscription:
        """A product lies too deep to expand in a list, so names are fetched once and kept."""
        for product in {item["price"]["product"] for item in subscription["items"]["data"]} - set(self._product_names):
            found = await self._client.read(self._client.products.retrieve_async, product)
            self._product_names[product] = found["name"]
        plan = to_subscription(subscription, email, self._product_names)
        return await self._at_next_charge(plan) if plan.status == "active" and not plan.ending else plan

    async def _at_next_charge(self, plan: Subscription) -> Subscription:
        """Only the coming invoice knows of coupons, tax, tiers and credit."""
        try:
            invoice = await self._client.read(self._client.invoices.create_preview_async, {"subscription": plan.id})
        except Refused:  # as when tax cannot be worked out for the customer's address
            return plan.model_copy(update={"amount_is_known": False})
        return plan.model_copy(update={"amount": from_minor(invoice["amount_due"], plan.currency)})

    async def _retrieve(self, service: Any, record_id: str, *parts: str) -> Json | None:
        try:
            return await self._client.read(service.retrieve_async, record_id, {"expand": list(parts)})
        except Missing:
            return None

    async def _list(self, service: Any, **filters: object) -> list[Json]:
        records: list[Json] = []
        while True:
            after = {"starting_after": records[-1]["id"]} if records else {}
            page = await self._client.read(service.list_async, filters | after | {"limit": PAGE_SIZE})
            records += page["data"]
            if not page["has_more"] or len(records) >= MOST_CHARGES:
                return records


def _email(customer: Json | None) -> str:
    """Only a customer's address says whose a payment is; the one typed beside a card does not."""
    return str((customer or {}).get("email") or "").lower()
