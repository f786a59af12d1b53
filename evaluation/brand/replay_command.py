"""`deskhand replay`."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from config.base import SetupError
from config.loading import load_tenant
from config.settings import Settings
from config.tenant import Tenant
from evaluation.brand.history import latest_conversations
from evaluation.brand.junit import Case, write_junit
from evaluation.brand.replay import Replayed, replay
from evaluation.brand.stage import open_stage
from gateway.commands.database import stored_database
from gateway.commands.new_tenant import one_line
from gateway.commands.tenant_choice import one_folder, quiet_settings
from gateway.tenancy.desks import check_tenant
from llm.encoder import Encoder


@dataclass(frozen=True)
class Period:
    days: int
    most_conversations: int


def run(tenant_id: str | None, draft: Path | None, period: Period, junit: Path | None) -> int:
    """1 if anything changes."""
    settings = quiet_settings()
    folder = one_folder(settings, tenant_id)
    tenant = load_tenant(draft or folder, settings).model_copy(update={"id": folder.name})
    check_tenant(tenant)
    cases = asyncio.run(_cases(tenant, settings, period))
    if junit:
        write_junit(junit, {f"replay {tenant.id}": cases})
    for cause, count in Counter(case.message for case in cases if case.ending == "skipped").most_common():
        print(f"Not replayed ({count}): {cause}.")
    endings = Counter(case.ending for case in cases)
    print(f"Messages: {endings['failure']} changed, {endings[None]} the same, {endings['skipped']} not replayed.")
    return int(endings["failure"] > 0)


async def _cases(tenant: Tenant, settings: Settings, period: Period) -> list[Case]:
    since = datetime.now(UTC) - timedelta(days=period.days)
    async with stored_database(settings) as stored:
        ids = await stored.read(latest_conversations, tenant.id, since, period.most_conversations)
        if not ids:
            raise SetupError(f"{tenant.id} has had no conversation in {period.days} days, so nothing can be replayed.")
        async with open_stage(tenant, settings, stored, Encoder(settings.encoder_model)) as stage:
            return [_reported(replayed) async for replayed in replay(tenant, stored, stage, ids)]


def _reported(replayed: Replayed) -> Case:
    """Prints a change as it is found."""
    name = f"{replayed.turn.reply.intent} {replayed.turn.trace_id}"
    if replayed.skipped:
        return Case(name, "skipped", replayed.skipped)
    if replayed.difference is None:
        return Case(name)
    detail = "\n".join(map(one_line, str(replayed).split("\n")))
    print(f"CHANGED {replayed.difference}: {detail}\n")
    return Case(name, "failure", f"the {replayed.difference} changes", detail)
