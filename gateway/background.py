"""The work that goes on between requests, and is seen through before the service stops."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

import structlog

from gateway.intake.worker import Intake
from gateway.reports.summarising import catch_up
from gateway.tenancy.desks import Shared
from gateway.tenancy.shop_watch import ShopWatch
from gateway.tenancy.tenants import Tenants
from gateway.trials import playground
from memory.engine import waits
from memory.engine.database import OUTAGES, cause_of
from memory.messaging import outbox, seen_webhooks
from orchestration.follow_up import FollowUp
from orchestration.outbox_sender import OutboxSender
from orchestration.privacy import enforce_retention, finish_erasures
from orchestration.runner import Runner

log = structlog.get_logger()
T = TypeVar("T")

_KEEP_RECEIPTS_FOR = timedelta(days=7)  # longer than either provider goes on repeating a webhook


class BackgroundWork:
    def __init__(self, shared: Shared, tenants: Tenants, runner: Runner, intake: Intake) -> None:
        self._intake = intake
        self._shared = shared
        self._database = shared.database
        self._tenants = tenants
        self._desks = tenants.desks
        self.stopping = asyncio.Event()
        self._sender = OutboxSender(shared.database, tenants.desks, tenants.channels)
        self._follow_up = FollowUp(runner, shared.database, tenants.desks, self.stopping)
        self._unfinished: set[asyncio.Task[Any]] = set()

    def see_through(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Runs work that must finish even if its client hangs up, or the service is asked to stop."""
        task = asyncio.create_task(work)
        self._unfinished.add(task)
        task.add_done_callback(self._unfinished.discard)
        return task

    def in_background(self, work: Awaitable[None]) -> asyncio.Task[None]:
        """Sees through work that nobody waits for, so a failure is logged."""

        async def logged() -> None:
            try:
                await work
            except OUTAGES as error:
                log.error("storage_unavailable", error=cause_of(error))
            except Exception:  # the next round may fare better, and nothing else would run it
                log.exception("background_job_failed")

        return self.see_through(logged())

    async def flush(self) -> None:
        """Sends what is due, for a caller whose event loop is about to stand still."""
        await self._send_mail()
        await self._finish()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        background = [
            self._repeat(self._sweep, seconds=1),
            self._repeat(self._follow_clock, seconds=2),
            self._repeat(self._follow_up.send_merged_alerts, seconds=2),
            self._repeat(self._tenants.heed_signals, seconds=0.5),
            self._repeat(self._tenants.reload, seconds=2),
            self._repeat(self._tenants.refresh_knowledge, seconds=2),
            self._repeat(lambda: finish_erasures(self._database), seconds=10),
            self._repeat(ShopWatch(self._shared, self._desks).catch_up, seconds=2),
            self._repeat(self._send_mail, seconds=1, hurry=self._shared.mail_queued),
            self._repeat(self._take_in, seconds=0.5, hurry=self._intake.arrived),
            self._repeat(lambda: catch_up(self._database, self._desks, in_a_hurry=False), seconds=30),
            self._repeat(self._prune, seconds=3600),
        ]
        self.in_background(self._prune())  # a worker may not live for an hour
        loops = [asyncio.create_task(job) for job in background]
        try:
            yield
        finally:
            self._sender.stop()
            self._intake.stop()
            self.stopping.set()
            for loop in loops:
                loop.cancel()
            await asyncio.gather(*loops, return_exceptions=True)
            await self._finish()

    async def _finish(self) -> None:
        while self._unfinished:  # one piece of work may start another
            await asyncio.wait(self._unfinished)

    async def _repeat(
        self, job: Callable[[], Awaitable[None]], seconds: float, hurry: asyncio.Event | None = None
    ) -> None:
        hurry = hurry or asyncio.Event()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await hurry.wait()
            hurry.clear()
            await asyncio.shield(self.in_background(job()))

    async def _sweep(self) -> None:
        for item in await self._follow_up.take_due():  # each by itself, so that a slow provider holds up no other
            self.in_background(self._follow_up.attend(item))

    async def _follow_clock(self) -> None:
        if await self._database.read(waits.any_begin_in_the_future):
            log.warning("clock_set_back")
            await self._database.write(waits.begin_again)

    async def _take_in(self) -> None:
        for work in await self._intake.take_work():
            self.in_background(work)

    async def _send_mail(self) -> None:
        for route in await self._sender.take_routes():  # each by itself, so that a slow one holds up no other
            self.in_background(self._sender.deliver(route))

    async def _prune(self) -> None:
        before = datetime.now(UTC) - _KEEP_RECEIPTS_FOR
        await self._database.write(seen_webhooks.prune, before)
        await self._database.write(outbox.prune_failed, before)
        await self._shared.upkeep.run(playground.prune, self._shared.settings.deskhand_home)
        await enforce_retention(self._database, self._desks, self.stopping)
