"""Sends what is queued in the outbox, and tries again while there is hope."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import structlog
from sqlalchemy import Connection

from agents.desk import Desk
from channels.base import Outgoing
from channels.opening import Channels
from memory.engine.database import Database
from memory.messaging import outbox
from memory.messaging.outbox import Letter, Route, Status
from orchestration.correspondence.sending import is_reply, note_posted
from orchestration.raised_handoffs import give_up_reply, own_up_to_unsent_code
from orchestration.runner import UnknownConversation
from tools.alert_hooks import post_to_slack, post_to_webhook
from tools.mail import Unreachable
from tools.providers import ProviderError, Refused, Unauthorised
from tools.throttling import wait_after

log = structlog.get_logger()

_OURS = ("mail", "slack", "webhook")
_TRY_FOR = timedelta(days=1)
_LONGEST_WAIT = timedelta(minutes=15)
_LONGEST_WAIT_IF_URGENT = timedelta(seconds=30)
_FAILURES_THAT_MAY_BE_A_BLIP = 1


class OutboxSender:
    """Every worker has one. A route is sent under its lock, so a letter goes once, or again if its worker dies."""

    def __init__(self, database: Database, desks: Mapping[str, Desk], channels: Mapping[str, Channels]) -> None:
        self._database = database
        self._channels = channels
        self._desks = desks
        self._under_way: set[Route] = set()
        self._stopping = False

    async def take_routes(self) -> list[Route]:
        """Those with something due that this worker is not yet on. Each must be given to `deliver`."""
        due = await self._database.read(outbox.routes_due, datetime.now(UTC))
        routes = [route for route in due if route.tenant in self._desks and route not in self._under_way]
        self._under_way.update(routes)
        return routes

    async def deliver(self, route: Route) -> None:
        database, in_order = self._database, route.channel not in _OURS
        try:
            async with database.locks.hold(f"outbox:{route.tenant}:{route.channel}:{route.recipient}"):
                while not self._stopping and (
                    letter := await database.read(outbox.next_due, route, datetime.now(UTC), in_order)
                ):
                    await self._attempt(self._desks[route.tenant], letter)
        finally:
            self._under_way.discard(route)

    def stop(self) -> None:
        """Letters on their way are seen through; the rest stay queued."""
        self._stopping = True

    async def _attempt(self, desk: Desk, letter: Letter) -> None:
        try:
            posted = await (_send(desk, letter) if letter.channel in _OURS else self._send_to_helpdesk(letter))
        except Exception as error:  # whatever it is, one letter must not block those behind it
            await self._note_failure(desk, letter, error)
            return
        await self._database.write(_finish, letter, bool(posted))
        if letter.channel == "mail" and await self._database.read(outbox.mail_is_stalled, letter.tenant):
            await self._database.write(outbox.resume_mail, letter.tenant)

    async def _send_to_helpdesk(self, letter: Letter) -> bool:
        if (helpdesk := self._channels[letter.tenant].helpdesks.get(letter.channel)) is None:
            raise Refused(f"channels.{letter.channel} is no longer set.")
        envelope = {name: value for name, value in letter.envelope.items() if name != "offer"}
        return await helpdesk.send(Outgoing(thread=letter.recipient, text=letter.text, **envelope))

    async def _note_failure(self, desk: Desk, letter: Letter, error: Exception) -> None:
        now, stalled = datetime.now(UTC), isinstance(error, Unauthorised | Unreachable)
        final = (isinstance(error, Refused) and not stalled) or now - letter.created_at > _TRY_FOR
        about = {"tenant": letter.tenant, "channel": letter.channel, "error": str(error), "final": final}
        log.error("not_delivered", **about, exc_info=None if isinstance(error, ProviderError) else error)
        if final and is_reply(letter):
            with suppress(UnknownConversation):
                await give_up_reply(desk, letter, str(error))
                return
        if final:
            await self._database.write(outbox.give_up, letter, str(error))
            return
        # While any mail is stalled, guests are handed over instead of being sent a code.
        longest = _LONGEST_WAIT_IF_URGENT if letter.secret or stalled else _LONGEST_WAIT
        wait = wait_after(error, letter.attempts, longest)
        status: Status = "stalled" if stalled else "queued"
        await self._database.write(outbox.put_off, letter, status, str(error), now + wait)
        if letter.secret and stalled and letter.attempts == _FAILURES_THAT_MAY_BE_A_BLIP:
            with suppress(UnknownConversation):
                await own_up_to_unsent_code(desk, letter.conversation_id, str(error))


def _finish(connection: Connection, letter: Letter, posted: bool) -> None:
    outbox.remove(connection, letter)
    if posted:
        note_posted(connection, letter)


async def _send(desk: Desk, letter: Letter) -> None:
    if letter.channel != "mail":
        await {"slack": post_to_slack, "webhook": post_to_webhook}[letter.channel](desk.tenant.alerts, letter)
    elif (readable := desk.mail.unsealed(letter)) is None:
        raise Refused(f"The code expired unsent. {letter.error or ''}".strip())
    elif desk.mail.mailer is None:
        raise Refused("No mail server is set any longer.")
    else:
        await desk.mail.mailer.send(readable)
