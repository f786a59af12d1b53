"""Writes to a Shopify shop.

Shopify takes an idempotency key for refunds only, and forgets it after a day. So every write first reads
the order afresh and does nothing if its effect is already there. A bonus and a replacement leave none on the
order, and go by its journal.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal

from tools.commerce import ZERO, Address, Order, ReturnLine, Units, tally
from tools.providers import OutcomeUnknown, ProviderError, Refused, Unauthorised
from tools.shopify import graphql_documents as graphql
from tools.shopify.client import Json, messages
from tools.shopify.credit import CREDIT_SCOPES, LEGACY_ACCOUNTS, customer_of, give_bonus
from tools.shopify.notes import read_note, write_note
from tools.shopify.payments import captures, money, money_input, refundable_through, rounding_slack, spread
from tools.shopify.reader import Installation, ShopifyReader
from tools.shopify.records import address_input, parcels, returned_items, standing_returns, to_return
from tools.shopify.replacements import REPLACEMENT_SCOPE, Replacing

CANCEL_POLL_SECONDS = (0.05, 0.25, 0.5, 1.0)


class ShopifyStore(ShopifyReader):
    async def cancel(self, order: Order, key: str) -> None:
        node = await self._fresh(order)
        if _cancelled_by(node, key):
            return
        _require_unshipped(node)
        try:
            if job := (await self._client.write(graphql.CANCEL, id=order.id, note=write_note(key)))["jobResult"]:
                await self._wait_for(job)
        except Refused:
            # An earlier call's job may have got there first.
            if not _cancelled_by(await self._fresh(order), key):
                raise

    async def refund(self, order: Order, units: Units, amount: Decimal, key: str, *, to_credit: bool = False) -> None:
        node = await self._fresh(order)
        if _refunded_by(node, key):
            return
        lines = [
            {"lineItemId": line, "quantity": quantity, "restockType": "NO_RESTOCK"}
            for line, quantity in sorted(units.items())
        ]
        refund: Json = {
            "orderId": order.id,
            "currency": order.currency,
            "note": write_note(key),
            "notify": True,
            "refundLineItems": lines,
            "transactions": [],
        }
        if to_credit:
            refund["refundMethods"] = await self._as_credit(node, amount)
        else:
            self._require_refundable(node)
            refund["transactions"] = [
                {
                    "orderId": order.id,
                    "parentId": paid["id"],
                    "gateway": paid["gateway"],
                    "kind": "REFUND",
                    "amount": f"{share:f}",
                }
                for paid, share in spread(node, amount, await self._suggested_transactions(node, lines))
            ]
        await self._client.write(graphql.REFUND, input=refund, key=key)

    async def add_bonus(self, order: Order, refund_id: str, bonus: Decimal, key: str) -> None:
        node = await self._fresh(order)
        if not any(each.id == refund_id and each.to_credit for each in self._to_order(node).standing_refunds):
            raise Refused(f"{order.number} has no such refund to store credit")
        await give_bonus(self._client, node, refund_id, bonus, key)

    async def replace(self, order: Order, units: Units, key: str) -> None:
        node = await self._fresh(order)
        current = self._to_order(node)

        async def check() -> None:
            if not units or Counter(units) - current.units:
                raise Refused(f"Only units of {order.number} can be replaced")
            _require_scopes(await self.installation(), [REPLACEMENT_SCOPE])
            variants = tally({line.variant_id: units[line.id]} for line in current.lines_in(units))
            if not await self.has_stock(variants):
                raise Refused(f"The replacement for {order.number} is out of stock")

        await Replacing(self._client, node, units, key, check).run()

    async def open_return(self, order: Order, lines: Sequence[ReturnLine], key: str, *, fee: Decimal = ZERO) -> None:
        node = await self._fresh(order)
        if any(to_return(parcel).key == key for parcel in node["returns"]):
            return
        request: Json = {
            "orderId": order.id,
            "returnLineItems": list(_return_items(node, lines, key)),
            "exchangeLineItems": [
                {"variantId": line.exchange_for, "quantity": line.quantity} for line in lines if line.exchange_for
            ],
        }
        if fee:
            request["returnShippingFee"] = {"amount": money_input(node, fee)}
        await self._client.write(graphql.OPEN_RETURN, input=request)

    async def receive_return(
        self, order: Order, return_id: str, amount: Decimal | None, key: str, *, to_credit: bool = False
    ) -> None:
        node = await self._fresh(order)
        if not (parcel := next((parcel for parcel in standing_returns(node) if parcel["id"] == return_id), None)):
            raise Refused(f"{order.number} has no such return")
        status = parcel["status"]
        if status != "CLOSED" and not _refunded_by(node, key) and not to_return(parcel).processed:
            process: Json = {
                "returnId": return_id,
                "returnLineItems": _unprocessed(parcel["returnLineItems"]),
                "exchangeLineItems": _unprocessed(parcel["exchangeLineItems"]),
                "notifyCustomer": True,
            }
            if amount:
                refund = await self._return_refund(node, process, amount, to_credit)
                process["financialTransfer"] = {"issueRefund": refund}
            status = (await self._client.write(graphql.PROCESS_RETURN, input=process))["return"]["status"]
        if status != "CLOSED":
            await self._client.write(graphql.CLOSE_RETURN, id=return_id)

    async def change_address(self, order: Order, address: Address, key: str) -> None:
        node = await self._fresh(order)
        if self._to_order(node).address == address:
            return
        _require_unshipped(node)
        change = {"id": order.id, "shippingAddress": address_input(address, node["shippingAddress"])}
        await self._client.write(graphql.UPDATE_ORDER, input=change)

    async def edit(
        self, order: Order, quantities: Mapping[str, int], key: str, *, saves: Decimal | None = None
    ) -> None:
        node = await self._fresh(order)
        held = self._to_order(node).held
        if not (changes := {variant: n - held[variant] for variant, n in quantities.items() if n != held[variant]}):
            return
        _require_unshipped(node)
        draft = (await self._client.stage(graphql.BEGIN_EDIT, id=order.id))["calculatedOrder"]
        if draft["lineItems"]["pageInfo"]["hasNextPage"]:
            raise Refused(f"{order.number} has too many lines to edit")
        drafted = [line for line in draft["lineItems"]["nodes"] if line["variant"] and line["editableQuantity"]]
        if tally({line["variant"]["id"]: line["editableQuantity"]} for line in drafted) != _editable(node):
            raise OutcomeUnknown(f"{order.number} changed while it was being edited")
        for variant, change in changes.items():
            lines = [line for line in drafted if line["variant"]["id"] == variant]
            await self._draft(draft["id"], variant, change, lines)
        if saves is not None:
            await self._require_saving(node, draft["id"], saves, len(changes))
        await self._client.write(graphql.COMMIT_EDIT, id=draft["id"], note=write_note(key))

    async def _require_saving(self, node: Json, draft_id: str, promised: Decimal, lines: int) -> None:
        """New units cost what they do in the customer's market, which need not be the catalogue's price."""
        edited = (await self._client.read(graphql.EDITED_BALANCE, id=draft_id))["node"]
        change = money(edited["totalOutstandingSet"]) - money(node["totalOutstandingSet"])
        if abs(change + promised) > rounding_slack(currency := node["presentmentCurrencyCode"], lines):
            raise Refused(
                f"Shopify would change the balance of {node['name']} by {change:+f} {currency}, "
                f"but the shopper was promised a refund of {promised:f}. Nothing was edited."
            )

    async def _suggested_transactions(self, node: Json, lines: list[Json]) -> list[Json]:
        if len(captures(node)) < 2:
            return []
        reply = await self._client.read(graphql.SUGGESTED_REFUND, id=node["id"], lines=lines, everything=not lines)
        return list((reply["order"]["suggestedRefund"] or {}).get("suggestedTransactions", []))

    async def _return_refund(self, node: Json, process: Json, amount: Decimal, to_credit: bool) -> Json:
        """Pays no more than Shopify's own sum, which knows of fees and of the market's prices."""
        items = {"returned": process["returnLineItems"], "exchanged": process["exchangeLineItems"]}
        reply = await self._client.read(graphql.RETURN_OUTCOME, id=process["returnId"], **items)
        outcome = (reply["return"]["suggestedFinancialOutcome"] or {}).get("financialTransfer")
        owed, currency = money(outcome["amount"]) if outcome else ZERO, node["presentmentCurrencyCode"]
        if amount - owed > rounding_slack(currency, sum(map(len, items.values()))):
            raise Refused(f"Shopify makes this return's refund {owed:f} {currency}, not {amount:f}. Process it there.")
        if to_credit:
            return {"orderTransactions": [], "refundMethods": await self._as_credit(node, amount)}
        self._require_refundable(node)
        return {
            "orderTransactions": [
                {"parentId": paid["id"], "transactionAmount": money_input(node, share)}
                for paid, share in spread(node, amount, outcome["suggestedTransactions"] if outcome else [])
            ]
        }

    async def _as_credit(self, node: Json, amount: Decimal) -> list[Json]:
        """A bonus may follow, so its scopes are asked for now, before anything is written."""
        customer_of(node)
        installation = await self.installation()
        _require_scopes(installation, CREDIT_SCOPES)
        if not installation.credit_is_spendable:
            raise Refused(f"Shopify: {LEGACY_ACCOUNTS}")
        return [{"storeCreditRefund": {"amount": money_input(node, amount)}}]

    def _require_refundable(self, node: Json) -> None:
        if not refundable_through(node, self._gateways):
            raise Refused(f"{node['name']} was paid in a way that Shopify may not be able to pay back")

    async def _draft(self, draft_id: str, variant: str, change: int, lines: list[Json]) -> None:
        """New units get a line of their own, at today's price. Removals start from the variant's last line."""
        if change > 0:
            await self._client.stage(graphql.ADD_VARIANT, id=draft_id, variant=variant, quantity=change)
            return
        for line in reversed(lines):
            if step := max(change, -line["editableQuantity"]):
                quantity = line["editableQuantity"] + step
                await self._client.stage(graphql.SET_QUANTITY, id=draft_id, line=line["id"], quantity=quantity)
                change -= step
        if change:
            raise Refused("Those units can no longer be removed from the order")

    async def _fresh(self, order: Order) -> Json:
        if not (node := await self._order_node(order.id)):
            raise Refused(f"Shopify no longer has {order.number}")
        return node

    async def _wait_for(self, job: Json) -> None:
        """Gives up quietly on a job that is slow or cannot be read: Shopify has accepted it either way."""
        for pause in CANCEL_POLL_SECONDS:
            if job["status"] != "STARTED":
                break
            await asyncio.sleep(pause)
            try:
                job = (await self._client.read(graphql.CANCEL_JOB, id=job["id"]))["node"] or job
            except ProviderError:
                return
        if job["status"] == "FAILED":
            raise Refused(f"Shopify could not cancel the order: {messages(job['errors'])}")


def _cancelled_by(node: Json, key: str) -> bool:
    return bool(node["cancellation"]) and read_note(node["cancellation"]["staffNote"]).key == key


def _refunded_by(node: Json, key: str) -> bool:
    return any(read_note(refund["note"]).key == key for refund in node["refunds"])


def _require_scopes(installation: Installation, needed: Iterable[str]) -> None:
    if missing := [scope for scope in needed if scope not in installation.scopes]:
        raise Unauthorised(f"Shopify: grant the app {' and '.join(missing)}.")


def _require_unshipped(node: Json) -> None:
    if node["cancelledAt"] or parcels(node):
        raise Refused(f"{node['name']} has already {'been cancelled' if node['cancelledAt'] else 'shipped'}")


def _editable(node: Json) -> Counter[str]:
    unsent = (line for line in node["lineItems"] if line["variant"] and line["unfulfilledQuantity"])
    return tally({line["variant"]["id"]: line["unfulfilledQuantity"]} for line in unsent)


def _unprocessed(items: list[Json]) -> list[Json]:
    return [
        {"id": item["id"], "quantity": item["unprocessedQuantity"]} for item in items if item["unprocessedQuantity"]
    ]


def _return_items(node: Json, lines: Sequence[ReturnLine], key: str) -> Iterator[Json]:
    """A return names units by the parcel that they went out in."""
    earlier = (item for parcel in standing_returns(node) for item in returned_items(parcel))
    taken = tally({item["fulfillmentLineItem"]["id"]: item["quantity"]} for item in earlier)
    sent = [item for parcel in parcels(node) for item in parcel["fulfillmentLineItems"]]
    for line in lines:
        wanted, note = line.quantity, write_note(key, line.exchange_for)
        for item in (item for item in sent if item["lineItem"]["id"] == line.line_id):
            if (quantity := min(wanted, item["quantity"] - taken[item["id"]])) > 0:
                yield {"fulfillmentLineItemId": item["id"], "quantity": quantity, "returnReasonNote": note}
                taken[item["id"]] += quantity
                wanted -= quantity
        if wanted:
            raise Refused(f"{node['name']} has fewer such units left to return")
