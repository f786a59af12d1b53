"""A product, read once into the sentences that questions are matched against."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from agents.answering.products.answer import ProductFinding
from llm.glossary import in_english
from llm.languages import ENGLISH, written_in
from rag.passages import Passage, Sentence
from tools.commerce import Product

_SENTENCE_END = re.compile(r"(?<=[.!])(?<!\b[A-Z]\.)(?<!pprox\.)\s+(?=[A-ZÀ-Ý0-9\"“«¿¡])|(?<![?:])\n|\s[•|]\s")
_LONGEST_SENTENCE = 400
_MOST_SENTENCES = 60
_PASSAGE_LENGTH, _GLANCE = 600, 60
_BOILERPLATE_FROM = 5
"""A sentence is boilerplate once this many listings, and most of the catalogue, repeat it."""
_SHORT_FACT = 40
"""Characters. Boilerplate as short as "Dishwasher safe." is still worth searching."""


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    product: Product
    name: str
    """The title, with its maker in a shop that has several."""
    sentences: tuple[str, ...]
    own: tuple[str, ...]
    """The sentences that are not boilerplate."""
    language: str = ENGLISH

    def with_gloss(self, text: str) -> str:
        """Its words as written and in English, since a title is often English whatever the description is."""
        return text if self.language == ENGLISH else f"{text} {in_english(text, self.language)}"

    def finding(self) -> ProductFinding:
        return ProductFinding(self.product, self.name, self.product.variants)

    @property
    def label(self) -> str:
        category = self.product.category.rpartition(">")[2].strip()
        return f"{self.name} ({category})" if category else self.name

    @property
    def summary(self) -> str:
        return in_english(" ".join((f"{self.label}.", *self.own))[:240], self.language)

    def glance(self) -> Passage:
        """Enough to tell whether a name means it."""
        return self._passage([" ".join(self.own)[:_GLANCE].rpartition(" ")[0]])

    def outline(self) -> Passage:
        """Enough to tell whether it suits a wish."""
        return self._passage(_runs(self.own)[0])

    def passages(self) -> list[Passage]:
        return [self._passage(run) for run in _runs(self.sentences) if run]

    def _passage(self, sentences: Iterable[str]) -> Passage:
        return Passage(self.product.id, (self.label,), tuple(map(Sentence, sentences)), language=self.language)


def read_listings(products: Iterable[Product], distrust: Callable[[str], bool], usual: str = ENGLISH) -> list[Listing]:
    """The listings that shoppers may see. `usual` is the catalogue's language."""
    shown = [product for product in products if product.status == "active" and product.variants]
    described = [_sentences(product.description) for product in shown]
    repeats = Counter(sentence for sentences in described for sentence in sentences)
    planted = set(filter(distrust, repeats))
    common = {text for text, count in repeats.items() if count >= _BOILERPLATE_FROM and count > len(shown) / 2}
    many_makers = len({product.vendor for product in shown} - {""}) > 1
    return [
        _listing(product, name, [sentence for sentence in sentences if sentence not in planted], common, usual)
        for product, name, sentences in zip(shown, _names(shown, many_makers), described, strict=True)
    ]


def _runs(sentences: Iterable[str]) -> list[list[str]]:
    runs: list[list[str]] = [[]]
    for sentence in sentences:
        if runs[-1] and sum(map(len, runs[-1])) + len(sentence) > _PASSAGE_LENGTH:
            runs.append([])
        runs[-1].append(sentence)
    return runs


def _sentences(description: str) -> list[str]:
    """A question or a heading stays with the line after it."""
    pieces = (" ".join(piece.split()).lstrip("-*•· ") for piece in _SENTENCE_END.split(description))
    whole = (piece if len(piece) <= _LONGEST_SENTENCE else _shortened(piece) for piece in pieces if len(piece) > 2)
    return list(dict.fromkeys(whole))[:_MOST_SENTENCES]


def _shortened(sentence: str) -> str:
    return sentence[:_LONGEST_SENTENCE].rsplit(" ", 1)[0] + "…"


def _names(products: Sequence[Product], many_makers: bool) -> list[str]:
    names = [
        f"{product.vendor} {product.title}".strip()
        if many_makers and product.vendor.casefold() not in product.title.casefold()
        else product.title
        for product in products
    ]
    categories = Counter(name for name, _ in {(name, one.category) for name, one in zip(names, products, strict=True)})
    return [
        f"{name} {product.category}" if categories[name] > 1 and product.category else name
        for name, product in zip(names, products, strict=True)
    ]


def _listing(product: Product, name: str, sentences: Sequence[str], common: set[str], usual: str) -> Listing:
    own = tuple(sentence for sentence in sentences if sentence not in common or len(sentence) <= _SHORT_FACT)
    language = written_in(product.description, usual)
    brand = [f"Brand: {product.vendor}" if language == ENGLISH else product.vendor] if product.vendor else []
    return Listing(product, name, (*sentences, *brand), own, language)
