"""Seeded runs of remedies on one order, judged by the shop's own records: nobody ends with more than they paid for."""

import random
from collections import Counter
from contextlib import suppress
from decimal import Decimal

from memory.casework import ledger
from memory.casework.ledger import Status
from tests.shop import order, product
from tools import decisions
from tools.actions.adjust_price import AdjustPrice, CreditPriceDrop
from tools.actions.base import Denial
from tools.actions.exchange_items import ExchangeItems
from tools.actions.refund_items import CreditItems, RefundItems
from tools.actions.replace_items import ReplaceItems
from tools.actions.return_items import ReturnForCredit, ReturnItems
from tools.commerce import tally

RUNS, STEPS = 20, 16
FEE, BONUS, LIMIT, CEILING, SLACK = Decimal(4), Decimal(15), Decimal(60), Decimal(150), Decimal("0.03")
POLICY = {
    "return_fee": str(FEE),
    "store_credit_bonus_percent": str(BONUS),
    "price_adjustment_days": 14,
    "auto_refund_limit": str(LIMIT),
    "auto_refund_per_customer_30d": 1000,
    "auto_refund_per_day": 10**6,
    "max_refund": str(CEILING),
    "exceptions": [{"name": "Lamps", "when": {"tags": ["lamp"]}, "claim_window_days": "unlimited"}],
}
PRODUCTS = [
    product("lamp", "Lamp", "21.00", tags=["lamp"]),
    product("rug", "Rug", "10.00"),
    product("pin", "Pin", "8.00"),
]
ITEMS = [
    {"sku": "LAMP", "quantity": 3, "price": "33.33"},
    {"sku": "RUG", "quantity": 3, "price": "20.00", "discount": "10.00", "tax": "5.00"},
]
WORTH_NOW = {"1": Decimal(21), "2": Decimal(11), "PIN": Decimal(8)}  # with tax


def any_remedy(chance, target):
    line, count = chance.choice("12"), chance.choice([1, 1, 2])
    claim = {"target": target, "units": {line: count}}
    at_most = chance.choice([None, None, "5.55", "900"])
    adjustment = {"target": target, "lines": [line], "products": ["lamp", "rug"], "at_most": at_most}
    swap = {"line_id": "1", "quantity": count, "exchange_for": "PIN"}
    return chance.choice(
        [
            RefundItems(**claim, fault="missing", at_most=at_most),
            CreditItems(**claim, fault="missing", bonus_percent=BONUS, at_most=at_most),
            ReplaceItems(**claim, fault="missing", products=["lamp", "rug"]),
            ReturnItems(**claim, fee=FEE),
            ReturnForCredit(**claim, bonus_percent=BONUS),
            ExchangeItems(target=target, lines=[swap], products=["pin"]),
            AdjustPrice(**adjustment),
            CreditPriceDrop(**adjustment),
        ]
    )


def worth(units):
    return sum(WORTH_NOW[line] * count for line, count in units.items())


def given(record):
    """The least that the shop has parted with."""
    return record.refunded + record.credited + worth(tally(sent.units for sent in record.replacements))


def assert_sound(record):
    assert not record.claimed - record.units
    settled = [refund for refund in record.refunds if refund.return_id and refund.units]
    fees = FEE * sum(not refund.to_credit for refund in settled)
    exchanged = tally(parcel.exchanged for parcel in record.returns if parcel.status == "closed")
    kept = record.units - tally(refund.units for refund in record.refunds) - exchanged
    assert worth(kept + Counter(PIN=exchanged.total())) + fees <= record.balance + SLACK
    assert all(refund.bonus <= refund.amount * BONUS / 100 * refund.to_credit + SLACK for refund in record.refunds)
    assert given(record) <= CEILING + SLACK


async def step(shop, chance, email, target):
    """Proposals pile up, so that many are stale by the time they are confirmed or approved."""
    action_runner, database = shop.desk.action_runner, shop.service.database
    rows = await database.read(ledger.of_customer, "pine", email)
    undecided = [row for row in rows if row.status in {Status.PROPOSED, *ledger.WITH_STAFF}]
    if chance.random() < 1 / (1 + len(undecided)):
        if not isinstance(
            proposal := await action_runner.propose(any_remedy(chance, target), None, target, email), Denial
        ):
            await database.write(ledger.add, proposal)
        return None
    if (row := chance.choice(undecided)).status is Status.PROPOSED:
        return await action_runner.verify(await action_runner.confirm(row.id))
    with suppress(decisions.CannotLower):
        choice = {"approve": chance.random() < 0.85, "amount": chance.choice([None, None, None, Decimal("3.33")])}
        row = await database.write(decisions.decide, "pine", row.id, "staff", **choice)
    return await action_runner.verify(await action_runner.carry_out(row))


async def test_no_run_of_remedies_pays_twice_or_passes_a_limit(open_shop):
    orders = [order(f"R-{seed}", "delivered", *ITEMS, email=f"{seed}@example.com") for seed in range(RUNS)]
    done = set()
    async with open_shop(store={"products": PRODUCTS, "orders": orders}, policy=POLICY) as shop:
        for seed, each in enumerate(orders):
            chance = random.Random(seed)
            for _ in range(STEPS):
                action = await step(shop, chance, each["email"], each["number"])
                if action and action.status is Status.DONE:
                    record = await shop.desk.providers.store.order(each["number"])
                    assert_sound(record)
                    if action.limited_amount and not action.decided_by:
                        assert given(record) <= LIMIT + SLACK, seed
                    done.add(action.kind)
    assert len(done) == 11, done  # the eight remedies and the three releases
