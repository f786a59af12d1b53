"""Works out what an edit before shipping adds, removes or swaps."""

from dataclasses import replace

from agents.findings import Finding, ask
from agents.playbooks.form import Form, Interruption, Redirect
from agents.playbooks.selection import LineRequest, select
from agents.playbooks.which_items import ask_if_unsettled, ask_items
from agents.playbooks.which_variants import ask_variant, settle_swaps
from agents.replies.voice import Phrase, WordList
from agents.replies.wording import shown
from config.intents import Intent
from memory.chats.requests import Instead, Mention, Statement
from tools.commerce import Line

PART_CANCELLED = "part_cancelled"
"""An edit's detail when it began as a cancellation of some items."""
WHOLE = "whole"
"""A cancellation's detail when it began as the removal of every item."""
_MOST_PRODUCTS = 6


def edit(form: Form) -> Interruption | None:
    order, selection, detail = form.order, select(form), form.task.detail
    removes = detail in ("remove", PART_CANCELLED)
    if finding := ask_if_unsettled(form, selection):
        return finding if detail or selection.doubtful else ask_items(form, selection, "ask_edit")
    units, swaps = order.units, {}
    for key, each in selection.chosen.items():
        if each.wishes or (detail == "swap" and each.total is None):
            # Nothing has been tried on yet, so a change of size or colour is for every unit unless they count.
            swaps[key] = replace(each, count=each.count or units[key])
    for line in order.lines:
        if (choice := selection.chosen.get(line.id)) is None or line.id in swaps:
            continue
        total = _total(line, choice, removes or (bool(swaps or selection.additions) and detail != "add"), detail)
        if total is None:
            return ask("items", Phrase("ask_total", item=shown(line.label), most=line.quantity), about=line.id)
        if total < line.quantity:
            form.units[line.id] = line.quantity - total
        elif total > line.quantity:
            form.additions[line.variant_id] = total - line.quantity
    additions = (_add(form, item) for item in selection.additions)
    if finding := settle_swaps(form, swaps) or next(filter(None, additions), None):
        return finding
    empties = not form.swaps and not form.additions and form.units == dict(units)
    return Redirect(Intent.CANCEL_ORDER, WHOLE) if empties else None


def _total(line: Line, choice: LineRequest, removes: bool, detail: str | None) -> int | None:
    """How many the order should hold. A bare count is the answer to that very question."""
    if choice.total is not None:
        return choice.total
    if removes:
        return max(line.quantity - (choice.count or line.quantity), 0)
    if detail == "add":
        return line.quantity + (choice.count or 1)
    return None if choice.count == line.quantity else choice.count


def _add(form: Form, item: Mention) -> Finding | None:
    held = form.match(item, form.order.lines).lines
    wish = Instead(words=[item.words])
    products = form.products(wish, by_meaning=not held)
    products = [each for each in products if any(line.product_id == each.id for line in held)] or products
    products = products or [each for line in held[:1] if (each := form.product(line.product_id))]
    if not products:
        return Finding([Phrase("cannot_add")], offer_person=True)
    if len(products) > 1:
        options = {
            shown(each.title): Statement(items=[item.model_copy(update={"words": each.title})])
            for each in products[:_MOST_PRODUCTS]
        }
        return ask("variant", Phrase("ask_product", options=WordList(list(options), "or")), options)
    product, key = products[0], f"new:{products[0].id}"
    like = next((line for line in held if line.product_id == product.id), None)
    told = (each for said in form.task.said if said.about == key for each in said.items)
    answers = (each.instead or Instead(words=[each.words]) for each in told)
    later = [*([item.instead] if item.instead else []), *answers]
    has = like.options if like else {}
    wanted = form.variants([wish, *later], product, has) or form.variants(later, product, has)
    unnamed = [variant for variant in product.variants if like is None or variant.id == like.variant_id]
    wanted = unnamed if wanted is None else wanted
    in_stock = [variant for variant in wanted if variant.available]
    if len(in_stock) != 1:
        new_line = Line.of(key, product, product.variants[0], 1).model_copy(update={"options": {}})
        return ask_variant(form, new_line, product, wanted)
    so_far = form.order.held[in_stock[0].id]
    count = max(item.total - so_far, 0) if item.total else item.count or 1
    form.additions[in_stock[0].id] = form.additions.get(in_stock[0].id, 0) + count
    return None
