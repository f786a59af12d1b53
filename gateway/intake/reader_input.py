"""What the reader is given of an incoming message."""

from agents.interpretation.assent import Assent, assent
from agents.interpretation.formats.letters import trimmed
from agents.interpretation.formats.pasted_mail import is_anothers, order_in
from agents.interpretation.local.passages import what_matters_in
from agents.turn import Message
from channels.base import Incoming
from memory.chats.conversation_state import Thread


def reader_input(message: Incoming, thread: Thread, is_first: bool) -> Message:
    """Blocking. It notes the writer's signature on the thread."""
    subject, text = thread.subject if is_first else "", message.text
    if thread.letters:
        names = [message.name or "", (message.sender or "").partition("@")[0]]
        letter = trimmed(text, names, None if is_first else thread.signature)
        # Only the first letter's, or a condition under a "yes" would pass for a signature when it is repeated.
        text, thread.signature = letter.text, letter.signature if is_first else thread.signature
    text, order = what_matters_in(text), None
    if is_first and thread.address and text and (is_anothers(subject) or not subject):
        order = order_in(subject, message.quoted)
    said = _with_subject(text, "" if order or (is_anothers(subject) and assent(text) is Assent.YES) else subject)
    return Message(said, in_full=_with_subject(message.text, subject), about_order=order)


def _with_subject(text: str, subject: str) -> str:
    return f"Subject: {subject}\n\n{text}".strip() if subject else text.strip()
