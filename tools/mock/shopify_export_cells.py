"""Amounts, counts and dates in an export, which a spreadsheet may have respelled on the way."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from decimal import Decimal

from babel.numbers import get_currency_precision
from dateutil import parser

from config.tables import Row

_NUMBER = re.compile(r"(-?)(\d{1,3}(?:([,.])\d{2,3})?(?:\3\d{2,3})*\3\d{3}|\d{1,3}[,.]\d{3}(?=[,.])|\d+)(?:[.,](\d+))?")
_DECORATION = re.compile(r"^[A-Z]{0,3}\s?[$€£₹¥￥円₩₫]|[$€£₹¥￥円₩₫]$|^[A-Z]{3}|[A-Z]{3}$|[\s'’]")
# Excel saves a truth value in the language that it runs in.
_TRUE_ABROAD = ("wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "sant", "sand", "sann", "tosi", "prawda")
TRUE = ("", "true", "yes", "y", "1", *_TRUE_ABROAD)
_FALSE = ("false", "no", "n", "0", "falsch", "faux", "falso", "onwaar", "falskt", "falsk", "usann", "epätosi", "fałsz")


def fault(row: Row, column: str, advice: str) -> ValueError:
    return ValueError(f"row {row.number}: the {column} is `{row[column]}`; {advice}")


def text(row: Row, column: str) -> str:
    """Without the apostrophe that Shopify puts before digits to keep them text."""
    return row[column].removeprefix("'")


def amount(row: Row, column: str, currency: str) -> Decimal:
    """Zero if the cell is empty."""
    written = _DECORATION.sub("", unicodedata.normalize("NFKC", row[column] or "0"))
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", written) and get_currency_precision(currency) != 3:
        if get_currency_precision(currency) == 0:
            return Decimal(re.sub(r"\D", "", written))
        raise fault(row, column, "that could mean thousands or decimals, so write it as 1234.00 or 1.23")
    if not (match := _NUMBER.fullmatch(written)):
        raise fault(row, column, "write a number such as 18.50")
    return Decimal(match[1] + re.sub(r"\D", "", match[2]) + (f".{match[4]}" if match[4] else ""))


def count(row: Row, column: str) -> int:
    if not (match := re.fullmatch(r"(-?\d+(?:[,.\s'’]\d{3})*)(?:[.,]00?)?", text(row, column))):
        raise fault(row, column, "write a whole number")
    return int(re.sub(r"[^-\d]", "", match[1]))


def flag(row: Row, column: str) -> bool:
    """True if the cell is empty, as it is for Shopify."""
    word = row[column].lower()
    if word not in TRUE + _FALSE:
        raise fault(row, column, "write TRUE or FALSE")
    return word in TRUE


def choice(row: Row, column: str, known: Sequence[str]) -> str:
    """The first if the cell is empty."""
    if (word := slug(row[column]).replace("-", "_") or known[0]) not in known:
        raise fault(row, column, f"write one of {', '.join(known)}")
    return word


def is_day_first(dates: Iterable[str]) -> bool | None:
    """A day over 12 settles the order for a whole file. None if there is none, or if they disagree."""
    pairs = (match for written in dates if (match := re.match(r"(\d\d?)[-/.](\d\d?)[-/.]", written)))
    orders = {int(pair[1]) > 12 for pair in pairs if max(map(int, pair.groups())) > 12}
    return orders.pop() if len(orders) == 1 else None


def moment(row: Row, column: str, zone: tzinfo, day_first: bool | None) -> datetime | None:
    if not (written := row[column]):
        return None
    try:
        if not re.search(r"\d{4}.*\D|\D.*\d{4}|\d+[/.]\d+[/.]\d+", written):
            raise ValueError
        found = parser.parse(written)
        swapped = found if written[:4].isdigit() else parser.parse(written, dayfirst=True)
    except (ValueError, OverflowError):
        raise fault(row, column, "write a date such as 2026-05-31 09:30") from None
    if found != swapped and day_first is None:
        raise fault(row, column, "day and month could be either way round, so write it as 2026-05-31 09:30")
    found = swapped if day_first else found
    return found if found.tzinfo else found.replace(tzinfo=zone)


def first_of(rows: list[Row], column: str) -> Row:
    """The row that fills `column`. Shopify fills it on the first of a group, but a spreadsheet may have sorted them."""
    return next((row for row in rows if row[column]), rows[0])


def slug(words: str) -> str:
    return re.sub(r"[\W_]+", "-", words).strip("-").lower()
