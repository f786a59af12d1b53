"""What to tell the shopper about an action, from its row in the ledger."""

from agents.findings import Finding, Referral
from agents.playbooks.refusals import refusal
from agents.replies.voice import Phrase, Price
from agents.replies.wording import facts_of, unpaid_bonus, what, what_for_staff
from config.tenant import Tenant
from memory.casework.ledger import Action, Status
from security.evidence import CaseState
from tools.actions.base import Denial
from tools.actions.kinds import WRITES

_HANDED_OVER = frozenset(
    {
        "disputed",
        "fee_takes_all",
        "no_address",
        "not_a_parcel",
        "not_paid",
        "over_max_refund",
        "paid_elsewhere",
        "price_unknown",
        "subscription_locked",
    }
)
_LOOSE_ENDS = frozenset({"balance_moved", "bonus_unpaid", "return_left_open"})
_SAID_AS = {Status.WAITING: "waiting", Status.PENDING: "pending", Status.FAILED: "failed", Status.REJECTED: "rejected"}


def standing(action: Action, tenant: Tenant) -> Finding:
    """Where the action stands. Only a row that is `done` lets a reply say that it happened."""
    kind = WRITES[action.kind]
    if action.status is Status.DONE:
        refunded = {CaseState.REFUNDED} if action.amount and kind.proves != "credited" else set()
        opening = Phrase("unasked_done" if action.by_staff else "action_approved")
        approved = [opening] if action.decided_by and not kind.promised_earlier else []
        done = Phrase(f"done_{action.kind}", **facts_of(action, tenant))
        return Finding([*approved, done, *_still_owed(action)], states={CaseState(kind.proves), *refunded})
    if action.by_staff and action.reason != "refund_failed":
        stage = "failed" if action.status is Status.EXPIRED else _SAID_AS.get(action.status, "checking")
        states = {CaseState.REFUND_PENDING} if action.status is Status.PENDING else set()
        return Finding([Phrase(f"unasked_{stage}", what=what(action, tenant))], states=states)
    if action.status is Status.EXPIRED and kind.promised_earlier:
        return Finding([Phrase("action_not_released", **facts_of(action, tenant))])
    if action.status in (Status.EXPIRED, Status.DECLINED):
        ending = "action_lapsed" if action.status is Status.EXPIRED else "action_withdrawn"
        return Finding([Phrase(ending, what=what(action, tenant))])
    if action.reason == "refund_failed" and action.amount and kind.proves not in ("refunded", "credited"):
        made = Phrase(f"done_{action.kind}", **facts_of(action, tenant) | {"amount": None})
        unpaid = Phrase("action_refund_failed", amount=Price(action.amount, action.currency))
        return Finding([made, unpaid], states={CaseState(kind.proves)})
    note = action.note if action.status is Status.REJECTED else None
    key = "unasked_failed" if action.by_staff else f"action_{_SAID_AS.get(action.status, 'checking')}"
    phrase = Phrase(key, what=what(action, tenant), note=note)
    shows = {Status.WAITING: {CaseState.WITH_STAFF}, Status.PENDING: {CaseState.REFUND_PENDING}}
    states = set(CaseState) if note else shows.get(action.status, set())  # staff vouch for a note
    return Finding([phrase], states=states)


def _still_owed(action: Action) -> list[Phrase]:
    return [Phrase("bonus_unpaid", bonus=Price(bonus, action.currency))] if (bonus := unpaid_bonus(action)) else []


def in_outline(action: Action) -> list[Phrase]:
    """For a guest who knows the order's number and email. They are told neither its items nor its sums."""
    order = action.details.get("order")
    if action.status is not Status.DONE:
        return [Phrase("unasked_under_way", order=order)]
    return [Phrase("unasked_in_brief", result=WRITES[action.kind].proves, order=order), *_note_on(action)]


def _note_on(action: Action) -> list[Phrase]:
    return [Phrase("action_note", note=action.note)] if action.note and action.status is Status.DONE else []


def outcome(action: Action, denial: Denial | None, tenant: Tenant) -> Finding:
    """The news of a change in an action, with what must follow from it."""
    finding = standing(action, tenant)
    finding.action, finding.exceptions = action, action.details.get("exceptions", ())
    if note := _note_on(action):
        finding.say, finding.states = [*finding.say, *note], set(CaseState)  # staff vouch for a note
    asked, error = what_for_staff(action, tenant), action.note if action.status is Status.FAILED else None
    checked = [Phrase("staff_action", what=asked, status=action.status, error=error)]
    if action.status is Status.FAILED or (action.flagged and action.status is not Status.WAITING):
        finding.referral = Referral(f"action_{action.status}", checked, action.id)
    elif action.status is Status.DONE and action.reason in _LOOSE_ENDS:
        finding.say += [Phrase("balance_moved")] if action.reason == "balance_moved" else []
        finding.referral = Referral(action.reason, [Phrase("staff_done", what=asked), *_still_owed(action)], action.id)
    elif action.status is Status.EXPIRED and WRITES[action.kind].promised_earlier:
        reason = action.reason if action.reason in _HANDED_OVER else "refund_not_released"
        finding.referral = Referral(reason, checked, action.id)
    elif action.status is Status.EXPIRED and not action.by_staff and (denial or action.reason in _HANDED_OVER):
        why = refusal(denial or Denial(action.reason or "", hand_over=True), action.details.get("order"), tenant)
        finding.say += why.say
        finding.buttons, finding.referral, finding.states = why.buttons, why.referral, why.states
        finding.offer_person, finding.denial = why.offer_person, why.denial
    return finding
