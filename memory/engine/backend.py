"""What differs between SQLite and PostgreSQL. The queries do not."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from sqlalchemy import Connection, Engine

from memory.engine.locks import Locks

READERS = 4


class Backend(ABC):
    """Its connections commit each statement by itself until one of the `begin_` methods is called."""

    engine: Engine
    locks: Locks
    parallel_writers: int
    """How many transactions of a worker may run side by side. 0 if the database has a single writer."""
    writes_per_commit: int
    """How many pieces of work may share a transaction. 1 where there are parallel writers, or locks to fence."""

    def turn_to_write(self) -> AbstractContextManager[None]:
        """Queues this worker behind the others, where the database does not."""
        return nullcontext()

    @abstractmethod
    def begin_write(self, connection: Connection, alone: bool) -> None:
        """Waits until no transaction that must run alone is open on any worker, or with `alone` until none is."""

    @abstractmethod
    def begin_snapshot(self, connection: Connection) -> None:
        """From here on, reads see one moment, and hold up no writer."""

    @abstractmethod
    def scrub(self, connection: Connection) -> None:
        """Drops what lingers of deleted rows, as far as a client can."""

    def close(self) -> None:
        self.locks.close()
        self.engine.dispose()
