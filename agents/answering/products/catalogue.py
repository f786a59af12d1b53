"""A shop's products, ready to be asked about."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from agents.answering.products.answer import MOST_SHOWN, Money, Point, ProductAnswer, ProductFinding
from agents.answering.products.details import describe, in_options, said_of
from agents.answering.products.embeddings import Embeddings
from agents.answering.products.listing import Listing, read_listings
from agents.answering.products.ranking import ListingRanker
from agents.answering.products.search import Budget, budget_in, seek
from agents.interpretation.word_lists import meanings_in, number_in
from llm.encoder import Encoder
from llm.glossary import in_english
from llm.languages import ENGLISH
from rag.passages import Passage
from rag.selector.network import ParsedQuestion, means, read_question
from tools.commerce import Product

_SEARCHES = ("find", "cheapest", "dearest", "cheaper", "other")
_MOST_NAMED, _WITHIN_REACH = 6, 0.3  # listings that the selector reads, and how far below the best they may rank
_MEANT, _AS_LIKELY, _ALIKE = 0.7, 0.8, 0.35
_SUITS = 0.5, 0.2, 0.05
_MOST_GROUPS = 12


class Catalogue:
    """Blocking and thread-safe.

    `distrust` picks out sentences of a description that must never be used. `money` writes the prices in citations,
    where the output guard looks for them with their currency.
    """

    def __init__(
        self,
        products: Sequence[Product],
        encoder: Encoder,
        cache_dir: Path,
        distrust: Callable[[str], bool] = lambda sentence: False,
        *,
        money: Money = str,
        language: str = ENGLISH,
    ) -> None:
        self.listings = {listing.product.id: listing for listing in read_listings(products, distrust, language)}
        self.ranker = ListingRanker(list(self.listings.values()), encoder, Embeddings(encoder, cache_dir))
        self.money = money
        self.named_in = lru_cache(1000)(self._named_in)

    def of(self, ids: Sequence[str]) -> list[Listing]:
        return [self.listings[key] for key in ids if key in self.listings]

    def subjects(self, question: ParsedQuestion, shown: Sequence[Listing]) -> list[Listing]:
        """The listings that it asks about: by their place among those shown, by a pronoun, or by name."""
        if coded := self.ranker.by_sku(question.text):
            return list(dict.fromkeys(listing for listing, _ in coded))
        if placed := [each for words in question.spans.get("nth", ()) for each in _at(words, question.language, shown)]:
            return list(dict.fromkeys(placed))
        named = self._named(question, shown) if self.names_any(question) or not shown else None
        if named and question.is_("shown") and question.is_("compare") and len(named) == 1:
            return list(dict.fromkeys([*shown, *named]))
        if named or not (shown and question.is_("shown")):
            return self._named(question, shown) if named is None else named
        return list(shown)

    def answer(
        self, question: ParsedQuestion, subjects: Sequence[Listing], shown: Sequence[Listing] = ()
    ) -> ProductAnswer | None:
        """None if it is about nothing that the shop sells."""
        if not self.listings:
            return None
        if question.kind in ("range", "brands"):
            found = self._overview(question.kind)
        elif question.kind in _SEARCHES:
            found = self._search(question, subjects, shown)
        elif len(subjects) > MOST_SHOWN:
            found = ProductAnswer.of([Point.WHICH], [listing.finding() for listing in subjects[:MOST_SHOWN]])
        else:
            found = (
                describe(question, {each: self._narrowed(question, each) for each in subjects}) if subjects else None
            )
        return found and replace(found, money=self.money)

    def nearest(self, text: str) -> list[Listing]:
        """To offer when nothing surely suits."""
        return [listing for listing, score in islice(self.ranker.ranked(text).items(), 2) if score >= _ALIKE]

    def names_any(self, question: ParsedQuestion) -> bool:
        return self.ranker.names_any(question.text if question.language == ENGLISH else self.ranker.sought(question))

    def _named_in(self, text: str, language: str = ENGLISH) -> frozenset[Listing]:
        may_name = self.ranker.names_any(in_english(text, language))
        return frozenset(self.subjects(read_question(text, "", language), ()) if may_name else ())

    def _named(self, question: ParsedQuestion, shown: Sequence[Listing]) -> list[Listing]:
        text = self.ranker.sought(question)
        ranked = dict(islice(self.ranker.ranked(text).items(), _MOST_NAMED))
        reach = max(ranked.values(), default=0) - _WITHIN_REACH * (2 if question.is_("compare") else 1)
        chances = {each: _means(question, text, each.glance()) for each, score in ranked.items() if score >= reach}
        least = _MEANT if question.is_("compare") else max(_MEANT, _AS_LIKELY * max(chances.values(), default=0))
        meant = [listing for listing, chance in chances.items() if chance >= least]
        return meant if question.is_("compare") else [listing for listing in meant if listing in shown] or meant

    def _narrowed(self, question: ParsedQuestion, listing: Listing) -> ProductFinding | None:
        for owner, variant in self.ranker.by_sku(question.text):
            if owner is listing:
                return replace(listing.finding(), variants=(variant,), chosen=tuple(variant.options))
        return in_options(listing, question)

    def _search(
        self, question: ParsedQuestion, subjects: Sequence[Listing], shown: Sequence[Listing]
    ) -> ProductAnswer | None:
        text, budget = self.ranker.sought(question), budget_in(question)
        if question.kind in ("cheaper", "other"):
            prices = [price for listing in subjects for price in listing.finding().prices]
            if question.kind == "cheaper" and prices and budget == Budget():
                budget = Budget(most=min(prices).next_minus())
            return seek(question, [each for each in self._like(subjects) if each not in subjects], budget)
        if shown and question.is_("shown") and not self.ranker.names_any(text):
            compares = len(shown) > 1 and question.kind != "find"
            return seek(question, shown if compares else self._like(shown), budget)
        if question.is_("any"):
            return seek(question, list(self.ranker.ranked(text)), budget)
        return self._seek(question, text, budget)

    def _seek(self, question: ParsedQuestion, text: str, budget: Budget) -> ProductAnswer | None:
        def suits(listing: Listing) -> bool:
            """The more of the question's words it holds, the less the selector need be sure."""
            needed = _SUITS[min(self.ranker.shared_words(text, listing), len(_SUITS) - 1)]
            return _means(question, text, listing.outline()) >= needed

        ranked = self.ranker.ranked(text)
        reach = max(ranked.values()) - 1.5 * _WITHIN_REACH
        found = seek(question, [listing for listing, score in ranked.items() if score >= reach], budget, suits)
        return found and replace(found, findings=tuple(self._with_reason(text, each) for each in found.findings))

    def _with_reason(self, text: str, finding: ProductFinding) -> ProductFinding:
        """The sentence that shows why it was picked, so that the shopper can judge."""
        return replace(finding, quotes=said_of(text, self.listings[finding.product.id]))

    def _like(self, listings: Sequence[Listing]) -> list[Listing]:
        """Those of the same category, the most alike first. With no categories, the nearest few."""
        categories = {listing.product.category for listing in listings}
        ranked = self.ranker.ranked(" ".join(listing.label for listing in listings)) if listings else {}
        return [each for each in ranked if each.product.category in categories][: None if all(categories) else 4]

    def _overview(self, kind: str) -> ProductAnswer | None:
        examples: dict[str, Listing] = {}
        sizes: Counter[str] = Counter()
        for listing in self.listings.values():
            if group := listing.product.vendor if kind == "brands" else listing.product.category:
                examples.setdefault(group, listing)
                sizes[group] += 1
        if not (groups := tuple(group for group, _ in sizes.most_common(_MOST_GROUPS))):
            some = [listing.finding() for listing in islice(self.listings.values(), MOST_SHOWN)]
            return ProductAnswer.of([Point.MATCHES], some) if kind == "range" else None
        findings = [examples[group].finding() for group in groups[:MOST_SHOWN]]
        return replace(ProductAnswer.of([Point.RANGE], findings), groups=groups)


def _means(question: ParsedQuestion, mended: str, listing: Passage) -> float:
    return means(mended if question.language == ENGLISH else question.text, question.language, listing)


def _at(words: str, language: str, shown: Sequence[Listing]) -> Sequence[Listing]:
    if meanings_in(words, language, "last"):
        return shown[-1:]
    place = number_in(words, language)
    return shown[place - 1 : place] if place else ()
