"""A subscription can have any name, which the classifier takes for goods or for nonsense."""

import asyncio
import re
from dataclasses import replace

from agents import cues
from agents.details.naming import goods_in
from agents.playbooks.engine import offers
from agents.turn import Turn
from agents.understanding.reading import Reading, Wish
from config.intents import Intent
from tools.providers import ProviderError
from tools.retrying import read_with_retries

_MISTAKEN_FOR = (Intent.OFF_TOPIC, Intent.EDIT_ORDER, Intent.RETURN_ITEMS)


async def with_plans_known(turn: Turn, reading: Reading) -> Reading:
    """Reads each doubtful wish again, with "subscription" in place of the name of one of the shopper's own."""
    doubtful = [wish for wish in reading.wishes if _may_name_a_plan(turn, wish)]
    names = await _plan_names(turn) if doubtful else []
    if not names:
        return reading
    name = re.compile(rf"(?:\b(?:the|my) )?(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
    wishes = [
        await asyncio.to_thread(_read_as, turn, wish, name.sub("my subscription", wish.text))
        if wish in doubtful and name.search(wish.text)
        else wish
        for wish in reading.wishes
    ]
    return replace(reading, wishes=tuple(wishes))


def _may_name_a_plan(turn: Turn, wish: Wish) -> bool:
    if not turn.verified or turn.conversation.tasks or (wish.sure and wish.intent not in _MISTAKEN_FOR):
        return False
    return not cues.names_an_order(wish.text) and not (wish.sure and goods_in(wish.text, turn.desk.products))


async def _plan_names(turn: Turn) -> list[str]:
    billing, email = turn.desk.providers.billing, turn.conversation.identity.email or ""
    if billing is None or not offers(turn.tenant, Intent.SUBSCRIPTION, "list_subscriptions"):
        return []
    try:
        return [plan.plan for plan in await read_with_retries(lambda: billing.subscriptions_of(email)) if plan.plan]
    except ProviderError:
        return []  # the first reading stands


def _read_as(turn: Turn, wish: Wish, text: str) -> Wish:
    again, *others = turn.desk.reader.read(text).wishes
    return replace(again, text=wish.text) if again.sure and again.intent == Intent.SUBSCRIPTION and not others else wish
