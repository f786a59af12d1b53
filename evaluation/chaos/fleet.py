"""Two workers on one database, with the simulators behind them and their clients in front."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import httpx
from sqlalchemy import Connection

from evaluation.chaos.audit import UNDER_WAY, Books, read_books
from evaluation.chaos.drill import Ground
from evaluation.chaos.shoppers import STAFF_TOKEN, Front, Shopper
from evaluation.chaos.shops import Errand, open_shop
from evaluation.chaos.tripwire import Tripwire
from evaluation.chaos.worker import Worker
from evaluation.simulators.commerce import Merchant, simulated_commerce
from memory.casework import ledger
from memory.engine.database import Database

WORKERS = 2
_SETTLE_SECONDS = 180  # longer than the runner's eight tries take
_SOON = timedelta(seconds=30)
_NEVER_REACHED = 10**6  # a limit that makes the workers count in Redis


@dataclass
class Fleet:
    workers: list[Worker]
    front: Front
    tripwire: Tripwire
    merchants: dict[str, Merchant]
    database: Database
    database_url: str | None
    shoppers: list[Shopper] = field(default_factory=list)

    @property
    def storage(self) -> str:
        return "PostgreSQL" if self.database_url else "SQLite"

    def shopper(self, errand: Errand) -> Shopper:
        self.shoppers.append(Shopper(errand))
        return self.shoppers[-1]

    async def books(self) -> Books:
        """Read once the workers have finished what they can, or have had long enough."""
        deadline = time.monotonic() + _SETTLE_SECONDS
        while time.monotonic() < deadline:
            if not self.tripwire.holding and not await self.database.read(_busy):
                break
            await asyncio.sleep(0.2)
        return await self.database.read(read_books, self.shoppers, self.merchants)


def _busy(connection: Connection) -> bool:
    due = ledger.due(connection, datetime.now(UTC) + _SOON)
    return any(
        action.told is not action.status or (action.status in UNDER_WAY and not action.flagged) for action in due
    )


@asynccontextmanager
async def open_fleet(
    ground: Ground,
    errands: Sequence[Errand],
    policies: Mapping[str, Mapping[str, object]] | None = None,
    sections: Mapping[str, Mapping[str, object]] | None = None,
) -> AsyncIterator[Fleet]:
    """There is a tenant for each that the errands name. `policies` changes the limits of some.

    `sections` adds to their tenant.yaml.
    """
    async with AsyncExitStack() as stack:
        tripwire = Tripwire()
        simulators = stack.enter_context(simulated_commerce(tripwire))
        merchants = {
            tenant: open_shop(
                simulators,
                ground.folder / "tenants" / tenant,
                errands,
                (policies or {}).get(tenant),
                (sections or {}).get(tenant),
            )
            for tenant in dict.fromkeys(errand.tenant for errand in errands)
        }
        url = ground.postgres.new_database() if ground.postgres else None
        services = {"database_url": url, "redis_url": ground.redis and ground.redis.url}
        settings = {"admin_token": STAFF_TOKEN, "rate_limit_per_minute": _NEVER_REACHED, **simulators.settings}
        settings |= {name: value for name, value in services.items() if value}
        workers = [Worker(ground.folder, settings, ground.quick) for _ in range(WORKERS)]
        for worker in workers:
            stack.callback(worker.kill)
        await asyncio.gather(*(asyncio.to_thread(worker.start) for worker in workers))
        database = Database(ground.folder / "home", url)
        stack.callback(database.close)
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=120, limits=limits, trust_env=False))
        yield Fleet(workers, Front(http, [worker.url for worker in workers]), tripwire, merchants, database, url)
