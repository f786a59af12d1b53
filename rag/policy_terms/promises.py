"""Reads the windows, times and fees that a passage promises, and whom or what each applies to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from llm.english import CURRENCY, SYMBOLS, in_digits, plain_number
from rag.passages import Passage
from rag.policy_terms.promise_scope import Scopes
from rag.policy_terms.promise_topics import (
    PromiseTopic,
    Surroundings,
    is_about_faults,
    topics_of_a_sum,
    topics_of_a_time,
    waived,
)


@dataclass(frozen=True, slots=True)
class Figure:
    """`unit` is `hours`, `working hours` (24 to a working day), `%`, or a currency's sign."""

    low: Decimal
    high: Decimal
    unit: str

    @property
    def is_a_time(self) -> bool:
        return self.unit.endswith("hours")


@dataclass(frozen=True, slots=True)
class Promise:
    topic: PromiseTopic
    figure: Figure
    scope: frozenset[str]
    """The regions, services or goods that it is limited to."""
    quote: str


_MINUTES = {"minute": 1, "min": 1, "hour": 60, "hr": 60, "day": 1440, "week": 10080, "month": 43200, "year": 525600}
_COUNT = r"\d{1,4}|an?"
_AMOUNT = r"\d{1,7}(?:,\d{3})*(?:[.,]\d\d?(?!\d))?"
_FIGURE = re.compile(
    rf"\b(?:(?P<from>{_COUNT})(?:\s?[-–]\s?| to | or ))?(?P<count>{_COUNT})\)?[ -]?"
    r"(?:(?P<working>business|working)[ -]|calendar[ -]|full )?(?P<span>min(?:ute)?|hour|hr|day|week|month|year)s?\b"
    rf"|(?:\b|(?=\W))(?P<sign>{CURRENCY})(?<!%) ?(?P<amount>{_AMOUNT})"
    rf"|\b(?P<number>{_AMOUNT}) ?(?P<unit>{CURRENCY})(?!\w)",
    re.IGNORECASE,
)
_JOINT = re.compile(r"[;(]|,? (?:and|but|or(?! more| above| less| over)|except|while|otherwise)\b|, ")


def promises(passage: Passage, scopes: Scopes) -> Iterator[Promise]:
    for sentence in passage.sentences:
        if not sentence.text.endswith("?"):
            yield from _in_sentence(sentence.text, passage.section, scopes)


def _in_sentence(quote: str, section: str, scopes: Scopes) -> Iterator[Promise]:
    sentence = in_digits(quote)
    for topic in waived(sentence):
        scope = scopes.of(sentence, section) | ({"faulty"} if is_about_faults(sentence) else set())
        yield Promise(topic, Figure(Decimal(0), Decimal(0), ""), scope, quote)
    figures = figures_in(sentence, section)
    for figure, place in figures:
        for topic in topics_of_a_time(place) if figure.is_a_time else topics_of_a_sum(place, figure.unit == "%"):
            scope = scopes.of(place.whole, section)
            if scope == scopes.of("", section):  # "Express is $18, and free over $200" is all about express
                scope = scopes.of(figures[0][1].whole, section)
            paid_by = scopes.of_refund(place.clause) if topic is PromiseTopic.REFUND else set()
            yield Promise(topic, figure, scope | paid_by, quote)


def figures_in(sentence: str, section: str) -> list[tuple[Figure, Surroundings]]:
    """`sentence` has its numbers in digits."""
    found = list(_FIGURE.finditer(sentence))
    cuts = [0, *(_cut(sentence, first.end(), second.start()) for first, second in pairwise(found)), len(sentence)]
    figures = []
    for match, (start, end) in zip(found, pairwise(cuts), strict=False):
        before, after = sentence[start : match.start()], sentence[match.end() : end]
        figures.append((_figure(match), Surroundings(section, sentence, sentence[:start], before, match[0], after)))
    return figures


def _cut(sentence: str, start: int, end: int) -> int:
    """Where the words about one figure end and those about the next begin."""
    joints = list(_JOINT.finditer(sentence, start, end))
    return joints[-1].start() if joints else end if ":" in sentence else start


def _figure(match: re.Match[str]) -> Figure:
    if match["span"]:
        counts: tuple[str, str] = (match["from"] or match["count"], match["count"])
        hours = Decimal(_MINUTES[match["span"].lower()]) / 60
        low, high = (Decimal(count if count.isdigit() else 1) * hours for count in counts)
        return Figure(round(low, 2), round(high, 2), "working hours" if match["working"] else "hours")
    amount = Decimal(plain_number(match["amount"] or match["number"]))
    return Figure(amount, amount, SYMBOLS[(match["sign"] or match["unit"]).lower()])
