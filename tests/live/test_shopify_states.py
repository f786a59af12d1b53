"""States of real Shopify orders and products that a simple shop never shows."""

from decimal import Decimal

import pytest

from tests.live import shop
from tests.live.shop import DELIVERED, SPLIT, UNSHIPPED, line, order
from tools.commerce import Line, Shipment


def add_unshippable(held, title):
    fields = {"id": "", "product_id": "", "variant_id": "", "sku": title, "title": title, "quantity": 1, "price": 5}
    node = held.add_line(Line(**fields), None)
    node["requiresShipping"] = False
    return node


async def test_an_issued_gift_card_is_no_parcel_and_stops_no_change(live, merchant):
    held = merchant.shopify.order(UNSHIPPED)
    card = add_unshippable(held, "Gift Card")
    card["variant"] = merchant.shopify.variant("GRD")
    held.ship({card["id"]: 1}, Shipment(units={}))
    found = await order(live, UNSHIPPED)
    assert (found.status, found.shipments, found.lines_in([card["id"]])[0].issued) == ("unfulfilled", (), True)
    for write in (shop.change_address, shop.edit):
        await (await write(live))(write.__name__)
    assert [effect.action for effect in merchant.effects] == ["change_address", "edit"]


async def test_a_tip_is_not_waiting_to_ship(live, merchant):
    add_unshippable(merchant.shopify.order(DELIVERED), "Tip")
    found = await order(live, DELIVERED)
    assert (found.status, found.goods) == ("delivered", found.shipped)


@pytest.mark.parametrize(
    ("kind", "status", "stage"), [("AUTHORIZATION", "SUCCESS", "authorised"), ("SALE", "PENDING", "pending")]
)
async def test_a_payment_that_has_not_been_taken_is_known_as_such(live, merchant, kind, status, stage):
    merchant.shopify.order(DELIVERED).node["transactions"][0].update(kind=kind, status=status)
    found = await order(live, DELIVERED)
    assert (found.payment, found.paid, found.total) == (stage, 0, 91)


@pytest.mark.parametrize(
    ("shown", "stage"),
    [
        ("FAILURE", "failed"),
        ("ATTEMPTED_DELIVERY", "attempted"),
        ("NOT_DELIVERED", "not_delivered"),
        ("READY_FOR_PICKUP", "ready_for_pickup"),
        ("FULFILLED", "unreported"),
        (None, "unreported"),
        ("OUT_FOR_DELIVERY", None),
    ],
)
async def test_a_parcel_is_in_transit_only_if_the_carrier_says_so(live, merchant, shown, stage):
    merchant.shopify.order(SPLIT).node["fulfillments"][1]["displayStatus"] = shown
    assert (await order(live, SPLIT)).shipments[1].stage == stage


@pytest.mark.parametrize(
    ("status", "request_status", "accepted"),
    [
        ("IN_PROGRESS", "ACCEPTED", True),
        ("OPEN", "SUBMITTED", True),
        ("OPEN", "REJECTED", False),
        ("CLOSED", "ACCEPTED", False),
    ],
)
async def test_one_part_with_a_warehouse_makes_an_order_accepted(live, merchant, status, request_status, accepted):
    work = merchant.shopify.order(UNSHIPPED).node["fulfillmentOrders"]
    work += [work[0]] * 5 + [{"status": status, "requestStatus": request_status}]
    assert (await order(live, UNSHIPPED)).accepted == accepted


async def test_an_unpublished_product_is_not_for_sale_and_an_unlisted_one_is_by_id(live, merchant):
    kettle, filters, _ = merchant.shopify.products
    kettle["status"], filters["publishedAt"] = "UNLISTED", None
    assert await live.store.products() == []
    [found] = await live.store.products_by_id([kettle["id"], filters["id"]])
    assert (found.id, found.status) == (kettle["id"], "unlisted")


async def test_a_new_address_keeps_the_company(live, merchant):
    node = merchant.shopify.order(UNSHIPPED).node
    node["shippingAddress"]["company"] = "Quill & Co"
    await (await shop.change_address(live))("k")
    assert (node["shippingAddress"]["city"], node["shippingAddress"]["company"]) == ("Bend", "Quill & Co")


@pytest.mark.parametrize("way", ["items", "difference", "return"])
@pytest.mark.parametrize(
    ("paid", "repaid"),
    [
        ({"shop_cash": 61, "shopify_payments": 30}, [("shopify_payments", "30"), ("shop_cash", "10")]),
        ({"shopify_payments": 81, "gift_card": 10}, [("gift_card", "10"), ("shopify_payments", "30")]),
    ],
)
async def test_a_refund_goes_to_the_payments_that_shopify_suggests(live, merchant, way, paid, repaid):
    held = merchant.shopify.order(DELIVERED)
    held.node["transactions"].clear()
    for gateway, amount in paid.items():
        held.transact("SALE", Decimal(amount), "SUCCESS", gateway)
    found = await order(live, DELIVERED)
    if way == "return":
        await (await shop.receive_return(live))("k")
    else:
        await live.store.refund(found, {line(found, "KET-BLK"): 1} if way == "items" else {}, Decimal(40), "k")
    made = held.node["refunds"][0]["transactions"]
    assert [(each["gateway"], each["amountSet"]["presentmentMoney"]["amount"]) for each in made] == repaid


async def test_a_return_that_an_earlier_release_refunded_by_its_key_is_only_closed(live, merchant):
    receive = await shop.receive_return(live)
    found = await order(live, DELIVERED)
    await live.store.refund(found, found.returns[0].units, Decimal(40), "k")
    await receive("k")
    assert [effect.action for effect in merchant.effects] == ["return", "refund", "close_return"]
