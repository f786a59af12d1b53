"""Staff routes for trying the assistant out: the playground, and scenario runs."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, UploadFile
from pydantic import BaseModel
from sse_starlette import EventSourceResponse

from gateway import sessions
from gateway.chat import ChatRequest, Id, Utterance, attach, chat
from gateway.errors import or_404
from gateway.reports.exports import Traced, fields_of
from gateway.routes.shapes import ConversationId
from gateway.trials import evaluations, playground
from gateway.web.access import Agent, Manager, Viewer
from gateway.web.streaming import stream_turn
from memory.messaging import outbox
from memory.reporting import evaluation_runs, interactions
from observability.tracing import Span

router = APIRouter(prefix="/admin/{tenant_id}", tags=["trials"])


class Rehearsal(Utterance):
    """With `email`, the shopper is that customer, signed in."""

    email: Id | None = None


class Rehearsed(Traced):
    mail: list[dict[str, Any]]


class NewRun(BaseModel):
    suite: Id


@router.post("/playground", status_code=201)
async def open_playground(staff: Agent) -> dict[str, str]:
    """Starts a conversation that works on copies of the shop's records."""
    return {"session_id": staff.session_id(await playground.begin(staff.desk, staff.service.settings.deskhand_home))}


@router.post("/playground/{session_id}", response_class=EventSourceResponse)
async def rehearse(session_id: ConversationId, body: Rehearsal, staff: Agent) -> EventSourceResponse:
    """Streams each stage, tool and model call as it runs, then the turn with its spans and any mail so far."""
    tenant, as_shopper = staff.desk.tenant.id, sessions.issue(staff.desk, session_id)
    request = ChatRequest(tenant_id=tenant, session_id=as_shopper, **body.model_dump(exclude={"email"}))

    async def run(watcher: Callable[[Span], None]) -> Rehearsed:
        async with playground.sandbox(staff.desk, staff.service.settings.deskhand_home, session_id) as desk:
            reply = await chat(staff.service, desk, request, watcher, vouched_for=body.email)
            turn = await desk.database.read(interactions.one, tenant, reply.trace_id)
            assert turn, "a shopper's message always leaves a turn"
            fields = fields_of(turn) | {"session_id": staff.session_id(session_id)}
            return Rehearsed(**fields, mail=await desk.database.read(outbox.newest, tenant, None))

    return await stream_turn(staff.service, run, ["stage", "tool", "model"])


@router.post("/playground/{session_id}/attachments")
async def rehearse_upload(session_id: ConversationId, file: UploadFile, staff: Agent) -> dict[str, str]:
    async with playground.sandbox(staff.desk, staff.service.settings.deskhand_home, session_id) as desk:
        return {"id": (await attach(staff.service, desk, sessions.issue(desk, session_id), await file.read())).id}


@router.get("/evaluations")
async def list_evaluations(staff: Viewer, request: Request) -> dict[str, Any]:
    """The suites with their sizes, whether a chat model is there to judge, and the latest runs."""
    return {
        "suites": await evaluations.suites(request.app, staff),
        "judged": bool(staff.service.settings.llm_model),
        "items": await staff.read(evaluation_runs.latest),
    }


@router.post("/evaluations", status_code=202)
async def start_evaluation(body: NewRun, staff: Manager, request: Request) -> dict[str, str]:
    """Plays a suite in the background, on throwaway mock shops."""
    return {"id": await evaluations.start(request.app, staff, body.suite)}


@router.get("/evaluations/{run_id}")
async def evaluation(run_id: Id, staff: Viewer) -> dict[str, Any]:
    """A run, with each case played so far."""
    return or_404(await staff.read(evaluation_runs.get, run_id), "run")
