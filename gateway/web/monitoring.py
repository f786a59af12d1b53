"""The gateway's share of the metrics: requests as they pass, and what the database holds when it is scraped."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime

from prometheus_client.core import GaugeMetricFamily
from starlette.types import Message, Receive, Scope, Send

from gateway.service import Service
from gateway.web.edge import HttpMiddleware
from memory.engine.database import OUTAGES
from memory.reporting import backlog

_BACKLOG_SECONDS = 3


class CountRequests(HttpMiddleware):
    """Labels a request with its route's template. The path itself may hold a session id."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def watched(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, watched)
        finally:
            route = getattr(scope.get("route"), "path", "other")
            scope["app"].state.service.telemetry.metrics.request(route, status, time.perf_counter() - began)


async def exposition(service: Service) -> bytes:
    """It answers without the database too, which is when it is needed most."""
    backlogs = None
    with suppress(*OUTAGES, TimeoutError):
        async with asyncio.timeout(_BACKLOG_SECONDS):
            backlogs = await service.database.read(backlog.of_tenants, list(service.desks))
    return await asyncio.to_thread(service.telemetry.metrics.exposition, *_gauges(backlogs))


def _gauges(backlogs: list[backlog.Backlog] | None) -> list[GaugeMetricFamily]:
    up = GaugeMetricFamily("deskhand_database_up", "Whether the database answered this scrape", backlogs is not None)
    labels, now = ["tenant", "queue"], datetime.now(UTC)
    sizes = GaugeMetricFamily("deskhand_backlog", "Items waiting", labels=labels)
    ages = GaugeMetricFamily("deskhand_backlog_age_seconds", "Age of the oldest item waiting", labels=labels)
    for waiting in backlogs or ():
        sizes.add_metric([waiting.tenant, waiting.queue], waiting.size)
        ages.add_metric([waiting.tenant, waiting.queue], (now - (waiting.oldest or now)).total_seconds())
    return [up, sizes, ages]
