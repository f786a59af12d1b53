"""No second way of asking gets round what staff decided, or must decide."""

import io

import pytest
from PIL import Image, ImageDraw
from sklearn.datasets import load_sample_image

from gateway import uploads
from memory.casework import ledger
from tests.shop import ANA, STORE, order, photo, product
from tools import decisions
from tools.actions.base import Denial
from tools.actions.cancel_order import CancelOrder
from tools.actions.edit_order import EditOrder
from tools.actions.exchange_items import ExchangeItems
from tools.actions.refund_charge import RefundCharge
from tools.actions.refund_items import RefundItems
from tools.actions.return_items import ReturnItems

TAGS = ["final-sale", "Final Sale", "FINAL_SALE", "finalsale", "All sales final", "non-returnable", "no returns"]
SHOP = STORE | {
    "products": [
        *STORE["products"],
        product("cap", "Cap", "25.00", ["S", "M"]),
        product("sandal", "Sandal", "20.00", tags=["summer", "sale"]),
        *(product(f"last{place}", "Last Pair", "20.00", tags=[tag]) for place, tag in enumerate(TAGS)),
    ],
    "orders": [
        *STORE["orders"],
        order("A", "delivered", "JACKET-M", {"sku": "CAP-M", "quantity": 2}, "CANDLE", "SOCKS"),
        order("B", "delivered", "CAP-M"),
        order("tagged", "delivered", "SANDAL", *(f"LAST{place}" for place in range(len(TAGS)))),
    ],
}
JACKET, CAP, CANDLE, SOCKS = "1", "2", "3", "4"


def refund(line, target="A", fault="missing", **more):
    return RefundItems(target=target, units={line: 1}, fault=fault, **more)


def send_back(line, target="A", **more):
    return ReturnItems(target=target, units={line: 1}, **more)


def exchange(line, variant, target="A", **more):
    lines = [{"line_id": line, "quantity": 1, "exchange_for": variant}]
    return ExchangeItems(target=target, lines=lines, products=["jacket", "cap"], **more)


def digest(content):
    return uploads.inspect(content, "conversation")[0].digest


def damaged(*shades):
    return {"fault": "damaged", "photos": [digest(photo(shade)) for shade in shades]}


async def verdict(shop, write):
    outcome = await shop.desk.action_runner.propose(write, None, "conversation", ANA)
    return f"denied {outcome.reason}" if isinstance(outcome, Denial) else outcome.reason or "automatic"


async def confirmed(shop, write):
    action_runner = shop.desk.action_runner
    action = await action_runner.propose(write, None, "conversation", ANA)
    await shop.desk.database.write(ledger.add, action)
    return await action_runner.verify(await action_runner.confirm(action.id))


async def rejected(shop, write):
    action = await confirmed(shop, write)
    await shop.desk.database.write(decisions.decide, shop.tenant, action.id, "Noor", approve=False)


async def test_after_a_rejection_every_claim_on_those_units_goes_to_staff(open_shop):
    async with open_shop(store=SHOP) as shop:
        await rejected(shop, refund(JACKET))
        again = [refund(JACKET, at_most=30), send_back(JACKET), exchange(JACKET, "JACKET-L")]
        assert [await verdict(shop, write) for write in again] == ["rejected_before"] * 3
        assert [await verdict(shop, write) for write in (refund(CANDLE), refund("1", "B"))] == ["automatic"] * 2


async def test_a_rejected_duplicate_charge_is_not_paid_in_part(open_shop):
    async with open_shop(policy={"auto_refund_limit": 10}) as shop:
        await rejected(shop, RefundCharge(target="ch_b", email=ANA))
        assert await verdict(shop, RefundCharge(target="ch_b", email=ANA, at_most=9)) == "rejected_before"


async def test_a_rejected_cancellation_holds_edits_and_not_a_return_after_delivery(open_shop):
    async with open_shop(policy={"auto_cancel_limit": 100, "return_window_days": None}) as shop:
        await rejected(shop, CancelOrder(target="P-2001"))
        edit = EditOrder(target="P-2001", removed={"1": 1}, added={}, products=[], result={"CANDLE": 1})
        assert await verdict(shop, edit) == "rejected_before"
        await shop.desk.providers.store.fulfil("P-2001")
        waiting = await confirmed(shop, send_back("1", "P-2001"))
        assert (waiting.reason, waiting.details["doubts"]) == ("no_delivery_date", [])


async def test_a_fault_keeps_its_photo_rule_and_limits_whatever_the_remedy(open_shop):
    async with open_shop(store=SHOP) as shop:
        cases = [
            (exchange(JACKET, "JACKET-L"), "automatic"),
            (exchange(JACKET, "JACKET-M", **damaged()), "denied photo_needed"),
            (send_back(JACKET, **damaged()), "denied photo_needed"),
            (exchange(JACKET, "JACKET-M", **damaged(1)), "over_refund_limit"),
            (exchange(JACKET, "JACKET-M", fault="wrong_item"), "over_refund_limit"),
            (exchange(CAP, "CAP-M", **damaged(1)), "automatic"),
            (send_back(JACKET, **damaged(1)), "automatic"),  # staff release its refund
            (send_back(SOCKS), "denied final_sale"),
            (send_back(SOCKS, **damaged(1)), "final_sale_fault"),
        ]
        assert [(write, await verdict(shop, write)) for write, _ in cases] == cases


@pytest.mark.parametrize(
    ("policy", "target", "line", "reason"),
    [
        ({}, "A", CAP, "over_refund_limit"),
        ({"auto_refund_per_customer_30d": 49}, "B", "1", "over_customer_limit"),
        ({"auto_refund_per_day": 49}, "B", "1", "over_daily_limit"),
        ({"max_refund": 49}, "A", CAP, "denied over_max_refund"),
    ],
)
async def test_goods_sent_for_a_fault_use_up_the_limits_as_a_refund_would(open_shop, policy, target, line, reason):
    async with open_shop(store=SHOP, policy=policy) as shop:
        assert await verdict(shop, refund(line, target)) == "automatic"
        assert (await confirmed(shop, exchange(CAP, "CAP-M", **damaged(1)))).status == "done"
        assert await verdict(shop, refund(line, target)) == reason
        assert await verdict(shop, exchange(line, "CAP-M", target, **damaged(2))) == reason


async def test_a_photo_backs_one_claim_and_the_claim_window_holds_whatever_the_remedy(open_shop):
    async with open_shop(store=SHOP) as shop:
        await confirmed(shop, send_back(CANDLE, **damaged(1)))
        assert await verdict(shop, exchange("1", "CAP-M", "B", **damaged(1))) == "photo_seen_before"
    async with open_shop(store=SHOP, policy={"claim_window_days": 2}) as shop:
        assert await verdict(shop, exchange("1", "CAP-M", "B", **damaged(2))) == "late_claim"
        assert await verdict(shop, exchange("1", "CAP-S", "B")) == "automatic"


def saved(image):
    content = io.BytesIO()
    image.save(content, "PNG", compress_level=0)
    return content.getvalue()


async def test_a_featureless_or_tiny_photo_goes_to_staff(open_shop):
    flower, dotted = Image.fromarray(load_sample_image("flower.jpg")), Image.new("RGB", (800, 600), "white")
    ImageDraw.Draw(dotted).ellipse((400, 300, 410, 310), "black")
    empty = [
        Image.new("RGB", (800, 600), "white"),
        Image.linear_gradient("L").resize((800, 600)),
        Image.effect_noise((1600, 1200), 6).point(lambda level: level - 110),  # a covered lens
        dotted,
        flower.resize((64, 48)),
        flower.resize((640, 8)),
    ]
    real = [flower, flower.resize((160, 107)), flower.point(lambda level: level // 3), flower.resize((2400, 1600))]
    async with open_shop(store=SHOP) as shop:

        async def judged(*images):
            return await verdict(shop, refund(CANDLE, fault="damaged", photos=[digest(saved(i)) for i in images]))

        assert [await judged(image) for image in empty] == ["photo_shows_nothing"] * len(empty)
        assert [await judged(image) for image in real] == ["automatic"] * len(real)
        assert await judged(empty[0], flower) == "automatic"


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (None, ["tagged_final_sale"] * 7),
        ([], ["automatic"] * 7),
        (["final sale"], ["denied final_sale"] * 4 + ["automatic"] * 3),
    ],
)
async def test_a_final_sale_tag_counts_in_any_spelling(open_shop, tags, expected):
    async with open_shop(store=SHOP, policy={"final_sale_tags": tags}) as shop:
        verdicts = [await verdict(shop, send_back(str(line), "tagged")) for line in range(1, len(TAGS) + 2)]
        assert verdicts == ["automatic", *expected]


async def test_an_approval_says_what_was_checked_and_every_reason_for_it(open_shop):
    undated = order("P-2005", "delivered", "JACKET-M", delivered_at=None)
    async with open_shop(store=STORE | {"orders": [*STORE["orders"], undated]}) as shop:
        for number in "P-2003", "P-2005":
            await shop.chat().say(f"the jacket is missing from order {number}", "yes")
        cards = {item["order"]: item["summary"] for item in await shop.items("/approvals")}
        assert "inside the return window" in cards["P-2003"] and "Not checked: whether the fault" in cards["P-2003"]
        assert "return window" not in cards["P-2005"]
        assert "no delivery date" in cards["P-2005"] and "the $40.00 that the assistant may" in cards["P-2005"]
