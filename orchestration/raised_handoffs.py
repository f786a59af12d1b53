"""Handoffs that no turn opens."""

from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from memory.casework import handoffs
from memory.casework.handoffs import Handoff
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from memory.messaging import outbox
from memory.messaging.outbox import Letter
from orchestration import alerts
from orchestration.correspondence.sending import send_note, send_reply
from orchestration.escalation import open_handoff
from orchestration.runner import opened


async def raise_with_note(desk: Desk, conversation_id: str, staff: str, note: str) -> Handoff:
    """Puts the conversation in the team's queue with a note, which the shopper never sees."""
    summary = Voice(desk.tenant)("staff_note", staff=staff, note=note)
    async with opened(desk, conversation_id) as conversation:
        return await desk.database.write(_open, desk, conversation, staff, "raised_by_staff", summary)


async def own_up_to_unsent_code(desk: Desk, conversation_id: str, cause: str) -> None:
    """The shopper was told that a code is on its way, and it is not."""

    def transact(connection: Connection, conversation: Conversation) -> None:
        apology, thread = Voice(desk.tenant, conversation.language)("code_not_sent"), conversation.thread
        may_speak = thread is None or desk.tenant.channels.sends(thread.channel, thread.intents)
        if may_speak and conversation.with_staff != "held":
            conversations.add_messages(connection, conversation.id, [("agent", apology)])
            send_reply(connection, desk, conversation, apology, automated=True)
        summary = Voice(desk.tenant)("staff_unsent_code", cause=cause)
        _open(connection, desk, conversation, "escalation", "mail_down", summary)

    async with opened(desk, conversation_id) as conversation:
        await desk.database.write(transact, conversation)


async def give_up_reply(desk: Desk, letter: Letter, cause: str) -> None:
    """The shopper is still waiting, and only a person can reach them now."""

    def transact(connection: Connection, conversation: Conversation) -> None:
        outbox.give_up(connection, letter, cause)
        summary = Voice(desk.tenant)("staff_unsent_reply", cause=cause)
        _open(connection, desk, conversation, "escalation", "unsent_reply", summary)

    async with opened(desk, letter.conversation_id) as conversation:
        await desk.database.write(transact, conversation)


def _open(
    connection: Connection, desk: Desk, conversation: Conversation, actor: str, reason: str, summary: str
) -> Handoff:
    """A repeat adds nothing."""
    for earlier in handoffs.of_conversation(connection, conversation.id):
        if earlier.summary == summary and earlier.status != "closed":
            return earlier
    handoff = open_handoff(connection, desk, conversation, actor, reason, summary)
    alerts.mail_ticket(connection, desk, conversation)
    if conversation.thread:
        send_note(connection, desk, conversation.id, conversation.thread, summary, "handoff")
    return handoff
