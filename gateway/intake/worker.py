"""Stores what a channel hands over, and works through it in order."""

import asyncio
from collections.abc import Awaitable, Coroutine, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import structlog
from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from channels.base import MAX_CHARACTERS, Channel, Delivery, Incoming, UnreadableDelivery
from channels.mail.imap import Batch, ImapMailbox
from gateway.intake.reception import Reception, storable
from gateway.tenancy.desks import Shared
from gateway.tenancy.tenants import Tenants
from memory.engine.database import OUTAGES
from memory.messaging import arrivals, channel_states, kept_messages
from memory.messaging.arrivals import Arrival
from memory.messaging.kept_messages import Kept
from orchestration.correspondence.sending import hand_over_unread
from orchestration.runner import Runner
from tools.providers import ProviderError, Refused, Unauthorised
from tools.throttling import wait_after

log = structlog.get_logger()

_TRY_FOR = timedelta(days=1)
_LONGEST_WAIT = timedelta(minutes=1)
_RETRIES_OF_OUR_OWN_FAULT = 2

Job = tuple[str, str]


class Intake:
    """Every worker has one. A tenant's channel is worked under its lock, so each message is acted on once."""

    def __init__(self, shared: Shared, tenants: Tenants, runner: Runner) -> None:
        self.arrived = asyncio.Event()
        self._shared = shared
        self._database = shared.database
        self._tenants = tenants
        self._runner = runner
        self._under_way: set[Job] = set()
        self._stopping = asyncio.Event()

    async def store(self, desk: Desk, channel: str, delivery: Delivery, origin: str | None = None) -> None:
        await self._database.write(arrivals.add, _arrival(desk.tenant.id, channel, delivery, origin))
        self.arrived.set()

    async def take_work(self) -> list[Coroutine[Any, Any, None]]:
        """What is due and this worker is not yet on. Each must be awaited."""
        channels = dict(self._tenants.channels)
        idle = {(tenant, name) for tenant, each in channels.items() for name in each.by_name} - self._under_way
        due = await self._database.read(arrivals.due_among, idle) if idle else []
        work = [self._doing(queue, self._drain(*queue)) for queue in due]
        for tenant, each in channels.items():
            if each.email and each.email.mailbox and (tenant, "mailbox") not in self._under_way:
                work.append(self._doing((tenant, "mailbox"), self._watch(tenant, each.email.mailbox)))
        return work

    def stop(self) -> None:
        """The message in hand is seen through; the rest stay stored."""
        self._stopping.set()

    def _doing(self, job: Job, work: Awaitable[None]) -> Coroutine[Any, Any, None]:
        async def run() -> None:
            try:
                await work
            finally:
                self._under_way.discard(job)

        self._under_way.add(job)
        return run()

    async def _watch(self, tenant: str, mailbox: ImapMailbox) -> None:
        try:
            async with self._database.locks.hold(f"mailbox:{tenant}"):
                while not self._stopping.is_set() and await self._fetch(tenant, mailbox):
                    self.arrived.set()
        except ProviderError as error:
            await self._note_failing(tenant, "email", error)
        waits = [asyncio.create_task(mailbox.wait()), asyncio.create_task(self._stopping.wait())]
        _, unfinished = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in unfinished:
            wait.cancel()

    async def _fetch(self, tenant: str, mailbox: ImapMailbox) -> bool:
        """True if there may be more."""
        state = await self._database.read(channel_states.get, tenant, "email")
        batch = await mailbox.fetch(state.position)
        if batch.deliveries or state != channel_states.ChannelState(batch.position):
            await self._database.write(_store_batch, tenant, batch)
        return bool(batch.deliveries)

    async def _drain(self, tenant: str, name: str) -> None:
        async with self._database.locks.hold(f"arrivals:{tenant}:{name}"):
            while not self._stopping.is_set() and (desk := self._tenants.desks.get(tenant)):
                channel = self._tenants.channels[tenant].by_name.get(name)
                if not channel or not (arrival := await self._database.read(arrivals.next_due, tenant, name)):
                    break
                await self._attempt(desk, channel, arrival)

    async def _attempt(self, desk: Desk, channel: Channel, arrival: Arrival) -> None:
        messages: Sequence[Incoming] = ()
        try:
            messages = await channel.read(arrival.payload)
            if arrival.too_large:
                messages = [replace(each, leave=Voice(desk.tenant)("kept_too_large")) for each in messages]
            await Reception(self._shared, self._runner, desk, channel, arrival).take(messages)
        except OUTAGES:
            raise
        except UnreadableDelivery as error:
            await self._give_up(desk, arrival, messages, str(error))
        except Exception as error:  # whatever it is, one message must not block those behind it
            await self._note_failure(desk, arrival, messages, error)
        else:
            await self._database.write(_finish, arrival)

    async def _note_failure(self, desk: Desk, arrival: Arrival, messages: Sequence[Incoming], error: Exception) -> None:
        now = datetime.now(UTC)
        if not isinstance(error, ProviderError):
            log.error("message_failed", tenant=arrival.tenant, channel=arrival.channel, exc_info=error)
            cause, final = type(error).__name__, arrival.attempts >= _RETRIES_OF_OUR_OWN_FAULT
        elif isinstance(error, Refused) and not isinstance(error, Unauthorised):
            cause, final = str(error), True
        else:
            await self._note_failing(arrival.tenant, arrival.channel, error)
            cause, final = str(error), now - arrival.created_at > _TRY_FOR
        if final:
            await self._give_up(desk, arrival, messages, Voice(desk.tenant)("kept_failed", cause=cause))
        else:
            wait = wait_after(error, arrival.attempts, _LONGEST_WAIT)
            await self._database.write(arrivals.put_off, arrival, now + wait)

    async def _give_up(self, desk: Desk, arrival: Arrival, messages: Sequence[Incoming], reason: str) -> None:
        helpdesk = self._tenants.channels[arrival.tenant].helpdesks.get(arrival.channel)
        raw = arrival.payload[:MAX_CHARACTERS].decode(errors="replace")
        text = await desk.processor.run(raw, lambda: storable(raw))

        def transact(connection: Connection) -> None:
            kept_messages.add(connection, Kept(arrival.tenant, arrival.channel, reason, text, original=arrival.payload))
            arrivals.remove(connection, arrival)
            if helpdesk and (ticket := helpdesk.ticket_in(arrival.payload)):
                context = messages[-1].context if messages else {}
                hand_over_unread(connection, desk, arrival.channel, ticket, context, reason)

        await self._database.write(transact)
        desk.mail.hurry()

    async def _note_failing(self, tenant: str, channel: str, error: Exception) -> None:
        log.error("channel_unreadable", tenant=tenant, channel=channel, error=str(error))
        await self._database.write(channel_states.note_failing, tenant, channel, str(error))


def _arrival(tenant: str, channel: str, delivery: Delivery, origin: str | None = None) -> Arrival:
    return Arrival(tenant, channel, delivery.key, delivery.payload, delivery.too_large, origin)


def _store_batch(connection: Connection, tenant: str, batch: Batch) -> None:
    for delivery in batch.deliveries:
        arrivals.add(connection, _arrival(tenant, "email", delivery))
    channel_states.note_working(connection, tenant, "email", batch.position)


def _finish(connection: Connection, arrival: Arrival) -> None:
    arrivals.remove(connection, arrival)
    if arrival.channel != "email":  # reading a stored mail says nothing of its mailbox
        channel_states.note_working(connection, arrival.tenant, arrival.channel)
