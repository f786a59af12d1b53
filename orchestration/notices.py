"""Acts on a provider's webhook. It says only what to look at, so repeats and late arrivals do no harm."""

import asyncio
from datetime import UTC, datetime

from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from memory.casework import audit, ledger
from memory.casework.ledger import Action, Status
from memory.chats import conversations
from memory.messaging import seen_webhooks
from memory.messaging.outbox import Letter
from memory.privacy.pseudonyms import pseudonym
from orchestration.follow_up import move_on
from orchestration.privacy import erase_customer, erase_everyone
from orchestration.runner import Runner
from tools.notices import Notice

_PRIVACY = ("export_customer", "erase_customer", "erase_shop")


async def take_in(desk: Desk, notice: Notice) -> list[Action] | None:
    """Stores all that must outlive this worker, and gives the actions to `settle`. None for a repeat."""
    if await desk.database.read(seen_webhooks.seen, desk.tenant.id, notice.id):
        return None
    if notice.subject in _PRIVACY:
        await honour_privacy_request(desk, notice)
    return await desk.database.write(_store, desk, notice)


async def settle(runner: Runner, desk: Desk, actions: list[Action]) -> None:
    await asyncio.gather(*(move_on(runner, desk, action) for action in actions))


async def honour_privacy_request(desk: Desk, notice: Notice) -> None:
    """Shopify's three compliance topics end here. If this raises, Shopify sends the request again."""
    if notice.subject == "export_customer":
        await desk.database.write(_pass_on_export_request, desk, notice)
        return
    if notice.subject == "erase_shop":
        await erase_everyone(desk)
    elif notice.email:  # a customer with no address has never been recognised here
        await erase_customer(desk, notice.email)
    await desk.database.write(audit.record, desk.tenant.id, None, "shopify", notice.subject, notice=notice.id)


def _pass_on_export_request(connection: Connection, desk: Desk, notice: Notice) -> None:
    """The merchant owes the answer, so staff are told. It is filed where erasing the customer will find it."""
    tenant, voice = desk.tenant, Voice(desk.tenant)
    filed_under = pseudonym(tenant.id, notice.email) if notice.email else None
    audit.record(connection, tenant.id, filed_under, "shopify", notice.subject, notice=notice.id, email=notice.email)
    if filed_under:
        subject, text = voice("alert_export_subject"), voice("alert_export_text", email=notice.email, tenant=tenant.id)
        for address in tenant.alerts.email:
            desk.mail.to_staff(connection, Letter(tenant.id, filed_under, address, subject, text))


def _store(connection: Connection, desk: Desk, notice: Notice) -> list[Action] | None:
    tenant = desk.tenant.id
    if not seen_webhooks.record(connection, tenant, notice.id):
        return None
    if notice.subject == "catalogue":
        seen_webhooks.mark_catalogue_changed(connection, tenant)
    if notice.record_id is None:
        return []
    conversations.expire_reads(connection, tenant)
    found = ledger.on_target(connection, tenant, notice.record_id, ledger.IN_FLIGHT | {Status.DONE})
    # A refund that was paid can still bounce.
    unsettled = [action for action in found if action.status is not Status.DONE or action.amount]
    soon = datetime.now(UTC) + ledger.GRACE
    for action in unsettled:
        ledger.move(connection, action, due_at=min(soon, action.due_at or soon))
    return unsettled
