"""The playground: a tenant's real rules and documents, over copies of its records.

Each conversation has a database of its own. Nothing outside this module opens one, so no confirmation, approval,
retry or mail from the playground can reach a provider, and none of its turns is counted anywhere.
"""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection

from agents.desk import Desk
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from memory.engine.database import OUTAGES, Database
from orchestration.runner import UnknownConversation
from tools.action_runner import ActionRunner
from tools.commerce import Charge, Order, Product, Subscription
from tools.mock.billing import MockBilling
from tools.mock.records import MockRecords
from tools.mock.seed import Seed
from tools.mock.store import MockStore
from tools.providers import Billing, Providers, Store

T = TypeVar("T")

_FOLDER = "playground"
_IDLE_SECONDS = 3600


class _CopiedStore(MockStore):
    """Copies an order the first time that it is read. Writes are the mock's, so they change only the copy."""

    def __init__(self, records: MockRecords, original: Store, products: list[Product]) -> None:
        super().__init__(records, products)
        self._original = original

    async def find_orders(self, reference: str) -> list[Order]:
        await self._records.seed(Seed(orders=await self._original.find_orders(reference)))
        return await super().find_orders(reference)

    async def orders_of(self, email: str) -> list[Order]:
        await self._records.seed(Seed(orders=await self._original.orders_of(email)))
        return await super().orders_of(email)

    async def products_by_id(self, product_ids: Sequence[str]) -> list[Product]:
        return await self._original.products_by_id(product_ids)


class _CopiedBilling(MockBilling):
    def __init__(self, records: MockRecords, original: Billing) -> None:
        super().__init__(records)
        self._original = original

    async def charges_of(self, email: str) -> list[Charge]:
        await self._records.seed(Seed(charges=await self._original.charges_of(email)))
        return await super().charges_of(email)

    async def subscriptions_of(self, email: str) -> list[Subscription]:
        await self._records.seed(Seed(subscriptions=await self._original.subscriptions_of(email)))
        return await super().subscriptions_of(email)


async def begin(desk: Desk, home: Path) -> str:
    conversation = Conversation(tenant=desk.tenant.id)
    folder = home / _FOLDER / desk.tenant.id / conversation.id
    await asyncio.to_thread(folder.mkdir, parents=True)
    with closing(Database(folder)) as database:
        await database.migrate()
        await database.write(conversations.save, conversation)
    return conversation.id


@asynccontextmanager
async def sandbox(desk: Desk, home: Path, conversation_id: str) -> AsyncIterator[Desk]:
    folder, real = await asyncio.to_thread(_find, home / _FOLDER / desk.tenant.id, conversation_id), desk.providers
    tenant = desk.tenant.as_mock()
    with closing(Database(folder)) as database:
        await database.migrate()  # an earlier release may have begun the conversation
        records = MockRecords(database, tenant.id)
        store = real.store and _CopiedStore(records, real.store, desk.products)
        copies = Providers(store, real.billing and _CopiedBilling(records, real.billing), "playground")
        action_runner, mail = ActionRunner(tenant, copies, database), replace(desk.mail, tenant=tenant, mailer=None)
        yield replace(
            desk,
            tenant=tenant,
            database=database,
            providers=copies,
            action_runner=action_runner,
            mail=mail,
            shopify=None,
        )


@asynccontextmanager
async def scratch(desk: Desk, home: Path) -> AsyncIterator[Desk]:
    """A sandbox that shares no cached answer with the desk, and is deleted at once."""
    conversation_id = await begin(desk, home)
    try:
        async with sandbox(desk, home, conversation_id) as copy:
            yield replace(copy, answers=LRUCache(1))
    finally:
        await asyncio.to_thread(shutil.rmtree, home / _FOLDER / desk.tenant.id / conversation_id, ignore_errors=True)


async def first_found(desk: Desk, home: Path, find: Callable[[Connection], T | None]) -> T | None:
    """Looks in each of the tenant's conversations. One that is being made or deleted is passed over."""
    for folder in await asyncio.to_thread(list, (home / _FOLDER / desk.tenant.id).glob("*")):
        with suppress(OSError, *OUTAGES), closing(Database(folder)) as database:
            if found := await database.read(find):
                return found
    return None


def prune(home: Path) -> None:
    """Blocking. Deletes conversations that have been idle for an hour, since they hold copies of customers' records."""
    for folder in (home / _FOLDER).glob("*/*"):
        with suppress(FileNotFoundError):  # another worker got there first
            if time.time() - folder.stat().st_mtime > _IDLE_SECONDS:
                shutil.rmtree(folder)


def discard(home: Path, tenant_id: str) -> None:
    """Blocking. Deletes all of a tenant's conversations."""
    shutil.rmtree(home / _FOLDER / tenant_id, ignore_errors=True)


def _find(root: Path, conversation_id: str) -> Path:
    for folder in root.glob("*"):
        if folder.name == conversation_id:
            return folder
    raise UnknownConversation
