"""Finds windows and fees in a shop's documents that disagree with tenant.yaml or with each other."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations

from config.loading import TENANT_FILE
from config.policy import PolicyException, Rules, written
from config.tenant import Tenant
from rag.passages import Passage
from rag.policy_terms.promise_conditions import speaks_of
from rag.policy_terms.promise_scope import Scopes
from rag.policy_terms.promise_topics import PromiseTopic
from rag.policy_terms.promises import Figure, Promise, promises

_LONGEST_QUOTE = 240
_KEYS = {
    PromiseTopic.RETURN: ("return_window_days",),
    PromiseTopic.EXCHANGE: ("return_window_days",),
    PromiseTopic.DAMAGE: ("claim_window_days", "return_window_days"),
    PromiseTopic.CANCEL: ("cancel_window_hours",),
    PromiseTopic.RETURN_FEE: ("return_fee",),
}
"""The settings that may hold each topic's figure. The first that is set does."""


@dataclass(frozen=True, slots=True)
class SectionTerms:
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
    topic: PromiseTopic
    first: SectionTerms
    second: SectionTerms

    def __str__(self) -> str:
        return f"The {self.topic} differs: {self.first}, but {self.second}"


def disagreements(passages: Iterable[Passage], tenant: Tenant) -> list[Disagreement]:
    found: list[Disagreement] = []
    for (topic, scope), statements in _statements(passages, tenant).items():
        if not scope and topic is not PromiseTopic.RETURN_FEE and (setting := _setting(topic, tenant.policy)):
            found += [Disagreement(topic, one, setting) for one in statements if _differ(topic, one, setting)]
        else:
            found += _among(topic, statements)
    return found


def _statements(
    passages: Iterable[Passage], tenant: Tenant
) -> dict[tuple[PromiseTopic, frozenset[str]], list[SectionTerms]]:
    grouped, scopes = defaultdict(list), Scopes(tenant)
    for passage in passages:
        for promise in promises(passage, scopes):
            if not any(_covers(each, promise, passage, scopes) for each in tenant.policy.exceptions):
                grouped[promise.topic, promise.scope, passage.source, passage.section].append(promise)
    statements = defaultdict(list)
    for (topic, scope, source, section), made in grouped.items():
        figures = frozenset(promise.figure for promise in made)
        statements[topic, scope].append(SectionTerms(source, section, made[0].quote, figures))
    return statements


def _setting(topic: PromiseTopic, rules: Rules) -> SectionTerms | None:
    for key in _KEYS.get(topic, ()):
        if (value := getattr(rules, key)) is not None:
            size = Decimal(str(round(value * 24 if key.endswith("days") else value, 2)))
            figure = Figure(size, size, "" if topic is PromiseTopic.RETURN_FEE else "hours")
            return SectionTerms(TENANT_FILE, "policy", f"{key}: {written(value)}", frozenset({figure}))
    return None


def _covers(exception: PolicyException, promise: Promise, passage: Passage, scopes: Scopes) -> bool:
    """A figure that is promised to everyone is not covered by an exception that happens to share it."""
    setting = _setting(promise.topic, exception)
    if not (setting and any(_compatible(promise.topic, promise.figure, figure) for figure in setting.figures)):
        return False
    return bool(promise.scope) or speaks_of(exception, f"{passage.section}\n{promise.quote}", scopes)


def _among(topic: PromiseTopic, statements: Sequence[SectionTerms]) -> Iterator[Disagreement]:
    """Each pair of figures once, however many pages repeat them."""
    distinct = {statement.figures: statement for statement in reversed(statements)}
    for first, second in combinations(reversed(distinct.values()), 2):
        if _differ(topic, first, second):
            yield Disagreement(topic, first, second)


def _differ(topic: PromiseTopic, first: SectionTerms, second: SectionTerms) -> bool:
    return not any(_compatible(topic, one, other) for one in first.figures for other in second.figures)


def _compatible(topic: PromiseTopic, one: Figure, other: Figure) -> bool:
    units = {one.unit, other.unit} - {""}
    if units == {"hours", "working hours"}:
        working, calendar = (one, other) if one.unit == "working hours" else (other, one)
        return working.high <= calendar.high <= working.high * 7 / 5
    if len(units) > 1:
        return "%" not in units  # prices in two currencies are for two markets
    if topic is PromiseTopic.REFUND:
        return one.high == other.high
    return one.low <= other.high and other.low <= one.high
