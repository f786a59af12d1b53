"""Health and metrics."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from gateway.service import Service
from gateway.web.access import Bearer, service_of, unauthorized
from gateway.web.monitoring import exposition
from security.signing import matches

router = APIRouter(tags=["operations"])


@router.get("/health/live")
async def liveness() -> dict[str, str]:
    """Whether the process answers. It stays 200 through an outage, which a restart would not mend."""
    return {"status": "ok"}


@router.get("/health")
@router.get("/health/ready")
async def health(request: Request) -> dict[str, str | list[str]]:
    """Whether every sound tenant can be answered. It needs storage, but neither Redis nor any provider."""
    service = service_of(request)
    await service.readiness.require()
    live = any(desk.tenant.tools.mode == "live" for desk in service.desks.values())
    broken = {"broken_tenants": sorted(service.tenants.broken)} if service.tenants.broken else {}
    return {"status": "ok", "tools_mode": "live" if live else "mock", "db": "ok", **broken}


@router.get("/metrics", response_class=Response)
async def metrics(request: Request, bearer: Bearer) -> Response:
    """Needs METRICS_TOKEN or the operator's token. Being on loopback is no proof: a proxy is there too."""
    service = service_of(request)
    if not (bearer and await _may_scrape(service, bearer.credentials)):
        raise unauthorized("METRICS_TOKEN")
    return Response(await exposition(service), media_type=CONTENT_TYPE_LATEST)


async def _may_scrape(service: Service, token: str) -> bool:
    own = service.settings.metrics_token
    if own and matches(token, own.get_secret_value()):
        return True
    return await service.is_operator(token)
