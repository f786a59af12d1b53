"""An order line or a product, as the words that could name it."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from agents.details.vocabulary import EVERYDAY, FUNCTION_WORDS, MEASURES, NEAR_SYNONYMS, PACKAGING, SHADES, SIZES
from agents.details.words import Word, label, singular
from tools.commerce import Line, Product

_TITLE_TAIL = re.compile(r"\s[-–—|/]\s|[,(:]|\s(?:with|for|in|by)\s", re.IGNORECASE)
SYNONYMS = [frozenset(map(singular, group)) for group in NEAR_SYNONYMS]


class Fit(IntEnum):
    """How closely a word is tied to a thing."""

    OPTION = 1
    RELATED = 2
    TITLE = 3
    HEAD = 4


@dataclass(frozen=True, slots=True)
class Thing:
    terms: dict[str, Fit]
    title: frozenset[str]
    plural: bool
    """Its title is plural (jeans, socks), so a plural says nothing about how many."""
    sku: str = ""
    price: Decimal | None = None
    size: Decimal | None = None

    @classmethod
    def of_line(cls, line: Line) -> "Thing":
        values = tuple(name if value.lower() == "yes" else value for name, value in line.options.items())
        return replace(_thing(line.title, values, line.tags), sku=line.sku, price=line.price, size=_size(values))

    @classmethod
    def of_product(cls, product: Product) -> "Thing":
        values = {value: None for variant in product.variants for value in variant.options.values()}
        return _thing(product.title, tuple(values), (product.category,))


@lru_cache(maxsize=8192)
def _thing(title: str, values: tuple[str, ...], kinds: tuple[str, ...]) -> Thing:
    options = {word.key for value in values for word in label(value) if word.text not in FUNCTION_WORDS}
    words = [word for word in label(title) if word.text not in FUNCTION_WORDS]
    nouns = [word for word in label(_TITLE_TAIL.split(title)[0]) if is_noun(word)] or words
    contents = [word for word in nouns if word.key not in PACKAGING][-1:]
    is_purpose = len(nouns) > 1 and nouns[-2].text.endswith("ing")  # a sleeping bag is a bag; tea bags are tea
    head = nouns[-1:] if is_purpose or not contents else contents + [word for word in nouns[-1:] if word.text == "bag"]
    spelt = {word.text for text in (title, *values) for word in label(text)}
    related = {word.key for kind in kinds for word in label(kind)[-1:] if word.text not in EVERYDAY}
    for word in head + nouns[-1:]:
        related.update(*(group for group in SYNONYMS if word.key in group))
        related.update(word.key[cut:] for cut in range(3, len(word.key) - 3))  # a smartphone is a phone
    colors = {color for color, shades in SHADES.items() if shades & spelt}
    terms = dict.fromkeys(related - EVERYDAY, Fit.RELATED) | dict.fromkeys(options | colors, Fit.OPTION)
    terms |= {word.key: Fit.TITLE if is_noun(word) and word.key not in SHADES else Fit.OPTION for word in words}
    terms |= {first.text + second.key: Fit.HEAD for first, second in pairwise(words) if is_noun(first)}
    terms |= {word.key: Fit.HEAD for word in head}
    return Thing(terms, frozenset(word.key for word in words), any(word.plural for word in head))


def _size(values: tuple[str, ...]) -> Decimal | None:
    """A number that ranks it among the lines of the same product."""
    for words in map(label, values):
        for at, word in enumerate(words):
            if word.text in SIZES:
                return Decimal(SIZES.index(word.text))
            if word.number is not None:
                return word.number * MEASURES.get(words.at(at + 1), ("", 1))[1]
    return None


def is_noun(word: Word) -> bool:
    return len(word.text) > 1 and word.number is None and word.key not in MEASURES and word.text not in SIZES
