"""The tenants that this worker serves, kept in step with their folders and with the other workers."""

import asyncio
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import structlog

from agents.desk import Desk
from channels.opening import Channels, open_channels
from config.base import SetupError
from config.channels import ChannelsSection
from config.loading import TENANT_FILE, load_tenant, tenant_folders
from config.settings import Settings
from config.tenant import Tenant
from gateway.tenancy.desks import Shared, check_tenant, open_desk
from gateway.tenancy.documents import mirror_documents
from gateway.tenancy.knowledge import problems_in
from gateway.trials import playground
from memory.engine import signals
from memory.engine.database import OUTAGES
from memory.engine.signals import Counts, Signal
from rag.ingestion.sources import Stamp, scan, stamp
from rag.knowledge import IngestReport
from rag.policy_terms.disagreements import disagreements
from tools.mock.shopify_export import EXPORTS_FOLDER

log = structlog.get_logger()

_LINGER_SECONDS = 300  # a replaced desk's connections stay open for the turns that still use it
_RETRY_SECONDS = 30  # what broke a tenant may lie outside its folder
_SETTINGS_FOLDERS = ("skills", EXPORTS_FOLDER)
_COMMENT = re.compile(r"(?<!\S)#.*")

Stamps = dict[str, Stamp]


@dataclass(frozen=True)
class Survey:
    """The folders as start-up found them. `faults` says what is wrong with each tenant that is not in `sound`."""

    stamps: dict[Path, Stamps]
    sound: list[Tenant]
    faults: dict[str, str]


class Tenants:
    def __init__(self, shared: Shared) -> None:
        self.desks: dict[str, Desk] = {}
        """Changed in place, so take a copy to loop over across an `await`."""
        self.channels: dict[str, Channels] = {}
        self.broken: dict[str, str] = {}
        """Why each tenant that has a folder but no desk could not be opened."""
        self.problems: dict[str, list[str]] = {}
        """The documents that could not be read, by tenant."""
        self._compared: dict[str, tuple[tuple[str, str], list[str]]] = {}
        self._shared = shared
        self._stamps: dict[Path, Stamps] = {}
        self._connections: dict[str, AsyncExitStack] = {}
        self._retired: list[tuple[float, AsyncExitStack]] = []
        self._heard: Counts = {}
        self._retry_at = time.monotonic() + _RETRY_SECONDS

    async def open(self, first: Survey) -> None:
        self._heard = await self._shared.database.read(signals.counts)
        self._stamps, self.broken = first.stamps, first.faults
        for tenant in first.sound:
            with self._contained(tenant.id):
                await asyncio.to_thread(_check_no_rival, tenant, list(self.broken), self._shared.settings)
                await self._serve(tenant)
        if not self.desks:
            raise SetupError("\n".join(self.broken.values()))

    async def close(self) -> None:
        for connections in [*self._connections.values(), *(stack for _, stack in self._retired)]:
            await connections.aclose()

    async def reload(self) -> None:
        """Takes up tenants that were edited, added or removed. A broken edit leaves the last good settings serving."""
        while self._retired and self._retired[0][0] < time.monotonic():
            await self._retired.pop(0)[1].aclose()
        try:
            found = await asyncio.to_thread(_survey, self._shared.settings)
        except SetupError:  # no tenant at all is more likely a lost mount than a decision
            return
        for folder in self._stamps.keys() - found.keys():
            del self._stamps[folder]
            self._retire(folder.name)
            self.desks.pop(folder.name, None)
            self.channels.pop(folder.name, None)
            self.broken.pop(folder.name, None)
            log.info("tenant_removed", tenant=folder.name)
        if retrying := self._retry_at < time.monotonic():
            self._retry_at = time.monotonic() + _RETRY_SECONDS
        for folder, stamps in found.items():
            if stamps != self._stamps.get(folder) or (retrying and folder.name in self.broken):
                await self._reload(folder)  # an outage raises, so the edit is tried again
                self._stamps[folder] = stamps

    async def refresh_knowledge(self) -> None:
        def refresh(desks: list[Desk]) -> None:
            for desk in desks:
                with _logged("documents_not_indexed", desk.tenant.id):
                    self._index(desk)

        await self._shared.upkeep.run(refresh, list(self.desks.values()))

    async def index(self, desk: Desk, fetch_urls: bool = False) -> IngestReport:
        return await self._shared.upkeep.run(self._index, desk, fetch_urls)

    async def heed_signals(self) -> None:
        now, counts = time.monotonic(), await self._shared.database.read(signals.counts)
        for served in list(self.desks.values()):
            await served.lessons.heed(counts, now)
        for (name, signal), count in counts.items() - self._heard.items():
            with _logged("signal_not_heeded", name):
                if desk := self.desks.get(name):
                    await self._heed(desk, signal)
                self._heard[name, signal] = count

    async def _heed(self, desk: Desk, signal: Signal) -> None:
        if signal == "documents":
            await mirror_documents(desk)
            await self.index(desk)
        elif signal == "pages":
            await self.index(desk, fetch_urls=True)
        else:
            desk.answers.clear()
            desk.reads.clear()
        if signal == "erasure":  # the playground works on copies of real orders
            await asyncio.to_thread(playground.discard, self._shared.settings.deskhand_home, desk.tenant.id)

    async def _reload(self, folder: Path) -> None:
        settings = self._shared.settings
        with self._contained(folder.name):
            tenant = await asyncio.to_thread(_checked, folder, settings)
            others = [desk.tenant for name, desk in self.desks.items() if name != tenant.id]
            _check_credentials([tenant, *others], settings)
            await asyncio.to_thread(_check_no_rival, tenant, list(self.broken), settings)
            await self._serve(tenant)
            self.broken.pop(tenant.id, None)
            log.info("tenant_loaded", tenant=tenant.id, version=tenant.version)

    @contextmanager
    def _contained(self, name: str) -> Iterator[None]:
        with _logged("tenant_edit_refused" if name in self.desks else "tenant_broken", name) as faults:
            yield
        if faults and name not in self.desks:
            self.broken[name] = faults[0]

    async def _serve(self, tenant: Tenant) -> None:
        """The desk is whole before it takes the place of the last."""
        tenant = _with_demo_mailbox(tenant) if self._shared.settings.demo else tenant
        async with AsyncExitStack() as connections:
            desk = await open_desk(tenant, self._shared, connections)
            channels = await connections.enter_async_context(open_channels(tenant, self._shared.settings))
            await desk.lessons.keep_up()
            await mirror_documents(desk)
            await self.index(desk)
            self._retire(tenant.id)
            self.channels[tenant.id] = channels
            self.desks[tenant.id], self._connections[tenant.id] = desk, connections.pop_all()

    def _retire(self, name: str) -> None:
        if connections := self._connections.pop(name, None):
            self._retired.append((time.monotonic() + _LINGER_SECONDS, connections))

    def disagreements(self, desk: Desk) -> list[str]:
        """Blocking. Where its documents and settings give different figures."""
        name, versions = desk.tenant.id, (desk.tenant.version, desk.knowledge.version)
        if name not in self._compared or self._compared[name][0] != versions:
            self._compared[name] = versions, list(map(str, disagreements(desk.knowledge.passages(), desk.tenant)))
        return self._compared[name][1]

    def _index(self, desk: Desk, fetch_urls: bool = False) -> IngestReport:
        report = desk.knowledge.refresh(fetch_urls=fetch_urls)
        desk.knowledge.unset_exceptions(desk.tenant)  # now, so that no shopper waits for it
        name, problems = desk.tenant.id, problems_in(report)
        for problem in set(problems) - set(self.problems.get(name, [])):
            log.warning("document_unreadable", tenant=name, problem=problem)
        self.problems[name] = problems
        return report


def read_tenants(settings: Settings) -> Survey:
    """Raises if no tenant is sound, or if it is unclear whose the shared credentials are."""
    found = Survey(_survey(settings), [], {})
    for folder in found.stamps:
        with _logged("tenant_broken", folder.name) as faults:
            tenant = _checked(folder, settings)
            _check_credentials([tenant], settings)
            found.sound.append(tenant)
        found.faults.update((folder.name, fault) for fault in faults)
    if not found.sound:
        raise SetupError("\n".join(found.faults.values()))
    _check_credentials(found.sound, settings)
    return found


@contextmanager
def _logged(event: str, tenant_id: str) -> Iterator[list[str]]:
    """Whatever is wrong with one tenant, the others go on. Its cause is put in the list. An outage is everyone's."""
    faults: list[str] = []
    try:
        yield faults
    except OUTAGES:
        raise
    except Exception as error:
        unforeseen = None if isinstance(error, SetupError) else error
        faults.append(f"{tenant_id}: {type(error).__name__}: {error}" if unforeseen else str(error))
        log.error(event, tenant=tenant_id, problem=faults[0], exc_info=unforeseen)


def _checked(folder: Path, settings: Settings) -> Tenant:
    tenant = load_tenant(folder, settings)
    check_tenant(tenant)
    return tenant


def _check_credentials(tenants: list[Tenant], settings: Settings) -> None:
    if any(tenant.tools.mode == "live" for tenant in tenants):
        from tools.live import check_credentials  # mock mode never loads a provider's client

        check_credentials(tenants, settings)


def _check_no_rival(tenant: Tenant, broken: list[str], settings: Settings) -> None:
    """The credentials in the environment may be those of a tenant that cannot be read."""
    if tenant.tools.mode != "live" or not (settings.credentials("shopify") or settings.credentials("stripe")):
        return
    for name in set(broken) - {tenant.id}:
        with suppress(FileNotFoundError):
            text = (settings.tenants_dir / name / TENANT_FILE).read_text("utf-8", "replace").replace("\0", "")  # UTF-16
            mode = re.search(r"""\bmode:[\s"']*(live|mock|\$)""", _COMMENT.sub("", text))
            if (mode[1] if mode else settings.tools_mode) != "mock":
                raise SetupError(
                    f"{tenant.id}: the credentials in the environment serve a single live tenant, "
                    f"and {name} may be live too. Mend {name}, or start its folder's name with _."
                )


def _survey(settings: Settings) -> dict[Path, Stamps]:
    return {folder: _stamps_in(folder) for folder in tenant_folders(settings)}


def _stamps_in(folder: Path) -> Stamps:
    """Of the files that a desk is built from. Documents are watched by the index."""
    stamps: Stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name in _SETTINGS_FOLDERS:
                stamps |= {source.path: source.stamp for _, source in scan(Path(entry))}
            elif entry.is_file() and not entry.name.startswith("."):
                stamps[entry.path] = stamp(entry.path)
    return stamps


def _with_demo_mailbox(tenant: Tenant) -> Tenant:
    """Only the demo storefront writes to it. A token in the bundled tenant.yaml would be public."""
    email = {"address": tenant.brand.support_email, "inbound_token": secrets.token_hex(), "mode": "send"}
    channels = ChannelsSection.model_validate({"email": email | {"replies_per_hour": 60}})
    return tenant.model_copy(update={"channels": channels})
