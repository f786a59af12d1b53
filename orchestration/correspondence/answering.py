"""Sends or drafts a turn's reply, in the transaction that stores the turn."""

from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from agents.reply import Reply
from agents.turn import Development, Message, Overdue, Turn
from config.intents import Intent
from memory.casework import drafts, handoffs, ledger
from memory.casework.drafts import Draft
from memory.casework.ledger import Status
from memory.chats.conversation_state import Thread
from memory.messaging import kept_messages
from memory.messaging.kept_messages import Kept
from orchestration.correspondence.sending import keep_open, send_note, send_reply
from orchestration.correspondence.wording import body_of
from orchestration.state import GraphState, findings_in


def answer_in_thread(connection: Connection, turn: Turn, state: GraphState, reply: Reply) -> None:
    desk, conversation, thread = turn.desk, turn.conversation, turn.conversation.thread
    if thread is None or isinstance(turn.event, Overdue):  # an hour is no long wait for a ticket
        return
    is_message, voice = isinstance(turn.event, Message), Voice(turn.tenant)
    thread.intents = _touched(turn, reply)
    if is_message and thread.letters and not conversation.with_staff and reply.intents == [Intent.OFF_TOPIC]:
        reason = voice("kept_blocked" if reply.blocked else "kept_off_topic")
        about = turn.in_full, thread.subject, thread.address
        leave(connection, desk, thread, Kept(turn.tenant.id, thread.channel, reason, *about, False, conversation.id))
        return
    if thread.notes and conversation.with_staff == "held":
        note = voice("note_outcome", text=reply.response) if reply.response else ""
        send_note(connection, desk, conversation.id, thread, note)
    elif reply.response:
        if conversation.proposal:
            keep_open(connection, turn.tenant.id, thread, conversation.proposal)
        _send_or_draft(connection, turn, thread, reply, body_of(turn, state, reply))
    if thread.notes:
        _tell_staff(connection, turn, thread, state)


def leave(connection: Connection, desk: Desk, thread: Thread | None, message: Kept) -> None:
    """Keeps a message unanswered. A helpdesk may hide a bot's tickets from staff, so it is handed over there too."""
    kept_messages.add(connection, message)
    if thread and not message.automated:
        note = Voice(desk.tenant)("note_left", reason=message.reason)
        send_note(connection, desk, message.conversation_id or "", thread, note, "handoff")


def _touched(turn: Turn, reply: Reply) -> list[str]:
    """A reply asks again about what is still open, and an outcome belongs to its own request."""
    event = turn.event
    own = [event.action.intent or event.action.kind] if isinstance(event, Development) else reply.intents
    reminds = isinstance(event, Message) or reply.proposal or reply.missing_inputs
    return list(dict.fromkeys([*own, *(str(task.intent) for task in turn.conversation.tasks if reminds)]))


def _send_or_draft(connection: Connection, turn: Turn, thread: Thread, reply: Reply, body: str) -> None:
    desk, conversation, offer = turn.desk, turn.conversation, reply.proposal
    if turn.tenant.channels.sends(thread.channel, thread.intents):
        send_reply(connection, desk, conversation, body, conversation.proposal if offer else None, automated=True)
        return
    whose = turn.tenant.id, conversation.id, thread.channel, thread.address, thread.subject
    proposal_id, proposal = (offer.id, offer.description) if offer else (None, None)
    intent, thread.drafted = thread.intents[0], True
    drafts.add(connection, Draft(*whose, turn.in_full, body, intent, proposal_id, proposal, turn.trace.id))
    note = Voice(turn.tenant)("note_draft", text=body, link=desk.mail.console_url, proposes=offer is not None)
    send_note(connection, desk, conversation.id, thread, note, tags=thread.intents)


def _tell_staff(connection: Connection, turn: Turn, thread: Thread, state: GraphState) -> None:
    """Of the approvals and handoffs that this turn opened."""
    desk, conversation_id, voice = turn.desk, turn.conversation.id, Voice(turn.tenant)
    for finding in findings_in(state):
        if (action := finding.action) and action.status is Status.WAITING and action.summary is None:
            summary = ledger.reload(connection, action).summary
            note = voice("note_approval", summary=summary, link=desk.mail.console_url)
            send_note(connection, desk, conversation_id, thread, note, tags=["approval"])
    for handoff in handoffs.unclosed(connection, conversation_id):
        if handoff.created_at >= turn.now:
            tags = [*thread.intents, *handoff.tags]
            send_note(connection, desk, conversation_id, thread, handoff.summary, "handoff", tags)
