"""Finds what a request may need but a log, trace or prompt must not hold: emails, phones, addresses and codes."""

import re

from config.mail import DOMAIN_LABELS, LOCAL_PART
from security.spans import HiddenSpan, found, is_reference

# Wider than what identifies a shopper: one that is mistyped, or encoded in a link, is as private.
EMAIL = re.compile(rf"{LOCAL_PART}(?:@|%40){DOMAIN_LABELS}[\w-]{{1,63}}")

# By layout, not by numbering plan: a mistyped or foreign number is as private as a valid one.
_PHONE = re.compile(
    r"(?<![\w.#/:$€£₹+-])(?<!\d )[+(]{0,2}\d(?:[ .()-]{0,2}\d){6,24}(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\w:]|-\w{9})"
)
_NOT_A_PHONE = re.compile(
    r"\(?(?:\d{4}-\d\d-\d\d.*|\d\d?[.-]\d\d?[.-]\d{4}.*"  # dates
    r"|\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}|[1-9]\d{0,2}(?: ?- ?\d{1,3})?(?: \(?\d{1,2})+"  # decimals, hosts and lists
    r"|\d{7,9}|[1-9]\d{11,}|(?:\d{4} ){2,}\d{2,4})"  # order and tracking numbers
)
_CODE = re.compile(r"(?<![\w.,#/$€£₹-])(?<!\d )\d{3}[ -]?\d{3}(?![\w-]|[.,]\d| \d{3})")

_STREET_TYPE = (
    "street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|court|ct|place|pl|way|terrace|close|crescent|circle|"
    "square|sq|highway|hwy|parkway|pkwy|trail|row|mews|gardens|grove|alley|plaza|loop|broadway|marg|nagar|colony|layout"
)
_NOT_A_NAME = (
    r"(?!(?:the|a|an|my|your|its|is|are|was|to|in|on|at|for|and|or|it|i|that|this|"
    r"days?|hours?|weeks?|months?|minutes?|items?|business|working)\b)"
)
_NAME = rf"{_NOT_A_NAME}[\w.'’-]{{1,24}}"
_NUMBER = r"\d{1,5}[a-z]?(?:[/-]\d{1,4})?"
_UNIT = r"(?:apt|apartment|flat|unit|suite|ste|floor|house|plot|#)\.? ?(?:no\.? ?)?[a-z]?-?\d{1,5}[a-z]?"
_POSTCODE = r"(?:\d{4,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b"
_TOWN = rf"(?:,?[ \n](?!order\b){_NAME}){{0,6}}?,?[ \n]{_POSTCODE}"
_ADDRESS = re.compile(
    rf"(?<![\w#$.])(?:(?:{_UNIT},? )?(?:{_NUMBER},? (?:{_NAME} ){{1,4}}(?:{_STREET_TYPE})\b"
    rf"|(?:{_NUMBER},? )?(?:rue|calle|avenida|rua|piazza|carrer) (?:{_NAME} ){{0,4}}{_NAME}"
    rf"|\w{{2,24}} ?(?:stra(?:ss|ß)e|str\.|weg|gasse|platz|straat|laan|gatan|vej) {_NUMBER}"
    rf"|p\.? ?o\.? box \d{{1,6}})(?:\.?,? {_UNIT})?(?:\.?{_TOWN}|(?:, (?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?)){{0,2}})"
    rf"|(?:{_UNIT}|{_NUMBER} {_NAME}(?: {_NAME}){{0,2}}(?=,)),? {_NAME}{_TOWN})",
    re.IGNORECASE,
)
# In any country's layout, when it is introduced as one and has both a number and a capital letter.
_ANNOUNCED_ADDRESS = re.compile(
    r"(?i:\baddress(?: is| to|:)|\b(?:live|living|lives) (?:at|on)|\bmoved? to"
    r"|\b(?:ship|send|deliver)(?: it| them)? to)"
    r":? (?=[^\n.?!#]{0,40}\d)(?=[^\n.?!#]{0,20}[A-Z])"
    r"((?:\d|[^\W\da-z])[\w/'’-]{0,24}(?:,? (?:(?:de|la|del|van|der|di|da) )?(?:\d|[^\W\da-z])[\w/'’-]{0,24}){1,12})"
)
_DIGIT = re.compile(r"\d")


def contact_spans(text: str) -> list[HiddenSpan]:
    spans = list(found(EMAIL, text, "email")) if "@" in text or "%40" in text else []
    if _DIGIT.search(text):
        numbers = [*_phones(text), *found(_CODE, text, "code"), *found(_ADDRESS, text, "address")]
        numbers += found(_ANNOUNCED_ADDRESS, text, "address")
        spans += [span for span in numbers if not is_reference(text, span.start)]
    return spans


def _phones(text: str) -> list[HiddenSpan]:
    return [span for span in found(_PHONE, text, "phone") if not _NOT_A_PHONE.fullmatch(text, span.start, span.end)]
