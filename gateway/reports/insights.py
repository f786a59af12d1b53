"""Turns daily totals into the figures that staff see."""

from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import accumulate

from pydantic import BaseModel

from agents.desk import Desk
from agents.replies.voice import Voice
from agents.replies.wording import why
from gateway.reports.summarising import LATENCY_STEP, MILLIONTHS
from memory.reporting import summaries
from tools.commerce import rounded

_MOST_PRODUCTS = 20


class Figures(BaseModel):
    conversations: int
    turns: int
    endings: dict[str, int]
    resolution: float | None
    """Resolved conversations, as a share of those that held a request."""
    confirmed: int
    """Resolved, with thanks, a thumbs up or a finished action to show for it."""
    assumed: int
    ratings: dict[str, int]
    satisfaction: float | None
    refunded: dict[str, Decimal]
    median_ms: float | None
    p95_ms: float | None
    cost: float
    """Of the chat model, in US dollars."""


class Group(BaseModel):
    requests: int
    """Conversations that held one."""
    resolved: int


class Wait(BaseModel):
    """How long staff took. Those still `waiting` are in neither time."""

    answered: int
    waiting: int
    median_ms: float | None
    p90_ms: float | None


class SentBack(BaseModel):
    product: str
    units: int
    reasons: dict[str, int]


class Insights(BaseModel):
    total: Figures
    days: dict[date, Figures]
    intents: dict[str, int]
    handoff_reasons: dict[str, int]
    channels: dict[str, Group]
    languages: dict[str, Group]
    return_reasons: dict[str, int]
    """Units returned, exchanged or claimed for."""
    products: list[SentBack]
    """Those with the most such units."""
    staff_replies: Wait
    staff_decisions: Wait


async def insights_of(desk: Desk, days: int) -> Insights:
    first = datetime.now(desk.tenant.brand.timezone).date() - timedelta(days=days - 1)
    stored = await desk.database.read(summaries.totals_since, desk.tenant.id, first)
    total = Counter[str]()
    for counts in stored.values():
        total.update(counts)
    voice, products = Voice(desk.tenant), _products(total)
    period = (first + timedelta(days=number) for number in range(days))
    return Insights(
        total=_figures(total),
        days={day: _figures(stored.get(day, Counter())) for day in period},
        intents=_measure(total, "intent"),
        handoff_reasons={why(voice, reason): count for reason, count in _measure(total, "handoff").items()},
        channels=_groups(total, "channel"),
        languages=_groups(total, "language"),
        return_reasons=dict(sum((Counter(each.reasons) for each in products), Counter[str]()).most_common()),
        products=products[:_MOST_PRODUCTS],
        staff_replies=_wait(total, "reply_wait"),
        staff_decisions=_wait(total, "decision_wait"),
    )


def _groups(totals: Counter[str], name: str) -> dict[str, Group]:
    counts = _measure(totals, name).items()
    return {key: Group(requests=count, resolved=totals[f"resolved_{name}:{key}"]) for key, count in counts}


def _wait(totals: Counter[str], name: str) -> Wait:
    times, waiting = _measure(totals, name), totals[f"open_{name}"]
    median, p90 = _percentile(times, 0.5), _percentile(times, 0.9)
    return Wait(answered=sum(times.values()), waiting=waiting, median_ms=median, p90_ms=p90)


def _products(totals: Counter[str]) -> list[SentBack]:
    reasons: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for key, units in _measure(totals, "product").items():
        reason, _, title = key.partition(":")
        reasons[title][reason] = units
    products = (SentBack(product=title, units=sum(own.values()), reasons=own) for title, own in reasons.items())
    return sorted(products, key=lambda each: -each.units)


def _figures(totals: Counter[str]) -> Figures:
    endings, ratings, latencies = (_measure(totals, name) for name in ("ending", "rating", "latency"))
    requests = sum(endings.values()) - endings.get("no_request", 0)
    refunded = _measure(totals, "refunded")
    return Figures(
        conversations=sum(endings.values()),
        turns=sum(latencies.values()),
        endings=endings,
        resolution=endings.get("resolved", 0) / requests if requests else None,
        confirmed=totals["confirmed"],
        assumed=endings.get("resolved", 0) - totals["confirmed"],
        ratings=ratings,
        satisfaction=ratings.get("up", 0) / sum(ratings.values()) if ratings else None,
        refunded={currency: rounded(Decimal(amount) / MILLIONTHS, currency) for currency, amount in refunded.items()},
        median_ms=_percentile(latencies, 0.5),
        p95_ms=_percentile(latencies, 0.95),
        cost=totals["cost:USD"] / MILLIONTHS,
    )


def _measure(totals: Counter[str], name: str) -> dict[str, int]:
    """One measure's counts by label, the largest first."""
    prefix = f"{name}:"
    own = Counter({key.removeprefix(prefix): count for key, count in totals.items() if key.startswith(prefix)})
    return dict(own.most_common())


def _percentile(latencies: dict[str, int], share: float) -> float | None:
    buckets, needed = sorted(latencies, key=int), share * sum(latencies.values())
    reached = zip(buckets, accumulate(latencies[bucket] for bucket in buckets), strict=True)
    return next((round(LATENCY_STEP ** int(bucket), 1) for bucket, count in reached if count >= needed), None)
