"""Store credit. A bonus takes neither a key nor a note, so it is known by being a new credit of its amount."""

from decimal import Decimal

from tools.providers import Refused, Unavailable
from tools.shopify import graphql_documents as graphql
from tools.shopify.client import Json, ShopifyClient
from tools.shopify.journal import BonusEntry, Entries, OrderJournal, in_doubt
from tools.shopify.payments import money_input

CREDIT_SCOPES = ("write_store_credit_account_transactions", "read_store_credit_accounts")
LEGACY_ACCOUNTS = "the shop has legacy customer accounts, with which store credit cannot be spent"


def customer_of(order: Json) -> str:
    if not order["customer"]:
        raise Refused(f"{order['name']} has no customer to hold store credit")
    return str(order["customer"]["id"])


async def give_bonus(client: ShopifyClient, order: Json, refund_id: str, amount: Decimal, key: str) -> None:
    journal = OrderJournal(client, order)
    bonuses = journal.entries.bonuses
    if begun := bonuses.get(refund_id):
        if (begun.key, begun.amount) != (key, amount):
            raise Refused(f"That store credit on {order['name']} has another bonus")
        if begun.credit:
            return
        with in_doubt():
            alike, taken = await _credits(client, order, amount)
        if new := [credit for credit in alike if credit not in (*begun.earlier, *taken)]:
            begun.credit = new[-1]
            await journal.save()
            return
        begun.require_no_call_under_way(f"the bonus for {order['name']}")
    else:
        alike, _ = await _credits(client, order, amount)
    entry = bonuses[refund_id] = BonusEntry(key=key, amount=amount, earlier=alike)
    await journal.mark(entry)
    try:
        made = await client.write(graphql.CREDIT, id=customer_of(order), amount=money_input(order, amount))
    except (Refused, Unavailable):
        del bonuses[refund_id]
        await journal.save()
        raise
    entry.credit, entry.earlier = made["storeCreditAccountTransaction"]["id"], []
    await journal.save()


async def _credits(client: ShopifyClient, order: Json, amount: Decimal) -> tuple[list[str], list[str]]:
    """The customer's credits that could be this bonus, newest first, and those known to be other bonuses."""
    currency = order["presentmentCurrencyCode"]
    reply = await client.read(graphql.CREDITS, id=customer_of(order), currency=f"currency_code:{currency}")
    accounts, orders = (reply["customer"][field]["nodes"] for field in ("storeCreditAccounts", "orders"))
    alike = [
        credit["id"]
        for account in accounts
        for credit in account["transactions"]["nodes"]
        if credit.get("event") == "ADJUSTMENT"
        and (Decimal(credit["amount"]["amount"]), credit["amount"]["currencyCode"]) == (amount, currency)
    ]
    return alike, [
        bonus.credit for each in (order, *orders) for bonus in Entries.of(each).bonuses.values() if bonus.credit
    ]
