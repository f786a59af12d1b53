"""Runs any playbook."""

import asyncio
from dataclasses import replace

from agents import cues
from agents.findings import Finding, ask, refer
from agents.outcomes import standing
from agents.playbooks.book import ALL_WRITES, PLAYBOOKS
from agents.playbooks.form import Form, Interruption, Playbook, Records, Redirect, Split, Withdraw
from agents.playbooks.refusals import refusal
from agents.playbooks.tracking import tracking
from agents.turn import Turn
from agents.voice import Phrase
from agents.wording import listed
from config.intents import Intent
from config.tenant import Tenant
from memory import audit
from memory.conversation import Task, Words
from tools import decisions
from tools.actions.base import Denial
from tools.actions.kinds import WRITES

MOST_HANDOVERS = 3
_QUICK_TO_READ = 200
_SLOW_TO_FILL = (Intent.EDIT_ORDER, Intent.EXCHANGE_ITEMS, Intent.SUBSCRIPTION)


def offers(tenant: Tenant, intent: str, *tools: str) -> bool:
    """Whether a specialist takes this intent, and holds these tools."""
    name = tenant.specialist_for.get(intent)
    if name is None or intent in tenant.tools.disabled:
        return False
    held = tenant.specialists[name].tools
    return all(tool in held or (tool in WRITES and ALL_WRITES in held) for tool in tools)


def not_offered(task: Task) -> Finding:
    return refer("not_offered", Phrase("not_offered"), subject=task.intent)


async def follow(turn: Turn, task: Task, records: Records) -> list[Finding]:
    """What the task comes to for now. It proposes, and never writes."""
    for _ in range(MOST_HANDOVERS + 1):
        if not offers(turn.tenant, task.intent):
            return [_of(task, not_offered(task))]
        playbook, form = PLAYBOOKS[task.intent], Form(turn, task, records)
        # Reading a long message or a whole catalogue takes milliseconds, which the event loop cannot spare.
        slow = len(task.text) > _QUICK_TO_READ or task.intent in _SLOW_TO_FILL
        match await asyncio.to_thread(_fill, playbook, form) if slow else _fill(playbook, form):
            case Redirect() as redirect:
                _hand_over(turn, task, redirect)
            case Split(pins):
                parts = [task.model_copy(update=pin, deep=True) for pin in pins]
                return [finding for part in parts for finding in await follow(turn, part, records)]
            case Withdraw(action):
                withdrawn = await turn.desk.database.write(decisions.withdraw, action)
                return [_of(task, standing(withdrawn, turn.tenant))]
            case Finding() as finding:
                return [_of(task, finding)]
            case None:
                return [_of(task, await _conclude(playbook, form))]
    return [_of(task, refer("went_in_circles", Phrase("not_offered"), subject=task.intent))]


def _fill(playbook: Playbook, form: Form) -> Interruption | None:
    return next(filter(None, (fill(form) for fill in playbook.inputs)), None)


def _of(task: Task, finding: Finding) -> Finding:
    finding.task = task
    return finding


def _hand_over(turn: Turn, task: Task, redirect: Redirect) -> None:
    source, target = (turn.tenant.specialist_for.get(intent, "escalation") for intent in (task.intent, redirect.intent))
    if source != target:
        detail = {"to": target, "was": task.intent, "intent": redirect.intent, "order": task.order}
        turn.journal.add(audit.record, turn.tenant.id, turn.conversation.id, source, "handover", **detail)
    turn.intents.append(redirect.intent)
    task.intent, task.detail = redirect.intent, redirect.detail


async def _conclude(playbook: Playbook, form: Form) -> Finding:
    turn = form.turn
    if playbook.write is None:
        assert playbook.report
        return playbook.report(form)
    write = playbook.write(form)
    if not offers(turn.tenant, form.task.intent, write.name):
        return not_offered(form.task)
    customer = turn.conversation.identity.customer or ""
    outcome = await turn.desk.clerk.propose(write, form.record, turn.conversation.id, customer)
    if not isinstance(outcome, Denial):
        return Finding(proposal=outcome)
    if outcome.reason == "photo_needed":
        return _ask_photo(form)
    refused = refusal(outcome, form.task.order, turn.tenant)
    if outcome.reason == "final_sale" and (rest := _other_than(form, outcome.facts["items"])):
        task = Task(intent=form.task.intent, order=form.order.number, words=[Words(text=" and ".join(rest))])
        refused.buttons[:0] = [(Phrase("button_return_the_rest"), task)] if task.intent == Intent.RETURN_ITEMS else []
    if outcome.reason == "on_its_way":
        whereabouts = tracking(form)
        return replace(whereabouts, say=[*refused.say, *whereabouts.say], states=refused.states | whereabouts.states)
    return refused


def _other_than(form: Form, labels: list[str]) -> list[str]:
    lines = (line for line in form.order.lines if line.id in form.units and line.label not in labels)
    return [f"{form.units[line.id]} {line.label}" for line in lines]


def _ask_photo(form: Form) -> Finding:
    latest, items = form.task.words[-1], listed([line.label for line in form.order.lines if line.id in form.units])
    if latest.answering and "photo" in latest.answering.inputs and cues.HAS_NONE.search(latest.text):
        note = Phrase("no_photo", items=items, order=form.order.number)
        return refer("no_photo", note, subject=form.order.number, checked=[note])
    return ask("photo", Phrase("ask_photo", items=items))
