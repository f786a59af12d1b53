"""The interactions API: every turn, to page through, total or export."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, BaseModel
from sqlalchemy import Connection

from gateway.chat import Id
from gateway.errors import ApiError, or_404
from gateway.reports import exports
from gateway.reports.exports import Interaction, Traced
from gateway.routes.shapes import ConversationId, Limit
from gateway.web.access import Viewer
from memory.casework import ledger
from memory.chats import conversations
from memory.reporting import interactions
from memory.reporting.interactions import Filters, Position, Rating
from orchestration.runner import UnknownConversation

router = APIRouter(prefix="/admin/{tenant_id}/interactions", tags=["interactions"])

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_EXPORT_BATCH = 250
_MEDIA_TYPES = {"jsonl": "application/x-ndjson", "csv": "text/csv", "yaml": "application/yaml"}


def _plausible(moment: datetime) -> datetime:
    if not 1970 < moment.year < 9999:
        raise ValueError("use a time after 1970, such as 2027-01-31 or 2027-01-31T09:00:00Z")
    return moment


Moment = Annotated[datetime, AfterValidator(_plausible)]


async def _filters(
    staff: Viewer,
    session_id: ConversationId | None = None,
    intent: Id | None = None,
    outcome: Id | None = None,
    feedback: Rating | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
) -> Filters:
    """A time without a zone is the tenant's."""
    zone = staff.desk.tenant.brand.timezone
    since, until = (moment and moment.replace(tzinfo=moment.tzinfo or zone) for moment in (since, until))
    return Filters(session_id=session_id, intent=intent, outcome=outcome, feedback=feedback, since=since, until=until)


Filtered = Annotated[Filters, Depends(_filters)]


class Page(BaseModel):
    items: list[Interaction]
    next_cursor: str | None


@router.get("")
async def page(
    staff: Viewer,
    filters: Filtered,
    cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,17}-[0-9]{1,18}$")] = None,
    limit: Limit = 50,
) -> Page:
    """Newest first. Send `next_cursor` back as `cursor` for the next page."""
    found = await staff.read(_page, filters, cursor, limit)
    for item in found.items:  # not in `_page`, since an export never holds a key
        item.session_id = staff.session_id(item.session_id)
    return found


@router.get("/summary")
async def summary(staff: Viewer, filters: Filtered) -> dict[str, Any]:
    return await staff.read(interactions.totals, filters)


@router.get("/export", response_class=Response)
async def export(staff: Viewer, filters: Filtered, format: Literal["jsonl", "csv", "scenario"] = "jsonl") -> Response:
    """Streams every turn that matches. `scenario` needs a `session_id`, and drafts a test from that conversation."""
    if format == "scenario":
        if not filters.session_id:
            raise ApiError(422, "invalid_request", "session_id: a scenario is drafted from one conversation.")
        return Response(await staff.read(_scenario, filters.session_id), **_download("yaml"))
    render = exports.as_csv if format == "csv" else exports.as_jsonl

    def batch(connection: Connection, tenant: str, cursor: str | None) -> tuple[str, str | None]:
        found = _page(connection, tenant, filters, cursor, _EXPORT_BATCH)
        return render(found.items), found.next_cursor

    async def chunks() -> AsyncIterator[str]:
        text, cursor = await staff.read(batch, None)
        yield exports.csv_header() + text if format == "csv" else text
        while cursor:
            text, cursor = await staff.read(batch, cursor)
            yield text

    return StreamingResponse(chunks(), **_download(format))


@router.get("/{trace_id}")
async def trace(trace_id: Id, staff: Viewer) -> Traced:
    """One turn, with its spans."""
    turn = or_404(await staff.read(interactions.one, trace_id), "trace")
    return Traced(**exports.fields_of(turn) | {"session_id": staff.session_id(turn["conversation_id"])})


def _page(connection: Connection, tenant: str, filters: Filters, cursor: str | None, limit: int) -> Page:
    turns = interactions.page(connection, tenant, filters, _position(cursor), limit + 1)
    last = turns[limit - 1] if len(turns) > limit else None
    return Page(
        items=[Interaction(**exports.fields_of(turn)) for turn in turns[:limit]],
        next_cursor=f"{(last['created_at'] - _EPOCH) // _TICK}-{last['id']}" if last else None,
    )


def _position(cursor: str | None) -> Position | None:
    if cursor is None:
        return None
    ticks, turn_id = map(int, cursor.split("-"))
    return _EPOCH + ticks * _TICK, turn_id


def _scenario(connection: Connection, tenant: str, session_id: str) -> str:
    conversation = conversations.load(connection, tenant, session_id)
    if conversation is None or not (turns := interactions.of_conversation(connection, session_id)):
        raise UnknownConversation
    return exports.as_scenario(conversation, turns, ledger.of_conversation(connection, session_id))


def _download(suffix: str) -> dict[str, Any]:
    headers = {"Content-Disposition": f'attachment; filename="interactions.{suffix}"'}
    return {"media_type": _MEDIA_TYPES[suffix], "headers": headers}
