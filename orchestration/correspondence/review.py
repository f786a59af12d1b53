"""Staff send, edit or discard a draft."""

from sqlalchemy import Connection

from agents.desk import Desk
from memory.casework import audit, drafts, ledger, reviews
from memory.casework.drafts import Draft, Status
from memory.chats import conversations
from memory.chats.conversation_state import Conversation, OpenProposal
from orchestration.correspondence.sending import send_reply
from orchestration.runner import UnknownConversation, opened
from orchestration.staff import drop_requests


class CannotSend(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


async def review(desk: Desk, draft: Draft, staff: str, text: str | None) -> Status:
    """Sends `text` in the draft's place, or discards the draft if there is none."""
    async with opened(desk, draft.conversation_id) as conversation:
        status = await desk.database.write(_decide, desk, conversation, draft, staff, text)
    desk.mail.hurry()
    return status


def _decide(
    connection: Connection, desk: Desk, conversation: Conversation, seen: Draft, staff: str, text: str | None
) -> Status:
    if (draft := drafts.get(connection, seen.tenant, seen.id)) is None:
        raise UnknownConversation
    if draft.status != "waiting":
        raise ledger.AlreadyDecided(draft.status)
    if text and draft.channel not in desk.tenant.channels.configured:
        raise CannotSend("channel_removed", f"channels.{draft.channel} is no longer in tenant.yaml.")
    proposal = _still_open(connection, conversation, draft)
    proposes = bool(text and draft.proposal and _plain(draft.proposal) in _plain(text))
    if proposes and not proposal:
        raise CannotSend("proposal_closed", "What this draft offers is no longer open. Edit it out, or discard it.")
    if proposal and not proposes and not _outlives(connection, conversation, proposal, draft, text):
        drop_requests(connection, conversation)
    status: Status = "discarded" if text is None else "sent" if _plain(text) == _plain(draft.text) else "edited"
    if text:
        send_reply(connection, desk, conversation, text, proposal if proposes else None, automated=False)
    if text and status == "edited":
        conversations.add_messages(connection, conversation.id, [("staff", text)], author=staff)
        if draft.trace_id:
            reviews.note_edit(connection, draft.trace_id, text)
    drafts.decide(connection, draft, status, staff)
    audit.record(connection, draft.tenant, conversation.id, staff, f"draft_{status}")
    conversations.save(connection, conversation)
    return status


def _still_open(connection: Connection, conversation: Conversation, draft: Draft) -> OpenProposal | None:
    proposal = conversation.proposal
    if proposal is None or proposal.id != draft.proposal_id:
        return None
    action = ledger.get(connection, draft.tenant, proposal.id)
    return proposal if action and action.status is ledger.Status.PROPOSED else None


def _outlives(
    connection: Connection, conversation: Conversation, proposal: OpenProposal, draft: Draft, text: str | None
) -> bool:
    """Whether an offer that this draft no longer makes is made by another reply."""
    if text and conversation.thread and conversation.thread.is_chat:  # a "yes" to the new words would confirm it
        return False
    others = (other for other in drafts.waiting_in(connection, conversation.id) if other.id != draft.id)
    return proposal.sent_at is not None or any(other.proposal_id == proposal.id for other in others)


def _plain(text: str) -> str:
    return " ".join(text.split())
