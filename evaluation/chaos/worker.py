"""A `deskhand serve` process that can be killed and started again cheaply."""

import multiprocessing
import os
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path

import psutil

from evaluation.backing import free_port
from evaluation.benchmark.servers import environment, wait_until_healthy
from gateway.commands import serve
from tools.shopify import journal

_QUICK_TIME_TO_SHOW = timedelta(seconds=4)  # well past the drill's slowest write

# Most of a start is spent importing. Each worker is forked from a process that has done that and nothing else.
_IMPORTED = [
    __name__,
    "main",
    "gateway.app",
    "memory.engine.postgres",
    "tools.live",
    "stripe",
    "onnxruntime",
    "alembic.command",
]


class Worker:
    def __init__(self, folder: Path, settings: Mapping[str, object], quick: bool = False) -> None:
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self._log = folder / f"{self._port}.log"
        self._arguments = folder, environment(folder, **settings), self._port, self._log, quick
        self._process: multiprocessing.process.BaseProcess | None = None

    def start(self) -> None:
        """Blocks until it is ready."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._process = context.Process(target=_serve, args=self._arguments, daemon=True)
        self._process.start()
        wait_until_healthy(self._port, self._process.is_alive, self._log)

    @property
    def processor_seconds(self) -> float:
        return float(sum(psutil.Process(self._process.pid).cpu_times()[:2])) if self._process else 0

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def _serve(folder: Path, variables: dict[str, str], port: int, log: Path, quick: bool) -> None:
    if quick:
        journal.TIME_TO_SHOW = _QUICK_TIME_TO_SHOW
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with log.open("a") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    serve.run("127.0.0.1", port, workers=1)
