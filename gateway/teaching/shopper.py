"""What is known of a shopper, so that it can be kept out of lessons."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection

from agents.desk import Desk
from agents.interpretation.formats.identifiers import numbers_in
from agents.interpretation.formats.pasted_mail import body_of, order_in
from gateway.teaching import names
from memory.chats import conversations
from memory.chats.conversation_state import Identity
from memory.reporting import interactions
from orchestration.snapshot import TurnSnapshot
from security.contacts import contact_spans
from security.spans import HiddenSpan, is_reference
from tools.commerce import Order
from tools.providers import ProviderError

_HOUSE_AND_STREET = re.compile(r"\d[\w/-]* (?:[^\W\d]{1,2}\.? )?[^\W\d]{3,}")
_LOCAL_DIGITS = 7  # what is left of a phone number without its country and area


@dataclass
class Shopper:
    identity: Identity = field(default_factory=Identity)
    said: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    orders: set[str] = field(default_factory=set)
    """Only their digits."""
    contacts: set[str] = field(default_factory=set)
    """Patterns, which fit however each is laid out."""

    @classmethod
    def of(cls, connection: Connection, tenant: str, conversation_ids: Iterable[str]) -> "Shopper":
        shopper = cls()
        for conversation in filter(None, (conversations.load(connection, tenant, id_) for id_ in conversation_ids)):
            shopper.identity = conversation.identity
            shopper._note_numbers(conversation.focus.orders)
            if thread := conversation.thread:
                shopper.names |= names.words_of(thread.name or "")
            for turn in interactions.of_conversation(connection, conversation.id):
                shopper.hear(turn["message"])
                if turn["snapshot"]:
                    shopper._note_orders(TurnSnapshot.model_validate_json(turn["snapshot"]).orders)
        return shopper

    def hear(self, message: str) -> None:
        """Blocking."""
        self.said.append(text := body_of(message))
        self.names |= names.words_of(" ".join(names.own_names(text)))
        self._note_numbers([order_in("", text) or ""])
        self.contacts |= {
            _pattern(s.kind, message[s.start : s.end]) for s in contact_spans(message) if s.kind != "code"
        }

    async def look_up(self, desk: Desk) -> None:
        """A general question reads no order, though staff see them beside it."""
        if self.identity.customer and (store := desk.providers.store):
            with suppress(ProviderError):
                self._note_orders(await store.orders_of(self.identity.customer))

    def names_in(self, text: str) -> Iterator[HiddenSpan]:
        mailbox = names.words_of((self.identity.email or "").partition("@")[0])
        return names.known(text, self.names, mailbox)

    def orders_in(self, text: str) -> Iterator[HiddenSpan]:
        """A few bare digits are more often a count or a size."""
        for match in numbers_in(text):
            plain = match[0].isdecimal() and len(match[0]) < 4 and not is_reference(text, match.start())
            if digits_of(match[0]) in self.orders and not plain:
                yield HiddenSpan(*match.span(), "number")

    def details_in(self, text: str, public: str) -> Iterator[str]:
        """Blocking. Those that the shop's `public` words hold too are the shop's."""
        written = (text[span.start : span.end] for span in (*self.names_in(text), *self.orders_in(text)))
        yield from (detail for detail in written if not holds(public, detail))
        email = [_pattern("email", self.identity.email)] if self.identity.email else []
        for pattern in (*email, *self.contacts):
            if (match := re.search(pattern, text)) and not re.search(pattern, public):
                yield match[0]

    def _note_orders(self, orders: list[Order]) -> None:
        self._note_numbers(order.number for order in orders)
        for address in filter(None, (order.address for order in orders)):
            self.names |= names.words_of(address.name)
            if address.line1.strip():
                self.contacts.add(_pattern("address", address.line1))

    def _note_numbers(self, numbers: Iterable[str]) -> None:
        for number in numbers:
            self.orders.update(filter(None, [digits_of(number), *re.findall(r"\d{4,}", number)[-1:]]))


def holds(text: str, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) is not None


def digits_of(number: str) -> str:
    return re.sub(r"\D", "", number)


def _pattern(kind: str, written: str) -> str:
    if kind == "phone":
        return "[ .()-]{0,2}".join(digits_of(re.split("[ex]", written)[0])[-_LOCAL_DIGITS:])
    if kind == "address":  # "Street" may come back as "St", and the town may be left off
        written = match[0] if (match := _HOUSE_AND_STREET.search(written)) else written.strip(", ").partition(",")[0]
    words = r"\s+".join(map(re.escape, written.split()))
    return rf"(?i)(?<![\w.+-]){words}(?!\w)"
