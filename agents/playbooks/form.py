"""A request's details as they are filled in, and the shape of a playbook."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from typing import Any

from agents.findings import Finding
from agents.interpretation.matching import LineMatch
from agents.interpretation.options import variants_meant
from agents.turn import Turn
from config.intents import Intent
from config.procedures import Procedure
from llm.processor import stop_if_abandoned
from memory.casework.ledger import Action
from memory.chats.requests import Instead, Mention, Task
from tools.actions.base import Case, Found, Reserved, Write
from tools.commerce import Address, Charge, Line, Order, Product, Subscription, Variant

SECOND_THOUGHTS, STANDING = "second_thoughts", "standing"
"""Details of a request about something already confirmed: going back on it, and asking how it stands."""
DISCOUNT_CODE = "discount_code"
"""The detail of a price adjustment for a code that they forgot, and the name of that input."""


@dataclass(frozen=True)
class Exchange:
    """One earlier conversation."""

    messages: list[dict[str, Any]]
    actions: list[Action]


@dataclass
class ShopperRecords:
    """What the plan's reads gave. All of it is this shopper's own."""

    orders: list[Order] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    subscriptions: list[Subscription] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    unlisted: dict[str, Product] = field(default_factory=dict)
    """Products on their orders that are on sale, but not in the catalogue."""


@dataclass
class Form:
    """A playbook reaches what the shopper's words name only through `match`, `products` and `variants`."""

    turn: Turn
    task: Task
    records: ShopperRecords
    orders: list[Order] = field(default_factory=list)
    units: dict[str, int] = field(default_factory=dict)
    swaps: dict[str, Variant] = field(default_factory=dict)
    """What each line in `units` is to be swapped for."""
    additions: dict[str, int] = field(default_factory=dict)
    address: Address | None = None
    charge: Charge | None = None
    subscription: Subscription | None = None
    until: datetime | None = None
    fields: dict[str, str] = field(default_factory=dict)
    """What a procedure has collected."""

    @property
    def remedy(self) -> str | None:
        return next((said.remedy for said in reversed(self.task.said) if said.remedy), None)

    def case(self, order: Order) -> Case[Order]:
        """For a rule to look at before the ledger does. A refund that has no reason yet may be for a fault."""
        stop_if_abandoned()
        faulty = bool(self.task.fault) or (self.task.intent == Intent.REFUND_REQUEST and self.task.detail is None)
        return Case(self.turn.tenant, Found(order), Reserved(), self.turn.now, faulty)

    @property
    def order(self) -> Order:
        return self.orders[0]

    @property
    def record(self) -> Order | Charge | Subscription:
        return self.charge or self.subscription or self.order

    @property
    def language(self) -> str:
        return self.turn.language

    def match(self, mention: Mention, lines: Sequence[Line]) -> LineMatch:
        stop_if_abandoned()
        return self.turn.desk.goods.among(mention, lines, self.language)

    def product(self, product_id: str) -> Product | None:
        return self.turn.desk.goods.products.get(product_id) or self.records.unlisted.get(product_id)

    def products(self, wish: Instead, by_meaning: bool = False) -> list[Product]:
        return self.turn.desk.goods.for_sale(" ".join(wish.words), self.language, by_meaning)

    def variants(self, wishes: Sequence[Instead], product: Product, has: Mapping[str, str]) -> list[Variant] | None:
        return variants_meant(wishes, product, has, self.language, self.turn.desk.goods.language)

    def comes_as(self, wish: Instead, line: Line) -> bool:
        """Whether the line's product has a variant that the wish could mean."""
        product = self.product(line.product_id)
        return bool(product and self.variants([wish], product, line.options))

    def days_of(self, order: Order) -> Iterator[date]:
        """When it was placed and when it came, in the tenant's days."""
        moments = (order.placed_at, *(parcel.delivered_at for parcel in order.shipments))
        return (moment.astimezone(self.turn.now.tzinfo).date() for moment in moments if moment)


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
Fit = Callable[[Form, Order], int]
"""How well an order suits the request. 0 means that it would be refused."""


class IdentityLevel(Enum):
    ANONYMOUS = auto()
    IDENTIFIED = auto()
    VERIFIED = auto()


@dataclass(frozen=True)
class Playbook:
    """Runs `reads`, fills the form through `inputs` in order, then proposes the write or gives the report."""

    reads: tuple[str, ...]
    inputs: tuple[Input, ...] = ()
    write: Callable[[Form], Write[Any]] | None = None
    report: Callable[[Form], Finding] | None = None
    level: IdentityLevel = IdentityLevel.VERIFIED
    examples: tuple[str, ...] = ()
    """How shoppers ask for it, if its intent is not a built-in one. They are matched like a topic's."""
    procedure: Procedure | None = None
    """It ends as this says, with no write or report."""
