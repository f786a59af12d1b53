"""Finds the products that suit a wish and a budget. What the shop does not sell finds nothing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from agents.answering.products.answer import MOST_SHOWN, Point, ProductAnswer, ProductFinding
from agents.answering.products.details import in_options
from agents.answering.products.listing import Listing
from agents.interpretation.formats.money import amount_of
from llm.english import in_digits
from llm.languages import in_figures
from rag.selector.network import ParsedQuestion

_FIGURE = re.compile(r"\d(?:[\d,.]{0,14}\d)?(?:k\b)?", re.IGNORECASE)
_NEAR = Decimal("0.2")
_MOST_READ = 12
_POINTS = {"cheapest": Point.CHEAPEST, "dearest": Point.DEAREST}


@dataclass(frozen=True, slots=True)
class Budget:
    least: Decimal = Decimal(0)
    most: Decimal = Decimal("Infinity")


def budget_in(question: ParsedQuestion) -> Budget:
    said = {tag: in_figures(spans[0], question.language) for tag, spans in question.spans.items()}
    figures = ((tag, _FIGURE.search(in_digits(words))) for tag, words in said.items())
    sums = {tag: amount_of(figure[0], "de") for tag, figure in figures if figure}  # there, 5.000 is five thousand
    if about := sums.get("about"):
        return Budget(about * (1 - _NEAR), about * (1 + _NEAR))
    return Budget(**{tag: sums[tag] for tag in ("least", "most") if tag in sums})


def seek(
    question: ParsedQuestion, listings: Sequence[Listing], budget: Budget, suits: Callable[[Listing], bool] = bool
) -> ProductAnswer | None:
    """`listings` come likeliest first. `suits` is slow, so it is asked only until there are enough."""
    suits = cache(suits)
    order = {"cheapest": 1, "dearest": -1}.get(question.kind, 0)
    if not any(map(suits, listings[: _MOST_READ // 2])):
        return None

    def first(findings: dict[Listing, ProductFinding | None], order: int) -> list[ProductFinding]:
        held = [(listing, finding) for listing, finding in findings.items() if finding]
        held.sort(key=lambda pair: (min(order * price for price in pair[1].prices), not pair[1].available))
        found: list[ProductFinding] = []
        for listing, finding in held[: _MOST_READ * (3 if order else 1)]:
            if len(found) <= MOST_SHOWN and suits(listing):
                found.append(finding)
        return found

    fitting = {listing: in_options(listing, question) for listing in listings}
    affordable = {listing: finding and _within(finding, budget) for listing, finding in fitting.items()}
    if found := first(affordable, order):
        answer = ProductAnswer.of([_POINTS.get(question.kind, Point.MATCHES)], found[:MOST_SHOWN])
        return replace(answer, more=len(found) > MOST_SHOWN)
    if found := first(fitting, -1 if budget.least and not budget.most.is_finite() else 1):
        return ProductAnswer.of([Point.OUTSIDE_BUDGET], found[:2])
    found = first({listing: listing.finding() for listing in listings}, order)
    return ProductAnswer.of([Point.PARTIAL_MATCHES], found[:MOST_SHOWN])


def _within(finding: ProductFinding, budget: Budget) -> ProductFinding | None:
    variants = tuple(variant for variant in finding.variants if budget.least <= variant.price <= budget.most)
    if len(variants) == len(finding.variants):
        return finding
    return replace(finding, variants=variants, chosen=tuple(variants[0].options)) if variants else None
