"""The shop in store.json, and short ways to name its parts."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from config.tenant import Tenant
from tools.commerce import Address, ReturnLine

FOLDER = Path(__file__).parent
ADA, BO = "ada@shopper.example", "bo@shopper.example"
UNSHIPPED, DELIVERED, SPLIT, IN_YEN, PAID_IN_CASH, OLD_AND_DISPUTED = (f"TN100{n}" for n in range(1, 7))
UNTHROTTLED = 1_000_000  # points a second, since tests follow each other faster than any shoppers would
NEW_ADDRESS = Address(
    name="Ada B. Quill", line1="9 Elm Road", line2="Flat 2", city="Bend", region="OR", postal_code="97701", country="US"
)


def tenant_with(tools, name="tern", **more):
    return Tenant(id=name, folder=FOLDER, version="1", brand={"name": "Tern"}, tools=tools, **more)


async def order(providers, number):
    [found] = await providers.store.find_orders(number)
    return found


def line(order, sku):
    return next(line.id for line in order.lines if line.sku == sku)


async def variant(providers, sku):
    return next(v.id for product in await providers.store.products() for v in product.variants if v.sku == sku)


# Each kind of write, as a function that reads what it needs and gives the call, to be made with any key.


async def cancel(providers):
    found = await order(providers, UNSHIPPED)
    return lambda key: providers.store.cancel(found, key)


async def refund(providers):
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.refund(found, {line(found, "FIL"): 1}, Decimal("5.50"), key)


async def credit(providers):
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.refund(found, {line(found, "FIL"): 1}, Decimal("5.50"), key, to_credit=True)


async def bonus(providers):
    await (await credit(providers))("crediting")
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.add_bonus(found, found.refunds[0].id, Decimal("0.55"), key)


async def replace(providers):
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.replace(found, {line(found, "KET-BLK"): 1}, key)


async def open_return(providers, exchange_for=None):
    found = await order(providers, DELIVERED)
    lines = [ReturnLine(line_id=line(found, "KET-BLK"), quantity=1, exchange_for=exchange_for)]
    return lambda key: providers.store.open_return(found, lines, key)


async def exchange(providers):
    return await open_return(providers, await variant(providers, "KET-WHT"))


async def receive_return(providers):
    await (await open_return(providers))("opening")
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.receive_return(found, found.returns[0].id, Decimal(40), key)


async def credit_return(providers):
    await (await open_return(providers))("opening")
    found = await order(providers, DELIVERED)
    return lambda key: providers.store.receive_return(found, found.returns[0].id, Decimal(40), key, to_credit=True)


async def change_address(providers):
    found = await order(providers, UNSHIPPED)
    return lambda key: providers.store.change_address(found, NEW_ADDRESS, key)


async def edit(providers):
    found = await order(providers, UNSHIPPED)
    wanted = {await variant(providers, sku): count for sku, count in {"KET-BLK": 0, "KET-WHT": 1, "FIL": 2}.items()}
    return lambda key: providers.store.edit(found, wanted, key)


async def refund_charge(providers):
    charge = await providers.billing.charge("ch_2")
    return lambda key: providers.billing.refund(charge, Decimal("10.00"), key)


async def pause(providers):
    subscription = await providers.billing.subscription("sub_1")
    return lambda key: providers.billing.change_subscription(subscription, "pause", key)


async def timed_pause(providers):
    subscription, until = await providers.billing.subscription("sub_1"), datetime.now(UTC) + timedelta(days=45)
    return lambda key: providers.billing.change_subscription(subscription, "pause", key, until=until)


async def skip(providers):
    subscription = await providers.billing.subscription("sub_1")
    return lambda key: providers.billing.change_subscription(subscription, "skip", key)


SHOP_WRITES = [cancel, refund, credit, open_return, exchange, receive_return, credit_return, change_address, edit]
WRITES = [*SHOP_WRITES, refund_charge, pause, timed_pause, skip]
MARKED_WRITES = [bonus, replace]  # of several requests, none of which takes a key
