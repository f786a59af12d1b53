"""A shopper's message, from any entry point to its reply."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator
from sqlalchemy import Connection

from agents.desk import Desk
from agents.reply import Reply
from agents.turn import Message
from gateway import sessions, uploads
from gateway.errors import ApiError
from gateway.service import Service
from memory.chats import attachments, conversations
from memory.chats.attachments import Attachment
from memory.chats.conversation_state import Conversation
from memory.chats.conversations import Fact
from observability.tracing import Span
from orchestration.runner import UnknownConversation, opened
from security.identity import VERIFIED_BY_CODE_FOR, SignedIdentity

MAX_MESSAGE_CHARACTERS = 4000
_BYTES_OF_A_TURN, _COPIES_OF_A_MESSAGE = 5000, 3

Id = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class Utterance(BaseModel):
    message: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_MESSAGE_CHARACTERS)]
    attachments: Annotated[list[Id], Field(max_length=uploads.MAX_PER_CONVERSATION)] | None = None
    proposal_id: Id | None = None
    change: bool = False
    picked: Annotated[dict[Id, Annotated[int, Field(ge=0, le=9999)]], Field(max_length=250)] | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.message and not self.attachments:
            raise ValueError("the message is empty")
        return self


class ChatRequest(Utterance):
    tenant_id: Id
    session_id: Id | None = None
    message_id: Id | None = None
    identity: SignedIdentity | None = None
    language: Id | None = None
    """Of the storefront's page, such as `fr` or `pt-BR`. It is the first guess at the shopper's."""
    written_early: bool = False
    """It was written before the last reply was shown, so it is no yes to what that reply proposes."""


class Session(BaseModel):
    session_id: str


class Uploaded(Session):
    id: str


async def chat(
    service: Service,
    desk: Desk,
    request: ChatRequest,
    watcher: Callable[[Span], None] | None = None,
    vouched_for: str | None = None,
    client: str | None = None,
) -> Reply:
    """`vouched_for` is an email that the entry point has proved by its own means. It never comes from the request."""
    now = datetime.now(UTC)
    proof = (vouched_for.strip().lower(), now + VERIFIED_BY_CODE_FOR) if vouched_for else None
    if request.identity:
        proof = request.identity.check(service.identity_secret(desk), desk.tenant.id, now)
    found_asked_at = await _asked_at(desk, request.session_id)
    async with service.turns.place(desk.tenant.id), _ongoing(desk, request.session_id) as conversation:
        files = await _attached(desk, conversation, request.attachments or [])
        facts = _sign_in(conversation, *proof) if proof else []
        if client and not conversation.identity.verified_until:
            await service.rates.spend_storage(client, _stored_for(request.message, conversation))
        said = request.message, request.message_id or None, request.proposal_id
        early = request.written_early or _asked_meanwhile(conversation, found_asked_at, now)
        message = Message(*said, files, early, facts, request.picked, request.change, client, language=request.language)
        reply = await service.runner.run(desk, conversation, message, watcher)
    return reply.model_copy(update={"session_id": sessions.issue(desk, conversation.id)})


async def attach(
    service: Service, desk: Desk, session_id: str | None, content: bytes, client: str | None = None
) -> Uploaded:
    async with _ongoing(desk, session_id) as conversation:
        if len(await desk.database.read(attachments.of_conversation, conversation.id)) >= uploads.MAX_PER_CONVERSATION:
            raise ApiError(413, "too_many_files", f"A conversation holds {uploads.MAX_PER_CONVERSATION} files at most.")
        attachment, kept = await service.shared.decoding.run(uploads.inspect, content, conversation.id)
        await desk.database.write_alongside(uploads.store, conversation, attachment, kept, service.settings, client)
    return Uploaded(id=attachment.id, session_id=sessions.issue(desk, conversation.id))


async def start(desk: Desk) -> Session:
    """Stores a conversation before its first message, so that even that message can be sent again safely."""
    conversation = Conversation(tenant=desk.tenant.id)
    await desk.database.write_alongside(conversations.save, conversation)
    return Session(session_id=sessions.issue(desk, conversation.id))


async def end(desk: Desk, session_id: str) -> None:
    """From now on the conversation takes no message, and only staff can read it."""
    async with opened(desk, sessions.unlock(desk, session_id)) as conversation:
        conversation.ended = True
        await desk.database.write_alongside(conversations.save, conversation)


def require_ongoing(connection: Connection, desk: Desk, session_id: str) -> Conversation:
    """Raises unless it is the tenant's and its shopper may still read it."""
    conversation = conversations.load(connection, desk.tenant.id, sessions.unlock(desk, session_id))
    if conversation is None or conversation.ended:
        raise UnknownConversation
    return conversation


async def _asked_at(desk: Desk, session_id: str | None) -> datetime | None:
    """Read without waiting for the turns ahead, so it shows which question was open when the message came."""
    if not session_id:
        return None
    return (await desk.database.read(require_ongoing, desk, session_id)).asked_at


def _asked_meanwhile(conversation: Conversation, found: datetime | None, arrived: datetime) -> bool:
    """The change tells, whatever the clock does. The times cover only the moment before `found` was read."""
    asked = conversation.asked_at
    return asked is not None and (asked != found or arrived <= asked <= datetime.now(UTC))


@asynccontextmanager
async def _ongoing(desk: Desk, session_id: str | None) -> AsyncIterator[Conversation]:
    async with opened(desk, sessions.unlock(desk, session_id) if session_id else None) as conversation:
        if conversation.ended:
            raise UnknownConversation
        yield conversation


def _stored_for(message: str, conversation: Conversation) -> int:
    """About how many bytes its turn will store. Each keeps the conversation as it found it."""
    return _BYTES_OF_A_TURN + _COPIES_OF_A_MESSAGE * len(message.encode()) + len(conversation.model_dump_json())


def _sign_in(conversation: Conversation, email: str, until: datetime) -> list[Fact]:
    identity = conversation.identity
    if identity.customer not in (None, email):
        raise ApiError(403, "other_customer", "This conversation belongs to another customer. Start a new one.")
    first = identity.verified_until is None
    identity.customer, identity.verified_until = email, max(until, identity.verified_until or until)
    return [Fact("verified_email", email, "storefront signature", "gateway")] if first else []


async def _attached(desk: Desk, conversation: Conversation, ids: list[str]) -> list[Attachment]:
    stored = await desk.database.read(attachments.of_conversation, conversation.id) if ids else []
    files = [file for file in stored if file.id in ids]
    if len(files) < len(set(ids)):
        raise ApiError(404, "unknown_attachment", "An attachment was not uploaded to this conversation.")
    return files
