"""Works out which items, and how many of each, a request is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agents import cues
from agents.details.items import left_after_keeping, names_other_product, pick_items
from agents.details.options import pick_options
from agents.findings import Finding, ask
from agents.playbooks.form import Form
from agents.voice import Phrase
from agents.wording import listed, shown
from config.intents import Intent
from memory.conversation import Words
from tools.commerce import Line, Order

EVERYTHING = "*"
PART_CANCELLED = "part_cancelled"
"""An edit's detail when it began as a cancellation of some items."""
COUNT = "count:"


@dataclass
class Selection:
    """A count of None is still to be asked."""

    units: dict[str, int | None] = field(default_factory=dict)
    ambiguous: list[Line] = field(default_factory=list)


def open_lines(order: Order) -> list[Line]:
    """The lines with the units not yet refunded or sent back, or all of them when none is left."""
    left = order.units - order.claimed
    lines = [line.model_copy(update={"quantity": left[line.id]}) for line in order.lines if left[line.id]]
    return lines or list(order.lines)


def items(form: Form) -> Finding | None:
    selection, lines = select(form), open_lines(form.order)
    if selection.ambiguous:
        return ask_items(form, selection.ambiguous)
    if not selection.units:
        latest = form.task.words[-1].text if form.task.words else ""
        ruled_out = pick_items(latest, lines).ruled_out
        if len(lines) > 1 or ruled_out or names_other_product(latest, lines, form.turn.desk.products):
            return ask_items(form, lines, offer_all=True)
        selection.units = {lines[0].id: None}
    return settle_counts(form, selection.units)


def settle_counts(form: Form, units: dict[str, int | None]) -> Finding | None:
    left = {line.id: line.quantity for line in open_lines(form.order)}
    for line in form.order.lines:
        if line.id in units:
            most = left.get(line.id, line.quantity)
            count = answered_count(form, line, most) or units[line.id] or (1 if most == 1 else None)
            if count is None:
                options = {str(count): str(count) for count in range(1, min(most, 5) + 1)}
                return ask("items", Phrase("ask_count", item=shown(line.label), most=most), options, COUNT + line.id)
            if most < count < line.quantity:
                return ask(
                    "items",
                    Phrase("fewer_left", item=shown(line.label), most=most),
                    {str(most): str(most)},
                    COUNT + line.id,
                )
            # "The mugs" after one was refunded means those that are left.
            form.units[line.id] = most if count == line.quantity else count
    return None


def answered_count(form: Form, line: Line, most: int) -> int | None:
    """The count in the latest answer to "how many?", unless later words have spoken of the item again."""
    if not any(words.answering for words in form.task.words):
        return None
    for words in reversed(form.task.words):
        asked = words.answering is not None and words.answering.about == COUNT + line.id
        pick = pick_items(words.text, [line.model_copy(update={"quantity": most})])
        if asked and words.text.strip().isdecimal():
            return int(words.text) or None
        if asked and (pick.everything or pick.units.get(line.id)):
            return pick.units.get(line.id) or most
        if pick.units.get(line.id) and not words.answering:
            return None
    return None


def select(form: Form) -> Selection:
    order, selection = form.order, Selection()
    for words in form.task.words:
        only_tells_the_order = form.task.intent == Intent.CANCEL_ORDER and words.answering is not None
        selection = selection if only_tells_the_order else _after(words, selection, order)
    if not selection.units and not selection.ambiguous and cues.POINTS_BACK.search(form.task.text):
        left = {line.id for line in open_lines(order)}
        earlier = pick_items(form.task.background, order.lines).units
        selection.units = {line_id: count for line_id, count in earlier.items() if line_id in left}
    return selection


def _after(words: Words, so_far: Selection, order: Order) -> Selection:
    """What is selected once these words are heard: an addition adds, and anything else replaces."""
    asked, lines = words.answering, open_lines(order)
    about_something_else = asked and (asked.about.startswith(COUNT) or {"variant", "address"} & set(asked.inputs))
    if about_something_else and not cues.ADDS.search(words.text):
        return so_far
    heard = _heard(words, so_far, order)
    if not heard.units and not heard.ambiguous:
        return so_far
    resolving = asked is not None and "items" in asked.inputs and bool(so_far.ambiguous)
    kept = so_far.units if resolving or cues.ADDS.search(words.text) else {}
    counts = {line_id: count or so_far.units.get(line_id) for line_id, count in heard.units.items()}
    # Of two lines that fit alike, one that is already refunded is not the one meant.
    still_open = [line for line in heard.ambiguous if any(line.id == other.id for other in lines)]
    if len(still_open) == 1:
        return Selection(kept | counts | {still_open[0].id: None})
    return Selection(kept | counts, still_open or heard.ambiguous)


def _heard(words: Words, so_far: Selection, order: Order) -> Selection:
    asked, lines = words.answering, open_lines(order)
    offered = asked.options if asked and "items" in asked.inputs else {}
    among = [line for line in order.lines if line.id in offered.values()]
    so_many = [
        line.model_copy(update={"quantity": so_far.units[line.id] or line.quantity})
        for line in lines
        if line.id in so_far.units
    ]
    pick = pick_items(words.text, among or order.lines)
    adds_none = pick.units.keys() <= so_far.units.keys()
    if so_many and adds_none and not among and (left := left_after_keeping(words.text, so_many)):
        return Selection(left)
    if pick.ambiguous and so_far.units and cues.OTHER.search(words.text):  # "the other jacket"
        return Selection(ambiguous=[line for line in pick.ambiguous if line.id not in so_far.units])
    if among and not (pick.units or pick.ambiguous or pick.everything):
        pick = pick_items(words.text, order.lines)
    chosen = [] if pick.units else [list(offered.values())[at] for at in pick_options(words.text, list(offered))]
    if pick.everything or EVERYTHING in chosen:
        return Selection({line.id: line.quantity for line in among or lines if not pick.units or line.id in pick.units})
    if chosen:
        return Selection(dict.fromkeys(chosen))
    if pick.units or pick.ambiguous:
        return Selection(dict(pick.units), pick.ambiguous)
    if so_far.units and cues.OTHER.search(words.text) and not cues.ORDER.search(words.text):
        return Selection(ambiguous=[line for line in lines if line.id not in so_far.units])
    if len(so_far.units) == 1:  # "just one of them"
        return Selection(dict(pick_items(words.text, [line for line in order.lines if line.id in so_far.units]).units))
    return Selection()


def ask_items(form: Form, lines: Sequence[Line], offer_all: bool = False) -> Finding:
    options = {shown(line.label): line.id for line in lines}
    if offer_all and len(lines) > 1:
        options[form.turn.voice()("button_everything")] = EVERYTHING
    prompt = Phrase("ask_items", order=form.order.number, items=listed([line.label for line in lines]))
    return ask("items", prompt, options)
