"""What a turn answers with."""

from typing import Any, Literal

from pydantic import BaseModel

from memory.chats.requests import Input

Awaiting = Literal["identity", "input", "confirmation", "approval", "human"]


class Citation(BaseModel):
    source: str
    section: str
    snippet: str
    score: float
    url: str | None = None


class Proposal(BaseModel):
    id: str
    action: str
    order: str | None
    amount: str | None
    currency: str
    description: str
    amount_text: str | None
    in_credit: bool = False
    on_return_text: str | None = None
    """The sum that is promised for when the goods are back."""


class ToolCall(BaseModel):
    tool: str
    input: dict[str, Any]
    status: Literal["ok", "failed", "pending"]


class Card(BaseModel):
    """An order or a product, for the widget to draw."""

    kind: Literal["order", "product"]
    title: str
    subtitle: str
    lines: list[str] = []
    url: str | None = None
    image: str | None = None


class PickerLine(BaseModel):
    id: str
    label: str
    most: int
    chosen: int


class Picker(BaseModel):
    """The lines to choose from. A client sends the choice back as `picked`."""

    lines: list[PickerLine]


class Usage(BaseModel):
    llm_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    retries: int = 0


class Reply(BaseModel):
    response: str = ""
    session_id: str = ""
    trace_id: str = ""
    intent: str = "unclear"
    intents: list[str] = []
    confidence: float = 1
    agent: str = "policies"
    handover: list[str] = []
    awaiting: Awaiting | None = None
    missing_inputs: list[Input] = []
    proposal: Proposal | None = None
    suggestions: list[str] = []
    picker: Picker | None = None
    citations: list[Citation] = []
    cards: list[Card] = []
    tool_calls: list[ToolCall] = []
    escalated: bool = False
    blocked: bool = False
    cached: bool = False
    language: str = "en"
    """Of `response`."""
    usage: Usage = Usage()
    tools_mode: Literal["mock", "live"] = "mock"
