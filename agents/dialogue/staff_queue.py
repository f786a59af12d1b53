"""What a message does while staff have the conversation, or want a way to reach the shopper."""

from agents.agenda import Agenda
from agents.findings import Finding, hand_over
from agents.interpretation.acts import ActKind, Alarm, Interpretation
from agents.interpretation.formats.identifiers import email_in
from agents.replies.voice import Phrase
from agents.turn import Turn
from config.intents import Intent
from memory.casework import audit, handoffs
from security.evidence import CaseState


def note_email(turn: Turn, agenda: Agenda) -> bool:
    """True if it is the address that staff had asked for."""
    conversation, identity, own = turn.conversation, turn.conversation.identity, turn.tenant.brand.support_email
    if "@" not in turn.text or not (email := email_in(turn.body, own) or email_in(turn.text, own)):
        return False
    if identity.customer is None and email != identity.claimed_email:
        identity.claimed_email = email
        turn.learn("email", email, "typed by the shopper, unproven", "supervisor")
    if not conversation.wants_contact:
        return False
    conversation.wants_contact = False
    turn.journal.add(handoffs.change, conversation.id, email=email)
    turn.note(Intent.HUMAN)
    agenda.findings.append(Finding([Phrase("contact_noted", email=email)], states={CaseState.WITH_STAFF}))
    return True


def while_with_staff(turn: Turn, agenda: Agenda, plain: Interpretation | None, alarm: Alarm | None) -> None:
    conversation = turn.conversation
    if conversation.with_staff == "queued" and plain and plain.acts[0].kind is ActKind.LEAVE_QUEUE:
        conversation.with_staff, conversation.wants_contact, conversation.misses = None, False, 0
        turn.journal.add(audit.record, turn.tenant.id, conversation.id, "shopper", "left_queue")
        turn.note(Intent.SMALLTALK)
        agenda.findings.append(Finding([Phrase("back_with_assistant")], states={CaseState.WITH_STAFF}))
        return
    turn.note(Intent.HUMAN)
    agenda.silent = True
    if conversation.with_staff == "held":
        agenda.findings.clear()
    if alarm in (Alarm.SAFETY, Alarm.LEGAL):  # it moves the case up the inbox
        agenda.findings.append(hand_over(alarm))
    elif conversation.with_staff == "queued" and not agenda.findings:
        agenda.findings.append(Finding([Phrase("added_for_staff")], states={CaseState.WITH_STAFF}))
