"""A refusal gives its reason and the best alternative."""

from agents.findings import Finding, Referral
from agents.replies.voice import Phrase
from agents.replies.wording import first_of, named, windows
from agents.turn import Turn
from config.intents import Intent
from config.tenant import Tenant
from memory.chats.requests import Task
from security.evidence import CaseState
from tools.actions.base import Denial

_INSTEAD = {
    "already_shipped": (Intent.RETURN_ITEMS, Intent.TRACK_ORDER),
    "already_delivered": (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS),
    "already_cancelled": (Intent.REFUND_STATUS,),
    "already_claimed": (Intent.REFUND_STATUS,),
    "nothing_left": (Intent.REFUND_STATUS,),
    "cancel_window_passed": (Intent.TRACK_ORDER,),
    "not_shipped": (Intent.CANCEL_ORDER, Intent.TRACK_ORDER),
    "on_its_way": (Intent.TRACK_ORDER,),
    "out_of_stock": (Intent.RETURN_ITEMS,),
    "empties_order": (Intent.CANCEL_ORDER,),
}
_SHOWS = {
    "already_shipped": {CaseState.SHIPPED},
    "already_delivered": {CaseState.SHIPPED, CaseState.DELIVERED},
    "already_cancelled": {CaseState.CANCELLED},
    "return_window_passed": {CaseState.DELIVERED},
    "on_its_way": {CaseState.SHIPPED},
    "already_claimed": {CaseState.REFUNDED, CaseState.RETURN_OPENED},
    "nothing_left": {CaseState.REFUNDED},
    "duplicate_refunded": {CaseState.REFUNDED},
    "already_asked": {CaseState.WITH_STAFF},
    "other_request_open": {CaseState.WITH_STAFF},
}


def refusal(denial: Denial, order: str | None, tenant: Tenant) -> Finding:
    facts = {"order": order, **windows(*denial.rules or [tenant.policy]), **denial.facts}
    if "items" in facts:
        facts["items"] = first_of(denial.facts["items"])
    reason = Phrase(f"denied_{denial.reason}", **facts)
    if denial.hand_over:
        return Finding([reason], referral=Referral(denial.reason, [reason], order or ""), denial=denial)
    instead = _INSTEAD.get(denial.reason, ()) if order else ()
    buttons = [(Phrase(f"button_{intent}", order=order), Task(intent=intent, order=order)) for intent in instead]
    say, states = [reason, *named(denial.exceptions)], set(_SHOWS.get(denial.reason, ()))
    return Finding(
        [*say], buttons=buttons, offer_person=True, denial=denial, exceptions=denial.exceptions, states=states
    )


def unless_promised(turn: Turn, finding: Finding, order: str | None) -> Finding:
    """Staff decide what the settings refuse and the brand's own documents allow. Blocking."""
    tenant, stands_under = turn.tenant, finding.refused and finding.refused.stands_under
    for stated in turn.desk.knowledge.unset_exceptions(tenant) if stands_under else ():
        if stands_under and not stands_under(stated):
            where = Phrase("staff_promised", source=stated.statement.source, quote=stated.statement.quote)
            referral = Referral("documents_differ", [where], order or "")
            return Finding([Phrase("may_be_an_exception", order=order)], referral=referral, denial=finding.denial)
    return finding
