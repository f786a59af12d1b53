"""What the helpdesks share: which of a ticket's messages to answer, and posting to it once and safely."""

import hashlib
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Self
from uuid import uuid4

import structlog

from channels.base import MAX_BYTES, Capabilities, Delivery, Incoming, Outgoing, UnreadableDelivery
from channels.helpdesks.client import HelpdeskClient, Json
from channels.mail.senders import why_automated_in_helpdesk
from config.channels import HelpdeskSection
from security.signing import matches
from tools.notices import BadSignature
from tools.providers import Refused

log = structlog.get_logger()

REPLIED_TAG = "deskhand-replied"
HANDOFF_TAG = "deskhand-handoff"
MOST_FILES = 6

STRANGER = "Someone other than the customer wrote on this ticket."
MACHINE = "The helpdesk marks this message as automatic."
_NOT_OURS = "Deskhand does not answer this ticket."
_TAKEN = "A person has answered this ticket."
_SHARED = "The reply was for one address alone, and this ticket no longer goes there alone."


@dataclass(frozen=True)
class Stamp:
    """Stored unseen on everything that we post, so that it can be recognised."""

    key: str
    answered: int
    """The newest of the shopper's messages that had been dealt with."""
    personal: bool
    """It was a reply for one address alone."""

    @classmethod
    def of(cls, outgoing: Outgoing) -> Self:
        key = hashlib.sha256(outgoing.key.encode()).hexdigest()[:32]
        return cls(key, int(outgoing.context.get("message", 0)), outgoing.kind == "reply" and bool(outgoing.to))

    @classmethod
    def parse(cls, text: object) -> Self | None:
        found = re.fullmatch(r"deskhand:(\w+):([0-9]+):([01])", str(text))
        return cls(found[1], int(found[2]), found[3] == "1") if found else None

    def __str__(self) -> str:
        return f"deskhand:{self.key}:{self.answered}:{self.personal:d}"


@dataclass(frozen=True)
class TicketMessage:
    incoming: Incoming
    file_urls: Sequence[str] = ()
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those that the helpdesk shows of a mail."""


@dataclass(frozen=True)
class Ticket:
    id: str
    messages: Sequence[TicketMessage] = ()
    """The public ones that people wrote, oldest first."""
    stamps: Sequence[Stamp] = ()
    last_reply: int = 0
    """The id of our newest public message."""
    customer: str | None = None
    """The address that the helpdesk gives for them."""
    only_reader: str | None = None
    """The address that a reply is mailed to, if nobody else can read it."""
    hold: str | None = None
    """Why nothing public may be posted, apart from a person having answered."""
    answerable: bool = True
    """False if it is closed, is spam, or came by a medium that we cannot reply on. Nothing is read from it."""
    tags: Sequence[str] | None = None
    """None if they cannot be read."""
    details: Json = field(default_factory=dict)
    """What this helpdesk needs in order to post."""

    @property
    def taken(self) -> bool:
        return any(message.incoming.from_staff for message in self.messages)

    def has(self, outgoing: Outgoing) -> bool:
        return Stamp.of(outgoing).key in {stamp.key for stamp in self.stamps}


class TicketChannel(ABC):
    def __init__(self, settings: HelpdeskSection, client: HelpdeskClient, own_addresses: Collection[str] = ()) -> None:
        self.settings = settings
        self.capabilities = Capabilities(letters=settings.letters, notes=True)
        self._client = client
        self._own_addresses = own_addresses

    async def close(self) -> None:
        await self._client.close()

    def ticket_in(self, payload: bytes) -> str | None:
        with suppress(UnreadableDelivery), self._understanding():
            return self._thread_of(json.loads(payload))
        return None

    async def read(self, payload: bytes) -> Sequence[Incoming]:
        with self._understanding():
            ticket = await self._announced(json.loads(payload))
        if ticket.taken:  # what came before the person's reply is theirs
            last = max(place for place, message in enumerate(ticket.messages) if message.incoming.from_staff)
            answer, *later = (message.incoming for message in ticket.messages[last:])
            answer = replace(answer, sender=ticket.customer)
            # Staff often close a ticket as they answer it, and that must still end what we had open on it.
            return [answer, *later] if ticket.answerable else [replace(answer, leave=_NOT_OURS)]
        if not ticket.answerable:
            return []
        answered = max((stamp.answered for stamp in ticket.stamps), default=0)
        return [await self._whole(ticket, each) for each in ticket.messages if int(each.incoming.id) > answered]

    async def send(self, outgoing: Outgoing) -> bool:
        """It first reads whether this was posted, who would get a reply, and whether a person has answered."""
        with self._understanding(Refused):
            ticket = await self._ticket(outgoing.thread, outgoing)
        if outgoing.kind != "reply" or ticket.has(outgoing):
            await self._deliver(ticket, outgoing)
        elif hold := ticket.hold or (None if outgoing.to in (None, ticket.only_reader) else _SHARED):
            await self._deliver(ticket, _not_sent(outgoing, hold))
            raise Refused(hold)
        elif ticket.taken:
            await self._deliver(ticket, _not_sent(outgoing, f"{_TAKEN}\n\n{outgoing.text}"))
            return False
        else:
            await self._deliver(ticket, outgoing)
        return True

    async def _deliver(self, ticket: Ticket, outgoing: Outgoing) -> None:
        if outgoing.text and not ticket.has(outgoing):
            html = outgoing.html and _as_text(outgoing.html)
            await self._post(ticket, replace(outgoing, text=_as_text(outgoing.text), html=html), Stamp.of(outgoing))
        await self._add_tags(ticket, outgoing)
        if outgoing.kind != "reply":
            await self._call_staff(ticket, assign=outgoing.kind == "handoff" and not ticket.taken)

    def _thread_of(self, event: Json) -> str:
        return str(int(event["ticket_id"]))

    async def _announced(self, event: Json) -> Ticket:
        return await self._ticket(self._thread_of(event))

    @abstractmethod
    async def _ticket(self, thread: str, outgoing: Outgoing | None = None) -> Ticket: ...

    @abstractmethod
    async def _post(self, ticket: Ticket, outgoing: Outgoing, stamp: Stamp) -> None: ...

    @abstractmethod
    async def _tag(self, ticket: Ticket, tags: Sequence[str]) -> None:
        """Keeps the tags that it has."""

    @abstractmethod
    async def _call_staff(self, ticket: Ticket, *, assign: bool) -> None:
        """Puts the ticket where staff will see it."""

    async def _add_tags(self, ticket: Ticket, outgoing: Outgoing) -> None:
        own = {"reply": [REPLIED_TAG], "handoff": [HANDOFF_TAG], "note": []}[outgoing.kind]
        wanted = dict.fromkeys("-".join(re.findall(r"\w+", tag.lower())) for tag in (*own, *outgoing.tags))
        if ticket.tags is not None and (new := [tag for tag in wanted if tag and tag not in ticket.tags]):
            with suppress(Refused):  # the message is posted, and a handoff must go on
                await self._tag(ticket, new)

    async def _whole(self, ticket: Ticket, message: TicketMessage) -> Incoming:
        incoming, own = message.incoming, self._own_addresses
        if not incoming.live and (machine := why_automated_in_helpdesk(message.headers, incoming.sender, own)):
            incoming = replace(incoming, leave=machine, automated=True)
        incoming = replace(
            incoming,
            private=bool(incoming.sender) and incoming.sender == ticket.only_reader,
            crossed=int(incoming.id) < ticket.last_reply,
            leave=incoming.leave or ticket.hold,
            context={"message": incoming.id, "only_reader": ticket.only_reader or ""},
        )
        files: list[bytes] = []
        try:
            for url in () if incoming.leave else message.file_urls[:MOST_FILES]:
                files.append(await self._client.download(url, MAX_BYTES - sum(map(len, files))))
        except Refused as refusal:
            return replace(incoming, leave=f"An attachment was not fetched: {refusal}")
        return replace(incoming, files=files)

    @contextmanager
    def _understanding(self, failure: type[Exception] = UnreadableDelivery) -> Iterator[None]:
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            name, fault = self._client.name, f"{type(error).__name__}: {error}"
            log.warning("ticket_unreadable", helpdesk=name, exc_info=error)  # the fault may as well be ours
            raise failure(f"What {name} sent is not in the expected form ({fault}).") from None


def require_match(given: str, expected: str) -> None:
    if not matches(given, expected):
        raise BadSignature("The signature or secret is wrong.")


def prompt_to_read(body: bytes) -> Delivery:
    """Such a webhook names only the ticket, so a repeat cannot be told from a new message until it is read."""
    return Delivery(uuid4().hex, body)


def address_of(person: Json | None) -> str | None:
    return str((person or {}).get("email") or "").strip().lower() or None


def is_evidence(media_type: str | None) -> bool:
    return (media_type or "").startswith(("image/", "application/pdf"))


def _not_sent(reply: Outgoing, why: str) -> Outgoing:
    return Outgoing(
        "note", f"{reply.key}:held", reply.thread, f"Deskhand did not send its reply. {why}", context=reply.context
    )


def _as_text(text: str) -> str:
    """Helpdesks fill in placeholders and follow Markdown links and mentions, and our text may quote a shopper."""
    return re.sub(r"\{(?=[{%])|\](?=\()", r"\g<0> ", text)
