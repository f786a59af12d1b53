"""Runs any playbook."""

from dataclasses import replace
from typing import Any

from agents.agenda import Command
from agents.findings import TO_A_PERSON, Button, Finding, refer
from agents.outcomes import standing
from agents.playbooks import procedures, writes
from agents.playbooks.billing import CHANGES
from agents.playbooks.form import Form, Interruption, Playbook, Redirect, ShopperRecords, Split, Withdraw
from agents.playbooks.refusals import refusal, unless_promised
from agents.playbooks.registry import ALL_WRITES, playbook_for
from agents.playbooks.tracking import tracking
from agents.playbooks.which_order import WhichOrder, in_none_of_their_orders, latest_numbers, orders_named
from agents.replies.texts import built_in_texts
from agents.replies.voice import Phrase, Price
from agents.replies.wording import listed
from agents.turn import Turn
from config.intents import Intent
from config.tenant import Tenant
from memory.casework import audit
from memory.casework.ledger import Action
from memory.chats.requests import Mention, Statement, Task
from tools import decisions
from tools.actions.base import Denial, Details, Write
from tools.actions.kinds import WRITES
from tools.actions.refund_items import RefundItems
from tools.actions.replace_items import ReplaceItems
from tools.actions.return_items import ReturnItems
from tools.commerce import ZERO
from tools.retrying import read_with_retries

MOST_HANDOVERS = 3
LIKELY_ENOUGH = 0.3  # for a reading that the orders bear out
_MOST_UNLISTED, _FEW_LINES = 20, 20
_KEEPS_A_FAULT = (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS)


def offers(tenant: Tenant, intent: str, *tools: str) -> bool:
    """Whether a specialist takes this intent, and holds these tools."""
    name = tenant.specialist_for.get(intent)
    if name is None or not tenant.tools.disabled.isdisjoint((intent, *tools)):
        return False
    if tenant.procedure_for(intent):  # it reads what it collects, and writes nothing
        return True
    held = tenant.specialists[name].tools
    return all(tool in held or (tool in WRITES and ALL_WRITES in held) for tool in tools)


def not_offered(task: Task) -> Finding:
    return refer("not_offered", Phrase("not_offered"), subject=task.intent)


async def follow(turn: Turn, task: Task, records: ShopperRecords) -> list[Finding]:
    """What the task comes to for now. It proposes, and never writes."""
    if task.rivals and (finding := _settle_doubt(turn, task, records)):
        return [finding.of(task)]
    for _ in range(MOST_HANDOVERS + 1):
        if not offers(turn.tenant, task.intent):
            return [not_offered(task).of(task)]
        if task.intent in (Intent.EDIT_ORDER, Intent.EXCHANGE_ITEMS, Intent.PRICE_ADJUSTMENT):
            await _find_unlisted(turn, records)
        playbook, form = playbook_for(turn.tenant, task), Form(turn, task, records)
        match await turn.compute(_fill, playbook, form) if _is_slow(form) else _fill(playbook, form):
            case Redirect() as redirect:
                _hand_over(turn, task, redirect)
            case Split(pins):
                parts = [task.model_copy(update=pin, deep=True) for pin in pins]
                return [finding for part in parts for finding in await follow(turn, part, records)]
            case Withdraw(action):
                withdrawn = await turn.desk.database.write(decisions.withdraw, action)
                return [standing(withdrawn, turn.tenant).of(task)]
            case outcome:
                finding = outcome or await _conclude(playbook, form)
                if finding.refused:
                    finding = await turn.compute(unless_promised, turn, finding, task.order)
                return [finding.of(task)]
    return [refer("went_in_circles", Phrase("not_offered"), subject=task.intent).of(task)]


def _is_slow(form: Form) -> bool:
    """Too slow for the event loop: matching a name may run the network, and a rule looks at each line."""
    names_goods = bool(form.task.spoken_of or form.task.mentions)
    return names_goods or sum(len(order.lines) for order in form.records.orders) > _FEW_LINES


async def _find_unlisted(turn: Turn, records: ShopperRecords) -> None:
    store, known = turn.desk.providers.store, turn.desk.goods.products
    bought = (line.product_id for order in records.orders for line in order.lines if line.product_id not in known)
    if store and not records.unlisted and (ids := list(dict.fromkeys(filter(None, bought)))[:_MOST_UNLISTED]):
        products = await read_with_retries(lambda: store.products_by_id(ids))
        records.unlisted = {product.id: product for product in products}


def _settle_doubt(turn: Turn, task: Task, records: ShopperRecords) -> Finding | None:
    """The orders are evidence: a request that none of them allows is not the one meant. Otherwise the shopper picks."""
    orders = orders_named(records.orders, latest_numbers(task)) or records.orders
    offered, task.rivals = [rival for rival in task.rivals if offers(turn.tenant, rival.intent)], []

    def is_possible(rival: Task) -> bool:
        which = next((each for each in playbook_for(turn.tenant, rival).inputs if isinstance(each, WhichOrder)), None)
        return which is None or any(which.fit(Form(turn, rival, records), order) for order in orders)

    possible = list(filter(is_possible, offered)) or offered
    if not possible:
        return None
    first, acts = possible[0], playbook_for(turn.tenant, possible[0]).report is None
    needed = max(LIKELY_ENOUGH, turn.tenant.specialists[turn.tenant.specialist_for[first.intent]].min_confidence)
    if first.confidence >= needed and (not acts or len(possible) == 1 < len(offered)):
        turn.intents[:] = [first.intent if intent == task.intent else intent for intent in turn.intents]
        task.intent, task.detail, task.said[0] = first.intent, first.detail, first.said[0]
        return None
    return Finding([Phrase("ask_request")], buttons=[*map(button_for, possible), TO_A_PERSON])


def button_for(task: Task) -> Button:
    changes = task.intent == Intent.SUBSCRIPTION and task.detail in CHANGES
    if f"button_{task.intent}" not in built_in_texts():
        return Phrase("button_procedure", name=task.intent.replace("_", " ")), task
    return Phrase(f"button_{task.intent}{f'_{task.detail}' if changes else ''}", order=None), task


def not_their_order(task: Task) -> Finding:
    return refer("no_order_of_their_own", Phrase("no_order_of_their_own"), subject=task.intent)


def _fill(playbook: Playbook, form: Form) -> Interruption | None:
    task, own = form.task, form.records.orders
    if "list_orders" in playbook.reads and task.is_a_gift and not task.order:
        by_goods = any(said.names_goods for said in task.said) and not in_none_of_their_orders(form)
        if not (orders_named(own, numbers) if (numbers := latest_numbers(task)) else by_goods):
            return not_their_order(task)
    return next(filter(None, (fill(form) for fill in playbook.inputs)), None)


def _hand_over(turn: Turn, task: Task, redirect: Redirect) -> None:
    source, target = (turn.tenant.specialist_for.get(intent, "escalation") for intent in (task.intent, redirect.intent))
    if source != target:
        detail = {"to": target, "was": task.intent, "intent": redirect.intent, "order": task.order}
        turn.journal.add(audit.record, turn.tenant.id, turn.conversation.id, source, "handover", **detail)
    turn.intents.append(redirect.intent)
    keeps_fault = task.fault and redirect.intent in _KEEPS_A_FAULT
    task.intent, task.detail = redirect.intent, task.detail if keeps_fault else redirect.detail


async def _conclude(playbook: Playbook, form: Form) -> Finding:
    turn = form.turn
    if playbook.procedure:
        return await procedures.finish(form, playbook.procedure)
    if playbook.write is None:
        assert playbook.report
        return playbook.report(form)
    write = playbook.write(form)
    if isinstance(write, ReplaceItems) and not offers(turn.tenant, form.task.intent, write.name):
        write = writes.exchange(form)
    if not offers(turn.tenant, form.task.intent, write.name):
        return not_offered(form.task)
    outcome = await _propose(form, write)
    if not isinstance(outcome, Denial):
        exceptions = outcome.details.get("exceptions", ())
        return Finding(proposal=outcome, exceptions=exceptions, buttons=await _credit_beside(form, write))
    return _ask_photo(form) if outcome.reason == "photo_needed" else _refuse(form, outcome)


def _refuse(form: Form, denial: Denial) -> Finding:
    """With a button for whatever part of the request, or other remedy, is still possible."""
    refused = refusal(denial, form.task.order, form.turn.tenant)
    if denial.reason == "final_sale" and (rest := _other_than(form, denial.facts["items"])):
        task = Task(intent=form.task.intent, order=form.order.number, said=[Statement(items=rest)])
        refused.buttons[:0] = [(Phrase("button_return_the_rest"), task)] if task.intent == Intent.RETURN_ITEMS else []
    if denial.reason == "cancel_window_passed" and denial.facts["only_some"]:
        lines = [line for line in form.order.lines if line.label not in denial.facts["items"]]
        said = [Statement(items=[Mention(line=line.id, every=True) for line in lines])]
        task = Task(intent=Intent.EDIT_ORDER, detail="remove", order=form.order.number, said=said)
        refused.buttons[:0] = [(Phrase("button_remove", items=listed([line.label for line in lines])), task)]
    if denial.reason == "no_store_credit" or (denial.reason == "out_of_stock" and form.task.fault):
        said = [Statement(items=_other_than(form, []), remedy="refund")]
        intent = Intent.REFUND_REQUEST if form.task.intent == Intent.EXCHANGE_ITEMS else form.task.intent
        task = Task(intent=intent, detail=form.task.detail, order=form.order.number, said=said)
        refused.say.append(Phrase("refund_possible"))
        refused.buttons = [(Phrase("button_refund_instead"), task)]
    if denial.reason == "on_its_way":
        whereabouts = tracking(form)
        return replace(whereabouts, say=[*refused.say, *whereabouts.say], states=refused.states | whereabouts.states)
    return refused


async def _credit_beside(form: Form, write: Write[Any]) -> list[Button]:
    """Store credit is suggested beside a refund that they did not choose over it, if the rules would allow it."""
    tenant = form.turn.tenant
    if type(write) not in (RefundItems, ReturnItems) or tenant.policy.store_credit_bonus_percent is None:
        return []
    in_credit = writes.in_credit(form, write)
    if form.remedy or not offers(tenant, form.task.intent, in_credit.name):
        return []
    if isinstance(action := await _propose(form, in_credit), Denial):
        return []
    credit = action.amount or Details.model_validate(action.details).expected
    label = Phrase("button_credit_instead", amount=Price(credit or ZERO, action.currency))
    return [(label, Task(intent=Command.AMEND, said=[Statement(remedy="credit")]))] if credit else []


async def _propose(form: Form, write: Write[Any]) -> Action | Denial:
    runner, conversation = form.turn.desk.action_runner, form.turn.conversation
    return await runner.propose(write, form.record, conversation.id, conversation.identity.customer or "")


def _other_than(form: Form, labels: list[str]) -> list[Mention]:
    lines = (line for line in form.order.lines if line.id in form.units and line.label not in labels)
    return [Mention(line=line.id, count=form.units[line.id]) for line in lines]


def _ask_photo(form: Form) -> Finding:
    items = listed([line.label for line in form.order.lines_in(form.units)])
    if any(said.cannot and "photo" in said.answering for said in form.task.said[-1:]):
        note = Phrase("no_photo", items=items, order=form.order.number)
        return refer("no_photo", note, subject=form.order.number, checked=[note])
    return procedures.ask_for_photo(form, Phrase("ask_photo", items=items))
