"""Reuses policy answers that depend on no shopper and no earlier turn."""

from agents.desk import CachedAnswer
from agents.reply import Reply
from agents.turn import Message, Turn
from security.masking import mask


def look_up(turn: Turn) -> Reply | None:
    conversation, entry = turn.conversation, turn.desk.answers.get(_key(turn))
    if entry is None or not _is_idle(turn):
        return None
    may_lean_on = conversation.focus.question or conversation.focus.last_task
    if not entry.self_contained and may_lean_on not in (None, entry.question):
        return None
    conversation.focus.question, conversation.buttons, conversation.offered_person = entry.question, {}, False
    turn.intents.append(entry.reply.intent)
    turn.confidence = entry.reply.confidence
    return entry.reply.model_copy(update={"cached": True})


def keep(turn: Turn, reply: Reply) -> None:
    """`reply` holds no ids yet: the runner adds them to the copy that it sends."""
    if _is_idle(turn) and not (reply.suggestions or turn.model_saw_shopper) and mask(turn.text) == turn.text:
        reply.intent, reply.confidence = turn.intents[0], turn.confidence
        question = turn.conversation.focus.question
        turn.desk.answers[_key(turn)] = CachedAnswer(reply, question, turn.earlier_question is not None)


def _is_idle(turn: Turn) -> bool:
    conversation, event = turn.conversation, turn.event
    busy = conversation.tasks or conversation.with_staff or conversation.focus.products
    return isinstance(event, Message) and not (busy or event.attachments or event.proposal_id)


def _key(turn: Turn) -> tuple[str, ...]:
    return (
        turn.tenant.version,
        turn.desk.knowledge.version,
        str(turn.lessons_version),
        turn.language,
        " ".join(turn.text.casefold().split()).rstrip("?!. "),
    )
