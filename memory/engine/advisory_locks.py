"""Named locks on PostgreSQL. A worker holds all of its own on one connection, and loses them with it.

Losing them must be no worse than a crash, which the ledger survives. So whatever ran under them is interrupted, and
`fence` stops a transaction that it had already queued.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

from memory.engine.locks import LockLost, Locks

_POLL_SECONDS = 0.02
_HEARTBEAT_SECONDS = 1
_TAKE = text("SELECT pg_try_advisory_lock(:key)")
_RELEASE = text("SELECT pg_advisory_unlock(:key)")
_IS_FREE = text("SELECT pg_try_advisory_xact_lock_shared(:key)")
_LEASE = text("SET idle_session_timeout = '20s'")  # a worker that is frozen, or cut off, misses its heartbeats


class _LockSession:
    """Its methods block. It holds the lock `mark` all its life, which shows other connections that it lives."""

    def __init__(self, engine: Engine) -> None:
        self.mark = -1 - secrets.randbits(62)  # no name has a negative key
        self.holders: set[asyncio.Timeout] = set()
        self.lost = False
        self._connection = engine.connect()
        self._connection.execute(_LEASE)
        self.take(self.mark)

    def take(self, key: int) -> bool:
        return bool(self._live().scalar(_TAKE, {"key": key}))

    def release(self, key: int) -> None:
        with suppress(LockLost):
            try:
                self._live().execute(_RELEASE, {"key": key})
            except DBAPIError:
                self.close()  # which frees it all the same

    def beat(self) -> None:
        self._live().exec_driver_sql("SELECT 1")

    def close(self) -> None:
        self.lost = True
        if not self._connection.closed:
            self._connection.invalidate()  # or the pool would lend it out, locks and all
            self._connection.close()

    def _live(self) -> Connection:
        self.lost |= self._connection.invalidated
        if self.lost:
            raise LockLost
        return self._connection


class AdvisoryLocks(Locks):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "db-locks")  # one, so that a release never overtakes its taking
        self._session: _LockSession | None = None
        self._heartbeats: dict[_LockSession, asyncio.Task[None]] = {}
        self._held_on: ContextVar[_LockSession | None] = ContextVar("held_on", default=None)

    def fence(self, connection: Connection) -> None:
        """Raises if the caller's locks have been lost."""
        session = self._held_on.get()
        if session and connection.scalar(_IS_FREE, {"key": session.mark}):
            raise LockLost

    def close(self) -> None:
        for heartbeat in self._heartbeats.values():
            heartbeat.cancel()
        self._thread.shutdown()
        if self._session:
            self._session.close()

    @asynccontextmanager
    async def _across_processes(self, key: int) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        try:
            while not (session := await loop.run_in_executor(self._thread, self._take, key)):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        except asyncio.CancelledError:  # the thread may take it even so
            self._thread.submit(self._release_if_taken, key)
            raise
        try:
            async with self._while_it_lives(session):
                yield
        finally:
            self._thread.submit(session.release, key)

    def _take(self, key: int) -> _LockSession | None:
        """None while another worker holds it."""
        if session := self._session:
            try:
                return session if session.take(key) else None
            except (DBAPIError, LockLost):  # the server may be back already
                session.close()
        self._session = session = _LockSession(self._engine)
        return session if session.take(key) else None

    def _release_if_taken(self, key: int) -> None:
        if self._session:
            self._session.release(key)

    @asynccontextmanager
    async def _while_it_lives(self, session: _LockSession) -> AsyncIterator[None]:
        if session not in self._heartbeats:
            self._heartbeats[session] = asyncio.create_task(self._keep_alive(session))
        outer = self._held_on.set(self._held_on.get() or session)  # an outer lock is the older, and is lost first
        try:
            async with asyncio.timeout(None) as holder:
                session.holders.add(holder)
                yield
        except TimeoutError:
            if holder.expired():
                raise LockLost from None
            raise
        finally:
            session.holders.discard(holder)
            self._held_on.reset(outer)

    async def _keep_alive(self, session: _LockSession) -> None:
        loop = asyncio.get_running_loop()
        with suppress(DBAPIError, LockLost):
            while True:
                await asyncio.sleep(_HEARTBEAT_SECONDS)
                await loop.run_in_executor(self._thread, session.beat)
        del self._heartbeats[session]
        self._thread.submit(session.close)
        while session.holders:
            session.holders.pop().reschedule(loop.time())
