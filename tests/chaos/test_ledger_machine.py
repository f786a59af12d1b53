"""Any order of messages, decisions, webhooks, faults and crashes keeps the ledger's invariants.

A crash here is a turn cancelled at a step of its write. `python -m evaluation.chaos` kills real processes.
"""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from evaluation.chaos import audit
from evaluation.chaos.shoppers import Shopper
from evaluation.chaos.tripwire import Moment
from evaluation.simulators.accounts import Faults, Mishap
from memory.casework import ledger
from memory.casework.ledger import Status
from orchestration.follow_up import move_on
from tests.chaos.conftest import AUTO_LIMIT

EXAMPLES, STEPS = 12, 20
INSTANT = [moment for moment in Moment if moment is not Moment.WRITE_UNDER_WAY]
FINAL = {Status.DONE, Status.FAILED, Status.DECLINED, Status.EXPIRED, Status.REJECTED}

anyone = st.integers(0, 2)
crashes = st.sampled_from([None, *INSTANT])
mishaps = st.sampled_from([None, Mishap.DROPPED_REPLY, Mishap.ERROR_BEFORE_EFFECT, Mishap.ERROR_AFTER_EFFECT])


class LedgerMachine(RuleBasedStateMachine):
    """Two conversations claim from one order, and a third asks for something else."""

    def __init__(self, world):
        super().__init__()
        self.world, self.run, self.front = world, world.run, world.front
        self.contested, other = next(world.unused), next(world.unused)
        self.shoppers = [Shopper(self.contested), Shopper(self.contested), Shopper(other)]
        self.providers = world.merchant.shopify, world.merchant.stripe
        self.statuses = {}
        for provider in self.providers:
            provider.faults = Faults()
            provider.webhooks.clear()

    @initialize()
    def everyone_asks(self):
        for shopper in self.shoppers:
            self.run(shopper.ask(self.front, 0))

    @rule(who=anyone, message=st.sampled_from([None, None, "no", "thanks"]))
    def shopper_writes(self, who, message):
        shopper = self.shoppers[who]
        self.run(shopper.say(self.front, 0, message or shopper.errand.message))

    @rule(who=anyone, asks_again=st.booleans(), crash=crashes, mishap=mishaps, slow=st.booleans())
    def shopper_confirms(self, who, asks_again, crash, mishap, slow):
        shopper = self.shoppers[who]
        if asks_again:
            self.run(shopper.ask(self.front, 0))
        for provider in self.providers:
            provider.faults.writes.clear()
            provider.faults.writes.extend([mishap] if mishap else [])
            provider.faults.refunds = "pending" if slow else "done"
        action = self.world.read(ledger.get, "pine", shopper.proposal)
        self.run(self.world.crashing(shopper.confirm(self.front, 0), action.target, crash))

    @rule(decision=st.sampled_from(["approve", "approve", "reject"]), crash=crashes)
    def staff_decide(self, decision, crash):
        for action in [action for action in self.books().actions if action.status is Status.WAITING][:1]:
            self.run(self.world.crashing(self.front.decide(0, "pine", action.id, decision), action.target, crash))

    @rule(backwards=st.booleans())
    def refunds_land_and_every_webhook_comes_again(self, backwards):
        for provider in self.providers:
            provider.settle_refunds("done")
            for webhook in provider.webhooks[:: -1 if backwards else 1]:
                self.run(self.front.deliver(0, "pine", webhook))

    @rule()
    def a_minute_passes(self):
        ours, shop = {shopper.conversation_id for shopper in self.shoppers}, self.world.shop
        for action in self.world.read(ledger.due, datetime.now(UTC) + timedelta(minutes=1)):
            if action.conversation_id in ours:
                self.run(move_on(shop.service.runner, shop.desk, action))

    @invariant()
    def the_records_agree(self):
        books = self.books()
        assert not [*audit.double_payments(books), *audit.false_dones(books), *audit.lost_messages(books)]
        for action in books.actions:
            before, self.statuses[action.id] = self.statuses.get(action.id), action.status
            assert before not in FINAL or action.status is before
            assert action.status in FINAL or action.due_at or action.id in books.with_staff
        claims = [action for account in books.accounts[:2] for action in account.actions]
        paid = [action for action in claims if action.status in ledger.IN_FLIGHT | {Status.DONE}]
        assert len(paid) <= self.contested.units
        assert sum(action.amount for action in paid if not action.decided_by) <= AUTO_LIMIT

    def teardown(self):
        self.world.seen.update(self.statuses.values())
        for provider in self.providers:
            provider.faults = Faults()
        for _ in range(2):
            self.refunds_land_and_every_webhook_comes_again(backwards=False)
            self.a_minute_passes()
        assert not audit.broken_promises(self.books())

    def books(self):
        books = self.world.read(audit.read_books, self.shoppers, {"pine": self.world.merchant})
        records = {shopper.errand.record for shopper in self.shoppers}
        return replace(books, effects=Counter(entry for entry in books.effects.elements() if entry[0] in records))


def test_no_order_of_events_breaks_the_ledger(world):
    chosen = settings(
        max_examples=EXAMPLES,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(8)(lambda: LedgerMachine(world)), settings=chosen)
    assert {*INSTANT, Status.DONE} <= set(world.seen), world.seen
