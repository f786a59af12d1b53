"""Reads a message as being about something already confirmed: a second thought, or a question on how it stands."""

from agents import cues
from agents.details.mentions import references
from agents.turn import Turn
from agents.understanding.reading import Stance, Wish
from config.intents import Intent
from memory.conversation import Task, Words

SECOND_THOUGHTS = "second_thoughts"
STANDING = "standing"
_ABOUT_GOODS = (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS, Intent.REFUND_REQUEST)


def afterthought(turn: Turn, wish: Wish) -> Task | None:
    """For when no request is open."""
    text, acted = wish.text, turn.conversation.focus.acted
    if not turn.verified or wish.intent == Intent.HUMAN:
        return None
    undoes = cues.TAKES_IT_BACK.search(text)
    if (wish.sure and wish.stance is Stance.NEGATED) or (undoes and undoes["cancels"]):
        turn.conversation.focus.orders = [found.text for found in references(text)] or turn.conversation.focus.orders
        return _task(wish, SECOND_THOUGHTS)
    if not acted:
        return _task(wish, SECOND_THOUGHTS) if undoes and undoes["withdraws"] else None
    names_goods = bool(references(text) or cues.ADDS.search(text) or turn.desk.catalogue.named_in(text))
    asks_anew = wish.sure and wish.stance is Stance.ASKING and wish.intent in cues.VERBS and names_goods
    if (undoes or cues.GIVES_UP.search(text)) and not asks_anew and not cues.is_question(text):
        return _task(wish, SECOND_THOUGHTS)
    repeats = wish.intent in _ABOUT_GOODS and (cues.is_question(text) or wish.stance is Stance.PAST)
    about_it = cues.ASKS_HOW_IT_STANDS.search(text) or (repeats and cues.POINTS_BACK.search(text))
    return _task(wish, STANDING) if about_it and not names_goods else None


def _task(wish: Wish, detail: str) -> Task:
    return Task(intent=Intent.REFUND_STATUS, words=[Words(text=wish.text)], confidence=wish.confidence, detail=detail)
