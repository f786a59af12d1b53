import pytest

from gateway.sessions import without_key
from memory.casework import handoffs, ledger
from memory.casework.ledger import Status
from tests.shop import ANA, Shop, write_tenant
from tools.action_runner import MAX_ATTEMPTS
from tools.providers import OutcomeUnknown, Refused

MISSING_JACKET = "The jacket from order P-2003 is missing from the box"


async def test_overdue_items_come_before_older_ones(shop):
    older, overdue = [(await shop.chat().say("I want to talk to a person"))["session_id"] for _ in range(2)]
    assert [item["session_id"] for item in await shop.items("/inbox")] == [older, overdue]
    await shop.desk.database.write(handoffs.change, without_key(overdue), flagged=True)
    assert [item["session_id"] for item in await shop.items("/inbox")] == [overdue, older]


@pytest.mark.parametrize(("happened", "status"), [(True, "done"), (False, "failed")])
async def test_staff_settle_an_unknown_outcome_without_another_call(open_shop, happened, status):
    calls = []

    async def cancel(order, key):
        calls.append(key)
        raise OutcomeUnknown("the reply was lost")

    def connect(tenant, providers):
        providers.store.cancel = cancel
        return providers

    async with open_shop(connect) as shop:
        chat = shop.chat()
        await chat.say("Cancel order P-2001", "yes")
        [action] = await shop.desk.database.read(ledger.with_status, "pine", Status.UNKNOWN)
        await shop.desk.database.write(ledger.move, action, flagged=True, attempts=MAX_ATTEMPTS, due_at=None)
        assert [item["id"] for item in await shop.items("/inbox")] == [action.id]
        tried, heard = len(calls), len(await chat.history())

        route = f"/approvals/{action.id}/settle"
        assert (await shop.staff("POST", route, json={"happened": happened})).json()["status"] == status
        assert (await shop.staff("POST", route, json={"happened": happened})).status_code == 409
        assert (len(calls), len(await chat.history())) == (tried, heard + 1)
        assert ("operator", f"settled_{status}") in [(row["actor"], row["event"]) for row in await shop.items("/audit")]
        assert action.id not in [item["id"] for item in await shop.items("/inbox")]


async def test_safety_legal_and_verified_cases_come_before_a_flood_and_the_cursor_reaches_every_item(shop):
    flood = [(await shop.chat(None).say("I want to talk to a person"))["session_id"] for _ in range(52)]
    await shop.desk.database.write(handoffs.change, without_key(flood[0]), flagged=True)
    approval = await shop.chat().say(MISSING_JACKET, "yes")
    verified = await shop.chat().say("I want to talk to a person")
    legal = await shop.chat(None).say("I will sue you")
    injury = await shop.chat(None).say("The candle exploded and burned my hand")
    expected = [reply["session_id"] for reply in (injury, legal, approval, verified)] + flood

    first = (await shop.staff("GET", "/inbox")).json()
    assert [item["session_id"] for item in first["items"]] == expected[:50]
    assert (first["total"], first["totals"]) == (56, {"approvals": 1, "handoffs": 55, "returns": 0, "rejected": 0})
    assert [item["action"] for item in await shop.items("/inbox", kind="approvals")] == ["refund_items"]

    seen, query = [], {"limit": 3}
    while query.get("cursor", "start"):
        page = (await shop.staff("GET", "/inbox", params=query)).json()
        seen += [item["session_id"] for item in page["items"]]
        query["cursor"] = page["next_cursor"]
        await shop.staff("POST", f"/handoffs/{page['items'][-1]['id']}/close")  # clearing one skips no other
    assert seen == expected
    for cursor in ("nonsense", "W10=", "é"):
        assert (await shop.staff("GET", "/inbox", params={"cursor": cursor})).status_code == 422


async def test_a_guest_who_signs_in_while_waiting_moves_up(shop):
    first, second = shop.chat(None), shop.chat(None)
    for chat in (first, second):
        await chat.say("I want to talk to a person")
    second.email = ANA
    await second.say("I am still here")
    assert [item["session_id"] for item in await shop.items("/inbox")] == [second.session, first.session]


async def test_a_rejected_return_refund_can_be_released_later_and_once(shop):
    chat = shop.chat()
    await chat.say("I want to return the jacket from order P-2003", "yes")
    [refund] = await shop.items("/inbox", kind="returns")
    route = f"/approvals/{refund['id']}"
    await shop.staff("POST", f"{route}/reject", json={"reason": "It has not arrived"})
    assert await shop.items("/inbox") == []
    assert [item["id"] for item in await shop.items("/inbox", kind="rejected")] == [refund["id"]]
    assert (await shop.staff("POST", f"{route}/reject")).status_code == 409
    assert (await shop.staff("POST", f"{route}/approve", json={"seen_as": "awaiting_receipt"})).status_code == 409

    assert (await shop.staff("POST", f"{route}/approve")).json() == {"status": "done", "reason": None}
    assert (await shop.staff("POST", f"{route}/approve")).status_code == 409
    assert (await shop.order("P-2003"))["refunded"] == "90.00"
    assert "$90.00 has been refunded" in (await chat.history())[-1]["text"]


async def test_a_deleted_conversation_opens_for_as_long_as_it_leaves_something_to_decide(open_shop, root, monkeypatch):
    async def refuse(*arguments, **options):
        raise Refused("the card is closed")

    write_tenant(root, name="oak")
    async with open_shop() as shop:
        chat = shop.chat()
        await chat.say(MISSING_JACKET, "yes")
        route = f"/conversations/{chat.session}"
        await shop.staff("DELETE", route)
        case = (await shop.staff("GET", route)).json()
        assert (case["deleted"], case["customer"], case["messages"]) == (True, ANA, [])
        assert (await Shop(shop.http, shop.service, "oak").staff("GET", route)).status_code == 404

        monkeypatch.setattr(shop.desk.providers.store, "refund", refuse)
        decided = await shop.staff("POST", f"/approvals/{case['actions'][0]['id']}/approve")
        assert decided.json()["status"] == "failed"
        [handoff] = (await shop.staff("GET", route)).json()["handoffs"]
        await shop.staff("POST", f"/handoffs/{handoff['id']}/close")
        assert await shop.items("/inbox") == []
        assert (await shop.staff("GET", route)).status_code == 404
