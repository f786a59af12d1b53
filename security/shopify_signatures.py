"""Who is signed in to a Shopify storefront, as its app proxy tells it."""

import re
from datetime import datetime
from urllib.parse import parse_qs

from config.settings import Settings
from config.tenant import Tenant
from security.signing import matches, sign

CLOCK_SKEW_SECONDS = 90


class BadProxySignature(Exception):
    """The request did not come through this tenant's app proxy just now."""


def proxy_customer_id(tenant: Tenant, settings: Settings, query: str, now: datetime) -> str | None:
    """The signed-in customer's id, or None for a guest. `query` is the raw query string; nothing else is signed."""
    account = settings.shopify_for(tenant.tools)
    if not account or not account.client_secret:
        raise BadProxySignature(f"Set {settings.setting_name(tenant.tools, 'shopify', 'client_secret')}.")
    fields = {name: ",".join(values) for name, values in parse_qs(query, keep_blank_values=True).items()}
    signature = fields.pop("signature", "")
    message = "".join(f"{name}={value}" for name, value in sorted(fields.items()))
    if not matches(signature, sign(account.client_secret.get_secret_value(), message).hex()):
        raise BadProxySignature("The signature is not Shopify's.")
    # Fields are signed with nothing between them and visitors may add their own, so a signed query can be cut up
    # another way. Each name that matters must therefore occur once in the whole message.
    if any(message.count(f"{name}=") != 1 for name in ("logged_in_customer_id", "shop", "timestamp")):
        raise BadProxySignature("The query is ambiguous.")
    if fields.get("shop") != account.shop_domain:
        raise BadProxySignature("The request is for another shop.")
    timestamp = fields.get("timestamp", "")
    if not timestamp.isdecimal() or abs(float(timestamp) - now.timestamp()) > CLOCK_SKEW_SECONDS:
        raise BadProxySignature("The request is too old.")
    # Nor may digits be moved off the end of the id, into the name of a made-up field.
    signed_id = re.search(r"logged_in_customer_id=([0-9]*)", message)
    if not signed_id or signed_id[1] != fields.get("logged_in_customer_id"):
        raise BadProxySignature("The query is ambiguous.")
    return signed_id[1] or None
