"""Works out which order a request is about."""

import re
from collections.abc import Callable, Sequence

from agents import cues
from agents.details.addresses import address_in
from agents.details.items import names_other_product, pick_items
from agents.details.mentions import Reference, references
from agents.details.options import pick_options
from agents.details.orders import pick_orders
from agents.findings import Finding, ask
from agents.playbooks.form import Form, Input, Interruption, Split
from agents.voice import Listing, Phrase
from agents.wording import shown
from config.intents import Intent
from memory.conversation import Task, Words
from tools.commerce import Order

MOST_OPTIONS = 6

Fit = Callable[[Form, Order], int]
"""How well an order suits the request. 0 means that it would be refused."""


def references_in(task: Task, words: Words) -> list[Reference]:
    """Order numbers in these words, other than those ruled out ("not 1001") or that answer some other question."""
    text = words.text
    if words.answering and not {"order", "email", "code", "photo"} & set(words.answering.inputs):
        text = text if "#" in text or cues.ORDER.search(text) else ""
    if task.intent == Intent.CHANGE_ADDRESS and (found := address_in(text)):
        text = found.rest
    if task.intent == Intent.CHANGE_ADDRESS:
        text = cues.AS_ON.sub("", text)
    ruled_out = cues.NOT_THIS_ONE.findall(text)
    return [found for found in references(text) if not any(found.text.endswith(other) for other in ruled_out)]


def latest_references(task: Task) -> list[Reference]:
    unread = (references_in(task, words) for words in reversed(task.words[task.settled :]))
    return next(filter(None, unread), [])


def orders_named(orders: Sequence[Order], mentioned: Sequence[Reference]) -> list[Order]:
    return [order for order in orders if any(order.answers_to(found.text) for found in mentioned)]


def order(fit: Fit, *, by_item: bool = False, together: bool = False) -> Input:
    """With `by_item`, later talk of items is about this order. With `together`, several orders share a reply."""

    def fill(form: Form) -> Interruption | None:
        task, own = form.task, form.records.orders
        chosen, several = [order for order in own if order.number == task.order], False
        unread = " ".join(words.text for words in task.words[task.settled :])
        may_span = by_item and (not chosen or cues.ADDS.search(unread)) and not latest_references(task)
        for words in task.words[task.settled :]:
            if picked := _pick(form, words, chosen, by_item):
                chosen, several = picked
        task.settled, task.order = len(task.words), None
        if not chosen and (several or not own):
            return _not_found(form, named=several)
        chosen = _narrow(form, chosen, several, fit)
        if may_span and len(chosen) == 1 and (others := _holding_the_rest(form, unread, chosen[0], fit)):
            return Split([{"order": order.number} for order in (*chosen, *others)])
        if len(chosen) > 1 and not several:
            return ask_which(form, chosen, Phrase("ask_order"))
        if len(chosen) > 1 and not together:
            return Split([{"order": order.number} for order in chosen])
        form.orders = chosen
        task.order = chosen[0].number if len(chosen) == 1 else None
        form.turn.conversation.focus.orders = [order.number for order in chosen]
        return None

    return fill


def _pick(form: Form, words: Words, chosen: list[Order], by_item: bool) -> tuple[list[Order], bool] | None:
    """The orders that these words point at and whether all of them are meant; None if they do not say."""
    own, asked = form.records.orders, words.answering
    mentioned = references_in(form.task, words)
    if form.task.intent != Intent.CHANGE_ADDRESS and not any(found.certain for found in mentioned):
        mentioned = _shaped_like_theirs(words, own) or mentioned
    if named := orders_named(own, mentioned):
        return named, len(named) <= len(mentioned)
    if any(found.certain for found in mentioned):
        return [], True
    offered = [order for order in own if asked and "order" in asked.inputs and order.number in asked.options.values()]
    if asked and offered and (indexes := pick_options(words.text, list(asked.options))):
        numbers = [list(asked.options.values())[index] for index in indexes]
        return [order for order in offered if order.number in numbers], True
    by_item = by_item and not _chose_an_order_last(form.task)
    stays = len(chosen) == 1 and not cues.ORDER.search(words.text) and _about_its_contents(words, chosen[0], by_item)
    if stays and not _answers_with_other_goods(form, words, chosen[0]):
        return None
    talked_of = chosen or _in_focus(form, own)
    pick = pick_orders(words.text, offered or own, form.turn.now, [order.id for order in talked_of])
    if offered and not pick.described:
        pick = pick_orders(words.text, own, form.turn.now)
    if not pick.described or not pick.orders:
        return None
    kept = [order for order in chosen if order in pick.orders and not cues.OTHER.search(words.text)]
    return (kept if kept and not pick.several else pick.orders), pick.several


def _shaped_like_theirs(words: Words, own: Sequence[Order]) -> list[Reference]:
    """Words written like this shop's order numbers, however unusual those are."""
    if words.answering and "order" not in words.answering.inputs:
        return []
    shapes = {_shape(order.number.lstrip("#")) for order in own}
    tokens = [token.strip(".,;:!?()#") for token in cues.NOT_THIS_ONE.sub("", words.text).split()]
    # A bare count has the shape of a short number too, but something follows it.
    whole = (token for token in tokens if len(token) > 4 or (token is tokens[-1] and len(tokens) > 1 < len(token)))
    return [Reference(token, certain=True) for token in whole if _shape(token) in shapes and not token.islower()]


def _shape(number: str) -> str:
    return re.sub(r"\d", "9", re.sub(r"[A-Z]", "A", number))


def _in_focus(form: Form, orders: Sequence[Order]) -> list[Order]:
    return [order for order in orders if any(map(order.answers_to, form.turn.conversation.focus.orders))]


def _chose_an_order_last(task: Task) -> bool:
    """Whether "the other one" is another order: the last choice that they were asked to make was of an order."""
    choices = [words.answering for words in task.words if words.answering and words.answering.options]
    return bool(choices) and "order" in choices[-1].inputs


def _about_its_contents(words: Words, order: Order, by_item: bool) -> bool:
    if words.answering and not {"order", "email", "code"} & set(words.answering.inputs):
        return True
    if cues.OTHER.search(words.text) or "others" in words.text:
        return by_item and len(order.lines) > 1
    return bool(pick_items(words.text, order.lines).units)


def _answers_with_other_goods(form: Form, words: Words, order: Order) -> bool:
    """Asked which items, they name one that this order lacks, so the wrong order was assumed. An edit may add it."""
    if not (words.answering and "items" in words.answering.inputs) or form.task.intent == Intent.EDIT_ORDER:
        return False
    held = pick_items(words.text, order.lines).units
    return not held and names_other_product(words.text, order.lines, form.turn.desk.products)


def _narrow(form: Form, chosen: list[Order], several: bool, fit: Fit) -> list[Order]:
    if several and (_all_named(form, chosen) or (len(chosen) == 2 and "both" in form.task.text.lower())):
        return chosen
    candidates = chosen or form.records.orders
    fits = {order.id: fit(form, order) for order in candidates}
    in_focus = _in_focus(form, candidates)
    if len(in_focus) == 1 and not several:
        points_back = not chosen and cues.POINTS_BACK.search(form.task.text) and not cues.ADDS.search(form.task.text)
        if points_back or 0 < fits[in_focus[0].id] == max(fits.values()):
            return in_focus
    if several:
        return [order for order in candidates if fits[order.id]] or candidates[:MOST_OPTIONS]
    best = max(fits.values())
    return [order for order in candidates if fits[order.id] == best] if best else (in_focus or candidates)[:1]


def _all_named(form: Form, chosen: Sequence[Order]) -> bool:
    """Orders named by number are each answered for, even those that will be refused."""
    return len(orders_named(chosen, references(form.task.text))) == len(chosen)


def _holding_the_rest(form: Form, text: str, order: Order, fit: Fit) -> list[Order]:
    """For things named that this order does not hold, the one other order that does."""
    others = [other for other in form.records.orders if other is not order and fit(form, other) == fit(form, order)]
    if not others or not pick_items(text, order.lines).units:
        return []
    here = {line.product_id for line in order.lines}
    rest = {other.id: [line for line in other.lines if line.product_id not in here] for other in others}
    holders = [other for other in others if rest[other.id] and pick_items(text, rest[other.id]).units]
    return holders if len(holders) == 1 and names_other_product(text, order.lines, form.turn.desk.products) else []


def _not_found(form: Form, named: bool) -> Finding:
    if named:
        return ask("order", Phrase("order_not_found"))
    return Finding([Phrase("no_orders")], offer_person=True)


def ask_which(form: Form, orders: Sequence[Order], prompt: Phrase) -> Finding:
    orders = orders[:MOST_OPTIONS]
    finding = ask("order", prompt, {order.number: order.number for order in orders})
    for order in orders:
        titles = list(dict.fromkeys(shown(line.title) for line in order.lines))
        items = Listing([*titles[:3], *([Phrase("word_more")] if titles[3:] else [])])
        status = Phrase(f"status_{order.status}")
        finding.say.append(Phrase("order_option", order=order.number, items=items, day=order.placed_at, status=status))
    return finding
