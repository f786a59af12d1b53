"""Work that no shopper's message starts: finishing interrupted actions, and flagging what staff have left too long."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection

from agents.desk import Desk
from agents.turn import Development, Overdue
from memory.casework import handoffs, ledger
from memory.casework.handoffs import Handoff
from memory.casework.ledger import Action, Status
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from memory.engine.database import Database
from orchestration import alerts
from orchestration.runner import Runner, lock_on

_AT_ONCE_PER_TENANT = 8


async def move_on(runner: Runner, desk: Desk, action: Action, *, only_if_due: bool = False) -> Action:
    """Takes an action as far as it can go now, and tells its shopper what changed."""
    database = desk.database
    async with lock_on(desk, action.conversation_id):
        stored = await database.read(conversations.load, action.tenant, action.conversation_id)
        # Staff may have cleared it, and the action must still be settled.
        conversation = stored or Conversation(id=action.conversation_id, tenant=action.tenant)
        action = await database.read(ledger.reload, action)
        if only_if_due and not (action.due_at and action.due_at <= datetime.now(UTC)):
            return action  # another worker got here first
        if action.status is Status.PROPOSED:
            await database.write(ledger.withdraw, action.id, Status.EXPIRED)
        elif only_if_due and action.status is action.told is Status.WAITING:
            await database.write(_mark_overdue, desk, action)
            if conversation.stored:
                await runner.run(desk, conversation, Overdue())
        elif {action.status, action.told} != {Status.DONE} or await desk.action_runner.has_bounced(action):
            await runner.run(desk, conversation, Development(action))
    return await database.read(ledger.reload, action)


class FollowUp:
    """Every worker has one. Work is checked again under its conversation's lock, so it is done once."""

    def __init__(self, runner: Runner, database: Database, desks: Mapping[str, Desk], stopping: asyncio.Event) -> None:
        self._runner = runner
        self._database = database
        self._desks = desks
        self._stopping = stopping
        self._under_way: set[str] = set()
        self._lanes: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE_PER_TENANT))

    async def take_due(self) -> list[Action | Handoff]:
        """What is due and this worker is not yet on. Each must be given to `attend`."""
        due = await self._database.read(_due, datetime.now(UTC))
        taken = [item for item in due if item.tenant in self._desks and item.id not in self._under_way]
        self._under_way.update(item.id for item in taken)
        return taken

    async def attend(self, item: Action | Handoff) -> None:
        """If it fails, or the worker is stopping, the work stays due."""
        try:
            async with self._lanes[item.tenant]:
                if self._stopping.is_set() or (desk := self._desks.get(item.tenant)) is None:
                    return
                if isinstance(item, Action):
                    await move_on(self._runner, desk, item, only_if_due=True)
                else:
                    await _flag(self._runner, desk, item)
        finally:
            self._under_way.discard(item.id)

    async def send_merged_alerts(self) -> None:
        for tenant in await self._database.read(handoffs.tenants_to_alert, datetime.now(UTC)):
            if desk := self._desks.get(tenant):
                await self._database.write(alerts.announce_merged, desk)


def _due(connection: Connection, now: datetime) -> list[Action | Handoff]:
    return [*ledger.due(connection, now), *handoffs.due(connection, now)]


async def _flag(runner: Runner, desk: Desk, handoff: Handoff) -> None:
    async with lock_on(desk, handoff.conversation_id):
        conversation = await desk.database.read(conversations.load, handoff.tenant, handoff.conversation_id)
        unclosed = await desk.database.read(handoffs.unclosed, handoff.conversation_id)
        due = [other for other in unclosed if other.due_at and other.due_at <= datetime.now(UTC)]
        for overdue in due:
            await desk.database.write(_mark_overdue, desk, overdue)
        if conversation and due and not any(other.flagged for other in unclosed):  # one apology for one wait
            await runner.run(desk, conversation, Overdue())


def _mark_overdue(connection: Connection, desk: Desk, item: Action | Handoff) -> None:
    if isinstance(item, Handoff):
        handoffs.change_one(connection, item.id, flagged=True, due_at=None)
    elif not ledger.move(connection, item, flagged=True, due_at=None):
        return  # staff have just decided it
    alerts.announce_overdue(connection, desk, item)
