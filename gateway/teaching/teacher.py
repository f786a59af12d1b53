"""Keeps a lesson only once a copy of the desk has been seen to follow it."""

import asyncio
from collections.abc import Iterable, Iterator

from sqlalchemy import Connection

from agents.desk import Desk
from agents.lessons.applying import is_teachable
from agents.lessons.lesson_index import TRUSTED_SECONDS, LessonIndex
from agents.playbooks.registry import is_a_request
from agents.reply import Reply
from config.intents import Intent
from config.tenant import Tenant
from gateway.chat import ChatRequest, chat
from gateway.errors import ApiError
from gateway.reports.gaps import close_answered
from gateway.teaching.details import LEFT_OUT, particular_in, personal_in
from gateway.teaching.shopper import Shopper
from gateway.trials import playground
from gateway.web.access import Staff
from llm.languages import ENGLISH, written_in
from memory.casework import audit
from memory.teaching import lessons
from memory.teaching.lessons import Lesson
from security.evidence import Evidence
from security.output_guard import objections


def teachable_intents(tenant: Tenant) -> list[str]:
    known = dict.fromkeys([*map(str, Intent), *tenant.topics, *tenant.procedures])
    return [intent for intent in known if is_teachable(tenant, intent)]


async def current(desk: Desk) -> LessonIndex:
    await desk.lessons.keep_up(trusted_for=0)
    return desk.lessons.lesson_index


async def teach(staff: Staff, lesson: Lesson, messages: Iterable[str] = (), shopper: Shopper | None = None) -> None:
    """Raises, and keeps nothing, unless its question and the `messages` get it. It replaces the lesson of its id."""
    desk, threads, shopper = staff.desk, staff.service.shared.upkeep, shopper or Shopper()
    if cause := await threads.run(lambda: next(_faults(desk, lesson, shopper), None)):
        raise ApiError(422, *cause)
    vouched_for = shopper.identity.email if shopper.identity.verified_until else None
    lesson_index = await threads.run((await current(desk)).with_, lesson)
    async with playground.scratch(desk, staff.service.settings.deskhand_home) as copy:
        copy.lessons = desk.lessons.on_trial(lesson_index)
        for message in dict.fromkeys([*messages, lesson.question]):
            request = ChatRequest(tenant_id=desk.tenant.id, message=message)
            reply = await chat(staff.service, copy, request, vouched_for=vouched_for)
            if not follows(lesson, reply):
                raise ApiError(422, "lesson_not_followed", f"Nothing was saved. {why_not(desk.tenant, lesson, reply)}")
    # After the trial, whose advice is the better for a request that names an order.
    if lesson.answer and (particular := await threads.run(particular_in, lesson.question, desk)):
        risk = f"Any number or address in place of {particular} would get this answer."
        advice = "Reword the question without it, and give an answer that is true whichever one is asked about."
        raise ApiError(422, "particular_question", f"{risk} {advice}")
    await desk.database.write(_keep, lesson)
    heard = asyncio.create_task(asyncio.sleep(TRUSTED_SECONDS))
    await close_answered(desk, threads, lambda gap: _takes(lesson_index, lesson, gap))
    await heard


async def forget(staff: Staff, lesson: Lesson) -> None:
    await staff.desk.database.write(_drop, lesson, staff.name)
    await asyncio.sleep(TRUSTED_SECONDS)


def follows(lesson: Lesson, reply: Reply) -> bool:
    return lesson.answer in reply.response if lesson.answer else reply.intent == lesson.intent


def why_not(tenant: Tenant, lesson: Lesson, reply: Reply) -> str:
    if reply.blocked:
        return "The input guard turns this message away before any lesson is looked at."
    if reply.intent == Intent.HUMAN:
        return "This message goes to a person, as all that speak of harm, the law or anger do."
    if lesson.answer and (request := next((each for each in reply.intents if is_a_request(tenant, each)), None)):
        return (
            f"This message asks for something to be done ({request.replace('_', ' ')}), and a fixed answer never "
            "stands in for that. Pick the request that was meant, or teach the answer to a general question."
        )
    return f"Asked again, this message still got: {reply.response}"


def _faults(desk: Desk, lesson: Lesson, shopper: Shopper) -> Iterator[tuple[str, str]]:
    """Blocking. What is wrong with it whoever asks."""
    if lesson.intent and lesson.intent not in (intents := teachable_intents(desk.tenant)):
        yield "unknown_intent", f"This shop handles: {', '.join(intents)}."
    answer = lesson.answer or ""
    if blank := LEFT_OUT.search(answer):
        yield "personal_answer", f"The answer still holds {blank[0]}. Word it so that it suits every shopper."
    if answer and (detail := personal_in(answer, shopper, desk)):
        yield "personal_answer", f"“{detail}” looks like one of this shopper's details, and others would be sent it."
    for claim in objections(answer, Evidence([answer])):
        yield "unbacked_answer", f"“{claim.text}” says that something has been done, which is not so for all who ask."


def _takes(lesson_index: LessonIndex, lesson: Lesson, text: str) -> bool:
    language = written_in(text, written_in(lesson.question, ENGLISH))
    if not any(lesson_index.lessons[at] is lesson for at in lesson_index.near(text, language)):
        return lesson_index.worded(text) is lesson
    match = lesson_index.answering(text, language)
    return match is not None and match.lesson is lesson


def _keep(connection: Connection, lesson: Lesson) -> None:
    """A lesson on the very same question gives way."""
    for other in lessons.of_tenant(connection, lesson.tenant):
        if lessons.wording_of(other.question) in lesson.wordings:
            lessons.remove(connection, other.tenant, other.id)
    lessons.put(connection, lesson)
    audit.record(connection, lesson.tenant, None, lesson.taught_by, "lesson_taught", lesson=lesson.id)


def _drop(connection: Connection, lesson: Lesson, staff: str) -> None:
    lessons.remove(connection, lesson.tenant, lesson.id)
    audit.record(connection, lesson.tenant, None, staff, "lesson_removed", lesson=lesson.id)
