"""Takes a question that is unclear on its own to be about the request that was just dealt with."""

from dataclasses import replace

from agents.answering.answers import look_for
from agents.interpretation.acts import Act, ActKind
from agents.interpretation.local import reader
from agents.turn import Turn
from config.intents import Intent
from rag.answers.answering import CERTAIN

_WORTH_A_LOOK = 0.15  # the chance that it asks where the order is; telling them again costs little


def about_the_last_request(turn: Turn, act: Act) -> Act | None:
    """Blocking. It only ever leads to a report, and never to a proposal."""
    focus, last = turn.conversation.focus, turn.conversation.focus.last_task
    if last is None or act.lesson or act.intent in turn.tenant.topics or act.said.names_goods or act.said.orders:
        return None
    meant = None
    if last.intent == Intent.TRACK_ORDER and act.kind is ActKind.ASK:
        meant = _about_the_parcel(turn, act)
    elif focus.acted and focus.question and not (act.sure and act.intent != Intent.UNCLEAR):
        # A side question came between, so the reader was not told of the request.
        again, *others = reader.read(act.text, ("done", reader.label_of(last)), turn.locale).acts
        meant = again if again.kind is ActKind.STANDING and again.sure and not others else None
    if meant is None or act.kind is not ActKind.ASK:
        return meant
    found = look_for(turn, act.text)[0]
    return None if found.chance >= CERTAIN or (found.product and found.product.answered) else meant


def _about_the_parcel(turn: Turn, act: Act) -> Act | None:
    likely = any(each.intent == Intent.TRACK_ORDER and each.confidence >= _WORTH_A_LOOK for each in (act, *act.rivals))
    doubted = not act.sure or act.intent == Intent.UNCLEAR
    if likely or (doubted and not act.rivals and look_for(turn, act.text)[0].of_request):
        return replace(act, kind=ActKind.OPEN, intent=Intent.TRACK_ORDER, detail=None, sure=True, rivals=())
    return None
