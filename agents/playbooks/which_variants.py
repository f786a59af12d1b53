"""Works out what each item is to be swapped for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agents import cues
from agents.details.edits import pick_edits
from agents.details.options import pick_options
from agents.details.variants import Swap, pick_swaps, pick_variant
from agents.findings import Finding, ask
from agents.playbooks.form import Form, Interruption, Redirect
from agents.playbooks.which_items import COUNT, items, open_lines, settle_counts
from agents.voice import Listing, Phrase
from agents.wording import shown
from config.intents import Intent
from memory.conversation import Task, Words
from tools.commerce import Line, Product, Variant

_MOST_OPTIONS = 8
_PLAIN = 0.9  # the confidence of a reading that needs no second opinion; a pressed button has more
_GIVING_BACK = (Intent.RETURN_ITEMS, Intent.CANCEL_ORDER, Intent.REFUND_REQUEST)


def exchange(form: Form) -> Interruption | None:
    lines, products = open_lines(form.order), form.turn.desk.products
    swaps: dict[str, Swap] = {}
    for words in instructions(form):
        heard = pick_swaps(words.text, lines, products, lines_elsewhere(form))
        if not heard and len(swaps) == 1:  # "just two of them"
            heard = pick_swaps(words.text, [line for line in lines if line.id in swaps], products)
        swaps = merged_swaps(swaps, heard, words.text)
    if not swaps:
        if finding := items(form):
            return finding
        swaps = {line_id: swap_of(form, line_id, count) for line_id, count in form.units.items()}
    return settle_swaps(form, swaps)


def another_is_wanted(form: Form) -> Interruption | None:
    """A doubtful swap needs words or an option that ask for one. Otherwise their own verb decides, or they do."""
    task, order = form.task, form.order
    swaps = task.intent == Intent.EXCHANGE_ITEMS or task.detail == "swap"
    if not swaps or task.confidence >= _PLAIN or len(task.words) > 1 or cues.MAY_WANT_ANOTHER.search(task.text):
        return None
    named = cues.requests_named(task.text)
    products, unsent = form.turn.desk.products, order.status == "unfulfilled"
    heard = pick_swaps(task.text, order.lines, products, lines_elsewhere(form))
    if Intent.EDIT_ORDER in named or any(swap.wished for swap in heard):
        return None
    if verb := next((intent for intent in _GIVING_BACK if intent in named), None):
        return Redirect(verb)
    if unsent and ((edits := pick_edits(task.text, order.lines, products)).quantities or edits.additions):
        return None
    either = (Intent.CANCEL_ORDER, Intent.EDIT_ORDER) if unsent else (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS)
    buttons = [
        (Phrase(f"button_{intent}", order=None), Task(intent=intent, order=order.number, words=task.words))
        for intent in either
    ]
    return Finding([Phrase("ask_remedy", unsent=unsent)], buttons=buttons)


def another_instead(form: Form) -> Redirect | None:
    """In the middle of a return, they ask for another variant: "can I just get a size 5?"."""
    lines = [line for line in form.order.lines if line.id in form.units]
    later = (words.text for words in form.task.words[1:] if cues.WANTS_ANOTHER.search(words.text))
    swaps = (swap for text in later for swap in pick_swaps(text, lines, form.turn.desk.products))
    return Redirect(Intent.EXCHANGE_ITEMS) if any(swap.wished for swap in swaps) else None


def merged_swaps(earlier: dict[str, Swap], heard: list[Swap], text: str) -> dict[str, Swap]:
    """Later words correct the swaps that they name. "Only the lamp" drops the others, and keeps the lamp's wish."""
    named = {swap.line_id: _corrected(earlier.get(swap.line_id, swap), swap) for swap in heard}
    corrects = named.keys() <= earlier.keys() and not cues.ONLY.search(text)
    return earlier | named if not named or corrects or cues.ADDS.search(text) else named


def _corrected(earlier: Swap, later: Swap) -> Swap:
    return replace(later if later.wished else earlier, quantity=later.quantity or earlier.quantity)


def lines_elsewhere(form: Form) -> list[Line]:
    return [line for order in form.records.orders if order is not form.order for line in order.lines]


def instructions(form: Form) -> list[Words]:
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


def swap_of(form: Form, line_id: str, count: int | None) -> Swap:
    line = _line(form, line_id)
    for words in reversed(instructions(form)):
        if heard := pick_swaps(words.text, [line], form.turn.desk.products):
            return Swap(line_id, count, heard[0].candidates)
    product = _product(form, line)
    return Swap(line_id, count, _alternatives(line, product) if product else [])


def settle_swaps(form: Form, swaps: dict[str, Swap]) -> Finding | None:
    for swap in swaps.values():
        line = _line(form, swap.line_id)
        product = _product(form, line)
        candidates = narrowed_variants(form, line, product, swap.candidates) if product else []
        in_stock = [variant for variant in candidates if variant.available]
        if len(in_stock) != 1:
            return ask_variant(form, line, product, candidates)
        form.swaps[line.id] = in_stock[0]
    return settle_counts(form, {swap.line_id: swap.quantity for swap in swaps.values()})


def narrowed_variants(form: Form, line: Line, product: Product, candidates: list[Variant]) -> list[Variant]:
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


def ask_variant(form: Form, line: Line, product: Product | None, wanted: Sequence[Variant]) -> Finding:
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
