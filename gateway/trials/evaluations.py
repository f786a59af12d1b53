"""Runs scenarios for the console. The runner is a layer above the gateway, so `main` hands it in."""

from collections.abc import Iterator
from typing import Any, Protocol

import structlog
from fastapi import FastAPI

from agents.desk import Desk
from config.base import SetupError
from config.settings import Settings
from config.tenant import Tenant
from gateway.errors import ApiError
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


async def suites(app: FastAPI, staff: Staff) -> dict[str, int]:
    try:
        return await staff.service.shared.upkeep.run(lambda: _evaluator(app).suites(staff.desk.tenant))
    except SetupError as error:
        raise ApiError(422, "bad_scenarios", str(error)) from None


async def start(app: FastAPI, staff: Staff, suite: str) -> str:
    if suite not in (sizes := await suites(app, staff)):
        raise ApiError(404, "unknown_suite", f"The suites are: {', '.join(sizes)}.")
    if (run_id := await staff.write(evaluation_runs.start, suite, sizes[suite], staff.name)) is None:
        raise ApiError(409, "already_running", "A run is under way. Wait for it to finish.")
    staff.service.background.in_background(_run(_evaluator(app), staff, suite, run_id))
    return run_id


def _evaluator(app: FastAPI) -> Evaluator:
    if not hasattr(app.state, "load_evaluator"):
        raise ApiError(501, "no_evaluator", "Evaluations need the service as `deskhand serve` starts it.")
    evaluator: Evaluator = app.state.load_evaluator()
    return evaluator


async def _run(evaluator: Evaluator, staff: Staff, suite: str, run_id: str) -> None:
    service, database = staff.service, staff.desk.database
    batches = evaluator.play(staff.desk, suite, service.settings)
    cases: list[Case] = []
    status, error = "finished", None
    try:
        while batch := await service.shared.upkeep.run(lambda: next(batches, None)):
            cases += batch
            await database.write(evaluation_runs.report, run_id, "running", cases)
            if service.background.stopping.is_set():
                status = "interrupted"
                break
    except SetupError as mistake:
        status, error = "failed", str(mistake)
    except Exception:  # nobody awaits this task, so the row must say that it ended
        log.exception("evaluation_failed", run=run_id)
        status, error = "failed", "The run broke off. The service's log says why."
    await database.write(evaluation_runs.report, run_id, status, cases, error)
