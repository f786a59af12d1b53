"""Answers from the brand's topics, documents and catalogue, or an honest admission that they hold none."""

from dataclasses import dataclass, replace
from functools import partial

from agents import cues
from agents.agenda import Query
from agents.findings import Button, Finding, hand_over, tell
from agents.playbooks.book import PLAYBOOKS
from agents.playbooks.engine import not_offered, offers
from agents.products.answer import Point, ProductAnswer
from agents.products.wording import word
from agents.reply import Card, Citation
from agents.second_reading import without_names
from agents.smalltalk import menu
from agents.turn import Turn
from agents.understanding.clauses import enquires
from agents.understanding.reading import Stance, Wish
from agents.voice import Phrase, Voice
from agents.wording import shown, windows
from config.intents import Intent
from config.loading import TENANT_FILE
from memory.conversation import Task, Words
from tools.commerce import Product

MISSES_BEFORE_A_PERSON = 2
_SCORE_IF_UNSURE = 0.65
ON_POINT = 0.65  # the score of a passage that is worth giving to what reads as a request
SURE_SCORE = 0.75
_QUESTION_WORDS = 4
_MOST_FRAGMENTS = 3


@dataclass
class Answered:
    intent: str
    finding: Finding
    tool: str | None = None
    reusable: bool = False
    """It depends on no shopper and no earlier turn."""
    rewordable: bool = False
    tentative: bool = False
    """It only lists products that share a word with the question, so a document that surely answers comes first."""


def answer(turn: Turn, query: Query) -> Answered:
    """Blocking."""
    wish = query.wish
    if wish.sure and wish.stance is Stance.ASKING and not offers(turn.tenant, wish.intent):
        return Answered(wish.intent, not_offered(Task(intent=wish.intent)))
    topic = turn.tenant.topics.get(wish.intent) if wish.sure else None
    if topic and topic.answer:
        cited = Citation(source=TENANT_FILE, section=wish.intent, snippet=topic.answer, score=wish.confidence)
        return Answered(wish.intent, Finding([topic.answer], citations=[cited]), reusable=True)
    if wish.sure and wish.intent in PLAYBOOKS:
        return _hypothetical(turn, query)
    if _is_a_detail(turn, wish.text):
        _keep_fragment(turn, wish.text)
        if turn.conversation.focus.orders or cues.MINE.search(wish.text):
            return Answered(Intent.UNCLEAR, tell("tell_me_more"))
    named = wish.intent != Intent.POLICY_QUESTION or not wish.sure
    product_first = wish.intent == Intent.PRODUCT_QUESTION or (named and turn.desk.catalogue.named_in(wish.text))
    product = _from_catalogue(turn, query) if product_first else None
    if product and product.finding.gap is None:
        better = _from_documents(turn, query, SURE_SCORE) if product.tentative else None
        return _as_topic(better or product, wish, turn)
    if product and not enquires(wish.text) and cues.MINE.search(wish.text):
        return _what_is_wanted(turn, wish)  # about something they own, so not a question for its listing
    found = _from_documents(turn, query) or _for_any_product(turn, wish)
    if found is None and product and _may_be_a_request(turn, wish):
        return _what_is_wanted(turn, wish)
    found = found or product
    if found is None and not product_first and wish.intent == Intent.POLICY_QUESTION:
        found = _from_catalogue(turn, query) if turn.desk.catalogue.named_in(wish.text) else None
        if found and found.finding.gap and _may_be_a_request(turn, wish):
            return _what_is_wanted(turn, wish)
    return _as_topic(found or _known_anyway(turn, wish.text) or _nothing(turn, wish), wish, turn)


def how_it_is_done(turn: Turn, query: Query, least_score: float = 0) -> Finding | None:
    """What the documents say about a request, with a button that starts it. Blocking."""
    found = _from_documents(turn, query, least_score)
    if found is None:
        return None
    return replace(found.finding, buttons=_requests_like(turn, query.wish)[:1], answers=query.wish.text)


def _for_any_product(turn: Turn, wish: Wish) -> Answered | None:
    """A policy seldom names products, so a question on the rules gets a second try without the name."""
    general = without_names(turn.desk, wish.text) if wish.sure and wish.intent == Intent.POLICY_QUESTION else wish.text
    return None if general == wish.text else _from_documents(turn, Query(replace(wish, text=general)))


def _may_be_a_request(turn: Turn, wish: Wish) -> bool:
    doubtful = not wish.sure or not enquires(wish.text) or cues.ASKS_FOR_ANOTHER.search(wish.text)
    return bool((doubtful or cues.requests_named(wish.text)) and _requests_like(turn, wish))


def _what_is_wanted(turn: Turn, wish: Wish) -> Answered:
    """For a detail that comes ahead of its request, or a request that was not understood."""
    _keep_fragment(turn, wish.text)
    return Answered(Intent.UNCLEAR, Finding([Phrase("tell_me_more")], buttons=_requests_like(turn, wish) or menu(turn)))


def _is_a_detail(turn: Turn, text: str) -> bool:
    """A product's name and little else, which may be the start of a request split over several messages."""
    short = cues.word_count(text) < _QUESTION_WORDS + 1 and not cues.is_question(text)
    return short and text.lower().startswith(("the ", "my ", "about ")) and bool(turn.desk.catalogue.named_in(text))


def _keep_fragment(turn: Turn, text: str) -> None:
    focus = turn.conversation.focus
    focus.fragments = list(dict.fromkeys([*focus.fragments, text]))[-_MOST_FRAGMENTS:]


def _as_topic(found: Answered, wish: Wish, turn: Turn) -> Answered:
    if wish.sure and wish.intent in turn.tenant.topics:
        found.intent = wish.intent
        if found.finding.gap:
            found.finding.buttons = _requests_like(turn, wish)[:1]
    return found


def _from_documents(turn: Turn, query: Query, least_score: float = 0) -> Answered | None:
    wish, focus = query.wish, turn.conversation.focus
    if not offers(turn.tenant, Intent.POLICY_QUESTION, "search_knowledge"):
        return None
    found = turn.desk.knowledge.answer(wish.text, query.encoded, focus.question)
    needed = SURE_SCORE if wish.intent == Intent.OFF_TOPIC else 0 if wish.sure else _SCORE_IF_UNSURE
    if wish.intent == Intent.POLICY_QUESTION or (found and found.followed_up and wish.intent != Intent.OFF_TOPIC):
        needed = 0
    elif not wish.sure and wish.intent in PLAYBOOKS and not cues.is_question(wish.text):
        return None  # it sounds like a request, and a paragraph of policy would not carry it out
    if found is None or found.score < max(needed, least_score):
        return None
    focus.question, focus.fragments = found.question, []
    cited = [
        Citation(source=h.source, section=h.section, snippet=h.text, score=h.score, url=h.url) for h in found.citations
    ]
    finding = Finding([found.text], citations=cited)
    if not wish.sure and wish.intent in PLAYBOOKS:
        finding.buttons = _requests_like(turn, wish)[:1]
    return Answered(Intent.POLICY_QUESTION, finding, "search_knowledge", not found.followed_up, rewordable=True)


def _from_catalogue(turn: Turn, query: Query) -> Answered | None:
    focus = turn.conversation.focus
    if not offers(turn.tenant, Intent.PRODUCT_QUESTION, "search_products"):
        return None
    found: ProductAnswer | None = turn.desk.catalogue.answer(query.wish.text, query.encoded, focus.products)
    if found is None:
        return None
    focus.products = [product.id for product in found.products]
    finding = Finding(
        [partial(word, found)],
        citations=[
            Citation(source=c.source, section=c.section, snippet=c.text, score=c.score) for c in found.citations
        ],
        cards=[partial(_card, product) for product in found.products],
        offer_person=not found.answered,
        gap=None if found.answered else query.wish.text,
    )
    compares, lists = Point.COMPARISON in found.points, bool({Point.MATCHES, Point.PARTIAL_MATCHES} & set(found.points))
    return Answered(Intent.PRODUCT_QUESTION, finding, "search_products", rewordable=compares, tentative=lists)


def _card(product: Product, voice: Voice) -> Card:
    prices = sorted({variant.price for variant in product.variants})
    price = " – ".join(voice.money(amount) for amount in dict.fromkeys(prices[:1] + prices[-1:]))
    return Card(kind="product", title=shown(product.title), subtitle=price, url=product.url, image=product.image)


def _hypothetical(turn: Turn, query: Query) -> Answered:
    """What would happen if they asked: from the documents, or else from the rules that Deskhand would apply."""
    wish = query.wish
    found = _from_documents(turn, query) or _from_settings(turn, wish.intent)
    found = found or Answered(Intent.POLICY_QUESTION, _unanswered(wish.text))
    found.finding.buttons = _requests_like(turn, wish)[:1]
    return found


def _from_settings(turn: Turn, intent: str | None) -> Answered | None:
    """The rule that Deskhand would apply to this kind of request."""
    rules = windows(turn.tenant)
    if intent in (Intent.CANCEL_ORDER, Intent.EDIT_ORDER) and rules["cancel_window"]:
        return Answered(Intent.POLICY_QUESTION, tell("rule_cancel", **rules))
    if intent in (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS) and rules["return_window"]:
        return Answered(Intent.POLICY_QUESTION, tell("rule_return", **rules))
    return None


def _known_anyway(turn: Turn, text: str) -> Answered | None:
    """Windows and the support address are in the tenant's settings, whether or not a document repeats them."""
    if cues.ASKS_FOR_EMAIL.search(text) and (email := turn.tenant.brand.support_email):
        return Answered(Intent.POLICY_QUESTION, tell("support_email", email=email))
    request = next((intent for intent, verb in cues.VERBS.items() if verb.search(text)), None)
    return _from_settings(turn, request) if cues.ASKS_FOR_WINDOW.search(text) else None


def _nothing(turn: Turn, wish: Wish) -> Answered:
    text, conversation = wish.text, turn.conversation
    if wish.sure and wish.intent == Intent.OFF_TOPIC:
        return Answered(Intent.OFF_TOPIC, Finding([Phrase("off_topic")], buttons=menu(turn)))
    asks = cues.is_question(text) and cues.word_count(text) >= _QUESTION_WORDS
    if wish.sure or (asks and wish.intent in (Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION, *turn.tenant.topics)):
        conversation.focus.question = text
        intent = Intent.PRODUCT_QUESTION if wish.intent == Intent.PRODUCT_QUESTION else Intent.POLICY_QUESTION
        return Answered(intent, _unanswered(text), "search_knowledge")
    if asks and wish.intent == Intent.OFF_TOPIC:
        return Answered(Intent.OFF_TOPIC, Finding([Phrase("off_topic")], buttons=menu(turn)))
    if conversation.tasks:  # a question in the middle of a request
        return Answered(Intent.POLICY_QUESTION, _unanswered(text))
    if "@" in text or turn.desk.catalogue.named_in(text):
        return _what_is_wanted(turn, wish)
    _keep_fragment(turn, text)
    conversation.misses += 1
    if conversation.misses >= MISSES_BEFORE_A_PERSON:
        return Answered(Intent.UNCLEAR, hand_over("misunderstood"))
    guesses = _requests_like(turn, wish)
    return Answered(
        Intent.UNCLEAR, Finding([Phrase("unclear")], buttons=[*guesses, *menu(turn)[-1:]] if guesses else menu(turn))
    )


def _unanswered(question: str) -> Finding:
    return Finding([Phrase("no_answer")], offer_person=True, gap=question)


def _requests_like(turn: Turn, wish: Wish) -> list[Button]:
    intents = [i for i in dict.fromkeys((wish.intent, *wish.alternatives)) if i in PLAYBOOKS and offers(turn.tenant, i)]
    details: dict[str, str | None] = {wish.intent: wish.detail}
    return [
        (
            Phrase(f"button_{intent}", order=None),
            Task(intent=intent, words=[Words(text=wish.text)], detail=details.get(intent)),
        )
        for intent in intents[:3]
    ]
