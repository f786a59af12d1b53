"""Connects a live tenant to its Shopify shop, its Stripe account, or both."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING, cast

from config.base import SetupError
from config.connections import ShopifySection, variable_name
from config.settings import Settings
from config.tenant import Tenant
from tools.providers import ProviderError, Providers, Unauthorised
from tools.shopify.client import ShopifyClient
from tools.shopify.credit import CREDIT_SCOPES, LEGACY_ACCOUNTS
from tools.shopify.replacements import REPLACEMENT_SCOPE
from tools.shopify.store import ShopifyStore

if TYPE_CHECKING:
    from tools.stripe.billing import StripeBilling

SCOPES = {
    "write_orders": "reading, cancelling and refunding orders and changing addresses",
    "read_all_orders": "orders over 60 days old, such as one whose return arrives late",
    "read_merchant_managed_fulfillment_orders": "knowing whether the shop has started on an order",
    "read_third_party_fulfillment_orders": "knowing whether another warehouse has started on an order",
    "read_customers": "knowing whose an order is",
    "read_products": "the catalogue",
    "write_returns": "returns and exchanges",
    "write_order_edits": "editing orders",
    "read_legal_policies": "the shop's policies",
    REPLACEMENT_SCOPE: "replacements",
    **dict.fromkeys(CREDIT_SCOPES, "store credit"),
}


def check_credentials(tenants: Iterable[Tenant], settings: Settings) -> None:
    """Raises SetupError if a live tenant could not connect. It calls no provider."""
    live = [tenant for tenant in tenants if tenant.tools.mode == "live"]
    shared = [
        variable_name(provider, key) for provider in ("shopify", "stripe") for key in settings.credentials(provider)
    ]
    if shared and len(live) > 1:
        names = ", ".join(shared)
        raise SetupError(
            f"{names}: these serve a single live tenant, but {', '.join(tenant.id for tenant in live)} are all live. "
            "Unset them, and give each tenant its own under tools.shopify and tools.stripe in its tenant.yaml."
        )
    if problems := [f"{tenant.id}: {problem}" for tenant in live for problem in _missing_credentials(tenant, settings)]:
        raise SetupError("\n".join(problems))


def _missing_credentials(tenant: Tenant, settings: Settings) -> list[str]:
    shopify, stripe = settings.shopify_for(tenant.tools), settings.stripe_for(tenant.tools)
    if not shopify and not stripe:
        return [
            "the tenant is live but has no credentials. Set SHOPIFY_SHOP_DOMAIN and SHOPIFY_ACCESS_TOKEN, or "
            "STRIPE_SECRET_KEY, or fill in tools.shopify or tools.stripe in its tenant.yaml."
        ]
    missing = [("stripe", "secret_key")] if stripe and not stripe.secret_key else []
    if shopify:
        missing += [("shopify", key) for key in ("shop_domain", *_sign_in_keys(shopify)) if not getattr(shopify, key)]
    return [f"{settings.setting_name(tenant.tools, *setting)} is missing. Set it." for setting in missing]


def _sign_in_keys(account: ShopifySection) -> tuple[str, ...]:
    by_client = not account.access_token and (account.client_id or account.client_secret)
    return ("client_id", "client_secret") if by_client else ("access_token",)


@asynccontextmanager
async def connect_live(tenant: Tenant, settings: Settings) -> AsyncIterator[Providers]:
    """No connection is opened until a provider is used."""
    check_credentials([tenant], settings)
    store, billing, accounts = None, None, []
    async with AsyncExitStack() as stack:
        if shopify := settings.shopify_for(tenant.tools):
            url = str(settings.shopify_api_url or f"https://{shopify.shop_domain}")
            setting = " and ".join(
                settings.setting_name(tenant.tools, "shopify", key) for key in _sign_in_keys(shopify)
            )
            client = await asyncio.to_thread(ShopifyClient, shopify, url, setting)
            stack.push_async_callback(client.close)
            store = ShopifyStore(client, shopify.other_gateways)
            accounts.append(f"shopify:{shopify.shop_domain}")
        if (stripe := settings.stripe_for(tenant.tools)) and stripe.secret_key:
            key = stripe.secret_key.get_secret_value()
            billing = await asyncio.to_thread(_stripe_billing, key, tenant, settings, stack)
            # Stripe's ids are unique across accounts, so only test against live matters, and a key can be rolled.
            accounts.append("stripe:test" if "_test_" in key else "stripe:live")
        yield Providers(store, billing, " ".join(accounts))


def _stripe_billing(key: str, tenant: Tenant, settings: Settings, stack: AsyncExitStack) -> "StripeBilling":
    from tools.stripe.billing import StripeBilling
    from tools.stripe.client import StripeClient

    url = str(settings.stripe_api_url).rstrip("/") if settings.stripe_api_url else None
    client = StripeClient(key, url, settings.setting_name(tenant.tools, "stripe", "secret_key"))
    stack.push_async_callback(client.close)
    return StripeBilling(client, tenant.currency)


async def check_connections(tenant: Tenant, providers: Providers) -> list[str]:
    """Tries each live provider, and gives what the operator must mend."""
    checks = []
    if isinstance(providers.store, ShopifyStore):
        checks.append(_check_shopify(tenant, providers.store))
    if providers.billing and tenant.tools.mode == "live":
        checks.append(_check_stripe(cast("StripeBilling", providers.billing)))
    problems = []
    for check in checks:
        try:
            problems += await check
        except ProviderError as error:
            problems.append(str(error))
    return problems


async def _check_shopify(tenant: Tenant, store: ShopifyStore) -> list[str]:
    installation = await store.installation()
    policy = tenant.policy
    gives_credit = policy.store_credit_bonus_percent is not None or policy.price_adjustment_as == "store_credit"
    used = dict.fromkeys(CREDIT_SCOPES, gives_credit)
    used[REPLACEMENT_SCOPE] = "replace_items" not in tenant.tools.disabled
    problems = [
        f"Shopify: the app lacks the scope {scope}, needed for {use}."
        for scope, use in SCOPES.items()
        if used.get(scope, True) and scope not in installation.scopes
    ]
    if not problems:
        try:
            await store.newest_order()
        except Unauthorised as error:
            problems.append(f"{error} The app also needs access to protected customer data.")
    if gives_credit and not installation.credit_is_spendable:
        problems.append(f"Shopify: {LEGACY_ACCOUNTS}. Upgrade them, or take store credit out of `policy`.")
    if installation.currency != tenant.currency:
        problems.append(
            f"Shopify: the shop sells in {installation.currency}, but the tenant's limits are in {tenant.currency}. "
            f"Set `currency: {installation.currency}` in tenant.yaml."
        )
    return problems


async def _check_stripe(billing: "StripeBilling") -> list[str]:
    return [f"Stripe: the key lacks the permission {name}." for name in await billing.missing_permissions()]
