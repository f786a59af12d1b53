"""A request's details as they are filled in, and the shape of a playbook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from agents.findings import Finding
from agents.turn import Turn
from config.intents import Intent
from memory.conversation import Task
from memory.ledger import Action
from tools.actions.base import Write
from tools.commerce import Address, Charge, Order, Subscription, Variant


@dataclass(frozen=True)
class Exchange:
    """One earlier conversation."""

    messages: list[dict[str, Any]]
    actions: list[Action]


@dataclass
class Records:
    """What the plan's reads gave. All of it is this shopper's own."""

    orders: list[Order] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    subscriptions: list[Subscription] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)


@dataclass
class Form:
    turn: Turn
    task: Task
    records: Records
    orders: list[Order] = field(default_factory=list)
    units: dict[str, int] = field(default_factory=dict)
    swaps: dict[str, Variant] = field(default_factory=dict)
    """What each line in `units` is to be swapped for."""
    additions: dict[str, int] = field(default_factory=dict)
    address: Address | None = None
    charge: Charge | None = None
    subscription: Subscription | None = None

    @property
    def order(self) -> Order:
        return self.orders[0]

    @property
    def record(self) -> Order | Charge | Subscription:
        return self.charge or self.subscription or self.order


@dataclass(frozen=True)
class Redirect:
    """The request is really another one, which takes over with everything gathered so far."""

    intent: Intent
    detail: str | None = None


@dataclass(frozen=True)
class Split:
    """The request is about several records, and becomes one request for each. A pin sets a copy's fields."""

    pins: Sequence[dict[str, object]]


@dataclass(frozen=True)
class Withdraw:
    """The shopper takes back an action that staff have not yet decided."""

    action: Action


Interruption = Finding | Redirect | Split | Withdraw
Input = Callable[[Form], Interruption | None]
"""Fills in part of the form, or says why the request cannot go on yet."""


class Level(Enum):
    IDENTIFIED = auto()
    VERIFIED = auto()


@dataclass(frozen=True)
class Playbook:
    """Runs `reads`, fills the form through `inputs` in order, then proposes the write or gives the report."""

    reads: tuple[str, ...]
    inputs: tuple[Input, ...] = ()
    write: Callable[[Form], Write[Any]] | None = None
    report: Callable[[Form], Finding] | None = None
    level: Level = Level.VERIFIED
    examples: tuple[str, ...] = ()
    """How shoppers ask for it, if its intent is not a built-in one. They are learned at start-up, like a topic's."""
