"""Who a request comes from. A forwarded address counts only if a proxy in TRUSTED_PROXIES sent it."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, cast

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gateway.web.edge import HttpMiddleware

_SUBSCRIBER_PREFIX = 64


class NamedProxies(HttpMiddleware):
    _inner: ASGIApp | None = None

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._inner is None:  # the settings are not read until start-up
            trusted = scope["app"].state.service.settings.trusted_proxies
            self._inner = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, self._app), trusted)) if trusted else self._app
        return await self._inner(scope, receive, send)


def client_of(request: Request, proxies_named: bool) -> str:
    """What the client's rate is counted under."""
    host = request.client.host if request.client else ""
    if not proxies_named and host in ",".join(request.headers.getlist("x-forwarded-for")):
        return "127.0.0.1"  # left to itself, `uvicorn` has believed a header from there
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):  # one subscriber has a whole network of addresses
        return str(address.ipv4_mapped or IPv6Network((int(address), _SUBSCRIBER_PREFIX), strict=False))
    return host
