"""Carries reports to a collector on a thread of their own, so that no turn waits for one."""

import queue
import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import structlog

log = structlog.get_logger()
Report = TypeVar("Report")

MOST_WAITING = 1000
_BATCH = 20
_PAUSE_SECONDS = 0.5
_PAUSE_AFTER_FAILURE_SECONDS = 5


class Shipper(Generic[Report]):
    """`send` raises if the collector did not take a batch. `on_drop` hears how many reports were given up."""

    def __init__(self, name: str, send: Callable[[Sequence[Report]], None], on_drop: Callable[[str, int], None]):
        self._name = name
        self._send = send
        self._on_drop = on_drop
        self._waiting: queue.Queue[Report] = queue.Queue(MOST_WAITING)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def submit(self, report: Report) -> None:
        try:
            self._waiting.put_nowait(report)
        except queue.Full:
            self._on_drop(self._name, 1)

    def close(self, seconds: float) -> None:
        """Waits that long, at most, for what is left to go."""
        self._closing.set()
        self._thread.join(seconds)

    def _work(self) -> None:
        pause, closing = _PAUSE_SECONDS, False
        while not closing:
            closing = self._closing.wait(pause)
            pause = _PAUSE_SECONDS if self._send_all() else _PAUSE_AFTER_FAILURE_SECONDS

    def _send_all(self) -> bool:
        while batch := [self._waiting.get_nowait() for _ in range(min(_BATCH, self._waiting.qsize()))]:
            try:
                self._send(batch)
            except Exception as error:  # whatever a client raises, the thread must live to send the next batch
                log.warning("traces_dropped", exporter=self._name, count=len(batch), error=type(error).__name__)
                self._on_drop(self._name, len(batch))
                return False
        return True
