"""`deskhand ingest` and `deskhand search`."""

import asyncio

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from config.loading import load_tenant
from config.settings import Settings
from config.tenant import Tenant
from gateway.commands.tenant_choice import chosen_folders, one_folder, quiet_settings
from gateway.tenancy.knowledge import knowledge_of, problems_in
from gateway.tenancy.shop_policies import shopify_of, sync_policies
from llm.encoder import Encoder
from rag.knowledge import IngestReport, Knowledge, Mode
from tools.providers import ProviderError, Providers


def ingest(tenant_id: str | None) -> int:
    settings = quiet_settings()
    tenants = [load_tenant(folder, settings) for folder in chosen_folders(settings, tenant_id)]
    encoder, faulty = Encoder(settings.encoder_model), False
    for tenant in tenants:
        knowledge = knowledge_of(tenant, settings, encoder)
        unsynced = asyncio.run(_fetch_policies(tenant, settings, knowledge))
        report = refresh_with_progress(knowledge, fetch_urls=True)
        counts = f"{len(report.indexed)} indexed, {len(report.unchanged)} unchanged, {len(report.removed)} removed"
        print(f"{tenant.id}: {counts}; {report.passages} passages")
        for problem in unsynced + problems_in(report):
            faulty = True
            print(f"  skipped {problem}")
    return int(faulty)


async def _fetch_policies(tenant: Tenant, settings: Settings, knowledge: Knowledge) -> list[str]:
    if tenant.tools.mode == "mock":
        return []
    from tools.live import connect_live  # mock mode loads no provider's client

    async with connect_live(tenant, settings) as providers:
        return await copy_policies(tenant, providers, knowledge)


async def copy_policies(tenant: Tenant, providers: Providers, knowledge: Knowledge) -> list[str]:
    """Copies in a live shop's policies. Gives the cause if they cannot be read."""
    try:
        await sync_policies(shopify_of(tenant, providers), knowledge.synced_folder)
    except ProviderError as error:
        return [f"the shop's policies: {error}"]
    return []


def search(query: str, tenant_id: str | None, k: int, mode: Mode) -> None:
    settings = quiet_settings()
    tenant = load_tenant(one_folder(settings, tenant_id), settings)
    knowledge = knowledge_of(tenant, settings, Encoder(settings.encoder_model))
    refresh_with_progress(knowledge)
    hits = knowledge.search(query, k, mode)
    print(
        "\n\n".join(f"{hit.score:.2f}  {hit.source}: {hit.section}\n{hit.text}" for hit in hits) or "Nothing matches."
    )


def refresh_with_progress(knowledge: Knowledge, fetch_urls: bool = False) -> IngestReport:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("reading", total=None)
        return knowledge.refresh(
            lambda done, total, source: bar.update(task, completed=done, total=total, description=source), fetch_urls
        )
