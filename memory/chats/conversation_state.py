"""What is remembered about a conversation from one turn to the next."""

import secrets
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel, Field

from memory.chats.requests import Mention, Task

Role = Literal["shopper", "agent", "staff"]


class OpenProposal(BaseModel):
    id: str
    action: str
    fingerprint: str
    expires_at: datetime
    sent_at: datetime | None = None
    """When a channel's reply first carried it. A draft has not."""


class Code(BaseModel):
    email: str
    digest: str
    expires_at: datetime
    tries_left: int
    shared: bool = False
    """No mail could be sent for this conversation, so any live code of the address will do."""


class Identity(BaseModel):
    customer: str | None = None
    """Set for good by the first proof, at either level."""
    claimed_email: str | None = None
    verified_until: datetime | None = None
    code: Code | None = None
    addressed: bool = False
    """Replies reach the customer alone, so they may speak of all that is theirs. Who is writing is not known."""

    @property
    def email(self) -> str | None:
        return self.customer or self.claimed_email

    def verified(self, now: datetime) -> bool:
        return self.addressed or (self.verified_until is not None and now < self.verified_until)


class Focus(BaseModel):
    """What "it" and "that one" would mean now."""

    orders: list[str] = []
    products: list[str] = []
    question: str | None = None
    last_task: Task | None = None
    acted: bool = False
    """The last request ended in a confirmed action."""
    refused: bool = False
    goods: list[Mention] = []
    offered: list[str] = []
    """The subscriptions for which something has been offered in place of cancelling."""


class Thread(BaseModel):
    """Where the replies go, for a conversation that began on a channel."""

    channel: str
    ticket: str | None
    """A helpdesk's id for it. Mail has none."""
    address: str | None
    """Set if replies reach this address and no other."""
    name: str | None
    subject: str
    letters: bool
    notes: bool
    proposal_lifetime: timedelta
    origin: str | None = None
    """Where a confirmation link leads."""
    last_message: str = ""
    context: dict[str, str] = {}
    signature: list[str] = []
    """The lines that the first letter was signed with."""
    intents: list[str] = []
    """All that the last reply touches."""
    stated: str | None = None
    """The address that a helpdesk gives for its customer."""
    live: bool = False
    """The last message was written in a chat."""
    drafted: bool = False
    """A draft's note has put the ticket before staff."""

    @property
    def is_chat(self) -> bool:
        """A helpdesk adds forged mail to a ticket too, so only in a chat can a typed "yes" be the shopper's own."""
        return self.live and self.address is None


class Conversation(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_urlsafe(24))
    tenant: str
    identity: Identity = Field(default_factory=Identity)
    tasks: list[Task] = []
    """The first is the one being talked about."""
    proposal: OpenProposal | None = None
    buttons: dict[str, Task] = {}
    """What each suggestion just offered means if it is sent back."""
    offered_person: bool = False
    only_asked: bool = False
    """The last reply was a proposal and nothing else, so an "ok" can only be about that."""
    focus: Focus = Field(default_factory=Focus)
    photos: list[str] = []
    """Digests of photos sent and not yet used for a claim."""
    recent: list[tuple[Role, str]] = []
    misses: int = 0
    with_staff: Literal["queued", "held"] | None = None
    referred: list[str] = []
    """Cases already passed to staff, so that none is passed twice."""
    wants_contact: bool = False
    language: str | None = None
    """The shopper's, which need not be one that replies can be in."""
    language_heard: bool = False
    """A message has shown it. Until then it is the storefront's or the brand's."""
    ended: bool = False
    thread: Thread | None = None
    asked_at: datetime | None = None
    """When the open proposal or offer went out. A "yes" sent before then cannot be about it."""
    asked_after_arrival: int = 0
    """On a channel, the last message that had arrived by then."""
    stored: bool = Field(default=False, exclude=True)
    cache_epoch: int = Field(default=0, exclude=True)
