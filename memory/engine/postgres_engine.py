"""Connections to PostgreSQL that fail within seconds if it freezes, and wait as long as it is merely slow.

A frozen server's host still acknowledges packets, so no setting of TCP notices it. A limit on each statement would
notice, but would also end a long migration.
"""

import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import Dialect, Engine, create_engine, event, make_url

T = TypeVar("T")

_QUIET_SECONDS = 2
_REST_SECONDS = 2
_DEFAULTS = {
    "application_name": "deskhand",
    "connect_timeout": "3",
    "keepalives_idle": "3",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}
_HAS_NOT_BEGUN = """
    SELECT 1 FROM pg_stat_activity
    WHERE pid = %s AND starts_with(state, 'idle') AND state_change < now() - '1s'::interval
"""


def open_engine(url: str, **options: Any) -> Engine:
    given = make_url(url)
    address = given.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **given.query})
    engine = create_engine(address, pool_pre_ping=True, **options)
    event.listen(engine, "do_connect", _Server().connect)
    return engine


class _Silent(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("PostgreSQL does not answer")


class _Watched(psycopg.Connection[Any]):
    is_at_work: Callable[[int], bool] | None = None
    """Asked about the server's process whenever that has been quiet for a while."""

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._watching(gen), *args, **kwargs)

    def _watching(self, steps: PQGen[T]) -> PQGen[T]:
        try:
            wanted, heard_at = next(steps), time.monotonic()
            while True:
                if ready := (yield wanted):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > _QUIET_SECONDS:
                    # The answer may have come while we asked, so look once more before giving up.
                    if not self._is_being_served() and not (ready := (yield wanted)):
                        self.close()
                        raise _Silent
                    heard_at = time.monotonic()
                wanted = steps.send(ready)
        except StopIteration as finished:
            result: T = finished.value
            return result

    def _is_being_served(self) -> bool:
        return self.is_at_work is not None and self.is_at_work(self.info.backend_pid)


class _Server:
    """Once it has been silent it is left alone briefly, so that queued work fails together and not one by one."""

    def __init__(self) -> None:
        self._resting_until = 0.0

    def connect(self, _dialect: Dialect, _record: object, _args: object, parameters: dict[str, Any]) -> _Watched:
        connection = self._open(parameters)
        connection.is_at_work = lambda process: self._is_at_work(process, parameters)
        return connection

    def _open(self, parameters: dict[str, Any]) -> _Watched:
        if time.monotonic() < self._resting_until:
            raise _Silent
        try:
            return _Watched.connect(**parameters)
        except psycopg.errors.ConnectionTimeout:
            self._resting_until = time.monotonic() + _REST_SECONDS
            raise _Silent from None

    def _is_at_work(self, process: int, parameters: dict[str, Any]) -> bool:
        try:
            with self._open(parameters | {"autocommit": True}) as second:
                return second.execute(_HAS_NOT_BEGUN, [process]).fetchone() is None
        except _Silent:
            self._resting_until = time.monotonic() + _REST_SECONDS
            return False
        except psycopg.Error:  # a refusal, such as of one connection too many, is a sign of life
            return True
