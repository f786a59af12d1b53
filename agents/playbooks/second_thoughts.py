"""Going back on, or asking after, something that the shopper has already confirmed."""

from agents import cues
from agents.afterwards import SECOND_THOUGHTS, STANDING
from agents.details.mentions import references
from agents.findings import Finding, Referral, tell
from agents.outcomes import standing
from agents.playbooks.form import Form, Interruption, Redirect, Withdraw
from agents.voice import Phrase
from agents.wording import what
from config.intents import Intent
from memory.ledger import Action, Status

_NEVER_HAPPENED = {Status.PROPOSED, Status.DECLINED, Status.EXPIRED, Status.AWAITING_RECEIPT}
_UNDONE_BY_RESUMING = ("cancel_subscription", "pause_subscription")
_NAMED_BY = {
    "cancel": Intent.CANCEL_ORDER,
    "return": Intent.RETURN_ITEMS,
    "exchange": Intent.EXCHANGE_ITEMS,
    "refund": Intent.REFUND_REQUEST,
}


def about_an_earlier_action(form: Form) -> Interruption | None:
    detail, tenant = form.task.detail, form.turn.tenant
    if detail not in (SECOND_THOUGHTS, STANDING):
        return None
    action = _meant(form)
    if detail == STANDING:
        return standing(action, tenant) if action else None
    if action is None or action.status in (Status.REJECTED, Status.FAILED):
        return tell("declined")
    if action.status is Status.WAITING:
        return Withdraw(action)
    if action.kind in _UNDONE_BY_RESUMING and action.status is Status.DONE:
        return Redirect(Intent.SUBSCRIPTION, "resume")
    told = Phrase("too_late_to_undo", what=what(action, tenant))
    return Finding([told], referral=Referral("second_thoughts", [what(action, tenant)], action.id))


def _meant(form: Form) -> Action | None:
    """The latest action that the words fit: one of this conversation's, or an earlier one that still awaits staff."""
    text, here = form.task.text, form.turn.conversation.id
    named = cues.requests_named(text)
    verbs = [word for word, intent in _NAMED_BY.items() if intent in named]
    numbers = [found.text for found in references(text) if found.certain]
    targets = {order.id for order in form.records.orders if any(map(order.answers_to, numbers))}
    fitting = (
        action
        for action in reversed(form.records.actions)
        if action.status not in _NEVER_HAPPENED
        and (action.conversation_id == here or action.status is Status.WAITING)
        and (not numbers or action.target in targets)
        and (form.task.detail == STANDING or not verbs or action.kind.startswith(tuple(verbs)))
    )
    return next(fitting, None)
