"""What the chat model is shown: the conversation's state, and this shopper's own records under short handles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from agents.replies.wording import shown
from memory.chats.conversation_state import Conversation
from tools.commerce import Line, Order, Product, Subscription

_MOST_ORDERS, _MOST_LINES, _MOST_VALUES, _MOST_PLANS = 8, 20, 20, 8


@dataclass
class View:
    orders: dict[str, Order] = field(default_factory=dict)
    lines: dict[str, tuple[Order, Line]] = field(default_factory=dict)
    plans: dict[str, Subscription] = field(default_factory=dict)

    @classmethod
    def of(cls, orders: Sequence[Order], plans: Sequence[Subscription]) -> "View":
        view = cls(plans={f"s{place}": plan for place, plan in enumerate(plans[:_MOST_PLANS], 1)})
        for place, order in enumerate(orders[:_MOST_ORDERS], 1):
            view.orders[f"o{place}"] = order
            view.lines |= {f"o{place}.{at}": (order, line) for at, line in enumerate(order.lines[:_MOST_LINES], 1)}
        return view

    def records(self, products: Mapping[str, Product], now: datetime) -> Iterator[str]:
        """One text for each order and plan. Dates are told as days ago, so that the same request reads the same."""
        for handle, order in self.orders.items():
            arrival = max(filter(None, (parcel.delivered_at for parcel in order.shipments)), default=None)
            arrived = f", arrived {_ago(arrival, now)}" if arrival else ""
            heading = f"{handle}: order {order.number}, {order.status}, placed {_ago(order.placed_at, now)}{arrived}"
            lines = ((key, line) for key, (its, line) in self.lines.items() if its is order)
            yield "\n".join([heading, *(_line(key, line, products.get(line.product_id)) for key, line in lines)])
        for handle, plan in self.plans.items():
            yield f"{handle}: subscription {shown(plan.plan)}, {plan.status}, {plan.amount} {plan.currency}"


def state_of(conversation: Conversation) -> str:
    if not conversation.tasks:
        last = conversation.focus.last_task
        ended = "was carried out or sent to staff" if conversation.focus.acted else "has ended"
        return f"No request is open. The last one, {last.intent}, {ended}." if last else "No request is open."
    task = conversation.tasks[0]
    wanted = " and ".join(task.question.inputs) if task.question else "a yes to the proposal"
    return f"The open request is {task.intent}. The assistant is waiting for: {wanted}."


def _line(handle: str, line: Line, product: Product | None) -> str:
    others: dict[str, dict[str, None]] = {}
    for variant in product.variants if product else ():
        for name, value in variant.options.items():
            others.setdefault(name, {})[value] = None
    options = "; ".join(f"{name}: {', '.join(list(values)[:_MOST_VALUES])}" for name, values in others.items())
    return (
        f"  {handle}: {line.quantity} x {shown(line.label)} at {line.price}{f' [{shown(options)}]' if options else ''}"
    )


def _ago(moment: datetime, now: datetime) -> str:
    days = (now - moment).days
    return f"{days} days ago" if days else "within the last day"
