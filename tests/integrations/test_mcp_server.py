import json
import os
import sys
from contextlib import asynccontextmanager

import httpx
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth

from config.settings import Settings
from evaluation.simulators.loopback import serve
from gateway.app import create_app
from gateway.mcp_server import build_server
from tests.shop import TOKEN, Shop, write_tenant

READS = {"search", "read_document", "read_order", "read_conversation", "list_approvals", "list_handoffs"}


@pytest.fixture
async def served(root, encoder):
    """Two tenants on a real port."""
    write_tenant(root, policy={"auto_cancel_limit": 0}, alerts={"email": "team@pine.example"})
    write_tenant(root, "oak")
    app = create_app(Settings(admin_token=TOKEN, tenants_dir=root / "tenants", deskhand_home=root / "home"), encoder)
    with serve(app) as url:
        async with httpx.AsyncClient(base_url=url) as http:
            yield Shop(http, app.state.service)


@asynccontextmanager
async def connected(shop, token=TOKEN, **options):
    async with Client(str(shop.http.base_url.join("/mcp/")), auth=BearerAuth(token), **options) as client:
        yield client


async def call(client, tool, **arguments):
    """The tool's result, or the text of its error."""
    result = await client.call_tool(tool, arguments)
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_official_client_reads_documents_orders_conversations_and_approvals(served, mode):
    chat = served.chat()
    await chat.say("Please cancel order P-2001", "yes")
    async with connected(served, mode=mode) as client:
        tools = (await client.list_tools()).tools
        hit = (await call(client, "search", query="shipping cost", tenant_id="pine"))["items"][0]
        document = await call(client, "read_document", source=hit["source"], tenant_id="pine")
        order = await call(client, "read_order", number="P-2001", tenant_id="pine")
        [approval] = (await call(client, "list_approvals", tenant_id="pine"))["items"]
        conversation = await call(client, "read_conversation", session_id=approval["session_id"], tenant_id="pine")
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == dict.fromkeys(READS, True) | {
        "escalate": False
    }
    assert "$7" in hit["text"]
    assert approval["session_id"] == conversation["session_id"] == chat.conversation_id
    assert "30 days" in document["text"]
    assert order["status"] == "unfulfilled"
    assert conversation["messages"][0]["text"] == "Please cancel order P-2001"


async def test_escalating_opens_one_handoff_and_alerts_the_team_but_not_the_shopper(served):
    chat = served.chat()
    await chat.say("Where is order P-2002?")
    token = await served.token_for("agent")
    async with connected(served, token) as client:
        results = [await call(client, "escalate", session_id=chat.session, note="Looks lost") for _ in range(2)]
        [handoff] = (await call(client, "list_handoffs"))["items"]
    assert results == [{"id": handoff["id"], "status": "open"}] * 2
    assert handoff["summary"] == "Note from agent: Looks lost"
    assert [mail["to"] for mail in await served.items("/outbox")] == ["team@pine.example"]
    assert "Looks lost" not in str(await chat.history())


async def test_a_token_opens_only_its_own_tenant_and_role(served):
    elsewhere = Shop(served.http, served.service, "oak").chat()
    await elsewhere.say("Where is order P-2002?")
    token = await served.token_for("viewer")
    async with connected(served, token) as client:
        assert (await call(client, "read_order", number="P-2002", tenant_id="oak")).endswith("opens: pine.")
        assert "no such conversation" in await call(client, "read_conversation", session_id=elsewhere.session)
        assert "role `agent`" in await call(client, "escalate", session_id=elsewhere.session, note="Please look")
        assert "No document" in await call(client, "read_document", source="../tenant.yaml")
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert (await served.http.post("/mcp/", headers=headers, json={})).status_code == 401


async def test_a_token_revoked_while_its_client_is_connected_stops_working(shop):
    token = await shop.token_for("viewer")
    async with Client(build_server(shop.service, token)) as client:
        assert await call(client, "list_approvals") == {"items": []}
        await shop.staff("DELETE", f"/tokens/{(await shop.items('/tokens'))[0]['id']}")
        assert "no longer valid" in await call(client, "list_approvals")


async def test_the_command_serves_the_same_tools_on_stdio(root):
    write_tenant(root)
    environment = os.environ | {"TENANTS_DIR": str(root / "tenants"), "DESKHAND_HOME": str(root / "home")}
    command = StdioServerParameters(
        command=sys.executable, args=["-c", "import main; main.cli()", "mcp"], env=environment
    )
    async with Client(command, mode="legacy") as client:  # "auto" would put a time limit on start-up
        assert (await call(client, "read_order", number="P-2002"))["tracking"]["carrier"] == "UPS"
