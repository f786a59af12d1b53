"""Reads writes back from the provider, and tells what the shopper can mend from what needs staff."""

import hashlib
from dataclasses import dataclass, field, replace

from agents.agenda import Agenda
from agents.answering.answers import Answered
from agents.dialogue.requests import MOST_TASKS
from agents.findings import Finding, Referral, hand_over
from agents.interpretation.acts import Act
from agents.outcomes import outcome
from agents.plan import Failure, Plan, Results, Step
from agents.playbooks.form import STANDING
from agents.replies.voice import Phrase
from agents.reply import ToolCall
from agents.toolbox import TOOLS
from agents.turn import Turn
from config.intents import Intent
from memory.casework import ledger
from memory.casework.ledger import Action, Status
from memory.chats.conversation_state import OpenProposal
from memory.chats.requests import Task
from tools.action_runner import Attempt
from tools.decisions import lapses_at

MOST_REPEATS = 2
_CALL_STATUS = {Status.DONE: "ok", Status.FAILED: "failed"}
_NEVER_CALLED = {Status.EXPIRED, Status.DECLINED, Status.REJECTED, Status.PROPOSED}


@dataclass
class Verified:
    findings: list[Finding] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    reusable: bool = False


def take_answers(turn: Turn, answers: list[Answered], query: Act, verified: Verified) -> None:
    for answered in answers:
        turn.note(answered.intent, query.confidence)
        verified.findings.append(replace(answered.finding, answers=query.text))
        if answered.tool:
            verified.calls.append(ToolCall(tool=answered.tool, input={"query": query.text}, status="ok"))


async def verify(turn: Turn, agenda: Agenda, plan: Plan, results: Results) -> Verified:
    verified, worked = Verified(list(agenda.findings)), list(plan.findings)
    for step in plan.steps:
        result = results[step]
        if TOOLS[step.tool].fills:
            status = "failed" if isinstance(result, Failure) else "ok"
            verified.calls.append(ToolCall(tool=step.tool, input=step.input, status=status))
        elif isinstance(result, Failure):
            worked.append(_hard_failure(step, result))
        elif isinstance(result, Attempt):
            await _read_back(turn, result, agenda.confirmed and agenda.confirmed[1], verified)
        elif result and isinstance(result[0], Answered):
            take_answers(turn, result, step.subject, verified)
        else:
            worked += result
    if agenda.silent:
        verified.findings += worked
    else:
        _settle_tasks(turn, agenda, worked, verified)
    verified.findings.sort(key=lambda finding: _place(turn, finding))
    return verified


def _place(turn: Turn, finding: Finding) -> tuple[bool, int]:
    """Answers come in the order of the message's own parts, and a question for the shopper comes last."""
    words = finding.task.asked if finding.task else finding.answers
    return finding.awaits_shopper, turn.text.find(words[:20]) if words else -1


def _hard_failure(step: Step, failure: Failure) -> Finding:
    referral = Referral("provider_down", [Phrase("staff_failure", cause=failure.cause)])
    task = step.subject if isinstance(step.subject, Task) else None
    wrote = step.tool in ("confirm", "carry_out")
    return Finding([Phrase("write_interrupted" if wrote else "provider_down")], task, referral=referral)


async def _read_back(turn: Turn, attempt: Attempt, task: Task | None, verified: Verified) -> None:
    action_runner = turn.desk.action_runner
    before, action = attempt.action, await action_runner.verify(attempt)
    turn.journal.add(ledger.move, action, told=action.status, due_at=action_runner.next_look(action))
    if action.status not in _NEVER_CALLED:
        shown = {"order": action.details["order"]} if "order" in action.details else {}
        status = _CALL_STATUS.get(action.status, "pending")
        verified.calls.append(ToolCall(tool=action.kind, input=shown, status=status))
    if task is None and _heard_already(action) and action.flagged == before.flagged:
        return
    turn.conversation.focus.acted |= task is not None
    finding = outcome(action, attempt.denial, turn.tenant)
    verified.findings.append(finding)
    if task and action.status is Status.EXPIRED and not finding.referral and action.reason in (None, "changed"):
        finding.buttons = [(Phrase("button_try_again"), task.model_copy(update={"question": None}))]
    elif task and action.arguments.get("photos"):
        turn.conversation.photos = []
    if action.status is Status.DONE:
        agent = turn.tenant.specialist_for.get(task.intent, "escalation") if task else "escalation"
        turn.learn(action.kind, action.details.get("order", action.target), "read back from the provider", agent)


def _heard_already(action: Action) -> bool:
    being_checked = {Status.CONFIRMED, Status.APPROVED, Status.RUNNING, Status.UNKNOWN}
    return action.told is action.status or {action.told, action.status} <= being_checked


def _settle_tasks(turn: Turn, agenda: Agenda, worked: list[Finding], verified: Verified) -> None:
    """Reports the tasks that are finished. Of those that need the shopper, one speaks and the rest wait."""
    conversation = turn.conversation
    waiting = sorted((finding for finding in worked if finding.awaits_shopper), key=lambda f: not f.for_identity)
    finished = [finding for finding in worked if not finding.awaits_shopper]
    locked_out = any(finding.for_identity or (finding.referral and not turn.verified) for finding in finished)
    unworked = [task for task in conversation.tasks if all(finding.task is not task for finding in worked)]
    held_back = [task for task in unworked if not turn.verified and not locked_out]
    finished = _without_late_claims_under_warranty(finished)
    verified.findings += finished
    if waiting or any(finding.task and finding.task.intent != Intent.REFUND_STATUS for finding in finished):
        conversation.focus.acted = False
    # Asking how a request stands leaves that request in focus.
    dealt_with = (finding.task for finding in reversed(finished) if finding.task and finding.task.detail != STANDING)
    conversation.focus.last_task = next(dealt_with, conversation.focus.last_task)
    if finished:
        conversation.focus.refused = finished[-1].refused is not None
    if waiting and _is_stuck(agenda, waiting[0]):
        verified.findings.append(hand_over("misunderstood"))
        conversation.focus.last_task = waiting.pop(0).task
    open_tasks = {id(finding.task): finding.task for finding in waiting if finding.task}
    conversation.tasks = [*open_tasks.values(), *held_back][:MOST_TASKS]
    for task in conversation.tasks[1:]:
        task.question = None
    if not waiting or waiting[0].proposal is None:
        turn.withdraw_proposal()
    if waiting:
        verified.findings.append(_give_floor(turn, waiting[0]))


def _without_late_claims_under_warranty(finished: list[Finding]) -> list[Finding]:
    """One fault may be read as a claim and as a warranty claim. The window binds only the first, which gives way."""
    covered = {f.task.order for f in finished if f.referral and f.task and f.task.intent == Intent.WARRANTY_CLAIM}

    def gives_way(finding: Finding) -> bool:
        task, is_late = finding.task, finding.denial and finding.denial.reason == "return_window_passed"
        return bool(is_late and task and task.order in covered and task.fault)

    return [finding for finding in finished if not gives_way(finding)]


def _is_stuck(agenda: Agenda, finding: Finding) -> bool:
    """Whether their answers keep leading to the same question."""
    task = finding.task
    assert task
    if finding.question is None or finding.question != task.question:
        task.repeats = 0
    elif not finding.for_identity and any(task is other for other in agenda.touched):
        task.repeats += 1
    return task.repeats >= MOST_REPEATS


def _give_floor(turn: Turn, finding: Finding) -> Finding:
    conversation, action = turn.conversation, finding.proposal
    assert finding.task
    finding.task.question = finding.question
    if action is None:
        return finding
    current = conversation.proposal
    if current and current.fingerprint == _fingerprint(action) and turn.now < current.expires_at:
        finding.proposal = replace(action, id=current.id)
        return finding
    turn.withdraw_proposal()
    turn.journal.add(ledger.add, replace(action, intent=finding.task.intent))
    fingerprint = _fingerprint(action)
    conversation.proposal = OpenProposal(
        id=action.id, action=action.kind, fingerprint=fingerprint, expires_at=lapses_at(action)
    )
    return finding


def _fingerprint(action: Action) -> str:
    return hashlib.sha256(repr((action.kind, action.arguments, action.amount, action.units)).encode()).hexdigest()[:16]
