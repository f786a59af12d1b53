"""Staff routes: each channel's health, what has not gone out, drafts, and messages that were kept unanswered."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, StringConstraints
from sqlalchemy import Connection

from channels.base import MAX_CHARACTERS
from config.channels import ChannelSection
from gateway.errors import ApiError, or_404
from gateway.reports.progress import describe_draft
from gateway.routes.shapes import Items, Limit, Serial, page_of
from gateway.web.access import Agent, Viewer
from memory.casework import audit, drafts
from memory.messaging import arrivals, channel_states, kept_messages, outbox
from orchestration.correspondence.review import CannotSend, review

router = APIRouter(prefix="/admin/{tenant_id}", tags=["staff"])

RowId = Annotated[int, Path(ge=1, lt=2**63)]
_DOWNLOAD = {
    "Content-Disposition": 'attachment; filename="message.eml"',
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Edit(BaseModel):
    text: Annotated[
        str | None,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHARACTERS, pattern=r"^[^\x00]*$"),
    ] = None


@router.get("/channels")
async def channels(staff: Viewer) -> dict[str, Any]:
    """Whether each channel works, and how many drafts and kept messages need a person."""
    tenant = staff.desk.tenant

    def load(connection: Connection) -> dict[str, Any]:
        return {
            "items": [_health(connection, tenant.id, *channel) for channel in tenant.channels.configured.items()],
            "drafts": drafts.count_waiting(connection, tenant.id),
            "kept": kept_messages.count_for_staff(connection, tenant.id),
        }

    return await staff.desk.database.read(load)


@router.get("/deliveries")
async def deliveries(staff: Viewer) -> Items:
    """Mail and alerts that are waiting or have failed, newest first, each with its last error."""
    return {"items": await staff.read(outbox.unsent)}


@router.get("/drafts")
async def list_drafts(
    staff: Viewer, status: drafts.Status = "waiting", cursor: Serial = 0, limit: Limit = 50
) -> dict[str, Any]:
    """Oldest first. The greeting, the way to confirm and the signature are added to `text` when it is sent."""
    found = await staff.read(drafts.page, status, cursor, limit + 1)
    return page_of([describe_draft(staff, draft) for draft in found], limit)


@router.get("/drafts/insights")
async def draft_insights(staff: Viewer, days: Annotated[int, Query(ge=1, le=3650)] = 30) -> Items:
    """For each intent, what staff did with its drafts, and the share that they sent unedited."""
    since = datetime.now(UTC) - timedelta(days)
    return {"items": await staff.read(drafts.by_intent, since)}


@router.post("/drafts/{draft_id}/send")
async def send_draft(draft_id: RowId, staff: Agent, body: Edit | None = None) -> dict[str, str]:
    """Sends it, or `text` in its place. An edit that drops the words of its `proposal` withdraws that."""
    draft = or_404(await staff.read(drafts.get, draft_id), "draft")
    try:
        return {"status": await review(staff.desk, draft, staff.name, (body and body.text) or draft.text)}
    except CannotSend as error:
        raise ApiError(409, error.code, str(error)) from None


@router.post("/drafts/{draft_id}/discard")
async def discard_draft(draft_id: RowId, staff: Agent) -> dict[str, str]:
    """Sends nothing, and withdraws what it proposed."""
    draft = or_404(await staff.read(drafts.get, draft_id), "draft")
    return {"status": await review(staff.desk, draft, staff.name, None)}


@router.get("/kept")
async def kept(staff: Viewer, automated: bool = False, cursor: Serial = 0, limit: Limit = 50) -> dict[str, Any]:
    """Messages that got no answer, newest first. With `automated`, the bounces and list mail instead."""
    found = await staff.read(kept_messages.page, automated, cursor, limit + 1)
    for message in found:
        conversation_id = message.pop("conversation_id")
        message["session_id"] = conversation_id and staff.session_id(conversation_id)
    return page_of(found, limit)


@router.get("/kept/{kept_id}/original", response_class=Response)
async def original(kept_id: RowId, staff: Agent) -> Response:
    """As it arrived. It may quote a confirmation link, so a viewer cannot have it."""
    if (content := await staff.read(kept_messages.original, kept_id)) is None:
        raise _not_kept()
    return Response(content, media_type="application/octet-stream", headers=_DOWNLOAD)


@router.delete("/kept/{kept_id}")
async def dismiss(kept_id: RowId, staff: Agent) -> dict[str, str]:
    """Deletes a kept message that has been dealt with."""
    if not await staff.write(kept_messages.remove, kept_id):
        raise _not_kept()
    await staff.write(audit.record, None, staff.name, "kept_message_deleted")
    return {"status": "deleted"}


def _not_kept() -> ApiError:
    return ApiError(404, "unknown_message", "No such message is kept.")


def _health(connection: Connection, tenant: str, name: str, settings: ChannelSection) -> dict[str, Any]:
    state = channel_states.get(connection, tenant, name)
    unsent, failing = outbox.standing(connection, tenant, "mail" if name == "email" else name)
    error, since = (state.error, state.failing_since) if state.error else failing or (None, None)
    return {
        "name": name,
        "mode": settings.mode,
        "send_intents": None if settings.send_intents is None else sorted(settings.send_intents),
        "ok": error is None,
        "error": error,
        "failing_since": since,
        "waiting": arrivals.count(connection, tenant, name),
        "unsent": unsent,
    }
