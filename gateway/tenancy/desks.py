"""Builds a tenant's desk, and keeps its knowledge and catalogue current."""

import asyncio
import operator
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import lru_cache

import structlog

from agents.answering.products.catalogue import Catalogue
from agents.assist.skills import read_skills
from agents.desk import Desk
from agents.interpretation.goods import Goods, language_of_titles
from agents.interpretation.local import reader
from agents.interpretation.local.network import network
from agents.interpretation.topics import Topics
from agents.lessons.lesson_index import Lessons
from agents.outgoing_mail import OutgoingMail
from agents.playbooks.registry import PLAYBOOKS, with_taught_intents
from agents.replies.locales import check_languages
from agents.replies.own_texts import check_replies
from agents.replies.voice import Voice
from agents.toolbox import check_specialists
from config.settings import Settings
from config.tenant import Tenant
from gateway.tenancy.knowledge import knowledge_of
from gateway.tenancy.shop_policies import shopify_of, sync_policies
from gateway.thread_pools import WorkerThreads
from llm.chat import ChatModel
from llm.encoder import Encoder
from llm.languages import base_of
from llm.processor import Passes, ProcessorShare, sharing
from memory.engine.database import Database
from security.grounding import Entails
from security.injection import is_injection
from tools.action_runner import ActionRunner
from tools.breaker import behind_breakers
from tools.commerce import Product
from tools.mail import mailer_for
from tools.mock.billing import MockBilling
from tools.mock.records import MockRecords
from tools.mock.store import MockStore
from tools.providers import ProviderError, Providers

log = structlog.get_logger()

Connect = Callable[[Tenant, Providers], Providers]
"""Stands between a tenant and its providers, to watch calls or to inject faults."""


@dataclass(frozen=True)
class Shared:
    """What all tenants share."""

    settings: Settings
    database: Database
    encoder: Encoder
    model: ChatModel
    entails: Entails | None
    secret: str
    connect: Connect | None
    mail_queued: asyncio.Event = field(default_factory=asyncio.Event)
    computing: WorkerThreads = field(default_factory=lambda: WorkerThreads(256, "computing"))
    """For turns. A thread starts only if none is idle, and each tenant takes only its share of them."""
    decoding: WorkerThreads = field(default_factory=lambda: WorkerThreads(1, "decoding"))
    """For shoppers' uploads, one at a time, since a decoded photo can take hundreds of megabytes."""
    upkeep: WorkerThreads = field(default_factory=lambda: WorkerThreads(6, "upkeep"))
    """For indexing, building desks and staff's long jobs."""


def check_tenant(tenant: Tenant) -> None:
    """The checks on tenant.yaml that need to know the reply texts and the tools."""
    check_languages(tenant)
    check_replies(tenant)
    check_specialists(tenant)


async def open_desk(tenant: Tenant, shared: Shared, stack: AsyncExitStack) -> Desk:
    tenant = with_taught_intents(tenant)
    address = shared.settings.public_url
    console = f"{str(address).rstrip('/')}/console#/{tenant.id}/inbox" if address else None
    mail = OutgoingMail(tenant, mailer_for(tenant, shared.settings), shared.secret, shared.mail_queued.set, console)
    providers = await open_providers(tenant, shared.settings, shared.database, stack)
    shopify = shopify_of(tenant, providers)
    providers = shared.connect(tenant, providers) if shared.connect else providers
    products = await _products(tenant, providers) or []
    vector_of = lru_cache(1000)(lambda text: shared.encoder.encode(text).vector)
    language = base_of(tenant.brand.locale)

    def build() -> Desk:
        started = [*tenant.procedures, *(intent for intent, playbook in PLAYBOOKS.items() if playbook.examples)]
        return Desk(
            tenant=tenant,
            database=shared.database,
            processor=ProcessorShare(shared.computing),
            providers=providers,
            action_runner=ActionRunner(tenant, providers, shared.database),
            topics=Topics(examples, shared.encoder, reader.intent_of, started, language)
            if (examples := tenant.examples)
            else None,
            knowledge=knowledge_of(tenant, shared.settings, shared.encoder),
            catalogue=_catalogue(tenant, products, shared),
            products=products,
            goods=Goods(products, network().vector, language),
            vector_of=vector_of,
            lessons=Lessons(tenant.id, shared.database, vector_of, language, shared.computing),
            model=shared.model,
            entails=shared.entails,
            has_skills=bool(read_skills(tenant.folder)),
            secret=shared.secret,
            mail=mail,
            shopify=shopify,
        )

    desk = await shared.upkeep.run(sharing, Passes(), build)
    await refresh_policies(desk)
    return desk


async def refresh_policies(desk: Desk) -> None:
    try:
        await sync_policies(desk.shopify, desk.knowledge.synced_folder)
    except ProviderError as error:
        log.error("policies_unreadable", tenant=desk.tenant.id, error=str(error))


async def refresh_catalogue(desk: Desk, shared: Shared) -> None:
    products = await _products(desk.tenant, desk.providers)
    if products is not None and await shared.upkeep.run(operator.ne, products, desk.products):
        desk.catalogue, desk.products = await shared.upkeep.run(_catalogue, desk.tenant, products, shared), products
        desk.goods = Goods(products, network().vector, base_of(desk.tenant.brand.locale))


async def open_providers(tenant: Tenant, settings: Settings, database: Database, stack: AsyncExitStack) -> Providers:
    if tenant.tools.mode == "live":
        from tools.live import connect_live  # a mock tenant never loads a provider's client

        return behind_breakers(await stack.enter_async_context(connect_live(tenant, settings)), tenant.id)
    records = await MockRecords.seeded(database, tenant)
    return Providers(MockStore(records), MockBilling(records), "mock")


async def _products(tenant: Tenant, providers: Providers) -> list[Product] | None:
    try:
        return await providers.store.products() if providers.store else []
    except ProviderError as error:  # policy answers go on without the shop
        log.error("catalogue_unreadable", tenant=tenant.id, error=str(error))
        return None


def _catalogue(tenant: Tenant, products: list[Product], shared: Shared) -> Catalogue:
    money, language = Voice(tenant).money, language_of_titles(products, base_of(tenant.brand.locale))
    return Catalogue(products, shared.encoder, shared.settings.cache_dir, is_injection, money=money, language=language)
