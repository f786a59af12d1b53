"""Email addresses, one-time codes, and what is written like an order number."""

import re
from collections.abc import Iterator

from agents.interpretation.formats.money import MONEY
from config.mail import EMAIL, emails_in

_LINK_DATE_OR_PHONE = re.compile(
    r"(?:https?://|www\.)\S+|(?<![\w#/-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?![\w/-])"
    r"|\+\d[\d ().-]{7,18}\d|(?<![\w#-])\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}(?![\w-])|(?<![\w#-])\d{1,9}[.,]\d\d\b"
)
_TOKEN = re.compile(r"(?:# ?|(?<![^\W_]))[A-Za-z\d]{1,24}(?:[-_/][A-Za-z\d]{1,24}){0,4}(?:(?<=\d{3})\.\d\d?)?(?!\w)")
_NUMBERED = re.compile(r".*\d.*\d.*|#.*\d.*|[A-Z\d]{6,12}")
_CODE = re.compile(r"(?<![\w#$£€₹+-])(?<!\d[ .,])\d(?:[ -]?\d){5}(?![\w@]|[ .,-]\d)")


def numbers_in(text: str) -> Iterator[re.Match[str]]:
    """Whatever has the form of an order number. Whether it is one is the reader's to say."""
    for other in (EMAIL, _LINK_DATE_OR_PHONE, MONEY):
        text = other.sub(lambda match: "~" * len(match[0]), text)
    return (match for match in _TOKEN.finditer(text) if _NUMBERED.fullmatch(match[0]))


def as_number(written: str) -> str:
    """Without a word that was typed against it, as in "order1042"."""
    return re.sub(r"^[a-z]{5,}[-_]?(?=\d)", "", written.replace(" ", ""))


def shape_of(number: str) -> str:
    return re.sub(r"\d", "9", re.sub(r"[A-Z]", "A", number.lstrip("#").upper()))


def email_in(text: str, shops_own: str | None) -> str | None:
    """The last, since a correction follows what it corrects."""
    return next((email for email in reversed(emails_in(text)) if email != (shops_own or "").lower()), None)


def code_in(text: str) -> str | None:
    return re.sub(r"\D", "", match[0]) if (match := _CODE.search(text)) else None


def discount_code_in(text: str) -> str | None:
    """A word with figures on its end, as in SPRING20. Any other kind of code is asked for."""
    codes = re.findall(r"(?<![\w#@-])(?:[A-Za-z]{4,}\d{1,3}|\d{1,2}[A-Za-z]{3,})(?![\w@-])", text)
    return codes[0] if len(set(codes)) == 1 else None
