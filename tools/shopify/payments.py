"""The money of a Shopify order, always in the currency that the customer paid in."""

from collections.abc import Iterable, Iterator, Set
from decimal import Decimal

from tools.commerce import ZERO, Refund, Units
from tools.providers import Refused
from tools.shopify.client import Json
from tools.shopify.notes import read_note

KNOWN_GATEWAYS = frozenset(
    {"shopify_payments", "shopify_installments", "shopify_store_credit", "shop_cash", "gift_card", "paypal", "stripe"}
    | {"bogus"}  # a development store's test gateway
)
_TAKEN = ("SALE", "CAPTURE")
_FAILED = ("FAILURE", "ERROR")


def money(bag: Json) -> Decimal:
    return Decimal(bag["presentmentMoney"]["amount"])


def total(entries: Iterable[Json], field: str = "amountSet") -> Decimal:
    return sum((money(entry[field]) for entry in entries), ZERO)


def captures(order: Json) -> list[Json]:
    return [entry for entry in order["transactions"] if entry["kind"] in _TAKEN and entry["status"] == "SUCCESS"]


def refundable_through(order: Json, gateways: Set[str]) -> bool:
    """For any other gateway, Shopify may record a refund that nobody is paid."""
    standing = (entry for entry in order["transactions"] if entry["status"] not in _FAILED)
    return all(not entry["manualPaymentGateway"] and (entry["gateway"] or "").lower() in gateways for entry in standing)


def shop_rate(order: Json) -> Decimal:
    price = order["originalTotalPriceSet"]
    return Decimal(price["shopMoney"]["amount"]) / money(price) if money(price) else Decimal(1)


def to_refunds(refund: Json, units: Units) -> Iterator[Refund]:
    """Two records if only some of its transactions failed; the key stays with the part that staff must mend."""
    payouts = [entry for entry in refund["transactions"] if entry["kind"] == "REFUND"]
    failed = [entry for entry in payouts if entry["status"] in _FAILED]
    standing = [entry for entry in payouts if entry["status"] not in _FAILED]
    key, at = read_note(refund["note"]).key, refund["processedAt"]
    if failed:
        yield Refund(id=refund["id"], key=key, amount=total(failed), units=dict(units), status="failed", created_at=at)
    if standing or not failed:
        yield Refund(
            id=refund["id"],
            key=None if failed else key,
            amount=total(standing),
            units=dict(units),
            shipping=min(total(standing), total(refund["refundShippingLines"], "subtotalAmountSet")),
            status="done" if all(entry["status"] == "SUCCESS" for entry in standing) else "pending",
            created_at=at,
        )


def refund_transactions(order: Json, amount: Decimal) -> list[Json]:
    """Spreads `amount` over the order's payments, giving none back more than is left of it."""
    earlier = [entry for entry in order["transactions"] if entry["kind"] == "REFUND" and entry["status"] not in _FAILED]
    transactions = []
    for capture in captures(order):
        refunded = total(entry for entry in earlier if entry["parentTransaction"] == {"id": capture["id"]})
        if (share := min(amount, money(capture["amountSet"]) - refunded)) > 0:
            parent = {"orderId": order["id"], "parentId": capture["id"], "gateway": capture["gateway"]}
            transactions.append(parent | {"kind": "REFUND", "amount": f"{share:f}"})
            amount -= share
    if amount:
        raise Refused(f"{order['name']} has less than that left to refund")
    return transactions
