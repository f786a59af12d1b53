"""Settles which items, and how many of each, a request is about, or asks in one tap."""

from collections.abc import Mapping

from agents.findings import Finding, ask, tell
from agents.playbooks.form import Form
from agents.playbooks.selection import LineRequest, Selection, among, open_lines, select, without
from agents.replies.voice import Phrase, WordList
from agents.replies.wording import first_of, shown
from agents.reply import Picker, PickerLine
from memory.chats.requests import Mention, Statement
from tools.commerce import Line

_MOST_SUGGESTED, _MOST_NAMED, _MOST_IN_A_PICKER, _MOST_COUNTS = 8, 12, 50, 5


def items(form: Form) -> Finding | None:
    selection = select(form)
    return ask_if_unsettled(form, selection) or settle_counts(form, selection.chosen)


def ask_if_unsettled(form: Form, selection: Selection) -> Finding | None:
    if selection.emptied:
        return tell("declined")
    settled = (selection.chosen or selection.additions) and not (selection.doubtful or selection.unknown)
    return None if settled else ask_items(form, selection)


def settle_counts(form: Form, chosen: Mapping[str, LineRequest]) -> Finding | None:
    left = {line.id: line.quantity for line in open_lines(form.order)}
    for line in form.order.lines_in(chosen):
        most = left.get(line.id, line.quantity)
        count = chosen[line.id].count or (1 if most == 1 else None)
        if count is None:
            return _ask_count(line, "ask_count", most, range(1, min(most, _MOST_COUNTS) + 1))
        if most < count < line.quantity:
            return _ask_count(line, "fewer_left", most, range(most, most + 1))
        # "The mugs" after one was refunded means those that are left.
        form.units[line.id] = most if count == line.quantity else count
    return None


def _ask_count(line: Line, key: str, most: int, offered: range) -> Finding:
    options = {str(count): Statement(items=[Mention(count=count)]) for count in offered}
    finding = ask("items", Phrase(key, item=shown(line.label), most=most), options, line.id)
    finding.picker = Picker(lines=[_to_pick(line, most, 0)])
    return finding


def ask_items(form: Form, selection: Selection, key: str = "ask_items") -> Finding:
    """Each suggestion holds a whole choice: the lines that are settled, and one of the others."""
    lines, voice, chosen = open_lines(form.order), form.turn.voice(), selection.chosen
    doubtful, likely = among(lines, selection.doubtful), [line for line in lines if line.id in chosen]
    sure = without(likely, doubtful)
    choices = [likely, sure, *([*sure, line] for line in without(doubtful or lines, sure)[:_MOST_SUGGESTED])]
    options = {
        voice.listing(shown(line.label) for line in choice): Statement(items=[Mention(line=each.id) for each in choice])
        for choice in [choice for choice in choices if 0 < len(choice) <= _MOST_NAMED][:_MOST_SUGGESTED]
    }
    if len(doubtful or lines) > 1:
        options[voice("button_everything")] = Statement(everything=True)
    meant_first = [*likely, *without(doubtful, likely), *without(lines, [*likely, *doubtful])]
    if doubtful and 0 < len(likely) < len(lines) and len(likely) <= _MOST_NAMED and not form.task.said[-1].review:
        guess = Phrase("ask_these_items", items=WordList([shown(line.label) for line in likely]))
        finding = ask("items", guess, options, yes_means=next(iter(options.values())))
    else:
        is_cut = len(lines) > _MOST_NAMED
        labels = first_of([line.label for line in (meant_first if is_cut else lines)], _MOST_NAMED)
        finding = ask("items", Phrase(key, order=form.order.number, items=labels), options)
        finding.say += [Phrase("more_items")] if is_cut else []
    counts = {key: choice.count or 1 for key, choice in chosen.items()}
    offered = among(lines, meant_first[:_MOST_IN_A_PICKER])
    finding.picker = Picker(lines=[_to_pick(line, line.quantity, counts.get(line.id, 0)) for line in offered])
    return finding


def _to_pick(line: Line, most: int, chosen: int) -> PickerLine:
    return PickerLine(id=line.id, label=shown(line.label), most=most, chosen=min(chosen, most))
