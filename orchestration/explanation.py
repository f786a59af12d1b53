"""Why a turn went as it did, for staff. It quotes the shopper, so it is kept with the turn and never sent on."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from agents.findings import Finding
from agents.interpretation.acts import Act
from agents.replies.voice import Voice
from agents.replies.wording import why
from agents.reply import Citation, Reply
from agents.turn import Turn
from memory.casework.ledger import Action, Status
from memory.chats.requests import Excerpt
from orchestration.state import GraphState, findings_in
from security.masking import mask
from tools.actions.base import Comparison, Details

_MOST_PASSAGES = 3

Verdict = Literal["allowed", "needs_approval", "approved", "rejected", "refused", "handed_over"]


class Understood(BaseModel):
    """One thing that the message does. `said` is what it says of the request."""

    kind: str
    intent: str
    detail: str | None = None
    text: Excerpt = ""
    confidence: float = 1
    sure: bool = True
    said: dict[str, Any] = {}


class Ruling(BaseModel):
    """`rules` names what stood in the way, and `reasons` says each in words."""

    verdict: Verdict
    action: str | None = None
    order: str | None = None
    amount: str | None = None
    currency: str | None = None
    rules: list[str] = []
    reasons: list[str] = []
    checked: list[str] = []
    exceptions: Sequence[str] = []
    figures: Sequence[Comparison] = []
    decided_by: str | None = None


class Objected(BaseModel):
    kind: str
    text: str = ""
    result: Literal["blocked", "removed", "withheld", "reworded"]


class Why(BaseModel):
    reader: Literal["plain", "local", "lesson", "model", "cache"] | None = None
    """None if no message was read."""
    understood: list[Understood] = []
    alarm: str | None = None
    orders: list[str] = []
    """The shopper's own orders that it was about."""
    rulings: list[Ruling] = []
    objections: list[Objected] = []
    nearest: list[Citation] | None = None
    """Set if a question went unanswered. A score is the chance that the passage answers it."""


def explain(turn: Turn, state: GraphState, reply: Reply) -> Why:
    findings, reading = findings_in(state), turn.reading
    unanswered = any(finding.gap for finding in findings)
    return Why(
        reader="cache" if reply.cached else turn.reader if reading else None,
        understood=[_understood(act) for act in reading.acts] if reading else [],
        alarm=reading.alarm if reading else None,
        orders=list(dict.fromkeys(order for finding in findings for order in _orders(turn, finding) if order)),
        rulings=[ruling for finding in findings if (ruling := _ruling(turn, finding))],
        objections=list(_objections(turn, state, reply)),
        nearest=_nearest(turn, findings) if unanswered else None,
    )


def _understood(act: Act) -> Understood:
    said = act.said.model_dump(mode="json", exclude_defaults=True)
    reading = {name: getattr(act, name) for name in ("kind", "intent", "detail", "text", "sure")}
    return Understood(**reading, confidence=round(act.confidence, 3), said=said)


def _orders(turn: Turn, finding: Finding) -> list[str | None]:
    if action := finding.action or finding.proposal:
        return [action.details.get("order")]
    if finding.task and finding.cards and not finding.task.order:  # a report on several
        return [*turn.conversation.focus.orders]
    return [finding.task.order] if finding.task else []


def _ruling(turn: Turn, finding: Finding) -> Ruling | None:
    action, denial, referral = finding.action or finding.proposal, finding.denial, finding.referral
    if not (action or denial or referral):
        return None
    voice, order = Voice(turn.tenant), finding.task.order if finding.task else None
    ruling = _on_action(voice, action) if action else Ruling(verdict="refused", order=order)
    if denial:
        ruling.rules, ruling.exceptions, ruling.figures = [denial.reason], denial.exceptions, denial.figures
    if referral:
        ruling.verdict, ruling.rules = "handed_over", list(dict.fromkeys([*ruling.rules, referral.reason]))
    ruling.reasons = [why(voice, rule) for rule in ruling.rules]
    return ruling


def _on_action(voice: Voice, action: Action) -> Ruling:
    details = Details.model_validate(action.details)
    return Ruling(
        verdict=_verdict(action),
        action=action.kind,
        order=details.order,
        amount=None if (amount := action.amount or details.expected) is None else str(amount),
        currency=action.currency,
        rules=[rule for rule in (action.reason, *details.doubts) if rule],
        checked=[voice(f"checked_{check}") for check in ("owner", *details.checked)],
        exceptions=details.exceptions,
        figures=details.figures,
        decided_by=action.decided_by,
    )


def _verdict(action: Action) -> Verdict:
    if action.status in (Status.EXPIRED, Status.REJECTED):
        return "refused" if action.status is Status.EXPIRED else "rejected"
    if action.decided_by:
        return "approved"
    return "needs_approval" if action.reason and action.status in (Status.PROPOSED, Status.WAITING) else "allowed"


def _objections(turn: Turn, state: GraphState, reply: Reply) -> Iterator[Objected]:
    if reply.blocked:
        yield Objected(kind="injection", result="blocked")
    for kind in state.get("removed", ()):
        yield Objected(kind=kind, result="removed")
    for doubt in turn.doubts:  # masked, since a draft may be stopped for holding someone else's details
        yield Objected(kind=doubt.kind, text=mask(doubt.text), result="withheld" if turn.withheld else "reworded")


def _nearest(turn: Turn, findings: list[Finding]) -> list[Citation]:
    gaps = {finding.gap for finding in findings}
    searches = (found for text, parts in turn.searches.items() for found in parts if gaps & {text, found.question.text})
    choices = sorted((choice for found in searches for choice in found.choices), key=lambda choice: -choice.chance)
    hits = list({choice.key: choice.passage.hit(choice.chance) for choice in choices}.values())[:_MOST_PASSAGES]
    return [Citation(source=hit.source, section=hit.section, snippet=hit.text, score=hit.score) for hit in hits]
