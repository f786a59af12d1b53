"""Fifty conversations confirm at the same moment, across two workers, what only some of them may have."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from decimal import Decimal

import psycopg

from evaluation.chaos.audit import broken_promises
from evaluation.chaos.drill import Check, Ground, unless
from evaluation.chaos.fleet import Fleet, open_fleet
from evaluation.chaos.shops import CANCEL, REFUND, Errand
from memory.casework import ledger
from memory.casework.ledger import Status

RACERS = 50
_LIMIT = Decimal(30)
_UNITS = 8
_LATENCY_SECONDS = 0.02  # widens the gap between reading an order and writing to it
# Widens the gap between checking a limit and committing the reservation. Without it, a missing lock goes unnoticed.
_SLOW_RESERVATIONS = """
    CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.4); RETURN NEW; END';
    CREATE TRIGGER linger BEFORE UPDATE ON actions FOR EACH ROW WHEN (NEW.status = 'running') EXECUTE FUNCTION linger()
"""


async def races(ground: Ground) -> AsyncIterator[Check]:
    claim, cancel = Errand("one-order", 0, REFUND, _UNITS), Errand("one-cancellation", 1, CANCEL)
    claims = [Errand("one-day", serial, REFUND) for serial in range(2, 2 + RACERS)]
    policies = {"one-order": {"auto_refund_limit": int(_LIMIT)}, "one-day": {"auto_refund_per_day": int(_LIMIT)}}
    async with open_fleet(ground, [claim, cancel, *claims], policies) as fleet:
        for merchant in fleet.merchants.values():
            merchant.shopify.faults.latency = _LATENCY_SECONDS
        if fleet.database_url:
            with psycopg.connect(fleet.database_url) as connection:
                connection.execute(_SLOW_RESERVATIONS)
        yield await _race(fleet, "one daily limit", claims, _LIMIT)
        yield await _race(fleet, "one order's refund limit", [claim] * RACERS, _LIMIT)
        yield await _approve_twice(fleet, claim.tenant)
        yield await _race(fleet, "one cancellation", [cancel] * RACERS, CANCEL.amount)
        problems = broken_promises(await fleet.books())
        yield Check(f"the audit, on {fleet.storage}", f"{len(problems)} problems", problems)


async def _race(fleet: Fleet, name: str, errands: Sequence[Errand], allowed: Decimal | None) -> Check:
    """Paying less than is allowed fails too, since refusing everyone would keep any limit."""
    shoppers = [fleet.shopper(errand) for errand in errands]
    for place, shopper in enumerate(shoppers):
        await shopper.get_proposal(fleet.front, place)
    await asyncio.gather(*(shopper.confirm(fleet.front, place) for place, shopper in enumerate(shoppers)))
    await fleet.books()
    paid = _paid(fleet, errands[0].tenant)
    problems = unless(paid == allowed, f"{paid} was paid")
    return Check(f"{len(shoppers)} racing on {name}", f"${paid} paid of ${allowed} allowed", problems)


async def _approve_twice(fleet: Fleet, tenant: str) -> Check:
    """Staff approve whatever the race left waiting, on both workers at once."""
    waiting = await fleet.database.read(ledger.with_status, tenant, Status.WAITING)
    before, places = _paid(fleet, tenant), range(len(fleet.workers))
    await asyncio.gather(*(fleet.front.decide(place, tenant, action.id) for action in waiting for place in places))
    await fleet.books()
    paid, asked = _paid(fleet, tenant) - before, sum(action.amount or 0 for action in waiting)
    problems = unless(waiting, "nothing was left for staff") + unless(paid == asked, f"{paid} was paid")
    return Check("one approval on both workers", f"${paid} paid of ${asked} approved", problems)


def _paid(fleet: Fleet, tenant: str) -> Decimal:
    return sum((effect.amount or Decimal(0) for effect in fleet.merchants[tenant].effects), Decimal(0))
