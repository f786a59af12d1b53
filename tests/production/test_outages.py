import asyncio
import resource
import shutil
import time
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg
import pytest

from evaluation.simulators.accounts import Mishap
from memory.engine import postgres_engine
from memory.engine.database import OUTAGES, Database
from tests.production.conftest import MISSING_CANDLE
from tests.shop import until
from tests.workflow.test_execution import failing, store_with
from tools.breaker import FAILURES_TO_TRIP
from tools.providers import Unavailable


async def test_a_lost_database_gives_503_and_no_write_until_it_is_back(open_replica, postgres_server, postgres_url):
    def allow_connections(allowed):
        with psycopg.connect(postgres_server.url, autocommit=True) as connection:
            name = postgres_url.rpartition("/")[2]
            connection.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")
            connection.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name]
            )

    refund = failing(Unavailable(), times=0)
    async with open_replica("a", store_with(refund=refund)) as shop:
        chat = shop.chat()
        await chat.say(MISSING_CANDLE)
        allow_connections(False)
        refusal = await chat.post("yes")
        assert (refusal.status_code, refusal.headers["retry-after"], refund.calls) == (503, "5", [])
        assert [(await shop.http.get(f"/health{probe}")).status_code for probe in ("", "/ready", "/live")] == [
            503,
            503,
            200,
        ]
        allow_connections(True)
        assert "refunded $14.50" in (await chat.say("yes"))["response"]


@contextmanager
def frozen(processes):
    def each(act):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                act(process)

    each(psutil.Process.suspend)
    try:
        yield
    finally:
        each(psutil.Process.resume)


async def test_a_frozen_database_gives_503_to_a_crowd_and_no_write_until_it_thaws(open_replica, postgres_server):
    async def is_ready():
        return (await shop.http.get("/health/ready")).status_code == 200

    refund = failing(Unavailable(), times=0)
    async with open_replica("a", store_with(refund=refund)) as shop:
        chat = shop.chat()
        await chat.say(MISSING_CANDLE)
        with frozen(postgres_server.processes()):
            async with asyncio.timeout(30):  # one by one, they would take minutes
                crowd = [*(chat.post("yes") for _ in range(60)), shop.chat().post("hi"), shop.http.get("/health/ready")]
                refusals = await asyncio.gather(*crowd)
        assert ({refusal.status_code for refusal in refusals}, refund.calls) == ({503}, [])
        await until(is_ready)
        assert "refunded $14.50" in (await chat.say("yes"))["response"]


async def test_a_slow_statement_is_waited_for_but_a_frozen_connection_is_not(tmp_path, postgres_url, monkeypatch):
    def slow(connection):
        return connection.exec_driver_sql("SELECT pg_backend_pid(), pg_sleep(0.7)").scalar()

    def stuck(connection):
        with frozen([psutil.Process(slow(connection))]):
            slow(connection)

    monkeypatch.setattr(postgres_engine, "_QUIET_SECONDS", 0.2)
    with closing(Database(tmp_path, postgres_url)) as database:
        with pytest.raises(OUTAGES, match="does not answer"):
            await database.read(stuck)
        assert await database.read(slow)


async def test_an_answer_that_comes_while_the_server_is_asked_about_it_is_kept(tmp_path, postgres_url, monkeypatch):
    connect = psycopg.Connection.connect.__func__

    def connect_slowly(*arguments, **options):
        time.sleep(1.5)
        return connect(*arguments, **options)

    def slow(connection):
        monkeypatch.setattr(psycopg.Connection, "connect", classmethod(connect_slowly))
        monkeypatch.setattr(postgres_engine, "_QUIET_SECONDS", 0.1)
        return connection.exec_driver_sql("SELECT 'answered', pg_sleep(0.4)").scalar()

    with closing(Database(tmp_path, postgres_url)) as database:
        assert await database.read(slow) == "answered"


async def test_a_disk_with_no_room_left_is_not_ready_though_a_small_write_fits(shop, root, monkeypatch):
    usage = shutil.disk_usage(root)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=4096))
    assert [(await shop.http.get(f"/health/{probe}")).status_code for probe in ("ready", "live")] == [503, 200]


async def test_a_full_disk_gives_503_and_no_write_until_there_is_room(open_shop, capsys):
    """A limit on the size of files fails writes as a full disk does. `capsys` keeps the log out of any file."""
    refund = failing(Unavailable(), times=0)
    async with open_shop(
        store_with(refund=refund), {"database_url": None, "redis_url": None, "rate_limit_per_minute": 9}
    ) as shop:
        chat = shop.chat()
        await chat.say(MISSING_CANDLE)
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            refusals = [await chat.post("yes"), await chat.upload(bytes(3_000_000)), await shop.http.get("/health")]
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
        assert ([refusal.status_code for refusal in refusals], refund.calls) == ([503, 503, 503], [])
        assert "refunded $14.50" in (await chat.say("yes"))["response"]


async def test_a_failing_shop_is_left_alone_while_policy_answers_go_on(live, merchant):
    async def is_tracked():
        return "1Z999AA10123456784" in (await live.chat().say("where is order P-2002?"))["response"]

    faults = merchant.shopify.faults
    faults.reads.extend([Mishap.ERROR_BEFORE_EFFECT] * 1000)
    assert not any(await asyncio.gather(*(is_tracked() for _ in range(FAILURES_TO_TRIP))))
    left = len(faults.reads)
    assert not any(await asyncio.gather(*(is_tracked() for _ in range(20))))
    assert left - len(faults.reads) < 20
    assert "30 days" in (await live.chat().say("How long do I have to return an item?"))["response"]
    faults.reads.clear()
    await until(is_tracked)
