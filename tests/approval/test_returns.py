"""A return's refund is paid as promised, or else a person is told."""

from decimal import Decimal

import pytest

from memory.casework import ledger
from memory.casework.ledger import Status
from tests.shop import ANA, STORE, order, until
from tools.actions.refund_items import RefundItems
from tools.actions.return_items import ReturnItems
from tools.providers import OutcomeUnknown, Unavailable

RETURN_JACKET = "I want to return the jacket from order P-2003"
SPLITS = [  # the line's tax, the units in each return, and the order of their release
    ("2.47", (1, 1), (0, 1)),
    ("2.47", (1, 1), (1, 0)),
    ("1.00", (1, 1, 1), (0, 1, 2)),
    ("1.00", (1, 1, 1), (2, 0, 1)),
    ("2.00", (1, 1, 1), (1, 2, 0)),
    ("0.03", (1, 2, 3), (2, 1, 0)),
    ("3.11", (2, 1, 2, 2), (3, 0, 2, 1)),
]


async def proposed(shop, write):
    proposal = await shop.desk.action_runner.propose(write, None, "a-conversation", ANA)
    await shop.desk.database.write(ledger.add, proposal)
    return proposal


async def carry_out(shop, proposal):
    action_runner = shop.desk.action_runner
    assert (await action_runner.verify(await action_runner.confirm(proposal.id))).status is Status.DONE


async def held(shop):
    return await shop.items("/approvals", status="awaiting_receipt")


async def release(shop, refund):
    return (await shop.staff("POST", f"/approvals/{refund['id']}/approve")).json()["status"]


def candles(number, quantity, tax):
    return order(number, "delivered", {"sku": "CANDLE", "quantity": quantity, "tax": tax}, "SOCKS")


@pytest.mark.parametrize("asked_at_once", [False, True])
async def test_returns_of_any_split_of_a_line_released_in_any_order_add_up_to_its_price(open_shop, asked_at_once):
    orders = [candles(f"P-30{n}", sum(parts), tax) for n, (tax, parts, _) in enumerate(SPLITS)]
    async with open_shop(store=STORE | {"orders": orders}) as shop:
        for bought, (tax, parts, sequence) in zip(orders, SPLITS, strict=True):
            writes = [ReturnItems(target=bought["number"], units={"1": count}) for count in parts]
            early = [await proposed(shop, write) if asked_at_once else None for write in writes]
            for write, proposal in zip(writes, early, strict=True):
                # An early proposal lapses if the odd cent of tax has since gone to another part.
                attempt = proposal and await shop.desk.action_runner.confirm(proposal.id)
                if attempt and attempt.action.status is not Status.EXPIRED:
                    assert (await shop.desk.action_runner.verify(attempt)).status is Status.DONE
                else:
                    await carry_out(shop, await proposed(shop, write))
            refunds = await held(shop)
            assert [await release(shop, refunds[place]) for place in sequence] == ["done"] * len(parts)
            paid = Decimal((await shop.order(bought["number"]))["refunded"])
            assert paid == 15 * sum(parts) + Decimal(tax) == sum(Decimal(refund["amount"]) for refund in refunds)


async def test_a_refund_made_while_a_return_is_on_its_way_takes_only_the_rest_of_the_line(open_shop):
    async with open_shop(store=STORE | {"orders": [candles("P-3000", 2, "2.47")]}) as shop:
        await carry_out(shop, await proposed(shop, ReturnItems(target="P-3000", units={"1": 1})))
        await carry_out(shop, await proposed(shop, RefundItems(target="P-3000", units={"1": 1}, fault="missing")))
        assert [await release(shop, refund) for refund in await held(shop)] == ["done"]
        assert (await shop.order("P-3000"))["refunded"] == "32.47"


async def test_a_return_is_paid_what_another_refund_has_left_and_the_audit_says_so(shop):
    chat, store = shop.chat(), shop.desk.providers.store
    await chat.say(RETURN_JACKET, "yes")
    await store.refund(await store.order("P-2003"), {}, Decimal("53.50"), "by-staff")
    assert [await release(shop, refund) for refund in await held(shop)] == ["done"]
    assert (await shop.order("P-2003"))["refunded"] == "133.50"
    assert "$80.00 has been refunded" in (await chat.history())[-1]["text"]
    [lowered] = [row["detail"] for row in await shop.items("/audit") if row["event"] == "lowered"]
    assert (lowered["asked"], lowered["amount"]) == ("90.00", "80.00")


async def test_a_returns_refund_that_cannot_be_released_goes_to_a_person(shop):
    chat, store = shop.chat(), shop.desk.providers.store
    await chat.say(RETURN_JACKET, "yes")
    returned = await store.order("P-2003")
    await store.receive_return(returned, returned.returns[0].id, None, "by-staff")
    assert [await release(shop, refund) for refund in await held(shop)] == ["expired"]
    [handoff] = await shop.items("/handoffs")
    assert "$90.00" in handoff["summary"]
    assert "needs a person" in (await chat.history())[-1]["text"]


@pytest.mark.parametrize(("shop_has", "queued"), [("the return", 1), ("no return", 0), ("an outage", 1)])
async def test_a_return_that_staff_settle_as_opened_gets_its_refund_or_a_handoff(shop, monkeypatch, shop_has, queued):
    store, calls = shop.desk.providers.store, []
    open_return = store.open_return

    async def lose_the_request(*arguments, **_):
        calls.append(arguments)
        raise OutcomeUnknown("the request was lost")

    async def be_down(order_id):
        raise Unavailable("the shop is down")

    monkeypatch.setattr(store, "open_return", lose_the_request)
    monkeypatch.setattr("tools.action_runner.MAX_ATTEMPTS", 1)
    await shop.chat().say(RETURN_JACKET, "yes")
    [action] = await shop.items("/approvals", status="unknown")
    if shop_has != "no return":
        await open_return(*calls[0])
    if shop_has == "an outage":
        monkeypatch.setattr(store, "order", be_down)
    settled = await shop.staff("POST", f"/approvals/{action['id']}/settle", json={"happened": True})
    assert settled.json()["status"] == "done"
    assert [refund["amount"] for refund in await held(shop)] == ["90.00"] * queued
    if not queued:

        async def handed_over():
            return "refund_not_released" in [handoff["reason"] for handoff in await shop.items("/handoffs")]

        await until(handed_over)
