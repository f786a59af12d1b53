"""`deskhand mcp`."""

import asyncio
from contextlib import suppress

from config.base import SetupError
from gateway.commands.tenant_choice import quiet_settings
from gateway.mcp_server import build_server
from gateway.service import Service
from gateway.web.access import authenticate


def run(token: str | None) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(token))


async def _serve(token: str | None) -> None:
    async with Service.open(quiet_settings()) as service:
        token = token or service.admin_token  # whoever can run this can read the operator's token
        if await authenticate(service, token) is None:
            raise SetupError("DESKHAND_TOKEN: this is not a staff token of this installation, or it was revoked.")
        await build_server(service, token).run_stdio_async()
