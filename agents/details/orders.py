"""Which of a customer's orders a description fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, product

from agents.details.addresses import places_named
from agents.details.counts import NUMBER, number_of
from agents.details.dates import periods_in
from agents.details.holdings import DENIED, orders_holding
from agents.details.mentions import amount_in
from agents.details.money import sums_in
from agents.details.words import Words, leading, phrase
from tools.commerce import Order

_ORDER = r"(?:orders?|ones?|purchases?|packages?|parcels?)"
_THAT = rf"{_ORDER}(?: that| which)?(?: is| are| was| were| has| have| had| did)?(?: already| still| just| been)*"
_STATUSES = [
    (phrase(pattern), statuses)
    for pattern, statuses in [
        (
            rf"(?:pending|unshipped|unfulfilled|processing) {_ORDER}|(?:the|any|all) {_THAT} (?:pending|processing"
            r"|not(?: yet| been)* (?:shipped|ship|sent|dispatched|gone out))",
            {"unfulfilled"},
        ),
        (rf"(?:open|outstanding|undelivered) {_ORDER}", {"unfulfilled", "shipped"}),
        (
            r"the (?:ones?|orders? (?:that|which))(?: \w+){0,3} not(?: yet| been)* (?:arrived?|delivered|come)",
            {"unfulfilled", "shipped"},
        ),
        (rf"(?:the|my) shipped {_ORDER}|the {_THAT} (?:shipped|in transit|on (?:its|the) way)", {"shipped"}),
        (
            rf"(?:the|my) delivered {_ORDER}|the (?:ones?|orders? (?:that|which))"
            r"(?: i| was| already| just)* (?:delivered|arrived|came|received|got)"
            r"|(?<=\w )(?<!but )(?<!and )(?:i (?:just |already )?received|that (?:was|were) delivered)",
            {"delivered"},
        ),
        (rf"(?:the|my) cancell?ed {_ORDER}|the {_ORDER} (?:i|that was|that i|you) cancell?ed", {"cancelled"}),
    ]
]
_NEWEST = phrase(
    rf"(?:last|latest|newest|newer|recent|later)(?: (?!week|month|night)\w+)? {_ORDER}|new {_ORDER}"
    r"|most recent|the (?:latest|newest|newer)(?= [,.]| please|$)"
    r"|just (?:placed|ordered|made|bought)|^(?:latest|newest)"
)
_OLDEST = phrase(
    rf"(?:oldest|older|earliest|earlier)(?: \w+)? {_ORDER}|old {_ORDER}|(?:the|my) first order|(?:the |^)"
    r"(?:oldest|older)(?= [,.]|$)|(?:placed|ordered|made) first"
)
_PREVIOUS = phrase(rf"previous {_ORDER}|(?:order|one) before (?:that|last|this)|second (?:to )?last {_ORDER}")
_SPARED = leading(r"(?:(?<!not )(?<!to )keep|except)(?: the| my)?")
_LAST_FEW = phrase(rf"(?:last|latest|recent) ({NUMBER}) {_ORDER}|({NUMBER}) (?:latest|most recent|newest)")
_OTHER = phrase(rf"(?:other|another|different) (?:\w+ )?{_ORDER}|the others?(?= [,.]|$)|not (?:that|this) {_ORDER}")
_BY_TOTAL = phrase(
    r"(?:(?P<most>pricier|priciest|bigger|biggest|larger|largest)|cheaper|cheapest|smaller|smallest) order"
)
_SEVERAL = phrase(
    r"(?:both|all|each)(?: of)?(?: my| the| these| those)?(?: \w+)? orders|every order|"
    r"(?:my|the other|these) (?:\w+ )?orders"
    rf"|(?:both|all) of them|them (?:both|all)|both(?= [,.]| please|$)|^all(?: {NUMBER})?(?: please)?$|the others"
)
_DESTINATION = rf"{{}} order|(?:{_THAT}|the order i|the one i) (?:sent|shipped|going|delivered|addressed) to {{}}"
_COMPARISON = phrase(
    r"(?<=\w )(?:same (?:\w+ ){0,2}as|for the (?:type|kind|one) (?:that is )?in|(?:it|which) "
    r"(?:is|should be) (?:in|on) my other)"
    r"(?: [^ ,.]+){1,10}"
)
_SHORT_ANSWER = 5
_ONE_OF = phrase(r"(?:one|which|any) of (?:my|the)")
_NOT_WHEN_ORDERED = leading(
    r"(?:by|until|till|before|since|for|due|expected|supposed|should|need|needed|said|says|moved|moving|broke|called"
    r"|emailed|wore|tried|opened|charged)(?: \w+){0,4}"
)
_WHEN_ORDERED = leading(r"(?:ordered|placed|bought|made|purchased|from)(?: \w+){0,4}|order|one")
_WHEN_DELIVERED = leading(r"(?:arrived|came|delivered|received|got)(?: \w+){0,4}")
_ATTRIBUTIVE = phrase(rf"(?:\w+ ){{1,3}}{_ORDER}")


@dataclass(frozen=True)
class OrderPick:
    orders: list[Order]
    several: bool
    """The shopper means every one of `orders`."""
    described: bool
    """False when the words say nothing about which order; `orders` then holds them all."""


def pick_orders(text: str, orders: Sequence[Order], now: datetime, current: Sequence[str] = ()) -> OrderPick:
    """`orders` is newest first; `current` holds the ids of those being talked about."""
    words = _without_comparisons(Words.of(text))
    by_items, in_several = orders_holding(words, orders)
    filters: list[Callable[[Sequence[Order]], list[Order] | None]] = [
        lambda among: [order for order in among if order.id not in current] if current and words.has(_OTHER) else None,
        lambda among: [order for order in among if order in by_items] if by_items else None,
        lambda among: _by_date(text, words, among, now),
        lambda among: _by_status(words, among),
        lambda among: [o for o in among if o.address and places_named(words, o.address, _DESTINATION)] or None,
        lambda among: _by_total(text, words, among),
        lambda among: _by_recency(words, among, current),
    ]
    found, described = list(orders), False
    for narrow in filters:
        # A later detail that fits nothing is more likely misremembered than the earlier ones that did fit.
        if (fitting := narrow(found)) is not None and (fitting or not described):
            found, described = fitting, True
    several = (words.has(_SEVERAL) and not words.has(_ONE_OF)) or words.has(_LAST_FEW) or in_several
    if several and "both" in words.text.split() and len(found) != 2:
        pair = [order for order in found if order.id in current]
        found, several = (pair, True) if len(pair) == 2 else (found, False)
    return OrderPick(found, several, described or several)


def _without_comparisons(words: Words) -> Words:
    """In "the same as the one in my last order", another order is only the model for this one."""
    dropped = {at for start, end, _ in words.find(_COMPARISON) for at in range(start, end)}
    return Words(word for at, word in enumerate(words) if at not in dropped)


def _by_date(text: str, words: Words, orders: Sequence[Order], now: datetime) -> list[Order] | None:
    periods = list(periods_in(text, words, now.date()))
    delivered = [period for period in periods if _is_when_delivered(words, period.at)]
    placed = [period for period in periods if period not in delivered and _is_when_placed(words, period.at)]

    def fits(order: Order, slack: int) -> bool:
        arrivals = [parcel.delivered_at for parcel in order.shipments if parcel.delivered_at]
        pairs = chain(product(placed, [order.placed_at]), product(delivered, arrivals))
        return any(period.holds(moment.astimezone(now.tzinfo).date(), slack) for period, moment in pairs)

    for slack in (0, 1):  # the shopper's day may not be the shop's
        if fitting := [order for order in orders if fits(order, slack)]:
            return fitting
    return [] if placed else None


def _is_when_delivered(words: Words, at: int) -> bool:
    return bool(words.before(at, _WHEN_DELIVERED)) and not words.before(at, _NOT_WHEN_ORDERED)


def _is_when_placed(words: Words, at: int) -> bool:
    """In "cancel my order today" and "I need it by Friday", the day is a deadline."""
    says_when_to_act = words.at(at) in ("today", "tonight") and words.at(at - 1) in ("order", "it")
    if words.at(at - 1) in ("by", "for") or (says_when_to_act and "placed" not in words.text):
        return False
    if words.before(at, _WHEN_ORDERED) or words.at(at) == "from" or len(words) <= _SHORT_ANSWER:
        return True
    return bool(words.after(at, _ATTRIBUTIVE)) and not words.before(at, _NOT_WHEN_ORDERED)


def _by_status(words: Words, orders: Sequence[Order]) -> list[Order] | None:
    statuses = next((statuses for pattern, statuses in _STATUSES if words.has(pattern)), None)
    return [order for order in orders if order.status in statuses] or None if statuses else None


def _by_total(text: str, words: Words, orders: Sequence[Order]) -> list[Order] | None:
    if orders and (rank := _BY_TOTAL.search(words.text)):
        return [(max if rank["most"] else min)(orders, key=lambda order: order.paid)]
    asked_back = amount_in(text, "en") if len(words) > _SHORT_ANSWER else None
    amounts = [found.amount for found in sums_in(text, "en") if found.amount != asked_back]
    exact = [order for order in orders if order.paid in amounts]
    return exact or [order for order in orders if any(abs(order.paid - amount) < 1 for amount in amounts)] or None


def _by_recency(words: Words, orders: Sequence[Order], current: Sequence[str]) -> list[Order] | None:
    if few := _LAST_FEW.search(words.text):
        return list(orders[: number_of(few[1] or few[2])])
    if previous := _PREVIOUS.search(words.text):
        seen = [index for index, order in enumerate(orders) if order.id in current]
        if not seen and previous[0].startswith("previous"):
            return list(orders[:2])  # people say this of their latest order and of the one before it
        return list(orders[max(seen, default=0) + 1 :][:1])
    for pattern, picked in ((_NEWEST, orders[:1]), (_OLDEST, orders[-1:])):
        for at, _, _ in words.find(pattern):
            is_replacement = words.at(at) == "new" and words.at(at - 1) not in ("the", "my")
            if words.before(at, _SPARED):
                return [order for order in orders if order not in picked] or None
            if not is_replacement and not words.before(at, DENIED):
                return list(picked)
    return None
