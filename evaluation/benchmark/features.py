"""Every other feature, through the interface that its users call, in a small shop and a large one."""

import io
import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from PIL import Image

from evaluation.benchmark.rows import Row, ratio
from evaluation.benchmark.servers import by_mail, environment, identity, running
from evaluation.benchmark.shop import OPERATOR, REMEDIES, Messages, add_claimants, add_mailbox, claimants, write_tenant
from evaluation.rag.scale import write_documents

_SHOPPER = "sam@example.com"
_COMMAND_TRIES = 3
_REQUESTS = {
    "track_order": "where is my sweater?",
    "missing_delivery": "AL-1018 says delivered but it never came",
    "cancel_order": "cancel order AL-1057",
    "change_address": "send AL-1057 to 12 Oak Street, Denver, CO 80203 instead",
    "edit_order": "remove the socks from order AL-1057",
    "return_items": "I want to return the mug from AL-1018",
    "exchange_items": "exchange the tee in AL-1018 for a large",
    "refund_status": "has my refund gone through?",
    "duplicate_charge": "I was charged twice for the candle club",
    "subscription": "pause my subscription",
    "policy_question": "how long does standard shipping take?",
    "product_question": "do you have the linen shirt in blue?",
    "recall": "what did I ask you last time?",
    "warranty_claim": "I want to make a warranty claim for the mug in AL-1018",
    "human": "can I talk to a person?",
}
_STORY = "I bought it for my sister, who saw one last week and has been asking about it every day since. "
_MCP_CALLS = {"search": {"query": "returns"}, "read_order": {"number": "AL-1018"}, "list_handoffs": {}}
_STAFF_ROUTES = ("search?q=returns", "orders?number=AL-1018", f"billing?email={_SHOPPER}", "inbox", "documents")
_MCP_HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}


@dataclass(frozen=True)
class _Size:
    orders: int
    own_orders: int
    products: int
    passages: int
    sentences: int
    photo: tuple[int, int]


_SIZES = {"small": _Size(200, 0, 0, 0, 2, (640, 480)), "large": _Size(100_000, 250, 5000, 5000, 39, (4000, 3000))}


def features(folder: Path, rounds: int) -> Iterator[Row]:
    times = defaultdict[str, dict[str, float]](dict)
    headers = {"Authorization": f"Bearer {OPERATOR}", "Accept": "application/json, text/event-stream"}
    for name, size in _SIZES.items():
        write_tenant(folder / name / "tenants" / "shop", size.orders, size.products, {_SHOPPER: size.own_orders})
        add_mailbox(folder / name / "tenants" / "shop")
        add_claimants(folder / name / "tenants" / "shop", rounds // 10 * len(REMEDIES))
        write_documents(folder / name / "tenants" / "shop" / "knowledge" / "more", size.passages)
        with (
            running(None, folder / name, settings={"admin_token": OPERATOR}) as server,
            httpx.Client(base_url=server.url, headers=headers, timeout=60) as http,
        ):
            for feature, call in _calls(http, size):
                times[feature][name] = _median(call, rounds // 10)
        for feature, call in _commands(folder / name):
            times[feature][name] = _median(call, _COMMAND_TRIES)
    for feature, seconds in times.items():
        small, large = seconds.values()
        yield ratio(feature, large, small, f"small {small * 1000:.1f} ms, large {large * 1000:.1f} ms")


def _median(call: Callable[[], object], tries: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        call()
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(tries))


def _calls(http: httpx.Client, size: _Size) -> Iterator[tuple[str, Callable[[], object]]]:
    dressed, photo = Messages(2).dressed, io.BytesIO()
    Image.effect_noise(size.photo, 20).convert("RGB").save(photo, "JPEG")

    def post(route: str, **request: Any) -> str:
        return http.post(route, **request).raise_for_status().text

    def say(route: str, intent: str, message: str) -> None:
        body = {"tenant_id": "shop", "message": dressed(message), "identity": identity("shop", _SHOPPER)}
        _expect(f'"intent":"{intent}"', post(route, json=body))

    claiming = claimants()

    def obtain(message: str, action: str) -> None:
        number, email = next(claiming)
        body = {"tenant_id": "shop", "message": message.format(number), "identity": identity("shop", email)}
        _expect(f'"action":"{action}"', proposed := post("/chat", json=body))
        yes = body | {"message": "yes", "session_id": json.loads(proposed)["session_id"]}
        calls = json.loads(post("/chat", json=yes))["tool_calls"]
        _expect(f"{action} ok", ", ".join(f"{call['tool']} {call['status']}" for call in calls))

    def call_tool(name: str) -> None:
        request = _rpc("tools/call", {"name": name, "arguments": _MCP_CALLS[name]})
        _expect('"isError":false', post("/mcp/", json=request))

    for intent, message in _REQUESTS.items():
        yield f"chat: {intent}", partial(say, "/chat", intent, message)
    for remedy, asked in REMEDIES.items():
        yield f"chat: {remedy}, asked and confirmed", partial(obtain, *asked)
    letter = f"Where is order AL-1042? {_STORY * size.sentences}"
    yield "chat: a long message", partial(say, "/chat", "track_order", letter)
    upload = {"data": {"tenant_id": "shop"}, "files": {"file": photo.getvalue()}}
    yield "chat: a photo", lambda: post("/chat/attachments", **upload)
    for intent in ("track_order", "policy_question"):
        yield f"SSE: {intent}", partial(say, "/chat/stream", intent, _REQUESTS[intent])
    yield "email: track_order", lambda: _expect("UPS", by_mail(http, _SHOPPER, dressed("Where is order AL-1042?")))
    for name in _MCP_CALLS:
        yield f"MCP: {name}", partial(call_tool, name)
    for route in _STAFF_ROUTES:
        yield f"staff: {route.partition('?')[0]}", partial(_get, http, f"/admin/shop/{route}")
    for route in ("/metrics", "/widget.js"):
        yield route, partial(_get, http, route)


def _commands(folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    def run(expected: str, *arguments: str, typed: str = "") -> None:
        command = [sys.executable, "-m", "main", *arguments]
        done = subprocess.run(command, input=typed, capture_output=True, text=True, cwd=folder, env=environment(folder))
        _expect(expected, done.stdout + done.stderr)

    yield "deskhand --help", partial(run, "Usage", "--help")
    yield "deskhand search", partial(run, "30 days", "search", "how long do I have to return an item")
    yield "deskhand ingest", partial(run, "0 indexed", "ingest")
    yield "deskhand check", partial(run, "shop: ", "check")
    yield "deskhand chat", partial(run, "UPS", "chat", "--email", _SHOPPER, typed="where is AL-1042?\n")
    yield "deskhand mcp", partial(run, "serverInfo", "mcp", typed=json.dumps(_rpc("initialize", _MCP_HELLO)) + "\n")
    yield "deskhand replay", partial(run, "the same", "replay", "--limit", "100")


def _get(http: httpx.Client, route: str) -> None:
    http.get(route).raise_for_status()


def _rpc(method: str, params: dict[str, Any]) -> dict[str, Any]:
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def _expect(words: str, reply: str) -> None:
    """A wrong answer is not timed, however fast."""
    if words not in reply:
        raise RuntimeError(f"Expected {words} in: {reply[-2000:]}")
