"""Chooses who reads a message: nobody, the local reader, or the chat model."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from agents.answering.answers import QUESTIONS, context_of, look_for
from agents.answering.sources import Sources
from agents.interpretation.acts import Act, ActKind, Interpretation
from agents.interpretation.checks import Checks
from agents.interpretation.local import reader
from agents.interpretation.view import View, state_of
from agents.lessons.applying import with_lessons
from agents.playbooks.registry import changes_something
from agents.turn import Message, Turn
from config.intents import Intent
from llm.languages import ENGLISH

Look = Callable[[], Awaitable[View]]
"""Reads the shopper's orders and subscriptions."""

_CERTAIN, _SHORT = 0.97, 14  # a chance, and a number of words
_CERTAIN_ANSWER = 0.97


async def read(turn: Turn, look: Look) -> Interpretation:
    """If the chat model fails, the local reading stands. Either reader can raise an alarm."""
    body, assistant = turn.body, turn.assistant
    reading = await turn.compute(read_locally, turn, body)
    turn.reader = "local"
    if turn.desk.lessons.lesson_index.lessons and (taught := await turn.compute(with_lessons, turn, body, reading)):
        turn.reader = "lesson"
        return await _unless_overruled(turn, body, taught)
    if assistant.available and not reading.alarm:
        is_trivial = not assistant.always and await turn.compute(_is_trivial, turn, body, reading)
        if not is_trivial and (by_model := await _read_and_answer(turn, body, reading, look)):
            reading, turn.reader = by_model, "model"
    return replace(reading, acts=tuple(_held_to_threshold(turn, _in_its_thread(turn, act)) for act in reading.acts))


async def _unless_overruled(turn: Turn, body: str, taught: Interpretation) -> Interpretation:
    """In words that staff have not seen, the chat model may hear an alarm or a request that the local reader missed."""
    if not turn.assistant.available or turn.desk.lessons.lesson_index.worded(body):
        return taught
    heard, known = await _read_by_model(turn, body, View()), {e.intent for a in taught.acts for e in (a, *a.rivals)}
    answered = any(act.lesson and act.lesson.answer for act in taught.acts)
    if heard and (heard.alarm or (answered and any(_may_write(a) and a.intent not in known for a in heard.acts))):
        turn.reader = "model"
        return heard
    return taught


def read_locally(turn: Turn, body: str) -> Interpretation:
    reading = reader.read(body, reader.context_of(turn.conversation), turn.locale, turn.desk.goods.is_sold)
    topics, follows_on = turn.desk.topics, bool(turn.conversation.recent)
    return (
        replace(reading, acts=topics.applied_to(reading.acts, body, follows_on, turn.language)) if topics else reading
    )


def _is_trivial(turn: Turn, body: str, reading: Interpretation) -> bool:
    """Short, leading to no write, and all but certain. A question must have a certain answer, too."""
    act, *others = reading.acts
    searches = act.kind is ActKind.ASK and (turn.desk.has_skills or act.intent in (Intent.UNCLEAR, Intent.OFF_TOPIC))
    harmless = act.kind in (ActKind.OPEN, ActKind.ASK, ActKind.CHAT, ActKind.PERSON) and not changes_something(
        act.intent
    )
    clear = not others and act.confidence >= _CERTAIN and len(body.split()) <= _SHORT and turn.language == ENGLISH
    if not (clear and harmless) or searches or turn.conversation.tasks:
        return False
    if act.kind is ActKind.ASK and act.intent not in turn.tenant.topics:
        return all(found.chance >= _CERTAIN_ANSWER for found in look_for(turn, act.text))
    return not act.said.names_goods


async def _read_and_answer(turn: Turn, body: str, local: Interpretation, look: Look) -> Interpretation | None:
    """One call does both where the search can run first. A call that sees passages never opens a request."""
    sources = None
    if not turn.conversation.tasks and all(_asks(act) for act in local.acts):
        sources = await turn.compute(_sources, turn, [act.text for act in local.acts])
    reading = await _read_by_model(turn, body, View(), sources) if sources else None
    if not sources or (reading and any(map(_may_write, reading.acts))):
        reading, sources = await _read_by_model(turn, body, await look() if turn.verified else View()), None
    if reading is None or reading.alarm or reading.skill or (sources and reading.language == ENGLISH):
        return reading
    asked = (act for act in reading.acts if act.kind is ActKind.ASK and act.intent in QUESTIONS)
    if not (waiting := [act for act in asked if not (act.cited and act.cited.choices)]):
        return reading
    # The search could not run first, or ran in a language that the documents are not in.
    questions = [act.text for act in waiting]
    again = await _read_by_model(turn, "\n".join(questions), View(), await turn.compute(_sources, turn, questions))
    answers = [act for act in again.acts if act.kind is ActKind.ASK and act.cited] if again else []
    others = [act for act in reading.acts if act not in waiting]
    return replace(reading, acts=(*others, *answers)) if answers else reading


def _asks(act: Act) -> bool:
    return act.kind is ActKind.ASK or (act.kind is ActKind.OPEN and act.general)


def _may_write(act: Act) -> bool:
    opens = act.kind is ActKind.OPEN and changes_something(act.intent) and not act.general
    return opens or act.kind in (ActKind.AMEND, ActKind.WITHDRAW)


def _sources(turn: Turn, texts: list[str]) -> Sources:
    context, searches = context_of(turn), [found for text in texts for found in look_for(turn, text)]
    return Sources.for_(turn.desk, searches, context.documents, context.products)


async def _read_by_model(turn: Turn, body: str, view: View, sources: Sources | None = None) -> Interpretation | None:
    conversation, assistant = turn.conversation, turn.assistant
    records = list(view.records(turn.desk.goods.products, turn.now))
    passages = list(sources.texts()) if sources else []
    turn.model_saw_shopper |= bool(records or conversation.recent)
    with turn.trace.span("understand", "model"):
        form = await assistant.understand(body, conversation.recent, state_of(conversation), records, passages)
    said = "\n".join([*(words for role, words in conversation.recent if role == "shopper"), turn.text])
    checks = Checks(body, said, view, assistant.reveal, turn.locale, sources)
    return await turn.compute(checks.interpretation, form) if form else None


def _in_its_thread(turn: Turn, act: Act) -> Act:
    """People answer any old notice, so its order is meant only if they point at no other."""
    number, said = turn.event.about_order if isinstance(turn.event, Message) else None, act.said
    if (
        number is None
        or said.orders
        or said.not_orders
        or act.kind not in (ActKind.OPEN, ActKind.AMEND, ActKind.STANDING)
    ):
        return act
    points = said.names_goods or said.when or said.rank or said.maybe_orders
    rivals = tuple(_in_its_thread(turn, rival) for rival in act.rivals)
    return replace(
        act, said=said.model_copy(update={"notice": number} if points else {"orders": [number]}), rivals=rivals
    )


def _held_to_threshold(turn: Turn, act: Act) -> Act:
    specialist = turn.tenant.specialists.get(turn.tenant.specialist_for.get(act.intent, ""))
    too_low = specialist is not None and act.confidence < specialist.min_confidence
    return replace(act, sure=False) if too_low and act.kind in (ActKind.OPEN, ActKind.ASK) else act
