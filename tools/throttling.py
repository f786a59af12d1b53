"""Waiting out a provider's rate limit."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import stamina

from tools.providers import Unavailable

LONGEST_WAIT_SECONDS = 10

T = TypeVar("T")


class Throttled(Unavailable):
    """The provider turned the request away unread. `wait` is how long it asked for, if it said."""

    def __init__(self, provider: str, wait: float | None = None) -> None:
        super().__init__(f"{provider} is limiting the rate of requests")
        self.wait = wait


def _backoff(error: BaseException) -> bool | float:
    if not isinstance(error, Throttled):
        return False
    return error.wait is None or (error.wait <= LONGEST_WAIT_SECONDS and max(error.wait, 0.05))


@stamina.retry(on=_backoff, attempts=6, timeout=LONGEST_WAIT_SECONDS, wait_jitter=0.2)
async def patiently(send: Callable[[], Awaitable[T]]) -> T:
    return await send()
