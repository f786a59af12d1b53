"""Works out what each item is to be swapped for."""

from collections.abc import Mapping, Sequence

from agents.findings import Finding, ask
from agents.playbooks.form import Form
from agents.playbooks.selection import LineRequest, select
from agents.playbooks.which_items import ask_if_unsettled, settle_counts
from agents.replies.voice import Phrase, WordList
from agents.replies.wording import shown
from config.intents import Intent
from memory.chats.requests import Instead, Mention, Statement, Task
from tools.commerce import Line, Product, Variant

_MOST_OPTIONS = 8


def exchange(form: Form) -> Finding | None:
    selection = select(form)
    return ask_if_unsettled(form, selection) or settle_swaps(form, selection.chosen)


def settle_swaps(form: Form, chosen: Mapping[str, LineRequest]) -> Finding | None:
    """One wish for several lines, as in "both in large", is for each of them."""
    wished = [choice.wishes for choice in chosen.values() if choice.wishes]
    for line in form.order.lines_in(chosen):
        product, wanted = _wanted(form, line, chosen[line.id].wishes or (wished[0] if len(wished) == 1 else ()))
        in_stock = [variant for variant in wanted if variant.available]
        if form.task.fault and [variant.id for variant in wanted] == [line.variant_id]:
            in_stock = wanted  # the rule looks at today's stock, and offers the refund if there is none
        if len(in_stock) != 1:
            return ask_variant(form, line, product, wanted)
        form.swaps[line.id] = in_stock[0]
    return settle_counts(form, chosen)


def _wanted(form: Form, line: Line, wishes: Sequence[Instead]) -> tuple[Product | None, list[Variant]]:
    product = form.product(line.product_id)
    if product is None:
        return None, []
    meant = form.variants(wishes, product, line.options)
    if meant == [] and len(others := form.products(wishes[-1])) == 1 and others[0] is not product:
        product, meant = others[0], form.variants(wishes[-1:], others[0], line.options) or list(others[0].variants)
    replaces = bool(form.task.fault) or any(wish.same for wish in wishes)
    if meant is None:
        same = [variant for variant in product.variants if variant.id == line.variant_id]
        return product, same if replaces else _alternatives(line, product)
    unchanged = [variant.id for variant in meant] == [line.variant_id] and not replaces
    return product, _alternatives(line, product) if unchanged else meant


def ask_variant(form: Form, line: Line, product: Product | None, wanted: Sequence[Variant]) -> Finding:
    in_stock = [variant for variant in wanted if variant.available]
    options = in_stock or [variant for variant in _alternatives(line, product) if variant.available] if product else []
    item, notes = shown(product.title if product else line.title), []
    if not in_stock:
        named = WordList([_label(variant) for variant in wanted[:3]], "or") if wanted and wanted[0].options else None
        notes = [Phrase("variant_out_of_stock" if wanted else "variant_unknown", item=item, variant=named)]
    if not options:
        instead = Intent.CANCEL_ORDER if form.order.status == "unfulfilled" else Intent.RETURN_ITEMS
        instead = Intent.REFUND_REQUEST if form.task.fault else instead
        said = [Statement(items=[Mention(line=line.id)])]
        task = Task(intent=instead, detail=form.task.detail, order=form.order.number, said=said)
        button = Phrase(f"button_{instead}", order=form.order.number), task
        return Finding([*notes, Phrase("no_other_variant", item=item)], buttons=[button], offer_person=True)
    labels = {
        _label(variant): Statement(items=[Mention(instead=Instead(variant=variant.id))])
        for variant in options[:_MOST_OPTIONS]
    }
    finding = ask("variant", Phrase("ask_variant", item=item, options=WordList(list(labels), "or")), labels, line.id)
    finding.say[:0] = notes
    return finding


def _alternatives(line: Line, product: Product | None) -> list[Variant]:
    """The other variants, those most like the line's first. A product with no others can only be replaced."""
    variants = list(product.variants) if product else []
    others = [variant for variant in variants if variant.id != line.variant_id or not line.options] or variants
    return sorted(others, key=lambda variant: len(variant.options.items() - line.options.items()))


def _label(variant: Variant) -> str:
    return shown(" / ".join(variant.options.values()) or variant.sku)
