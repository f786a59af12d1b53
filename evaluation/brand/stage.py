"""A private desk on which a stored message is answered again, at its own time and with the records that it found.

It has its own database and mock providers, and none of the service's background work, so nothing is ever sent.
"""

import asyncio
import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import time_machine
from sqlalchemy import Connection, delete

from agents.desk import Desk
from agents.lessons.lesson_index import Lessons
from agents.reply import Reply
from agents.turn import Message
from config.base import SetupError
from config.knowledge import KnowledgeSettings
from config.settings import Settings
from config.tenant import Tenant
from evaluation.brand.history import Books, StoredTurn
from gateway.storage import open_database
from gateway.tenancy.desks import Shared, open_desk
from gateway.tenancy.documents import mirror_documents
from llm.chat import ChatModel
from llm.encoder import Encoder
from llm.languages import base_of
from memory.casework import ledger
from memory.engine.database import Database
from memory.reporting import interactions
from memory.tables import metadata
from observability.telemetry import Telemetry
from orchestration.runner import Runner
from orchestration.snapshot import TurnSnapshot
from security.identity import new_code
from security.masking import mask
from tools.action_runner import ActionRunner
from tools.commerce import Product
from tools.live import connect_live
from tools.mock.billing import MockBilling
from tools.mock.records import MockRecords, version_of
from tools.mock.seed import Seed, load_seed
from tools.mock.store import MockStore
from tools.providers import ProviderError, Providers

_SECRET = "a code on the stage verifies nobody"
_RANKING = KnowledgeSettings.model_fields.keys() - {"vector_store"}


class Stage:
    def __init__(self, desk: Desk, runner: Runner) -> None:
        self._desk = desk
        self._runner = runner

    async def answer(self, turn: StoredTurn, earlier: Sequence[TurnSnapshot], books: Books) -> tuple[Reply, str]:
        """The reply and outcome now. `earlier` has the records that the conversation had already read."""
        written = books.proposal.target if books.proposal and "confirm" in turn.steps else None
        desk = await self._set([*earlier, _without(turn.snapshot, written)], books)
        conversation, text = turn.conversation(), turn.text
        if code := conversation.identity.code:
            digits, issued = new_code(_SECRET, conversation.id, code.email, turn.at)
            code.digest = issued.digest if turn.snapshot.right_code else ""
            text = text.replace("[code]", digits)
        snapshot = turn.snapshot
        message = Message(
            text, None, snapshot.proposal_id, turn.files, snapshot.early, picked=snapshot.picked, change=snapshot.change
        )
        with time_machine.travel(turn.at.timestamp()):
            reply = await self._runner.run(desk, conversation, message)
        stored = await desk.database.read(interactions.one, desk.tenant.id, reply.trace_id)
        assert stored
        return reply, stored["outcome"]

    async def _set(self, snapshots: Sequence[TurnSnapshot], books: Books) -> Desk:
        desk = self._desk
        records = MockRecords(desk.database, desk.tenant.id)
        stock = {product.id: product for snapshot in snapshots for product in snapshot.products}
        products = list(({product.id: product for product in desk.products} | stock).values())
        providers = _providers(records, products, desk.providers)
        await desk.database.write(_open_books, books, desk.action_runner.shop)
        orders = {order.id: order for snapshot in snapshots for order in snapshot.orders}
        charges = {charge.id: charge for snapshot in snapshots for charge in snapshot.charges}
        plans = {plan.id: plan for snapshot in snapshots for plan in snapshot.subscriptions}
        await records.seed(Seed([], [*orders.values()], [*charges.values()], [*plans.values()]))
        desk.reads.clear()
        desk.answers.clear()
        return replace(
            desk,
            products=products,
            providers=providers,
            action_runner=ActionRunner(desk.tenant, providers, desk.database),
        )


@asynccontextmanager
async def open_stage(tenant: Tenant, settings: Settings, stored: Database, encoder: Encoder) -> AsyncIterator[Stage]:
    products, real = await _shop_today(tenant, settings)
    staged = tenant.as_mock().model_copy(update={"mcp_servers": {}})
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(prefix="replay-", dir=settings.home())))
        # The index holds the fetched pages. Both spare embedding and training again.
        for kept in Path("knowledge", tenant.id), settings.cache_dir.relative_to(settings.deskhand_home):
            if (settings.deskhand_home / kept).is_dir():
                await asyncio.to_thread(shutil.copytree, settings.deskhand_home / kept, home / kept)
        private = _private(settings, home)
        database = await stack.enter_async_context(open_database(private))
        records = MockRecords(database, tenant.id)
        await records.seed(Seed([], [], [], []), version_of(tenant.folder))  # each turn brings its own records
        providers = _providers(records, products, real)
        shared = Shared(private, database, encoder, ChatModel(private), None, _SECRET, lambda *_: providers)
        desk = await open_desk(staged, shared, stack)
        desk.lessons = Lessons(tenant.id, stored, desk.vector_of, base_of(tenant.brand.locale))
        await mirror_documents(replace(desk, database=stored))
        await asyncio.to_thread(desk.knowledge.refresh)
        yield Stage(desk, Runner(Telemetry(private, mask), database))


def _without(snapshot: TurnSnapshot, written: str | None) -> TurnSnapshot:
    """A turn reads after it has written, so its own copy of that record is not what the message found."""
    kinds = "orders", "charges", "subscriptions"
    return snapshot.model_copy(update={kind: [r for r in getattr(snapshot, kind) if r.id != written] for kind in kinds})


def _private(settings: Settings, home: Path) -> Settings:
    """Built without the environment. It keeps the models that rank documents, and no other service."""
    ranking: dict[str, Any] = {name: getattr(settings, name) for name in _RANKING}
    return Settings.model_construct(**ranking, deskhand_home=home)


async def _shop_today(tenant: Tenant, settings: Settings) -> tuple[list[Product], Providers | None]:
    """The catalogue is all that is ever asked of a real provider."""
    if tenant.tools.mode == "mock":
        products = load_seed(tenant, datetime.now(UTC)).products
        return [product for product in products if product.status == "active"], None
    try:
        async with connect_live(tenant, settings) as providers:
            return await providers.store.products() if providers.store else [], providers
    except ProviderError as error:
        raise SetupError(f"The shop's catalogue cannot be read: {error}") from None


def _providers(records: MockRecords, products: list[Product], like: Providers | None) -> Providers:
    """Mocks of the providers that the tenant has. The catalogue stays in memory, since the database is emptied."""
    store = MockStore(records, products) if like is None or like.store else None
    return Providers(store, MockBilling(records) if like is None or like.billing else None, "replay")


def _open_books(connection: Connection, books: Books, shop: str) -> None:
    for table in metadata.sorted_tables:
        connection.execute(delete(table))
    for action in books.actions:
        ledger.add(connection, replace(action, shop=shop))
    for action, digest in books.photos:
        ledger.use_photos(connection, action, [digest])
