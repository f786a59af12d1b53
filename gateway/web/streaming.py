"""A turn as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from typing import Any

from pydantic import BaseModel
from sse_starlette import EventSourceResponse

from gateway.errors import as_api_error
from gateway.service import DRAIN_SECONDS, Service
from observability.tracing import Span, SpanKind

_HEARTBEAT_SECONDS = 5

Watched = Callable[[Callable[[Span], None]], Coroutine[Any, Any, BaseModel]]
"""Runs a turn, showing each span to the watcher that it is given."""


async def stream_turn(service: Service, run: Watched, kinds: Collection[SpanKind]) -> EventSourceResponse:
    """`step_start` and `step_done` for each span of these kinds, then `final`. Hanging up does not stop the turn."""
    steps: asyncio.Queue[dict[str, str] | None] = asyncio.Queue()

    def watch(span: Span) -> None:
        if span.kind in kinds:
            event = "step_start" if span.seconds is None else "step_done"
            data = {"step": span.name, "kind": span.kind, "start": span.start, "seconds": span.seconds}
            steps.put_nowait({"event": event, "data": json.dumps(data)})

    turn = service.background.see_through(run(watch))
    turn.add_done_callback(lambda _: steps.put_nowait(None))
    if (first := await steps.get()) is None:
        turn.result()  # a refusal that comes before any stage is an ordinary HTTP error

    async def events() -> AsyncIterator[dict[str, str]]:
        step = first
        while step:
            yield step
            step = await steps.get()
        try:
            yield {"event": "final", "data": turn.result().model_dump_json()}
        except Exception as error:  # the status line has gone, so the error must travel as an event
            yield {"event": "error", "data": json.dumps(as_api_error(error).body())}

    return EventSourceResponse(events(), ping=_HEARTBEAT_SECONDS, shutdown_grace_period=DRAIN_SECONDS)
