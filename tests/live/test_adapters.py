"""What only the real providers have: paging, round trips, gateways, exchange rates and loose matching."""

import asyncio
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.live import shop
from tests.live.shop import ADA, DELIVERED, IN_YEN, PAID_IN_CASH, UNSHIPPED, UNTHROTTLED, order, tenant_with
from tools.commerce import ReturnLine
from tools.live import connect_live
from tools.providers import Refused
from tools.shopify import reader
from tools.shopify.reader import ShopPolicy


@pytest.fixture
def connect(simulators, settings, seed):
    """Connects to a merchant whose seed differs in the fields given."""

    def connect(**fields):
        merchant = simulators.add(replace(seed, **fields), "USD")
        merchant.shopify.bucket.restore_rate = UNTHROTTLED
        return connect_live(tenant_with(merchant.tools), settings)

    return connect


async def test_connecting_sends_nothing_and_each_search_takes_one_round_trip(live, merchant):
    assert merchant.shopify.requests == merchant.stripe.requests == 0
    assert await live.store.find_orders(DELIVERED)
    assert await live.store.find_orders("1003")
    assert await live.store.orders_of(ADA)
    assert await live.store.find_orders("9999") == []
    assert merchant.shopify.requests == 4


async def test_long_orders_histories_and_catalogues_are_read_to_the_end(connect, seed):
    delivered, kettle = seed.orders[1], seed.products[0]
    lines = tuple(delivered.lines[0].model_copy(update={"id": str(n), "quantity": 1}) for n in range(25))
    parcel = delivered.shipments[0].model_copy(update={"units": {line.id: 1 for line in lines}})
    orders = [delivered.model_copy(update={"lines": lines, "shipments": (parcel,)})]
    orders += [seed.orders[0].model_copy(update={"number": f"TN2{n:03}"}) for n in range(11)]
    variants = tuple(kettle.variants[0].model_copy(update={"id": f"v{n}"}) for n in range(160))
    products = [kettle.model_copy(update={"variants": variants})] + [seed.products[1]] * 101
    async with connect(orders=orders, products=products) as providers:
        long = await order(providers, DELIVERED)
        for line in long.lines[:5]:
            await providers.store.open_return(long, [ReturnLine(line_id=line.id, quantity=1)], line.id)
        history, catalogue = await providers.store.orders_of(ADA), await providers.store.products()
        assert len(await providers.store.products_by_id([product.id for product in catalogue[:45]])) == 45
    assert (len(history), len(history[-1].lines), history[-1].shipped.total(), len(history[-1].returns)) == (
        12,
        25,
        25,
        5,
    )
    assert (len(catalogue), len(catalogue[0].variants)) == (102, 160)


async def test_long_lists_of_charges_and_refunds_are_read_to_the_end(connect, seed):
    charges = [seed.charges[0].model_copy(update={"id": f"ch_{n}", "invoice": f"in_{n}"}) for n in range(105)]
    charges[0] = charges[0].model_copy(update={"refunds": seed.charges[4].refunds * 12})
    async with connect(charges=charges) as providers:
        found = {charge.id: charge for charge in await providers.billing.charges_of(ADA)}
    assert {charge.id: charge.invoice for charge in found.values()} == {each.id: each.invoice for each in charges}
    assert len(found["ch_0"].refunds) == 12


async def test_foreign_payments_carry_their_rate_to_the_shops_currency(connect, seed):
    rate = {"shop_rate": Decimal("0.007")}
    yen = {"orders": [seed.orders[3].model_copy(update=rate)], "charges": [seed.charges[4].model_copy(update=rate)]}
    async with connect(**yen) as providers:
        found, charge = await order(providers, IN_YEN), await providers.billing.charge("ch_jpy")
    assert (found.currency, found.paid, found.shop_rate) == ("JPY", 6600, Decimal("0.007"))
    assert (charge.currency, charge.paid, charge.shop_rate) == ("JPY", 3000, Decimal("0.007"))


async def test_a_refund_is_spread_over_the_payments_and_one_part_may_fail(live, merchant):
    held = merchant.shopify.order(DELIVERED)
    held.node["transactions"].clear()
    held.transact("SALE", Decimal(10), "SUCCESS", "gift_card")
    held.transact("SALE", Decimal(81), "FAILURE", "manual")
    held.transact("SALE", Decimal(81), "SUCCESS", "paypal")
    await live.store.refund(await order(live, DELIVERED), {}, Decimal(25), "k")
    assert [each["gateway"] for each in held.node["refunds"][0]["transactions"]] == ["gift_card", "paypal"]
    held.node["transactions"][-1]["status"] = "FAILURE"
    refunds = (await order(live, DELIVERED)).refunds
    assert [(each.key, each.status, each.amount) for each in refunds] == [("k", "failed", 15), (None, "done", 10)]


async def test_cash_and_unknown_gateways_are_left_to_a_person_until_the_tenant_names_them(live, merchant, settings):
    merchant.shopify.order(DELIVERED).node["transactions"][0]["gateway"] = "Razorpay"
    for number in (PAID_IN_CASH, DELIVERED):
        found = await order(live, number)
        assert not found.refundable_here
        with pytest.raises(Refused):
            await live.store.refund(found, {}, Decimal(1), "k")
    tools = merchant.tools
    tools["shopify"]["other_gateways"] = ["razorpay"]
    async with connect_live(tenant_with(tools), settings) as providers:
        assert (await order(providers, DELIVERED)).refundable_here


async def test_units_that_staff_wrote_off_without_money_stay_claimed(live, merchant):
    before = await order(live, DELIVERED)
    kettle = {shop.line(before, "KET-BLK"): 1}
    merchant.shopify.order(DELIVERED).refund(kettle)
    after = await order(live, DELIVERED)
    assert (after.lines, after.claimed, after.refunded) == (before.lines, kettle, 0)


async def test_a_new_address_keeps_the_phone_number(live, merchant):
    node = merchant.shopify.order(UNSHIPPED).node
    node["shippingAddress"]["phone"] = "+15035550100"
    await (await shop.change_address(live))("k")
    assert (node["shippingAddress"]["city"], node["shippingAddress"]["phone"]) == ("Bend", "+15035550100")


async def test_an_exchange_that_staff_processed_leaves_the_lines_and_refunds_alone(live, merchant):
    before = await order(live, DELIVERED)
    await (await shop.exchange(live))("k")
    [parcel] = merchant.shopify.order(DELIVERED).node["returns"]
    merchant.shopify.process_return(parcel)
    parcel["status"] = "CLOSED"
    after = await order(live, DELIVERED)
    assert (after.lines, after.status, after.refunds) == (before.lines, "delivered", ())
    assert (after.returns[0].status, after.claimed) == ("closed", {shop.line(before, "KET-BLK"): 1})


async def test_a_catalogue_is_converted_a_page_at_a_time_so_that_other_work_gets_a_turn(connect, seed, monkeypatch):
    unbroken, runs, convert = [], [], reader.to_product

    def watched(node):
        unbroken.append(node)
        runs.append(len(unbroken))
        asyncio.get_running_loop().call_soon(unbroken.clear)
        return convert(node)

    monkeypatch.setattr(reader, "to_product", watched)
    async with connect(products=[*seed.products, *[seed.products[1]] * 200]) as providers:
        await providers.store.products()
    assert max(runs) <= 100 < len(runs)


async def test_policies_and_customers_are_read(live, merchant):
    merchant.shopify.policies += [
        {"title": "Refunds", "body": "<p>30 days</p>", "url": "https://tern.example/refunds"},
        {"title": "Terms", "body": "", "url": "https://tern.example/terms"},
    ]
    assert await live.store.policies() == [ShopPolicy("Refunds", "<p>30 days</p>", "https://tern.example/refunds")]
    assert await live.store.customer_email(merchant.shopify.customers[ADA]["id"].rpartition("/")[2]) == ADA
    assert await live.store.customer_email("1") is await live.store.customer_email("x") is None


@pytest.mark.parametrize(
    "marks", [{"metadata": {"order_transaction_id": "7"}}, {"application": "ca_1", "payment_intent": "pi_no_invoice"}]
)
async def test_a_charge_from_a_shops_checkout_is_not_refunded_in_stripe(live, merchant, marks):
    merchant.stripe.objects["ch_2"].update(marks)
    with pytest.raises(Refused, match="where it was taken"):
        await (await shop.refund_charge(live))("k")
    assert merchant.effects == []


async def test_a_stripe_customer_is_found_in_another_letter_case_or_without_search(live, merchant):
    merchant.stripe.customers[ADA]["email"] = ADA.title()
    assert [charge.email for charge in await live.billing.charges_of(ADA)] == [ADA, ADA]
    merchant.stripe.customers[ADA]["email"], merchant.stripe.searchable = ADA, False
    assert len(await live.billing.charges_of(ADA)) == 2
