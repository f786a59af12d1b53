"""Works out what each item is to be swapped for, and what an edit adds or removes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agents import cues
from agents.details.edits import Edits, pick_edits
from agents.details.items import pick_items
from agents.details.options import pick_options
from agents.details.variants import Swap, pick_swaps, pick_variant
from agents.findings import Finding, ask
from agents.playbooks.form import Form, Interruption, Redirect
from agents.playbooks.which_items import COUNT, PART_CANCELLED, ask_items, items, open_lines, select, settle_counts
from agents.voice import Listing, Phrase
from agents.wording import listed, shown
from config.intents import Intent
from memory.conversation import Task, Words
from tools.commerce import Line, Product, Variant

_MOST_OPTIONS = 8
_BARE_WORDS = 7


def exchange(form: Form) -> Interruption | None:
    lines, products = open_lines(form.order), form.turn.desk.products
    swaps: dict[str, Swap] = {}
    for words in _requests(form):
        heard = pick_swaps(words.text, lines, products, _elsewhere(form))
        if not heard and len(swaps) == 1:  # "just two of them"
            heard = pick_swaps(words.text, [line for line in lines if line.id in swaps], products)
        swaps = _merged(swaps, heard, words.text)
    if not swaps:
        if finding := items(form):
            return finding
        swaps = {line_id: _swap_of(form, line_id, count) for line_id, count in form.units.items()}
    return _settle_swaps(form, swaps)


def another_instead(form: Form) -> Redirect | None:
    """In the middle of a return, they ask for another variant: "can I just get a size 5?"."""
    lines = [line for line in form.order.lines if line.id in form.units]
    later = (words.text for words in form.task.words[1:] if cues.WANTS_ANOTHER.search(words.text))
    swaps = (swap for text in later for swap in pick_swaps(text, lines, form.turn.desk.products))
    return Redirect(Intent.EXCHANGE_ITEMS) if any(swap.wished for swap in swaps) else None


def edit(form: Form) -> Interruption | None:
    order, edits = form.order, _edits(form)
    if edits.ambiguous:
        return ask_items(form, edits.ambiguous)
    for line in edits.uncounted:
        return ask("items", Phrase("ask_total", item=shown(line.label), most=line.quantity))
    if not edits:
        prompt = Phrase("ask_edit", order=order.number, items=listed([line.label for line in order.lines]))
        return ask("items", prompt)
    if finding := _settle_swaps(form, {swap.line_id: swap for swap in edits.swaps}) or _settle_additions(form, edits):
        return finding
    for line in order.lines:
        change = edits.quantities.get(line.id, line.quantity) - line.quantity
        if change < 0:
            form.units[line.id] = form.units.get(line.id, 0) - change
        elif change:
            form.additions[line.variant_id] = form.additions.get(line.variant_id, 0) + change
    empties = not form.swaps and not form.additions and form.units == dict(order.units)
    return Redirect(Intent.CANCEL_ORDER, "whole") if empties else None


def _merged(earlier: dict[str, Swap], heard: list[Swap], text: str) -> dict[str, Swap]:
    """Later words correct the swaps that they name. "Only the lamp" drops the others, and keeps the lamp's wish."""
    named = {swap.line_id: _corrected(earlier.get(swap.line_id, swap), swap) for swap in heard}
    corrects = named.keys() <= earlier.keys() and not cues.ONLY.search(text)
    return earlier | named if not named or corrects or cues.ADDS.search(text) else named


def _corrected(earlier: Swap, later: Swap) -> Swap:
    return replace(later if later.wished else earlier, quantity=later.quantity or earlier.quantity)


def _elsewhere(form: Form) -> list[Line]:
    return [line for order in form.records.orders if order is not form.order for line in order.lines]


def _requests(form: Form) -> list[Words]:
    """The words that say what to do, and not those that only answer "which one?" or "how many?"."""
    return [
        words
        for words in form.task.words
        if not (_answers(words, "variant") or _answers_count(words))
        or cues.requests_named(words.text) & {Intent.EXCHANGE_ITEMS, Intent.EDIT_ORDER}
    ]


def _answers(words: Words, what: str) -> bool:
    return words.answering is not None and what in words.answering.inputs


def _answers_count(words: Words) -> bool:
    return words.answering is not None and words.answering.about.startswith(COUNT)


def _edits(form: Form) -> Edits:
    total = Edits()
    cancels_some = form.task.detail == PART_CANCELLED and cues.VERBS[Intent.CANCEL_ORDER].search(form.task.text)
    for words in [] if cancels_some else _requests(form):
        heard = _edits_in(form, words, total)
        if not (heard or heard.ambiguous or heard.uncounted):
            continue
        touched = {*heard.quantities, *(swap.line_id for swap in heard.swaps)}
        swaps = _merged({swap.line_id: swap for swap in total.swaps}, heard.swaps, words.text) if heard.swaps else {}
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
    heard = pick_edits(text, lines, products, _elsewhere(form))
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
    return Edits(swaps=[_swap_of(form, line_id, count) for line_id, count in selection.units.items()])


def _swap_of(form: Form, line_id: str, count: int | None) -> Swap:
    line = _line(form, line_id)
    for words in reversed(_requests(form)):
        if heard := pick_swaps(words.text, [line], form.turn.desk.products):
            return Swap(line_id, count, heard[0].candidates)
    product = _product(form, line)
    return Swap(line_id, count, _alternatives(line, product) if product else [])


def _settle_swaps(form: Form, swaps: dict[str, Swap]) -> Finding | None:
    for swap in swaps.values():
        line = _line(form, swap.line_id)
        product = _product(form, line)
        candidates = _narrowed(form, line, product, swap.candidates) if product else []
        in_stock = [variant for variant in candidates if variant.available]
        if len(in_stock) != 1:
            return _ask_variant(form, line, product, candidates)
        form.swaps[line.id] = in_stock[0]
    return settle_counts(form, {swap.line_id: swap.quantity for swap in swaps.values()})


def _settle_additions(form: Form, edits: Edits) -> Finding | None:
    for addition in edits.additions:
        wanted = {variant.id for variant in addition.candidates}
        product = next((p for p in form.turn.desk.products if wanted & {variant.id for variant in p.variants}), None)
        if product is None:
            return Finding([Phrase("cannot_add")], offer_person=True)
        stand_in = Line.of(f"new:{product.id}", product, product.variants[0], 1).model_copy(update={"options": {}})
        candidates = _narrowed(form, stand_in, product, addition.candidates)
        in_stock = [variant for variant in candidates if variant.available]
        if len(in_stock) != 1:
            return _ask_variant(form, stand_in, product, candidates)
        form.additions[in_stock[0].id] = form.additions.get(in_stock[0].id, 0) + addition.quantity
    return None


def _narrowed(form: Form, line: Line, product: Product, candidates: list[Variant]) -> list[Variant]:
    """The candidates after the answers to "which one?", and after any later word on the same item."""
    for words in form.task.words:
        if words.answering and words.answering.about == line.id and _answers(words, "variant"):
            options = words.answering.options
            offered = [variant for variant in product.variants if variant.id in options.values()]
            indexed = {list(options.values())[index] for index in pick_options(words.text, list(options))}
            by_position = [variant for variant in offered if variant.id in indexed]
            candidates = pick_variant(words.text, line, product, offered) or by_position or candidates
        elif not words.answering and words is not form.task.words[0] and cues.word_count(words.text) < 9:
            candidates = pick_variant(words.text, _as_wished(form, line, words), product) or candidates
    return candidates


def _as_wished(form: Form, line: Line, until: Words) -> Line:
    """The line as earlier words would have it, so that "make it a small" keeps the colour just asked for."""
    for words in takewhile(lambda words: words is not until, form.task.words):
        lines = [line if other.id == line.id else other for other in form.order.lines]
        for swap in pick_swaps(words.text, lines, form.turn.desk.products):
            if swap.line_id == line.id and swap.wished and len(swap.candidates) == 1:
                line = line.model_copy(
                    update={"options": swap.candidates[0].options, "variant_id": swap.candidates[0].id}
                )
    return line


def _ask_variant(form: Form, line: Line, product: Product | None, wanted: Sequence[Variant]) -> Finding:
    in_stock = [variant for variant in wanted if variant.available]
    options = in_stock or [variant for variant in _alternatives(line, product) if variant.available] if product else []
    item, notes = shown(line.title), []
    if not in_stock:
        named = Listing([_label(variant) for variant in wanted[:3]], "or") if wanted and wanted[0].options else None
        notes = [Phrase("variant_out_of_stock" if wanted else "variant_unknown", item=item, variant=named)]
    if not options:
        instead = Intent.CANCEL_ORDER if form.order.status == "unfulfilled" else Intent.RETURN_ITEMS
        task = Task(intent=instead, order=form.order.number, words=[Words(text=line.label)])
        button = Phrase(f"button_{instead}", order=form.order.number), task
        return Finding([*notes, Phrase("no_other_variant", item=item)], buttons=[button], offer_person=True)
    labels = {_label(variant): variant.id for variant in options[:_MOST_OPTIONS]}
    finding = ask("variant", Phrase("ask_variant", item=item, options=Listing(list(labels), "or")), labels, line.id)
    finding.say[:0] = notes
    return finding


def _alternatives(line: Line, product: Product | None) -> list[Variant]:
    """The other variants, those most like the line's first. A product with no others can only be replaced."""
    variants = list(product.variants) if product else []
    others = [variant for variant in variants if variant.id != line.variant_id or not line.options] or variants
    return sorted(others, key=lambda variant: len(variant.options.items() - line.options.items()))


def _label(variant: Variant) -> str:
    return shown(" / ".join(variant.options.values()) or variant.sku)


def _line(form: Form, line_id: str) -> Line:
    return next(line for line in form.order.lines if line.id == line_id)


def _product(form: Form, line: Line) -> Product | None:
    return next((product for product in form.turn.desk.products if product.id == line.product_id), None)
