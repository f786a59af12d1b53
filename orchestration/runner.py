"""Runs the graph for one event, and commits all that it leaves behind in one transaction."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from typing import Any, cast

import structlog
from sqlalchemy import Connection

from agents.assist.assistant import Assistant
from agents.desk import Desk
from agents.replies import locales
from agents.reply import Reply, Usage
from agents.turn import Development, Event, Message, Turn
from config.intents import Intent
from memory.chats import conversations, turns
from memory.chats.conversation_state import Conversation, Role
from memory.engine.database import Database
from memory.messaging import arrivals
from observability.reports import TurnReport
from observability.telemetry import Telemetry
from observability.tracing import Span, Trace
from orchestration.correspondence.answering import answer_in_thread
from orchestration.dissatisfaction import TroubleWatch
from orchestration.explanation import explain
from orchestration.graph import build_graph
from orchestration.reporting import failure_of, report_of
from orchestration.snapshot import SnapshotRecorder
from orchestration.state import GraphState, findings_in

log = structlog.get_logger()

_RECENT_MESSAGES = 10
_RECENT_LENGTH = 400
_OUTCOME_BY_INTENT: dict[str, str] = {
    Intent.UNCLEAR: "misunderstood",
    Intent.SMALLTALK: "smalltalk",
    Intent.OFF_TOPIC: "off_topic",
}


class UnknownConversation(Exception):
    pass


def lock_on(desk: Desk, conversation_id: str) -> AbstractAsyncContextManager[None]:
    return desk.database.locks.hold(f"conversation:{conversation_id}")


@asynccontextmanager
async def opened(desk: Desk, conversation_id: str | None) -> AsyncIterator[Conversation]:
    """The conversation, held so that its turns run one after another on any worker. None starts one."""
    if conversation_id is None:
        yield Conversation(tenant=desk.tenant.id)
        return
    async with lock_on(desk, conversation_id):
        conversation = await desk.database.read(conversations.load, desk.tenant.id, conversation_id)
        if conversation is None:
            raise UnknownConversation
        yield conversation


class Runner:
    """Only turns kept in `records` are reported. The playground keeps its own elsewhere."""

    def __init__(self, telemetry: Telemetry, records: Database) -> None:
        self._graph = build_graph()
        self._telemetry = telemetry
        self._records = records

    async def run(
        self,
        desk: Desk,
        conversation: Conversation,
        event: Event,
        watcher: Callable[[Span], None] | None = None,
        also: Callable[[Connection], None] | None = None,
    ) -> Reply:
        """The caller holds the conversation open. `also` is committed with the turn, or not at all."""
        if isinstance(event, Message) and event.message_id and conversation.stored:
            first = await desk.database.read(turns.reply_to, conversation.id, event.message_id)
            if first:
                return Reply.model_validate_json(first)
        assistant = await _assistant(desk)
        turn = Turn(desk, conversation, event, Trace(watcher, partial(asdict, assistant.usage)), assistant)
        if also:
            turn.journal.add(also)
        with structlog.contextvars.bound_contextvars(trace_id=turn.trace.id, tenant=desk.tenant.id):
            try:
                state, reply, outcome = await self._play(turn)
            except Exception as error:
                self._report(desk, failure_of(turn, error))
                raise
            # Not until the reply is on its way.
            asyncio.get_running_loop().call_soon(lambda: self._report(desk, report_of(turn, state, reply, outcome)))
        if conversation.thread:
            desk.mail.hurry()
        return reply

    async def _play(self, turn: Turn) -> tuple[GraphState, Reply, str]:
        conversation = turn.conversation
        proposal, misses, snapshot = conversation.proposal, conversation.misses, SnapshotRecorder(turn)
        watch = TroubleWatch(turn)
        # `ainvoke` would also stream every update, to look for interrupts that this graph never raises.
        *_, state = [
            cast(GraphState, step) async for step in self._graph.astream({}, context=turn, stream_mode="values")
        ]
        reply = _addressed(turn, state["reply"])
        if isinstance(turn.event, Message) and conversation.misses == misses:
            conversation.misses = 0
        if conversation.proposal is not proposal or conversation.offered_person:
            conversation.asked_at = datetime.now(UTC)
            if conversation.thread:
                turn.journal.add(_note_last_arrival, conversation)
        if trouble := await watch.with_last_reply(state, reply):
            turn.journal.add(turns.mark_last, conversation.id, trouble)
        outcome = _outcome(state, reply)
        why = explain(turn, state, reply).model_dump(mode="json", exclude_defaults=True)
        await turn.desk.database.write_alongside(_commit, turn, state, reply, outcome, snapshot.finish(state), why)
        return state, reply, outcome

    def _report(self, desk: Desk, report: TurnReport) -> None:
        if report.error:
            log.error("turn", **report.labels, seconds=report.seconds, error=report.error)
        else:
            log.info("turn", **report.labels, seconds=report.seconds)
        if desk.database is self._records:
            self._telemetry.turn(report)


async def _assistant(desk: Desk) -> Assistant:
    assistant = Assistant(desk.model, desk.tenant, 0)
    if not assistant.available:
        return assistant
    midnight = desk.tenant.start_of_today()
    return Assistant(desk.model, desk.tenant, await desk.database.read(turns.cost_since, desk.tenant.id, midnight))


def _addressed(turn: Turn, reply: Reply) -> Reply:
    """A copy of the reply, with who answered and for which conversation."""
    intents = list(dict.fromkeys(map(str, turn.intents))) or [Intent.UNCLEAR.value]
    intents = [intent for intent in intents if intent not in (Intent.SMALLTALK, Intent.UNCLEAR)] or intents
    agents = [turn.tenant.specialist_for.get(intent, "escalation") for intent in intents]
    agents = list(dict.fromkeys([*agents, *(["escalation"] if reply.awaiting == "human" else [])]))
    used = turn.assistant.usage
    return reply.model_copy(
        update={
            "session_id": turn.conversation.id,
            "trace_id": turn.trace.id,
            "intent": intents[0],
            "intents": intents,
            "confidence": round(turn.confidence, 3),
            "agent": agents[-1],
            "handover": agents if len(agents) > 1 else [],
            "usage": Usage(
                llm_calls=used.calls,
                input_tokens=used.input_tokens,
                output_tokens=used.output_tokens,
                cached_tokens=used.cached_tokens,
                retries=used.retries,
            ),
            "language": locales.answered_in(turn.tenant, turn.conversation.language),
            "tools_mode": turn.tenant.tools.mode,
        }
    )


def _outcome(state: GraphState, reply: Reply) -> str:
    """How the turn ended, for metrics and reports."""
    findings = findings_in(state)
    if reply.blocked:
        return "blocked"
    if reply.awaiting:
        return {"human": "handed_off", "approval": "sent_for_approval"}.get(reply.awaiting, "asked")
    if action := next((finding.action for finding in findings if finding.action), None):
        return f"action_{action.status}"
    if any(finding.gap for finding in findings):
        return "unanswered"
    return _OUTCOME_BY_INTENT.get(reply.intent, "answered")


def _note_last_arrival(connection: Connection, conversation: Conversation) -> None:
    conversation.asked_after_arrival = arrivals.latest(connection)


def _commit(
    connection: Connection,
    turn: Turn,
    state: GraphState,
    reply: Reply,
    outcome: str,
    snapshot: str | None,
    why: dict[str, Any],
) -> None:
    conversation, event = turn.conversation, turn.event
    turn.journal.apply(connection)
    said: list[tuple[Role, str]] = [("agent", reply.response)] if reply.response else []
    if isinstance(event, Message):
        said.insert(0, ("shopper", turn.in_full or "[attachment]"))
        for fact in event.facts:
            conversations.add_fact(connection, conversation.id, fact)
    if not said or (isinstance(event, Development) and not conversation.stored):  # staff may have cleared it
        return
    remembered = [] if reply.blocked else [(role, text[:_RECENT_LENGTH]) for role, text in said]
    conversation.recent = [*conversation.recent, *remembered][-_RECENT_MESSAGES:]
    answer_in_thread(connection, turn, state, reply)
    if not conversations.save(connection, conversation):
        conversations.forget_contents(connection, [conversation.id])
        return
    conversations.add_messages(connection, conversation.id, said, turn.trace.id)
    gap = next((each.gap for each in findings_in(state) if each.gap), None)
    record = turns.TurnRecord(
        trace_id=turn.trace.id,
        tenant=turn.tenant.id,
        conversation_id=conversation.id,
        message_id=event.message_id if isinstance(event, Message) else None,
        message=turn.text,
        intent=reply.intent,
        outcome=outcome,
        gap=gap,
        gap_checked=gap and turn.desk.knowledge.version,
        reply=reply.model_dump_json(),
        spans=[vars(span) for span in turn.trace.spans],
        seconds=turn.trace.elapsed,
        cost=turn.assistant.usage.cost,
        attachments=[file.id for file in event.attachments] if isinstance(event, Message) else [],
        created_at=turn.now,
        snapshot=snapshot,
        why=why,
        trouble="withheld" if turn.withheld else None,
    )
    turns.add(connection, record)
