"""One search for a question, over the documents, the listings and the topics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.answering.products.answer import Point, ProductAnswer
from agents.answering.products.listing import Listing
from agents.desk import Desk
from agents.interpretation.detection import is_plainly_in
from agents.interpretation.word_lists import phrases_in, table, words_of
from config.loading import TENANT_FILE
from llm.english import sentences
from llm.languages import ENGLISH, base_of, written_in
from rag.answers.answering import SURE, ScoredPassage, weigh
from rag.passages import Passage, Sentence
from rag.selector.labels import leaning
from rag.selector.network import ParsedQuestion, read_question

TOPIC, PRODUCT = "topic:", "product:"
"""How the keys of a topic's and a listing's passages begin."""

_OF_THE_SHOP = ("rule", "request")
_OF_NO_ONE_PRODUCT = ("find", "cheapest", "dearest", "range", "brands")
_DOCUMENTS_FIRST = (*_OF_THE_SHOP, "fit", "returnable")
_PERHAPS = 0.1  # the chance of a kind from which it is worth a try
_MAY_FOLLOW = 0.3  # few questions that stand alone reach this chance of following a request


@dataclass(frozen=True)
class Context:
    """What a question may lean on, and where the brand lets Deskhand look."""

    earlier: str = ""
    shown: Sequence[Listing] = ()
    documents: bool = True
    products: bool = True
    language: str = ENGLISH
    """The conversation's."""
    request: str = ""
    """The request that is open or was just dealt with. It counts only if no question has come since."""

    def language_of(self, text: str) -> str:
        """A chat model puts a question into English."""
        return ENGLISH if self.language == ENGLISH or is_plainly_in(text, ENGLISH) else self.language

    def read(self, text: str) -> ParsedQuestion:
        earlier = leaning(self.earlier, _names(self.shown)) if self.shown else self.earlier or self.request
        return read_question(text, earlier, self.language_of(text))


@dataclass(frozen=True)
class SearchResults:
    """`choices` come likeliest first. `product` is what the catalogue has to say, even if that it does not know."""

    question: ParsedQuestion
    leans_on: str = ""
    subjects: Sequence[Listing] = ()
    product: ProductAnswer | None = None
    choices: Sequence[ScoredPassage] = ()
    nearest: Sequence[Listing] = ()
    of_request: bool = False
    """What it leans on is the context's request."""

    @property
    def chance(self) -> float:
        return self.choices[0].chance if self.choices else 0

    @property
    def answers(self) -> bool:
        return self.chance >= SURE or bool(self.product and self.product.answered)


def search(desk: Desk, question: ParsedQuestion, context: Context) -> SearchResults:
    """Blocking. The likelier source goes first, and the other is read only if that one does not answer."""
    found = SearchResults(question, context.earlier if question.is_("follows") else "")
    if question.is_("shown") and question.kind not in _OF_THE_SHOP:
        found = replace(found, leans_on=_names(context.shown))
    elif question.chances["follows"] > _MAY_FOLLOW and context.request and not (context.earlier or context.shown):
        found = replace(found, leans_on=context.request, of_request=True)
    if question.kind in _DOCUMENTS_FIRST:
        found = _in_documents(desk, found, context)
        if question.kind in _OF_THE_SHOP and (found.chance >= SURE or not _may_name_goods(desk, question, context)):
            return found
        return _in_catalogue(desk, found, context)
    found = _in_catalogue(desk, found, context)
    return found if found.product and found.product.answered else _in_documents(desk, found, context)


def passage_of(desk: Desk, key: str) -> Passage | None:
    if key.startswith(PRODUCT):
        listing = desk.catalogue.listings.get(key.removeprefix(PRODUCT))
        return next(iter(listing.passages()), None) if listing else None
    if not key.startswith(TOPIC):
        return desk.knowledge.passage(key)
    topic = desk.tenant.topics.get(name := key.removeprefix(TOPIC))
    if not (topic and topic.answer):
        return None
    language = written_in(topic.answer, base_of(desk.tenant.brand.locale))
    said = tuple(map(Sentence, sentences(topic.answer)))
    return Passage(TENANT_FILE, (name.replace("_", " "),), said, language=language)


def weigh_topic(desk: Desk, text: str, language: str, name: str | None) -> list[ScoredPassage]:
    passage = passage_of(desk, f"{TOPIC}{name}")
    return [weigh(text, language, f"{TOPIC}{name}", passage)] if passage else []


def _in_documents(desk: Desk, found: SearchResults, context: Context) -> SearchResults:
    question, leans_on = found.question, found.leans_on
    if found.of_request:  # never tried alone, since "how long will that take?" fits any passage with a duration
        question, leans_on = replace(question, text=leaning(leans_on, question.text)), ""
    choices = desk.knowledge.choices(_with_size_codes(question), leans_on) if context.documents else []
    if desk.topics and not (choices and choices[0].chance >= SURE):
        choices += weigh_topic(desk, question.text, question.language, desk.topics.nearest(question.english))
    return replace(found, choices=sorted(choices, key=lambda choice: -choice.chance))


def _with_size_codes(question: ParsedQuestion) -> ParsedQuestion:
    """A chart says "M" where a shopper says "medium"."""
    phrases = list(phrases_in(words_of(question.text), table(ENGLISH, "sizes")))
    text = " ".join(code.upper() if code else words for words, code in phrases)
    is_spelt_out = question.language == ENGLISH and any(code and code != words for words, code in phrases)
    return replace(question, text=text) if is_spelt_out else question


def _in_catalogue(desk: Desk, found: SearchResults, context: Context) -> SearchResults:
    question, catalogue = found.question, desk.catalogue
    if not (context.products and catalogue.listings):
        return found
    subjects = [] if question.kind in _OF_NO_ONE_PRODUCT else catalogue.subjects(question, context.shown)
    product = catalogue.answer(question, subjects, context.shown)
    is_silent = product and product.points == (Point.FEATURE,) and not product.answered
    if question.kind in _DOCUMENTS_FIRST and (is_silent or found.chance >= SURE):
        product = None
    nearest = [] if product or question.kind in _DOCUMENTS_FIRST else catalogue.nearest(question.english)
    return replace(found, subjects=subjects, product=product, nearest=nearest)


def _may_name_goods(desk: Desk, question: ParsedQuestion, context: Context) -> bool:
    points_back = bool(context.shown) and question.chances["shown"] > _PERHAPS
    return points_back or question.chances["feature"] > _PERHAPS or desk.catalogue.names_any(question)


def _names(listings: Sequence[Listing]) -> str:
    return ", ".join(listing.name for listing in listings[:2])
