"""What the supervisor decides that a turn must do."""

from dataclasses import dataclass, field
from enum import StrEnum

from agents.findings import Finding
from agents.interpretation.acts import Act
from memory.chats.requests import Task


class Command(StrEnum):
    """What a button can mean besides a request."""

    CONFIRM = "confirm"
    DECLINE = "decline"
    AMEND = "amend"
    SEND_CODE = "send_code"
    LEAVE_QUEUE = "leave_queue"


@dataclass(frozen=True)
class FreeRequest:
    """A request that one of the brand's skills covers, for the chat model to plan."""

    act: Act
    skill: str


@dataclass
class Agenda:
    """The conversation's open tasks are worked as well, unless `silent`."""

    findings: list[Finding] = field(default_factory=list)
    queries: list[Act] = field(default_factory=list)
    """What to look up in the documents or the catalogue."""
    touched: list[Task] = field(default_factory=list)
    """The tasks that this message opened or amended."""
    confirmed: tuple[str, Task] | None = None
    """The proposal that the shopper said yes to, and the task that it came from."""
    declined: bool = False
    """They gave up the request that was being talked about."""
    send_code: bool = False
    free_request: FreeRequest | None = None
    silent: bool = False
