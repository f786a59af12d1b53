"""Tells staff of handoffs and approvals. Each function runs in the transaction that stores what it announces."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from agents.replies.wording import in_brief, why
from memory.access.attempts import Allowance
from memory.casework import handoffs
from memory.casework.handoffs import Handoff
from memory.casework.ledger import Action
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from memory.messaging import outbox
from memory.messaging.outbox import Letter

GATHERING = timedelta(minutes=2)
"""How long a handoff's mail waits for the shopper's address, or for the rest of what they are adding."""

MERGING = timedelta(minutes=10)
"""How long a joint alert waits for more handoffs to count."""

_OWN_ALERTS = Allowance("handoff_alerts", 3, timedelta(hours=1))
_TRANSCRIPT_MESSAGES = 100


@dataclass(frozen=True)
class Joint:
    """Many handoffs as one."""

    id: str
    summary: str
    reason: str = "many_handoffs"
    conversation_id: str = ""


@dataclass(frozen=True)
class Alert:
    """The subject holds no word of the shopper's, since it becomes a mail header."""

    event: str
    about: Handoff | Action | Joint
    subject: str
    details: dict[str, Any] = field(default_factory=dict)


def merged_alert_time(
    connection: Connection, desk: Desk, conversation: Conversation, reason: str, client: str | None
) -> datetime | None:
    """None if a new handoff gets its own alerts. Each priority is counted apart, so a flood mutes no injury report."""
    identity, now = conversation.identity, datetime.now(UTC)
    sender = identity.customer if identity.verified_until else client
    if client is None or sender is None:
        return None
    # With the secret in it, the stored hash cannot be matched against every network address.
    subject = f"{desk.secret}:{desk.tenant.id}:{sender}:{handoffs.priority_of(conversation, reason)}"
    return None if _OWN_ALERTS.spend(connection, [subject], now) else now + MERGING


def announce_handoff(connection: Connection, desk: Desk, handoff: Handoff) -> None:
    """To Slack and the webhook. The inbox gets `mail_ticket`."""
    if not handoff.merged:
        _post_to_hooks(connection, desk, _handoff_alert(desk, handoff))


def announce_merged(connection: Connection, desk: Desk) -> None:
    """It belongs to no conversation, so it holds nothing that erasing one would have to find."""
    if not (merged := handoffs.take_unannounced(connection, desk.tenant.id)):
        return
    voice = Voice(desk.tenant)
    reasons = Counter(why(voice, handoff.reason) for handoff in sorted(merged, key=lambda handoff: handoff.priority))
    counted = "\n".join(f"{count}: {reason}" for reason, count in reasons.items())
    summary = voice("alert_merged_text", reasons=counted, overdue=sum(h.flagged for h in merged))
    about = Joint(uuid4().hex, summary)
    subject = voice("alert_merged_subject", count=len(merged))
    _broadcast(connection, desk, Alert("handoffs_merged", about, subject, {"handoff_ids": [h.id for h in merged]}))


def mail_ticket(
    connection: Connection, desk: Desk, conversation: Conversation, unsaved: str = "", held: bool = False
) -> None:
    """Mails the open handoffs as they now stand. `unsaved` is a message that this transaction has yet to store."""
    if not desk.tenant.alerts.email:
        return
    waiting = [handoff for handoff in handoffs.of_conversation(connection, conversation.id) if handoff.status == "open"]
    if all(handoff.merged for handoff in waiting):
        return
    alert = _handoff_alert(desk, replace(waiting[-1], summary="\n\n".join(handoff.summary for handoff in waiting)))
    said = [(message["role"], message["text"]) for message in conversations.history(connection, conversation.id)]
    said += [("shopper", unsaved)] if unsaved else []
    # Indented, so that a shopper cannot type a line that passes for the assistant's.
    lines = [f"{role}: " + "\n    ".join(text.splitlines()) for role, text in said[-_TRANSCRIPT_MESSAGES:]]
    contact, identity = contact_for(connection, conversation), conversation.identity
    proven = identity.verified_until is not None and contact == identity.customer
    transcript = Voice(desk.tenant)("alert_transcript", lines=lines, email=contact, proven=proven)
    outbox.withdraw_held(connection, conversation.id)
    for address in desk.tenant.alerts.email:
        letter = _letter(desk, alert, address)
        ticket = replace(letter, text=f"{letter.text}\n\n{transcript}", reply_to=contact)
        desk.mail.to_staff(connection, ticket, GATHERING if held else timedelta(0))


def contact_for(connection: Connection, conversation: Conversation) -> str | None:
    """Where staff's words may be mailed: an address that the shopper proved, or gave for a handoff still open."""
    given = (handoff.email for handoff in reversed(handoffs.unclosed(connection, conversation.id)))
    return conversation.identity.customer or next(filter(None, given), None)


def announce_approval(connection: Connection, desk: Desk, action: Action) -> None:
    _broadcast(connection, desk, _approval_alert(desk, action))


def announce_overdue(connection: Connection, desk: Desk, item: Handoff | Action) -> None:
    if isinstance(item, Handoff) and item.merged:
        handoffs.change_one(connection, item.id, alert_at=item.alert_at or datetime.now(UTC) + MERGING)
        return
    alert = _handoff_alert(desk, item) if isinstance(item, Handoff) else _approval_alert(desk, item)
    subject = Voice(desk.tenant)("alert_overdue_subject", subject=alert.subject)
    _broadcast(connection, desk, replace(alert, event=f"{alert.event}_overdue", subject=subject))


def _handoff_alert(desk: Desk, handoff: Handoff) -> Alert:
    voice = Voice(desk.tenant)
    subject = voice("alert_handoff_subject", reason=why(voice, handoff.reason))
    return Alert("handoff", handoff, subject, {"email": handoff.email})


def _approval_alert(desk: Desk, action: Action) -> Alert:
    brief = in_brief(action)
    subject = Voice(desk.tenant)("alert_approval_subject", action=action.kind.replace("_", " "), order=brief["order"])
    return Alert("approval", action, subject, {"email": action.customer, **brief})


def _broadcast(connection: Connection, desk: Desk, alert: Alert) -> None:
    _post_to_hooks(connection, desk, alert)
    for address in desk.tenant.alerts.email:
        desk.mail.to_staff(connection, _letter(desk, alert, address))


def _post_to_hooks(connection: Connection, desk: Desk, alert: Alert) -> None:
    tenant, about = desk.tenant, alert.about
    if tenant.alerts.slack_url:
        desk.mail.to_staff(connection, replace(_letter(desk, alert, "slack"), channel="slack"))
    if tenant.alerts.webhook_url:
        body = {
            "event": alert.event,
            "id": about.id,
            "tenant_id": tenant.id,
            "tools_mode": tenant.tools.mode,
            "session_id": about.conversation_id or None,
            "reason": about.reason,
            "summary": about.summary,
            "created_at": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        letter = _letter(desk, alert, "webhook")
        desk.mail.to_staff(connection, replace(letter, channel="webhook", text=json.dumps(body | alert.details)))


def _letter(desk: Desk, alert: Alert, recipient: str) -> Letter:
    voice, tenant = Voice(desk.tenant), desk.tenant
    subject = voice("alert_subject", subject=alert.subject, test=tenant.tools.mode == "mock")
    text = voice("alert_text", summary=alert.about.summary, link=desk.mail.console_url)
    return Letter(tenant.id, alert.about.conversation_id, recipient, subject, text)
