"""Works out which order a request is about."""

from collections.abc import Callable, Iterable, Sequence

from agents.findings import Finding, ask
from agents.interpretation.formats.dates import days_meant
from agents.interpretation.formats.identifiers import shape_of
from agents.playbooks.form import Fit, Form, Interruption, Split
from agents.replies.voice import Phrase
from agents.replies.wording import first_of
from config.intents import Intent
from memory.chats.requests import Mention, Statement, Task
from tools.commerce import Order

MOST_OPTIONS = 6
_BEFORE_DELIVERY = (Intent.TRACK_ORDER, Intent.MISSING_DELIVERY, Intent.CANCEL_ORDER, Intent.CHANGE_ADDRESS)
_RANKS: dict[str | None, Callable[[Sequence[Order]], Order]] = {
    "newest": lambda orders: orders[0],
    "oldest": lambda orders: orders[-1],
    "cheap": lambda orders: min(orders, key=lambda order: order.paid),
    "dear": lambda orders: max(orders, key=lambda order: order.paid),
}


def latest_numbers(task: Task, certain: bool = True) -> list[str]:
    unread = (said.orders if certain else said.maybe_orders for said in reversed(task.said[task.settled :]))
    return next(filter(None, unread), [])


def orders_named(orders: Sequence[Order], numbers: Sequence[str]) -> list[Order]:
    return [order for order in orders if any(map(order.answers_to, numbers))]


class WhichOrder:
    """With `by_item`, goods from several orders make a request for each. With `together`, orders share a reply."""

    def __init__(self, fit: Fit, *, by_item: bool = False, together: bool = False) -> None:
        self.fit, self._by_item, self._together = fit, by_item, together

    def __call__(self, form: Form) -> Interruption | None:
        task, own = form.task, form.records.orders
        chosen, several = [order for order in own if order.number == task.order], False
        for said in task.said[task.settled :]:
            if picked := self._pick(form, said, chosen):
                chosen, several = picked
        task.settled, task.order = len(task.said), None
        if not own and not several:
            return Finding([Phrase("no_orders")], offer_person=True)
        if not chosen and several:
            return ask("order", Phrase("order_not_found"))
        chosen = chosen if several else self._likeliest(form, chosen)
        if len(chosen) > 1 and not several:
            return ask_which(form, chosen, Phrase("ask_order"))
        if len(chosen) > 1 and not self._together:
            return Split([{"order": order.number, "in_part": True} for order in chosen[:MOST_OPTIONS]])
        form.orders = chosen[:MOST_OPTIONS]
        task.order = chosen[0].number if len(chosen) == 1 else None
        form.turn.conversation.focus.orders = [order.number for order in form.orders]
        return None

    def _pick(self, form: Form, said: Statement, chosen: list[Order]) -> tuple[list[Order], bool] | None:
        """The orders that it points at and whether all of them are meant; None if it does not say."""
        own = form.records.orders
        numbers = said.orders or _numbers_like_theirs(said, own)
        if numbers:
            named = orders_named(own, numbers)
            return named, len(named) <= len(numbers)
        if len(chosen) == 1 and self._stays(form, said, chosen[0]):
            return None
        pool = [order for order in own if not any(map(order.answers_to, said.not_orders))]
        telling = _telling(form, said)
        if self._together and said.not_orders and not any(_holding(form, mention, pool) for mention in telling):
            # A number may have been ruled out by mistake, if only that order holds what they ask after.
            pool = list(own) if any(_holding(form, mention, own) for mention in telling) else pool
        if said.rank == "other":
            kept = [order for item in said.items if item.role == "keep" for order in _holding(form, item, pool)]
            passed_over = _ids(kept or chosen or _in_focus(form, own))
            pool = [order for order in pool if order.id not in passed_over] or pool
        if said.when:
            is_meant = days_meant(said.when, form.turn.now.date(), form.language)
            pool = [order for order in pool if any(map(is_meant, form.days_of(order)))] or pool
        noticed = orders_named(pool, [said.notice]) if said.notice and not said.rank else []
        if noticed and all(_holding(form, mention, noticed) for mention in telling):
            return noticed, False
        holders = [found for mention in telling if (found := _holding(form, mention, pool))]
        if holders and (common := set.intersection(*map(_ids, holders))):
            pool = [order for order in pool if order.id in common]
        elif holders:
            each_its_own = [self._fittest(form, each) for each in holders]
            fittest = _ids(order for each in each_its_own for order in each)
            pool = [order for order in pool if order.id in fittest]
            if all(len(each) == 1 for each in each_its_own) and (self._by_item or self._together):
                return pool, True
        if pool and said.rank in _RANKS:
            ranked = pool if said.rank == "newest" and self._together else self._fittest(form, pool)
            return [_RANKS[said.rank](ranked)], False
        if said.everything and self._together and not said.items:
            return self._fittest(form, pool), True
        return (pool, False) if pool and (holders or len(pool) < len(own)) else None

    def _stays(self, form: Form, said: Statement, order: Order) -> bool:
        """Whether a later statement is about the order's contents, and not about another order."""
        by_goods = any(item.role == "via" for item in said.items)
        if said.not_orders or said.when or by_goods:
            return False
        if said.rank:
            return self._by_item and len(order.lines) > 1 and said.rank not in ("newest", "oldest")
        named = [item for item in said.items if item.role == "act" and item.words]
        here = [form.match(item, order.lines) for item in named]
        if not named or "variant" in said.answering or any(match.shares_a_word and match.lines for match in here):
            return True
        if "items" not in said.answering:
            return any(match.lines for match in here)
        # Asked which of this order's items, they mean another order's only if they name it in its own words.
        others = [line for other in form.records.orders for line in other.lines]
        return not any(form.match(item, others).verbatim for item in named)

    def _fittest(self, form: Form, orders: Sequence[Order]) -> list[Order]:
        fits = [self.fit(form, order) for order in orders]
        best = max(fits, default=0)
        return [order for order, fit in zip(orders, fits, strict=True) if fit == best]

    def _likeliest(self, form: Form, chosen: list[Order]) -> list[Order]:
        """The one being talked about, or those that suit the request best. If none does, the newest is refused."""
        candidates = chosen or form.records.orders
        fittest, in_focus = self._fittest(form, candidates), _in_focus(form, candidates)
        any_fits = self.fit(form, fittest[0]) > 0
        if len(in_focus) == 1:
            points_back = not chosen and not form.turn.conversation.focus.acted
            if in_focus[0] in fittest or (points_back and form.task.intent in _BEFORE_DELIVERY):
                return in_focus
            if points_back and in_focus[0].status != "cancelled":
                return in_focus if self.fit(form, in_focus[0]) else [*in_focus, *fittest]
        return fittest if any_fits else fittest[:1]


def in_none_of_their_orders(form: Form) -> bool:
    """They name goods, and none of the orders that were read holds them."""
    named = [item for item in form.task.mentions if item.role != "keep" and (item.words or item.line)]
    return bool(named) and not any(_holding(form, item, form.records.orders) for item in named)


def _numbers_like_theirs(said: Statement, own: Sequence[Order]) -> list[str]:
    """Numbers that the reader did not take for an order's, but that are theirs or are written as this shop's are."""
    shapes = {shape_of(order.number) for order in own}
    theirs = [number for number in said.maybe_orders if orders_named(own, [number])]
    return theirs or [number for number in said.maybe_orders if shape_of(number) in shapes and len(number) > 4]


def _telling(form: Form, said: Statement) -> list[Mention]:
    """The goods that say which order it is. Those that are kept do, unless a whole order is to be stopped."""
    named = [item for item in said.items if item.words or item.line]
    kept = [] if form.task.intent == Intent.CANCEL_ORDER else [item for item in named if item.role == "keep"]
    earlier = form.task.spoken_of if said is form.task.said[0] and not form.turn.conversation.focus.orders else []
    return [item for item in named if item.role in ("act", "via")] or kept or earlier


def _holding(form: Form, mention: Mention, orders: Sequence[Order]) -> list[Order]:
    found = {id(line) for line in form.match(mention, [line for order in orders for line in order.lines]).lines}
    return [order for order in orders if any(id(line) in found for line in order.lines)]


def _ids(orders: Iterable[Order]) -> set[str]:
    return {order.id for order in orders}


def _in_focus(form: Form, orders: Sequence[Order]) -> list[Order]:
    return orders_named(orders, form.turn.conversation.focus.orders)


def ask_which(form: Form, orders: Sequence[Order], prompt: Phrase) -> Finding:
    offered = orders[:MOST_OPTIONS]
    finding = ask("order", prompt, {order.number: Statement(orders=[order.number]) for order in offered})
    for order in offered:
        items = first_of(list(dict.fromkeys(line.title for line in order.lines)), 3)
        status = Phrase(f"status_{order.status}")
        finding.say.append(Phrase("order_option", order=order.number, items=items, day=order.placed_at, status=status))
    if len(offered) < len(orders):
        finding.say.append(Phrase("more_orders"))
    return finding
