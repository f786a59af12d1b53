"""The rules as the clerk applies them: what is automatic, what needs staff and what is refused."""

import pytest

from tests.shop import ANA, BEN, HOME, STORE, charge, order, product
from tools.actions.base import Denial
from tools.actions.cancel_order import CancelOrder
from tools.actions.change_address import ChangeAddress
from tools.actions.edit_order import EditOrder
from tools.actions.exchange_items import ExchangeItems
from tools.actions.refund_charge import RefundCharge
from tools.actions.refund_items import RefundItems
from tools.actions.return_items import ReturnItems
from tools.actions.subscriptions import CancelSubscription, ResumeSubscription

LAMP = product("lamp", "Lamp", "30.00", ["S", "M", "L", "XL", "XXL"])
LAMP["variants"][0]["price"], LAMP["variants"][3]["price"], LAMP["variants"][4]["available"] = "24.00", "35.00", False
TAXED = {"sku": "CANDLE", "quantity": 2, "discount": "6.00", "tax": "2.40"}
ORDERS = {
    "new": order("new", "unfulfilled", TAXED, "LAMP-M", shipping="7.00"),
    "old": order("old", "unfulfilled", "CANDLE", placed_at="-25h"),
    "dear": order("dear", "unfulfilled", {"sku": "JACKET-S", "quantity": 3}),
    "huge": order("huge", "unfulfilled", "TENT"),
    "picked": order("picked", "unfulfilled", "CANDLE", accepted=True),
    "cash": order("cash", "unfulfilled", "CANDLE", manual_payment=True),
    "sent": order("sent", "shipped", "CANDLE"),
    "here": order("here", "delivered", TAXED, "LAMP-M", "SOCKS", shipping="7.00"),
    "vat": order("vat", "delivered", TAXED, taxes_included=True),
    "late": order("late", "delivered", "CANDLE", delivered_at="-32d"),
    "undated": order("undated", "delivered", "CANDLE", delivered_at=None),
    "partly": order("partly", "delivered", "CANDLE", "LAMP-M", refunded="35.00"),
    "fought": order("fought", "delivered", "CANDLE", disputed=True),
    "bogo": order("bogo", "unfulfilled", "LAMP-M", {"sku": "LAMP-L", "discount": "30.00"}),
    "coupon": order(
        "coupon", "unfulfilled", {"sku": "CANDLE", "discount": "6.00"}, {"sku": "LAMP-M", "discount": "12"}
    ),
    "bens": order("bens", "unfulfilled", "CANDLE", email=BEN),
}
CHARGES = [
    *STORE["charges"],
    charge("alike_1", "in_b", "-10d"),
    charge("alike_2", "in_c", "-9d"),
    charge("monthly", "in_d", "-40d"),
    charge("fought_1", "in_e", "-70d", status="disputed"),
    charge("fought_2", "in_e", "-69d"),
]


def refund(target, units=None, fault="missing", **more):
    return RefundItems(target=target, units=units or {"1": 1}, fault=fault, **more)


def exchange(size):
    return ExchangeItems(
        target="here", lines=[{"line_id": "2", "quantity": 1, "exchange_for": size}], products=["lamp"]
    )


def edit(removed, added, result, target="new"):
    return EditOrder(target=target, removed=removed, added=added, products=["lamp"], result=result)


def move(target, **changes):
    return ChangeAddress(target=target, address=HOME | {"line1": "9 Elm Street"} | changes)


CASES = [
    (CancelOrder(target="new"), "automatic 63.40"),
    (CancelOrder(target="old"), "denied cancel_window_passed"),
    (CancelOrder(target="sent"), "denied already_shipped"),
    (CancelOrder(target="dear"), "over_cancel_limit 270.00"),
    (CancelOrder(target="huge"), "denied over_max_refund"),
    (CancelOrder(target="picked"), "warehouse_accepted 15.00"),
    (CancelOrder(target="cash"), "denied paid_elsewhere"),
    (CancelOrder(target="bens"), "denied not_found"),
    (CancelOrder(target="nowhere"), "denied not_found"),
    (refund("here"), "automatic 13.20"),
    (refund("vat"), "automatic 12.00"),
    (refund("here", at_most=5), "automatic 5.00"),
    (refund("here", at_most=500), "automatic 13.20"),
    (refund("here", {"1": 3}), "denied more_than_bought"),
    (refund("here", {"1": 2, "2": 1}), "over_refund_limit 56.40"),
    (refund("here", fault="damaged"), "denied photo_needed"),
    (refund("partly"), "over_refund_limit 10.00"),
    (refund("late"), "denied return_window_passed"),
    (refund("undated"), "no_delivery_date 15.00"),
    (refund("fought"), "disputed 15.00"),
    (refund("sent"), "denied on_its_way"),
    (refund("new"), "denied not_shipped"),
    (ReturnItems(target="here", units={"2": 1}), "automatic None"),
    (ReturnItems(target="here", units={"3": 1}), "denied final_sale"),
    (exchange("LAMP-L"), "automatic None"),
    (exchange("LAMP-S"), "automatic None"),  # the difference waits for the goods
    (exchange("LAMP-XL"), "dearer None"),
    (exchange("LAMP-XXL"), "denied out_of_stock"),
    (edit({"1": 1}, {}, {"CANDLE": 1}), "automatic 13.20"),
    (edit({"2": 1}, {"LAMP-L": 1}, {"LAMP-M": 0, "LAMP-L": 1}), "automatic None"),
    (edit({"1": 2}, {"LAMP-L": 1}, {"CANDLE": 0, "LAMP-L": 1}), "discount_lost None"),
    (edit({"1": 2, "2": 1}, {}, {"CANDLE": 0, "LAMP-M": 0}), "denied empties_order"),
    (edit({"2": 1}, {}, {"LAMP-M": 0}), "automatic 30.00"),
    (edit({"1": 1}, {}, {"CANDLE": 0}, "coupon"), "automatic 9.00"),
    (edit({"1": 1}, {}, {"LAMP-M": 0}, "bogo"), "discount_kept 30.00"),
    (edit({"1": 1}, {"LAMP-S": 1}, {"LAMP-M": 0, "LAMP-S": 1}, "bogo"), "discount_kept 6.00"),
    (edit({"1": 1}, {"LAMP-L": 1}, {"LAMP-M": 0, "LAMP-L": 2}, "bogo"), "automatic None"),
    (edit({"2": 1}, {}, {"LAMP-L": 0}, "bogo"), "automatic None"),
    (ChangeAddress(target="new", address=HOME | {"region": "OR"}), "automatic None"),
    (ChangeAddress(target="new", address=HOME | {"region": "Texas", "city": "AUSTIN"}), "denied no_change"),
    (move("old"), "automatic None"),
    (move("new", country="MX"), "other_country None"),
    (move("sent"), "denied already_shipped"),
    (RefundCharge(target="ch_b", email=ANA), "automatic 12.00"),
    (RefundCharge(target="ch_a", email=ANA), "denied no_duplicate"),
    (RefundCharge(target="alike_2", email=ANA), "only_looks_alike 12.00"),
    (RefundCharge(target="monthly", email=ANA), "denied no_duplicate"),
    (RefundCharge(target="fought_2", email=ANA), "denied disputed"),
    (CancelSubscription(target="sub_a"), "automatic None"),
    (ResumeSubscription(target="sub_a"), "denied subscription_unchanged"),
]


async def verdict(shop, write):
    outcome = await shop.desk.action_runner.propose(write, None, "conversation", ANA)
    return (
        f"denied {outcome.reason}"
        if isinstance(outcome, Denial)
        else f"{outcome.reason or 'automatic'} {outcome.amount}"
    )


async def test_each_rule_on_both_sides_of_its_limits(open_shop):
    store = STORE | {"products": [*STORE["products"], LAMP], "orders": list(ORDERS.values()), "charges": CHARGES}
    async with open_shop(store=store) as shop:
        assert [(write, await verdict(shop, write)) for write, _ in CASES] == CASES


@pytest.mark.parametrize(
    ("changes", "cancelling", "refunding"),
    [
        ({"policy": {"cancel_window_hours": None, "return_window_days": None}}, "no_window", "no_window"),
        ({"policy": {"auto_cancel_limit": None, "auto_refund_per_day": None}}, "over_cancel_limit", "over_daily_limit"),
        ({"tools": {"approve_every_write": True}}, "every_write", "every_write"),
    ],
)
async def test_what_a_tenant_leaves_out_is_left_to_staff(open_shop, changes, cancelling, refunding):
    async with open_shop(**changes) as shop:
        assert await verdict(shop, CancelOrder(target="P-2001")) == f"{cancelling} 127.00"
        assert await verdict(shop, refund("P-2003")) == f"{refunding} 14.50"
