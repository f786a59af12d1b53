"""What one visitor can cost: others' turns, work on large accounts, and storage."""

import asyncio
import os
import sqlite3
import sys
import threading
from contextlib import closing

import onnxruntime
import pytest

from agents.interpretation.local import reader
from tests.rag.files import pdf
from tests.shop import STORE, Shop, order, product, signed, write_tenant

LONGEST = "I want to return the " + "mug " * 990
QUESTION = "How much is standard shipping?"
GOODS = [product(f"g{n}", f"Stone Mug {n + 100}", "1.00") for n in range(299)] + [product("g299", "Oak Tray", "1.00")]
LONG_AGO = {"placed_at": "-99d", "shipped_at": "-98d", "delivered_at": "-95d"}


def store_of(*orders):
    return {"products": STORE["products"] + GOODS, "orders": list(orders)}


def many_orders(count, email):
    return [order(f"P-{count}{n:04}", "delivered", "CANDLE", email=email) for n in range(count)]


def many_lines(count, email, status="delivered", **dates):
    return [order(f"P-{count:04}", status, *(f"G{n}" for n in range(count)), email=email, **dates)]


def stored_bytes(root):
    with closing(sqlite3.connect(root / "home" / "deskhand.db")) as database:
        tables = (database.execute(f"SELECT * FROM {name}") for name in ("conversations", "messages", "turns"))
        return sum(len(str(value)) for rows in tables for row in rows for value in row)


@pytest.mark.parametrize(
    ("flood", "spared"), [(LONGEST, ["pine", "fir"]), ("return the mug", ["fir"])], ids=["long", "short"]
)
async def test_a_flood_that_is_slow_to_read_leaves_threads_for_others(open_shop, root, monkeypatch, flood, spared):
    began, let_go, read = threading.Event(), threading.Event(), reader.read

    def stuck(text, *arguments):
        if "mug" in text:
            began.set()
            let_go.wait()
        return read(text[:40], *arguments)

    write_tenant(root, "fir")
    async with open_shop() as shop:
        monkeypatch.setattr(reader, "read", stuck)
        flooding = asyncio.gather(*(shop.chat().post(flood) for _ in range(os.cpu_count() + 6)))
        try:
            async with asyncio.timeout(30):
                await asyncio.to_thread(began.wait, 30)
                for tenant in spared:
                    assert "$7" in (await Shop(shop.http, shop.service, tenant).chat().say(QUESTION))["response"]
        finally:
            let_go.set()
        assert {response.status_code for response in await flooding} == {200}


async def test_a_turn_puts_each_text_to_a_model_once_and_keeps_nothing_for_the_next(shop, monkeypatch):
    passes, run = [], onnxruntime.InferenceSession.run

    def noted(session, outputs, inputs):
        passes.append((session, str(inputs)))
        return run(session, outputs, inputs)

    monkeypatch.setattr(onnxruntime.InferenceSession, "run", noted)
    for turns in (1, 2):  # it is read for its language, and again for what it asks
        await shop.chat().say("Hola, ¿dónde está mi pedido? Todavía no me ha llegado.")
        assert passes.count(passes[0]) == turns


async def test_work_whose_caller_gives_up_stops_at_its_next_model_pass(shop, encoder):
    began, ended, passes, most = threading.Event(), threading.Event(), [], 2000

    def work():
        try:
            for _ in range(most):
                passes.append(encoder.encode("mug"))
                began.set()
        finally:
            ended.set()

    caller = asyncio.create_task(shop.desk.processor.run("mug", work))
    await asyncio.to_thread(began.wait, 30)
    caller.cancel()
    await asyncio.wait([caller])
    assert (caller.cancelled(), ended.is_set(), len(passes) < most) == (True, True, True)


@pytest.mark.parametrize(
    ("orders", "message"),
    [
        (many_orders, "the candle arrived broken"),
        (many_lines, "I want to return the stone mugs"),
        (lambda *whose: many_lines(*whose, **LONG_AGO), "I want to return something"),
        (lambda *whose: many_lines(*whose, "unfulfilled"), "Remove the mugs from my order"),
    ],
    ids=["orders", "lines", "lines too late", "lines unsent"],
)
async def test_ten_times_the_orders_or_lines_take_at_most_ten_times_the_calls(open_shop, orders, message):
    calls, counts = [0], []

    def count(_frame, event, _argument):
        calls[0] += event == "call"

    store = store_of(*orders(25, "25@example.com"), *orders(250, "250@example.com"))
    async with open_shop(store=store) as shop:
        await shop.chat("250@example.com").say(message)  # fills the caches

        def counted(work):
            sys.setprofile(count)
            try:
                return work()
            finally:
                sys.setprofile(None)

        run = shop.desk.processor.run
        shop.desk.processor.run = lambda text, work: run(text, lambda: counted(work))
        for email in ("25@example.com", "250@example.com"):
            calls[0] = 0
            await shop.chat(email).say(message)
            counts.append(calls[0])
    assert counts[0] < counts[1] <= 10 * counts[0]


async def test_long_lists_are_cut_and_a_name_narrows_them(open_shop):
    oldest = order("P-9000", "delivered", "G299", "CANDLE", email="orders@example.com", placed_at="-9d")
    store = store_of(*many_orders(40, "orders@example.com"), oldest, *many_lines(300, "lines@example.com"))
    async with open_shop(store=store) as shop:
        chat = shop.chat("orders@example.com")
        asked = await chat.say("I want to return something")
        assert (len(asked["suggestions"]), "an item in it" in asked["response"]) == (6, True)
        assert "P-9000" in (await chat.say("the oak tray"))["response"]

        chat = shop.chat("lines@example.com")
        asked = await chat.say("I want to return something")
        assert (len(asked["suggestions"]), len(asked["picker"]["lines"])) == (9, 50)
        assert (asked["response"].count("Mug"), "tell me its name" in asked["response"]) == (12, True)
        proposed = await chat.say("the oak tray")
        assert "1 × Oak Tray" in proposed["proposal"]["description"]
        picker = (await chat.say("Change", change=True))["picker"]
        assert [line["label"] for line in picker["lines"] if line["chosen"]] == ["Oak Tray"]


async def test_a_turn_stores_neither_many_copies_of_its_message_nor_every_order(open_shop, root):
    store = store_of(*STORE["orders"], *many_orders(300, "orders@example.com"))
    async with open_shop(store=store, settings={"database_url": None}) as shop:
        await shop.chat().say(LONGEST)
        assert (first := stored_bytes(root)) < 25_000
        await shop.chat("orders@example.com").say("the candle arrived broken")
        assert stored_bytes(root) - first < 30_000


@pytest.mark.parametrize(("rate", "refusal"), [(60, 429), (0, 200)])
async def test_guests_are_bounded_by_address_unless_rates_are_off(open_shop, rate, refusal):
    limits = {"rate_limit_per_minute": rate, "guest_mb_per_day": 0.015, "upload_mb_per_day": 10}
    receipt = {"file": ("receipt.pdf", pdf([[(72, 700, "Receipt")]]))}

    async def say(address, **more):
        body = {"tenant_id": "pine", "message": "hello", **more}
        return (await shop.http.post("/chat", json=body, headers={"X-Forwarded-For": address})).status_code

    async def upload(address):
        options = {"data": {"tenant_id": "pine"}, "files": receipt, "headers": {"X-Forwarded-For": address}}
        return (await shop.http.post("/chat/attachments", **options)).status_code

    async with open_shop(settings=limits | {"trusted_proxies": "127.0.0.1"}) as shop:
        for send in (say, upload):
            assert [await send(f"203.0.113.{n}") for n in (1, 1, 1, 2)] == [200, 200, refusal, 200]
        assert await say("203.0.113.1", identity=signed("ana@example.com")) == 200
