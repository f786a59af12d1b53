"""Runs a tenant's blocking work on its share of the processor, and stops work that nobody waits for any more."""

import asyncio
import os
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")

_LONG_TEXT = 600  # characters
_MOST_REMEMBERED = 32  # the texts that repeat come first; what comes later may be a whole catalogue

Passes = dict[Hashable, Any]
"""What the models have given so far in one turn, or in building one desk."""

_passes: ContextVar[Passes] = ContextVar("passes")
_abandoned: ContextVar[threading.Event] = ContextVar("abandoned")


class ProcessorShare:
    """A tenant gets a thread for each core, and the system shares the cores among all tenants' threads.

    Its long messages queue for one thread more, so that they hold up nobody's short ones.
    """

    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._for_short = asyncio.Semaphore(os.cpu_count() or 1)
        self._for_long = asyncio.Semaphore()

    async def run(self, message: str, work: Callable[[], T]) -> T:
        """`work` is done for `message`. If the caller is cancelled, it ends at its next `stop_if_abandoned`."""
        context, abandoned = copy_context(), threading.Event()
        context.run(_abandoned.set, abandoned)
        async with self._for_long if len(message) > _LONG_TEXT else self._for_short:
            running = asyncio.get_running_loop().run_in_executor(self._threads, context.run, work)
            try:
                return await asyncio.shield(running)
            except asyncio.CancelledError:
                abandoned.set()
                await asyncio.gather(running, return_exceptions=True)  # until then it may still change the turn
                raise


def stop_if_abandoned() -> None:
    """A thread cannot be stopped from outside, so each costly step begins with this."""
    if (abandoned := _abandoned.get(None)) and abandoned.is_set():
        raise TimeoutError


def sharing(passes: Passes, work: Callable[[], T]) -> T:
    context = copy_context()
    context.run(_passes.set, passes)
    return context.run(work)


def only_once(key: Hashable, work: Callable[[], T]) -> T:
    """Topics, lessons and the search each put the same message to a model, and share one pass."""
    passes = _passes.get({})
    result: T = passes[key] if key in passes else work()
    if len(passes) < _MOST_REMEMBERED:
        passes[key] = result
    return result
