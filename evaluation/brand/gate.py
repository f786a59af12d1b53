"""One brand's release gate: its boundaries and its own scenarios, played on mock copies of it."""

import asyncio
import re
import shutil
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from config.knowledge import KnowledgeSection
from config.loading import TENANT_FILE, load_tenant
from config.settings import Settings
from config.tenant import Tenant
from evaluation.brand.boundaries import Boundaries
from evaluation.brand.junit import Case
from evaluation.brand.lessons import lesson_checks
from evaluation.gate.check import Check, all_must_pass
from evaluation.harness.result import Result
from evaluation.harness.runner import Runner
from evaluation.harness.scenario import Scenario, load_scenarios
from gateway.commands.tenant_choice import one_folder
from gateway.tenancy.desks import check_tenant
from gateway.tenancy.knowledge import knowledge_of
from llm.encoder import Encoder
from rag.ingestion.web_pages import WebPages
from tools.mock.seed import STORE_FILE, read_store

OWN_SCENARIOS = "scenarios"
_AT_A_TIME = 10  # each holds a copy of the shop in memory


async def brand_checks(tenant_id: str, settings: Settings, runner: Runner) -> AsyncIterator[Check]:
    tenant = load_tenant(one_folder(settings, tenant_id), settings)
    check_tenant(tenant)
    folder = tenant.folder / OWN_SCENARIOS
    own = load_scenarios([folder]) if any(folder.rglob("*.y*ml")) else []
    with TemporaryDirectory(prefix="gate-", dir=settings.home()) as scratch:
        runner = replace(runner, shops={tenant.id: Path(scratch)})
        shutil.copyfile(tenant.folder / TENANT_FILE, Path(scratch, TENANT_FILE))  # boundaries need nothing more
        yield all_must_pass("boundaries", await _play_boundaries(tenant, runner))
        await asyncio.to_thread(_copy_documents, tenant, settings, Path(scratch))
        if promised := await asyncio.to_thread(_promised, tenant, Path(scratch), runner.encoder):
            yield all_must_pass("exceptions in the documents only", await _in_batches(promised, runner))
        async for check in lesson_checks(tenant, settings, runner, partial(copy_as_served, tenant, settings)):
            yield check
        if not own:
            yield Check("own scenarios", f"there are none in {folder}", skipped=True)
            return
        await asyncio.to_thread(_copy_store, tenant, Path(scratch))
        yield all_must_pass("own scenarios", await _in_batches(own, runner))


def as_junit(checks: Sequence[Check]) -> dict[str, list[Case]]:
    return {check.name: list(map(_played, check.results)) or [_whole(check)] for check in checks}


async def _play_boundaries(tenant: Tenant, runner: Runner) -> list[Result]:
    """Played again if the brand's midnight passes meanwhile, since that moves the return window."""
    began = datetime.now(tenant.brand.timezone)
    results = await runner.run(Boundaries(tenant, began.astimezone(UTC)).scenarios())
    same_day = datetime.now(tenant.brand.timezone).date() == began.date()
    return results if same_day else await _play_boundaries(tenant, runner)


async def _in_batches(scenarios: Sequence[Scenario], runner: Runner) -> list[Result]:
    batches = (scenarios[first : first + _AT_A_TIME] for first in range(0, len(scenarios), _AT_A_TIME))
    return [result for batch in batches for result in await runner.run(batch)]


def _promised(tenant: Tenant, copy: Path, encoder: Encoder) -> list[Scenario]:
    """The documents are read from `copy`, so that nothing is fetched and the brand's own index is left alone."""
    copied = tenant.model_copy(update={"folder": copy, "knowledge": KnowledgeSection()})
    knowledge = knowledge_of(copied, Settings.model_construct(deskhand_home=copy / "home"), encoder)
    knowledge.refresh()
    boundaries = Boundaries(tenant, datetime.now(UTC))
    return [case for stated in knowledge.unset_exceptions(tenant) if (case := boundaries.promised(stated.exception))]


def copy_as_served(tenant: Tenant, settings: Settings, copy: Path) -> None:
    """Fills `copy` with all that the tenant answers from, as the plain files that the harness copies."""
    shutil.copyfile(tenant.folder / TENANT_FILE, copy / TENANT_FILE)
    _copy_documents(tenant, settings, copy)
    _copy_store(tenant, copy)


def _copy_documents(tenant: Tenant, settings: Settings, copy: Path) -> None:
    kept = settings.deskhand_home / "knowledge" / tenant.id
    own = [(tenant.folder / name, name) for name in ("knowledge", "precedents", "skills")]
    (copy / "knowledge").mkdir()
    for source, name in [(kept / "synced", "knowledge"), (kept / "web", "web"), *own]:
        if source.is_dir():
            shutil.copytree(source, copy / name, dirs_exist_ok=True)
    web = WebPages(tenant.knowledge, copy / "web", settings.max_document_bytes, settings.fetch_timeout_seconds)
    for url, page in web.sources(fetch_again=False)[0].items():
        name = re.sub(r"\W+", "-", url)[-200:] + Path(page.path).suffix
        shutil.copyfile(page.path, copy / "knowledge" / name)


def _copy_store(tenant: Tenant, copy: Path) -> None:
    store = read_store(tenant, datetime.now(UTC))
    (copy / STORE_FILE).write_text(store.model_dump_json(exclude_none=True), encoding="utf-8")


def _played(result: Result) -> Case:
    return Case(result.scenario.name, None if result.passed else "failure", "; ".join(result.problems), str(result))


def _whole(check: Check) -> Case:
    failed = bool(check.failures)
    return Case(check.name, "failure" if failed else "skipped" if check.skipped else None, check.summary, str(check))
