"""What flows through the graph. The tenant, the conversation and the clients travel in its context, a `Turn`."""

from typing import TypedDict

from agents.agenda import Agenda
from agents.findings import Finding
from agents.plan import Plan, Results
from agents.qa import ReplyDraft
from agents.reply import Reply
from agents.verifier import Verified


class GraphState(TypedDict, total=False):
    removed: tuple[str, ...]
    agenda: Agenda
    plan: Plan
    results: Results
    verified: Verified
    draft: ReplyDraft
    reply: Reply


def findings_in(state: GraphState) -> list[Finding]:
    """There are none if the input guard answered."""
    return state["verified"].findings if "verified" in state else []
