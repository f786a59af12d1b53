"""Confirmed actions through killed workers, crashed databases and providers that drop their replies."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from evaluation.backing import PostgresServer, RedisServer
from evaluation.chaos.audit import PROMISES, Books, double_payments
from evaluation.chaos.drill import Check, Ground, unless
from evaluation.chaos.fleet import WORKERS, Fleet, open_fleet
from evaluation.chaos.shops import CREDIT, DEAR_REFUND, KINDS, REDIRECT, REPLACE, RETURN, SECOND_CHARGE, Errand
from evaluation.chaos.strikes import APPROVED, SLOW_WRITE, STEPS, UNTOLD, WRITE_MADE, Step, Strike
from evaluation.simulators.accounts import Mishap
from evaluation.simulators.shopify.mutations import mutations
from memory.casework.ledger import Status

_AIMED_AT = "aimed-at"  # a tenant whose providers never fail, so that its writes reach the step that is aimed at
_CROWD_TENANTS = 4
_MISHAP_SHARE = 0.15
_MISHAPS = (*Mishap, Mishap.DROPPED_REPLY, Mishap.DROPPED_REPLY)
_UNKEYED = (REPLACE, CREDIT, RETURN)  # Shopify takes no idempotency key for these
_AUTOMATIC = [kind for kind in KINDS if kind not in (DEAR_REFUND, SECOND_CHARGE, REDIRECT)]
_KINDS_FOR = {APPROVED: (DEAR_REFUND,), SLOW_WRITE: _UNKEYED, WRITE_MADE: (*_UNKEYED[1:], SECOND_CHARGE, *_AUTOMATIC)}
_LEAST_DONE_SHARE = 0.9  # an audit of actions that all failed would prove nothing


@dataclass(frozen=True)
class _Size:
    kills: int
    restarts: int
    crowd: int
    """The errands under way at each kill or restart."""


@dataclass(frozen=True)
class _Round:
    step: Step
    aimed_at: Errand
    crowd: list[Errand]
    server: PostgresServer | RedisServer | None
    """What goes down, if not a worker."""


def crashes(ground: Ground) -> AsyncIterator[Check]:
    return _storm(ground, _Size(7, 1, 10) if ground.quick else _Size(105, 5, 18))


def crashes_on_sqlite(ground: Ground) -> AsyncIterator[Check]:
    embedded = replace(ground, postgres=None, redis=None)
    return _storm(embedded, _Size(6, 0, 4) if ground.quick else _Size(18, 0, 18))


async def _storm(ground: Ground, size: _Size) -> AsyncIterator[Check]:
    chance = random.Random(ground.seed)
    steps = [step for step in STEPS if ground.postgres or step is not UNTOLD]
    rounds = _plan(ground, size, steps, chance)
    async with open_fleet(ground, [errand for each in rounds for errand in (each.aimed_at, *each.crowd)]) as fleet:
        storm = _Storm(fleet, chance)
        for each in rounds:
            await storm.play(each)
        await storm.deliver_webhooks()
        books = await fleet.books()
        yield _outcomes(fleet, books)
        for step in steps:
            landed, aimed = storm.landed[step], sum(each.step is step and not each.server for each in rounds)
            yield Check(f"kill -9: {step.name}", f"{landed} of {aimed}", unless(landed, "no kill fell at this step"))
        for server in (ground.postgres, ground.redis):
            if server:
                yield Check(f"{server.NAME} crashed during a write", str(sum(each.server is server for each in rounds)))
        yield Check("providers' faults", _listed(storm.mishaps_met()))
        yield Check("requests sent again", _listed(fleet.front.setbacks))
        for promise, find in PROMISES.items():
            problems = list(find(books))
            yield Check(promise, str(len(problems)), problems)
        yield await _planted_payment(fleet, books)


def _plan(ground: Ground, size: _Size, steps: list[Step], chance: random.Random) -> list[_Round]:
    serials = itertools.count()
    servers = [server for server in (ground.postgres, ground.redis) if server]
    at_provider = [WRITE_MADE, *(step for step in steps if step not in (WRITE_MADE, UNTOLD))]

    in_turn = {step: itertools.cycle(kinds) for step, kinds in _KINDS_FOR.items()}
    for_crowd = itertools.cycle(chance.sample(KINDS, len(KINDS)))  # so that even a quick run has every kind

    def planned(step: Step, server: PostgresServer | RedisServer | None = None) -> _Round:
        after_approval = (SECOND_CHARGE,) if step.status is Status.RUNNING else ()
        kind = next(in_turn[step]) if step in in_turn else chance.choice((*_AUTOMATIC, *after_approval))
        crowd = [Errand(f"shop{n % _CROWD_TENANTS}", next(serials), next(for_crowd)) for n in range(size.crowd)]
        return _Round(step, Errand(_AIMED_AT, next(serials), kind), crowd, server)

    rounds = [planned(step) for step in itertools.islice(itertools.cycle(steps), size.kills)]
    rounds += [planned(step, server) for server in servers for step in at_provider[: size.restarts]]
    return chance.sample(rounds, len(rounds))


class _Storm:
    def __init__(self, fleet: Fleet, chance: random.Random) -> None:
        self._fleet = fleet
        self._chance = chance
        self._mishaps: Counter[str] = Counter()
        self.landed: Counter[Step] = Counter()

    async def play(self, plan: _Round) -> None:
        """The crowd's requests are wherever they happen to be when the blow falls."""
        place = self._anywhere()
        worker = self._fleet.workers[place]
        blow, revive = (plan.server.crash, plan.server.start) if plan.server else (worker.kill, worker.start)
        strike = Strike(self._fleet, plan.aimed_at, plan.step, place, blow)
        await asyncio.gather(strike.run(revive), self.deliver_webhooks(), *map(self._run, plan.crowd))
        self.landed[plan.step] += strike.on_target and not plan.server

    async def deliver_webhooks(self) -> None:
        """Late and out of order. Some are lost, and some come twice."""
        for tenant, merchant in self._fleet.merchants.items():
            for sent in (merchant.shopify.webhooks, merchant.stripe.webhooks):
                due = [sent.pop() for _ in range(len(sent))]
                drawn = self._chance.choices(due, k=len(due))
                await asyncio.gather(*(self._fleet.front.deliver(self._anywhere(), tenant, each) for each in drawn))

    def mishaps_met(self) -> Counter[str]:
        accounts = (each for merchant in self._fleet.merchants.values() for each in (merchant.shopify, merchant.stripe))
        return self._mishaps - Counter(mishap for account in accounts for mishap in account.faults.writes)

    async def _run(self, errand: Errand) -> None:
        front, shopper, merchant = self._fleet.front, self._fleet.shopper(errand), self._fleet.merchants[errand.tenant]
        proposal = await shopper.get_proposal(front, self._anywhere())
        if self._chance.random() < _MISHAP_SHARE:
            mishap = self._chance.choice(_MISHAPS)
            (merchant.shopify if errand.kind.product else merchant.stripe).faults.writes.append(mishap)
            self._mishaps[mishap] += 1
        if (await shopper.confirm(front, self._anywhere())).awaiting == "approval":
            await front.decide(self._anywhere(), errand.tenant, proposal)

    def _anywhere(self) -> int:
        return self._chance.randrange(WORKERS)


def _outcomes(fleet: Fleet, books: Books) -> Check:
    confirmed = {action_id for shopper in fleet.shoppers for action_id in shopper.confirmed}
    statuses = Counter[str](action.status for action in books.actions if action.id in confirmed)
    enough = statuses[Status.DONE] >= _LEAST_DONE_SHARE * len(fleet.shoppers)
    problems = unless(enough, f"too few of {len(fleet.shoppers)} requests were carried out")
    return Check(f"confirmed actions on {fleet.storage}", f"{len(confirmed)}: {_listed(statuses)}", problems)


async def _planted_payment(fleet: Fleet, before: Books) -> Check:
    """Has a shop pay one of its refunds again, as it would if Deskhand repeated the call under a new key."""
    shop = next(merchant.shopify for merchant in fleet.merchants.values() if merchant.shopify.replies)
    arguments, _ = next(iter(shop.replies.values()))
    mutations(shop)["refundCreate"](**arguments)
    found = set(double_payments(await fleet.books())) - set(double_payments(before))
    caught = [problem for problem in found if shop.effects[-1].record in problem]
    return Check("a planted double payment", f"caught: {', '.join(caught)}", unless(caught, "the audit missed it"))


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.most_common()) or "none"
