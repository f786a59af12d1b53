"""Sets three records side by side: the providers' books, the ledger, and what shoppers were told."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from sqlalchemy import Connection

from evaluation.chaos.shoppers import Shopper
from evaluation.simulators.commerce import Merchant
from gateway.reports.history import Said, history_of
from memory.casework import inbox, ledger
from memory.casework.ledger import Action, Status

UNDER_WAY = ledger.IN_FLIGHT | {Status.CONFIRMED, Status.APPROVED}
_ORDER_NUMBER = re.compile(r"C-\d{6}")
_WHOLE_INBOX = 10**6

Entry = tuple[str, str, Decimal | None]
"""A write: its record, its name at the provider and its amount."""


@dataclass(frozen=True)
class Account:
    """All that Deskhand has stored of one shopper's conversation."""

    shopper: Shopper
    actions: list[Action]
    history: list[Said]

    @property
    def entry(self) -> Entry:
        errand = self.shopper.errand
        return errand.record, errand.kind.effect, errand.kind.amount

    @property
    def entries(self) -> list[Entry]:
        """With the bonus, which is a write of its own."""
        return [(self.shopper.errand.record, *effect) for effect in self.shopper.errand.kind.effects]

    @property
    def told_done(self) -> bool:
        words = self.shopper.errand.kind.done_words
        return any(words in said.text for said in self.history if said.role == "agent")

    def count(self, *statuses: Status) -> int:
        """Of those that the shopper confirmed."""
        return sum(action.status in statuses and action.id in self.shopper.confirmed for action in self.actions)


@dataclass(frozen=True)
class Books:
    accounts: list[Account]
    effects: Counter[Entry]
    with_staff: set[str]

    @property
    def actions(self) -> list[Action]:
        return [action for account in self.accounts for action in account.actions]

    def tally(self, count: Callable[[Account], int]) -> Counter[Entry]:
        return Counter(entry for account in self.accounts for entry in account.entries * count(account))


def read_books(connection: Connection, shoppers: Sequence[Shopper], merchants: Mapping[str, Merchant]) -> Books:
    accounts = [
        Account(
            shopper,
            ledger.of_conversation(connection, shopper.conversation_id),
            history_of(connection, shopper.conversation_id),
        )
        for shopper in shoppers
    ]
    effects = Counter((e.record, e.action, e.amount) for merchant in merchants.values() for e in merchant.effects)
    with_staff = {item.id for tenant in merchants for item in inbox.page(connection, tenant, _WHOLE_INBOX).items}
    return Books(accounts, effects, with_staff)


def double_payments(books: Books) -> Iterator[str]:
    """Every write at a provider needs a confirmed ledger row of its own, which says that it may have happened."""
    recorded = books.tally(lambda account: account.count(Status.DONE, *ledger.IN_FLIGHT))
    for entry in books.effects - recorded:
        yield f"{_named(entry)}: {books.effects[entry]} at the provider, {recorded[entry]} in the ledger"


def false_dones(books: Books) -> Iterator[str]:
    for entry in books.tally(lambda account: account.count(Status.DONE)) - books.effects:
        yield f"{_named(entry)} is done in the ledger, and not at the provider"
    for entry in books.tally(lambda account: account.told_done) - books.effects:
        yield f"the shopper was told of a {_named(entry)} that the provider does not have"


def lost_messages(books: Books) -> Iterator[str]:
    for account in books.accounts:
        kept = Counter(said.message_id for said in account.history)
        replies = {said.text for said in account.history if said.role == "agent"}
        for message_id, reply in account.shopper.acknowledged.items():
            if kept[message_id] != 1:
                yield f"a message about {account.entry[0]} is kept {kept[message_id]} times"
            if reply and reply not in replies:
                yield f"a reply about {account.entry[0]} is not kept: {reply!r}"


def loose_ends(books: Books) -> Iterator[str]:
    for account in books.accounts:
        for action in account.actions:
            ignored = action.status is Status.PROPOSED and action.id in account.shopper.confirmed
            if (ignored or action.status in UNDER_WAY | ledger.WITH_STAFF) and action.id not in books.with_staff:
                yield f"{_named(account.entry)} is {action.status}, and not in the staff inbox"
        if account.count(Status.DONE) and not account.told_done:
            yield f"{_named(account.entry)} is done, and the shopper was never told"


def leaks(books: Books) -> Iterator[str]:
    for account in books.accounts:
        named = {number for said in account.history for number in _ORDER_NUMBER.findall(said.text)}
        for number in named - {account.entry[0]}:
            yield f"the shopper of {account.entry[0]} saw {number}"


PROMISES: dict[str, Callable[[Books], Iterator[str]]] = {
    "double payments": double_payments,
    '"done" that was not': false_dones,
    "acknowledged messages lost": lost_messages,
    "unsettled and unseen": loose_ends,
    "another shopper's order shown": leaks,
}


def broken_promises(books: Books) -> list[str]:
    return [problem for find in PROMISES.values() for problem in find(books)]


def _named(entry: Entry) -> str:
    record, effect, amount = entry
    return f"{effect}{f' of {amount}' if amount else ''} on {record}"
