"""The escalation gate: opens handoffs and approvals, each a stored record with a summary for staff."""

from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection

from agents.desk import Desk
from agents.findings import Finding, Referral
from agents.outcomes import in_outline
from agents.replies.voice import Clock, Phrase, Voice, WordList
from agents.replies.wording import what_for_staff, why
from agents.turn import Development, Message, Turn
from config.hours import next_opening
from llm.languages import ENGLISH
from memory.casework import audit, handoffs, ledger
from memory.casework.handoffs import Handoff
from memory.casework.ledger import Action, Status
from memory.chats.conversation_state import Conversation
from orchestration import alerts
from security.evidence import CaseState
from tools.actions.base import Details
from tools.actions.kinds import write_of

_QUOTED_MESSAGES = 3
_QUOTE_LENGTH = 300
_ENDED = frozenset({Status.DONE, Status.FAILED, Status.REJECTED, Status.EXPIRED})


async def escalate(turn: Turn, findings: list[Finding]) -> None:
    referred = [finding for finding in findings if finding.referral]
    waiting = [finding for finding in findings if finding.action and finding.action.status is Status.WAITING]
    for finding in waiting:
        assert finding.action
        await _open_approval(turn, finding.action)
    opened = [await _refer(turn, finding.referral, finding.states) for finding in referred if finding.referral]
    if any(finding.referral and finding.referral.whole for finding in referred):
        _give_up_conversation(turn, findings)
    if referred:
        referred[-1].say.append(Phrase("passed_to_staff" if any(opened) else "already_with_staff"))
        referred[-1].states.add(CaseState.WITH_STAFF)
    if not turn.conversation.identity.addressed:
        _mail_outcomes(turn, findings)
        _keep_details_from_guest(turn, findings)
    if referred:
        referred[-1].say += [_promise(turn), *_ask_contact(turn, findings)]
    elif waiting:
        waiting[-1].say.append(_promise(turn))
    _keep_inbox_current(turn, findings, any(opened))


def open_handoff(
    connection: Connection,
    /,
    desk: Desk,
    conversation: Conversation,
    actor: str,
    reason: str,
    summary: str,
    given_email: str | None = None,
    client: str | None = None,
    **collected: Any,
) -> Handoff:
    """Stores, announces and audits it. Its ticket is mailed apart, as that may wait for more from the shopper."""
    email = given_email or alerts.contact_for(connection, conversation)
    due_at = desk.tenant.answer_due(datetime.now(UTC))
    alert_at = alerts.merged_alert_time(connection, desk, conversation, reason, client)
    handoff = handoffs.add(
        connection, conversation, reason, summary=summary, email=email, due_at=due_at, alert_at=alert_at, **collected
    )
    alerts.announce_handoff(connection, desk, handoff)
    audit.record(connection, conversation.tenant, conversation.id, actor, "handoff", reason=reason)
    return handoff


def _contact(turn: Turn) -> str | None:
    """An address typed earlier, for some other purpose, may be a stranger's."""
    identity = turn.conversation.identity
    return identity.customer or (identity.email if identity.email and identity.email in turn.text.lower() else None)


def _ask_contact(turn: Turn, findings: list[Finding]) -> list[Phrase]:
    conversation, claimed = turn.conversation, turn.conversation.identity.email
    if _contact(turn) or any(finding.awaits_shopper for finding in findings):
        return []
    if claimed and len(conversation.referred) > 1 and not conversation.wants_contact:
        return []  # they gave it for an earlier case
    conversation.wants_contact = True
    return [Phrase("ask_contact_again" if claimed else "ask_contact")]


def _mail_outcomes(turn: Turn, findings: list[Finding]) -> None:
    """The shopper may have left the chat. The address is the one on the order or payment.

    How to send goods back is mailed even if they are still here, since they will need it later.
    """
    for finding in findings:
        if (
            (action := finding.action)
            and action.status in _ENDED
            and (isinstance(turn.event, Development) or _sends_back(action))
        ):
            voice = turn.voice()
            subject = voice("mail_outcome_subject", order=action.details.get("order"))
            text = voice("mail_text", text=" ".join(voice.word(finding.say)))
            turn.journal.add(turn.desk.mail.to_shopper, action.conversation_id, action.customer, subject, text)


def _keep_details_from_guest(turn: Turn, findings: list[Finding]) -> None:
    """Staff may act for a guest who has not verified. The whole news goes to the order's address alone."""
    for finding in findings:
        if finding.action and finding.action.by_staff and turn.conversation.identity.verified_until is None:
            finding.say = [*in_outline(finding.action)]


def _sends_back(action: Action) -> bool:
    return action.status is Status.DONE and write_of(action).on_receipt(action.key, Decimal(1)) is not None


def _keep_inbox_current(turn: Turn, findings: list[Finding], opened: bool) -> None:
    conversation = turn.conversation
    if isinstance(turn.event, Message) and conversation.with_staff == "held":
        turn.journal.add(handoffs.await_answer, conversation.id, turn.tenant.answer_due(turn.now))
    if turn.verified and (conversation.referred or conversation.with_staff):
        turn.journal.add(handoffs.note_verified, conversation.id)
    said = {saying.key for finding in findings for saying in finding.say if isinstance(saying, Phrase)}
    complete = (opened and not conversation.wants_contact) or "contact_noted" in said
    if opened or complete or "added_for_staff" in said:
        turn.journal.add(alerts.mail_ticket, turn.desk, conversation, turn.in_full, held=not complete)


async def _open_approval(turn: Turn, action: Action) -> None:
    if action.summary is None:
        details = Details.model_validate(action.details)
        checks = WordList([Phrase(f"checked_{check}") for check in ("owner", *details.checked)])
        applied = [Phrase("staff_exception", name=name) for name in details.exceptions]
        checked = Phrase("staff_ownership", checks=checks, fault=bool(action.arguments.get("fault")))
        proposed = what_for_staff(action, turn.tenant)
        summary = await _summary(turn, [action.reason, *details.doubts], [checked], proposed, more=applied)
        turn.journal.add(ledger.move, action, summary=summary)
        turn.journal.add(alerts.announce_approval, turn.desk, replace(action, summary=summary))


async def _refer(turn: Turn, referral: Referral, states: Set[CaseState]) -> bool:
    conversation, case = turn.conversation, f"{referral.reason}:{referral.subject}"
    if case in conversation.referred:
        return False
    conversation.referred.append(case)
    fields = [
        Phrase("staff_field", name=name.replace("_", " "), value=_quoted(it)) for name, it in referral.fields.items()
    ]
    collected = [Phrase("staff_collected", facts=fields)] if fields else []
    summary = await _summary(turn, [referral.reason], referral.checked, states=states, more=collected)
    source = turn.tenant.specialist_for.get(turn.intents[0] if turn.intents else "", "escalation")
    client = turn.event.client if isinstance(turn.event, Message) else None
    case_of = turn.desk, conversation, source, referral.reason, summary, _contact(turn), client
    turn.journal.add(open_handoff, *case_of, tags=list(referral.tags), fields=dict(referral.fields))
    return True


def _give_up_conversation(turn: Turn, findings: list[Finding]) -> None:
    turn.withdraw_proposal()
    turn.conversation.tasks = []
    turn.conversation.with_staff = turn.conversation.with_staff or "queued"
    findings[:] = [finding for finding in findings if not finding.awaits_shopper]


def _promise(turn: Turn) -> Phrase:
    opening = next_opening(turn.tenant.staff.hours, turn.now)
    return Phrase("staff_will_reply", opens=opening and Phrase("word_when", day=opening, time=Clock(opening)))


async def _summary(
    turn: Turn,
    reasons: Sequence[str | None],
    checked: Sequence[Phrase],
    proposed: Phrase | None = None,
    states: Set[CaseState] = frozenset(),
    more: Sequence[Phrase] = (),
) -> str:
    """Who, what, what was checked and what is proposed. The chat model may add a briefing; it replaces nothing."""
    voice, conversation, identity = Voice(turn.tenant), turn.conversation, turn.conversation.identity
    transcript = [*conversation.recent, *([("shopper", turn.text)] if turn.text else [])]
    said = [text for role, text in transcript if role == "shopper" and " " in text] or [turn.text]
    level = "verified" if turn.verified else "identified" if identity.customer else "anonymous"
    is_foreign = turn.language != voice.language
    lines = [
        voice("staff_who", email=identity.email, level=Phrase(f"level_{'addressed' if identity.addressed else level}")),
        *([voice("staff_language", name=voice.name_of(turn.language))] if is_foreign else []),
        voice("staff_what", said=" / ".join(f"“{_quoted(text)}”" for text in said[-_QUOTED_MESSAGES:])),
        *([voice("staff_orders", orders=", ".join(orders))] if (orders := conversation.focus.orders) else []),
        voice("staff_why", reason="; ".join(why(voice, reason) for reason in reasons)),
        *([voice("staff_checked", facts=" ".join(voice.word(list(checked))))] if checked else []),
        *voice.word(list(more)),
        *([voice("staff_proposed", what=proposed)] if proposed else []),
    ]
    files = turn.event.attachments if isinstance(turn.event, Message) else ()
    lines += [voice("staff_attachment", text=_quoted(file.text)) for file in files if file.text]
    helps = turn.assistant.always or is_foreign or len(said) > _QUOTED_MESSAGES
    if helps and turn.assistant.available and voice.language == ENGLISH:  # a briefing is written and checked in English
        with turn.trace.span("summarise", "model"):
            briefing = await turn.assistant.summarise(lines, transcript, frozenset({CaseState.WITH_STAFF, *states}))
        lines = [briefing, *lines] if briefing else lines
    return "\n".join(lines)


def _quoted(text: str) -> str:
    """On one line, so that a shopper cannot type a line that passes for the summary's own."""
    return " ".join(text[:_QUOTE_LENGTH].split())
