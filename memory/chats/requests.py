"""A shopper's open request, as typed values. Each value keeps the words that support it."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, PlainSerializer

from config.intents import Fault

Input = str
"""`order`, `items`, `reason`, `variant`, `address`, `photo`, `charge`, `subscription`, `choice`, `email`, `code`, or
the name of a field that is kept as typed."""
Rank = Literal["newest", "oldest", "other", "cheap", "dear"]
AddressPart = Literal["name", "street", "unit", "city", "region", "zip", "country"]
OrderFact = Literal["contents", "total", "where"]

_KEPT_OF_EACH_END = 400  # characters


def _both_ends(text: str) -> str:
    head, rest = text[:_KEPT_OF_EACH_END], text[_KEPT_OF_EACH_END:]
    return f"{head}…{rest[1 - _KEPT_OF_EACH_END :]}" if len(rest) > _KEPT_OF_EACH_END else text


Excerpt = Annotated[str, PlainSerializer(_both_ends)]
"""Words that the transcript holds in full. A long copy is stored without its middle."""


class Instead(BaseModel):
    """What is wanted in an item's place. With nothing set, it is another one and they have not said which."""

    words: list[str] = []
    """Each names an option's value, or another product."""
    sizes_up: int = 0
    rank: Rank | None = None
    variant: str | None = None
    same: bool = False


class Mention(BaseModel):
    """Goods or a plan. With neither `words` nor `line`, it is the one being talked about."""

    role: Literal["act", "keep", "via", "add"] = "act"
    """A `via` only tells which order is meant."""
    words: str = ""
    line: str | None = None
    variant: str | None = None
    """With `line`, since two orders may number their lines alike."""
    rank: Rank | None = None
    count: int | None = None
    every: bool = False
    left: int | None = None
    """How many are kept, or did arrive."""
    total: int | None = None
    """How many the order should hold after an edit."""
    instead: Instead | None = None
    sure: bool = True


class Statement(BaseModel):
    """What one message says about one request."""

    orders: list[str] = []
    maybe_orders: list[str] = []
    """Numbers that count only if they are those of the shopper's own orders."""
    not_orders: list[str] = []
    notice: str | None = None
    """The order in the shop's mail that they answer. It is meant if it holds the goods that they name."""
    when: str = ""
    rank: Rank | None = None
    place: int | None = None
    """In a list, from 1. The last is -1."""
    everything: bool = False
    items: list[Mention] = []
    records: list[str] = []
    """Ids of subscriptions or charges."""
    reason: str | None = None
    amount: Decimal | None = None
    share: Decimal | None = None
    address: dict[AddressPart, str] = {}
    address_like: str | None = None
    """The number of an order whose address is to be copied."""
    facts: list[OrderFact] = []
    remedy: Literal["refund", "credit"] | None = None
    used: bool = False
    """The goods have been worn, opened or the like."""
    gift: bool = False
    """They have the goods, and no order of their own."""
    until: str = ""
    change: str | None = None
    """What to do with a subscription, in answer to an offer."""
    answers: dict[str, str] = {}
    """Inputs that are kept as typed, by name."""
    adds: bool = False
    """It adds to what was said, and does not correct it."""
    cannot: bool = False
    """They do not have what was asked for."""
    review: bool = False
    """They pressed Change."""
    withdraws: bool = False
    """It takes back the goods that it keeps, or the whole request if those are no part of it."""
    answering: list[Input] = []
    about: str = ""

    @property
    def names_goods(self) -> bool:
        return any(item.role != "keep" and (item.words or item.line) for item in self.items)


def _typed_options(options: dict[str, object]) -> dict[str, object]:
    """Release 0.1 stored an option's meaning as text. Such a label is read like any other answer."""
    return {label: meaning for label, meaning in options.items() if not isinstance(meaning, str)}


class Question(BaseModel):
    """Something asked of the shopper. `options` maps each label offered to what it says."""

    inputs: list[Input]
    about: str = ""
    """The line whose count or variant is asked for, or the parts that an address lacks."""
    options: Annotated[dict[str, Statement], BeforeValidator(_typed_options)] = {}
    yes_means: Statement | None = None
    """If it puts a guess or an offer to them."""
    no_means: Statement | None = None
    takes: str | None = None
    """If its answer is kept as typed: the pattern that it must hold, or nothing for any text."""


class Unread(BaseModel):
    text: str
    answering: Question | None = None


class Task(BaseModel):
    """An open request. A later statement in `said` corrects an earlier one."""

    intent: str
    detail: str | None = None
    """The reason for a return, exchange or refund; otherwise the kind of edit, payment problem or plan change."""
    asked: Excerpt = ""
    """The words that opened it, for a search or a brand's tool. No playbook reads them."""
    said: list[Statement] = []
    confidence: float = 1
    rivals: list["Task"] = []
    """While the reading is in doubt, the requests that may be meant, likeliest first."""
    order: str | None = None
    """The number of the order settled on, after the first `settled` of `said`."""
    settled: int = 0
    charge: str | None = None
    in_part: bool = False
    """Its goods are in several orders, and this copy is for one of them."""
    spoken_of: list[Mention] = []
    """What "it" would have meant when the request opened."""
    question: Question | None = None
    repeats: int = 0
    words: list[Unread] = []
    """Release 0.1 stored the shopper's words in place of `said`. They are read when the conversation goes on."""

    @property
    def fault(self) -> Fault | None:
        return Fault(self.detail) if self.detail in set(Fault) else None

    @property
    def is_a_gift(self) -> bool:
        return any(said.gift for said in self.said)

    @property
    def mentions(self) -> list[Mention]:
        return [item for said in self.said for item in said.items]
