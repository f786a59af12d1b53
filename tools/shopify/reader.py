"""Reads from a Shopify shop."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from tools.commerce import Order, Product, Units, confirmation_key, number_key
from tools.providers import MOST_ORDERS
from tools.search_syntax import term
from tools.shopify import graphql_documents as graphql
from tools.shopify.client import Json, ShopifyClient
from tools.shopify.paging import Pager, all_nodes, pages
from tools.shopify.payments import KNOWN_GATEWAYS
from tools.shopify.records import email_of, to_order, to_product

PRODUCTS_PER_REQUEST = 20


@dataclass(frozen=True)
class ShopPolicy:
    title: str
    html: str
    url: str


@dataclass(frozen=True)
class Installation:
    currency: str
    scopes: frozenset[str]
    """With each read scope that a write scope implies."""
    credit_is_spendable: bool


class ShopifyReader:
    def __init__(self, client: ShopifyClient, other_gateways: Set[str]) -> None:
        self._client = client
        self._pager = Pager(client, graphql.CONNECTIONS)
        self._gateways = KNOWN_GATEWAYS | other_gateways
        self._affixes = ("#", "")  # of order numbers; every search brings the shop's own

    async def order(self, order_id: str) -> Order | None:
        node = await self._order_node(order_id)
        return self._to_order(node) if node else None

    async def find_orders(self, reference: str) -> list[Order]:
        if not (number := number_key(reference)):
            return []

        async def search() -> list[Order]:
            names = dict.fromkeys([reference.strip(), number, number.join(self._affixes)])
            terms = [term("name", name) for name in names]
            terms += [term("confirmation_number", code)] if (code := confirmation_key(reference)) else []
            found = await self._search(" OR ".join(terms), page_size=4)
            return [order for order in found if order.answers_to(reference)]

        assumed = self._affixes
        return await search() or (await search() if self._affixes != assumed else [])

    async def orders_of(self, email: str) -> list[Order]:
        if not (email := email.strip().lower()):
            return []
        return [order for order in await self._search(term("email", email), page_size=10) if order.email == email]

    async def products(self) -> list[Product]:
        """Each page is converted as it arrives, so that a long catalogue never holds the event loop for long."""

        async def page_after(cursor: str | None) -> Json:
            return dict((await self._client.read(graphql.PRODUCTS, after=cursor))["products"])

        listed = pages(await page_after(None), page_after)
        return [
            product async for nodes in listed for product in await self._on_sale(nodes) if product.status == "active"
        ]

    async def products_by_id(self, product_ids: Sequence[str]) -> list[Product]:
        ids = [product_id for product_id in dict.fromkeys(product_ids) if _is_id("Product", product_id)]
        nodes = []
        for start in range(0, len(ids), PRODUCTS_PER_REQUEST):
            batch = ids[start : start + PRODUCTS_PER_REQUEST]
            nodes += (await self._client.read(graphql.PRODUCTS_BY_ID, ids=batch))["nodes"]
        return await self._on_sale([node for node in nodes if node])

    async def has_stock(self, variants: Units) -> bool:
        """Whether that many of each are on sale, by variant id."""
        if not all(_is_id("ProductVariant", variant) for variant in variants):
            return False
        nodes = (await self._client.read(graphql.STOCK, ids=list(variants)))["nodes"]
        return all(node and _can_supply(node, variants[node["id"]]) for node in nodes)

    async def policies(self) -> list[ShopPolicy]:
        policies = (await self._client.read(graphql.POLICIES))["shop"]["shopPolicies"]
        return [ShopPolicy(policy["title"], policy["body"], policy["url"]) for policy in policies if policy["body"]]

    async def customer_email(self, customer_id: str) -> str | None:
        """`customer_id` is the number that the app proxy gives."""
        if not _is_id("Customer", global_id := f"gid://shopify/Customer/{customer_id}"):
            return None
        return email_of((await self._client.read(graphql.CUSTOMER, id=global_id))["customer"])

    async def installation(self) -> Installation:
        data = await self._client.read(graphql.INSTALLATION)
        scopes = frozenset(scope["handle"] for scope in data["currentAppInstallation"]["accessScopes"])
        scopes |= {scope.replace("write_", "read_") for scope in scopes}
        accounts = data["shop"]["customerAccountsV2"]["customerAccountsVersion"]
        return Installation(data["shop"]["currencyCode"], scopes, accounts == "NEW_CUSTOMER_ACCOUNTS")

    async def newest_order(self) -> Order | None:
        nodes = (await self._client.read(graphql.ORDERS, search="", first=1, after=None))["orders"]["nodes"]
        return self._to_order(await self._pager.whole(nodes[0])) if nodes else None

    def _to_order(self, node: Json) -> Order:
        return to_order(node, self._gateways)

    async def _order_node(self, order_id: str) -> Json | None:
        if not _is_id("Order", order_id):
            return None
        node = (await self._client.read(graphql.ORDER, id=order_id))["order"]
        return await self._pager.whole(node) if node else None

    async def _search(self, search: str, page_size: int) -> list[Order]:
        """Shopify matches loosely, and ignores a filter that it cannot read. Callers compare exactly."""

        async def page_after(cursor: str | None) -> Json:
            data = await self._client.read(graphql.ORDERS, search=search, first=page_size, after=cursor)
            self._affixes = (data["shop"]["orderNumberFormatPrefix"], data["shop"]["orderNumberFormatSuffix"])
            return dict(data["orders"])

        nodes = await all_nodes(await page_after(None), page_after, MOST_ORDERS)
        return [self._to_order(await self._pager.whole(node)) for node in nodes]

    async def _on_sale(self, nodes: list[Json]) -> list[Product]:
        return [to_product(await self._pager.whole(node)) for node in nodes if _is_on_sale(node)]


def _is_on_sale(product: Json) -> bool:
    return bool(product["status"] == "UNLISTED" or (product["status"] == "ACTIVE" and product["publishedAt"]))


def _can_supply(variant: Json, quantity: int) -> bool:
    counted = variant["inventoryItem"]["tracked"] and variant["inventoryPolicy"] == "DENY"
    enough = not counted or (variant["inventoryQuantity"] or 0) >= quantity
    return bool(enough and variant["availableForSale"] and _is_on_sale(variant["product"]))


def _is_id(kind: str, text: str) -> bool:
    return re.fullmatch(rf"gid://shopify/{kind}/[0-9]+", text) is not None
