"""Works out what an edit before shipping adds, removes or swaps."""

from dataclasses import replace

from agents import cues
from agents.details.edits import Edits, pick_edits
from agents.details.items import pick_items
from agents.details.variants import pick_swaps
from agents.findings import Finding, ask
from agents.playbooks.form import Form, Interruption, Redirect
from agents.playbooks.which_items import PART_CANCELLED, ask_items, select
from agents.playbooks.which_variants import (
    ask_variant,
    instructions,
    lines_elsewhere,
    merged_swaps,
    narrowed_variants,
    settle_swaps,
    swap_of,
)
from agents.voice import Phrase
from agents.wording import listed, shown
from config.intents import Intent
from memory.conversation import Words
from tools.commerce import Line

_BARE_WORDS = 7


def edit(form: Form) -> Interruption | None:
    order, edits = form.order, _edits(form)
    if edits.ambiguous:
        return ask_items(form, edits.ambiguous)
    if edits.uncounted:
        line = edits.uncounted[0]
        return ask("items", Phrase("ask_total", item=shown(line.label), most=line.quantity))
    if not edits:
        prompt = Phrase("ask_edit", order=order.number, items=listed([line.label for line in order.lines]))
        return ask("items", prompt)
    if finding := settle_swaps(form, {swap.line_id: swap for swap in edits.swaps}) or _settle_additions(form, edits):
        return finding
    for line in order.lines:
        change = edits.quantities.get(line.id, line.quantity) - line.quantity
        if change < 0:
            form.units[line.id] = form.units.get(line.id, 0) - change
        elif change:
            form.additions[line.variant_id] = form.additions.get(line.variant_id, 0) + change
    empties = not form.swaps and not form.additions and form.units == dict(order.units)
    return Redirect(Intent.CANCEL_ORDER, "whole") if empties else None


def _edits(form: Form) -> Edits:
    total = Edits()
    cancels_some = form.task.detail == PART_CANCELLED and cues.VERBS[Intent.CANCEL_ORDER].search(form.task.text)
    for words in [] if cancels_some else instructions(form):
        heard = _edits_in(form, words, total)
        if not (heard or heard.ambiguous or heard.uncounted):
            continue
        touched = {*heard.quantities, *(swap.line_id for swap in heard.swaps)}
        swaps = (
            merged_swaps({swap.line_id: swap for swap in total.swaps}, heard.swaps, words.text) if heard.swaps else {}
        )
        earlier = total if cues.ADDS.search(words.text) or total.ambiguous else Edits()
        total = Edits(
            {line: count for line, count in earlier.quantities.items() if line not in touched} | heard.quantities,
            list(swaps.values()) or [swap for swap in earlier.swaps if swap.line_id not in touched],
            earlier.additions + heard.additions,
            heard.ambiguous,
            heard.uncounted,
        )
    if form.task.detail in ("remove", PART_CANCELLED) and not (
        total.quantities or any(swap.wished for swap in total.swaps)
    ):
        total = replace(total, swaps=[])  # things that are only named are to go, and not to change
    return _edits_by_item(form, total) if total.ambiguous or not (total or total.uncounted) else total


def _edits_in(form: Form, words: Words, so_far: Edits) -> Edits:
    """Words that leave out the item or the verb take it from the change that is being made already."""
    text, lines, products = words.text, form.order.lines, form.turn.desk.products
    if so_far.uncounted and (total := pick_edits(f"quantity {text}", so_far.uncounted, products)).quantities:
        return total
    heard = pick_edits(text, lines, products, lines_elsewhere(form))
    if not so_far or heard.additions or any(swap.wished for swap in heard.swaps):
        return heard
    named = pick_items(text, lines)
    is_bare = cues.word_count(text) <= _BARE_WORDS and not named.ruled_out and not cues.requests_named(text)
    changing = [line for line in lines if line.id in {*so_far.quantities, *(swap.line_id for swap in so_far.swaps)}]
    removes = not so_far.additions and all(so_far.quantities.get(it.id, it.quantity) < it.quantity for it in changing)
    if is_bare and removes and not any(so_far.quantities.values()) and cues.NARROWS.search(text):
        return pick_edits(f"remove {text}", lines if named.units else changing, products)
    if named.units.keys() - {line.id for line in changing}:
        carries_over = is_bare and removes and not heard.quantities
        return pick_edits(f"remove {text}", lines, products) if carries_over else heard
    if len(changing) != 1:
        return heard
    if so_far.swaps:
        recounted = [swap for swap in pick_swaps(text, changing, products) if swap.quantity]
        return Edits(swaps=recounted) if recounted and is_bare and cues.ONLY.search(text) else heard
    return heard or pick_edits(text, changing, products)


def _edits_by_item(form: Form, so_far: Edits) -> Edits:
    """The items were named in one message, and what to do with them in another."""
    selection, order = select(form), form.order
    if not selection.units or selection.ambiguous:
        return Edits(ambiguous=selection.ambiguous) if selection.ambiguous else so_far
    chosen = [line for line in order.lines if line.id in selection.units]
    heard = pick_edits(form.task.text, chosen, form.turn.desk.products)
    if heard.uncounted:
        return heard
    if form.task.detail in ("remove", PART_CANCELLED):
        left = {
            line_id: order.units[line_id] - (count or order.units[line_id])
            for line_id, count in selection.units.items()
        }
        return Edits(so_far.quantities | left, so_far.swaps, so_far.additions)
    if heard or form.task.detail != "swap":
        return heard
    return Edits(swaps=[swap_of(form, line_id, count) for line_id, count in selection.units.items()])


def _settle_additions(form: Form, edits: Edits) -> Finding | None:
    for addition in edits.additions:
        wanted = {variant.id for variant in addition.candidates}
        product = next((p for p in form.turn.desk.products if wanted & {variant.id for variant in p.variants}), None)
        if product is None:
            return Finding([Phrase("cannot_add")], offer_person=True)
        stand_in = Line.of(f"new:{product.id}", product, product.variants[0], 1).model_copy(update={"options": {}})
        candidates = narrowed_variants(form, stand_in, product, addition.candidates)
        in_stock = [variant for variant in candidates if variant.available]
        if len(in_stock) != 1:
            return ask_variant(form, stand_in, product, candidates)
        form.additions[in_stock[0].id] = form.additions.get(in_stock[0].id, 0) + addition.quantity
    return None
