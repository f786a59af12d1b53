"""Bounds the work that a worker holds, so that overload is refused at once and no tenant crowds out the rest."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from gateway.errors import ApiError, try_later

_LONGEST_WAIT_SECONDS = 30


class Admission:
    """A tenant may hold no more places than are left free, so however busy some are, another finds room.

    Only `running` of a tenant's places are served at once. The rest wait in order, at no cost to other tenants.
    """

    def __init__(self, places: int, running: int) -> None:
        self._places = places
        self._held: Counter[str] = Counter()
        self._queues: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(running))

    @asynccontextmanager
    async def place(self, tenant_id: str) -> AsyncIterator[None]:
        if self._held[tenant_id] >= self._places - self._held.total():
            raise _overloaded()
        queue = self._queues[tenant_id]
        self._held[tenant_id] += 1
        try:
            await _enter(queue)
            try:
                yield
            finally:
                queue.release()
        finally:
            self._held[tenant_id] -= 1


async def _enter(queue: asyncio.Semaphore) -> None:
    try:
        async with asyncio.timeout(_LONGEST_WAIT_SECONDS if queue.locked() else None):
            await queue.acquire()
    except TimeoutError:
        raise _overloaded() from None


def _overloaded() -> ApiError:
    return try_later(503, "overloaded", "The service is busy.", 2)
