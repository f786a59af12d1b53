"""Named locks that hold across worker processes, and that the system frees when a worker dies."""

import asyncio
import fcntl
import hashlib
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

_POLL_SECONDS = 0.005


class LockLost(Exception):
    """Another worker may hold the lock by now, so its holder must stop as if it had crashed."""


class Locks(ABC):
    """Within a process, waiters are served in order."""

    def __init__(self) -> None:
        self._local: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        key = int.from_bytes(hashlib.blake2b(name.encode(), digest_size=7).digest())
        local = self._local.setdefault(name, asyncio.Lock())
        async with local, self._across_processes(key):
            yield

    @abstractmethod
    def _across_processes(self, key: int) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    def close(self) -> None: ...


class FileLocks(Locks):
    """Each name is one byte of a lock file."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = path.open("ab")

    @asynccontextmanager
    async def _across_processes(self, key: int) -> AsyncIterator[None]:
        while not self._take(key):  # noqa: ASYNC110 - another process cannot set an event here
            await asyncio.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN, 1, key)

    def _take(self, offset: int) -> bool:
        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, offset)
        except (BlockingIOError, PermissionError):
            return False
        return True

    def close(self) -> None:
        self._file.close()
