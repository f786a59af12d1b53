"""The remaining inputs of requests about an order, and how well an order fits each request."""

from collections.abc import Callable

from agents import cues
from agents.details.addresses import address_in, addresses_meant
from agents.details.items import names_other_product, pick_items
from agents.details.mentions import references
from agents.details.naming import goods_in
from agents.details.variants import pick_swaps
from agents.findings import Finding, ask
from agents.playbooks.form import Form, Input, Interruption, Redirect
from agents.playbooks.refusals import refusal
from agents.playbooks.which_items import PART_CANCELLED, open_lines, select
from agents.playbooks.which_order import ask_which
from agents.understanding.reading import UNWANTED
from agents.voice import Listing, Phrase
from config.intents import Fault, Intent
from tools.actions.base import Case, Denial, Found, Reserved, Verdict
from tools.actions.orders import claimable
from tools.commerce import Order

Rule = Callable[[Case[Order]], Verdict]


def anything_claimable(case: Case[Order]) -> Verdict:
    verdicts = [claimable(case, {line.id: 1}) for line in open_lines(case.record)]
    return next((verdict for verdict in verdicts if not isinstance(verdict, Denial)), verdicts[0])


def allowed_by(rule: Rule) -> Input:
    """Refuses at once what the rule would refuse whatever the details, so that none are asked for in vain."""

    def check(form: Form) -> Finding | None:
        verdict = _verdict(rule, form, form.order)
        return refusal(verdict, form.order.number, form.turn.tenant) if isinstance(verdict, Denial) else None

    return check


def fit_by(rule: Rule, status: str) -> Callable[[Form, Order], int]:
    def fit(form: Form, order: Order) -> int:
        allowed = not isinstance(_verdict(rule, form, order), Denial)
        return (2 if allowed else 0) + (order.status == status) if allowed or order.status == status else 0

    return fit


def swappable(form: Form, order: Order) -> int:
    """An order that has not shipped can be edited instead, and comes first if it is the one being talked about."""
    if order.status != "unfulfilled":
        return fit_by(anything_claimable, "delivered")(form, order)
    return 4 if order.number in form.turn.conversation.focus.orders else 2


def on_its_way(form: Form, order: Order) -> int:
    return order.status in ("unfulfilled", "shipped")


def arrived(form: Form, order: Order) -> int:
    parcels = [parcel for parcel in order.shipments if parcel.delivered]
    lately = any(not parcel.delivered_at or (form.turn.now - parcel.delivered_at).days <= 14 for parcel in parcels)
    return 3 if lately else 2 if order.status == "shipped" else bool(parcels)


def _verdict(rule: Rule, form: Form, order: Order) -> Verdict:
    return rule(Case(form.turn.tenant, Found(order), Reserved(), form.turn.now))


def when(status: str, intent: Intent, detail: str | None = None) -> Input:
    return lambda form: Redirect(intent, detail) if form.order.status == status else None


def holds_what_is_named(form: Form) -> Finding | None:
    """Asks, when they name a product and the order that would be assumed has none."""
    latest, lines = form.task.words[-1].text if form.task.words else "", form.order.lines
    if references(latest) or not form.turn.desk.catalogue.named_in(latest) or pick_items(latest, lines).units:
        return None
    elsewhere = names_other_product(latest, lines, form.turn.desk.products)
    return ask_which(form, [form.order], Phrase("ask_order_holding")) if elsewhere else None


def whole_order(form: Form) -> Redirect | None:
    """Cancelling only some of an order is an edit."""
    order, text = form.order, form.task.text
    named = {product.id for product in goods_in(text, form.turn.desk.products)} if cues.KEEPS.search(text) else set()
    keeps_another_order = named and named.isdisjoint(line.product_id for line in order.lines)
    if form.task.detail == "whole" or keeps_another_order:
        return None
    selection = select(form)
    wanted = {line_id: count or order.units[line_id] for line_id, count in selection.units.items()}
    later = " ".join(words.text for words in form.task.words[1:] if not words.answering)
    all_of_it = cues.CANCELS_AN_ORDER.search(text) and not cues.ONLY.search(later) and not cues.KEEPS.search(text)
    undecided = selection.ambiguous and not pick_items(text, order.lines).recounted
    some = (wanted or undecided) and wanted != dict(order.units)
    return Redirect(Intent.EDIT_ORDER, PART_CANCELLED) if some and not all_of_it else None


def swap_after_delivery(form: Form) -> Redirect | None:
    swaps = form.task.detail == "swap" or cues.VERBS[Intent.EXCHANGE_ITEMS].search(form.task.text)
    return Redirect(Intent.EXCHANGE_ITEMS) if swaps and form.order.status == "delivered" else None


def before_shipping(form: Form) -> Redirect | None:
    """What has not been sent can only be unwanted, or chosen wrongly."""
    if form.order.status != "unfulfilled":
        return None
    if any(swap.wished for swap in pick_swaps(form.task.text, form.order.lines, form.turn.desk.products)):
        return Redirect(Intent.EDIT_ORDER, "swap")
    return Redirect(Intent.CANCEL_ORDER) if form.task.detail == UNWANTED else None


def reason(form: Form) -> Interruption | None:
    if form.task.detail == UNWANTED:
        return Redirect(Intent.RETURN_ITEMS)
    if form.task.detail in set(Fault):
        return None
    voice = form.turn.voice()
    options = {voice(f"reason_{fault}"): str(fault) for fault in (*Fault, UNWANTED)}
    return ask("reason", Phrase("ask_reason", order=form.order.number), options)


def not_here(form: Form) -> Redirect | None:
    """A parcel still on its way is late, not lost."""
    return None if any(parcel.delivered for parcel in form.order.shipments) else Redirect(Intent.TRACK_ORDER)


def address(form: Form) -> Finding | None:
    current, unfinished = form.order.address, ""
    missing: list[str] = []
    for words in form.task.words:
        found = address_in(words.text, form.address or current, partial=not unfinished)
        if unfinished and not (found and found.address):
            found = address_in(f"{unfinished}, {words.text}", current)
        meant = [] if found else addresses_meant(words.text, form.order, form.records.orders)
        if len(meant) == 1:
            form.address, unfinished, missing = meant[0], "", []
        elif found and found.address:
            form.address, unfinished, missing = found.address, "", []
        elif found:
            form.address, unfinished, missing = None, f"{unfinished}, {words.text}".lstrip(", "), found.missing
    if form.address:
        return None
    parts = Listing([Phrase(f"address_{part}") for part in missing]) if missing else None
    return ask("address", Phrase("ask_address", order=form.order.number, parts=parts))
