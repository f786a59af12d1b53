"""Calls the read-only tools that a tenant lends from its own MCP servers."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Collection, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from config.loading import TENANT_FILE
from config.own_tools import McpServer, OwnTool
from config.problems import suggestion
from config.tenant import Tenant
from tools.providers import ProviderError, Refused, Unavailable

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import Tool

TIMEOUT_SECONDS = 8


@dataclass(frozen=True)
class LentTool:
    name: str
    rules: OwnTool
    server_name: str
    server: McpServer

    async def call(self, question: str, customer: str | None, inputs: Mapping[str, str]) -> str:
        """`customer` is a verified shopper's email, or None. The result is data, whatever it says.

        Of the `inputs` that a procedure collected, the tool gets those that it has an argument for.
        """
        rules, arguments = self.rules, dict(self.rules.arguments)
        if rules.question_argument:
            arguments[rules.question_argument] = question
        if rules.customer_argument:
            if customer is None:
                raise Refused(f"{self.name} is only for a verified shopper.")
            arguments[rules.customer_argument] = customer
        async with _connected(self.server_name, self.server) as client:
            # Asked each time, since a server can change what a name does.
            fault = next(self.faults(offered := await _offered(client), inputs), None)
            taken = {} if fault else offered[self.name].input_schema.get("properties", {})
            arguments = {name: value for name, value in inputs.items() if name in taken} | arguments
            result = None if fault else await client.call_tool(self.name, arguments)
        if result is None:
            raise Refused(fault)
        text = "\n".join(block.text for block in result.content if block.type == "text")
        if result.is_error:
            raise Refused(f"{self.server_name}/{self.name} answered with an error: {text[:200]}")
        return text

    def faults(self, offered: "dict[str, Tool]", inputs: Collection[str]) -> Iterator[str]:
        """How the tool that the server offers differs from the one in tenant.yaml."""
        where = f"{TENANT_FILE}: mcp_servers.{self.server_name}.tools.{self.name}"
        if (tool := offered.get(self.name)) is None:
            yield f"{where}: the server has no such tool; {suggestion(self.name, sorted(offered))}"
            return
        hints = tool.annotations
        if hints and not hints.read_only_hint and (hints.read_only_hint is False or hints.destructive_hint):
            yield f"{where}: the server says that this tool changes things. Only read-only tools can be used."
        taken, given = tool.input_schema.get("properties", {}), self.rules.argument_names
        # A server that ignored a misspelt customer argument might answer about every customer.
        for name in (name for name in given if name not in taken):
            yield f"{where}: it takes no argument `{name}`; {suggestion(name, sorted(taken))}"
        for name in (name for name in tool.input_schema.get("required", []) if name not in (*given, *inputs)):
            yield f"{where}: it needs the argument `{name}`; give it a value under `arguments`"


def lent_tools(tenant: Tenant) -> dict[str, LentTool]:
    servers = tenant.mcp_servers.items()
    return {
        name: LentTool(name, rules, owner, server) for owner, server in servers for name, rules in server.tools.items()
    }


async def check_servers(tenant: Tenant) -> list[str]:
    """Lists each server's tools, and calls none."""
    problems = []
    for name, server in tenant.mcp_servers.items():
        try:
            async with _connected(name, server) as client:
                offered = await _offered(client)
        except ProviderError as error:
            problems.append(str(error))
            continue
        for tool in (each for each in lent_tools(tenant).values() if each.server_name == name):
            uses = [each.inputs for each in tenant.procedures.values() if each.tool == tool.name] or [[]]
            problems += dict.fromkeys(fault for inputs in uses for fault in tool.faults(offered, inputs))
    return problems


@asynccontextmanager
async def _connected(name: str, server: McpServer) -> AsyncIterator["Client"]:
    await asyncio.to_thread(importlib.import_module, "mcp.client.oauth")  # it takes a second to load
    from mcp import Client
    from mcp.client.oauth import BearerAuth

    auth = server.token and BearerAuth(server.token.get_secret_value(), allow_insecure_http=True)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS), Client(str(server.url), auth=auth or None) as client:
            yield client
    except Exception as error:  # the SDK lets its transport's and its parser's errors through, some in groups
        cause: BaseException = error
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        raise Unavailable(
            f"{TENANT_FILE}: mcp_servers.{name}: the server cannot be used ({type(cause).__name__}). "
            "Check its url and token."
        ) from None


async def _offered(client: "Client") -> "dict[str, Tool]":
    page = await client.list_tools()
    tools = list(page.tools)
    while page.next_cursor:
        page = await client.list_tools(cursor=page.next_cursor)
        tools += page.tools
    return {tool.name: tool for tool in tools}
