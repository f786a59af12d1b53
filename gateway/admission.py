"""Bounds the work that a worker holds, so that overload is refused at once and no tenant crowds out the rest."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_LONGEST_WAIT_SECONDS = 30


class Overloaded(Exception):
    pass


class Admission:
    """A tenant may hold no more places than are left free, so however busy some are, another finds room.

    Only `running` of a tenant's places are served at once. The rest wait in order, at no cost to other tenants.
    """

    def __init__(self, places: int, running: int) -> None:
        self._free = places
        self._held: Counter[str] = Counter()
        self._lanes: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(running))

    @asynccontextmanager
    async def place(self, tenant_id: str) -> AsyncIterator[None]:
        if self._held[tenant_id] >= self._free:
            raise Overloaded
        threads = self._lanes[tenant_id]
        self._take(tenant_id, 1)
        try:
            await _enter(threads)
            try:
                yield
            finally:
                threads.release()
        finally:
            self._take(tenant_id, -1)

    def _take(self, tenant_id: str, places: int) -> None:
        self._held[tenant_id] += places
        self._free -= places


async def _enter(threads: asyncio.Semaphore) -> None:
    try:
        async with asyncio.timeout(_LONGEST_WAIT_SECONDS if threads.locked() else None):
            await threads.acquire()
    except TimeoutError:
        raise Overloaded from None
