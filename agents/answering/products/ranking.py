"""Ranks listings for a question by words and by meaning, so that the selector need only read a few."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from agents.answering.products.embeddings import Embeddings
from agents.answering.products.listing import Listing
from llm.encoder import Encoder
from llm.glossary import glossary
from rag.search.spelling import Speller
from rag.search.words import spellings, terms_in
from rag.selector.network import ParsedQuestion
from tools.commerce import Variant

_IN_LABEL, _ELSEWHERE = 0.8, 0.3  # beside the cosine, for all of a question's words


class ListingRanker:
    def __init__(self, listings: Sequence[Listing], encoder: Encoder, embeddings: Embeddings) -> None:
        self._listings, self._encoder = listings, encoder
        self._places = {listing: place for place, listing in enumerate(listings)}
        self._vectors = embeddings.of([listing.summary for listing in listings])
        written = (each.with_gloss(f"{each.label} {each.own}") for each in listings)
        self._speller = Speller(Counter(word for text in written for word in spellings(text)))
        self._holding = defaultdict[int, dict[int, float]](dict)
        for place, listing in enumerate(listings):
            product = listing.product
            values = {value for variant in product.variants for value in variant.options.values()}
            for weight, texts in ((_ELSEWHERE, (*listing.own, *product.tags, *values)), (_IN_LABEL, (listing.label,))):
                for term in terms_in(listing.with_gloss(" ".join(texts))):
                    self._holding[term][place] = weight
        self._skus = {
            variant.sku.casefold(): (listing, variant)
            for listing in listings
            for variant in listing.product.variants
            if not (variant.sku.isalpha() or (variant.sku.isdecimal() and len(variant.sku) < 5))
        }

    def sought(self, question: ParsedQuestion) -> str:
        """In English, with its typos mended and each word in the sense that the listings use."""
        english = glossary(question.language).english(question.text, self._holds)
        return self._speller.mend(english, self._encoder.is_common)

    def _holds(self, words: str) -> bool:
        return all(term in self._holding for term in terms_in(words))

    def ranked(self, text: str) -> dict[Listing, float]:
        """All of them, likeliest first."""
        scores = self._vectors @ self._encoder.encode(text).vector
        holders = [self._holding[term] for term in set(terms_in(text)) if term in self._holding]
        rarities = [math.log1p(len(self._listings) / len(holding)) for holding in holders]
        for holding, rarity in zip(holders, rarities, strict=True):
            scores[list(holding)] += np.array(list(holding.values()), np.float32) * rarity / sum(rarities)
        return {self._listings[place]: float(scores[place]) for place in np.argsort(-scores, kind="stable")}

    def names_any(self, text: str) -> bool:
        """Whether it shares a word with some listing's name."""
        return any(_IN_LABEL in self._holding.get(term, {}).values() for term in terms_in(text))

    def shared_words(self, text: str, listing: Listing) -> int:
        """How many words it shares with the listing, or none if it has one that only other listings hold."""
        holders = [self._holding[term] for term in set(terms_in(text)) if term in self._holding]
        weights = [holding.get(self._places[listing]) for holding in holders]
        return len(weights) if all(weights) and _IN_LABEL in weights else 0

    def by_sku(self, text: str) -> list[tuple[Listing, Variant]]:
        return [self._skus[code] for code in re.findall(r"\w+(?:[-./]\w+)*", text.casefold()) if code in self._skus]
