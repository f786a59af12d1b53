"""A shop in another language: its questions, its pages or both, with the English labels."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from agents.answering.products.listing import Listing
from llm.glossary import in_english
from llm.languages import ENGLISH
from rag.passages import Passage
from rag.selector.labels import TAGS
from training.corpus import SPAN, read_translations
from training.selector.shops import Asked, Shop, marked_up, runs_in

_SHARES = {(True, True): 0.45, (True, False): 0.35, (False, True): 0.2}
"""By whether the question is translated, and whether the shop is."""


@dataclass(frozen=True)
class Translation:
    """Leaves a text in English if it lacks it."""

    language: str
    texts: Mapping[str, str]

    def __call__(self, text: str) -> str:
        return self.texts.get(text, text)

    def passage(self, passage: Passage) -> Passage:
        sentences = tuple(replace(each, text=self(each.text)) for each in passage.sentences)
        headings = tuple(map(self, passage.headings))
        return replace(passage, headings=headings, sentences=sentences, language=self.language)

    def listing(self, listing: Listing) -> Listing:
        product = listing.product.model_copy(update={"category": self(listing.product.category)})
        sentences, own = tuple(map(self, listing.sentences)), tuple(map(self, listing.own))
        return Listing(product, self(listing.name), sentences, own, self.language)

    def question(self, asked: Asked) -> Asked:
        runs = tuple(runs_in(self(marked_up(asked.runs))))
        if not runs or any(tag not in TAGS for _, tag in runs):
            return asked
        return replace(asked, runs=runs, earlier=SPAN.sub(r"\1", self(asked.earlier)), language=self.language)

    def shop(self, shop: Shop) -> Shop:
        """Its questions stay in English."""
        passages = {each: self.passage(each) for each in shop.passages}
        listings = {each: self.listing(each) for each in shop.listings}
        questions = [
            replace(
                asked,
                about=tuple(listings[each] for each in asked.about),
                answers=frozenset(map(self, asked.answers)),
                found=tuple(passages[each] for each in asked.found),
                similar=tuple(listings[each] for each in asked.similar),
            )
            for asked in shop.questions
        ]
        return Shop(shop.name, [*passages.values()], [*listings.values()], questions)


def translations_of(name: str) -> list[Translation]:
    return [
        Translation(language, {SPAN.sub(r"\1", english): text for english, text in texts.items()} | texts)
        for language, texts in read_translations(name).items()
    ]


def glossed_questions(shop: Shop) -> Iterator[Asked]:
    """The translated ones, in the rough English that the English network is given. They keep their language's code."""
    for translation in translations_of(shop.name):
        for asked in map(translation.question, shop.questions):
            if asked.language != ENGLISH and not asked.leans_on:
                glosses = ((in_english(text, asked.language), tag) for text, tag in asked.runs)
                yield replace(asked, runs=tuple((f"{text} ", tag) for text, tag in glosses if text))


def across_languages(shop: Shop, translations: Sequence[Translation], dice: random.Random) -> Iterator[Shop]:
    """Each question once, in one of the ways in which two languages can meet."""
    if not translations:
        yield shop
        return
    ways = dice.choices(list(_SHARES), list(_SHARES.values()), k=len(shop.questions))
    for asks, writes in _SHARES:
        part = dice.choice(translations).shop(shop) if writes else shop
        questions = [each for each, way in zip(part.questions, ways, strict=True) if way == (asks, writes)]
        yield replace(part, questions=list(map(dice.choice(translations).question, questions)) if asks else questions)
