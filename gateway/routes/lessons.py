"""Staff routes for teaching: corrections, lessons, the review queue and the knowledge gaps."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated, Any, Self

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field, StringConstraints, model_validator
from sqlalchemy import Connection, RowMapping

from agents.answering.answers import LESSONS
from agents.interpretation.formats.pasted_mail import body_of
from agents.reply import Reply
from gateway.chat import MAX_MESSAGE_CHARACTERS, Id
from gateway.errors import ApiError, or_404
from gateway.reports import gaps
from gateway.routes.shapes import Limit, StaffText, page_of
from gateway.teaching import teacher
from gateway.teaching.details import LEFT_OUT, without_details
from gateway.teaching.shopper import Shopper
from gateway.trials import playground
from gateway.web.access import Manager, Staff, Viewer
from memory.casework import audit, reviews
from memory.chats import turns
from memory.reporting import interactions
from memory.teaching.lessons import Lesson, wording_of
from security.input_guard import screen

router = APIRouter(prefix="/admin/{tenant_id}", tags=["lessons"])

Cursor = Annotated[int | None, Query(ge=0, le=2**62)]
Wording = Annotated[str, StringConstraints(max_length=MAX_MESSAGE_CHARACTERS, pattern=r"^[^\x00]*$")]


class Teaching(BaseModel):
    answer: StaffText | None = None
    intent: Annotated[Id, StringConstraints(min_length=1)] | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.answer is None) == (self.intent is None):
            raise ValueError("give either the right `answer` or the `intent` that was meant")
        return self


class Correction(Teaching):
    """`question` lists the lesson under other words than the shopper's."""

    trace_id: Id
    question: StaffText | None = None


class Written(Teaching):
    question: StaffText


class Wordings(BaseModel):
    wordings: Annotated[list[Wording], Field(max_length=gaps.RECENT)] = []


class GapAnswer(Wordings):
    question: StaffText
    answer: StaffText


@router.get("/corrections/{trace_id}")
async def offer_correction(trace_id: Id, staff: Viewer) -> dict[str, Any]:
    """What a correction starts from: the message, and any reply that staff wrote, without personal details."""
    turn, shopper = await _corrected(staff, trace_id)
    wrote = await staff.desk.database.read(reviews.staff_reply, turn)
    return {
        "question": await _impersonal(staff, body_of(turn["message"]), shopper),
        "answer": wrote and await _impersonal(staff, wrote, shopper),
        "intents": teacher.teachable_intents(staff.desk.tenant),
    }


@router.post("/corrections")
async def correct(body: Correction, staff: Manager) -> dict[str, Any]:
    """200 once that turn's message, asked again, gets this answer or intent. Otherwise 422, and nothing is kept."""
    turn, shopper = await _corrected(staff, body.trace_id)
    message = body_of(turn["message"])
    lesson = await _lesson(staff, body.question or message, body, shopper, message)
    await teacher.teach(staff, lesson, [turn["message"][:MAX_MESSAGE_CHARACTERS]], shopper)
    await staff.write(reviews.close, body.trace_id)
    return _shown(lesson)


@router.get("/lessons")
async def list_lessons(staff: Viewer, q: Wording = "", cursor: Cursor = None, limit: Limit = 50) -> dict[str, Any]:
    """The last taught first. `q` keeps those that hold it in their question or answer."""
    taught = (await teacher.current(staff.desk)).lessons
    found = [each for each in taught if q.strip().casefold() in f"{each.question}\n{each.answer or ''}".casefold()]
    return _slice([*map(_shown, found)], cursor, limit) | {"intents": teacher.teachable_intents(staff.desk.tenant)}


@router.post("/lessons", status_code=201)
async def add_lesson(body: Written, staff: Manager) -> dict[str, Any]:
    await teacher.teach(staff, lesson := await _lesson(staff, body.question, body, Shopper()))
    return _shown(lesson)


@router.put("/lessons/{lesson_id}")
async def edit_lesson(lesson_id: Id, body: Written, staff: Manager) -> dict[str, Any]:
    """It is tried like a new one. The messages that it corrected still get it."""
    lesson = await _lesson(staff, body.question, body, Shopper(), edited=await _stored(staff, lesson_id))
    await teacher.teach(staff, lesson)
    return _shown(lesson)


@router.delete("/lessons/{lesson_id}")
async def remove_lesson(lesson_id: Id, staff: Manager) -> dict[str, str]:
    await teacher.forget(staff, await _stored(staff, lesson_id))
    return {"status": "removed"}


@router.get("/reviews")
async def list_reviews(
    staff: Viewer, cause: reviews.Cause | None = None, cursor: Cursor = None, limit: Limit = 50
) -> dict[str, Any]:
    """Replies that shoppers or staff found wanting, newest first, until they are corrected or dismissed."""

    def load(connection: Connection, tenant: str) -> dict[str, Any]:
        page = page_of(reviews.page(connection, tenant, cause, cursor, limit + 1), limit)
        items, totals = [_review(connection, staff, row) for row in page["items"]], reviews.totals(connection, tenant)
        return page | {"items": items, "total": totals[cause] if cause else sum(totals.values()), "totals": totals}

    return await staff.read(load)


@router.post("/reviews/{trace_id}/dismiss")
async def dismiss_review(trace_id: Id, staff: Manager) -> dict[str, str]:
    if not await staff.write(reviews.close, trace_id):
        raise _unknown_turn()
    await staff.write(audit.record, None, staff.name, "review_dismissed")
    return {"status": "dismissed"}


@router.get("/gaps")
async def list_gaps(staff: Viewer, cursor: Cursor = None, limit: Limit = 100) -> dict[str, Any]:
    """Recent questions that the sources did not answer, grouped by meaning, the most asked first."""
    return _slice([*map(asdict, await gaps.open_gaps(staff.desk, staff.service.shared.upkeep))], cursor, limit)


@router.post("/gaps/answer")
async def answer_gap(body: GapAnswer, staff: Manager) -> dict[str, Any]:
    """Teaches the answer. Of the `wordings`, those that do not get it stay open."""
    shopper = Shopper()
    await staff.service.shared.upkeep.run(shopper.hear, body.question)
    lesson = await _lesson(staff, body.question, Teaching(answer=body.answer), shopper, body.question)
    await teacher.teach(staff, lesson, [body.question], shopper)
    left = {asked.question for asked in await staff.read(turns.unanswered, gaps.RECENT)}
    return _shown(lesson) | {"source": LESSONS, "still_open": [each for each in body.wordings if each in left]}


@router.post("/gaps/dismiss")
async def dismiss_gap(body: Wordings, staff: Manager) -> dict[str, str]:
    await staff.write(turns.close_gaps, body.wordings)
    await staff.write(audit.record, None, staff.name, "gap_dismissed")
    return {"status": "dismissed"}


async def _lesson(
    staff: Staff, asked: str, teaching: Teaching, shopper: Shopper, message: str = "", edited: Lesson | None = None
) -> Lesson:
    """Teaching the same words again revises their lesson, unless they are the same only without their details."""
    question = screen(await _impersonal(staff, asked, shopper)).text.strip()
    if not question:
        raise ApiError(422, "no_question", "The question holds no words.")
    corrected = [wording_of(message or asked)] if message or wording_of(asked) != wording_of(question) else []
    lesson = Lesson(staff.desk.tenant.id, question, teaching.answer, teaching.intent, staff.name, corrected)
    same = (await teacher.current(staff.desk)).worded(question)
    if same and LEFT_OUT.search(question) and same.answer != lesson.answer:
        revises = same.id == edited.id if edited else wording_of(message or asked) in same.wordings
        if not revises:
            advice = "Reword the question, or edit that lesson."
            raise ApiError(422, "particular_question", f"“{question}” already has another answer. {advice}")
    if old := edited or same:
        return replace(lesson, id=old.id, corrected=sorted({*old.corrected, *corrected}))
    return lesson


async def _stored(staff: Staff, lesson_id: str) -> Lesson:
    taught = (await teacher.current(staff.desk)).lessons
    return or_404(next((each for each in taught if each.id == lesson_id), None), "lesson")


async def _corrected(staff: Staff, trace_id: str) -> tuple[RowMapping, Shopper]:
    """The turn may be one of the playground's."""

    def find(connection: Connection) -> tuple[RowMapping, Shopper] | None:
        turn = interactions.one(connection, staff.desk.tenant.id, trace_id)
        return (turn, Shopper.of(connection, turn["tenant"], [turn["conversation_id"]])) if turn else None

    home = staff.service.settings.deskhand_home
    found = await staff.desk.database.read(find) or await playground.first_found(staff.desk, home, find)
    if found is None:
        raise _unknown_turn()
    if not found[0]["message"].strip():
        raise ApiError(422, "no_message", "This reply answered no words of the shopper's, so nothing can be taught.")
    await found[1].look_up(staff.desk)
    return found


async def _impersonal(staff: Staff, text: str, shopper: Shopper) -> str:
    return await staff.service.shared.upkeep.run(without_details, text, shopper, staff.desk)


def _review(connection: Connection, staff: Staff, turn: RowMapping) -> dict[str, Any]:
    return {name: turn[name] for name in ("trace_id", "cause", "message", "intent", "created_at")} | {
        "session_id": staff.session_id(turn["conversation_id"]),
        "response": Reply.model_validate_json(turn["reply"]).response,
        "staff_reply": reviews.staff_reply(connection, turn),
    }


def _slice(items: Sequence[dict[str, Any]], cursor: int | None, limit: int) -> dict[str, Any]:
    end = (cursor or 0) + limit
    return {"items": items[cursor:end], "total": len(items), "next_cursor": str(end) if end < len(items) else None}


def _shown(lesson: Lesson) -> dict[str, Any]:
    return {name: getattr(lesson, name) for name in ("id", "question", "answer", "intent", "taught_by", "updated_at")}


def _unknown_turn() -> ApiError:
    return ApiError(404, "unknown_trace", "There is no turn with that trace id.")
