"""What a reply may rest on, and what the output guard says when it does not."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from security.lexicon import Lexicon


class CaseState(StrEnum):
    """What a ledger row, a handoff row or a read of the provider shows for this shopper."""

    REFUNDED = auto()
    REFUND_PENDING = auto()
    CREDITED = auto()
    REPLACED = auto()
    CANCELLED = auto()
    RETURN_OPENED = auto()
    EXCHANGE_OPENED = auto()
    ADDRESS_CHANGED = auto()
    ORDER_EDITED = auto()
    SUBSCRIPTION_CHANGED = auto()
    WITH_STAFF = auto()
    SHIPPED = auto()  # these two are asked only of a model's draft
    DELIVERED = auto()


@dataclass(frozen=True, slots=True)
class Evidence:
    """`texts` are cited passages and tool results as code formatted them.

    `shopper_words` let a reply repeat the shopper's own order number, email or phone, but never their amount, date,
    code or link. `prompts` are texts that a model was given and must not repeat. A whole sentence of
    `cited` states a rule, and so is no claim about this shopper's case.
    """

    texts: Sequence[str] = ()
    states: frozenset[CaseState] = frozenset()
    shopper_words: Sequence[str] = ()
    prompts: Sequence[str] = ()
    cited: Sequence[str] = ()
    lexicon: "Lexicon | None" = None
    """Of the reply's language, unless that is English."""


class ObjectionKind(StrEnum):
    AMOUNT = auto()
    DATE = auto()
    DURATION = auto()
    NUMBER = auto()
    REFERENCE = auto()
    DISCOUNT_CODE = auto()
    LINK = auto()
    PERSONAL = auto()
    CASE = auto()
    PROMISE = auto()
    NAME = auto()
    UNSUPPORTED = auto()
    CONTRADICTION = auto()
    MARKUP = auto()
    PROMPT = auto()
    LANGUAGE = auto()


@dataclass(frozen=True, slots=True)
class Objection:
    """`text` is the part of the draft that is objected to."""

    kind: ObjectionKind
    text: str
