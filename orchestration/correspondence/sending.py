"""Puts a reply, a note or a handoff for a conversation's thread in the outbox."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

from jinja2.utils import urlize
from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from memory.casework import ledger
from memory.chats.conversation_state import Conversation, OpenProposal, Thread
from memory.messaging import outbox, thread_keys
from memory.messaging.outbox import Letter
from orchestration.correspondence.links import link_to

_MOST_REFERENCES = 20
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{3,900}>")
_AUTOMATED = {"Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "All"}


def send_reply(
    connection: Connection,
    desk: Desk,
    conversation: Conversation,
    body: str,
    proposal: OpenProposal | None = None,
    *,
    automated: bool,
) -> None:
    """Only a reply that is given the `proposal` can lead to its confirmation."""
    thread, tenant = conversation.thread, desk.tenant
    if thread is None or (settings := tenant.channels.configured.get(thread.channel)) is None:
        return
    voice, paragraphs = Voice(tenant, conversation.language), [body]
    if proposal:
        proposal.sent_at = proposal.sent_at or datetime.now(UTC)
        keep_open(connection, tenant.id, thread, proposal)
        link = thread.origin and link_to(desk, thread.origin, proposal.id)
        by_reply = thread.ticket is None or thread.is_chat
        paragraphs.append(voice("letter_confirm", link=link, by_reply=by_reply, day=proposal.expires_at))
    if thread.letters:
        signature = settings.signature or voice("letter_signature", automated=automated)
        paragraphs = [voice("letter_greeting", name=thread.name), *paragraphs, signature]
    text = "\n\n".join(paragraphs)
    offer = proposal.id if proposal else None
    if thread.ticket:
        letter = Letter(tenant.id, conversation.id, thread.ticket, "reply", text, thread.channel)
        envelope = {"tags": thread.intents, "context": thread.context, "to": thread.address, "offer": offer}
        _to_helpdesk(connection, voice, letter, **envelope)
    else:
        key = _mail(connection, desk, conversation.id, thread, text, automated, voice)
        thread_keys.add(connection, tenant.id, thread.channel, key, thread_keys.ThreadMatch(conversation.id, offer))


def keep_open(connection: Connection, tenant: str, thread: Thread, proposal: OpenProposal) -> None:
    """A draft has the channel's lifetime to be sent in, and the shopper then has all of it again."""
    action = ledger.get(connection, tenant, proposal.id)
    if action and action.status is ledger.Status.PROPOSED:
        proposal.expires_at = (proposal.sent_at or action.created_at) + thread.proposal_lifetime
        ledger.move(connection, action, due_at=proposal.expires_at)


def is_reply(letter: Letter) -> bool:
    """To a shopper, in their thread."""
    return letter.envelope.get("kind") == "reply" or "headers" in letter.envelope


def note_posted(connection: Connection, letter: Letter) -> None:
    """Only once an offer is on the ticket can a "yes" be about it."""
    if offer := letter.envelope.get("offer"):
        found = thread_keys.ThreadMatch(letter.conversation_id, offer)
        thread_keys.add(connection, letter.tenant, letter.channel, letter.envelope["key"], found)


def send_note(
    connection: Connection,
    desk: Desk,
    conversation_id: str,
    thread: Thread,
    text: str,
    kind: Literal["note", "handoff"] = "note",
    tags: Sequence[str] = (),
) -> None:
    """Mail has no place for one. An empty note only brings the ticket before staff."""
    if thread.notes and thread.ticket:
        letter = Letter(desk.tenant.id, conversation_id, thread.ticket, kind, text, thread.channel)
        _to_helpdesk(connection, Voice(desk.tenant), letter, tags=list(tags), context=thread.context)


def hand_over_unread(
    connection: Connection, desk: Desk, channel: str, ticket: str, context: Mapping[str, str], reason: str
) -> None:
    """The note's own webhook may fail likewise, so its key is one that a repeat shares."""
    voice = Voice(desk.tenant)
    letter = Letter(desk.tenant.id, "", ticket, "handoff", voice("note_left", reason=reason), channel)
    _to_helpdesk(connection, voice, letter, key=repr((ticket, context)), context=dict(context))


def _to_helpdesk(connection: Connection, voice: Voice, letter: Letter, **envelope: Any) -> None:
    """The letter's subject is its kind, and the envelope holds the rest of an `Outgoing`."""
    kind, text = letter.subject, letter.text
    text = f"{voice('letter_test')}\n\n{text}" if text and voice.tenant.tools.mode == "mock" else text
    usual = {"kind": kind, "key": secrets.token_hex(16), "html": _as_html(text) if kind == "reply" else None}
    outbox.queue(connection, replace(letter, text=text, envelope=usual | envelope))


def _mail(
    connection: Connection, desk: Desk, conversation_id: str, thread: Thread, text: str, automated: bool, voice: Voice
) -> str:
    """Gives its Message-ID, which only its recipient can know. The input guard masks it by its shape."""
    tenant, settings = desk.tenant, desk.tenant.channels.email
    assert settings and thread.address
    message_id = f"<reply-{secrets.token_hex(16)}@{settings.address.partition('@')[2].encode('idna').decode()}>"
    headers = {"Message-ID": message_id, **(_AUTOMATED if automated else {})}
    if _MESSAGE_ID.fullmatch(thread.last_message):
        first, *rest = [*_MESSAGE_ID.findall(thread.context.get("references", "")), thread.last_message]
        headers |= {"In-Reply-To": thread.last_message, "References": " ".join([first, *rest[-_MOST_REFERENCES:]])}
    subject = thread.subject or voice("letter_subject")
    subject = subject if subject.lower().startswith("re:") else f"Re: {subject}"
    envelope = {"headers": headers, "html": _as_html(text)}
    letter = Letter(tenant.id, conversation_id, thread.address, subject, text, reply_to=settings.address)
    desk.mail.send(connection, replace(letter, envelope=envelope))
    return message_id


def _as_html(text: str) -> str:
    """`urlize` escapes all else."""
    return "\n".join("<p>" + urlize(paragraph).replace("\n", "<br>\n") + "</p>" for paragraph in text.split("\n\n"))
