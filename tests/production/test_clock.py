"""The clock is set back half an hour."""

import asyncio
from datetime import UTC, datetime, timedelta

import time_machine

from memory.access.rate_counters import FileCounters
from memory.engine import waits
from memory.messaging import outbox
from tests.production.conftest import MISSING_CANDLE
from tests.shop import until
from tests.workflow.test_execution import failing, store_with
from tools.providers import Unavailable

BACK = timedelta(minutes=-30)


async def test_a_yes_still_confirms(shop):
    chat = shop.chat()
    await chat.say(MISSING_CANDLE)
    with time_machine.travel(BACK):
        assert "refunded $14.50" in (await chat.say("yes"))["response"]


async def test_a_yes_sent_before_the_proposal_confirms_nothing_though_the_clock_dates_it_later(open_shop):
    reached, go_on = asyncio.Event(), asyncio.Event()

    async def held(real, *arguments):
        reached.set()
        await go_on.wait()
        return await real(*arguments)

    refund = failing(Unavailable(), times=0)
    async with open_shop(store_with(find_orders=held, orders_of=held, refund=refund)) as shop:
        chat = shop.chat()
        chat.session = (await shop.http.post("/chat/sessions", json={"tenant_id": "pine"})).json()["session_id"]
        request = asyncio.create_task(chat.say(MISSING_CANDLE))
        await reached.wait()
        yes = asyncio.create_task(chat.say("yes"))
        await until(lambda: shop.service.turns._held["pine"] == 2)
        with time_machine.travel(BACK):
            go_on.set()
            assert [(await turn)["awaiting"] for turn in (request, yes)] == ["confirmation"] * 2
    assert refund.calls == []


async def test_a_refund_that_failed_is_still_tried_again(open_shop):
    async def lost_as_the_clock_jumps(real, *arguments):
        if back.is_set():
            return await real(*arguments)
        raise Unavailable

    back = asyncio.Event()
    async with open_shop(store_with(refund=lost_as_the_clock_jumps)) as shop:
        chat = shop.chat()
        assert "refunded" not in (await chat.say(MISSING_CANDLE, "yes"))["response"]
        with time_machine.travel(BACK):
            back.set()
            await chat.until_told("refunded $14.50")


async def test_a_wait_keeps_its_whole_length(shop):
    database, wait = shop.desk.database, timedelta(minutes=10)
    await database.write(outbox.queue, outbox.Letter("pine", "c", "ana@example.com", "Hello", "Hello"), wait)
    with time_machine.travel(BACK, tick=False):
        await database.write(waits.begin_again)
        [letter] = await database.read(outbox.unsent, "pine")
        assert abs(letter["due_at"] - datetime.now(UTC) - wait) < timedelta(minutes=1)


def test_a_used_up_rate_does_not_last_for_the_half_hour(tmp_path):
    counters = FileCounters(tmp_path / "rates.db")
    assert counters.incr("address", 60, amount=60) == 60
    with time_machine.travel(BACK):
        assert [counters.incr("address", 60) for _ in range(2)] == [1, 2]
    counters.close()
