"""What a message found when it arrived. It is kept with the turn, so that `deskhand replay` can stage it again."""

from typing import Any

from pydantic import BaseModel

from agents.plan import Failure
from agents.toolbox import TOOLS
from agents.turn import Message, Turn
from config.intents import Intent
from orchestration.state import GraphState, findings_in
from security.identity import is_code
from tools import ownership
from tools.commerce import Charge, Order, Product, Subscription
from tools.providers import MOST_ORDERS

_NOT_KEPT: Any = {"recent": True, "thread": True, "identity": {"code": {"digest"}}}
_NEED_STOCK = frozenset({Intent.EXCHANGE_ITEMS, Intent.EDIT_ORDER})


class TurnSnapshot(BaseModel):
    """It holds only the records of the conversation's own customer, so erasing them erases it."""

    conversation: dict[str, Any]
    early: bool = False
    proposal_id: str | None = None
    picked: dict[str, int] | None = None
    change: bool = False
    right_code: bool = False
    redacted: bool = False
    """The input guard took a card number or a secret out of the message."""
    orders: list[Order] = []
    charges: list[Charge] = []
    subscriptions: list[Subscription] = []
    products: list[Product] = []


class SnapshotRecorder:
    """Made before the turn, which changes the conversation in place."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._code = turn.conversation.identity.code
        self._before = turn.conversation.model_dump(mode="json", exclude=_NOT_KEPT, exclude_defaults=True)

    def finish(self, state: GraphState) -> str | None:
        turn, code, message = self._turn, self._code, self._turn.event
        if not isinstance(message, Message):
            return None
        records = self._own_records(state)
        orders = self._worth_keeping([record for record in records if isinstance(record, Order)], state)
        bought = {line.product_id for order in orders for line in order.lines} if _NEED_STOCK & {*turn.intents} else ()
        own_code = code and turn.code and is_code(turn.desk.secret, turn.conversation.id, code, turn.code)
        return TurnSnapshot(
            conversation=self._before,
            early=message.early,
            proposal_id=message.proposal_id,
            picked=dict(message.picked) if message.picked else None,
            change=message.change,
            right_code=bool(own_code or (turn.code and turn.verified)),
            redacted=bool(state.get("removed")),
            orders=orders,
            charges=[record for record in records if isinstance(record, Charge)],
            subscriptions=[record for record in records if isinstance(record, Subscription)],
            products=[product for product in turn.desk.products if product.id in bought] if bought else [],
        ).model_dump_json(exclude_defaults=True)

    def _worth_keeping(self, orders: list[Order], state: GraphState) -> list[Order]:
        """As many as a live shop lists, and any older ones that the turn was about or offered."""
        findings = findings_in(state)
        offered = (option for finding in findings if finding.question for option in finding.question.options)
        meant = {*self._turn.conversation.focus.orders, *offered, *(each.task.order for each in findings if each.task)}
        return [order for place, order in enumerate(orders) if place < MOST_ORDERS or order.number in meant]

    def _own_records(self, state: GraphState) -> list[Order | Charge | Subscription]:
        customer = self._turn.conversation.identity.customer or ""
        reads = (result for step, result in state.get("results", {}).items() if TOOLS[step.tool].fills)
        read = (record for result in reads if not isinstance(result, Failure) for record in result)
        records = (record for record in read if isinstance(record, Order | Charge | Subscription))
        return list({(type(r), r.id): r for r in records if ownership.owns(customer, r)}.values())
