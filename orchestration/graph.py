"""The graph. It is compiled once and run once for each event; no edge leads back."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Literal, get_args, get_type_hints

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from agents.turn import Development, Turn
from orchestration import stages
from orchestration.guards import input_guard, output_guard
from orchestration.state import GraphState

Builder = StateGraph[GraphState, Turn, GraphState, GraphState]
Graph = CompiledStateGraph[GraphState, Turn, GraphState, GraphState]
Stage = Callable[[GraphState, Turn], Awaitable[GraphState]]


@cache
def build_graph() -> Graph:
    graph = StateGraph(GraphState, context_schema=Turn)
    _add_fork(graph, input_guard, _after_input_guard)
    _add_fork(graph, stages.supervisor, _after_supervisor)
    _add_step(graph, stages.policy_fast_path, then="escalation_gate")
    _add_step(graph, stages.planner, then="execution")
    _add_step(graph, stages.execution, then="verifier")
    _add_step(graph, stages.verifier, then="escalation_gate")
    _add_step(graph, stages.escalation_gate, then="qa")
    _add_step(graph, stages.qa, then="output_guard")
    _add_step(graph, output_guard, then=END)
    return graph.add_edge(START, "input_guard").compile(name="deskhand")


def _after_input_guard(state: GraphState, turn: Turn) -> Literal["supervisor", "__end__"]:
    return "__end__" if "reply" in state else "supervisor"


def _after_supervisor(state: GraphState, turn: Turn) -> Literal["planner", "policy_fast_path"]:
    agenda = state["agenda"]
    has_work = agenda.confirmed or agenda.free_request or (turn.conversation.tasks and not agenda.silent)
    return "planner" if has_work or isinstance(turn.event, Development) else "policy_fast_path"


def _add_step(graph: Builder, stage: Stage, then: str) -> None:
    async def node(state: GraphState, runtime: Runtime[Turn]) -> GraphState:
        return await _traced(stage, state, runtime.context)

    graph.add_node(stage.__name__, node).add_edge(stage.__name__, then)


def _add_fork(graph: Builder, stage: Stage, route: Callable[[GraphState, Turn], str]) -> None:
    """The node names the next itself, which costs less than a conditional edge's second read of the state."""

    async def node(state: GraphState, runtime: Runtime[Turn]) -> Command[str]:
        update = await _traced(stage, state, runtime.context)
        return Command(update=update, goto=route(state | update, runtime.context))

    graph.add_node(stage.__name__, node, destinations=get_args(get_type_hints(route)["return"]))


async def _traced(stage: Stage, state: GraphState, turn: Turn) -> GraphState:
    with turn.trace.span(stage.__name__, "stage"):
        return await stage(state, turn)
