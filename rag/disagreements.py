"""Finds windows and fees in a shop's documents that disagree with tenant.yaml or with each other."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations

from config.loading import TENANT_FILE
from config.tenant import Tenant
from rag.passages import Passage
from rag.promise_scope import Scopes
from rag.promise_topics import Topic
from rag.promises import Figure, promises

_LONGEST_QUOTE = 240


@dataclass(frozen=True, slots=True)
class Statement:
    """What one section says on one topic. It has several figures if, say, a fee comes in tiers."""

    source: str
    section: str
    quote: str
    figures: frozenset[Figure]

    def __str__(self) -> str:
        place = f"{self.source} ({self.section})" if self.section else self.source
        return f'{place} says "{textwrap.shorten(self.quote, _LONGEST_QUOTE, placeholder="…")}"'


@dataclass(frozen=True, slots=True)
class Disagreement:
    topic: Topic
    first: Statement
    second: Statement

    def __str__(self) -> str:
        return f"The {self.topic} differs: {self.first}, but {self.second}"


def disagreements(passages: Iterable[Passage], tenant: Tenant) -> list[Disagreement]:
    settings = _settings(tenant)
    found: list[Disagreement] = []
    for (topic, scope), statements in _statements(passages, Scopes(tenant)).items():
        if not scope and (setting := settings.get(topic)):
            found += [Disagreement(topic, one, setting) for one in statements if _differ(topic, one, setting)]
        else:
            found += _among(topic, statements)
    return found


def _statements(passages: Iterable[Passage], scopes: Scopes) -> dict[tuple[Topic, frozenset[str]], list[Statement]]:
    grouped = defaultdict(list)
    for passage in passages:
        for promise in promises(passage, scopes):
            grouped[promise.topic, promise.scope, passage.source, passage.section].append(promise)
    statements = defaultdict(list)
    for (topic, scope, source, section), made in grouped.items():
        figures = frozenset(promise.figure for promise in made)
        statements[topic, scope].append(Statement(source, section, made[0].quote, figures))
    return statements


def _settings(tenant: Tenant) -> dict[Topic, Statement]:
    def stated(key: str, hours_each: int, topics: Sequence[Topic]) -> dict[Topic, Statement]:
        if (value := getattr(tenant.policy, key)) is None:
            return {}
        hours = round(Decimal(value) * hours_each, 2)
        figures = frozenset({Figure(hours, hours, "hours")})
        return dict.fromkeys(topics, Statement(TENANT_FILE, "policy", f"{key}: {value:g}", figures))

    after_delivery = stated("return_window_days", 24, (Topic.RETURN, Topic.EXCHANGE, Topic.DAMAGE))
    claims = stated("claim_window_days", 24, (Topic.DAMAGE,))
    return after_delivery | claims | stated("cancel_window_hours", 1, (Topic.CANCEL,))


def _among(topic: Topic, statements: Sequence[Statement]) -> Iterator[Disagreement]:
    """Each pair of figures once, however many pages repeat them."""
    distinct = {statement.figures: statement for statement in reversed(statements)}
    for first, second in combinations(reversed(distinct.values()), 2):
        if _differ(topic, first, second):
            yield Disagreement(topic, first, second)


def _differ(topic: Topic, first: Statement, second: Statement) -> bool:
    return not any(_compatible(topic, one, other) for one in first.figures for other in second.figures)


def _compatible(topic: Topic, one: Figure, other: Figure) -> bool:
    units = {one.unit, other.unit} - {""}
    if units == {"hours", "working hours"}:
        working, calendar = (one, other) if one.unit == "working hours" else (other, one)
        return working.high <= calendar.high <= working.high * 7 / 5
    if len(units) > 1:
        return "%" not in units  # prices in two currencies are for two markets
    if topic is Topic.REFUND:
        return one.high == other.high
    return one.low <= other.high and other.low <= one.high
