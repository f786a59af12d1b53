"""Limits on messages and what they store. They are counted in Redis if there is one, or else once for each host."""

import hashlib
import math
import sqlite3
import time

import structlog
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerMinute
from limits.storage import RedisStorage

from config.settings import Settings
from config.tenant import Tenant
from gateway.errors import try_later
from gateway.thread_pools import WorkerThreads
from memory.access.rate_counters import FileCounters
from tools.breaker import Breaker

log = structlog.get_logger()

_ADDRESSES_PER_TENANT = 100
_REDIS_TIMEOUT_SECONDS = 0.5

Quota = tuple[str, RateLimitItem]
"""What is counted, and how much it may have."""


class MessageRates:
    def __init__(self, settings: Settings) -> None:
        self._per_address = settings.rate_limit_per_minute
        self._per_conversation = settings.conversation_rate_limit_per_minute or self._per_address
        self._guest_bytes = RateLimitItemPerDay(math.ceil(settings.guest_mb_per_day * 1e6))
        self._local = FileCounters(settings.deskhand_home / "rates.db")
        self._redis = _redis(settings.redis_url.get_secret_value()) if settings.redis_url else None
        self._breaker = Breaker("Redis", failures_to_trip=1)
        self._thread = WorkerThreads(1, "rates")

    async def spend(self, address: str, tenant: Tenant, session_id: str | None) -> None:
        """Raises a 429. The narrowest limits come first, so that a refused flood uses up nothing of the tenant's."""
        rates = [(f"address:{address}", self._per_address)]
        if session_id:
            rates.append((f"conversation:{session_id}", self._per_conversation))
        rates.append((f"tenant:{tenant.id}", tenant.rate_limit_per_minute or self._per_address * _ADDRESSES_PER_TENANT))
        await self._charge([(subject, RateLimitItemPerMinute(most)) for subject, most in rates], 1)

    async def spend_storage(self, address: str, size: int) -> None:
        """Raises a 429 once the guests at this address have stored their day's bytes."""
        await self._charge([(f"stored:{address}", self._guest_bytes)], size)

    def close(self) -> None:
        self._thread.shutdown()
        self._local.close()

    async def _charge(self, quotas: list[Quota], cost: int) -> None:
        if self._per_address and (wait := await self._thread.run(self._count, quotas, cost)):
            raise try_later(429, "rate_limited", "Too many messages.", wait)

    def _count(self, quotas: list[Quota], cost: int) -> int:
        """Losing the counters loosens a rate. It never fails a turn."""
        if self._redis and self._breaker.allows():
            try:
                wait = _hit(self._redis, quotas, cost)
            except self._redis.base_exceptions:
                self._breaker.failed()
            else:
                self._breaker.succeeded()
                return wait
        try:
            return _hit(self._local, quotas, cost)
        except sqlite3.Error as error:
            log.warning("rate_not_counted", error=str(error))
            return 0


def _redis(url: str) -> RedisStorage:
    seconds = _REDIS_TIMEOUT_SECONDS
    return RedisStorage(url, key_prefix="deskhand", socket_timeout=seconds, socket_connect_timeout=seconds)


def _hit(counters: RedisStorage | FileCounters, quotas: list[Quota], cost: int) -> int:
    """The seconds to wait, or 0 if every quota had room."""
    for subject, limit in quotas:
        key = limit.key_for(hashlib.blake2b(subject.encode(), digest_size=12).hexdigest())  # a session id is a secret
        if counters.incr(key, limit.get_expiry(), cost) > limit.amount:
            return max(1, math.ceil(counters.get_expiry(key) - time.time()))
    return 0
