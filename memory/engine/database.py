"""The database, used from async code: each piece of work runs on a worker thread, and is atomic."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection, exc

from config.base import SetupError
from memory.engine.backend import READERS, Backend
from memory.engine.locks import LockLost
from memory.engine.sqlite import Sqlite
from memory.engine.writers import Writers

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, LockLost)
"""What is raised when the database is out of reach, full or read-only."""

_ALEMBIC = threading.Lock()  # it keeps its connection in a global, whichever database is being migrated


class Database:
    def __init__(self, home: Path, url: str | None = None) -> None:
        """PostgreSQL at `url`, or else SQLite in `home`."""
        self.backend = _backend(home, url)
        self.engine = self.backend.engine
        self.locks = self.backend.locks
        self._readers = ThreadPoolExecutor(READERS, "db-read")
        self._writer = Writers(self.backend, 1, alone=True)  # a queue beats busy-waiting for the one writer's place
        parallel = self.backend.parallel_writers
        self._parallel_writers = Writers(self.backend, parallel, alone=False) if parallel else self._writer

    async def migrate(self) -> None:
        async with self.locks.hold("migrations"):
            await self.write(_upgrade)

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Writers run one at a time across all processes, so what `work` reads holds until it commits."""
        return await asyncio.wrap_future(self._writer.submit(lambda connection: work(connection, *args, **kwargs)))

    async def write_alongside(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For work on one conversation whose lock is held. It may overlap others like it, but never a `write`."""
        queued = self._parallel_writers.submit(lambda connection: work(connection, *args, **kwargs))
        return await asyncio.wrap_future(queued)

    def close(self) -> None:
        for threads in (self._readers, self._writer, self._parallel_writers):
            threads.shutdown()
        self.backend.close()


def cause_of(outage: Exception) -> str:
    """One line, without the statement."""
    return str(getattr(outage, "orig", outage)).partition("\n")[0] or type(outage).__name__


def current_migration(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


@cache
def last_migration() -> str | None:
    return ScriptDirectory(str(files("memory") / "migrations")).get_current_head()


def _backend(home: Path, url: str | None) -> Backend:
    if url is None:
        return Sqlite(home)
    from memory.engine.postgres import Postgres  # the embedded default never loads its driver

    return Postgres(url)


def _upgrade(connection: Connection) -> None:
    if (found := current_migration(connection)) and found == last_migration():
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "memory:migrations")
    try:
        with _ALEMBIC:
            command.upgrade(config, "head")
    except CommandError as error:
        raise SetupError(f"The database is from a newer Deskhand ({error}). Upgrade this one.") from None
