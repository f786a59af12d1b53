"""Copies a live shop's policies into the folder that its knowledge is indexed from."""

import asyncio
import html
from pathlib import Path
from typing import TYPE_CHECKING, cast

from config.tenant import Tenant
from rag.ingestion.sources import mirror, slug
from tools.providers import Providers
from tools.retrying import read_with_retries

if TYPE_CHECKING:  # a mock tenant never loads a provider's client
    from tools.shopify.store import ShopifyStore


def shopify_of(tenant: Tenant, providers: Providers) -> "ShopifyStore | None":
    return cast("ShopifyStore | None", providers.store) if tenant.tools.mode == "live" else None


async def sync_policies(shop: "ShopifyStore | None", folder: Path) -> None:
    """If the shop cannot be read, this raises ProviderError and the last copy stays."""
    policies = await read_with_retries(shop.policies) if shop else []
    pages = {
        f"shopify-{slug(policy.title.lower())}.html": (
            f'<meta charset="utf-8"><h1>{html.escape(policy.title)}</h1>{policy.html}'.encode()
        )
        for policy in policies
    }
    await asyncio.to_thread(mirror, folder, "shopify-*.html", pages.items())
