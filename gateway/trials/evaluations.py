"""Runs scenarios for the console. The runner is a layer above the gateway, so `main` hands it in."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Any, Protocol

import structlog

from agents.desk import Desk
from config.base import SetupError
from config.settings import Settings
from config.tenant import Tenant
from gateway.errors import ApiError
from gateway.thread_pools import WorkerThreads
from gateway.web.access import Staff
from memory.reporting import evaluation_runs

log = structlog.get_logger()

Case = dict[str, Any]


class Evaluator(Protocol):
    """Blocking."""

    def suites(self, tenant: Tenant) -> dict[str, int]:
        """How many scenarios each suite has."""

    def play(self, desk: Desk, suite: str, settings: Settings) -> Iterator[list[Case]]:
        """Plays a few scenarios at a time, and gives their results."""


class Evaluations:
    def __init__(self, load: Callable[[], Evaluator] | None, threads: WorkerThreads) -> None:
        self._load = load
        self._threads = threads
        self._running: set[asyncio.Task[None]] = set()
        self._stopping = False

    @classmethod
    @asynccontextmanager
    async def open(cls, load: Callable[[], Evaluator] | None, threads: WorkerThreads) -> AsyncIterator["Evaluations"]:
        evaluations = cls(load, threads)
        try:
            yield evaluations
        finally:
            evaluations._stopping = True
            await asyncio.gather(*evaluations._running)

    async def suites(self, tenant: Tenant) -> dict[str, int]:
        try:
            return await self._threads.run(lambda: self._evaluator().suites(tenant))
        except SetupError as error:
            raise ApiError(422, "bad_scenarios", str(error)) from None

    async def start(self, staff: Staff, suite: str) -> str:
        tenant, suites = staff.desk.tenant, await self.suites(staff.desk.tenant)
        if suite not in suites:
            raise ApiError(404, "unknown_suite", f"The suites are: {', '.join(suites)}.")
        run_id = await staff.desk.database.write(evaluation_runs.start, tenant.id, suite, suites[suite], staff.name)
        if run_id is None:
            raise ApiError(409, "already_running", "A run is under way. Wait for it to finish.")
        task = asyncio.create_task(self._run(staff, suite, run_id))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return run_id

    def _evaluator(self) -> Evaluator:
        if self._load is None:
            raise ApiError(501, "no_evaluator", "Evaluations need the service as `deskhand serve` starts it.")
        return self._load()

    async def _run(self, staff: Staff, suite: str, run_id: str) -> None:
        database = staff.desk.database
        batches = self._evaluator().play(staff.desk, suite, staff.service.settings)
        cases: list[Case] = []
        status, error = "finished", None
        try:
            while batch := await self._threads.run(lambda: next(batches, None)):
                cases += batch
                await database.write(evaluation_runs.report, run_id, "running", cases)
                if self._stopping:
                    status = "interrupted"
                    break
        except SetupError as mistake:
            status, error = "failed", str(mistake)
        except Exception:  # nobody awaits this task, so the row must say that it ended
            log.exception("evaluation_failed", run=run_id)
            status, error = "failed", "The run broke off. The service's log says why."
        await database.write(evaluation_runs.report, run_id, status, cases, error)
