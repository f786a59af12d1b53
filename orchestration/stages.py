"""The stages between the two guards. Each hands its one job to the module that does it."""

import asyncio
from contextlib import suppress
from functools import partial

from agents.agenda import Agenda
from agents.answering.answers import answer
from agents.findings import Finding, tell
from agents.interpretation.view import View
from agents.plan import Failure, Plan, Step
from agents.planner import make_plan
from agents.playbooks.engine import offers
from agents.qa import compose
from agents.replies.voice import Phrase, WordList
from agents.supervisor import supervise
from agents.toolbox import own_records
from agents.turn import Development, Message, Overdue, Turn
from agents.verifier import Verified, take_answers, verify
from config.intents import Intent
from orchestration.escalation import escalate
from orchestration.execution import execute
from orchestration.state import GraphState
from security.evidence import CaseState

_VIEW = {"list_orders": Intent.TRACK_ORDER, "list_subscriptions": Intent.SUBSCRIPTION}
_VIEW_SECONDS = 2


async def supervisor(state: GraphState, turn: Turn) -> GraphState:
    if not isinstance(turn.event, Message):
        turn.note(_filed_under(turn))
        overdue = [Finding([Phrase("staff_overdue")], states={CaseState.WITH_STAFF})]
        return {"agenda": Agenda(overdue if isinstance(turn.event, Overdue) else [], silent=True)}
    agenda = await supervise(turn, turn.event, partial(_look, turn))
    if state["removed"] and turn.conversation.with_staff != "held":
        kinds = [Phrase(f"removed_{kind.replace(' ', '_')}") for kind in state["removed"]]
        agenda.findings.insert(0, tell("details_removed", kinds=WordList(kinds)))
    return {"agenda": agenda}


def _filed_under(turn: Turn) -> str:
    """News belongs to the request that led to it."""
    if isinstance(turn.event, Development) and turn.event.action.intent:
        return turn.event.action.intent
    task = turn.conversation.focus.last_task
    return task.intent if task else Intent.HUMAN


async def _look(turn: Turn) -> View:
    """If the shop is slow or down, the model reads without the records, as it does for a guest."""
    plan = Plan([Step(tool) for tool, intent in _VIEW.items() if offers(turn.tenant, intent, tool)])
    with suppress(TimeoutError):
        async with asyncio.timeout(_VIEW_SECONDS):
            results = await execute(turn, plan)
        records = own_records(turn, [step for step in plan.steps if not isinstance(results[step], Failure)], results)
        return View.of(records.orders, records.subscriptions)
    return View()


async def policy_fast_path(state: GraphState, turn: Turn) -> GraphState:
    agenda = state["agenda"]
    verified = Verified(list(agenda.findings))
    for query in agenda.queries:
        answers = await turn.compute(answer, turn, query)
        take_answers(turn, answers, query, verified)
        verified.reusable = answers[0].reusable and len(verified.findings) == len(turn.intents) == 1
    return {"verified": verified}


async def planner(state: GraphState, turn: Turn) -> GraphState:
    return {"plan": await make_plan(turn, state["agenda"])}


async def execution(state: GraphState, turn: Turn) -> GraphState:
    return {"results": await execute(turn, state["plan"])}


async def verifier(state: GraphState, turn: Turn) -> GraphState:
    stage = turn.trace.spans[-1]
    verified = await verify(turn, state["agenda"], state["plan"], state["results"])
    if applied := [name for finding in verified.findings for name in finding.exceptions]:
        stage.notes["exceptions"] = list(dict.fromkeys(applied))
    return {"verified": verified}


async def escalation_gate(state: GraphState, turn: Turn) -> GraphState:
    await escalate(turn, state["verified"].findings)
    return {}


async def qa(state: GraphState, turn: Turn) -> GraphState:
    return {"draft": await compose(turn, state["verified"])}
