"""A shopper's turn does not wait for others' work, or slow down as the day goes on."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from channels.mail.channel import EmailChannel
from config.channels import EmailSection
from gateway.tenancy.desks import refresh_catalogue
from memory.chats import turns
from tests.shop import photo

QUESTION = "How much is standard shipping?"
INBOX = EmailSection(address="help@pine.example", inbound_token="t" * 32)
DOCUMENT = {"file": ("wrap.md", b"# Gift wrap\n\nGift wrap costs $4.")}


@pytest.mark.parametrize(
    ("slow", "begin"),
    [
        ("gateway.uploads.inspect", lambda shop: shop.chat().upload(photo())),
        ("rag.knowledge.Knowledge.refresh", lambda shop: shop.staff("POST", "/ingest")),
        ("rag.knowledge.Knowledge.refresh", lambda shop: shop.service.tenants.refresh_knowledge()),
        ("gateway.tenancy.documents.read_file", lambda shop: shop.staff("POST", "/documents", files=DOCUMENT)),
        ("channels.mail.channel.read_mail", lambda _: EmailChannel(INBOX, ()).read(b"")),
        ("gateway.reports.gaps._grouped", lambda shop: shop.staff("GET", "/gaps")),
        ("gateway.trials.evaluations._evaluator", lambda shop: shop.staff("GET", "/evaluations")),
    ],
)
async def test_turns_and_the_list_of_documents_go_on_while_slow_work_is_stuck(shop, monkeypatch, slow, begin):
    began, let_go, loop = asyncio.Event(), threading.Event(), asyncio.get_running_loop()

    def stuck(*_arguments, **_options):
        loop.call_soon_threadsafe(began.set)
        let_go.wait()
        raise TimeoutError

    loop.set_default_executor(ThreadPoolExecutor(1))  # as if the others were all taken
    monkeypatch.setattr(slow, stuck)
    work = asyncio.create_task(begin(shop))
    try:
        async with asyncio.timeout(10):
            await began.wait()
            assert "$7" in (await shop.chat().say(QUESTION))["response"]
            assert await shop.items("/documents")
    finally:
        let_go.set()
        await asyncio.gather(work, return_exceptions=True)


async def test_a_catalogue_is_compared_with_the_last_away_from_the_event_loop(shop):
    compared_on = []

    class Watched(list):
        def __ne__(self, other):
            compared_on.append(threading.current_thread())
            return True

    shop.desk.products = Watched()
    await refresh_catalogue(shop.desk, shop.service.shared)
    assert shop.desk.products
    assert [thread is threading.main_thread() for thread in compared_on] == [False]


async def test_the_days_model_cost_is_summed_without_reading_the_turns_that_cost_nothing(open_shop):
    now = datetime.now(UTC)
    free = turns.TurnRecord("", "pine", "c", None, "hi", "smalltalk", "smalltalk", None, "{}", [], 0, 0, [], now, None)

    def add(connection, name, count, cost):
        for number in range(count):
            turns.add(connection, replace(free, trace_id=f"{name}-{number}", cost=cost))

    def cost_and_steps(connection):
        steps, sqlite = [], connection.connection.driver_connection
        sqlite.set_progress_handler(lambda: steps.append(1), 1)
        cost = turns.cost_since(connection, "pine", now)
        sqlite.set_progress_handler(None, 1)
        return cost, len(steps)

    async with open_shop(settings={"database_url": None}) as shop:
        await shop.desk.database.write(add, "free", 1000, 0)
        await shop.desk.database.write(add, "paid", 2, 0.25)
        cost, steps = await shop.desk.database.write(cost_and_steps)
    assert (cost, steps < 1000) == (0.5, True)


async def test_a_shoppers_small_writes_do_not_wait_for_other_turns_to_commit(open_replica):
    began, let_go = threading.Event(), threading.Event()
    async with open_replica("one") as shop:
        chat, at_pine = shop.chat(), {"tenant_id": "pine"}
        thumb = at_pine | {"trace_id": (await chat.say(QUESTION))["trace_id"], "rating": "up"}
        await shop.service.background.flush()  # the writes of start-up do wait, and would hold up the queue
        turn = asyncio.create_task(shop.desk.database.write_alongside(lambda _: (began.set(), let_go.wait())))
        await asyncio.to_thread(began.wait)
        try:
            async with asyncio.timeout(8):
                replies = [
                    await shop.http.post("/chat/sessions", json=at_pine),
                    await chat.upload(photo()),
                    await shop.http.post(f"/chat/{chat.session}/feedback", json=thumb),
                    await shop.http.post(f"/chat/{chat.session}/end", json=at_pine),
                ]
        finally:
            let_go.set()
            await turn
    assert [reply.status_code for reply in replies] == [201, 200, 200, 200]
