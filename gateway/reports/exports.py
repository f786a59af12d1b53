"""A stored turn as the interactions API gives it: in JSON, as a CSV row, or as a step of a draft scenario."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

import yaml
from pydantic import BaseModel
from sqlalchemy import RowMapping

from agents.reply import Citation, Proposal, Reply, ToolCall, Usage
from memory.casework.ledger import Action, Status
from memory.chats.conversation_state import Conversation
from memory.chats.turns import Trouble
from memory.reporting.interactions import Rating
from orchestration.explanation import Why
from tools.actions.kinds import WRITES

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_CSV_COLUMNS = (
    "created_at", "session_id", "trace_id", "message", "response", "intent", "confidence", "agent", "path", "tools",
    "citations", "outcome", "feedback", "cached", "seconds", "input_tokens", "output_tokens", "cost",
)  # fmt: skip
_SCENARIO_ACTIONS = {  # a scenario names a write by its effect at the provider, which is what the write `proves`
    "cancelled": "cancel",
    "address_changed": "address",
    "order_edited": "edit",
    "exchange_opened": "exchange",
    "return_opened": "return",
    "refunded": "refund",
}
_DRAFT_NOTE = """\
# A draft of what happened, which may not be what should. Before keeping it: correct the expectations, add the
# facts that a reply must hold (`says`) and each write's `items`, and replace personal details.
"""


class Interaction(BaseModel):
    """`message` is empty when a staff decision or a provider's news started the turn."""

    trace_id: str
    session_id: str
    created_at: datetime
    message: str
    response: str
    intent: str
    intents: list[str]
    confidence: float
    agent: str
    path: list[str]
    tool_calls: list[ToolCall]
    citations: list[Citation]
    awaiting: str | None
    outcome: str
    feedback: Rating | None
    trouble: Trouble | None
    cached: bool
    usage: Usage
    seconds: float
    cost: float


class Traced(Interaction):
    why: Why | None
    """None for a turn stored before reasons were kept."""
    spans: list[dict[str, Any]]
    missing_inputs: list[str]
    proposal: Proposal | None
    suggestions: list[str]
    escalated: bool


def fields_of(turn: RowMapping) -> dict[str, Any]:
    """What `Interaction` and `Traced` are made from."""
    path = [span["name"] for span in turn["spans"] if span["kind"] == "stage"]
    return {**dict(Reply.model_validate_json(turn["reply"])), **turn, "path": path, "feedback": turn["rating"]}


def as_jsonl(interactions: Iterable[Interaction]) -> str:
    return "".join(f"{interaction.model_dump_json()}\n" for interaction in interactions)


def csv_header() -> str:
    return "\ufeff" + _csv([_CSV_COLUMNS])  # without the mark, Excel does not take the file as UTF-8


def as_csv(interactions: Iterable[Interaction]) -> str:
    return _csv(map(_cells, interactions))


def as_scenario(conversation: Conversation, turns: Sequence[RowMapping], actions: Sequence[Action]) -> str:
    """The shopper is signed in from the start, so their answers to questions about who they are drop out."""
    steps: list[dict[str, Any]] = []
    for turn in turns:
        if not turn["message"] and not turn["attachments"]:
            continue
        reply = Reply.model_validate_json(turn["reply"])
        if not steps or steps[-1]["awaiting"] != "identity":
            photo = {"photo": f"photo {len(steps) + 1}"} if turn["attachments"] else {}
            steps.append({"say": turn["message"] or "Here it is", "until": "reply", "intents": reply.intents} | photo)
        steps[-1]["awaiting"] = reply.awaiting or "nothing"
        steps[-1] |= {"cites": reply.citations[0].source} if reply.citations else {}
    email, awaited = conversation.identity.email, {step["awaiting"] for step in steps}
    scenario = {
        "name": f"draft {turns[0]['trace_id'][:8]}: {turns[0]['intent'].replace('_', ' ')}",
        "shop": conversation.tenant,
        **({"shopper": email} if email else {"signed_in": False}),
        "chat": steps,
        "writes": [_write(action) for action in actions if action.status is Status.DONE and not action.decided_by],
        "escalates": "either" if awaited & {"human", "approval"} else "never",
    }
    return _DRAFT_NOTE + yaml.safe_dump({"scenarios": [scenario]}, sort_keys=False, allow_unicode=True, width=120)


def _write(action: Action) -> dict[str, str]:
    write = {
        "action": _SCENARIO_ACTIONS.get(WRITES[action.kind].proves, action.kind),
        "on": action.details.get("order", action.target),
    }
    return write | ({"amount": str(action.amount)} if action.amount else {})


def _cells(interaction: Interaction) -> list[object]:
    values = dict(interaction) | dict(interaction.usage)
    values |= {
        "created_at": interaction.created_at.isoformat(),
        "path": " > ".join(interaction.path),
        "tools": "; ".join(f"{call.tool} {call.status}" for call in interaction.tool_calls),
        "citations": "; ".join(citation.source for citation in interaction.citations),
    }
    return [_inert(values[column]) for column in _CSV_COLUMNS]


def _inert(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()
