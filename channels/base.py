"""What a channel is: it turns its service's message into ours, and ours into its service's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal, Protocol

from config.channels import ChannelSection

MAX_CHARACTERS = 50_000
MAX_BYTES = 25 * 1024 * 1024
KEPT_OF_TOO_LARGE = 64 * 1024


class UnreadableDelivery(Exception):
    """A delivery cannot be parsed. It is kept for staff, with this message."""


@dataclass(frozen=True)
class Capabilities:
    letters: bool = True
    """A reply is a whole letter, with a greeting and a signature."""
    notes: bool = False
    """It takes private notes and handoffs."""
    proposal_lifetime: timedelta = timedelta(days=3)
    longest_message: int = MAX_CHARACTERS


@dataclass(frozen=True)
class Delivery:
    """What a service handed over. It is stored as it is, before it is acknowledged or read."""

    key: str
    """The same for a repeat, which is dropped."""
    payload: bytes
    too_large: bool = False
    """The payload is only its beginning."""


@dataclass(frozen=True)
class Incoming:
    id: str
    """The service's id for the message. One thread's id is acted on once, however many deliveries hold it."""
    text: str
    """What the writer added, without quoted history or signature."""
    thread: str | None = None
    """A helpdesk's ticket. Mail has none: it joins a conversation only through `answers`."""
    answers: Sequence[str] = ()
    """The Message-IDs that it replies to, with their angle brackets, the direct parent first."""
    sender: str | None = None
    """The address that it claims, in lower case. With `from_staff`, the customer's."""
    private: bool = False
    """A reply reaches `sender` and nobody else, so it may speak of that address's orders."""
    live: bool = False
    """It was written in a chat, where nobody can forge a message as they can a mail."""
    crossed: bool = False
    """A reply of ours was posted after it, which its writer cannot have read."""
    name: str | None = None
    subject: str = ""
    quoted: str = ""
    """The earlier mail that it quotes or forwards. Nothing in it is taken for a request."""
    files: Sequence[bytes] = ()
    from_staff: bool = False
    """A person has answered the shopper in the helpdesk."""
    leave: str | None = None
    """Why it must not be answered, in a sentence for staff. With `from_staff`, it starts no conversation."""
    opened: str | None = None
    """Like `leave`, for a ticket that is before staff. It is answered all the same if our own draft put it there."""
    automated: bool = False
    """With `leave`: a machine wrote it, so it is kept but needs nobody's attention."""
    context: Mapping[str, str] = field(default_factory=dict)
    """Whatever the channel needs in order to reply. The newest comes back in `Outgoing.context`."""


@dataclass(frozen=True)
class Outgoing:
    kind: Literal["reply", "note", "handoff"]
    """A handoff assigns the thread to staff, with `text` as a private note."""
    key: str
    """The same on every attempt, and on nothing else."""
    thread: str
    text: str
    html: str | None = None
    to: str | None = None
    """Set when the text is for this address alone. If anyone else would get it, `send` must raise `Refused`."""
    tags: Sequence[str] = ()
    context: Mapping[str, str] = field(default_factory=dict)


class Channel(Protocol):
    """Building one opens no connection. Calls to its service raise the errors of `tools.providers`."""

    @property
    def settings(self) -> ChannelSection: ...

    @property
    def capabilities(self) -> Capabilities: ...

    def accept(self, headers: Mapping[str, str], body: bytes) -> Delivery | None:
        """Verifies a webhook, without calling out. None if there is nothing to act on. Header names are lower case."""

    async def read(self, payload: bytes) -> Sequence[Incoming]:
        """The messages in a stored delivery, oldest first, without our own."""

    async def check(self) -> None:
        """Tries the credentials, and changes nothing."""

    async def close(self) -> None: ...


class Helpdesk(Channel, Protocol):
    """A channel that carries its own replies. Mail's leave through the tenant's mail server."""

    def ticket_in(self, payload: bytes) -> str | None:
        """The ticket that a stored delivery is about, if that much can be read without calling out."""

    async def send(self, outgoing: Outgoing) -> bool:
        """An earlier attempt may have arrived, so it reads back before it posts. False if a reply became a note."""
