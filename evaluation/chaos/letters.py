"""Mail through real Dovecot and Postfix servers while workers are killed, and machines that write to each other."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from email.message import EmailMessage
from functools import cache, partial
from typing import TypeVar

from sqlalchemy import Connection, func, select

from config.base import SetupError
from evaluation.chaos.drill import Check, Ground, unless
from evaluation.chaos.fleet import Fleet, open_fleet
from evaluation.chaos.shops import CANCEL, REDIRECT, REFUND, RETURN, Errand
from evaluation.chaos.tripwire import Moment
from evaluation.mail.servers import MailServers, letter, text_of
from memory.messaging import channel_states
from memory.tables import arrivals, kept_messages, outbox

Found = TypeVar("Found")

KILLS = 10
_SHOP, _OTHER = "shop", "other"
_KINDS = (REFUND, CANCEL, REFUND, RETURN, REDIRECT)
_REPLIES_PER_HOUR = 3
_PATIENCE_SECONDS = 120


@dataclass
class Correspondent:
    """A shopper, with all that they sent and got."""

    errand: Errand
    sent: list[EmailMessage] = field(default_factory=list)
    got: list[EmailMessage] = field(default_factory=list)

    def answers_to(self, mail: EmailMessage) -> dict[str, str]:
        """Each text by its Message-ID, so a repeat counts once, as it does in an inbox."""
        return {own: text for own, parent, text in map(_essentials, self.got) if parent == _essentials(mail)[0]}

    @property
    def times_told_done(self) -> int:
        return sum(self.errand.kind.done_words in text for text in self.answers_to(self.sent[-1]).values())


async def letters(ground: Ground) -> AsyncIterator[Check]:
    if not MailServers.available():
        raise SetupError(f"Dovecot or Postfix is missing: {MailServers.HOW_TO_GET_IT}")
    count = 100 if ground.quick else 500
    errands = [Errand(_SHOP, serial, _KINDS[serial % len(_KINDS)]) for serial in range(count)]
    with MailServers() as servers:
        sections = {tenant: _sections(servers, tenant) for tenant in (_SHOP, _OTHER)}
        async with open_fleet(ground, [*errands, Errand(_OTHER, count, REFUND)], sections=sections) as fleet:
            post = _Post(fleet, servers, random.Random(ground.seed))
            await post.until_reading()
            shoppers = [Correspondent(errand) for errand in errands]
            await post.storm(shoppers)
            effects = Counter(effect.record for effect in fleet.merchants[_SHOP].effects)
            mails = sum(len(shopper.sent) for shopper in shoppers)
            yield Check(f"mails on {fleet.storage}", f"{mails}, through {KILLS} rounds of kill -9")
            for check in audit(shoppers, effects):
                yield check
            yield await post.two_deskhands()
            yield await post.unmarked_machine()


def audit(shoppers: Sequence[Correspondent], effects: Counter[str]) -> Iterator[Check]:
    """From the shoppers' inboxes and the provider's books alone. `effects` counts the writes on each record."""
    promises: dict[str, Callable[[Correspondent], object]] = {
        "mails unanswered": lambda each: not all(map(each.answers_to, each.sent)),
        "mails answered anew": lambda each: len(each.answers_to(each.sent[0])) > 1 or each.times_told_done > 1,
        "double payments": lambda each: effects[each.errand.record] > 1,
        "confirmed, and not done or not told": lambda each: not (effects[each.errand.record] and each.times_told_done),
    }
    for promise, broken in promises.items():
        problems = [f"{each.errand.email} about {each.errand.record}" for each in shoppers if broken(each)]
        yield Check(promise, str(len(problems)), problems)
    copies = Counter(mail["Message-ID"] for shopper in shoppers for mail in shopper.got)
    # A round's replies are sent before the next round begins, so each meets one kill at most.
    problems = [f"{identifier} came {count} times" for identifier, count in copies.items() if count > 2]
    yield Check("repeats under the same Message-ID", str(copies.total() - len(copies)), problems)


@cache
def _essentials(mail: EmailMessage) -> tuple[str, str, str]:
    """Its id, its parent's and its text. `email` would parse them anew at every look."""
    return mail["Message-ID"], mail["In-Reply-To"], text_of(mail)


def _address(tenant: str) -> str:
    return f"help@{tenant}.example"


def _sections(servers: MailServers, tenant: str) -> dict[str, object]:
    address = _address(tenant)
    email = {"address": address, "mode": "send", "replies_per_hour": _REPLIES_PER_HOUR}
    imap = servers.imap(address) | {"poll_seconds": 0.3}
    return {"smtp": servers.smtp(address), "channels": {"email": email | {"imap": imap}}}


class _Post:
    def __init__(self, fleet: Fleet, servers: MailServers, chance: random.Random) -> None:
        self._fleet = fleet
        self._servers = servers
        self._chance = chance

    async def until_reading(self) -> None:
        """Mail that comes before a mailbox is first opened is not answered."""
        for tenant in (_SHOP, _OTHER):
            await _until(partial(self._position, tenant))

    async def storm(self, shoppers: Sequence[Correspondent]) -> None:
        """In each round one group confirms and the next asks, and the blow falls while their mail is being answered."""
        groups = [shoppers[number::KILLS] for number in range(KILLS)]
        await self._write(groups[0])
        await _until(partial(self._answered, groups[0], len(groups[0])))
        for number, (confirming, asking) in enumerate(zip(groups, [*groups[1:], []], strict=True)):
            writers = self._chance.sample([*confirming, *asking], len(confirming) + len(asking))
            await (self._kill_as_money_moves(writers) if number % 2 else self._kill_the_busier(writers))
            await _until(partial(self._answered, writers, len(writers)))
            await _until(self._at_rest)
        await _until(lambda: self._told(shoppers), or_give_up=True)
        await _until(self._at_rest)
        self._collect(shoppers)

    async def two_deskhands(self) -> Check:
        self._servers.send(letter(_address(_OTHER), _address(_SHOP), "Where is my order?"))
        stopped = await _until(partial(self._kept, _OTHER), or_give_up=True)
        await _until(self._at_rest)
        replies = sum(
            "In-Reply-To" in mail and _address(sender) in mail["From"]
            for sender, recipient in ((_SHOP, _OTHER), (_OTHER, _SHOP))
            for mail in self._servers.received(_address(recipient))
        )
        problems = unless(stopped and replies == 1, "the first reply should have ended it")
        return Check("two Deskhands write to each other", f"stopped after {replies} reply", problems)

    async def unmarked_machine(self) -> Check:
        """It answers every reply at once with a new question, and no header says that it is a machine."""
        machine, before, asked = "robot@example.com", self._kept(_SHOP), 0

        def ask_again() -> bool:
            nonlocal asked
            if self._servers.count(machine) == asked:
                self._servers.send(letter(machine, _address(_SHOP), "Where is my order?"))
                asked += 1
            return self._kept(_SHOP) > before or asked > 2 * _REPLIES_PER_HOUR

        await _until(ask_again)
        replies = self._servers.count(machine)
        problems = unless(replies == _REPLIES_PER_HOUR, f"the cap is {_REPLIES_PER_HOUR}")
        return Check("a machine that answers every reply", f"stopped after {replies} replies", problems)

    async def _kill_the_busier(self, writers: Sequence[Correspondent]) -> None:
        """The other worker must take over the mailbox, the stored mail and the outbox."""
        before = {worker: worker.processor_seconds for worker in self._fleet.workers}
        await self._write(writers)
        await _until(partial(self._answered, writers, self._chance.randint(1, len(writers) // 2)))
        worker = max(before, key=lambda each: each.processor_seconds - before[each])
        worker.kill()
        await asyncio.to_thread(worker.start)

    async def _kill_as_money_moves(self, writers: Sequence[Correspondent]) -> None:
        """Both workers, once the shop has made a write and before it has said so."""
        struck: list[bool] = []

        def kill() -> None:
            for worker in self._fleet.workers:
                worker.kill()
            struck.append(True)

        self._fleet.tripwire.set(self._fleet.merchants[_SHOP], "", Moment.WRITE_MADE, kill)
        await self._write(writers)
        await _until(lambda: struck)
        await asyncio.gather(*(asyncio.to_thread(worker.start) for worker in self._fleet.workers))

    async def _write(self, writers: Sequence[Correspondent]) -> None:
        for writer in writers:
            errand, proposal = writer.errand, next(iter(writer.got), None)
            writer.sent.append(letter(errand.email, _address(_SHOP), "yes" if proposal else errand.message, proposal))
        await asyncio.to_thread(self._servers.send, *(writer.sent[-1] for writer in writers))

    def _collect(self, shoppers: Sequence[Correspondent]) -> None:
        for shopper in shoppers:
            if self._servers.count(shopper.errand.email) != len(shopper.got):
                shopper.got = self._servers.received(shopper.errand.email)

    def _answered(self, writers: Sequence[Correspondent], at_least: int) -> bool:
        self._collect(writers)
        return sum(bool(writer.answers_to(writer.sent[-1])) for writer in writers) >= at_least

    def _told(self, shoppers: Sequence[Correspondent]) -> bool:
        self._collect(shoppers)
        return all(shopper.times_told_done for shopper in shoppers)

    def _read(self, query: Callable[[Connection], Found]) -> Found:
        with self._fleet.database.engine.connect() as connection:
            return query(connection)

    def _position(self, tenant: str) -> str | None:
        return self._read(lambda connection: channel_states.get(connection, tenant, "email").position)

    def _kept(self, tenant: str) -> int:
        query = select(func.count()).select_from(kept_messages).filter_by(tenant=tenant)
        return self._read(lambda connection: connection.scalar(query)) or 0

    def _at_rest(self) -> bool:
        queues = [select(func.count()).select_from(table) for table in (arrivals, outbox)]
        return not self._read(lambda connection: any(map(connection.scalar, queues))) and self._servers.idle


async def _until(probe: Callable[[], object], or_give_up: bool = False) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not await asyncio.to_thread(probe):
        if time.monotonic() > deadline:
            if or_give_up:
                return False
            raise TimeoutError(f"still waiting for {probe} after {_PATIENCE_SECONDS} s")
        await asyncio.sleep(0.05)
    return True
