"""The remaining inputs of requests about an order, and how well an order fits each request."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from agents.findings import Finding, ask, refer, tell
from agents.interpretation.acts import UNWANTED
from agents.playbooks.form import Form, Input, Interruption, Redirect
from agents.playbooks.refusals import refusal
from agents.playbooks.selection import among, open_lines, select
from agents.playbooks.tracking import GONE_WRONG
from agents.playbooks.which_edits import PART_CANCELLED, WHOLE
from agents.playbooks.which_items import ask_items
from agents.playbooks.which_order import ask_which
from agents.replies.voice import Phrase
from agents.replies.wording import listed
from config.intents import Fault, Intent
from memory.chats.requests import Statement
from tools.actions.base import Case, Denial, Found, Terms, Verdict
from tools.actions.line_rules import set_for
from tools.actions.orders import claimable, not_yet_shipped, within_cancel_window
from tools.commerce import Line, Order

Rule = Callable[[Case[Order]], Verdict]


def anything_claimable(case: Case[Order]) -> Verdict:
    lines = among(case.record.lines, open_lines(case.record))
    return _for_any(claimable(_of_one_line(case, line), {line.id: 1}) for line in lines)


def anything_editable(case: Case[Order]) -> Verdict:
    if isinstance(too_late := not_yet_shipped(case), Denial):
        return _for_any([too_late])
    return _for_any(within_cancel_window(_of_one_line(case, line)) for line in case.record.lines)


def _of_one_line(case: Case[Order], line: Line) -> Case[Order]:
    """A rule reads the whole order, so asking it about every line of a long one would cost their square."""
    holding = (parcel for parcel in case.record.shipments if line.id in parcel.units)
    parcels = tuple(parcel.model_copy(update={"units": {line.id: parcel.units[line.id]}}) for parcel in holding)
    return replace(case, found=Found(case.record.model_copy(update={"lines": (line,), "shipments": parcels})))


def _for_any(verdicts: Iterable[Verdict]) -> Verdict:
    """A denial only if it makes no difference which line is meant."""
    denials: list[Denial] = []
    for verdict in verdicts:
        if not isinstance(verdict, Denial) or (denials and verdict.exceptions != denials[0].exceptions):
            return Terms()
        denials.append(verdict)
    tests = [denial.stands_under for denial in denials if denial.stands_under]
    return replace(denials[0], stands_under=lambda promised: all(test(promised) for test in tests))


def in_condition(form: Form) -> Finding | None:
    """Goods that they say are worn or opened may not meet the brand's condition, which only a person can judge."""
    lines, order = form.order.lines_in(form.units), form.order.number
    conditions = list(filter(None, set_for(form.case(form.order), lines, "return_condition")))
    if form.task.fault or not conditions or not any(said.used for said in form.task.said):
        return None
    note = Phrase("condition_in_doubt", condition="; ".join(conditions), items=listed([line.label for line in lines]))
    return refer("condition_not_met", note, subject=order, checked=[note])


def allowed_by(rule: Rule) -> Input:
    """Refuses at once what the rule would refuse whatever the details, so that none are asked for in vain."""

    def check(form: Form) -> Finding | None:
        if not isinstance(verdict := rule(case := form.case(form.order)), Denial):
            return None
        return refusal(replace(verdict, figures=case.figures), form.order.number, form.turn.tenant)

    return check


def fit_by(rule: Rule, status: str) -> Callable[[Form, Order], int]:
    def fit(form: Form, order: Order) -> int:
        allowed = not isinstance(rule(form.case(order)), Denial)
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


def when(status: str, intent: Intent, detail: str | None = None) -> Input:
    return lambda form: Redirect(intent, detail) if form.order.status == status else None


def holds_what_is_named(form: Form) -> Finding | None:
    """Asks, when they name a product and the order that would be assumed has none."""
    latest = form.task.said[-1] if form.task.said else Statement()
    found = [form.match(item, form.order.lines) for item in latest.items if item.role != "keep"]
    lacks = found and not latest.orders and all(match.elsewhere for match in found)
    return ask_which(form, [form.order], Phrase("ask_order_holding")) if lacks else None


def whole_order(form: Form) -> Interruption | None:
    """Cancelling only some of an order is an edit. Goods given in answer to "which order?" only tell which."""
    order, said = form.order, [each for each in form.task.said if "order" not in each.answering]
    telling = [each for each in said if each.everything or each.review or any(i.role != "via" for i in each.items)]
    if form.task.detail == WHOLE or not telling:
        return None
    latest, selection = telling[-1], select(form)
    acts = any(item.role == "act" for item in latest.items)
    if latest is not said[0] and not acts and not latest.review and selection.kept and not latest.everything:
        if selection.kept >= set(order.units):
            return tell("declined")
        form.task.said.append(Statement(everything=True, items=latest.items))  # "but keep the socks"
        return Redirect(Intent.EDIT_ORDER, PART_CANCELLED)
    named = {line.id for item in latest.items for line in form.match(item, order.lines).lines if item.words}
    divides = latest.everything or any(item.role == "act" and item.sure for item in latest.items)
    if named == set(order.units) and not divides:
        return None
    if latest.review or any(not item.sure for item in latest.items if form.match(item, order.lines).lines):
        return ask_items(form, selection) if len(order.lines) > 1 or latest.review else None
    if (latest.everything and not selection.kept) or not (acts or latest.everything):
        return None
    units = order.units
    counts = {key: choice.count or units[key] for key, choice in selection.chosen.items()}
    return Redirect(Intent.EDIT_ORDER, PART_CANCELLED) if counts != dict(units) else None


def swap_after_delivery(form: Form) -> Redirect | None:
    if form.order.status != "delivered" or form.task.detail in ("remove", "add", PART_CANCELLED):
        return None
    return Redirect(Intent.EXCHANGE_ITEMS) if form.task.detail == "swap" or _wishes(form) else None


def before_shipping(form: Form) -> Redirect | None:
    """What has not been sent can only be unwanted, or chosen wrongly."""
    if form.order.status != "unfulfilled":
        return None
    if _wishes(form):
        return Redirect(Intent.EDIT_ORDER, "swap")
    return Redirect(Intent.CANCEL_ORDER) if form.task.detail == UNWANTED else None


def _wishes(form: Form) -> bool:
    return any(item.instead for item in form.task.mentions)


def reason(form: Form) -> Interruption | None:
    if form.task.detail == UNWANTED:
        return Redirect(Intent.RETURN_ITEMS)
    if form.task.fault:
        return None
    voice = form.turn.voice()
    options = {voice(f"reason_{fault}"): Statement(reason=fault) for fault in (*Fault, UNWANTED)}
    return ask("reason", Phrase("ask_reason", order=form.order.number), options)


def not_here(form: Form) -> Redirect | None:
    """A parcel still on its way is late, not lost."""
    ended = any(parcel.delivered or parcel.stage in (*GONE_WRONG, "unreported") for parcel in form.order.shipments)
    return None if ended else Redirect(Intent.TRACK_ORDER)
