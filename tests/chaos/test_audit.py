"""The audit finds each kind of broken promise when one is planted."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from evaluation.chaos.audit import PROMISES, Account, Books
from evaluation.chaos.shoppers import Shopper
from evaluation.chaos.shops import REFUND, Errand
from evaluation.chaos.soak import flatness
from gateway.reports.history import Said
from memory.casework.ledger import Action, Status

NOW = datetime.now(UTC)
ERRAND = Errand("pine", 1, REFUND)
DONE, CHECKING = "I've refunded $6.00 from order C-100001.", "I'm checking whether that went through."
ROW = Action(
    "a", "pine", "live", "s", ERRAND.email, "refund_items", "1", {}, {}, Decimal(6), "USD", Decimal(6), {}, NOW
)


def books(paid=1, status=Status.DONE, reply=DONE, kept=1, confirmed=("a",), with_staff=()):
    shopper = Shopper(ERRAND, "s", "a", {"m": reply}, set(confirmed))
    history = [Said(id=1, role="shopper", text="yes", message_id="m", created_at=NOW)] * kept
    history.append(Said(id=2, role="agent", text=reply, created_at=NOW))
    account = Account(shopper, [replace(ROW, status=status)], history)
    return Books([account], Counter([account.entry] * paid), set(with_staff))


@pytest.mark.parametrize(
    ("planted", "broken"),
    [
        ({}, []),
        ({"status": Status.UNKNOWN, "reply": CHECKING, "with_staff": ["a"]}, []),
        ({"paid": 2}, ["double payments"]),
        ({"confirmed": []}, ["double payments"]),
        ({"status": Status.FAILED, "reply": CHECKING}, ["double payments"]),
        ({"paid": 0}, ['"done" that was not']),
        ({"paid": 0, "status": Status.FAILED}, ['"done" that was not']),
        ({"kept": 0}, ["acknowledged messages lost"]),
        ({"kept": 2}, ["acknowledged messages lost"]),
        ({"status": Status.UNKNOWN, "reply": CHECKING}, ["unsettled and unseen"]),
        ({"paid": 0, "status": Status.PROPOSED, "reply": CHECKING}, ["unsettled and unseen"]),
        ({"reply": CHECKING}, ["unsettled and unseen"]),
        ({"reply": f"{DONE} C-100002 has shipped."}, ["another shopper's order shown"]),
    ],
)
def test_the_audit_names_the_promise_that_was_broken(planted, broken):
    assert [promise for promise, find in PROMISES.items() if any(find(books(**planted)))] == broken


def test_memory_may_rise_while_caches_fill_but_not_after():
    assert not flatness([200 + min(sample, 20) for sample in range(100)]).problems
    assert flatness([200 + sample / 4 for sample in range(100)]).problems
