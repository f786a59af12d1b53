"""The running service: every client, built once."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from cachetools import LRUCache

from agents.desk import Desk
from config.settings import Settings
from gateway.admission import Admission
from gateway.background import BackgroundWork
from gateway.intake.worker import Intake
from gateway.rates import MessageRates
from gateway.readiness import Readiness
from gateway.storage import admin_token, installation_secret, open_database
from gateway.tenancy.desks import Connect, Shared
from gateway.tenancy.tenants import Tenants, read_tenants
from llm.chat import ChatModel
from llm.encoder import Encoder
from llm.entailment import Entailment
from memory.access import installation
from observability.telemetry import Telemetry
from orchestration.runner import Runner
from security.masking import mask
from security.signing import matches

DRAIN_SECONDS = 25
"""How long requests under way get to finish once the process is asked to stop."""

_UPLOADS_IN_MEMORY = 2
_MCP_CLIENTS = 32


class Service:
    def __init__(self, shared: Shared, admin_token: str) -> None:
        self.shared = shared
        self.settings = shared.settings
        self.database = shared.database
        self.admin_token = admin_token
        self.tenants = Tenants(shared)
        self.desks = self.tenants.desks
        self.readiness = Readiness(shared.database, shared.settings.deskhand_home)
        self.rates = MessageRates(shared.settings)
        self.turns = Admission(shared.settings.max_turns, running=max(1, shared.settings.max_turns // 10))
        self.uploads = Admission(shared.settings.max_turns, running=_UPLOADS_IN_MEMORY)
        self.telemetry = Telemetry(shared.settings, mask)
        self.runner = Runner(self.telemetry, shared.database)
        self.mcp_servers: LRUCache[str, Any] = LRUCache(_MCP_CLIENTS)
        self.intake = Intake(shared, self.tenants, self.runner)
        self.background = BackgroundWork(shared, self.tenants, self.runner, self.intake)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, settings: Settings, encoder: Encoder | None = None, connect: Connect | None = None
    ) -> AsyncIterator["Service"]:
        first = read_tenants(settings)
        async with AsyncExitStack() as stack:
            database = await stack.enter_async_context(open_database(settings))
            model = ChatModel(settings)
            stack.push_async_callback(model.close)
            entails = Entailment(settings.entailment_model) if settings.entailment_model else None
            secret = await installation_secret(settings, database)
            encoder = encoder or Encoder(settings.encoder_model, settings.cache_dir)
            shared = Shared(settings, database, encoder, model, entails, secret, connect)
            stack.enter_context(shared.computing)
            stack.enter_context(shared.decoding)
            stack.enter_context(shared.upkeep)
            service = cls(shared, await admin_token(settings, database))
            stack.callback(service.rates.close)
            stack.push_async_callback(service.telemetry.close)
            stack.push_async_callback(service.tenants.close)
            await service.tenants.open(first)
            await stack.enter_async_context(service.background.running())
            yield service

    async def is_operator(self, token: str) -> bool:
        """Without ADMIN_TOKEN, the token that any replica generated is good on all of them."""
        if matches(token, self.admin_token):
            return True
        generated = self.settings.database_url and not self.settings.admin_token
        return bool(generated) and await self.database.read(installation.knows_operator, token)

    def identity_secret(self, desk: Desk) -> str | None:
        """The demo tenants have none of their own, so that no secret is public: theirs is this installation's."""
        secret = desk.tenant.identity_secret
        return secret.get_secret_value() if secret else f"demo:{self.shared.secret}" if self.settings.demo else None
