"""Keeps this worker's copy of each live shop's catalogue and policies current."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from agents.desk import Desk
from gateway.tenancy.desks import Shared, refresh_catalogue, refresh_policies
from memory.messaging import seen_webhooks

_WITHOUT_A_WEBHOOK = timedelta(minutes=5)
_REST_PER_SECOND_READ = 10  # every sale sends a webhook, and shoppers' reads need the shop's request budget too


class ShopWatch:
    def __init__(self, shared: Shared, desks: Mapping[str, Desk]) -> None:
        self._shared = shared
        self._desks = desks
        self._read_at: dict[str, datetime] = {}
        self._rested_at: dict[str, datetime] = {}
        self._last_round = datetime.now(UTC)

    async def catch_up(self) -> None:
        live = {name: desk for name, desk in self._desks.items() if desk.shopify}
        if (now := datetime.now(UTC)) < self._last_round:  # the clock was set back, so our times say nothing
            self._read_at, self._rested_at = dict.fromkeys(live, now - _WITHOUT_A_WEBHOOK), {}
        self._read_at = {name: self._read_at.get(name, self._last_round) for name in live}
        self._last_round = now
        if not live:
            return
        changed = await self._shared.database.read(seen_webhooks.catalogue_changes, list(live))
        for name, desk in live.items():
            now, read_at = datetime.now(UTC), self._read_at[name]
            stale = changed.get(name, read_at) > read_at or now - read_at > _WITHOUT_A_WEBHOOK
            if stale and now >= self._rested_at.get(name, now):
                self._read_at[name] = now
                await asyncio.gather(refresh_catalogue(desk, self._shared), refresh_policies(desk))
                self._rested_at[name] = now + min((datetime.now(UTC) - now) * _REST_PER_SECOND_READ, _WITHOUT_A_WEBHOOK)
