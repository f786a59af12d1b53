"""Hands each report to the metrics and to whichever trace exporters are configured."""

import asyncio
import os
from collections.abc import Callable

import langsmith
import structlog

from config.telemetry import TelemetrySettings
from observability.export_queue import Shipper
from observability.metrics import Metrics
from observability.reports import RatingReport, TurnReport

log = structlog.get_logger()

_CLOSING_SECONDS = 3


class Telemetry:
    def __init__(self, settings: TelemetrySettings, mask: Callable[[str], str]) -> None:
        _stop_automatic_tracing()
        self.metrics = Metrics(settings)
        self._otlp: Shipper[TurnReport] | None = None
        self._langsmith: Shipper[TurnReport | RatingReport] | None = None
        if settings.otlp_url:
            from observability.otlp import OtlpExporter

            self._otlp = Shipper("otlp", OtlpExporter(settings).send, self.metrics.dropped)
        if settings.langsmith_tracing and (settings.langsmith_api_key or settings.langsmith_endpoint):
            from observability.langsmith_runs import LangSmithExporter

            self._langsmith = Shipper("langsmith", LangSmithExporter(settings, mask).send, self.metrics.dropped)
        elif settings.langsmith_tracing:
            log.warning("langsmith_off", problem="LANGSMITH_TRACING is on, but LANGSMITH_API_KEY is not set.")
        self._shippers = [shipper for shipper in (self._otlp, self._langsmith) if shipper]

    def turn(self, report: TurnReport) -> None:
        self.metrics.turn(report)
        for shipper in self._shippers:
            shipper.submit(report)

    def rating(self, report: RatingReport) -> None:
        self.metrics.rating(report)
        if self._langsmith:
            self._langsmith.submit(report)

    async def close(self) -> None:
        await asyncio.gather(*(asyncio.to_thread(shipper.close, _CLOSING_SECONDS) for shipper in self._shippers))


def _stop_automatic_tracing() -> None:
    """Given LangSmith's variables, LangGraph and LangChain would send graph state and prompts there, unmasked."""
    langsmith.configure(enabled=False)
    # With its own tracing off, LangChain refuses to run while either of these retired variables is set.
    os.environ.pop("LANGCHAIN_HANDLER", None)
    if switch := os.environ.pop("LANGCHAIN_TRACING", None):
        os.environ.setdefault("LANGSMITH_TRACING", switch)  # workers yet to start must still see it
