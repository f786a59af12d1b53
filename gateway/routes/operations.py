"""Health and metrics."""

import asyncio
import hmac
from ipaddress import ip_address

import psutil
from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select

from gateway.service import Service
from gateway.web.access import Bearer, service_of, unauthorized
from gateway.web.monitoring import exposition

router = APIRouter(tags=["operations"])

_FORWARDING_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


@router.get("/health/live")
async def liveness() -> dict[str, str]:
    """Whether the process answers. It stays 200 through an outage, which a restart would not mend."""
    return {"status": "ok"}


@router.get("/health")
@router.get("/health/ready")
async def health(request: Request) -> dict[str, str]:
    """Whether every tenant can be answered. It needs the database, but neither Redis nor any provider."""
    service = service_of(request)
    await service.database.read(lambda connection: connection.scalar(select(1)))
    live = any(desk.tenant.tools.mode == "live" for desk in service.desks.values())
    return {"status": "ok", "tools_mode": "live" if live else "mock", "db": "ok"}


@router.get("/metrics", response_class=Response)
async def metrics(request: Request, bearer: Bearer) -> Response:
    """Needs METRICS_TOKEN or the operator's token, unless the server is bound to loopback and reached directly."""
    service = service_of(request)
    if not ((bearer and await _may_scrape(service, bearer.credentials)) or await _is_local(request)):
        raise unauthorized("METRICS_TOKEN")
    return Response(await exposition(service), media_type=CONTENT_TYPE_LATEST)


async def _may_scrape(service: Service, token: str) -> bool:
    own = service.settings.metrics_token
    if own and hmac.compare_digest(token.encode(), own.get_secret_value().encode()):
        return True
    return await service.is_operator(token)


async def _is_local(request: Request) -> bool:
    if service_of(request).settings.metrics_token or any(name in request.headers for name in _FORWARDING_HEADERS):
        return False
    state = request.app.state
    if not hasattr(state, "on_loopback"):
        state.on_loopback = await asyncio.to_thread(_listens_only_on_loopback)
    return bool(state.on_loopback)


def _listens_only_on_loopback() -> bool:
    """Asked of the system, since an ASGI server does not tell its application."""
    listeners = (c.laddr for c in psutil.Process().net_connections("tcp") if c.status == psutil.CONN_LISTEN)
    return all(ip_address(address.ip).is_loopback for address in listeners if address)
