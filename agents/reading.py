"""Reads a message that context did not explain: locally, and with the chat model when that is unsure."""

import asyncio
import re
from dataclasses import replace

from agents import cues
from agents.agenda import Agenda, FreeRequest
from agents.details.naming import goods_in
from agents.plan_names import with_plans_known
from agents.second_reading import reconsidered
from agents.turn import Turn
from agents.understanding.reading import Reading, Wish
from config.intents import Intent

_TANGLED_WORDS = 90
_SKILL_LIKENESS = 0.4
_HARMLESS = {Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION, Intent.SMALLTALK, Intent.OFF_TOPIC}
_ENGLISH = re.compile(
    r"\b(?:the|is|are|my|you|your|it|to|of|what|where|when|how|can|for|and|this|not|with|please|thanks|i"
    r"|orders?|cancel|refund|return|exchange|track|shipping|delivery|charged?|subscription)\b",
    re.IGNORECASE,
)


async def read(turn: Turn, text: str, agenda: Agenda) -> Reading:
    reading = await with_plans_known(turn, await asyncio.to_thread(_locally, turn, text))
    assistant = turn.assistant
    if not assistant.available or reading.alarm or not (assistant.always or _in_doubt(turn, reading)):
        return reading
    with turn.trace.span("understand", "model"):
        understood = await assistant.understand(reading.body, turn.conversation.recent)
    if understood is None:
        if all(wish.intent == Intent.UNCLEAR for wish in reading.wishes) and cues.word_count(text) > 5:
            agenda.free_request = FreeRequest(reading.body, None)
        return reading
    foreign = understood.language != "en" and _may_be_foreign(reading.body)
    if foreign or not _may_be_foreign(reading.body):
        turn.conversation.language = understood.language if foreign else None
    if understood.skill:
        agenda.free_request = FreeRequest(reading.body, understood.skill)
        return reading
    wishes = tuple(wish for wish in understood.wishes if foreign or _credible(wish, reading))
    if not wishes or not (foreign or not all(wish.sure for wish in reading.wishes)):
        return reading
    if understood.question and len(wishes) == 1 and wishes[0].intent in _HARMLESS:
        wishes = (replace(wishes[0], text=understood.question),)
    sure = () if foreign else tuple(wish for wish in reading.wishes if wish.sure)
    fresh = tuple(wish for wish in wishes if all(wish.intent != other.intent for other in sure))
    return replace(reading, wishes=sure + fresh)


def _locally(turn: Turn, text: str) -> Reading:
    def goods(words: str) -> frozenset[str]:
        return frozenset(product.id for product in goods_in(words, turn.desk.products))

    reader, fragments = turn.desk.reader, turn.conversation.focus.fragments
    reading = reader.read(text, goods)
    if fragments and not any(wish.sure and wish.intent != Intent.UNCLEAR for wish in reading.wishes):
        joined = reader.read(" ".join([*fragments, text]), goods)
        if all(wish.sure and wish.intent not in (Intent.UNCLEAR, Intent.OFF_TOPIC) for wish in joined.wishes):
            fragments.clear()
            reading = joined
    wishes = (reconsidered(turn, wish) for wish in reading.wishes)
    return replace(reading, wishes=tuple(_held_to_threshold(turn, wish) for wish in wishes))


def _held_to_threshold(turn: Turn, wish: Wish) -> Wish:
    specialist = turn.tenant.specialists.get(turn.tenant.specialist_for.get(wish.intent, ""))
    too_low = specialist is not None and wish.confidence < specialist.min_confidence
    return replace(wish, sure=False) if too_low or wish.intent == Intent.UNCLEAR else wish


def _in_doubt(turn: Turn, reading: Reading) -> bool:
    if _may_be_foreign(reading.body) or cues.word_count(reading.body) > _TANGLED_WORDS or _near_a_skill(turn, reading):
        return True
    is_an_answer = bool(turn.conversation.tasks) and not cues.is_question(reading.body)
    return not is_an_answer and cues.word_count(reading.body) > 2 and not all(wish.sure for wish in reading.wishes)


def _may_be_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    other_script = sum(not letter.isascii() for letter in letters) * 2 > len(letters)
    return other_script or (cues.word_count(text) > 2 and len(_ENGLISH.findall(text)) * 12 < cues.word_count(text))


def _near_a_skill(turn: Turn, reading: Reading) -> bool:
    skills, encoded = turn.desk.skill_vectors, reading.encoded
    return encoded is not None and any(float(skill @ encoded.vector) >= _SKILL_LIKENESS for skill in skills)


def _credible(wish: Wish, local: Reading) -> bool:
    """A model may not turn a question, which the documents might answer, into a request that nothing else sees."""
    guesses = {intent for other in local.wishes for intent in (other.intent, *other.alternatives)}
    if wish.intent in (Intent.SMALLTALK, Intent.OFF_TOPIC, Intent.HUMAN):
        return wish.intent in guesses
    return wish.intent in _HARMLESS | guesses or not cues.is_question(local.body)
