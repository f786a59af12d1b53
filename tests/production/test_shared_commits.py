"""On SQLite, writes that queue up share a commit. Each must still behave as if it had its own."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing

import pytest
from sqlalchemy import event, select

from memory import tables
from memory.access import installation
from memory.engine.database import Database


@pytest.fixture
async def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        await opened.migrate()
        yield opened


@asynccontextmanager
async def writer_busy(database):
    began, let_go = threading.Event(), threading.Event()
    holding = asyncio.create_task(database.write(lambda _connection: (began.set(), let_go.wait(20))))
    await asyncio.to_thread(began.wait)
    yield
    await asyncio.sleep(0)
    let_go.set()
    await holding


def keep(connection, name):
    installation.agree_on(connection, name, name)
    if name.startswith("bad"):
        raise ValueError(name)
    return name


async def kept(database):
    return await database.read(lambda connection: {row[0] for row in connection.execute(select(tables.installation))})


async def test_a_failed_write_takes_none_of_its_neighbours_with_it(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    async with writer_busy(database):
        writes = asyncio.gather(*(database.write(keep, name) for name in ("a", "bad", "b")), return_exceptions=True)
    assert list(map(repr, await writes)) == ["'a'", "ValueError('bad')", "'b'"]
    assert await kept(database) == {"a", "b"}
    assert len(commits) == 2


async def test_nobody_is_told_of_success_when_the_shared_transaction_is_lost(database):
    def lose_it(connection):  # as SQLite does when the disk is full
        connection.exec_driver_sql("ROLLBACK")
        raise OSError

    async with writer_busy(database):
        writes = asyncio.gather(database.write(keep, "a"), database.write(lose_it), return_exceptions=True)
    assert all(isinstance(result, Exception) for result in await writes)
    assert await kept(database) == set()


async def test_a_write_cancelled_in_the_queue_never_runs(database):
    async with writer_busy(database):
        dropped, wanted = (asyncio.create_task(database.write(keep, name)) for name in ("dropped", "wanted"))
        await asyncio.sleep(0)
        dropped.cancel()
        await asyncio.wait([dropped])
    await wanted
    assert await kept(database) == {"wanted"}
