"""Keeps track of the language that a conversation is in."""

from agents.interpretation.detection import Listener, is_plainly_in
from agents.interpretation.local.reader import context_of
from agents.interpretation.plain import CODE, button_in
from agents.replies import locales
from agents.turn import Message, Turn
from llm.languages import ENGLISH, base_of, plain_words


async def note_language(turn: Turn, message: Message) -> None:
    """The storefront's language is the first guess, and the brand's the last."""
    conversation, served = turn.conversation, locales.served(turn.tenant)
    guess = locales.built_in(turn.tenant, base_of(message.language or ""))
    current = conversation.language = conversation.language or guess
    text = turn.body.replace(CODE, "")
    if message.picked or button_in(turn) or not any(map(str.isalpha, "".join(plain_words(text)))):
        return
    if is_plainly_in(text, current):
        found: str | None = current
    else:
        has_begun_in_english = current == ENGLISH and bool(conversation.recent)
        is_settled = current in served and (conversation.language_heard or has_begun_in_english)
        listener = Listener(current, is_settled, served, context_of(conversation), turn.desk.goods.is_in_a_title)
        found = await turn.compute(listener.language_in, text)
    conversation.language, conversation.language_heard = found or current, conversation.language_heard or bool(found)


def is_served(turn: Turn) -> bool:
    return turn.language in locales.served(turn.tenant)
