"""A handoff's due time, its closing, and the alerts of a flood."""

import json
from datetime import UTC, datetime

import httpx
import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import update

from memory import tables
from memory.engine.database import Database
from tests.shop import ANA, Shop, bearer, until

TEAM = "team@pine.example"
A_PERSON = "I want to talk to a person"
NOT_RECEIVED = "Order P-2003 says delivered but I never received it"
INJURY = "The candle exploded and burned my hand"


async def do(shop, chat, verb, **body):
    response = await shop.staff("POST", f"/conversations/{chat.session}/{verb}", json=body or None)
    assert response.status_code == 200
    return response.json()


async def let_time_run_out(shop, column):
    past = update(tables.handoffs).where(column.is_not(None)).values({column: datetime.now(UTC)})
    await shop.desk.database.write(lambda connection: connection.execute(past))


async def flagged(shop):
    return [handoff for handoff in await shop.items("/handoffs") if handoff["flagged"]]


@pytest.mark.parametrize("message", [A_PERSON, "How much does standard shipping cost?"])
async def test_a_silent_takeover_is_flagged(shop, message):
    chat = shop.chat()
    await chat.say(message)
    before = [handoff["due_at"] for handoff in await shop.items("/handoffs")]
    await do(shop, chat, "take-over")
    [handoff] = await shop.items("/handoffs")
    assert handoff["due_at"]
    assert before in ([], [handoff["due_at"]])
    await let_time_run_out(shop, tables.handoffs.c.due_at)
    await chat.until_told("flagged")
    assert len(await flagged(shop)) == 1


async def test_a_reply_ends_the_wait_and_the_shoppers_next_message_starts_another(shop):
    chat = shop.chat()
    await chat.say(A_PERSON)
    await let_time_run_out(shop, tables.handoffs.c.due_at)
    await chat.until_told("flagged")
    await do(shop, chat, "reply", text="Hello, how can I help?")
    assert [(item["due_at"], item["flagged"]) for item in await shop.items("/handoffs")] == [(None, False)]

    await chat.say("My tent leaks")
    [waiting] = await shop.items("/handoffs")
    assert waiting["due_at"]
    await chat.say("Are you there?")
    assert await shop.items("/handoffs") == [waiting]


async def test_a_hand_back_returns_a_dispute_to_the_queue_until_it_is_closed_by_itself(shop):
    chat = shop.chat()
    await chat.say(NOT_RECEIVED, A_PERSON)
    await do(shop, chat, "reply", text="Hello, how can I help?")
    handed_back = await do(shop, chat, "hand-back")
    [dispute] = await shop.items("/handoffs")
    assert (dispute["reason"], dispute["status"], bool(dispute["due_at"])) == ("missing_delivery", "open", True)
    assert handed_back["still_open"] == [dispute["id"]]
    await chat.say(NOT_RECEIVED)
    assert len(await shop.items("/handoffs")) == 1

    route = f"/admin/pine/handoffs/{dispute['id']}/close"
    assert (await shop.http.post(route, headers=bearer(await shop.token_for("viewer")))).status_code == 403
    assert (await shop.staff("POST", "/handoffs/nothing/close")).status_code == 404
    assert (await shop.staff("POST", f"/handoffs/{dispute['id']}/close")).status_code == 200
    assert await shop.items("/handoffs") == []
    await chat.say(NOT_RECEIVED)
    assert len(await shop.items("/handoffs")) == 1


@pytest.mark.parametrize(("verb", "left"), [("take-over", 1), ("reply", 0)])
async def test_a_hand_back_closes_a_chats_only_case_once_it_was_answered(shop, verb, left):
    chat = shop.chat()
    await chat.say(NOT_RECEIVED)
    await do(shop, chat, verb, text="We have sent another.")
    await do(shop, chat, "hand-back")
    assert len(await shop.items("/handoffs")) == left


async def test_closing_the_last_handoff_brings_the_assistant_back(shop):
    chat = shop.chat()
    await chat.say(NOT_RECEIVED, A_PERSON)
    await do(shop, chat, "take-over")
    for handoff, answered in zip(await shop.items("/handoffs"), (False, True), strict=True):
        await shop.staff("POST", f"/handoffs/{handoff['id']}/close")
        assert bool((await chat.say("How much does standard shipping cost?"))["response"]) is answered


async def test_a_flood_from_one_address_gets_ordinary_replies_and_a_joint_alert_and_mutes_nobody_else(open_shop):
    async def subjects():
        return [mail["subject"] for mail in await shop.items("/outbox", to=TEAM)]

    async def joint_alerts(count):
        async def sent():
            mails = [mail for mail in await shop.items("/outbox", to=TEAM) if "more handoffs" in mail["subject"]]
            return len(mails) == count and mails

        await let_time_run_out(shop, tables.handoffs.c.alert_at)
        return await until(sent)

    async def all_flagged():
        return len(await flagged(shop)) == 12

    async with open_shop(alerts={"email": TEAM}) as shop:
        replies = [await shop.chat(None).say(A_PERSON) for _ in range(12)]
        assert len({(reply["response"], reply["awaiting"]) for reply in replies}) == 1
        assert len(await subjects()) == 3
        [joint] = await joint_alerts(1)
        assert "9: the shopper asked for a person" in joint["text"]

        await let_time_run_out(shop, tables.handoffs.c.due_at)
        await until(all_flagged)
        assert "Overdue: 9" in (await joint_alerts(2))[0]["text"]
        assert len(await subjects()) == 8

        transport = httpx.ASGITransport(shop.http._transport.app, client=("203.0.113.9", 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://desk.test") as elsewhere:
            await Shop(elsewhere, shop.service).chat(None).say(A_PERSON)
        await shop.chat(None).say(INJURY)
        await shop.chat(ANA).say(A_PERSON)
        assert len(await subjects()) == 11


def _as_the_first_release_stored_them(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "memory:migrations")
    command.upgrade(config, "0001")
    verified = {"customer": ANA, "verified_until": "2026-01-01T10:30:00Z"}
    cases = [("asked", "open", {}), ("asked", "taken", verified), ("safety", "open", {})]
    for place, (reason, status, identity) in enumerate(cases):
        name, moment = f"chat{place}", f"2026-01-01 10:0{place}:00.000000"
        state = {"id": name, "tenant": "pine", "identity": identity, "referred": [f"{reason}:"]}
        state["with_staff"] = "held" if status == "taken" else "queued"
        rows = {
            "conversations": (name, "pine", identity.get("customer"), bool(identity), json.dumps(state), 0, moment),
            "messages": (place + 1, name, "shopper", A_PERSON, None),
            "handoffs": (f"case{place}", "pine", name, reason, "A summary", None, status, None, False, moment),
        }
        for table, row in rows.items():
            values = (*row, None if table == "handoffs" else moment)
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)


async def test_handoffs_stored_by_the_first_release_are_ranked_and_a_silent_takeover_is_flagged(open_shop, root):
    database = Database(root / "home")
    await database.write(_as_the_first_release_stored_them)
    database.close()
    async with open_shop(settings={"database_url": None}) as shop:
        assert [handoff["id"] for handoff in await until(lambda: flagged(shop))] == ["case1"]
        items = await shop.items("/inbox")
        assert [(item["id"], item["summary"]) for item in items] == [(f"case{n}", "A summary") for n in (2, 1, 0)]
        assert (await shop.staff("GET", "/conversations/chat0")).json()["messages"][0]["text"] == A_PERSON
        assert (await shop.staff("POST", "/conversations/chat0/hand-back")).json()["still_open"] == []
