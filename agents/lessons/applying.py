"""Puts a lesson in place of what the reader made of a message. No answer stands in for an action or an alarm."""

from collections.abc import Sequence
from dataclasses import replace

from agents.answering.answers import QUESTIONS, context_of, look_for
from agents.interpretation.acts import Act, ActKind, Interpretation
from agents.interpretation.local import reader
from agents.lessons.lesson_index import LessonMatch
from agents.playbooks.engine import offers
from agents.playbooks.registry import changes_something
from agents.turn import Turn
from config.intents import Intent
from config.tenant import Tenant
from llm.languages import written_in
from memory.teaching.lessons import Lesson
from rag.answers.answering import CERTAIN, SURE, weigh
from rag.selector.labels import leaning
from rag.selector.network import read_question

# How like a lesson's question a message must be to be taken for its request: if the reader had no clear reading, if it
# has made the mistake that staff corrected, and otherwise.
_IF_UNREAD, _IF_MISREAD_ALIKE, _IF_READ_OTHERWISE = 0.55, 0.7, 0.88
_CERTAIN, _UNMISTAKABLE = 0.96, 0.99  # chances of a reading
_CLOSE, _BEYOND_DOUBT = 0.75, 0.9  # chances of a match
_NEW_MATTERS = (ActKind.ASK, ActKind.OPEN, ActKind.CHAT, ActKind.PERSON)
_ABOUT_ORDERS = (ActKind.OPEN, ActKind.AMEND, ActKind.WITHDRAW, ActKind.STANDING)


def with_lessons(turn: Turn, text: str, reading: Interpretation) -> Interpretation | None:
    """Blocking. None if no lesson bears on the message."""
    lesson_index, acts = turn.desk.lessons.lesson_index, reading.acts
    lesson = lesson_index.worded(text)
    replies = turn.conversation.tasks and any(_is_a_reply(act, lesson) for act in acts)
    if reading.alarm or replies or not acts:
        return None
    if lesson and lesson.intent and is_teachable(turn.tenant, lesson.intent):
        return replace(reading, acts=(_as_request(turn, text, LessonMatch(lesson, 1)),))
    whole = _as_answer(turn, text, acts)
    parts = [] if whole and whole.confidence == 1 else [part for act in acts for part in _parts_of(turn, act)]
    if len(parts) > 1 or (parts and parts[0].text != acts[0].text):  # several questions, or one freed of its asides
        taught = [None if part.kind is ActKind.CHAT else _as_answer(turn, part.text, [part]) for part in parts]
        if any(act and act.confidence >= (whole.confidence if whole else 0) for act in taught):
            return replace(reading, acts=tuple(act or part for act, part in zip(taught, parts, strict=True)))
    meant = tuple(_as_meant(turn, act) for act in acts)
    likeness = max((act.confidence for act in meant if act.lesson), default=0)
    meant_whole = whole and whole.lesson and lesson_index.likeness(text, turn.language, whole.lesson) >= likeness
    if whole and (whole.confidence == 1 or meant_whole):
        return replace(reading, acts=(whole,))
    return replace(reading, acts=meant) if likeness else None


def is_teachable(tenant: Tenant, intent: str) -> bool:
    return intent != Intent.UNCLEAR and (intent == Intent.HUMAN or offers(tenant, intent))


def _is_a_reply(act: Act, worded: Lesson | None) -> bool:
    """To a question of Deskhand's. Words that staff corrected count only if they clearly give what it asked for."""
    if worded and (act.kind is ActKind.WHY or (act.kind is ActKind.AMEND and not act.sure)):
        return False
    return act.kind not in _NEW_MATTERS


def _asks_for_action(turn: Turn, act: Act, match: LessonMatch) -> bool:
    """The reader's mistakes are what staff correct, so it must be all but certain, or the selector must agree."""
    if act.kind not in _ABOUT_ORDERS or (act.enquires and not act.said.orders):
        return False
    on_an_order = changes_something(act.intent) or act.intent in (Intent.TRACK_ORDER, Intent.MISSING_DELIVERY)
    least = _UNMISTAKABLE if match.chance >= _BEYOND_DOUBT else _CERTAIN
    certain = (turn.verified or match.chance < 1) and on_an_order and act.sure and act.confidence >= least
    if act.said.orders or certain:
        return True
    is_overruled = match.chance == 1 and act.confidence < _CERTAIN  # staff corrected these very words
    return not is_overruled and read_question(act.text, "", turn.language).is_("request")


def _parts_of(turn: Turn, act: Act) -> list[Act]:
    asks = act.kind is ActKind.ASK and act.intent in QUESTIONS
    if not (asks and turn.desk.lessons.lesson_index.near(act.text, turn.language)):
        return [act]
    return [replace(act, text=part) for part in context_of(turn).read(act.text).parts]


def _as_answer(turn: Turn, text: str, acts: Sequence[Act]) -> Act | None:
    """`acts` are what the text was read as. A request among them stays one tap away."""
    match = turn.desk.lessons.lesson_index.answering(text, turn.language)
    if match is None or any(_asks_for_action(turn, act, match) for act in acts):
        return None
    if match.chance < 1 and not (all(_gives_way(act, match) for act in acts) and _in_context(turn, text, match)):
        return None
    if match.chance < _BEYOND_DOUBT and _answered_elsewhere(turn, text, match.lesson):
        return None
    asked = (act.intent for act in acts if act.intent in QUESTIONS and offers(turn.tenant, act.intent))
    requests = tuple(act for act in acts if act.kind is ActKind.OPEN and act.sure)
    intent = next(asked, Intent.POLICY_QUESTION)
    return Act(ActKind.ASK, intent, text=text, confidence=match.chance, rivals=requests, lesson=match.lesson)


def _gives_way(act: Act, match: LessonMatch) -> bool:
    """To a lesson taught on other words. A clear request does to a close match, or if staff overruled its reading."""
    requests = act.kind is ActKind.OPEN and not act.enquires and match.chance < _CLOSE
    if act.sure and (requests or act.kind in (ActKind.PERSON, ActKind.COMPLAIN)):
        own = reader.read(match.lesson.question, ("start", None), "en").acts
        return any(
            (each.kind, each.intent) == (act.kind, act.intent) and each.sure and not each.enquires for each in own
        )
    return True


def _in_context(turn: Turn, text: str, match: LessonMatch) -> bool:
    """It is about the same product, and still means the lesson beside the question that it follows."""
    context, catalogue = context_of(turn), turn.desk.catalogue
    question = context.read(text) if context.earlier or context.shown else None
    if taught := catalogue.named_in(match.lesson.question, written_in(match.lesson.question, turn.language)):
        meant = catalogue.named_in(text, turn.language) or (context.shown if question and question.is_("shown") else ())
        if meant:
            return not taught.isdisjoint(meant)
    if not (question and question.is_("follows") and context.earlier):
        return True
    again = turn.desk.lessons.lesson_index.answering(leaning(context.earlier, text), turn.language)
    return again is not None and again.lesson is match.lesson


def _answered_elsewhere(turn: Turn, text: str, lesson: Lesson) -> bool:
    """By a passage that does not answer the lesson's question, and so is not the one that staff were correcting."""
    first = next(iter(look_for(turn, text)[0].choices), None)
    if first is None or first.chance < CERTAIN:
        return False
    return (
        weigh(lesson.question, written_in(lesson.question, turn.language), first.key, first.passage).chance < 1 - SURE
    )


def _as_meant(turn: Turn, act: Act) -> Act:
    match = turn.desk.lessons.lesson_index.nearest_request(act.text, turn.language)
    if match is None or match.chance < _IF_UNREAD or (act.sure and act.intent == match.lesson.intent):
        return act
    if not is_teachable(turn.tenant, match.lesson.intent or ""):
        return act
    if not act.sure or (act.kind is ActKind.ASK and act.intent in (Intent.UNCLEAR, Intent.OFF_TOPIC)):
        least = _IF_UNREAD
    else:
        alike = not changes_something(act.intent) and reader.intent_of(match.lesson.question) == act.intent
        least = _IF_MISREAD_ALIKE if alike else _IF_READ_OTHERWISE
    return _as_request(turn, act.text, match) if match.chance >= least else act


def _as_request(turn: Turn, text: str, match: LessonMatch) -> Act:
    context, intent = reader.context_of(turn.conversation), match.lesson.intent or Intent.UNCLEAR
    act = reader.read_as(intent, text, context, turn.locale)
    return replace(act, confidence=match.chance, lesson=match.lesson)
