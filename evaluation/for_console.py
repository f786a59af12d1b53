"""The scenario suites as the console runs them. This module is the gateway's `Evaluator`."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agents.desk import Desk
from config.settings import Settings
from config.tenant import Tenant
from evaluation.brand.gate import copy_as_served
from evaluation.harness.runner import Runner
from evaluation.harness.scenario import SCENARIOS, Scenario, load_scenarios
from evaluation.harness.shops import BUNDLED_SHOPS
from evaluation.judge import opinions_on
from llm.encoder import Encoder
from observability.logs import configure_logs
from security.masking import mask

OWN_SUITE = "own"
_BUNDLED_SUITES = {"safety": "p0", "everyday": "everyday"}
_AT_A_TIME = 10  # each holds a copy of its shop in memory


def suites(tenant: Tenant) -> dict[str, int]:
    own = [OWN_SUITE] if any((tenant.folder / "scenarios").rglob("*.y*ml")) else []
    return {suite: len(_scenarios(tenant, suite)) for suite in (*own, *_BUNDLED_SUITES)}


def play(desk: Desk, suite: str, settings: Settings) -> Iterator[list[dict[str, Any]]]:
    """Plays in a process of its own, so that a run takes neither memory nor time from the worker's shoppers."""
    scenarios = _scenarios(desk.tenant, suite)
    with (
        TemporaryDirectory(prefix="deskhand-shop-") as scratch,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _give_way) as process,
    ):
        shops = BUNDLED_SHOPS
        if suite == OWN_SUITE:
            shops = {desk.tenant.id: Path(scratch)}
            copy_as_served(desk.tenant, settings, Path(scratch))
        for first in range(0, len(scenarios), _AT_A_TIME):
            yield process.submit(_play, scenarios[first : first + _AT_A_TIME], shops, settings).result()


def _give_way() -> None:
    """Makes this process yield to the service, and end with it even if that is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    os.nice(10)
    configure_logs("ERROR", mask)
    threading.Thread(target=follow_parent, daemon=True).start()


def _play(scenarios: list[Scenario], shops: dict[str, Path], settings: Settings) -> list[dict[str, Any]]:
    results = asyncio.run(Runner(Encoder(settings.encoder_model), shops, model=settings, at_once=1).run(scenarios))
    opinions = asyncio.run(opinions_on(results, settings)) if settings.llm_model else {}
    judged = {name: opinion.model_dump() for name, opinion in opinions.items()}
    return [result.as_json() | {"judge": judged.get(result.scenario.name)} for result in results]


def _scenarios(tenant: Tenant, suite: str) -> list[Scenario]:
    return load_scenarios([tenant.folder / "scenarios" if suite == OWN_SUITE else SCENARIOS / _BUNDLED_SUITES[suite]])
