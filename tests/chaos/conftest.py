import asyncio
from collections import Counter
from contextlib import AsyncExitStack, closing
from datetime import timedelta

import pytest

from evaluation.chaos.shoppers import STAFF_TOKEN, Front
from evaluation.chaos.shops import KINDS, REFUND, Errand, open_shop
from evaluation.chaos.tripwire import Tripwire
from evaluation.simulators.commerce import simulated_commerce
from memory.engine.database import Database
from tests.live.conftest import simulators  # noqa: F401 - it skips the test if Shopify's schema cannot be had
from tests.live.shop import UNTHROTTLED
from tests.shop import serving

ORDERS = 200
AUTO_LIMIT = 12


class World:
    """A shop on watched simulators. Its event loop stands still between steps, so the records can be read at rest."""

    def __init__(self, run, shop, merchant, tripwire, errands, database):
        self.run, self.shop, self.merchant, self.tripwire, self.database = run, shop, merchant, tripwire, database
        self.front = Front(shop.http, [""])
        self.unused = iter(errands)
        self.seen = Counter()

    def read(self, work, *arguments):
        return asyncio.run(self.database.read(work, *arguments))

    async def crashing(self, request, record_id, moment):
        task, loop = asyncio.create_task(request), asyncio.get_running_loop()

        async def crash():
            task.cancel()
            await asyncio.wait([task])
            self.seen[moment] += 1

        if moment:
            self.tripwire.set(
                self.merchant, record_id, moment, lambda: asyncio.run_coroutine_threadsafe(crash(), loop).result()
            )
        await asyncio.wait([task])
        self.tripwire.clear()
        assert task.cancelled() or not task.exception()


@pytest.fixture
def world(root, encoder, simulators, monkeypatch):  # noqa: F811
    monkeypatch.setattr("tools.shopify.journal.TIME_TO_SHOW", timedelta(0))  # the tests' minute takes no time
    errands = [Errand("pine", n, KINDS[n // 2 % len(KINDS)] if n % 2 else REFUND) for n in range(ORDERS)]
    tripwire, stack = Tripwire(), AsyncExitStack()
    with simulated_commerce(tripwire) as watched, asyncio.Runner() as runner:
        merchant = open_shop(watched, root / "tenants" / "pine", errands, {"auto_refund_limit": AUTO_LIMIT})
        merchant.shopify.bucket.restore_rate = UNTHROTTLED
        shop = runner.run(
            stack.enter_async_context(serving(root, encoder, admin_token=STAFF_TOKEN, **watched.settings))
        )
        with closing(Database(root / "home")) as database:
            yield World(runner.run, shop, merchant, tripwire, errands, database)
        runner.run(stack.aclose())
