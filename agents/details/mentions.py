"""Order numbers, email addresses, one-time codes and amounts in a message."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from agents.details.addresses import address_spans
from agents.details.dates import MONTHS
from agents.details.money import MONEY, Sum, amount_of, sums_in
from agents.details.vocabulary import EVERYDAY, FUNCTION_WORDS, MEASURES

_CONTEXT = 48
_MONTH = "|".join(MONTHS)
_UNITS = "|".join(unit for unit in MEASURES if unit.isalpha())
_EMAIL = re.compile(r"(?<![\w.+-])\w[\w.+'-]{0,63}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,5}\.[a-z]{2,24}", re.IGNORECASE)
_SOMETHING_ELSE = re.compile(
    r"(?:https?://|www\.)\S+"
    r"|(?<![\w#/-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?/(?:\d{1,3}|20\d\d)"
    r"|\d\d?:\d\d(?::\d\d)?)(?![\w/-])"
    rf"|\b(?:{_MONTH})\.? (?:\d\d?(?:st|nd|rd|th)?,? )?(?:19|20)\d\d\b"
    r"|\+\d[\d ().-]{7,18}\d|(?<![\w#-])(?:1[ .-])?\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}(?![\w-])"
    r"|(?<![\w#-])(?:0\d{2,4} \d{3,4} ?\d{3,4}|\d{4}(?: \d{4}){3,5}|[6-9]\d{4} \d{5}|\d{1,9}[.,]\d\d"
    r"|\d{1,3}(?:,\d{3})+)(?![\w-])"
    r"|\b1Z[A-Z\d]{16}\b|\b[A-Z]{2}\d{9}[A-Z]{2}\b|(?<![\w*])(?:\*{2,16}|x{3,16})[ -]?\d{4}\b",
    re.IGNORECASE,
)
_CANDIDATE = re.compile(r"(?:(?P<hash># ?)|(?<![^\W_]))(?P<body>[A-Za-z\d]{1,24}(?:[-_/][A-Za-z\d]{1,24}){0,4})(?!\w)")
_PLAINLY_AN_ORDER = re.compile(r"(?:\border #?|#)[a-z-]{0,8}\d{4,}", re.IGNORECASE)
_GLUED = re.compile(r"order(?:no|number|id)?[-_]?(?=\d)", re.IGNORECASE)
_INTRODUCED = re.compile(
    r"\b(?:orders?|oder|ordr|odrer|purchase|confirmation|ref|reference)"
    r"(?:[ .]{0,2}(?:numbers?|nos?|num|nr|id|ref|reference|code|#))?(?: is| was| are)?[\s.:=(\"'-]{0,4}$",
    re.IGNORECASE,
)
_ORDER_AS_VERB = re.compile(r"\b(?:to|i|we|you|u|can|could|please|also|just|pre)[ -]order $", re.IGNORECASE)
_PLURAL_NOUN = re.compile(r" (?!(?:is|was|has|does|pls|thanks|says|shows|needs)\b)[a-z]+s\b| (?:of|x)\b", re.IGNORECASE)
_LETTER_CODE = re.compile(r"[A-Z]{6,12}")
_UNSPEAKABLE = re.compile(r"[^AEIOUY]{6}|Q[^U]|[JV][^AEIOUY]")
_PREFIX = re.compile(r"\bord $", re.IGNORECASE)
_LISTED = re.compile(r"[ ,]{0,3}(?:and|or|&|\+|also)?[ ,]{0,3}", re.IGNORECASE)
_OTHER_NUMBER = re.compile(
    r"\b(?:tracking|awb|waybill|phone|mobile|cell|tel|whatsapp|call(?: me)?|zip|post ?code|postal|pin|pincode|code|otp"
    r"|ending|ends|last (?:4|four)|card|visa|mastercard|amex|item|product|size|sku|model|serial|qty"
    r"|quantity|apt|apartment|suite"
    r"|unit|flat|room|box|ext|coupon|promo|voucher|ticket|option)"
    r"(?:[ .]{1,2}(?:numbers?|no|id|code|digits|is|was|in|with|at|on|to|should|be)){0,4}[\s.:]{0,3}$",
    re.IGNORECASE,
)
_MAY_BE_MONEY = re.compile(
    r"\b(?:charged|billed|debited|paid|costs?|spent|invoice|ordered|bought)(?: me)? $", re.IGNORECASE
)
_YEAR_CUE = re.compile(r"\b(?:in|since|of|from|until|year|early|late|the|summer|winter|spring|fall) $", re.IGNORECASE)
_MEASURE = (
    rf"(?:{_UNITS}|day|week|month|year|minute|min|time|item|unit|pack|pair|mah|mile|point|more|fewer|star"
    r"|percent|[ap]m)s?"
)
_COUNTS_SOMETHING = re.compile(rf"[ -]?(?:{_MEASURE}\b|%)", re.IGNORECASE)
_IS_MEASURE = re.compile(
    rf"\d+-?(?:{_MEASURE}|st|nd|rd|th|x+[ls]?|[kp])|x\d+|\d+x\d+\w*|\d+-in-\d|\d\d?-\d\d?", re.IGNORECASE
)
_CODE = re.compile(r"(?<![\w#$£€₹+-])(?<!\d[ .,])\d(?:[ -]?\d){5}(?![\w@]|[ .,-]\d)")
_OWN_EMAIL = re.compile(r"\b(?:my|mine|me|i used|under|use|it's|its|from:)[^@.\n]{0,40}$", re.IGNORECASE)
_OTHERS_EMAIL = re.compile(
    r"(?:\b(?:to|cc|bcc):[^@\n]{0,30}|\b(?:not|old \w+(?: is| was)?|emailed|wrote to|contacted|instead of) )$",
    re.IGNORECASE,
)
_SHOP_MAILBOX = re.compile(r"(?:no-?reply|do-?not-?reply|support|help|orders?|info|sales|care|service|hello|team)@")
_ASKS_BEFORE = re.compile(
    r"\b(?:refund(?:ed)?|reimburse|credit|compensate|give|send|pay|want|like|need|take|accept|owe|owed|just|only|for"
    r"|settle for|happy with|make it|about|return)"
    r"(?: (?:me|us|back|of|for|just|only|the|my|a|about|at least|is)){0,3} ?$",
    re.IGNORECASE,
)
_ASKS_AFTER = re.compile(
    r" ?(?:back|refund\w*|off|credit|partial|(?:would|will) (?:be|do)|is (?:fine|enough|ok))\b", re.IGNORECASE
)
_PRICE_BEFORE = re.compile(
    r"\b(?:paid|costs?|spent|worth|priced|charged|billed|bought|ordered|was|were)\b"
    r"(?:(?!refund|want|back)[^.,;!?]){0,30}$",
    re.IGNORECASE,
)
_BARE_AMOUNT = re.compile(
    r"\b(?:refund|reimburse)"
    r"(?: me| of| just| only){0,2} (\d{1,6}[.,]\d\d|(?<=[efty] )\d{1,3})(?=[.,!?]?$| (?:back|please|for)\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reference:
    text: str
    certain: bool
    """An uncertain reference counts only if it is the number of one of the shopper's own orders."""


@lru_cache(maxsize=64)  # one turn asks several times about the same words
def references(text: str) -> tuple[Reference, ...]:
    """What may be order numbers, in the order written."""
    masked = _masked(text)
    found: dict[str, Reference] = {}
    list_end = None
    for match in _CANDIDATE.finditer(masked):
        if not (any(character.isdecimal() for character in match["body"]) or _LETTER_CODE.fullmatch(match["body"])):
            continue
        listed = list_end is not None and _LISTED.fullmatch(masked, list_end, match.start()) is not None
        if reference := _reference(masked, match, listed):
            found.setdefault(reference.text.upper(), reference)
            list_end = match.end() if reference.certain else None
    return tuple(found.values())


def _masked(text: str) -> str:
    """The text with whatever is known to be another kind of number blotted out."""
    spans = [match.span() for pattern in (_EMAIL, _SOMETHING_ELSE, MONEY) for match in pattern.finditer(text)]
    characters = list(text)
    may_hold_an_address = any(map(str.isdecimal, _PLAINLY_AN_ORDER.sub("", text)))  # looking for one is slow
    for start, end in spans + (address_spans(text) if may_hold_an_address else []):
        characters[start:end] = "~" * (end - start)
    return "".join(characters)


def _reference(text: str, match: re.Match[str], listed: bool) -> Reference | None:
    body, before = match["body"], text[max(match.start() - _CONTEXT, 0) : match.start()]
    digits = sum(character.isdecimal() for character in body)
    introduced = _INTRODUCED.search(before) is not None
    if _OTHER_NUMBER.search(before) and not introduced:
        return None
    if match["hash"]:
        return Reference(f"#{body}", certain=introduced or len(body) > 2)
    if not digits:  # a code of capitals, unless it is a word being shouted
        is_code = _UNSPEAKABLE.search(body) is not None
        return Reference(body, is_code) if is_code or (introduced and body.lower() not in EVERYDAY) else None
    is_count = body.isdecimal() and _COUNTS_SOMETHING.match(text, match.end())
    if _IS_MEASURE.fullmatch(body) or (is_count and not (introduced and digits > 3)):
        return Reference(body, certain=introduced) if digits > 3 and body[-1].isupper() and introduced else None
    if glued := _GLUED.match(body):
        return Reference(body[glued.end() :], certain=True)
    if introduced or (listed and digits > 2):
        counts = _ORDER_AS_VERB.search(before) or _PLURAL_NOUN.match(text, match.end())
        return Reference(body, certain=len(body) > 2 or (len(body) == 2 and not counts))
    if not body.isdecimal():
        is_numbered = (digits > 3 and not re.fullmatch(r"\d{3}-\d{4}", body)) or (
            digits > 2 and body.upper().startswith("ORD")
        )
        return Reference(body, certain=is_numbered) if len(body) > 3 else None
    return _bare_number(body, before)


def _bare_number(number: str, before: str) -> Reference | None:
    if len(number) < 3:
        return None
    if prefix := _PREFIX.search(before):
        return Reference(prefix[0] + number, certain=True)
    if re.fullmatch(r"(?:19|20)\d\d", number) and _YEAR_CUE.search(before):
        return None
    is_likely_length = 3 < len(number) < 10  # longer ones are mostly phone and tracking numbers
    return Reference(number, certain=is_likely_length and not _MAY_BE_MONEY.search(before))


def email_in(text: str) -> str | None:
    """Of several addresses, as in a pasted mail, the one likeliest to be the shopper's."""

    def likelihood(match: re.Match[str]) -> tuple[bool, bool, bool]:
        before = text[max(match.start() - _CONTEXT, 0) : match.start()]
        is_shops = _SHOP_MAILBOX.match(match[0].lower())
        return not is_shops, not _OTHERS_EMAIL.search(before), bool(_OWN_EMAIL.search(before))

    best = max(_EMAIL.finditer(text), key=likelihood, default=None)
    return best[0].lower() if best else None


def code_in(text: str) -> str | None:
    for match in _CODE.finditer(text):
        before = text[max(match.start() - _CONTEXT, 0) : match.start()]
        introduction = _INTRODUCED.search(before)
        if not introduction or "code" in introduction[0].lower():
            return re.sub(r"\D", "", match[0])
    return None


def amount_in(text: str, locale: str) -> Decimal | None:
    """The sum that the shopper asks to get back, as against a price that only describes something."""
    if asked := [found.amount for found in sums_in(text, locale) if _is_asked_for(text, found)]:
        return asked[-1]
    bare = _BARE_AMOUNT.search(text)
    return amount_of(bare[1], locale) if bare else None


def _is_asked_for(text: str, found: Sum) -> bool:
    before, after = text[max(found.start - _CONTEXT, 0) : found.start], text[found.end : found.end + _CONTEXT]
    if _ASKS_AFTER.match(after):
        return not before.lower().endswith("not ")
    noun = re.match(r" ([a-z]+)", after.lower())
    describes = noun and (noun[1] not in EVERYDAY or noun[1] in ("one", "order", "item", "charge", "payment"))
    if describes or _PRICE_BEFORE.search(before) or re.search(r"\b(?:order|charge|one) (?:for|of) $", before.lower()):
        return False
    is_whole_message = all(word in FUNCTION_WORDS for word in re.findall(r"\w+", f"{before} {after}".lower()))
    return is_whole_message or _ASKS_BEFORE.search(before) is not None
