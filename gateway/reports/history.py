"""A conversation's messages, with what the widget and the console draw beside them."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection

from agents.reply import Awaiting, Card, Citation, Picker, Proposal, Reply
from memory.casework import ledger
from memory.chats import attachments, conversations
from memory.chats.conversation_state import Conversation, Role
from memory.chats.requests import Input
from memory.reporting import interactions
from memory.reporting.interactions import Rating


class File(BaseModel):
    id: str
    media_type: str


class Said(BaseModel):
    id: int
    role: Role
    author: str | None = None
    """The member of staff who wrote it."""
    text: str
    created_at: datetime
    trace_id: str | None = None
    message_id: str | None = None
    attachments: list[File] = []
    wordless: bool = False
    """The shopper sent only attachments, and `text` is a stand-in."""
    awaiting: Awaiting | None = None
    missing_inputs: list[Input] = []
    proposal: Proposal | None = None
    picker: Picker | None = None
    suggestions: list[str] = []
    citations: list[Citation] = []
    cards: list[Card] = []
    language: str | None = None
    feedback: Rating | None = None


class StillOpen(BaseModel):
    """What holds now, whatever the last message said."""

    proposal_id: str | None
    """The proposal that a yes would carry out."""
    handoff: Literal["open", "taken"] | None


def still_open(connection: Connection, conversation: Conversation) -> StillOpen:
    proposal, proposal_id = conversation.proposal, None
    if proposal and datetime.now(UTC) < proposal.expires_at:
        action = ledger.get(connection, conversation.tenant, proposal.id)
        proposal_id = action.id if action and action.status is ledger.Status.PROPOSED else None
    if conversation.with_staff == "held":
        return StillOpen(proposal_id=proposal_id, handoff="taken")
    waits = conversation.with_staff or conversation.referred
    return StillOpen(proposal_id=proposal_id, handoff="open" if waits else None)


def history_of(connection: Connection, conversation_id: str, after: int = 0) -> list[Said]:
    if not (messages := conversations.history(connection, conversation_id, after)):
        return []
    turns = {turn["trace_id"]: turn for turn in interactions.of_conversation(connection, conversation_id)}
    files = attachments.of_conversation(connection, conversation_id)

    def beside(message: dict[str, Any]) -> dict[str, Any]:
        if (turn := turns.get(message["trace_id"])) is None:
            return {}
        if message["role"] == "shopper":
            sent = [vars(file) for file in files if file.id in turn["attachments"]]
            return {"message_id": turn["message_id"], "attachments": sent, "wordless": not turn["message"]}
        return dict(Reply.model_validate_json(turn["reply"]), feedback=turn["rating"])

    return [Said.model_validate(beside(message) | message) for message in messages]
