"""A shopper's session id: the conversation's id, which is no secret, then a key that only this installation can make.

Only the conversation's id is stored, so no record, export, alert or log can give the key away.
"""

from agents.desk import Desk
from orchestration.runner import UnknownConversation
from security.signing import matches, sign

_KEY_BYTES = 16


def issue(desk: Desk, conversation_id: str) -> str:
    key = sign(desk.secret, f"session:{conversation_id}")
    return f"{conversation_id}.{key[:_KEY_BYTES].hex()}"


def unlock(desk: Desk, session_id: str) -> str:
    """The conversation's id, for a shopper who holds its key."""
    conversation_id = without_key(session_id)
    if not matches(session_id, issue(desk, conversation_id)):
        raise UnknownConversation
    return conversation_id


def without_key(session_id: str) -> str:
    return session_id.partition(".")[0]
