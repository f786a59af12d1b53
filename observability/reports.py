"""What the service tells its metrics and trace exporters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from observability.tracing import Trace

GUARD_VERDICTS = (("input", "blocked"), ("input", "redacted"), ("output", "revised"), ("output", "withheld"))


@dataclass(frozen=True)
class TurnReport:
    """A finished turn. Only `message` and `response` may be personal, so only an exporter that masks reads them."""

    trace: Trace
    seconds: float
    tenant: str
    conversation: str
    outcome: str
    intent: str = "unclear"
    agent: str = "none"
    error: str | None = None
    """The type of the exception. Its message could quote anything."""
    message: str = ""
    response: str = ""
    answer_cache: Literal["hit", "miss"] | None = None
    guard_verdicts: Sequence[tuple[str, str]] = ()
    actions: Sequence[tuple[str, str]] = ()
    """The kind and status of each action that the turn proposed or moved on."""
    stage_results: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def labels(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in ("tenant", "conversation", "intent", "agent", "outcome")}


@dataclass(frozen=True)
class RatingReport:
    """A shopper's thumb on a reply. None takes it back."""

    tenant: str
    trace_id: str
    rating: Literal["up", "down"] | None
