"""Confirms a proposal for whoever holds its link."""

from datetime import UTC, datetime

from sqlalchemy import Connection

from agents.desk import Desk
from agents.turn import Message
from memory.casework import ledger
from memory.casework.ledger import Action, Status
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from orchestration.correspondence.links import action_named_by
from orchestration.runner import Runner, opened


def proposal_behind(connection: Connection, desk: Desk, token: str) -> tuple[Action, Conversation] | None:
    """None unless the link is ours and its proposal is open."""
    action_id = action_named_by(desk, token)
    action = ledger.get(connection, desk.tenant.id, action_id) if action_id else None
    if action is None or action.status is not Status.PROPOSED:
        return None
    conversation = conversations.load(connection, action.tenant, action.conversation_id)
    proposal = conversation.proposal if conversation else None
    is_open = proposal and proposal.id == action.id and datetime.now(UTC) < proposal.expires_at
    return (action, conversation) if conversation and is_open else None


async def confirm(runner: Runner, desk: Desk, token: str) -> tuple[Action, Conversation] | None:
    """The action as it then stands."""
    if (found := await desk.database.read(proposal_behind, desk, token)) is None:
        return None
    action = found[0]
    async with opened(desk, action.conversation_id) as conversation:
        if await desk.database.read(proposal_behind, desk, token) is None:
            return None
        identity, addressed = conversation.identity, conversation.identity.addressed

        def restore(_connection: Connection) -> None:
            identity.addressed = addressed

        if not identity.verified(datetime.now(UTC)):  # the code has lapsed, and the link stands for this request alone
            identity.addressed, conversation.tasks = True, conversation.tasks[:1]
        await runner.run(desk, conversation, Message("yes", proposal_id=action.id), also=restore)
    return await desk.database.read(ledger.reload, action), conversation
