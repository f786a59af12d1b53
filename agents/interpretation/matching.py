"""Which of the shopper's lines, or of the shop's products, a mention names in their own language."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agents.interpretation.word_lists import phrases_in, table, words_of
from llm.encoder import Vectors
from llm.english import stems
from memory.chats.requests import Mention
from tools.commerce import Line, Product

# Cosines of names' vectors: enough to match, the lead needed over the next, and too little to be that thing at all.
_NEAR = 0.6  # enough to act on, even if the words are in another product's title
ALIKE, _LEAD, _UNLIKE = 0.4, 0.13, 0.3
_DESCRIBED = 200  # characters at the start of a description, which say what the thing is
_MOST_COMPARED = 60  # titles; among more, a name that shares no word with one is asked about


@lru_cache(maxsize=8192)
def terms_of(text: str, language: str) -> tuple[str, ...]:
    """The stems of the words that tell, with each size, colour and number in one spelling."""
    numbers = {phrase: number for phrase, number in table(language, "numbers").items() if int(number) > 1}
    known = {**numbers, **dict.fromkeys(table(language, "filler"), ""), **table(language, "sizes", "colours")}
    found = (word if meaning is None else meaning for word, meaning in phrases_in(words_of(text), known))
    return tuple(stems([word.replace(",", ".") for word in found if word[:1].isalnum()]))


def likeness(term: str, others: Sequence[str]) -> float:
    """1 for the same word, and less for a slip or for the end of a compound."""
    if term in others:
        return 1
    if len(term) < 4 or not term.isalpha():
        return 0
    slips = process.extract(term, others, scorer=OSA.distance, score_cutoff=1 + (len(term) > 7))
    # In a short word, one other letter makes another word: "boot", "boat".
    if any(
        other[0] == term[0] and (len(term) > 5 or len(other) != len(term) or set(other) == set(term))
        for other, *_ in slips
    ):
        return 0.9
    return 0.6 if any(len(other) > 3 and (other.endswith(term) or term.endswith(other)) for other in others) else 0


@dataclass(frozen=True)
class LineMatch:
    """The lines that fit best. With none, `elsewhere` says that the words name something else, and `idle` nothing."""

    lines: list[Line] = field(default_factory=list)
    elsewhere: bool = False
    idle: bool = False
    shares_a_word: bool = False
    verbatim: bool = False
    """Every word is in the line's title or options."""
    tentative: bool = False
    """The likeness is too slight to act on without asking."""


class Titles:
    """Blocking and thread-safe. Words decide where they can, and meaning where none is shared."""

    def __init__(self, products: Sequence[Product], vector: Callable[[str], Vectors]) -> None:
        self._vector = vector
        self.products = {product.id: product for product in products}

    @cached_property
    def _titled(self) -> dict[str, list[Product]]:
        titled = defaultdict(list)
        for product in self.products.values():
            for term in set(_joined(terms_of(product.title, "en"))):
                titled[term].append(product)
        return titled

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(self._titled)

    @cached_property
    def _kinds(self) -> frozenset[str]:
        titles = (product.title for product in self.products.values())
        return frozenset(kind for title in titles for kind in (_kind_of(title), "".join(terms_of(title, "en")[-2:])))

    def is_sold(self, word: str) -> bool:
        """Whether it is the word in a title that says what kind of thing it is."""
        return len(word) > 2 and not self._kinds.isdisjoint(terms_of(word, "en"))

    def is_in_a_title(self, word: str) -> bool:
        return any(term in self._titled for term in terms_of(word, "en"))

    def among(self, mention: Mention, lines: Sequence[Line], language: str) -> LineMatch:
        if mention.line:
            same = [line for line in lines if line.id == mention.line and mention.variant in (None, line.variant_id)]
            return LineMatch(same, elsewhere=not same, shares_a_word=True)
        said = terms_of(mention.words, language)
        if not said:
            return LineMatch(list(lines))
        kinds, score = {line.variant_id: line for line in lines}, partial(self._score, said, language)
        scores = {key: score(line.title, line.options.values(), line.product_id) for key, line in kinds.items()}
        best = max(scores.values(), default=0)
        sold = max((score(each.title, (), each.id) for each in self._sharing(said)), default=0)
        own = max((score(line.title, (), line.product_id) for line in kinds.values()), default=0)
        if sold >= 1 and sold > own + 0.5 and sold > best:
            if mention.role == "keep" and sold > len(said) > 1:
                return LineMatch(elsewhere=True)  # "the fountain pen is lovely" does not spare the gel pens
            near = self._nearest(mention.words, {line.title for line in lines}, least=_NEAR)
            return LineMatch([line for line in lines if line.title in near], elsewhere=not near)
        fitting = [line for line in lines if scores[line.variant_id] > max(best - 0.2, 0)]
        if best >= 1 and self._is_covered(said, fitting[0], language):
            known = _joined(terms_of(fitting[0].label, language))
            return LineMatch(fitting, shares_a_word=True, verbatim=all(likeness(term, known) for term in said))
        return self._by_meaning(mention.words, lines, fitting)

    def for_sale(self, words: str, language: str) -> list[Product]:
        """The products that the words name best."""
        said = terms_of(words, language)
        scores = {
            product.id: self._score(said, language, product.title, (), product.id) for product in self._sharing(said)
        }
        best = max(scores.values(), default=0)
        return [self.products[key] for key, score in scores.items() if score >= 1 and score > best - 0.2]

    def nearest_for_sale(self, words: str) -> list[Product]:
        titles = {product.title for product in self.products.values()}
        nearest = self._nearest(words, titles)
        return [product for product in self.products.values() if product.title in nearest]

    def _sharing(self, said: Sequence[str]) -> Iterable[Product]:
        return {product.id: product for term in _joined(said) for product in self._titled.get(term, ())}.values()

    def _score(self, said: Sequence[str], language: str, title: str, options: Iterable[str], product_id: str) -> float:
        """A word of the title or an option counts 1. The title's last word, which names the kind, counts more."""
        product, named = self.products.get(product_id), terms_of(title, language)
        chosen = terms_of(" ".join(options), language)
        filed = (
            terms_of(
                " ".join((product.category, product.vendor, *product.tags, product.description[:_DESCRIBED])), "en"
            )
            if product
            else ()
        )
        fits = [max(likeness(term, _joined(named)), likeness(term, chosen), 0.4 * (term in filed)) for term in said]
        compounds = sum(term in named for term in _joined(said)[len(said) :])
        kind = _kind_of(title)
        same_kind = max(likeness(term, [kind]) for term in (said[-1], "".join(said[-2:]))) if said else 0
        return sum(fits) + 2 * compounds + 0.6 * (same_kind > 0.6)

    @staticmethod
    def _is_covered(said: Sequence[str], line: Line, language: str) -> bool:
        """Whether the last word, which names the kind, is the line's; "the blue shirt" is not the blue mug."""
        known = _joined(terms_of(" ".join((line.title, *line.options.values())), language))
        hits = [likeness(term, known) for term in said]
        return hits[-1] > 0.6 or sum(hits) > 1.5 or "".join(said[-2:]) in known

    def _by_meaning(self, words: str, lines: Sequence[Line], sharing_a_word: Sequence[Line]) -> LineMatch:
        titles = {line.title for line in lines}
        if len(titles) > _MOST_COMPARED:
            return LineMatch()
        nearest = self._nearest(words, titles, {line.title for line in sharing_a_word})
        fitting = [line for line in lines if line.title in nearest]
        cosines = {title: float(self._vector(words) @ self._vector(title)) for title in titles}
        best, second, *_ = *sorted(cosines.values(), reverse=True), 0, 0
        lead = _LEAD if sharing_a_word else 2 * _LEAD  # a shared word is a second sign
        alone = best > second + lead and all(line.title in nearest for line in sharing_a_word)
        tentative = not (all(cosines[title] >= _NEAR for title in nearest) or alone)
        fitting = [line for line in sharing_a_word if line.title in nearest] or fitting
        return LineMatch(fitting, idle=best < _UNLIKE and not fitting, tentative=tentative)

    def _nearest(self, words: str, titles: set[str], favoured: Iterable[str] = (), least: float = ALIKE) -> set[str]:
        if len(titles) > _MOST_COMPARED:
            return set()
        cosines = {title: float(self._vector(words) @ self._vector(title)) for title in titles}
        for title in favoured:
            cosines[title] += 1.5 * _LEAD
        best = max(cosines.values(), default=0)
        return {title for title, cosine in cosines.items() if best >= least and cosine > best - _LEAD}


def _kind_of(title: str) -> str:
    """Its last word, leaving aside figures and abbreviations, and what follows a comma or a dash."""
    words = [word for word in re.split(r",| [-–(]", title)[0].split() if title.isupper() or not word.isupper()]
    return next((term for term in reversed(terms_of(" ".join(words), "en")) if term.isalpha() and len(term) > 2), "")


def _joined(terms: Sequence[str]) -> list[str]:
    """The terms, then each pair as one word, so that "tea pot" finds "teapot"."""
    return [*terms, *(first + second for first, second in pairwise(terms))]
