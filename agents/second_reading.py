"""Corrects a reading with what the classifier cannot know: the shop's products, and who is asking."""

import re
from dataclasses import replace

from agents import cues
from agents.desk import Desk
from agents.details.addresses import address_in
from agents.details.money import sums_in
from agents.details.naming import goods_in
from agents.details.values import Options
from agents.details.words import Words
from agents.turn import Turn
from agents.understanding.features import plain
from agents.understanding.reading import REQUESTS, Wish
from agents.understanding.stance import stated_stance
from config.intents import Intent
from tools.commerce import Product

_PULLED_TO = (Intent.PRODUCT_QUESTION, Intent.POLICY_QUESTION, Intent.OFF_TOPIC)
_SWAPS = {Intent.EDIT_ORDER, Intent.EXCHANGE_ITEMS}
_CONVINCING, _BEYOND_DOUBT = 0.8, 0.95
_BARE_WORDS = 4
_DETERMINERS = "the|my|our|this|that|these|those"


def reconsidered(turn: Turn, wish: Wish) -> Wish:
    """Blocking."""
    desk, text, conversation = turn.desk, wish.text, turn.conversation
    as_a_tier = (wish.intent, wish.detail) == (Intent.SUBSCRIPTION, "change") and not cues.SUBSCRIPTION.search(text)
    as_a_question = wish.intent in _PULLED_TO and not _SWAPS.isdisjoint(wish.alternatives)
    changes = (as_a_tier or as_a_question or not wish.sure) and cues.CHANGES_OWN.search(text)
    may_swap = (wish.intent in _SWAPS and not wish.sure) or (as_a_question and wish.confidence < _CONVINCING)
    changes = changes or (may_swap and cues.ASKS_FOR_ANOTHER.search(text))
    if changes and _names_an_option(text, goods_in(text, desk.products)):
        stance = stated_stance(plain(text), Intent.EDIT_ORDER) or wish.stance
        return replace(wish, intent=Intent.EDIT_ORDER, sure=True, stance=stance, detail="swap")
    if Intent.DUPLICATE_CHARGE in wish.alternatives and wish.confidence < _CONVINCING and _tells_of_two_charges(text):
        return replace(wish, intent=Intent.DUPLICATE_CHARGE, sure=True, detail=None)
    bare = (not wish.sure or wish.intent == Intent.UNCLEAR) and cues.word_count(text) <= _BARE_WORDS
    shown = conversation.focus.products if bare and not conversation.tasks else []
    if shown and _names_an_option(text, [product for product in desk.products if product.id in shown]):
        return replace(wish, intent=Intent.PRODUCT_QUESTION, sure=True)  # "in gold?"
    if wish.intent == Intent.SUBSCRIPTION and wish.confidence >= _CONVINCING and turn.verified:
        return replace(wish, sure=True)  # a plan can have any name, and this is no passer-by
    if wish.sure and (wish.intent not in _PULLED_TO or wish.confidence >= _BEYOND_DOUBT):
        return wish
    found = None if wish.sure and cues.is_question(wish.text) else address_in(wish.text)
    if found and found.address and found.address.postal_code:
        return replace(wish, intent=Intent.CHANGE_ADDRESS, sure=True, detail=None)
    return _read_without_names(desk, wish)


def _names_an_option(text: str, products: list[Product]) -> bool:
    words = Words.of(text)
    return any(Options(product).hits(words) for product in products)


def _tells_of_two_charges(text: str) -> bool:
    sums = [found.amount for found in sums_in(text, "en")]
    return len(sums) > len(set(sums)) or bool(cues.CHARGED_AGAIN.search(text))


def without_names(desk: Desk, text: str) -> str:
    """The text with "item" in place of each product's name."""
    titles = " ".join(product.title.lower() for product in desk.catalogue.named_in(text))
    names = {word.rstrip("s") for word in re.findall(r"[^\W\d_]{3,}", titles)}
    if not names:
        return text
    name = rf"(?:{'|'.join(map(re.escape, sorted(names)))})e?s?\b"
    return re.sub(rf"\b({_DETERMINERS}) (?:[\w-]+ )??{name}(?: {name})*", r"\1 item", text, flags=re.I)


def _read_without_names(desk: Desk, wish: Wish) -> Wish:
    """A product's name pulls a message towards a question about that product."""
    nameless = without_names(desk, wish.text)
    again, *others = desk.reader.read(nameless).wishes if nameless != wish.text else (wish,)
    convincing = again.sure and again.intent in REQUESTS and again.confidence >= _CONVINCING and not others
    return replace(again, text=wish.text) if convincing else wish
