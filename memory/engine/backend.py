"""What differs between SQLite and PostgreSQL. The queries do not."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine

from memory.engine.locks import Locks

READERS = 4


class Backend(Protocol):
    """Its connections commit each statement by itself until one of the `begin_` methods is called."""

    @property
    def engine(self) -> Engine: ...

    @property
    def locks(self) -> Locks: ...

    @property
    def parallel_writers(self) -> int:
        """How many transactions of a worker may run side by side. 0 if the database has a single writer."""

    @property
    def writes_per_commit(self) -> int:
        """How many pieces of work may share a transaction. 1 where there are parallel writers, or locks to fence."""

    def turn_to_write(self) -> AbstractContextManager[None]:
        """Queues this worker behind the others, where the database does not."""

    def begin_write(self, connection: Connection, alone: bool) -> None:
        """Waits until no transaction that must run alone is open on any worker, or with `alone` until none is."""

    def begin_snapshot(self, connection: Connection) -> None:
        """From here on, reads see one moment, and hold up no writer."""

    def scrub(self, connection: Connection) -> None:
        """Drops what lingers of deleted rows, as far as a client can."""

    def close(self) -> None: ...
