"""PostgreSQL, for workers on several hosts. Advisory locks give it the guarantees that SQLite has by nature."""

from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import Connection, event

from memory.engine.advisory_locks import AdvisoryLocks
from memory.engine.backend import READERS, Backend
from memory.engine.postgres_engine import open_engine

_WRITERS_LOCK = "1684370283, 1"  # a pair of keys never clashes with the single key of a named lock
_SESSION = """
    SET lock_timeout = '10s';
    SET idle_in_transaction_session_timeout = '20s';
    SET default_transaction_isolation = 'read committed'
"""


class Postgres(Backend):
    locks: AdvisoryLocks
    parallel_writers = 4
    writes_per_commit = 1

    def __init__(self, url: str) -> None:
        self.engine = open_engine(
            url,
            isolation_level="AUTOCOMMIT",
            pool_size=READERS + self.parallel_writers + 2,  # and one for the lone writer, one for the locks
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)
        self.locks = AdvisoryLocks(self.engine)

    def begin_write(self, connection: Connection, alone: bool) -> None:
        connection.exec_driver_sql(f"BEGIN; SELECT pg_advisory_xact_lock{'' if alone else '_shared'}({_WRITERS_LOCK})")
        self.locks.fence(connection)

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def scrub(self, connection: Connection) -> None:
        """Autovacuum reclaims deleted rows."""


class _TextDumper(StrDumperUnknown):
    """PostgreSQL refuses a NUL in text, and anyone can put one in a message or an address."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def _configure(connection: psycopg.Connection[Any], _record: object) -> None:
    connection.adapters.register_dumper(str, _TextDumper)
    connection.execute(_SESSION)
    connection.commit()
