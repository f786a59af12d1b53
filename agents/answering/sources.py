"""The passages that the chat model may answer from, under short handles, and what it cites of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from agents.answering.products.answer import stated
from agents.answering.search import PRODUCT, TOPIC, SearchResults, passage_of
from agents.assist.prompting import without_orders
from agents.desk import Desk
from agents.interpretation.acts import Cited
from rag.answers.answering import ScoredPassage
from rag.passages import Passage, Sentence
from security.grounding import meaningful

_DOCUMENTS, _LISTINGS, _MOST_VARIANTS = 8, 5, 24


@dataclass(frozen=True)
class Sources:
    passages: dict[str, Passage]
    """By key, in the order of their handles."""

    @classmethod
    def for_(cls, desk: Desk, searches: Iterable[SearchResults], documents: bool, products: bool) -> "Sources":
        """Blocking. They depend on the search alone, so that a request reads the same under other weights."""
        passages: dict[str, Passage | None] = {}
        for found in searches:
            question, text = found.question, found.question.english
            if documents and (index := desk.knowledge.index):
                ranked = desk.knowledge.candidates(question.text, found.leans_on, index, _DOCUMENTS, question.language)
                passages |= {key: passage for key, passage, _ in ranked}
            if desk.topics:
                topic = f"{TOPIC}{desk.topics.nearest(text)}"
                passages[topic] = passage_of(desk, topic)
            if products and desk.catalogue.listings:
                nearest = list(desk.catalogue.ranker.ranked(f"{found.leans_on} {text}"))[:_LISTINGS]
                for listing in (*found.subjects[:_LISTINGS], *nearest):
                    variants = listing.product.variants[:_MOST_VARIANTS]
                    stock = "; ".join(stated(variant, desk.catalogue.money) for variant in variants)
                    said = tuple(map(Sentence, (stock, *listing.sentences)))
                    passages[f"{PRODUCT}{listing.product.id}"] = replace(listing.glance(), sentences=said)
        return cls({key: passage for key, passage in passages.items() if passage})

    def texts(self) -> Iterator[str]:
        for place, passage in enumerate(self.passages.values(), 1):
            lines = (f"p{place}.{at}: {each.text}" for at, each in enumerate(passage.sentences, 1))
            yield "\n".join([without_orders(" > ".join(passage.headings)), *lines])

    def cited(self, handles: Sequence[str], wording: str | None) -> Cited | None:
        """None if the model names only sentences that it was not shown."""
        choices = []
        for place, (key, passage) in enumerate(self.passages.items(), 1):
            chances = [float(f"p{place}.{at}" in handles) for at in range(1, len(passage.sentences) + 1)]
            choices += [ScoredPassage(key, passage, chances)] * any(chances)
        substance = meaningful(" ".join(choice.passage.with_headings for choice in choices))
        says_something = wording and not substance.isdisjoint(meaningful(wording))
        return Cited(tuple(choices), wording if says_something else None) if choices or not handles else None
