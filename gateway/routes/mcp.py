"""The MCP server over HTTP. It is stateless, so any worker can take any request."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.types import Receive, Scope, Send

from gateway.errors import ApiError
from gateway.service import Service
from gateway.web.access import AnyMember, service_of

router = APIRouter(include_in_schema=False)


class _Exchange(Response):
    """Gives the request to a server that was made for this caller's token alone."""

    def __init__(self, service: Service, token: str) -> None:
        super().__init__()
        self._service = service
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        servers = self._service.mcp_servers
        if (server := servers.get(self._token)) is None:
            server = servers[self._token] = await asyncio.to_thread(self._build)
        from gateway.mcp_server import http_transport

        transport = http_transport(server)
        async with transport.run():
            await transport.handle_request(scope, receive, send)

    def _build(self) -> Any:
        from gateway.mcp_server import build_server  # the mcp package takes a second to load

        return build_server(self._service, self._token)


@router.api_route("/mcp", methods=["GET", "POST", "DELETE"])
@router.api_route("/mcp/", methods=["GET", "POST", "DELETE"])
async def mcp(request: Request, _member: AnyMember) -> Response:
    if request.method != "POST":
        raise ApiError(405, "method_not_allowed", "This server keeps no session. Use POST.", {"Allow": "POST"})
    return _Exchange(service_of(request), request.headers["authorization"].partition(" ")[2].strip())
