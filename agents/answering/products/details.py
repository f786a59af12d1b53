"""Answers a question about products that are already known: price, stock, options, features, or side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.answering.products.answer import Point, ProductAnswer, ProductFinding, Quote
from agents.answering.products.listing import Listing
from agents.interpretation.options import options_named
from rag.answers.answering import SURE
from rag.search.words import terms_in
from rag.selector.labels import leaning
from rag.selector.network import ParsedQuestion, answers

_OPENING_LENGTH, _MOST_OPENING_SENTENCES = 200, 4
_MOST_QUOTES, _MOST_PASSAGES = 2, 4
_POINTS = {"price": Point.PRICE, "stock": Point.STOCK, "restock": Point.RESTOCK, "options": Point.OPTIONS}


def describe(question: ParsedQuestion, subjects: Mapping[Listing, ProductFinding | None]) -> ProductAnswer:
    """A subject has no finding if it does not come in the options asked for."""
    points = [point for kind, point in _POINTS.items() if question.is_(kind)]
    findings = [finding or listing.finding() for listing, finding in subjects.items()]
    if question.kind in ("about", "compare"):
        opened = [replace(listing.finding(), quotes=opening(listing, list(subjects))) for listing in subjects]
        return ProductAnswer.of([Point.COMPARISON if len(opened) > 1 else Point.ABOUT], opened)
    if not points or question.is_("feature"):
        quoted = [replace(one, quotes=answering(question, its)) for its, one in zip(subjects, findings, strict=True)]
        stating = [finding for finding in quoted if finding.quotes]
        if not points or stating:
            return ProductAnswer.of([Point.FEATURE, *points], stating or quoted)
    if not (findings := [finding for finding in subjects.values() if finding]):
        return ProductAnswer.of([Point.NO_SUCH_OPTION], [listing.finding() for listing in subjects])
    if Point.RESTOCK in points or (Point.OPTIONS in points and any(finding.chosen for finding in findings)):
        points = [Point.STOCK, *(point for point in points if point is not Point.OPTIONS)]
    elif Point.OPTIONS in points:  # a list of options marks what is sold out
        points = [point for point in points if point is not Point.STOCK]
    if Point.STOCK in points and all(finding.available and len(finding.prices) == 1 for finding in findings):
        points = [point for point in points if point is not Point.PRICE]  # which the stock line gives
    return ProductAnswer.of(points, findings)


def in_options(listing: Listing, question: ParsedQuestion) -> ProductFinding | None:
    """With the variants that have every option named, or None if none has."""
    wanted: dict[str, list[str]] = {}
    unknown = False
    for words in question.spans.get("option", ()):
        named, explained = options_named(words, listing.product, question.language, listing.language)
        unknown |= not (named or explained)
        for name, values in named.items():
            wanted.setdefault(name, []).extend(values)
    # In "the big one, 10 inch", a word that is no option is harmless once every option is settled.
    if unknown and not (wanted and wanted.keys() == listing.product.variants[0].options.keys()):
        return None
    variants = [v for v in listing.product.variants if all(v.options.get(n) in each for n, each in wanted.items())]
    return replace(listing.finding(), variants=tuple(variants), chosen=tuple(wanted)) if variants else None


def answering(question: ParsedQuestion, listing: Listing, least: float = SURE) -> tuple[Quote, ...]:
    """The sentences of its description that answer, best first."""
    text = leaning(listing.name, question.text) if question.is_("shown") else question.text
    quotes = [
        Quote(sentence.text, round(float(chance), 3))
        for passage in listing.passages()[:_MOST_PASSAGES]
        for sentence, chance in zip(passage.sentences, answers(text, question.language, passage), strict=True)
    ]
    best = sorted(quotes, key=lambda quote: -quote.score)[:_MOST_QUOTES]
    return tuple(quote for quote in best if best[0].score >= least and quote.score >= best[0].score * 0.7)


def said_of(wish: str, listing: Listing) -> tuple[Quote, ...]:
    """The sentence with most of the words that the product's name lacks."""
    wanted = set(terms_in(wish)) - set(terms_in(listing.with_gloss(listing.label)))
    shared = {each: len(wanted.intersection(terms_in(listing.with_gloss(each)))) for each in listing.own}
    return (Quote(max(shared, key=shared.__getitem__)),) if any(shared.values()) else ()


def opening(listing: Listing, beside: Sequence[Listing]) -> tuple[Quote, ...]:
    """The start of a description, without what all the products beside it say too."""
    telling = [sentence for sentence in listing.own if any(sentence not in other.own for other in beside)]
    quotes: list[Quote] = []
    for sentence in (telling or listing.own)[:_MOST_OPENING_SENTENCES]:
        if quotes and sum(len(quote.text) for quote in quotes) + len(sentence) > _OPENING_LENGTH:
            break
        quotes.append(Quote(sentence))
    return tuple(quotes)
