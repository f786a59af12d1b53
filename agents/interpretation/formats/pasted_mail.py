"""Finds what the shopper wrote, inside a pasted email."""

import re

from agents.interpretation.formats.identifiers import numbers_in
from agents.interpretation.word_lists import table
from agents.replies.texts import codes
from tools.mail_quotes import own_words

_SEARCHED_LINES = 40  # the search is slow, and a chat message is short
# A reply keeps the subject of the shop's own notice, of which only the order number is of use.
_HEADERS = re.compile(
    r"(?:(?:from|to|cc|date|sent|reply-to):.*\n|subject:[ \t]*(?:(?:re|fwd?):.*\n(?=\s*\S))?)*", re.IGNORECASE
)
# Pasting may lose the line breaks, times and addresses that `own_words` goes by.
_EARLIER_MAIL = re.compile(
    r"\bOn (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|\d)[^\n]{4,120}\swrote:"
    r"|-- ?(?i:original|forwarded) (?i:message)|Begin forwarded message|^From: .*\n(?:Sent|Date|To|Subject): "
    r"|^-- ?$|^_{20}",
    re.MULTILINE,
)
_ANSWERS_ANOTHER = re.compile(r"\s*(\[[^]]*\]\s*)?(re|fwd?|aw|wg|tr|rv) ?:", re.IGNORECASE)
_ORDER = "|".join(sorted({" ".join(phrase) for language in codes() for phrase in table(language, "order")}))
_BEFORE_A_NUMBER = re.compile(rf"\b({_ORDER})\W{{0,3}}((n[or°º]?|number|id)\W{{0,3}})?$", re.IGNORECASE)


def is_anothers(subject: str) -> bool:
    """A reply or a forward keeps the subject of the mail before it."""
    return _ANSWERS_ANOTHER.match(subject) is not None


def order_in(subject: str, quoted: str) -> str | None:
    """The one order that an earlier mail is about."""
    for text in (subject, quoted):
        named = {
            match[0].lstrip("# ").upper()
            for match in numbers_in(text)
            if _BEFORE_A_NUMBER.search(text[max(0, match.start() - 20) : match.start()])
            or (text is subject and not match[0].isalnum())
        }
        if named:
            return named.pop() if len(named) == 1 else None
    return None


def body_of(message: str) -> str:
    """The message without headers, quoted mail or a marked signature; all of it, if it holds nothing else."""
    whole = message.replace("\r\n", "\n").strip()
    text = _HEADERS.sub("", whole, count=1)
    own = own_words(text.replace("\n--\n", "\n-- \n"), _SEARCHED_LINES) if "\n" in whole else text
    body = _EARLIER_MAIL.split(own, 1)[0].strip("-_ \n")
    subject = whole.removesuffix(text).lower().partition("subject:")[2].partition("\n")[0]
    numbers = [f"#{match[0].lstrip('#').upper()}" for match in numbers_in(subject)] if not any(numbers_in(body)) else []
    return "\n".join([*numbers[:1], body]) if body else whole
