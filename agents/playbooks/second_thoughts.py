"""Going back on, or asking after, something that the shopper has already confirmed."""

from agents.findings import Finding, Referral, tell
from agents.outcomes import standing
from agents.playbooks.form import SECOND_THOUGHTS, STANDING, Form, Interruption, Redirect, Withdraw
from agents.playbooks.which_order import latest_numbers, orders_named
from agents.replies.voice import Phrase
from agents.replies.wording import what, what_for_staff
from config.intents import Intent
from memory.casework.ledger import Action, Status
from memory.chats.requests import Statement, Task
from security.evidence import CaseState
from tools.actions.kinds import WRITES

_NEVER_HAPPENED = {Status.PROPOSED, Status.DECLINED, Status.EXPIRED, Status.AWAITING_RECEIPT}
_UNDONE_BY_RESUMING = ("cancel_subscription", "pause_subscription")


def about_an_earlier_action(form: Form) -> Interruption | None:
    detail, tenant = form.task.detail, form.turn.tenant
    if detail not in (SECOND_THOUGHTS, STANDING):
        return None
    action = _meant(form)
    if detail == STANDING:
        return _what_happens_next(form, action) if action else None
    if action is None or action.status in (Status.REJECTED, Status.FAILED):
        return tell("declined")
    if not form.turn.conversation.focus.acted and not any(said.records for said in form.task.said):
        return _offer_to_withdraw(form, action)
    if action.status is Status.WAITING:
        return Withdraw(action)
    if action.kind in _UNDONE_BY_RESUMING and action.status is Status.DONE:
        return Redirect(Intent.SUBSCRIPTION, "resume")
    told = standing(action, tenant) if action.by_staff else tell("too_late_to_undo", what=what(action, tenant))
    told.referral = Referral("second_thoughts", [what_for_staff(action, tenant)], action.id)
    return told


def _what_happens_next(form: Form, action: Action) -> Finding:
    finding, kind = standing(action, form.turn.tenant), WRITES[action.kind]
    goes_back = kind.proves in (CaseState.RETURN_OPENED, CaseState.EXCHANGE_OPENED) and not kind.promised_earlier
    if goes_back and action.status is Status.WAITING:  # the instructions come with the approval
        finding.say.append(Phrase("return_instructions_missing"))
    return finding


def _offer_to_withdraw(form: Form, action: Action) -> Finding:
    """The talk had moved on, so a "don't" may be about something else."""
    finding = standing(action, form.turn.tenant)
    if action.status is not Status.WAITING:
        return finding if action.conversation_id == form.turn.conversation.id else tell("declined")
    task = Task(intent=Intent.REFUND_STATUS, detail=SECOND_THOUGHTS, said=[Statement(records=[action.id])])
    finding.buttons = [(Phrase("button_withdraw"), task)]
    return finding


def _meant(form: Form) -> Action | None:
    """The latest action that fits: one of this conversation's, or an earlier one that still awaits staff."""
    numbers, ids = latest_numbers(form.task), [each for said in form.task.said for each in said.records]
    targets = {order.id for order in orders_named(form.records.orders, numbers)}
    known = not form.turn.conversation.identity.addressed  # anyone can claim an address
    fitting = (
        action
        for action in reversed(form.records.actions)
        if action.status not in _NEVER_HAPPENED
        and (action.conversation_id == form.turn.conversation.id or (known and action.status is Status.WAITING))
        and (not numbers or action.target in targets)
        and (not ids or action.id in ids or action.target in ids)
    )
    return next(fitting, None)
