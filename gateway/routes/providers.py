"""The routes that Shopify and Stripe call."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Literal

import structlog
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError

from gateway.errors import ApiError
from gateway.web.access import desk_of, service_of
from orchestration.notices import settle, take_in
from security.identity import MIN_SECRET_BYTES, SignedIdentity
from security.shopify_signatures import BadProxySignature, proxy_customer_id
from tools.notices import BadSignature
from tools.providers import ProviderError
from tools.retrying import read_with_retries
from tools.shopify import webhooks as shopify
from tools.stripe import webhooks as stripe

log = structlog.get_logger()
router = APIRouter(tags=["providers"])

SIGNED_IN_FOR = timedelta(hours=12)
_ANSWER_WITHIN_SECONDS = 2  # Shopify counts a webhook as failed after five
_VERIFIERS = {"shopify": shopify.verify, "stripe": stripe.verify}


class Receipt(BaseModel):
    status: Literal["accepted", "duplicate"]


class Visitor(BaseModel):
    identity: SignedIdentity | None


@router.post("/webhooks/{tenant_id}/{provider}")
async def webhook(tenant_id: str, provider: Literal["shopify", "stripe"], request: Request) -> Receipt:
    """Takes a signed webhook. The record that it names is read afresh, and the shopper is told what has changed."""
    service, desk, body = service_of(request), desk_of(request, tenant_id), await request.body()
    try:
        notice = _VERIFIERS[provider](desk.tenant, service.settings, request.headers, body)
    except BadSignature as error:
        raise _unsigned(tenant_id, provider, error) from None
    except ValidationError as error:
        log.warning("webhook_unreadable", tenant=tenant_id, provider=provider, error=error.errors()[0]["type"])
        raise ApiError(400, "invalid_webhook", "The signature is good, but the body is not an event.") from None
    actions = await take_in(desk, notice)
    if actions:
        await asyncio.wait(
            [service.background.in_background(settle(service.runner, desk, actions))], timeout=_ANSWER_WITHIN_SECONDS
        )
    return Receipt(status="duplicate" if actions is None else "accepted")


@router.get("/proxy/{tenant_id}")
@router.get("/proxy/{tenant_id}/{_subpath:path}", include_in_schema=False)
async def app_proxy(tenant_id: str, request: Request, response: Response) -> Visitor:
    """Reached through Shopify's app proxy. Gives the signed-in customer's `identity` for `POST /chat`, or null."""
    service, desk, now = service_of(request), desk_of(request, tenant_id), datetime.now(UTC)
    try:
        customer_id = proxy_customer_id(desk.tenant, service.settings, request.url.query, now)
    except BadProxySignature as error:
        raise _unsigned(tenant_id, "app proxy", error) from None
    secret, shop = service.identity_secret(desk) or "", desk.shopify
    if len(secret.encode()) < MIN_SECRET_BYTES:
        raise ApiError(503, "no_identity_secret", f"Set an identity_secret of {MIN_SECRET_BYTES} bytes or more.")
    try:
        email = await read_with_retries(lambda: shop.customer_email(customer_id)) if shop and customer_id else None
    except ProviderError as error:  # its message is for staff, and a shopper reads this reply
        log.error("sign_in_failed", tenant=tenant_id, error=str(error))
        raise ApiError(502, "provider_error", "The shop cannot say who is signed in just now.") from None
    response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
    expires = int((now + SIGNED_IN_FOR).timestamp())
    return Visitor(identity=SignedIdentity.issue(secret, tenant_id, email, expires) if email else None)


def _unsigned(tenant_id: str, source: str, error: Exception) -> ApiError:
    log.warning("signature_refused", tenant=tenant_id, source=source, error=str(error))
    return ApiError(401, "bad_signature", "The signature was not accepted. The server's log says why.")
