"""Runs write transactions on threads. Work that queued up during one commit shares the next, and its sync to disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Connection

from memory.engine.backend import Backend

T = TypeVar("T")


@dataclass(frozen=True)
class _Write:
    work: Callable[[Connection], Any]
    outcome: Future[Any] = field(default_factory=Future)
    context: Context = field(default_factory=copy_context)  # it tells the thread which locks its caller holds


@dataclass(frozen=True)
class _Undone:
    error: BaseException


class Writers:
    """Each piece of work is kept or undone by itself, and nobody hears of a result before it is on disk."""

    def __init__(self, backend: Backend, threads: int, alone: bool) -> None:
        self._backend = backend
        self._alone = alone
        self._queue: deque[_Write] = deque()
        self._threads = ThreadPoolExecutor(threads, "db-write")

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        self._queue.append(write := _Write(work))
        self._threads.submit(self._commit_next)
        return write.outcome

    def shutdown(self) -> None:
        self._threads.shutdown()

    def _commit_next(self) -> None:
        if not self._queue:
            return
        with self._backend.turn_to_write():
            waiting = [self._queue.popleft() for _ in range(min(len(self._queue), self._backend.writes_per_commit))]
            writes = [write for write in waiting if write.outcome.set_running_or_notify_cancel()]
            results = self._commit(writes) if writes else []
        for write, result in zip(writes, results, strict=True):
            if isinstance(result, _Undone):
                write.outcome.set_exception(result.error)
            else:
                write.outcome.set_result(result)

    def _commit(self, writes: list[_Write]) -> list[Any]:
        try:
            with self._backend.engine.begin() as connection:
                writes[0].context.run(self._backend.begin_write, connection, self._alone)
                run = _apart if len(writes) > 1 else _run
                return [run(connection, write) for write in writes]
        except BaseException as error:  # it is raised again in each caller
            return [_Undone(error)] * len(writes)


def _run(connection: Connection, write: _Write) -> Any:
    return write.context.run(write.work, connection)


def _apart(connection: Connection, write: _Write) -> Any:
    connection.exec_driver_sql("SAVEPOINT write")
    try:
        result = _run(connection, write)
    except Exception as error:  # if the database has dropped the whole transaction, this fails too
        connection.exec_driver_sql("ROLLBACK TO write")
        result = _Undone(error)
    connection.exec_driver_sql("RELEASE write")
    return result
