"""Checks and reads Shopify's webhooks."""

import base64
import hashlib
import hmac
from collections.abc import Mapping
from dataclasses import replace

from pydantic import BaseModel

from config.settings import Settings
from config.tenant import Tenant
from tools.notices import BadSignature, Notice, Subject

# The topic is in an unsigned header, so each of these must also have the field that only its own body has.
_CUSTOMER_TOPICS: dict[str, tuple[Subject, str]] = {
    "customers/data_request": ("export_customer", "orders_requested"),
    "customers/redact": ("erase_customer", "orders_to_redact"),
}
_CATALOGUE_RESOURCES = ("products", "inventory_levels", "inventory_items", "variants")
_ORDER_PARTS = ("refunds", "fulfillments", "fulfillment_events", "order_transactions", "disputes", "returns")


class _Record(BaseModel):
    id: int | str | None = None
    order_id: int | str | None = None


class _Change(_Record):
    order: _Record | None = None
    order_edit: _Record | None = None


class _Customer(BaseModel):
    email: str | None = None


class _PrivacyRequest(BaseModel, extra="allow"):
    shop_domain: str | None = None
    customer: _Customer | None = None


def verify(tenant: Tenant, settings: Settings, headers: Mapping[str, str], body: bytes) -> Notice:
    header = {name.lower().removeprefix("x-shopify-"): value for name, value in headers.items()}
    account = settings.shopify_for(tenant.tools)
    if not account or not (secrets := [secret for secret in (account.client_secret, account.webhook_secret) if secret]):
        raise BadSignature(
            f"Set {settings.setting_name(tenant.tools, 'shopify', 'webhook_secret')} to accept webhooks."
        )
    expected = (base64.b64encode(hmac.digest(secret.get_secret_value().encode(), body, "sha256")) for secret in secrets)
    if not any(hmac.compare_digest(signature, header.get("hmac-sha256", "").encode()) for signature in expected):
        raise BadSignature("The signature is not Shopify's.")
    if header.get("shop-domain") != account.shop_domain:  # an app signs for all its shops with one secret
        raise BadSignature("The webhook is about another shop.")
    topic = header.get("topic", "")
    event = header.get("event-id") or header.get("webhook-id") or hashlib.sha256(body).hexdigest()
    notice = Notice(f"shopify:{topic}:{event}", topic)  # one event may be sent under several topics
    if topic in _CUSTOMER_TOPICS or topic == "shop/redact":
        return _privacy_request(notice, _PrivacyRequest.model_validate_json(body), account.shop_domain)
    return _change(notice, _Change.model_validate_json(body))


def _privacy_request(notice: Notice, payload: _PrivacyRequest, shop_domain: str | None) -> Notice:
    if payload.shop_domain != shop_domain:
        raise BadSignature("The webhook is about another shop.")
    if notice.topic in _CUSTOMER_TOPICS:
        subject, own_field = _CUSTOMER_TOPICS[notice.topic]
        if payload.customer and own_field in payload.model_fields_set:
            return replace(notice, subject=subject, email=(payload.customer.email or "").lower() or None)
    elif "customer" not in payload.model_fields_set:
        return replace(notice, subject="erase_shop")
    raise BadSignature("The body does not belong to the topic.")


def _change(notice: Notice, payload: _Change) -> Notice:
    resource = notice.topic.partition("/")[0]
    if resource in _CATALOGUE_RESOURCES:
        return replace(notice, subject="catalogue")
    order_id = None
    if resource == "orders":
        order_id = (payload.order_edit.order_id if payload.order_edit else None) or payload.id
    elif resource in _ORDER_PARTS:
        order_id = payload.order_id or (payload.order.id if payload.order else None)
    return replace(notice, subject="order", record_id=f"gid://shopify/Order/{order_id}") if order_id else notice
