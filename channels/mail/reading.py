"""Reads a raw mail into a message for the agent."""

import hashlib
import re
from collections.abc import Collection
from email.errors import MessageError
from email.message import Message

from channels.base import MAX_CHARACTERS, Incoming, UnreadableDelivery
from channels.mail import mime, senders
from channels.mail.contact_form import SHOPIFY, read_form
from config.mail import is_address
from tools.mail_quotes import Earlier, forwarded_in, own_words

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_FORWARD = re.compile(r"(fwd?|wg|tr|rv) ?:", re.IGNORECASE)
_MOST_REFERENCES = 30
_LONGEST_SUBJECT = 300
_LONGEST_NAME = 100
_LONGEST_QUOTE = 10_000


def read_mail(raw: bytes, own_addresses: Collection[str]) -> Incoming:
    """Blocking. Raises `UnreadableDelivery`, and nothing else, for what is no readable mail."""
    try:
        return _read(raw, {address.lower() for address in own_addresses})
    except (MessageError, ValueError, LookupError, TypeError, RecursionError) as error:  # all seen from `email`
        raise UnreadableDelivery(f"The mail is damaged ({type(error).__name__}).") from error


def _read(raw: bytes, own: Collection[str]) -> Incoming:
    message = mime.parse(raw)
    authors = senders.claimed(message, own)
    sender, name = next(iter(authors.items())) if len(authors) == 1 else (None, None)
    subject = mime.words(message.get("Subject", ""))[:_LONGEST_SUBJECT]
    automated = senders.why_automated(message, sender, own)
    body = _body(message, needed=not automated)
    earlier = None
    if sender == SHOPIFY and (form := read_form(body, mime.addresses(message, "Reply-To"))):
        sender, name, text, subject, automated = form.address, form.name, form.text, "", None
    else:
        text = own_words(body)
        earlier = _attached(message) or (forwarded_in(body[:MAX_CHARACTERS]) if _FORWARD.match(subject) else None)
    if earlier and sender in re.split(r"[\s<>\[\]:\"']", earlier.author.lower()):  # their own request, sent again
        text, earlier = f"{text}\n\n{own_words(earlier.text)}".strip(), None
    if sender == SHOPIFY:
        automated = "It is a notification from Shopify."
    elif sender in own:
        automated = "It comes from the shop's own address."
    sender = sender if sender and is_address(sender) else None
    references = _ids(message, "References")[-_MOST_REFERENCES:]
    return Incoming(
        id=next(iter(_ids(message, "Message-ID")), hashlib.sha256(raw).hexdigest()),
        text=text,
        answers=list(dict.fromkeys([*_ids(message, "In-Reply-To")[:1], *reversed(references)])),
        sender=sender,
        private=sender is not None,
        name=name[:_LONGEST_NAME] if name and "@" not in name else None,
        subject=subject,
        quoted=_rest_of(body, text),
        files=mime.files_of(message),
        leave=automated or _why_for_staff(message, sender, bare_forward=bool(earlier and not text)),
        automated=bool(automated),
        context={"references": " ".join(references)},
    )


def _body(message: Message, needed: bool) -> str:
    """A bounce is still a bounce when it is cut short, as many are."""
    try:
        return mime.text_of(message)
    except UnreadableDelivery:
        if needed:
            raise
        return ""


def _rest_of(body: str, own: str) -> str:
    words = set(own.split())
    return "\n".join(line for line in body[:_LONGEST_QUOTE].split("\n") if not words.issuperset(line.split()))


def _attached(message: Message) -> Earlier | None:
    parts = (part for part in mime.leaves(message) if part.get_content_type() == "message/rfc822")
    mail = next((mail for part in parts for mail in mime.inner(part)), None)
    return None if mail is None else Earlier(mail.get("From", ""), _body(mail, needed=False))


def _why_for_staff(message: Message, sender: str | None, bare_forward: bool) -> str | None:
    if senders.fails_dmarc(message):
        return "It failed DMARC, so its From address may be forged."
    if sender is None:
        return "It does not name one address to answer."
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        return "It is encrypted."
    return "It forwards another mail, and says nothing of its own." if bare_forward else None


def _ids(message: Message, header: str) -> list[str]:
    return _MESSAGE_ID.findall(message.get(header, "").replace(" ", ""))
