"""What staff can do for a customer unasked, as the same writes that a shopper's request leads to."""

import hashlib
from decimal import Decimal
from typing import Literal

from sqlalchemy import Connection

from config.intents import Fault
from config.policy import Policy
from memory.casework import ledger
from memory.casework.ledger import Action
from tools.actions.base import Write
from tools.actions.cancel_order import CancelOrder
from tools.actions.refund_items import CreditItems, RefundItems
from tools.actions.replace_items import ReplaceItems
from tools.commerce import ZERO, Order

Remedy = Literal["refund", "replace", "credit", "cancel"]


def write_for(
    remedy: Remedy, order: Order, policy: Policy, units: dict[str, int], fault: Fault | None, at_most: Decimal | None
) -> Write[Order]:
    if remedy == "cancel":
        return CancelOrder(target=order.id, by_staff=True)
    claim = {"target": order.id, "units": dict(sorted(units.items())), "fault": fault, "by_staff": True}
    if remedy == "replace":
        return ReplaceItems.model_validate(claim | {"products": [e.product_id for e in order.lines_in(units)]})
    if remedy == "refund":
        return RefundItems.model_validate(claim | {"at_most": at_most})
    bonus = policy.store_credit_bonus_percent or ZERO
    return CreditItems.model_validate(claim | {"at_most": at_most, "bonus_percent": bonus})


def id_for(connection: Connection, action: Action) -> str:
    """The same for the same terms until staff next act on the order, so a repeat finds the row that it made."""
    decided = [
        other.id
        for other in ledger.on_target(connection, action.tenant, action.target, set(ledger.Status))
        if other.decided_by
    ]
    terms = action.conversation_id, action.kind, action.arguments, action.amount, action.units, sorted(decided)
    return hashlib.sha256(repr(terms).encode()).hexdigest()[:32]
