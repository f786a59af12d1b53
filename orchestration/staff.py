"""What staff do by hand: take a conversation over, reply, and hand it back."""

from sqlalchemy import Connection

from agents.desk import Desk
from agents.voice import Voice
from memory import audit, conversations, handoffs, ledger
from memory.conversation import Conversation
from memory.ledger import Status
from orchestration import alerts
from orchestration.runner import opened


async def take_over(desk: Desk, conversation_id: str, staff: str, text: str | None = None) -> None:
    """The assistant stays silent from now on. A reply takes the conversation over too."""

    def transact(connection: Connection, conversation: Conversation) -> None:
        if conversation.with_staff != "held":
            _hold(connection, conversation, staff)
        if text:
            conversations.add_messages(connection, conversation.id, [("staff", text)])
            conversation.recent.append(("staff", text))
            audit.record(connection, conversation.tenant, conversation.id, staff, "replied")
            _mail_reply(connection, desk, conversation, text)
        conversations.save(connection, conversation)

    async with opened(desk, conversation_id) as conversation:
        await desk.database.write(transact, conversation)


async def hand_back(desk: Desk, conversation_id: str, staff: str) -> None:
    """Closes the conversation's handoffs. Only what the shopper writes from now on can escalate it again."""

    def transact(connection: Connection, conversation: Conversation) -> None:
        conversation.with_staff, conversation.wants_contact = None, False
        conversation.misses, conversation.referred, conversation.focus.fragments = 0, [], []
        handoffs.change(connection, conversation.id, status="closed", staff=staff, due_at=None)
        audit.record(connection, conversation.tenant, conversation.id, staff, "handed_back")
        conversations.save(connection, conversation)

    async with opened(desk, conversation_id) as conversation:
        await desk.database.write(transact, conversation)


def _mail_reply(connection: Connection, desk: Desk, conversation: Conversation, text: str) -> None:
    """It quotes nothing of the chat, so a guest who gives a stranger's address gets no word of theirs sent there."""
    if address := alerts.contact_for(connection, conversation):
        voice = Voice(desk.tenant, conversation.language)
        subject, body = voice("mail_staff_reply_subject"), voice("mail_text", text=text)
        desk.post.to_shopper(connection, conversation.id, address, subject, body)


def _hold(connection: Connection, conversation: Conversation, staff: str) -> None:
    if conversation.proposal:
        ledger.withdraw(connection, conversation.proposal.id, Status.EXPIRED)
    conversation.with_staff, conversation.proposal = "held", None
    conversation.tasks, conversation.buttons = [], {}
    if all(handoff.status == "closed" for handoff in handoffs.of_conversation(connection, conversation.id)):
        handoffs.add(connection, conversation, "taken_over", email=conversation.identity.customer)
    handoffs.change(connection, conversation.id, status="taken", staff=staff, due_at=None)
    audit.record(connection, conversation.tenant, conversation.id, staff, "took_over")
