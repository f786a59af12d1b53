"""How far the messages of a conversation have got: read by staff, waiting as drafts, or with the shopper."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection

from gateway.web.access import Staff
from memory.casework import drafts
from memory.casework.drafts import Draft
from memory.chats import conversations, read_receipts
from memory.chats.conversation_state import Conversation
from orchestration.staff import copy_address

_SHOWN_OF_DRAFT = ("id", "channel", "subject", "asked", "text", "intent", "proposal", "status", "staff", "created_at")


def inbox_marks(connection: Connection, conversation_ids: Collection[str]) -> dict[str, dict[str, Any]]:
    unread = read_receipts.unread_among(connection, conversation_ids)
    channels = conversations.channels_of(connection, conversation_ids)
    return {id_: {"unread": id_ in unread, "channel": channels.get(id_)} for id_ in conversation_ids}


def progress_of(connection: Connection, staff: Staff, conversation: Conversation) -> dict[str, Any]:
    return {
        "receipts": read_receipts.of_conversation(connection, conversation.id),
        "drafts": [describe_draft(staff, draft) for draft in drafts.of_conversation(connection, conversation.id)],
        "copy_to": None if conversation.thread else copy_address(connection, staff.desk, conversation),
    }


def describe_draft(staff: Staff, draft: Draft) -> dict[str, Any]:
    shown = {name: getattr(draft, name) for name in _SHOWN_OF_DRAFT}
    return shown | {"session_id": staff.session_id(draft.conversation_id), "to": draft.recipient}
