"""Greetings, thanks and goodbyes."""

from agents.findings import Button, Finding
from agents.playbooks.engine import offers
from agents.replies.voice import Phrase
from agents.turn import Turn
from config.intents import Intent
from memory.chats.requests import Task

_OPENERS = ("greeting", "help", "identity")
_COMMON_REQUESTS = (Intent.TRACK_ORDER, Intent.RETURN_ITEMS, Intent.CANCEL_ORDER, Intent.HUMAN)


def smalltalk(turn: Turn, detail: str | None) -> Finding:
    if detail == "file":
        return Finding([Phrase("attachment_received")])
    kind = detail if detail in (*_OPENERS, "thanks", "goodbye") else "ack"
    if turn.conversation.tasks and kind != "identity":
        return Finding()  # the open question is asked again, and that is reply enough
    return Finding([Phrase(f"smalltalk_{kind}")], buttons=menu(turn) if kind in _OPENERS else [])


def menu(turn: Turn) -> list[Button]:
    offered = (intent for intent in _COMMON_REQUESTS if intent == Intent.HUMAN or offers(turn.tenant, intent))
    return [(Phrase(f"button_{intent}", order=None), Task(intent=intent)) for intent in offered]
