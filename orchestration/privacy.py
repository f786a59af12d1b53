"""Erasure on request, and of whatever a tenant may keep no longer."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from agents.desk import Desk
from memory.engine import signals
from memory.engine.database import Database
from memory.messaging import arrivals, kept_messages
from memory.privacy import erasure, personal_data
from memory.privacy.pseudonyms import pseudonym
from orchestration.runner import lock_on
from tools.actions.kinds import personal_arguments
from tools.assessment import CUSTOMER_LIMIT_PERIOD

_KEEP_AUTOMATED_MAIL_FOR = timedelta(days=30)
_BETWEEN_STOPS = 1000
_BATCH = 20  # small, since shoppers' turns wait for the same writer


async def erase_customer(desk: Desk, email: str) -> int:
    """Gives the number of conversations deleted."""
    for message in await desk.database.read(personal_data.kept_messages_of, desk.tenant.id, email):
        await desk.database.write(kept_messages.remove, desk.tenant.id, message["id"])
    found = await desk.database.read(personal_data.conversations_of, desk.tenant.id, email)
    return await _erase(desk, [*found, pseudonym(desk.tenant.id, email)])  # their own requests are filed under that


async def kept_of(desk: Desk, email: str) -> dict[str, Any]:
    kept = await desk.database.read(erasure.kept, desk.tenant.id, email, CUSTOMER_LIMIT_PERIOD)
    others = await desk.database.read(personal_data.others_naming, desk.tenant.id, email)
    return kept | {"other_customers_conversations": others}


async def erase_everyone(desk: Desk) -> int:
    await desk.database.write(arrivals.remove_all, desk.tenant.id)
    await desk.database.write(kept_messages.prune, desk.tenant.id, datetime.now(UTC))
    return await _erase(desk, await desk.database.read(personal_data.all_conversations, desk.tenant.id))


async def enforce_retention(database: Database, desks: Mapping[str, Desk], stopping: asyncio.Event) -> None:
    """Every worker may run this. They take turns, and a later one finds nothing left to do."""
    now = datetime.now(UTC)
    async with database.locks.hold("retention"):
        for desk in list(desks.values()):
            await database.write(_prune_kept_messages, desk, now)
            while (days := desk.tenant.retention_days) and not stopping.is_set():
                since = now - timedelta(days)
                idle = await database.read(personal_data.idle_conversations, desk.tenant.id, since, _BETWEEN_STOPS)
                await _erase(desk, idle)
                if len(idle) < _BETWEEN_STOPS:
                    break
        if spent := await database.read(erasure.spent_pseudonyms, now - CUSTOMER_LIMIT_PERIOD):
            await database.write(erasure.drop_pseudonyms, spent)


def _prune_kept_messages(connection: Connection, desk: Desk, now: datetime) -> None:
    kept_messages.prune(connection, desk.tenant.id, now - _KEEP_AUTOMATED_MAIL_FOR, only_automated=True)
    if days := desk.tenant.retention_days:
        kept_messages.prune(connection, desk.tenant.id, now - timedelta(days))


async def finish_erasures(database: Database) -> None:
    if await database.read(erasure.ready):
        await database.write(erasure.finish, personal_arguments)
        await database.read(database.backend.scrub)


async def _erase(desk: Desk, conversation_ids: Sequence[str]) -> int:
    if not conversation_ids:
        return 0
    database, ordered, deleted = desk.database, sorted(conversation_ids), 0
    for start in range(0, len(ordered), _BATCH):
        batch = ordered[start : start + _BATCH]
        async with AsyncExitStack() as held:  # or a turn under way would store its words afterwards
            for conversation_id in batch:
                await held.enter_async_context(lock_on(desk, conversation_id))
            deleted += await database.write(erasure.erase, desk.tenant.id, batch, personal_arguments)
    await database.write(signals.send, desk.tenant.id, "erasure")
    await database.read(database.backend.scrub)
    return deleted
