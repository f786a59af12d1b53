"""Checks and reads Stripe's webhooks."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import BaseModel

from config.settings import Settings
from config.tenant import Tenant
from tools.notices import BadSignature, Notice


class _Event(BaseModel):
    id: str
    type: str
    data: dict[str, object] = {}


def verify(tenant: Tenant, settings: Settings, headers: Mapping[str, str], body: bytes) -> Notice:
    account = settings.stripe_for(tenant.tools)
    if not account or not account.webhook_secret:
        raise BadSignature(f"Set {settings.setting_name(tenant.tools, 'stripe', 'webhook_secret')} to accept webhooks.")
    import stripe  # slow to load, and only tenants that use Stripe get this far

    signature = next((value for name, value in headers.items() if name.lower() == "stripe-signature"), None)
    secret = account.webhook_secret.get_secret_value()
    try:
        stripe.WebhookSignature.verify_header(body, signature, secret, stripe.Webhook.DEFAULT_TOLERANCE)
    except (stripe.SignatureVerificationError, UnicodeError):
        raise BadSignature("The signature is not Stripe's, or is over five minutes old.") from None
    event = _Event.model_validate_json(body)
    notice = Notice(f"stripe:{event.id}", event.type)
    match event.data.get("object"):
        case {"object": "charge", "id": charge} | {"object": "refund" | "dispute", "charge": str(charge)}:
            return replace(notice, subject="charge", record_id=charge)
        case {"object": "subscription", "id": subscription} | {
            "object": "invoice",
            "parent": {"subscription_details": {"subscription": subscription}},
        }:
            return replace(notice, subject="subscription", record_id=subscription)
    return notice
