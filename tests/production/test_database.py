"""The guarantees of `Database`, on both back ends. Two of them on one PostgreSQL database are two workers."""

import asyncio
import subprocess
import sys
import threading
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import select

from config.base import SetupError
from config.settings import Settings, load_settings
from gateway.storage import open_database
from memory.access import installation
from memory.casework import audit
from memory.engine import signals
from memory.engine.database import Database
from memory.engine.locks import LockLost
from memory.tables import installation as installation_table

HOLD_AND_WAIT = """
import asyncio, pathlib, sys
from memory.engine.database import Database

async def main():
    async with Database(pathlib.Path(sys.argv[1]), sys.argv[2] or None).locks.hold("order"):
        print("held", flush=True)
        await asyncio.sleep(60)

asyncio.run(main())
"""


def cut_connections(url):
    """What a restart of PostgreSQL does to its clients."""
    with psycopg.connect(url, autocommit=True) as connection:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        connection.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")


@pytest.fixture
async def workers(tmp_path, postgres_url):
    with closing(Database(tmp_path, postgres_url)) as one, closing(Database(tmp_path, postgres_url)) as other:
        await asyncio.gather(one.migrate(), other.migrate())
        yield one, other


async def test_what_a_write_reads_holds_until_it_commits(workers):
    def take_next_number(connection):
        number = len(connection.execute(select(installation_table)).all())
        return installation.agree_on(connection, str(number), str(number))

    taken = await asyncio.gather(*(worker.write(take_next_number) for _ in range(20) for worker in workers))
    assert sorted(map(int, taken)) == list(range(40))


async def test_turns_commit_side_by_side_but_never_beside_a_write(workers):
    one, other = workers
    both_in, let_go, order = threading.Barrier(3, timeout=20), threading.Event(), []

    def turn(_connection):
        both_in.wait()
        let_go.wait(20)
        order.append("turn")

    turns = [asyncio.create_task(worker.write_alongside(turn)) for worker in workers]
    await asyncio.to_thread(both_in.wait)
    write = asyncio.create_task(one.write(lambda _connection: order.append("write")))
    await other.read(lambda connection: connection.exec_driver_sql("SELECT pg_sleep(0.2)"))
    let_go.set()
    await asyncio.gather(*turns, write)
    assert order == ["turn", "turn", "write"]


async def test_a_failed_write_leaves_nothing(workers):
    def fail(connection):
        signals.send(connection, "pine", "caches")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await workers[0].write(fail)
    assert await workers[1].read(signals.counts) == {}


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
async def test_a_lock_excludes_other_processes_until_its_holder_is_killed(tmp_path, request, backend):
    url = request.getfixturevalue("postgres_url") if backend == "postgres" else None

    async def take(database):
        async with database.locks.hold("order"):
            return "taken"

    holder = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLD_AND_WAIT, tmp_path, url or "", stdout=subprocess.PIPE
    )
    with closing(Database(tmp_path, url)) as database:
        try:
            assert await holder.stdout.readline() == b"held\n"
            waiter = asyncio.create_task(take(database))
            assert not (await asyncio.wait([waiter], timeout=0.3))[0]
        finally:
            holder.kill()
            await holder.wait()
        assert await asyncio.wait_for(waiter, 20) == "taken"


async def test_a_waiter_that_gives_up_leaves_the_lock_free(workers):
    one, other = workers

    async def take(database):
        async with database.locks.hold("order"):
            pass

    waiter = asyncio.create_task(take(one))
    await asyncio.sleep(0)
    waiter.cancel()
    await asyncio.wait_for(take(other), 20)
    assert waiter.cancelled()


async def test_a_holder_whose_lock_was_lost_can_write_nothing(workers, postgres_url):
    one, other = workers
    with pytest.raises(LockLost):
        async with one.locks.hold("order"):
            cut_connections(postgres_url)
            await one.write(signals.send, "pine", "caches")
    assert await other.read(signals.counts) == {}
    async with one.locks.hold("order"):
        await one.write(signals.send, "pine", "caches")
    assert await other.read(signals.counts) == {("pine", "caches"): 1}


async def test_a_holder_whose_lock_was_lost_is_interrupted(workers, postgres_url):
    with pytest.raises(LockLost):
        async with workers[0].locks.hold("conversation"), workers[0].locks.hold("order"):
            cut_connections(postgres_url)
            await asyncio.sleep(30)


async def test_a_nul_in_text_is_no_error(workers):
    await workers[0].write(audit.record, "pine", "a\0b", "Kit", "replied", note="\0")
    assert len(await workers[0].read(audit.latest, "pine", "a\0b", 5)) == 1


async def test_an_unusable_database_is_named_without_its_password(tmp_path, postgres_server):
    url = postgres_server.url.replace("postgres@", "postgres:hunter2@") + "/absent"
    with pytest.raises(SetupError, match=r"DATABASE_URL.*absent") as raised:
        async with open_database(Settings(deskhand_home=tmp_path, database_url=url)):
            pass
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "url", ["mysql://u:hunter2@db/x", "postgresql://u:hunter2/x@db/x", "postgresql://u:a@hunter2@db"]
)
def test_a_malformed_url_is_named_without_its_password(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(SetupError, match="DATABASE_URL") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)
