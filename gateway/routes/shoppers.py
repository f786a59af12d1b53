"""The routes that a storefront calls."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import BaseModel
from sqlalchemy import Connection
from sse_starlette import EventSourceResponse

from agents.replies import locales
from agents.replies.texts import Texts, widget_labels
from agents.reply import Reply
from config.connections import Mode
from gateway.chat import ChatRequest, Id, Session, Uploaded, attach, chat, end, require_ongoing, start
from gateway.errors import ApiError
from gateway.reports.history import Said, StillOpen, history_of, still_open
from gateway.routes.shapes import Serial
from gateway.sessions import unlock
from gateway.uploads import stored_file
from gateway.web.access import address_of, counted_desk, service_of, shop_desk
from gateway.web.streaming import stream_turn
from llm.languages import base_of
from memory.casework import audit
from memory.chats import read_receipts
from memory.reporting import interactions
from memory.reporting.interactions import Rating
from observability.reports import RatingReport

router = APIRouter(prefix="/chat", tags=["shoppers"])


class AtShop(BaseModel):
    tenant_id: Id


class Feedback(AtShop):
    trace_id: Id
    rating: Rating | None


class Branding(BaseModel):
    name: str
    color: str
    tools_mode: Mode
    language: str
    labels: Texts


class History(BaseModel):
    items: list[Said]
    open: StillOpen


@router.post("")
async def send(body: ChatRequest, request: Request) -> Reply:
    """Answers one message."""
    desk = await counted_desk(request, body.tenant_id, body.session_id)
    return await chat(service_of(request), desk, body, client=address_of(request))


@router.post("/stream", response_class=EventSourceResponse)
async def stream(body: ChatRequest, request: Request) -> EventSourceResponse:
    """The same as `POST /chat`, as server-sent events: `step_start` and `step_done` for each stage, then `final`."""
    service, desk = service_of(request), await counted_desk(request, body.tenant_id, body.session_id)
    return await stream_turn(service, partial(chat, service, desk, body, client=address_of(request)), ["stage"])


@router.get("/brand")
async def brand(tenant_id: Id, request: Request, language: Id = "") -> Branding:
    """What the widget needs in order to draw itself, in this language if it is served."""
    tenant = shop_desk(request, tenant_id).tenant
    spoken = locales.built_in(tenant, base_of(language))
    name, color, labels = tenant.brand.name, tenant.brand.color, widget_labels(spoken)
    return Branding(name=name, color=color, tools_mode=tenant.tools.mode, language=spoken, labels=labels)


@router.post("/sessions", status_code=201)
async def new_session(body: AtShop, request: Request) -> Session:
    """Starts an empty conversation, so that `message_id` protects the first message too."""
    return await start(await counted_desk(request, body.tenant_id))


@router.post("/attachments")
async def upload(
    request: Request,
    file: UploadFile,
    tenant_id: Annotated[Id, Form()],
    session_id: Annotated[Id | None, Form()] = None,
) -> Uploaded:
    """Stores a photo or a PDF. Without `session_id`, it starts a conversation."""
    service, desk = service_of(request), await counted_desk(request, tenant_id, session_id)
    async with service.uploads.place(tenant_id):
        return await attach(service, desk, session_id, await file.read(), address_of(request))


@router.get("/{session_id}/messages")
async def history(session_id: Id, tenant_id: Id, request: Request, response: Response, after: Serial = 0) -> History:
    """The conversation so far, or only what follows the message numbered `after`."""
    desk = shop_desk(request, tenant_id)

    def load(connection: Connection) -> History:
        items = history_of(connection, unlock(desk, session_id), after)  # first, so that `open` is never the older
        return History(items=items, open=still_open(connection, require_ongoing(connection, desk, session_id)))

    response.headers["Cache-Control"] = "no-store"
    found = await desk.database.read(load)
    by_staff = [said.id for said in found.items if said.role == "staff"]
    if by_staff and (fresh := await desk.database.read(read_receipts.undelivered, by_staff)):
        await desk.database.write(read_receipts.mark_delivered, unlock(desk, session_id), fresh)
    return found


@router.get("/{session_id}/attachments/{attachment_id}", response_class=Response)
async def download(session_id: Id, attachment_id: Id, tenant_id: Id, request: Request) -> Response:
    desk = shop_desk(request, tenant_id)
    conversation = await desk.database.read(require_ongoing, desk, session_id)
    return await desk.database.read(stored_file, conversation.id, attachment_id)


@router.post("/{session_id}/feedback")
async def rate(session_id: Id, body: Feedback, request: Request) -> dict[str, Rating | None]:
    """Thumbs up or down for the reply with this `trace_id`. A null `rating` takes it back."""

    def transact(connection: Connection) -> None:
        conversation_id = require_ongoing(connection, desk, session_id).id
        if not interactions.rate(connection, conversation_id, body.trace_id, body.rating):
            raise ApiError(404, "unknown_trace", "This conversation has no such reply.")
        audit.record(connection, body.tenant_id, conversation_id, "shopper", "rated", rating=body.rating)

    desk = await counted_desk(request, body.tenant_id, session_id)
    await desk.database.write_alongside(transact)
    service_of(request).telemetry.rating(RatingReport(body.tenant_id, body.trace_id, body.rating))
    return {"rating": body.rating}


@router.post("/{session_id}/end")
async def end_session(session_id: Id, body: AtShop, request: Request) -> dict[str, str]:
    """For when the shopper signs out: the conversation's history and uploads are no longer served."""
    await end(shop_desk(request, body.tenant_id), session_id)
    return {"status": "ended"}
