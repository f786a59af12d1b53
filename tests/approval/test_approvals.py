import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from config.hours import WEEKDAYS
from memory.casework import ledger
from orchestration.follow_up import move_on
from tests.shop import STORE, order
from tools.actions.base import Progress

MISSING_JACKET = "the rain jacket from order P-2003 is missing from the box"


async def waiting_for(shop, *messages):
    chat = shop.chat()
    reply = await chat.say(*messages, "yes")
    assert (reply["awaiting"], reply["escalated"]) == ("approval", True)
    return chat, (await shop.items("/approvals"))[-1]


async def decide(shop, approval, verb, **body):
    return await shop.staff("POST", f"/approvals/{approval['id']}/{verb}", json=body or None)


async def test_nothing_moves_until_staff_approve_and_then_the_shopper_hears(shop):
    chat, approval = await waiting_for(shop, MISSING_JACKET)
    assert [approval[key] for key in ("session_id", "action", "order", "amount")] == [
        chat.session,
        "refund_items",
        "P-2003",
        "90.00",
    ]
    assert "the $40.00 that the assistant may" in approval["summary"]
    assert (await shop.order("P-2003"))["refunded"] == "0.00"
    assert (await decide(shop, approval, "approve")).json() == {"status": "done", "reason": None}
    assert (await shop.order("P-2003"))["refunded"] == "90.00"
    assert "refunded $90.00" in (await chat.history())[-1]["text"]


async def test_of_staff_deciding_at_once_exactly_one_wins(shop):
    _, approval = await waiting_for(shop, MISSING_JACKET)
    responses = await asyncio.gather(*(decide(shop, approval, "approve") for _ in range(5)))
    assert sorted(response.status_code for response in responses) == [200, 409, 409, 409, 409]
    assert (await shop.order("P-2003"))["refunded"] == "90.00"


async def test_a_rejection_gives_its_reason_and_frees_the_item(shop):
    chat, approval = await waiting_for(shop, MISSING_JACKET)
    assert (await shop.chat().say("I want to return the jacket from order P-2003"))["proposal"] is None
    assert (await decide(shop, approval, "reject", reason="The parcel weighed 2 kg.")).json()["status"] == "rejected"
    assert "The parcel weighed 2 kg." in (await chat.history())[-1]["text"]
    assert (await decide(shop, approval, "approve")).status_code == 409
    assert (await shop.chat().say("I want to return the jacket from order P-2003"))["proposal"]


async def test_staff_may_lower_an_amount_but_not_raise_it(shop):
    _, approval = await waiting_for(shop, MISSING_JACKET)
    assert [(await decide(shop, approval, "approve", amount=a)).status_code for a in ("90.01", "0", "1.005")] == [
        422
    ] * 3
    await decide(shop, approval, "approve", amount="30")
    assert (await shop.order("P-2003"))["refunded"] == "30.00"


async def test_approval_does_not_lift_eligibility(open_shop):
    async with open_shop(policy={"auto_cancel_limit": 10}) as shop:
        chat, approval = await waiting_for(shop, "cancel order P-2001")
        await shop.desk.providers.store.fulfil("P-2001")
        assert (await decide(shop, approval, "approve")).json() == {"status": "expired", "reason": "already_shipped"}
        assert "already shipped" in (await chat.history())[-1]["text"]


async def test_approval_does_not_lift_max_refund(open_shop):
    async with open_shop() as shop:
        _, approval = await waiting_for(shop, MISSING_JACKET)
    async with open_shop(policy={"max_refund": 50}) as shop:
        assert (await decide(shop, approval, "approve")).json() == {"status": "expired", "reason": "over_max_refund"}
        assert len(await shop.items("/handoffs")) == 1


async def test_a_returns_refund_is_released_on_receipt(shop):
    chat = shop.chat()
    assert "1 Depot Way" in (await chat.say("I want to return the jacket from order P-2003", "yes"))["response"]
    assert ((await shop.order("P-2003"))["refunded"], await shop.items("/approvals")) == ("0.00", [])
    (release,) = await shop.items("/approvals", status="awaiting_receipt")
    await decide(shop, release, "approve")
    returned = await shop.order("P-2003")
    assert (returned["refunded"], returned["returns"][0]["status"]) == ("90.00", "closed")


async def test_an_approval_is_not_overdue_before_staff_are_back(open_shop):
    opening = (datetime.now(UTC) + timedelta(days=3)).replace(hour=9, minute=0, second=0, microsecond=0)
    staff = {"hours": {WEEKDAYS[opening.weekday()]: "09:00-17:00"}, "wait_minutes": 30}
    async with open_shop(brand={"name": "Pine Supply"}, staff=staff) as shop:
        _, approval = await waiting_for(shop, MISSING_JACKET)
        action = await shop.desk.database.read(ledger.get, "pine", approval["id"])
        assert action.due_at == opening + timedelta(minutes=30)


@pytest.mark.parametrize(("happened", "status"), [(True, "done"), (False, "failed")])
async def test_staff_can_close_a_write_that_was_accepted_and_never_showed(shop, monkeypatch, happened, status):
    async def accept(*arguments):
        pass

    monkeypatch.setattr(shop.desk.providers.store, "cancel", accept)
    monkeypatch.setattr("tools.action_runner.MAX_ATTEMPTS", 1)
    await shop.chat().say("cancel order P-2001", "yes")
    [stuck] = [item for item in await shop.items("/inbox") if item["status"] == "pending"]
    assert "has not finished" in stuck["why"]
    assert (await decide(shop, stuck, "settle", happened=happened)).json()["status"] == status
    assert stuck["id"] not in [item["id"] for item in await shop.items("/inbox")]
    assert (await shop.chat().say("cancel order P-2001"))["proposal"]


async def test_a_refund_is_left_to_its_provider_while_pending_but_not_for_ever(shop, monkeypatch):
    monkeypatch.setattr("tools.actions.credit.refund_progress", lambda *_: Progress.PENDING)
    monkeypatch.setattr("tools.action_runner.MAX_ATTEMPTS", 1)
    await shop.chat().say("one candle is missing from order P-2003", "yes")
    [pending] = await shop.items("/approvals", status="pending")
    assert (await decide(shop, pending, "settle", happened=True)).status_code == 409
    action = await shop.desk.database.read(ledger.get, "pine", pending["id"])
    action = await shop.desk.database.write(ledger.move, action, cleared_at=datetime.now(UTC) - timedelta(days=15))
    await move_on(shop.service.runner, shop.desk, action)
    assert [handoff["reason"] for handoff in await shop.items("/handoffs")] == ["action_pending"]
    assert (await decide(shop, pending, "settle", happened=True)).json()["status"] == "done"


async def test_a_photo_used_before_needs_staff(shop):
    first, second = shop.chat(), shop.chat()
    for chat in (first, second):
        assert (await chat.say("one candle in order P-2003 arrived cracked"))["missing_inputs"] == ["photo"]
        await chat.show()
        await chat.say("yes")
    assert (await shop.order("P-2003"))["refunded"] == "14.50"
    assert [approval["reason"] for approval in await shop.items("/approvals")] == ["photo_seen_before"]


async def test_a_proposal_lapses_after_its_lifetime(shop, monkeypatch):
    chat = shop.chat()
    monkeypatch.setattr("tools.decisions.PROPOSAL_LIFETIME", timedelta(0))
    await chat.say("cancel order P-2001")
    assert (await chat.say("yes"))["suggestions"] == ["Try again"]
    assert (await shop.order("P-2001"))["status"] == "unfulfilled"


@pytest.mark.parametrize(
    ("policy", "paid_out"),
    [({"auto_refund_per_day": 50}, 3), ({"auto_refund_per_customer_30d": 30}, 2), ({"auto_refund_limit": 14}, 0)],
)
async def test_racing_refunds_never_pass_a_limit(open_shop, policy, paid_out):
    numbers = [f"P-30{place:02}" for place in range(12)]
    store = STORE | {"orders": [order(number, "delivered", "CANDLE", "SOCKS") for number in numbers]}
    async with open_shop(store=store, policy=policy) as shop:
        chats = [shop.chat() for _ in numbers]
        for chat, number in zip(chats, numbers, strict=True):
            await chat.say(f"the candle is missing from order {number}")
        await asyncio.gather(*(chat.say("yes") for chat in chats))
        assert [(await shop.order(number))["refunded"] for number in numbers].count("15.00") == paid_out
        assert len(await shop.items("/approvals")) == len(numbers) - paid_out


@pytest.mark.parametrize(("days", "awaiting"), [(5, None), (2, "approval")])
async def test_staff_decide_a_claim_made_after_the_claim_window(open_shop, days, awaiting):
    async with open_shop(policy={"claim_window_days": days}) as shop:
        reply = await shop.chat().say("one candle is missing from order P-2003", "yes")
        assert reply["awaiting"] == awaiting
        assert [item["reason"] for item in await shop.items("/approvals")] == (["late_claim"] if awaiting else [])
