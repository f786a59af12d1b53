"""A brand's own procedures: collect the inputs, then hand over with them or call one of its tools."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import structlog

from agents.answering.tool_results import quoted
from agents.findings import Finding, Referral, ask
from agents.playbooks.form import Form, IdentityLevel, Input, Interruption, Playbook
from agents.playbooks.selection import select
from agents.playbooks.which_address import address
from agents.playbooks.which_items import ask_if_unsettled
from agents.playbooks.which_order import WhichOrder, ask_which, in_none_of_their_orders
from agents.replies.voice import Phrase
from agents.turn import Message
from config.procedures import ABOUT_AN_ORDER, Collected, Procedure
from config.tenant import Tenant
from memory.chats.requests import Statement
from tools.own_tools import lent_tools
from tools.providers import ProviderError

log = structlog.get_logger()

_ANY_ORDER = WhichOrder(lambda _, order: 1 + (order.status in ("shipped", "delivered")))


def playbook(tenant: Tenant, procedure: Procedure, has_no_order: bool) -> Playbook:
    """It meets no window. Only an order, or a tool that is about a customer, calls for knowing who they are."""
    of_an_order = procedure.needs_an_order and not has_no_order
    is_private = procedure.tool is not None and not lent_tools(tenant)[procedure.tool].rules.public
    left_out = ("order",) if of_an_order else ABOUT_AN_ORDER
    asked = [each for each in procedure.collect if each.name not in left_out]
    return Playbook(
        ("list_orders",) if of_an_order else (),
        (*([_order] if of_an_order else []), *map(_input_for, asked)),
        level=IdentityLevel.VERIFIED if of_an_order or is_private else IdentityLevel.ANONYMOUS,
        procedure=procedure,
    )


def _input_for(wanted: Collected) -> Input:
    own = partial(free_text, wanted.name, Phrase("as_written", text=wanted.ask), wanted.pattern)
    reason = partial(free_text, "reason", Phrase("ask_details"), None)
    built_in: dict[str, Input] = {"items": _items, "photo": _photo, "address": _address, "reason": reason}
    return built_in.get(wanted.name, own)


def _lacks(form: Form, name: str) -> bool:
    """They have said that they cannot give it, so staff get the case without."""
    return any(said.cannot and name in said.answering for said in form.task.said)


def _with_a_way_out(form: Form, finding: Finding | None, label: str = "button_not_listed") -> Finding | None:
    if finding and finding.question:
        finding.question.options[form.turn.voice()(label)] = Statement(cannot=True)
    return finding


def _order(form: Form) -> Interruption | None:
    gave_a_number = any(said.orders for said in form.task.said)
    if _lacks(form, "order") or not (form.records.orders or gave_a_number):
        return None
    if not form.task.order and in_none_of_their_orders(form) and not gave_a_number:
        return _with_a_way_out(form, ask_which(form, form.records.orders, Phrase("ask_order_holding")))
    if outcome := _ANY_ORDER(form):
        return _with_a_way_out(form, outcome) if isinstance(outcome, Finding) else outcome
    form.fields["order"] = form.order.number
    return None


def _about_the_order(name: str) -> Callable[[Callable[[Form], Finding | None]], Input]:
    return lambda fill: lambda form: fill(form) if form.orders and not _lacks(form, name) else None


@_about_the_order("items")
def _items(form: Form) -> Finding | None:
    selection = select(form)
    counts = {line: f"{choice.count} × " if choice.count else "" for line, choice in selection.chosen.items()}
    form.fields["items"] = ", ".join(counts[line.id] + line.label for line in form.order.lines_in(counts))
    return _with_a_way_out(form, ask_if_unsettled(form, selection))


@_about_the_order("address")
def _address(form: Form) -> Finding | None:
    finding = address(form)
    form.fields["address"] = ", ".join(filter(None, form.address.model_dump().values())) if form.address else ""
    return finding


def _photo(form: Form) -> Finding | None:
    if photos := form.turn.conversation.photos:
        form.fields["photo"] = form.turn.voice()("photos_attached", count=len(photos))
    if photos or _lacks(form, "photo"):
        return None
    return _with_a_way_out(form, ask_for_photo(form, Phrase("ask_any_photo")), "button_do_not_have")


def ask_for_photo(form: Form, prompt: Phrase) -> Finding:
    """Someone who has just sent a file is told why it will not do."""
    sent = form.turn.event.attachments if isinstance(form.turn.event, Message) else ()
    return ask("photo", Phrase("pdf_is_no_photo") if any(not file.is_photo for file in sent) else prompt)


def free_text(name: str, prompt: Phrase, pattern: str | None, form: Form) -> Finding | None:
    """An input that is kept as the shopper typed it."""
    if given := [said.answers[name] for said in form.task.said if name in said.answers]:
        form.fields[name] = given[-1]
    if given or _lacks(form, name):
        return None
    finding = ask(name, prompt, takes=pattern or "")
    if name in form.task.said[-1].answering:
        finding.say.insert(0, Phrase("answer_did_not_fit"))
    return _with_a_way_out(form, finding, "button_do_not_have")


async def finish(form: Form, procedure: Procedure) -> Finding:
    """If an input is lacking or the tool fails, staff take the tool's place."""
    turn, fields = form.turn, {name: value for name, value in form.fields.items() if value}
    say = [Phrase("as_written", text=procedure.reply)] if procedure.reply else []
    turn.conversation.photos = [] if "photo" in fields else turn.conversation.photos
    if procedure.tool and fields.keys() >= set(procedure.inputs):
        tool = lent_tools(turn.tenant)[procedure.tool]
        try:
            finding = await quoted(turn, tool, form.task.asked, fields)
            return replace(finding, say=[*finding.say, *say], rewordable=False)
        except ProviderError as error:
            log.warning("procedure_tool_failed", tool=tool.name, error=str(error))
    reason = form.task.intent if form.task.intent not in turn.tenant.procedures else "by_procedure"
    checked = [Phrase("staff_procedure", name=form.task.intent.replace("_", " "))]
    subject = "/".join([form.task.intent, *(fields.get(name, "") for name in procedure.inputs)])
    referral = Referral(reason, checked, subject, tags=procedure.tags, fields=fields)
    return Finding([*(say if say and not procedure.tool else [Phrase("not_offered")])], referral=referral)
