"""The one door to a provider's writes. Every step is committed to the ledger before the next is taken."""

import asyncio
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import structlog
from sqlalchemy import Connection

from config.tenant import Tenant
from memory.casework import audit, ledger
from memory.casework.ledger import GRACE, Action, AlreadyDecided, Status, advance
from memory.chats import conversations
from memory.engine.database import Database
from tools import decisions, remedies
from tools.actions.base import Denial, Details, Found, Progress, Write
from tools.actions.kinds import write_of
from tools.assessment import (
    as_settled,
    assess,
    described,
    draft,
    for_staff,
    hold_for_receipt,
    on_terms,
    progress_of,
    still_stands,
)
from tools.commerce import Order
from tools.providers import ProviderError, Providers, Refused
from tools.retrying import read_with_retries

log = structlog.get_logger()

CALL_TIMEOUT_SECONDS = 20
MAX_ATTEMPTS = 8
_LONGEST_PENDING = timedelta(days=14)  # card refunds take up to ten working days
_ASK_AGAIN_AFTER = timedelta(minutes=1)

_READY = frozenset({Status.CONFIRMED, Status.APPROVED})
_SETTLED = {Progress.DONE: Status.DONE, Progress.PENDING: Status.PENDING, Progress.FAILED: Status.FAILED}


@dataclass(frozen=True)
class Attempt:
    """An action after a try at carrying it out. `answer` is the provider's, if it was called."""

    action: Action
    answer: Literal["accepted", "refused", "unsure"] | None = None
    denial: Denial | None = None
    error: str | None = None


class ActionRunner:
    def __init__(self, tenant: Tenant, providers: Providers, database: Database) -> None:
        self._tenant = tenant
        self._providers = providers
        self._database = database
        self.shop = f"{tenant.tools.mode}:{providers.shop}"

    async def propose(self, write: Write[Any], known: Any, conversation_id: str, customer: str) -> Action | Denial:
        """The row to store if the shopper is to be asked. It changes nothing."""
        found = await read_with_retries(lambda: write.gather(self._providers, known))
        if found is None:
            return Denial("not_found")
        whose = {"tenant": self._tenant.id, "shop": self.shop, "conversation_id": conversation_id, "customer": customer}
        action = draft(write, write.describe(found), currency=found.record.currency, **whose)
        verdict = await self._database.read(assess, self._tenant, action, found)
        if isinstance(verdict, Denial):
            return verdict
        action = on_terms(action, verdict, found)
        if action.by_staff:
            return replace(action, **for_staff(action, verdict))
        return replace(action, due_at=decisions.lapses_at(action))

    async def preview(self, write: Write[Any], known: Any, conversation_id: str, customer: str) -> Action | Denial:
        """The row to store if staff go ahead with a write of their own. It changes nothing."""
        if isinstance(action := await self.propose(write, known, conversation_id, customer), Denial):
            return action
        return replace(action, id=await self._database.read(remedies.id_for, action))

    async def order(self, action: Action) -> Action | Denial:
        """Stores a previewed action as approved, if it still stands. From then on a restart carries it out."""

        def transact(connection: Connection, found: Found[Any]) -> Action | Denial:
            if isinstance(verdict := still_stands(action, assess(connection, self._tenant, action, found)), Denial):
                return verdict
            ledger.add(connection, action)
            given = {"kind": action.kind, "order": action.details.get("order"), "note": action.note}
            decisions.audit_amount(connection, action, action.decided_by or "", "gave_remedy", action.amount, **given)
            return advance(connection, action, Status.APPROVED)

        async with self._lock(action):
            found = await self._gather(action)
            return await self._database.write(transact, found) if found else Denial("not_found")

    async def confirm(self, action_id: str) -> Attempt:
        """The shopper's yes is committed first, so that a restart carries it out."""
        return await self.carry_out(await self._database.write(decisions.confirm, self._tenant.id, action_id))

    async def carry_out(self, action: Action) -> Attempt:
        """Calls the provider if the action is cleared and, on fresh data, has not happened and is still allowed."""
        async with self._lock(action):
            if action.status is not Status.CONFIRMED:  # no row comes back to that status, so a stale one cannot move
                action = await self._database.read(ledger.reload, action)
            if action.status not in _READY | {Status.RUNNING, Status.UNKNOWN} or action.flagged:
                return Attempt(action)
            try:
                return await self._try(action)
            except AlreadyDecided:
                return Attempt(await self._database.read(ledger.reload, action))

    async def verify(self, attempt: Attempt) -> Action:
        """Reads the provider back and records what is true."""
        action = attempt.action
        if action.status not in _READY | ledger.IN_FLIGHT | {Status.DONE}:
            return action
        async with self._lock(action):
            found = None if action.status in _READY else await self._read_back(action)
            return await self._database.write(self._record, attempt, found)

    async def settle(self, action_id: str, staff: str, happened: bool) -> Action | None:
        """Records what staff found at the provider, and writes nothing there. None if there is no such action."""

        def transact(connection: Connection, action: Action, found: Found[Any] | None) -> Action:
            if not (action := ledger.reload(connection, action)).in_doubt:
                raise AlreadyDecided(action.status)
            status = Status.DONE if happened else Status.FAILED
            audit.record(
                connection, action.tenant, action.conversation_id, staff, f"settled_{status}", action=action.id
            )
            return self._conclude(connection, action, status, found, flagged=False)

        if (action := await self._database.read(ledger.get, self._tenant.id, action_id)) is None:
            return None
        async with self._lock(action):
            return await self._database.write(transact, action, await self._read_back(action))

    async def as_settled(self, orders: list[Order]) -> list[Order]:
        """The orders as the rules see them. The ledger is read only for one with a replacement left unplaced."""
        return [
            await self._database.read(as_settled, self._tenant.id, order) if order.has_unplaced_replacement else order
            for order in orders
        ]

    async def has_bounced(self, action: Action) -> bool:
        """Whether a done action has failed since. Its webhook comes only once, so it stays due until that is known."""
        try:
            found, again = await self._gather(action), None
        except ProviderError as error:
            log.warning("read_back_failed", action=action.id, error=str(error))
            found, again = None, datetime.now(UTC) + _ASK_AGAIN_AFTER
        if found and progress_of(action, found) is Progress.FAILED:
            return True
        await self._database.write(ledger.move, action, due_at=again)
        return False

    def next_look(self, action: Action) -> datetime | None:
        """When to look at an action again, once the shopper has been told of it."""
        now = datetime.now(UTC)
        if action.status is Status.WAITING and not action.flagged:
            return self._tenant.answer_due(now)
        if action.status in _READY | ledger.IN_FLIGHT:
            longest = 3600 if action.flagged or action.status is Status.PENDING else 20
            return now + timedelta(seconds=min(2 ** min(action.attempts, 12), longest))
        return None

    async def _try(self, action: Action) -> Attempt:
        if action.shop != self.shop:
            return await self._database.write(_lapse, action, Denial("changed"))
        try:
            found = await self._read_before_calling(action)
        except ProviderError as error:
            never_called = isinstance(error, Refused) and action.status in _READY
            return Attempt(action, "refused" if never_called else None, error=str(error))
        attempt = await self._database.write(self._clear, action, found)
        return await self._call(attempt.action, found) if found and attempt.answer else attempt

    async def _gather(self, action: Action) -> Found[Any] | None:
        write = write_of(action)
        return await read_with_retries(lambda: write.gather(self._providers)) if action.shop == self.shop else None

    async def _read_back(self, action: Action) -> Found[Any] | None:
        try:
            return await self._gather(action)
        except ProviderError as error:
            log.warning("read_back_failed", action=action.id, error=str(error))
            return None

    async def _read_before_calling(self, action: Action) -> Found[Any] | None:
        """A dead worker's call may still be under way, and not every write takes a key. So it gets time to show."""
        found = await self._gather(action)
        if action.status is Status.RUNNING and action.due_at and found:
            grace = min(action.due_at - datetime.now(UTC), GRACE).total_seconds()
            if grace > 0 and progress_of(action, found) is not Progress.DONE:
                await asyncio.sleep(grace)
                return await self._gather(action)
        return found

    def _clear(self, connection: Connection, action: Action, found: Found[Any] | None) -> Attempt:
        """Runs the rule and reserves in one transaction. An `answer` means that the provider is to be called."""
        if found is None:
            return _lapse(connection, action, Denial("not_found"))
        write = write_of(action)
        if action.status not in _READY and (progress := progress_of(action, found)) is not Progress.ABSENT:
            return Attempt(action, "unsure" if progress is Progress.PARTIAL else None)
        verdict = still_stands(action, assess(connection, self._tenant, action, found))
        if isinstance(verdict, Denial):
            return _lapse(connection, action, verdict)
        ledger.use_photos(connection, action, write.evidence())
        if verdict.for_staff and action.status is Status.CONFIRMED:
            return Attempt(advance(connection, action, Status.WAITING, **for_staff(action, verdict)))
        if verdict.amount != action.amount:
            decisions.audit_amount(connection, action, "clerk", "lowered", verdict.amount)
        terms = {"amount": verdict.amount, "details": described(action, verdict, found)}
        cleared_at = action.cleared_at or datetime.now(UTC)
        return Attempt(advance(connection, action, Status.RUNNING, cleared_at=cleared_at, **terms), "unsure")

    async def _call(self, action: Action, found: Found[Any]) -> Attempt:
        try:
            async with asyncio.timeout(CALL_TIMEOUT_SECONDS):
                await write_of(action).call(self._providers, found.record, action.amount, action.key)
        except (ProviderError, TimeoutError) as error:
            log.warning("write_not_confirmed", action=action.id, kind=action.kind, error=repr(error))
            return Attempt(action, "refused" if isinstance(error, Refused) else "unsure", error=str(error))
        return Attempt(action, "accepted")

    def _record(self, connection: Connection, attempt: Attempt, found: Found[Any] | None) -> Action:
        action = ledger.reload(connection, attempt.action)
        if action.status is not attempt.action.status:
            return action
        progress = progress_of(action, found) if found else None
        if action.status is Status.DONE and progress is not Progress.FAILED:
            return action
        status, attempts = _status_after(attempt, progress), action.attempts + 1
        under_way = (
            progress is Progress.PENDING
            and datetime.now(UTC) - (action.cleared_at or action.created_at) < _LONGEST_PENDING
        )
        stuck = attempts >= MAX_ATTEMPTS and status is not Status.DONE and not under_way
        if stuck and status in _READY:
            status = Status.FAILED
        cause = "refund_failed" if progress in (Progress.FAILED, Progress.PARTIAL) else "provider_failed"
        failure = {"reason": cause, "note": attempt.error} if status is Status.FAILED else {}
        flagged = action.flagged or stuck
        return self._conclude(connection, action, status, found, attempts=attempts, flagged=flagged, **failure)

    def _conclude(
        self, connection: Connection, action: Action, status: Status, found: Found[Any] | None, **changes: Any
    ) -> Action:
        conversations.expire_reads(connection, action.tenant, action.customer)
        write = write_of(action)
        if status is Status.FAILED and found and (rest := write.left_over(found.record, action.amount, action.key)):
            return advance(connection, action, Status.DONE, **changes | {"reason": rest, "note": action.note})
        if status is Status.DONE:
            hold_for_receipt(connection, self._tenant, action, found)
            if found and (reason := write.loose_end(found.record, Details.model_validate(action.details))):
                changes["reason"] = reason
        return advance(connection, action, status, **changes)

    def _lock(self, action: Action) -> AbstractAsyncContextManager[None]:
        """One write at a time on a record, so that what was just read of it cannot be overtaken by another of ours."""
        return self._database.locks.hold(f"record:{action.tenant}:{action.target}")


def _status_after(attempt: Attempt, progress: Progress | None) -> Status:
    status = attempt.action.status
    if progress in _SETTLED:
        return _SETTLED[progress]
    may_be_sent = progress is Progress.PARTIAL and not attempt.action.amount  # goods, which only staff can rule out
    if attempt.answer == "refused" and (progress or status in _READY) and not may_be_sent:
        return Status.FAILED  # only a read-back can rule out that an earlier step or try worked
    if attempt.answer == "accepted" and progress is not Progress.PARTIAL:
        return Status.PENDING
    return Status.UNKNOWN if status is Status.RUNNING or progress is Progress.PARTIAL else status


def _lapse(connection: Connection, action: Action, denial: Denial) -> Attempt:
    if action.status in _READY:
        return Attempt(advance(connection, action, Status.EXPIRED, reason=denial.reason), denial=denial)
    # The provider was called before and may yet act on it, so only a person can close this.
    return Attempt(advance(connection, action, Status.UNKNOWN, reason=denial.reason, attempts=MAX_ATTEMPTS))
