"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from config.settings import Settings, load_settings
from gateway.errors import ErrorBody, handle_errors
from gateway.routes import (
    cases,
    channel_admin,
    channels,
    confirmations,
    demo,
    inbox,
    interactions,
    knowledge,
    lessons,
    mcp,
    operations,
    pages,
    privacy,
    providers,
    records,
    reports,
    shoppers,
    team,
    trials,
)
from gateway.service import Service
from gateway.startup_message import announce
from gateway.tenancy.desks import Connect
from gateway.web.clients import NamedProxies
from gateway.web.edge import BodyLimit, ShopOrigins
from gateway.web.monitoring import CountRequests
from llm.encoder import Encoder
from observability.logs import configure_logs
from security.masking import mask


def create_app(
    settings: Settings | None = None, encoder: Encoder | None = None, connect: Connect | None = None
) -> FastAPI:
    """Without `settings`, it is the whole process: it reads the environment, sets up logging and announces itself."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        chosen = settings or load_settings()
        if settings is None:
            configure_logs(chosen.log_level, mask)
        async with Service.open(chosen, encoder, connect) as service:
            app.state.service = service
            if settings is None:
                announce(service)
            yield

    app = FastAPI(
        title="Deskhand",
        summary="A self-hosted support agent for direct-to-consumer shops.",
        lifespan=lifespan,
        responses={"4XX": {"model": ErrorBody}, "5XX": {"model": ErrorBody}},
        redoc_url=None,
    )
    for_staff = inbox, cases, channel_admin, records, privacy, team, reports, interactions, knowledge, lessons, trials
    for routes in (shoppers, confirmations, pages, demo, *for_staff, providers, channels, mcp, operations):
        app.include_router(routes.router)
    handle_errors(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(ShopOrigins)
    app.add_middleware(NamedProxies)
    app.add_middleware(CountRequests)
    return app
