"""What metrics and traces are told about a turn."""

from collections.abc import Iterator
from typing import Any, Literal

from agents.reply import Reply
from agents.turn import Turn
from config.intents import Intent
from observability.reports import TurnReport
from orchestration.state import GraphState, findings_in

_INTENTS = frozenset(Intent)
_WITHHELD = "[withheld: it may hold an address]"


def report_of(turn: Turn, state: GraphState, reply: Reply, outcome: str) -> TurnReport:
    actions = list(_actions(state))
    # Masking goes by layout and an address can have any, so words that are about one do not leave at all.
    about = {*turn.intents, *(task.intent for task in turn.conversation.tasks), *(kind for kind, _ in actions)}
    private = Intent.CHANGE_ADDRESS in about
    return TurnReport(
        turn.trace,
        turn.trace.elapsed,
        turn.tenant.id,
        turn.conversation.id,
        outcome,
        intent=reply.intent if reply.intent in _INTENTS else "topic",
        agent=reply.agent,
        message=_WITHHELD if private else turn.text,
        response=_WITHHELD if private else reply.response,
        answer_cache=_answer_cache(state, reply),
        guard_verdicts=list(_guard_verdicts(turn, state, reply)),
        actions=actions,
        stage_results=_stage_results(state, reply),
    )


def failure_of(turn: Turn, error: Exception) -> TurnReport:
    conversation = turn.conversation.id
    return TurnReport(turn.trace, turn.trace.elapsed, turn.tenant.id, conversation, "error", error=type(error).__name__)


def _actions(state: GraphState) -> Iterator[tuple[str, str]]:
    for finding in findings_in(state):
        if action := finding.action or finding.proposal:
            yield action.kind, str(action.status)


def _answer_cache(state: GraphState, reply: Reply) -> Literal["hit", "miss"] | None:
    if reply.cached:
        return "hit"
    return "miss" if "verified" in state and state["verified"].reusable else None


def _guard_verdicts(turn: Turn, state: GraphState, reply: Reply) -> Iterator[tuple[str, str]]:
    if reply.blocked:
        yield "input", "blocked"
    if state.get("removed"):
        yield "input", "redacted"
    if any(span.name == "revise" for span in turn.trace.spans):
        yield "output", "revised"
    if turn.withheld:
        yield "output", "withheld"


def _stage_results(state: GraphState, reply: Reply) -> dict[str, dict[str, Any]]:
    """What each stage decided, in names that come from the code or the tenant and never from a shopper."""
    return {
        "input_guard": {"blocked": reply.blocked, "cached": reply.cached, "removed": state.get("removed", ())},
        "supervisor": {"intents": reply.intents, "confidence": reply.confidence},
        "planner": {"tools": [step.tool for step in state["plan"].steps] if "plan" in state else []},
        "verifier": {"calls": [f"{call.tool}: {call.status}" for call in reply.tool_calls]},
        "escalation_gate": {"escalated": reply.escalated},
        "qa": {"sources": [citation.source for citation in reply.citations], "awaiting": reply.awaiting},
    }
