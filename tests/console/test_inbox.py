import pytest

from gateway.sessions import without_key
from memory import handoffs, ledger
from memory.ledger import Status
from tools.clerk import MAX_ATTEMPTS
from tools.providers import OutcomeUnknown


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
