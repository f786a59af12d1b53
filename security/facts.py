"""The checkable facts in a text, each in a form that is the same however it was written."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from llm.english import CURRENCY, SYMBOLS, in_digits, plain_number
from security.contacts import EMAIL
from security.evidence import ObjectionKind


class CheckableFact(NamedTuple):
    """A fact holds if the evidence has any one of its `readings`."""

    kind: ObjectionKind
    text: str
    readings: tuple[str, ...]


_NUMBER = r"\d{1,12}(?:[.,]\d{1,3}){0,5}"
_RANGE = rf"(?P<low>{_NUMBER})(?:(?: ?[-–—] ?| to | and | or )(?P<high>{_NUMBER}))?"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sep(?:t|tember)?|"
    r"oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
_HOURS_IN = {"day": 24, "week": 168}


def _bounds(match: re.Match[str]) -> list[str]:
    return [plain_number(number) for number in (match["low"], match.groupdict().get("high")) if number]


def _link(match: re.Match[str]) -> list[tuple[str, ...]]:
    return [(re.sub(r"^(?:https?://)?(?:www\.)?", "", match[0].lower()).rstrip("/"),)]


def _amount(match: re.Match[str]) -> list[tuple[str, ...]]:
    return [(SYMBOLS[match["currency"].lower()] + value,) for value in _bounds(match)]


def _duration(match: re.Match[str]) -> list[tuple[str, ...]]:
    unit = {"hr": "hour", "min": "minute"}.get(match["unit"].lower(), match["unit"].lower())
    if unit in _HOURS_IN:
        return [(f"{value} {unit}", f"{_in_hours(value, unit)} hour") for value in _bounds(match)]
    return [(f"{value} {unit}",) for value in _bounds(match)]


def _in_hours(value: str, unit: str) -> str:
    return str(int(value) * _HOURS_IN[unit]) if value.isdecimal() else f"{value} {unit}"


def _date(match: re.Match[str]) -> list[tuple[str, ...]]:
    month = match["month"].lower()
    number = int(month) if month.isdecimal() else _MONTHS.index(month[:3]) + 1
    return [(f"{number}/{int(match['day'])}",), *([(match["year"],)] if match["year"] else [])]


def _numeric_date(match: re.Match[str]) -> list[tuple[str, ...]]:
    first, second = int(match[1]), int(match[2])
    return [(f"{first}/{second}", f"{second}/{first}")]


def _time(match: re.Match[str]) -> list[tuple[str, ...]]:
    return [(f"{int(match[1]) % 12}:{int(match[2] or 0):02}",)]


def _reference(match: re.Match[str]) -> list[tuple[str, ...]]:
    return [(match[match.lastindex or 0].lower().lstrip("#"),)]


_Reader = Callable[[re.Match[str]], list[tuple[str, ...]]]
_PATTERNS: list[tuple[ObjectionKind, str, _Reader]] = [
    (ObjectionKind.PERSONAL, EMAIL.pattern, _reference),
    (
        ObjectionKind.LINK,
        r"(?:\b[a-z]{2,10}://|\bwww\.)[^\s<>\"\])]*[^\s<>\"\]).,;:!?']"
        r"|(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,4}(?-i:[a-z]{2,12})\b(?:/[\w/?=&%#.-]*[\w/])?",
        _link,
    ),
    (
        ObjectionKind.DISCOUNT_CODE,
        r"\b(?:code|coupon|voucher|promo)(?: is)?:? [\"“'*]{0,2}((?-i:[A-Z][A-Z\d_-]{3,30}))\b",
        _reference,
    ),
]
_NUMERIC_PATTERNS: list[tuple[ObjectionKind, str, _Reader]] = [
    (ObjectionKind.DATE, r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)", _date),
    (ObjectionKind.DATE, r"\b(\d\d?)[/.](\d\d?)[/.](?:\d\d){1,2}\b", _numeric_date),
    (ObjectionKind.AMOUNT, rf"(?:(?<![a-z])|(?=\W))(?P<currency>{CURRENCY})(?<!%) ?(?P<low>{_NUMBER})", _amount),
    (ObjectionKind.AMOUNT, rf"(?<![\w#]){_RANGE} ?(?P<currency>{CURRENCY})(?![a-z])", _amount),
    (ObjectionKind.DATE, rf"\b{_MONTH} {_DAY}{_YEAR}", _date),
    (ObjectionKind.DATE, rf"\b{_DAY}(?: of)? {_MONTH}{_YEAR}", _date),
    (ObjectionKind.DATE, r"\b(\d\d?)(?::(\d\d?)(?::\d\d)?(?: ?[ap]\.?m\b)?| ?[ap]\.?m\b)", _time),
    (
        ObjectionKind.DURATION,
        rf"(?<![\w#]){_RANGE}\)?[ -]?(?:(?:business|working|calendar|full|more) )?"
        r"(?P<unit>minute|min|hour|hr|day|night|week|month|year)s?\b",
        _duration,
    ),
    (
        ObjectionKind.REFERENCE,
        r"#?\b(?:[a-z]{1,12}[_-]?\d|\d{1,4}[a-z]{1,6}\d)\w*(?:-\w+)*|#\d+|\b\d{5,}\b(?![.,]\d)",
        _reference,
    ),
    (ObjectionKind.NUMBER, rf"(?P<low>{_NUMBER})", lambda match: [(value,) for value in _bounds(match)]),
]
_PLAIN, _NUMERIC = (
    [(kind, re.compile(pattern, re.IGNORECASE), read) for kind, pattern, read in patterns]
    for patterns in (_PATTERNS, _NUMERIC_PATTERNS)
)
_DIGIT = re.compile(r"\d")
_BARE_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_CAPITALS = re.compile(r"\b[A-Z][A-Z\d_-]{3,}\b")


def facts(text: str) -> Iterator[CheckableFact]:
    """Each stretch of text gives one kind of fact, so the 30 of "$30" is no evidence for "30 days"."""
    for kind, pattern, read in _PLAIN + (_NUMERIC if _DIGIT.search(text) else []):
        matches = list(pattern.finditer(text))
        yield from (CheckableFact(kind, match[0], readings) for match in matches for readings in read(match))
        if matches:
            text = pattern.sub("|", text)


def readings(source: str) -> set[str]:
    """What a source backs up: its facts, their bare numbers, the sites of its links, and words in capitals."""
    known = {word.lower() for word in _CAPITALS.findall(source)}
    for fact in facts(in_digits(source)):
        known.update(fact.readings)
        if fact.kind == ObjectionKind.LINK:
            known.add(fact.readings[0].partition("/")[0])
        elif (
            fact.kind == ObjectionKind.NUMBER and fact.text[-3:-2] == "."
        ):  # a price in a table, whose currency is elsewhere
            known.update(symbol + fact.readings[0] for symbol in SYMBOLS.values() if symbol != "%")
        elif fact.kind in (ObjectionKind.AMOUNT, ObjectionKind.DURATION, ObjectionKind.REFERENCE):
            known.update(_BARE_NUMBER.findall(fact.readings[0]))
    return known
