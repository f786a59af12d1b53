"""Brings a process down at a chosen step of one write, and confirms from the records that it was that step."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from uuid import uuid4

import psycopg

from evaluation.chaos.fleet import Fleet
from evaluation.chaos.shops import SECOND_CHARGE, Errand
from evaluation.chaos.tripwire import Moment
from memory.casework import ledger
from memory.casework.ledger import Action, Status

_LONGEST_WAIT_SECONDS = 30
_RIVAL_TURN = """
    INSERT INTO turns (trace_id, tenant, conversation_id, message_id, message, intent, outcome, reply, spans, seconds,
                       cost, attachments, created_at)
    VALUES (%(message)s, '', %(session)s, %(message)s, '', '', '', '', '[]', 0, 0, '[]', now())
"""


@dataclass(frozen=True)
class Step:
    """`status` and `written` are what the ledger and the provider show at that step."""

    name: str
    moment: Moment | None
    status: Status
    written: bool


APPROVED = Step("approved by staff", Moment.FIRST_READ, Status.APPROVED, written=False)
SLOW_WRITE = Step("provider still at work", Moment.WRITE_UNDER_WAY, Status.RUNNING, written=False)
WRITE_MADE = Step("written, reply not received", Moment.WRITE_MADE, Status.RUNNING, written=True)
UNTOLD = Step("done, shopper not told", None, Status.DONE, written=True)
STEPS = (
    Step("confirmed by the shopper", Moment.FIRST_READ, Status.CONFIRMED, written=False),
    APPROVED,
    Step("reserved, call not delivered", Moment.WRITE_SENT, Status.RUNNING, written=False),
    SLOW_WRITE,
    WRITE_MADE,
    Step("reading back", Moment.READ_BACK, Status.RUNNING, written=True),
    UNTOLD,
)


@dataclass
class Strike:
    fleet: Fleet
    errand: Errand
    step: Step
    worker: int
    blow: Callable[[], None]
    on_target: bool = False

    async def run(self, revive: Callable[[], None]) -> None:
        """The errand's client goes on trying while the process is down."""
        front, shopper, message_id = self.fleet.front, self.fleet.shopper(self.errand), uuid4().hex
        proposal = await shopper.get_proposal(front, self.worker)
        action = await self.fleet.database.read(ledger.get, self.errand.tenant, proposal)
        assert action, "a proposal is stored with the turn that makes it"
        if self.step is APPROVED or self.errand.kind is SECOND_CHARGE:
            await shopper.confirm(front, self.worker)
            request: Awaitable[object] = front.decide(self.worker, action.tenant, action.id)
        else:
            request = shopper.confirm(front, self.worker, message_id)
        if self.step.moment:
            answered = await self._at_the_provider(action, self.step.moment, request)
        else:
            answered = await self._before_the_turn_commits(action, message_id, request)
        await asyncio.to_thread(revive)
        await answered

    async def _at_the_provider(self, action: Action, moment: Moment, request: Awaitable[object]) -> Awaitable[object]:
        loop = asyncio.get_running_loop()
        struck = asyncio.Event()

        async def strike() -> None:
            await self._fall(action)
            struck.set()

        def spring() -> None:
            asyncio.run_coroutine_threadsafe(strike(), loop).result()

        merchant = self.fleet.merchants[action.tenant]
        self.fleet.tripwire.set(merchant, action.target, moment, spring, self.errand.kind.last_call)
        answered = asyncio.ensure_future(request)
        await asyncio.wait_for(struck.wait(), _LONGEST_WAIT_SECONDS)
        return answered

    async def _before_the_turn_commits(
        self, action: Action, message_id: str, request: Awaitable[object]
    ) -> Awaitable[object]:
        """No provider is called after the read-back. An uncommitted turn with the same id makes the worker wait."""
        assert self.fleet.database_url
        with closing(psycopg.connect(self.fleet.database_url)) as rival:
            rival.execute(_RIVAL_TURN, {"session": action.conversation_id, "message": message_id})
            answered, deadline = asyncio.ensure_future(request), time.monotonic() + _LONGEST_WAIT_SECONDS
            while time.monotonic() < deadline and not await self._has_reached_step(action):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            await self._fall(action)
        return answered

    async def _fall(self, action: Action) -> None:
        self.on_target = await self._has_reached_step(action)
        await asyncio.to_thread(self.blow)

    async def _has_reached_step(self, action: Action) -> bool:
        action = await self.fleet.database.read(ledger.reload, action)
        last = self.errand.record, self.errand.kind.effects[-1][0]
        written = any((effect.record, effect.action) == last for effect in self.fleet.merchants[action.tenant].effects)
        return (action.status, written) == (self.step.status, self.step.written) and action.told is not action.status
