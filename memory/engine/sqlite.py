"""The embedded database: one file in DESKHAND_HOME, shared by the workers of one host."""

import fcntl
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from memory.engine.backend import READERS, Backend
from memory.engine.locks import FileLocks

FILE_NAME = "deskhand.db"
_WAIT_SECONDS = 10


class Sqlite(Backend):
    parallel_writers = 0
    writes_per_commit = 32

    def __init__(self, home: Path) -> None:
        url = URL.create("sqlite", database=str(home / FILE_NAME))
        # Parameters are shoppers' words and addresses, so they stay out of error messages.
        self.engine = create_engine(
            url, connect_args={"timeout": _WAIT_SECONDS}, pool_size=READERS + 1, hide_parameters=True
        )
        event.listen(self.engine, "connect", _configure)
        self.locks = FileLocks(home / "deskhand.lock")
        self._queue = (home / "writers.lock").open("ab")

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """SQLite's own wait sleeps for up to 100 ms between tries, which leaves a worker idle with the lock free."""
        fcntl.flock(self._queue, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(self._queue, fcntl.LOCK_UN)

    def begin_write(self, connection: Connection, alone: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def scrub(self, connection: Connection) -> None:
        """Writers wait while this waits for readers, so it soon gives up on a long one, such as a backup."""
        connection.exec_driver_sql("PRAGMA busy_timeout=500")
        try:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_WAIT_SECONDS * 1000}")

    def close(self) -> None:
        super().close()
        self._queue.close()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # we begin our own transactions
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # a ledger row must outlive a power cut
    connection.execute("PRAGMA secure_delete=ON")  # an erased customer must not linger in free pages
    connection.execute("PRAGMA temp_store=MEMORY")  # or a savepoint would spill rows into the system's temp folder
