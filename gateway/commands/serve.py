"""`deskhand serve`."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

import structlog
import uvicorn
import uvloop
from fastapi import FastAPI
from starlette.types import Lifespan
from uvicorn.importer import import_from_string
from uvicorn.supervisors import Multiprocess

from config.base import SetupError
from config.settings import Settings, load_settings
from gateway.commands.cpu_affinity import claim_core, shared_out
from gateway.service import DRAIN_SECONDS
from gateway.startup_message import announce
from memory.engine.database import OUTAGES
from observability.logs import configure_logs
from observability.metrics import shared_by_workers
from security.masking import mask

log = structlog.get_logger()

_PAUSE_SECONDS = 2
_KEEP_ALIVE_SECONDS = 75  # longer than a proxy's, so that it is never we who close a connection as it is reused


def run(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    configure_logs(settings.log_level, mask)
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    with _listen(host, port) as listener:
        uvloop.run(_serve(settings, address, listener if workers == 1 else None))
        if workers > 1:
            config = _config(f"{__name__}:worker_app", factory=True, workers=workers)
            with shared_by_workers(), shared_out(workers, settings.home()):
                Multiprocess(config, sockets=[listener]).run()


def worker_app() -> object:
    settings = load_settings()
    configure_logs(settings.log_level, mask)
    core = claim_core()
    app = _assemble(settings)
    app.state.core = core
    app.router.lifespan_context = partial(_started_or_replaced, app.router.lifespan_context)
    return app


@asynccontextmanager
async def _started_or_replaced(lifespan: Lifespan[FastAPI], app: FastAPI) -> AsyncIterator[None]:
    """The setup was sound when the service started, so a worker that cannot start has met an outage or a broken edit.

    Told so, uvicorn would stop the workers that still serve. One that merely dies is replaced.
    """
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(lifespan(app))
        except (SetupError, *OUTAGES) as error:
            log.error("worker_not_started", error=str(error))
            await asyncio.sleep(_PAUSE_SECONDS)
            os._exit(1)
        yield


def _assemble(settings: Settings) -> FastAPI:
    """`main` puts the app together. It is a layer above, so it is found by name, as `uvicorn main:app` finds it."""
    app: FastAPI = import_from_string("main:assemble")(settings)
    return app


async def _serve(settings: Settings, address: str, listener: socket.socket | None) -> None:
    """Starts up here, so that a mistake in the setup is reported once and plainly. With no listener, that is all."""
    app = _assemble(settings)
    async with app.router.lifespan_context(app):
        announce(app.state.service, address)
        if listener:
            server = uvicorn.Server(_config(app, lifespan="off"))
            for number in uvicorn.server.HANDLED_SIGNALS:  # uvicorn raises them again on leaving, before we have closed
                asyncio.get_running_loop().add_signal_handler(number, server.handle_exit, number, None)
            await server.serve([listener])


def _config(app: FastAPI | str, **options: Any) -> uvicorn.Config:
    # The access log would hold session ids, which are secrets; each turn logs a line of its own.
    # The app reads forwarded addresses itself, from TRUSTED_PROXIES only.
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        **options,
    )


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port or PORT=."
        ) from None
    return listener
