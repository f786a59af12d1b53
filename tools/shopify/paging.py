"""Connections, whose first page comes with their owner and whose rest is fetched only if there is one."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass

from tools.shopify.client import Json, ShopifyClient

PAGE_INFO = "pageInfo { hasNextPage endCursor }"
LATER_PAGE_SIZE = 100

PageAfter = Callable[[str], Awaitable[Json]]


@dataclass(frozen=True)
class Connection:
    """Formats as its own selection. Its owner must select `id`."""

    owner: str
    field: str
    size: int
    selection: str

    def __str__(self) -> str:
        return f"{self.field}(first: {self.size}) {{ {PAGE_INFO} nodes {{ {self.selection} }} }}"

    @property
    def later_page(self) -> str:
        return f"""query($id: ID!, $after: String) {{ node(id: $id) {{ ... on {self.owner} {{
            page: {self.field}(first: {LATER_PAGE_SIZE}, after: $after) {{ {PAGE_INFO} nodes {{ {self.selection} }} }}
        }} }} }}"""


async def pages(page: Json, page_after: PageAfter, limit: int | None = None) -> AsyncIterator[list[Json]]:
    """Each page's nodes, until there are `limit` of them."""
    seen = len(page["nodes"])
    yield page["nodes"]
    while page["pageInfo"]["hasNextPage"] and (limit is None or seen < limit):
        page = await page_after(page["pageInfo"]["endCursor"])
        seen += len(page["nodes"])
        yield page["nodes"]


async def all_nodes(page: Json, page_after: PageAfter, limit: int | None = None) -> list[Json]:
    return [node async for nodes in pages(page, page_after, limit) for node in nodes]


class Pager:
    def __init__(self, client: ShopifyClient, connections: Iterable[Connection]) -> None:
        self._client = client
        self._connections = {connection.field: connection for connection in connections}

    async def whole(self, node: Json) -> Json:
        """`node` with each connection in it, at any depth, turned into the list of all its nodes."""
        for field, value in node.items():
            if field in self._connections and isinstance(value, dict):
                node[field] = value = await self._rest(self._connections[field], node["id"], value)
            for child in value if isinstance(value, list) else ():
                if isinstance(child, dict):
                    await self.whole(child)
        return node

    async def _rest(self, connection: Connection, owner_id: str, first_page: Json) -> list[Json]:
        async def page_after(cursor: str) -> Json:
            return dict((await self._client.read(connection.later_page, id=owner_id, after=cursor))["node"]["page"])

        return await all_nodes(first_page, page_after)
