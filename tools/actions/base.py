"""What a kind of write must provide, and what its rule gets to see."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from decimal import Decimal
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from config.policy import UNLIMITED, Policy, PolicyException, Rules
from config.tenant import Tenant
from tools.commerce import ZERO, Address, Charge, Order, Payment, Product, Record, Subscription, Units, Variant
from tools.providers import Providers

R = TypeVar("R", bound=Order | Charge | Subscription)
_THIRD_PERSON = {"give you": "give", "you": "they", "your": "their"}
Figure = TypeVar("Figure", float, Decimal, date)
_NO_LIMIT = None, UNLIMITED


@dataclass(frozen=True)
class Found(Generic[R]):
    """The record that a write is about, and whatever else its rule needs from the provider."""

    record: R
    variants: Mapping[str, tuple[Product, Variant]] = field(default_factory=dict)
    charges: Sequence[Charge] = ()

    def in_stock(self, variant_id: str) -> bool:
        return variant_id in self.variants and self.variants[variant_id][1].available


@dataclass(frozen=True)
class Reserved:
    """What the ledger holds that the provider does not show."""

    units: Counter[str] = field(default_factory=Counter)
    amount: Decimal = ZERO
    same_request: bool = False
    photo_seen: bool = False
    given: Decimal = ZERO
    """The worth of the replacements and bonuses given on this record, in the tenant's currency."""
    rejected: Sequence[Units] = ()
    """The units of each like request that staff rejected. One with none was about the whole record."""
    price_drops: Mapping[str, Decimal] = field(default_factory=dict)
    """What has been paid back for each unit of a line whose price was adjusted."""
    adjusted: Counter[str] = field(default_factory=Counter)
    """The units that those were paid for."""
    promised: Decimal = ZERO
    """For goods that are on their way back."""
    keys: frozenset[str] = frozenset()
    """Of the other writes on this record."""


class Comparison(Record):
    """A figure that a rule held against a setting. Money is in the tenant's currency."""

    name: str
    value: str
    limit: str | None
    over: bool


@dataclass(frozen=True)
class Case(Generic[R]):
    tenant: Tenant
    found: Found[R]
    reserved: Reserved
    asked_at: datetime
    """Windows are measured at the request, so that a slow approval costs the shopper nothing."""
    faulty: bool = False
    _compared: dict[tuple[str, object, object], bool] = field(default_factory=dict)

    def exceeds(self, name: str, value: Figure, limit: Figure | None) -> bool:
        """Every window and limit is applied through this, so that a trace shows the very figures that decided."""
        over = self._compared[name, value, limit] = limit is not None and value > limit
        return over

    @property
    def figures(self) -> tuple[Comparison, ...]:
        return tuple(
            Comparison(name=name, value=_shown(value), limit=None if limit in _NO_LIMIT else _shown(limit), over=over)
            for (name, value, limit), over in self._compared.items()
        )

    @property
    def record(self) -> R:
        return self.found.record

    @property
    def policy(self) -> Policy:
        return self.tenant.policy


def _shown(figure: object) -> str:
    return f"{figure:.2f}".removesuffix(".00") if isinstance(figure, float | Decimal) else str(figure)


@dataclass(frozen=True)
class Terms:
    """The write may go ahead: at once, or after approval if there is a `for_staff` reason."""

    amount: Decimal | None = None
    units: Units = field(default_factory=dict)
    for_staff: str | None = None
    promised: Decimal | None = None
    """A sum to pay once goods are back, if the rule fixes one. The shopper confirms it like `amount`."""
    doubts: tuple[str, ...] = ()
    """Any further reasons for staff."""
    checked: tuple[str, ...] = ()
    """What the rule found to hold. Each has a `checked_` text."""
    worth: Decimal | None = None
    """What the refund limits count in place of `amount`, where goods are given for a fault."""
    exceptions: tuple[str, ...] = ()
    """The names of the policy's exceptions that it rests on."""
    shown: Mapping[str, Any] = field(default_factory=dict)
    """Those of the `Details` that only the rule can tell."""

    def held(self, reason: str | None) -> "Terms":
        """With one more reason for staff, if there is one."""
        if reason is None or reason in (self.for_staff, *self.doubts):
            return self
        return replace(self, doubts=(*self.doubts, reason)) if self.for_staff else replace(self, for_staff=reason)

    def having_checked(self, *checks: str) -> "Terms":
        return replace(self, checked=(*self.checked, *checks))

    def under(self, exceptions: Sequence[str]) -> "Terms":
        return replace(self, exceptions=tuple(dict.fromkeys((*self.exceptions, *exceptions))))

    def showing(self, **details: object) -> "Terms":
        return replace(self, shown={**self.shown, **details})


class Promised(Protocol):
    """An exception that is not in the settings."""

    @property
    def exception(self) -> PolicyException: ...

    def may_fit(self, placed: date, names: Iterable[str], country: str | None) -> bool: ...


@dataclass(frozen=True)
class Denial:
    """The write may not go ahead, approved or not. With `hand_over`, a person should take the case up."""

    reason: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    hand_over: bool = False
    rules: Sequence[Rules] = ()
    """Of the lines that it is about."""
    exceptions: tuple[str, ...] = ()
    stands_under: Callable[[Promised], bool] | None = field(default=None, compare=False)
    """Whether it would be made with one more exception too. None if no exception could lift it."""
    figures: Sequence[Comparison] = field(default=(), compare=False)


Verdict = Terms | Denial


class Progress(Enum):
    """What the provider shows of a write."""

    ABSENT = auto()
    PARTIAL = auto()
    PENDING = auto()
    DONE = auto()
    FAILED = auto()


class Details(Record):
    """The facts that the shopper is shown about a write."""

    order: str | None = None
    items: Sequence[str] = ()
    new_items: Sequence[str] = ()
    address: Address | None = None
    subject: str = ""
    day: datetime | None = None
    expected: Decimal | None = None
    """The refund that is promised for when the goods arrive."""
    fee: Decimal | None = None
    bonus: Decimal | None = None
    """The fee has been taken from the sum, and the bonus is part of it."""
    worth: Decimal | None = None
    """Of goods given in place of money. It is for staff."""
    condition: str | None = None
    instructions: str | None = None
    exceptions: Sequence[str] = ()
    price_drops: Mapping[str, Decimal] = {}
    drops_deducted: Mapping[str, Decimal] = {}
    """What earlier adjustments took off the price of each of its units."""
    outstanding: Decimal | None = None
    """The order's balance before a write that should leave it alone. The shopper is not shown it."""
    doubts: Sequence[str] = ()
    checked: Sequence[str] = ()
    figures: Sequence[Comparison] = ()
    products: Mapping[str, int] = {}
    """These four are for staff. The last gives the units that a claim is about, by the product's title."""


class Write(Record, Generic[R]):
    """A write's arguments. `what` and `done` are its reply texts, which a tenant may override."""

    name: ClassVar[str]
    proves: ClassVar[str]
    """What a reply may claim once it is done: a `CaseState` of the output guard."""
    what: ClassVar[str]
    done: ClassVar[str]
    texts: ClassVar[Mapping[str, str]] = {}
    """Its further reply texts, by key: `denied_` and `why_` for reasons of its own, `button_` for an intent."""
    personal: ClassVar[tuple[str, ...]] = ()
    """The arguments that erasing the customer blanks."""
    counts_as_refund: ClassVar[bool] = True
    after_delivery: ClassVar[bool] = False
    """A rejection holds later writes on the same side of delivery: a refused cancellation holds no return."""
    promised_earlier: ClassVar[bool] = False
    """Made by `on_receipt`, and owed: it pays what is left or goes to a person, and never just lapses."""

    target: str

    @classmethod
    def reply_texts(cls) -> dict[str, str]:
        for_staff = re.sub(r"\b(give you|your?)\b", lambda found: _THIRD_PERSON[found[0]], cls.what)
        own = {"what": cls.what, "staff_what": for_staff, "done": cls.done}
        return {f"{use}_{cls.name}": text for use, text in own.items()} | dict(cls.texts)

    @abstractmethod
    async def gather(self, providers: Providers, known: R | None = None) -> Found[R] | None:
        """Reads the provider. `known` is the record, if the caller has only just read it."""

    @abstractmethod
    def rule(self, case: Case[R]) -> Verdict:
        """Pure. Ownership and the money limits are applied around it, by `judge`."""

    @abstractmethod
    def describe(self, found: Found[R]) -> Details: ...

    @abstractmethod
    async def call(self, providers: Providers, record: R, amount: Decimal | None, key: str) -> None:
        """Does whatever part of the write `record` does not show yet."""

    @abstractmethod
    def read_back(self, record: R, amount: Decimal | None, key: str) -> Progress: ...

    @property
    def to_credit(self) -> bool:
        """It pays in store credit, which needs no gateway."""
        return False

    def drawn(self, amount: Decimal, currency: str) -> Decimal:
        """The part of `amount` that comes out of what the customer paid."""
        return amount

    def evidence(self) -> Sequence[str]:
        """Digests of the photos that back it."""
        return ()

    def on_receipt(self, key: str, promised: Decimal | None) -> "Write[R] | None":
        """A further write for staff to release once goods have come back."""
        return None

    def left_over(self, record: R, amount: Decimal | None, key: str) -> str | None:
        """What a person must finish, if the write has paid and then stopped short. Such a write has not failed."""
        return None

    def loose_end(self, record: R, before: Details) -> str | None:
        """Why a person must look at the record although the write is done, if one must."""
        return None


class Lowerable(Record):
    """A write whose amount the shopper or staff may lower. Nobody can raise it."""

    at_most: Decimal | None = None

    def lowered(self, amount: Decimal) -> Decimal:
        return amount if self.at_most is None else min(amount, self.at_most)


def refund_progress(payment: Payment, key: str, return_id: str | None = None) -> Progress:
    statuses = {"done": Progress.DONE, "pending": Progress.PENDING, "failed": Progress.FAILED}
    return next((statuses[each.status] for each in payment.refunds if each.is_for(key, return_id)), Progress.ABSENT)
