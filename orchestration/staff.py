"""What staff do by hand: take a conversation over, reply, close a handoff, and hand back."""

import hashlib
from datetime import UTC, datetime

from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from memory.casework import audit, drafts, handoffs, ledger, reviews
from memory.casework.handoffs import Handoff
from memory.casework.ledger import Status
from memory.chats import conversations, read_receipts
from memory.chats.conversation_state import Conversation
from memory.messaging import seen_webhooks
from orchestration import alerts
from orchestration.correspondence.sending import send_reply
from orchestration.runner import lock_on, opened

_ONLY_FOR_A_PERSON = frozenset({"asked", "misunderstood", "taken_over"})
"""Handoffs with no case of their own, which end when staff leave the chat."""


async def take_over(
    desk: Desk, conversation_id: str, staff: str, text: str | None = None, message_id: str | None = None
) -> None:
    """The assistant stays silent from now on. A reply takes the conversation over too, and stops the shopper's wait."""

    def transact(connection: Connection, conversation: Conversation) -> None:
        attempt = hashlib.sha256(repr((conversation.id, message_id, text)).encode()).hexdigest()
        if message_id and not seen_webhooks.record(connection, conversation.tenant, f"reply {attempt}"):
            return
        if conversation.with_staff != "held":
            _hold(connection, desk, conversation, staff)
        if text:
            conversations.add_messages(connection, conversation.id, [("staff", text)], author=staff)
            conversation.recent.append(("staff", text))
            handoffs.change(connection, conversation.id, status="taken", staff=staff, due_at=None, flagged=False)
            audit.record(connection, conversation.tenant, conversation.id, staff, "replied")
            _supersede_drafts(connection, conversation, staff, text)
            if conversation.thread:
                send_reply(connection, desk, conversation, text, automated=False)
            else:
                mailed = _mail_reply(connection, desk, conversation, text)
                read_receipts.mark_latest_sent(connection, conversation.id, mailed)
        conversations.save(connection, conversation)

    async with opened(desk, conversation_id) as conversation:
        await desk.database.write(transact, conversation)


def copy_address(connection: Connection, desk: Desk, conversation: Conversation) -> str | None:
    """Where a copy of a reply in the chat is mailed, if anywhere."""
    return alerts.contact_for(connection, conversation) if desk.can_mail else None


def note_reply_elsewhere(connection: Connection, conversation: Conversation, helpdesk: str, text: str) -> None:
    """A person has answered in the helpdesk. The ticket is theirs, so nothing waits for them here."""
    drop_requests(connection, conversation)
    for handoff in handoffs.unclosed(connection, conversation.id):
        _close(connection, conversation, handoff, helpdesk)
    _supersede_drafts(connection, conversation, helpdesk, text)
    conversation.with_staff = "held"
    conversations.save(connection, conversation)
    conversations.add_messages(connection, conversation.id, [("staff", text)], author=helpdesk.capitalize())
    audit.record(connection, conversation.tenant, conversation.id, helpdesk, "replied")


def drop_requests(connection: Connection, conversation: Conversation) -> None:
    """Nothing that was open can be confirmed or continued afterwards."""
    if conversation.proposal:
        ledger.withdraw(connection, conversation.proposal.id, Status.EXPIRED)
    conversation.proposal, conversation.tasks, conversation.buttons = None, [], {}


async def hand_back(desk: Desk, conversation_id: str, staff: str) -> list[Handoff]:
    """Lets the assistant answer again. Gives the handoffs that stay open, which go back to the queue."""

    def transact(connection: Connection, conversation: Conversation) -> list[Handoff]:
        unclosed = handoffs.unclosed(connection, conversation.id)
        for handoff in unclosed:
            if handoff.reason in _ONLY_FOR_A_PERSON or (len(unclosed) == 1 and _answered(connection, handoff)):
                _close(connection, conversation, handoff, staff)
        handoffs.change(connection, conversation.id, status="open", staff=None)
        handoffs.await_answer(connection, conversation.id, desk.tenant.answer_due(datetime.now(UTC)))
        _release(conversation)
        audit.record(connection, conversation.tenant, conversation.id, staff, "handed_back")
        conversations.save(connection, conversation)
        return handoffs.unclosed(connection, conversation.id)

    async with opened(desk, conversation_id) as conversation:
        return await desk.database.write(transact, conversation)


async def close(desk: Desk, handoff: Handoff, staff: str) -> None:
    """With the last one closed nobody would answer, so the assistant does. The conversation may have been deleted."""

    def transact(connection: Connection) -> None:
        unclosed = handoffs.unclosed(connection, handoff.conversation_id)
        if all(other.id != handoff.id for other in unclosed):
            return
        conversation = conversations.load(connection, handoff.tenant, handoff.conversation_id)
        _close(connection, conversation, handoff, staff)
        if conversation:
            if len(unclosed) == 1:
                _release(conversation)
            conversations.save(connection, conversation)

    async with lock_on(desk, handoff.conversation_id):
        await desk.database.write(transact)


def _supersede_drafts(connection: Connection, conversation: Conversation, staff: str, text: str) -> None:
    """One that staff pasted whole counts as sent unedited."""
    for draft in drafts.waiting_in(connection, conversation.id):
        pasted = " ".join(draft.text.split()) in " ".join(text.split())
        drafts.decide(connection, draft, "sent" if pasted else "superseded", staff)
        if draft.trace_id and not pasted:
            reviews.note_edit(connection, draft.trace_id, text)


def _answered(connection: Connection, handoff: Handoff) -> bool:
    messages = conversations.history(connection, handoff.conversation_id)
    return any(message["role"] == "staff" and message["created_at"] >= handoff.created_at for message in messages)


def _close(connection: Connection, conversation: Conversation | None, handoff: Handoff, staff: str) -> None:
    handoffs.change_one(connection, handoff.id, status="closed", staff=staff, due_at=None, alert_at=None)
    audit.record(connection, handoff.tenant, handoff.conversation_id, staff, "closed_handoff", reason=handoff.reason)
    if conversation:  # so that the shopper can raise it again
        conversation.referred = [case for case in conversation.referred if case.partition(":")[0] != handoff.reason]


def _release(conversation: Conversation) -> None:
    """Only what the shopper writes from now on can escalate it again."""
    conversation.with_staff, conversation.wants_contact = None, False
    conversation.misses, conversation.focus.goods = 0, []


def _mail_reply(connection: Connection, desk: Desk, conversation: Conversation, text: str) -> bool:
    """It quotes nothing of the chat, so a guest who gives a stranger's address gets no word of theirs sent there."""
    if address := copy_address(connection, desk, conversation):
        voice = Voice(desk.tenant, conversation.language)
        subject, body = voice("mail_staff_reply_subject"), voice("mail_text", text=text)
        desk.mail.to_shopper(connection, conversation.id, address, subject, body)
    return address is not None


def _hold(connection: Connection, desk: Desk, conversation: Conversation, staff: str) -> None:
    if conversation.proposal:
        notice = Voice(desk.tenant, conversation.language)("set_aside_for_staff")
        conversations.add_messages(connection, conversation.id, [("agent", notice)])
    drop_requests(connection, conversation)
    conversation.with_staff = "held"
    if not handoffs.unclosed(connection, conversation.id):
        handoffs.add(connection, conversation, "taken_over", email=conversation.identity.customer)
    handoffs.change(connection, conversation.id, status="taken", staff=staff)
    handoffs.await_answer(connection, conversation.id, desk.tenant.answer_due(datetime.now(UTC)))
    audit.record(connection, conversation.tenant, conversation.id, staff, "took_over")
