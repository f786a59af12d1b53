"""Where an order is."""

from datetime import datetime, timedelta
from functools import partial

from agents.findings import Finding, Referral
from agents.playbooks.form import Form
from agents.replies.voice import Clock, Phrase, Price, Voice
from agents.replies.wording import MOST_LISTED, first_of, shown
from agents.reply import Card
from config.intents import Intent
from memory.chats.requests import Task
from security.evidence import CaseState
from tools.actions.orders import labels
from tools.commerce import LONGEST_JOURNEY, Order, Shipment

_BY_THE_CLOCK = timedelta(hours=6)  # a delivery this soon after ordering is promised to the minute, not the day
GONE_WRONG = ("not_delivered", "failed")
_STATES = {
    "unfulfilled": set(),
    "shipped": {CaseState.SHIPPED},
    "delivered": {CaseState.SHIPPED, CaseState.DELIVERED},
    "cancelled": {CaseState.CANCELLED},
}


def tracking(form: Form) -> Finding:
    finding = Finding()
    for order in form.orders:
        finding.say += [*_whereabouts(form, order), *_not_known(order)]
        finding.say += _asked_about(form, order) if form.turn.verified else []
        finding.states |= _STATES[order.status] | {CaseState.DELIVERED for p in order.shipments if p.delivered}
        finding.states |= {CaseState.REFUNDED} if _paid_back(form, order) else set()
        finding.cards.append(partial(_card, order, form.turn.verified))
        finding.offer_person |= any(p.stage in GONE_WRONG or _is_late(order, p, form.turn.now) for p in order.shipments)
    if len(form.orders) == 1 and form.order.status == "delivered":
        not_received = Task(intent=Intent.MISSING_DELIVERY, order=form.order.number)
        finding.buttons = [(Phrase("button_not_received"), not_received)]
    return finding


def lost_parcel(form: Form) -> Finding:
    facts = _whereabouts(form, form.order)
    referral = Referral("missing_delivery", facts, form.order.number)
    return Finding([*facts, Phrase("missing_delivery")], referral=referral, states=set(_STATES["delivered"]))


def _whereabouts(form: Form, order: Order) -> list[Phrase]:
    if order.status != "cancelled" and not order.goods:
        return [Phrase("track_no_parcel", order=order.number)]
    if order.status == "cancelled" or not order.shipments:
        facts = {"day": order.placed_at, "accepted": order.accepted, "refunded": _paid_back(form, order)}
        return [Phrase(f"track_{order.status}", order=order.number, **facts)]
    unshipped = order.goods - order.shipped - order.claimed
    if len(order.shipments) == 1 and not unshipped:
        return [Phrase("track_whole", order=order.number, parcel=_parcel(order, order.shipments[0], form.turn.now))]

    def contents(units: dict[str, int]) -> object:
        """Someone who only knows the number and the email learns where parcels are, not what is in them."""
        return first_of(labels(order, units)) if form.turn.verified else None

    parts = [
        Phrase("track_part", place=place, items=contents(parcel.units), parcel=_parcel(order, parcel, form.turn.now))
        for place, parcel in enumerate(order.shipments, 1)
    ]
    rest = [Phrase("track_rest", items=contents(unshipped))] if unshipped else []
    return [Phrase("track_split", order=order.number), *parts, *rest]


def _not_known(order: Order) -> list[Phrase]:
    """With no number to follow it by, a shopper would ask for one next, and for a date."""
    awaited = [parcel for parcel in order.shipments if not parcel.delivered]
    if not (awaited and order.goods) or order.status == "cancelled" or any(p.number or p.url for p in awaited):
        return []
    has_news = any(parcel.estimated_delivery_at or parcel.stage for parcel in awaited)
    return [Phrase("track_no_number"), *([] if has_news else [Phrase("track_no_date")])]


def _asked_about(form: Form, order: Order) -> list[Phrase]:
    address = order.address and Phrase("address_parts", **order.address.model_dump())
    details = {
        "contents": Phrase("order_contents", items=first_of(labels(order, order.units))),
        "total": _total(order),
        "where": Phrase("order_address", address=address) if address else None,
    }
    asked = {fact for said in form.task.said for fact in said.facts}
    return [phrase for fact, phrase in details.items() if phrase and fact in asked]


def _total(order: Order) -> Phrase:
    if not order.awaits_payment or (order.status == "cancelled" and order.paid):
        return Phrase("order_total", amount=Price(order.paid, order.currency))
    stage = "dropped" if order.status == "cancelled" else "authorised" if order.payment == "authorised" else "pending"
    return Phrase(f"order_total_{stage}", amount=Price(order.total, order.currency))


def _paid_back(form: Form, order: Order) -> Price | None:
    amount = sum(refund.amount for refund in order.refunds if refund.status == "done" and not refund.to_credit)
    return Price(amount, order.currency) if amount and form.turn.verified else None


def _parcel(order: Order, parcel: Shipment, now: datetime) -> Phrase:
    state = "delivered" if parcel.delivered else "late" if _is_late(order, parcel, now) else "travelling"
    moment = parcel.delivered_at if parcel.delivered else parcel.estimated_delivery_at
    if parcel.stage and parcel.stage != "unreported" and not parcel.delivered:
        state = parcel.stage
    elif (state == "late" and moment is None) or (parcel.stage and (state == "late" or moment is None)):
        state, moment = "stalled", parcel.shipped_at
    when = moment and Phrase("word_when", day=moment, time=Clock(moment) if _by_the_clock(order, moment) else None)
    return Phrase(f"parcel_{state}", when=when, carrier=parcel.carrier, number=parcel.number, url=parcel.url)


def _by_the_clock(order: Order, moment: datetime) -> bool:
    return moment - order.placed_at < _BY_THE_CLOCK


def _is_late(order: Order, parcel: Shipment, now: datetime) -> bool:
    due = parcel.estimated_delivery_at
    if parcel.delivered:
        return False
    if due is None:
        return parcel.shipped_at is not None and now - parcel.shipped_at > LONGEST_JOURNEY
    return due < now if _by_the_clock(order, due) else due.astimezone(now.tzinfo).date() < now.date()


def _card(order: Order, with_items: bool, voice: Voice) -> Card:
    in_doubt = order.status == "shipped" and any(parcel.stage for parcel in order.shipments)
    awaited = [parcel for parcel in order.shipments if not parcel.delivered]
    items = labels(order, order.units) if with_items else []
    return Card(
        kind="order",
        title=order.number,
        subtitle=voice("status_sent" if in_doubt else f"status_{order.status}"),
        lines=[*map(shown, items[:MOST_LISTED]), *([voice("word_more")] if items[MOST_LISTED:] else [])],
        url=next((parcel.url for parcel in awaited or order.shipments[::-1] if parcel.url), None),
    )
