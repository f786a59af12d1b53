"""Remedies on split parcels, adjusted lines and cash orders, and credit that is paid only in part."""

from unittest.mock import AsyncMock

import pytest

from memory.casework.ledger import Status
from tests.approval.test_returns import held, release
from tests.approval.test_reviews import confirmed
from tests.policy.test_rules import verdict
from tests.shop import order, product
from tools import decisions
from tools.actions.adjust_price import AdjustPrice, CreditPriceDrop
from tools.actions.cancel_order import CancelOrder
from tools.actions.edit_order import EditOrder
from tools.actions.exchange_items import ExchangeItems
from tools.actions.refund_items import CreditItems, RefundItems
from tools.actions.replace_items import ReplaceItems
from tools.actions.return_items import ReturnForCredit, ReturnItems
from tools.commerce import Refund
from tools.providers import OutcomeUnknown, Refused, Unavailable

POLICY = {
    "photo_required_for": [],
    "store_credit_bonus_percent": 10,
    "price_adjustment_days": 14,
    "auto_refund_limit": 90,
    "auto_refund_per_customer_30d": 1000,
    "max_refund": 1000,
}
MUGS = {"sku": "MUG", "quantity": 2}
ARRIVED = {"items": [{"sku": "MUG"}], "shipped_at": "-2d", "delivered_at": "-1d"}
SENT = {"items": [{"sku": "MUG"}], "shipped_at": "-2d"}
STORE = {
    "products": [
        product("mug", "Stone Mug", "30.00"),
        product("vase", "Glass Vase", "50.00"),
        product("lamp", "Desk Lamp", "80.00"),
        product("coat", "Wool Coat", "100.00", ["M", "L"]),
        product("tent", "Trail Tent", "950.00"),
    ],
    "orders": [
        order("backorder", "shipped", MUGS, shipments=[ARRIVED]),
        order("split", "shipped", MUGS, shipments=[ARRIVED, SENT]),
        order("lamps", "delivered", {"sku": "LAMP", "quantity": 2, "price": "100.00"}),
        order("coat", "delivered", {"sku": "COAT-M", "price": "200.00"}),
        order("unsent", "unfulfilled", {"sku": "COAT-M", "price": "120.00"}),
        order("cash", "delivered", {"sku": "VASE", "price": "60.00"}, manual_payment=True),
        order("P-3001", "delivered", "VASE"),
        order("P-3002", "delivered", "TENT", "LAMP"),
        order("P-3003", "unfulfilled", {"sku": "VASE", "price": "60.00"}),
    ],
}
CREDIT_VASE = "The vase in order P-3001 arrived broken. I would like store credit for it."


@pytest.fixture
async def shop(open_shop):
    async with open_shop(store=STORE, policy=POLICY) as opened:
        yield opened


def claim(target, count=1, kind=RefundItems, fault="damaged", **more):
    return kind(target=target, units={"1": count}, fault=fault, **more)


def failing(error):
    async def call(*_, **__):
        raise error

    return call


async def decided(shop, action, approve):
    row = await shop.desk.database.write(decisions.decide, shop.tenant, action.id, "Noor", approve=approve)
    return await shop.desk.action_runner.verify(await shop.desk.action_runner.carry_out(row))


@pytest.mark.parametrize(("target", "again"), [("backorder", "denied already_claimed"), ("split", "not_all_arrived")])
async def test_the_one_unit_that_arrived_gets_one_automatic_remedy(shop, target, again):
    assert (await confirmed(shop, claim(target, kind=ReplaceItems, products=["mug"]))).status is Status.DONE
    assert (await verdict(shop, claim(target))).startswith(again)


async def test_a_refund_at_the_shop_may_have_been_for_the_unsent_unit_so_staff_decide(shop, monkeypatch):
    found = await shop.desk.providers.store.order("backorder")
    refund = Refund(id="r", amount=30, units={"1": 1}, created_at=found.placed_at)
    monkeypatch.setattr(
        shop.desk.providers.store, "order", AsyncMock(return_value=found.model_copy(update={"refunds": (refund,)}))
    )
    assert await verdict(shop, claim("backorder")) == "not_all_arrived 30.00"


@pytest.mark.parametrize(("days", "both"), [(None, "not_all_arrived"), (5, "not_all_arrived"), (1, "automatic")])
async def test_a_unit_in_transit_is_not_refunded_as_damaged_automatically(open_shop, days, both):
    async with open_shop(store=STORE, policy=POLICY | {"assumed_transit_days": days}) as shop:
        assert await verdict(shop, claim("split", 2)) == f"{both} 60.00"


@pytest.mark.parametrize("approve", [True, False])
async def test_an_adjustment_lowers_only_the_units_that_it_paid_for(shop, approve):
    waiting = await confirmed(shop, claim("lamps"))
    adjusted = await confirmed(shop, AdjustPrice(target="lamps", lines=["1"], products=["lamp"]))
    assert (await decided(shop, adjusted, True)).amount == 20
    first = await decided(shop, waiting, approve)
    if not approve:
        assert await verdict(shop, claim("lamps", 2)) == "rejected_before 180.00"
        first = await decided(shop, await confirmed(shop, claim("lamps")), True)
    second = await decided(shop, await confirmed(shop, claim("lamps")), True)
    assert [(each.status, each.amount) for each in (first, second)] == [(Status.DONE, 100), (Status.DONE, 80)]


async def test_staff_decide_a_swap_that_would_pay_back_a_fall_in_price(shop):
    swap = {"line_id": "1", "quantity": 1, "exchange_for": "COAT-L"}
    edit = {"removed": {"1": 1}, "added": {"COAT-L": 1}, "result": {"COAT-M": 0, "COAT-L": 1}}
    assert await verdict(shop, ExchangeItems(target="coat", lines=[swap], products=["coat"])) == "price_dropped None"
    assert await verdict(shop, EditOrder(target="unsent", products=["coat"], **edit)) == "price_dropped 20.00"


async def test_a_cash_order_gets_store_credit_and_no_promise_of_a_refund(shop):
    assert await verdict(shop, claim("cash", kind=CreditItems, bonus_percent=10)) == "automatic 66.00"
    assert await verdict(shop, CreditPriceDrop(target="cash", lines=["1"], products=["vase"])) == "automatic 10.00"
    for kind in RefundItems, ReturnItems:
        assert await verdict(shop, claim("cash", kind=kind)) == "denied paid_elsewhere"
    await confirmed(shop, claim("cash", kind=ReturnForCredit, bonus_percent=10))
    assert [await release(shop, credit) for credit in await held(shop)] == ["done"]


async def test_no_return_is_opened_or_suggested_that_would_pass_the_ceiling(shop):
    assert await verdict(shop, claim("P-3002", kind=ReturnForCredit, bonus_percent=10)) == "denied over_max_refund"
    chat = shop.chat()
    reply = await chat.say("I want to return the tent from order P-3002")
    assert (reply["awaiting"], "credit" in str(reply["suggestions"])) == ("confirmation", False)
    await chat.say("yes")
    assert await verdict(shop, ReturnItems(target="P-3002", units={"2": 1})) == "denied over_max_refund"


@pytest.mark.parametrize(("named", "credit"), [("$50", "$55.00"), ("$20", "$22.00")])
async def test_the_bonus_goes_on_top_of_a_sum_that_the_shopper_names(shop, named, credit):
    broken = "The vase in order P-3001 arrived broken."
    assert credit in str((await shop.chat().say(f"{broken} Please refund {named}."))["suggestions"])
    reply = await shop.chat().say(f"{broken} I would like {named} in store credit.", "yes")
    assert f"added {credit}" in reply["response"]


async def require_only_the_bonus_is_owed(shop, chat):
    await chat.until_told("$5.00 bonus did not go through")
    assert "$50.00 of store credit" in (await chat.history())[-1]["text"]
    [handoff] = [each for each in await shop.items("/handoffs") if each["reason"] == "bonus_unpaid"]
    assert "$5.00" in handoff["summary"] and "$55" not in handoff["summary"]
    assert await shop.items("/approvals", status="failed") == []


async def test_credit_whose_bonus_is_refused_is_told_as_paid_and_stays_in_the_limits(open_shop, monkeypatch):
    async with open_shop(store=STORE, policy=POLICY | {"auto_refund_per_customer_30d": 70}) as shop:
        monkeypatch.setattr(shop.desk.providers.store, "add_bonus", failing(Refused("over the credit limit")))
        await (chat := shop.chat()).say(CREDIT_VASE, "yes")
        await require_only_the_bonus_is_owed(shop, chat)
        assert await verdict(shop, claim("split")) == "over_customer_limit 30.00"


async def test_a_returns_credit_whose_bonus_is_refused_is_told_as_paid(shop, monkeypatch):
    monkeypatch.setattr(shop.desk.providers.store, "add_bonus", failing(Refused("over the credit limit")))
    await (chat := shop.chat()).say("I want to return the vase from order P-3001 for store credit", "yes")
    assert [await release(shop, credit) for credit in await held(shop)] == ["done"]
    await require_only_the_bonus_is_owed(shop, chat)


async def test_credit_stays_paid_when_staff_find_that_its_bonus_did_not_happen(shop, monkeypatch):
    monkeypatch.setattr(shop.desk.providers.store, "add_bonus", failing(OutcomeUnknown("the request was lost")))
    monkeypatch.setattr("tools.action_runner.MAX_ATTEMPTS", 1)
    await (chat := shop.chat()).say(CREDIT_VASE, "yes")
    [action] = await shop.items("/approvals", status="unknown")
    await shop.staff("POST", f"/approvals/{action['id']}/settle", json={"happened": False})
    await require_only_the_bonus_is_owed(shop, chat)


async def test_a_refused_bonus_is_not_called_a_failure_while_the_shop_cannot_be_read(shop, monkeypatch):
    store = shop.desk.providers.store

    async def refuse_and_go_down(*_):
        monkeypatch.setattr(store, "order", failing(Unavailable("the shop is down")))
        raise Refused("over the credit limit")

    monkeypatch.setattr(store, "add_bonus", refuse_and_go_down)
    assert (await confirmed(shop, claim("P-3001", kind=CreditItems, bonus_percent=10))).status is Status.UNKNOWN


async def test_a_return_that_is_paid_and_cannot_be_closed_is_not_called_a_failure(shop, monkeypatch):
    store = shop.desk.providers.store

    async def pay_and_refuse(found, _return_id, amount, key, **_):
        await store.refund(found, {}, amount, key)
        raise Refused("the return cannot be closed")

    monkeypatch.setattr(store, "receive_return", pay_and_refuse)
    await shop.chat().say("I want to return the vase from order P-3001", "yes")
    assert [await release(shop, refund) for refund in await held(shop)] == ["done"]
    assert [handoff["reason"] for handoff in await shop.items("/handoffs")] == ["return_left_open"]


async def test_tracking_does_not_say_that_store_credit_went_back_to_the_way_they_paid(shop):
    await confirmed(shop, CreditPriceDrop(target="P-3003", lines=["1"], products=["vase"]))
    await confirmed(shop, CancelOrder(target="P-3003"))
    assert "$50.00 was refunded to the way you paid" in (await shop.chat().say("Where is order P-3003?"))["response"]
