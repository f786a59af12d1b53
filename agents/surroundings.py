"""The classifier sees one message. What surrounds it can change what the same words ask for."""

from dataclasses import replace

from agents import cues
from agents.details.naming import is_only_goods
from agents.turn import Turn
from agents.understanding.clauses import asks, clauses_of
from agents.understanding.reading import Stance, Wish
from config.intents import Fault, Intent
from memory.conversation import Task


def in_the_light_of(turn: Turn, task: Task | None, wish: Wish) -> Wish:
    text, subject = wish.text, task or turn.conversation.focus.last_task
    names_an_order = cues.names_an_order(text)
    match wish.intent:
        case Intent.CANCEL_ORDER if subject and subject.intent == Intent.SUBSCRIPTION and not names_an_order:
            return replace(wish, intent=Intent.SUBSCRIPTION, detail="cancel")
        case Intent.CANCEL_ORDER | Intent.EDIT_ORDER if part := cues.change_to_part(text):
            return replace(wish, intent=Intent.EDIT_ORDER, stance=Stance.ASKING, detail="remove", text=part)
        case Intent.RETURN_ITEMS if wish.stance is Stance.NEGATED and _names_others(turn, text):
            return replace(wish, stance=Stance.ASKING)
        case Intent.EDIT_ORDER if wish.detail == "remove" and cues.THE_OTHER_OF_TWO.search(text):
            return replace(wish, intent=Intent.CANCEL_ORDER, detail=None)
        case Intent.REFUND_REQUEST if cues.SUBSCRIPTION.search(text) and wish.detail not in set(Fault):
            return replace(wish, intent=Intent.SUBSCRIPTION, detail="change")
        case Intent.REFUND_STATUS if task and cues.is_question(text) and not names_an_order:
            return replace(wish, intent=Intent.POLICY_QUESTION)  # about the refund being arranged, so none exists yet
        case Intent.POLICY_QUESTION if turn.conversation.focus.acted and Intent.REFUND_STATUS in wish.alternatives:
            return replace(wish, intent=Intent.REFUND_STATUS) if cues.MINE.search(text) else wish
        case Intent.HUMAN if cues.is_question(text) and not cues.WANTS_A_PERSON.search(text):
            return replace(wish, intent=Intent.POLICY_QUESTION)  # about complaints, say, and not for a person
    return _as_a_fault(turn, task, wish)


def _as_a_fault(turn: Turn, task: Task | None, wish: Wish) -> Wish:
    """Telling or showing what is wrong with an item asks for a refund, unless it asks for something else."""
    text = wish.text
    match wish.intent:
        case Intent.REFUND_REQUEST if wish.detail not in set(Fault) and cues.SENT_ANOTHER.search(text):
            return replace(wish, detail=Fault.WRONG_ITEM)
        case Intent.EXCHANGE_ITEMS | Intent.EDIT_ORDER if not task and _only_reports(text):
            fault = Fault.WRONG_ITEM if cues.SENT_ANOTHER.search(text) else wish.detail
            if fault in set(Fault):
                return replace(wish, intent=Intent.REFUND_REQUEST, detail=fault)
        case Intent.RETURN_ITEMS if turn.conversation.photos and not cues.VERBS[wish.intent].search(text):
            return replace(wish, intent=Intent.REFUND_REQUEST, detail=None)
    return wish


def _names_others(turn: Turn, text: str) -> bool:
    """As in "I don't want to return the fleece, just the jacket"."""
    rest = text.partition(",")[2]
    return bool(cues.ONLY.search(rest)) and is_only_goods(rest, turn.desk.products)


def _only_reports(text: str) -> bool:
    return not cues.requests_named(text) and not any(map(asks, clauses_of(text)))
