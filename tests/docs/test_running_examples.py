"""The manual's commands, conversations and code, run as they are printed."""

import ast
import asyncio
import hmac
import re
import shlex
import subprocess
import time

import pytest
from fastapi import FastAPI, Request

from config.mail import AlertsSection
from evaluation.simulators.loopback import serve
from memory.messaging.outbox import Letter
from tests.docs.conftest import TOKEN
from tests.docs.pages import blocks
from tests.live.conftest import seed, simulators  # noqa: F401
from tests.live.shop import tenant_with
from tests.needs import program
from tools.alert_hooks import post_to_webhook
from tools.live import connect_live
from tools.providers import OutcomeUnknown

SERVICE = re.compile(r"(?:localhost|127\.0\.0\.1):8000")
CURLS = [block for block in blocks("sh") if block.text.startswith("curl") and SERVICE.search(block.text)]
WALKTHROUGH = ("quick-start.md", "brand-gate.md")
PYTHON_PAGES = ["evaluation.md", "mail-and-alerts.md", "mcp.md", "simulators.md"]


def shell(script, folder, environment, typed=""):
    command = ["bash", "-euo", "pipefail", "-c", script.replace(".venv/bin/", "")]
    return subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True, timeout=300
    )


def converse(block, folder, environment):
    """Types the block's `you>` lines into its command, which must print the block and nothing more."""
    command, *lines = block.text.splitlines()
    typed = "".join(f"{line.removeprefix('you> ')}\n" for line in lines if line.startswith("you> "))
    chat = shell(command.removeprefix("$ "), folder, environment, typed)
    assert chat.returncode == 0, chat.stderr
    assert re.fullmatch(as_pattern(" ".join(lines).removesuffix("/quit")), " ".join(chat.stdout.split())), chat.stdout


def as_pattern(line):
    """The demo's dates move with the calendar, and codes and traces are random."""
    moving = r"\b\d{6}\b|(?:[A-Z][a-z]+day, )?[A-Z][a-z]{2,8} \d\d?\b|\d{4}-\d\d-\d\d \d\d:\d\d|\b[0-9a-f]{32}\b"
    return f"(?:{moving})".join(map(re.escape, re.split(moving, " ".join(line.split()))))


async def run_python(page, address="", **names):
    [block] = blocks("python", page=page)
    code = compile(SERVICE.sub(address, block.text), str(block), "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if awaitable := await asyncio.to_thread(eval, code, names):
        await awaitable
    return names


@pytest.mark.parametrize("block", CURLS, ids=str)
def test_a_curl_example_succeeds(block, demo, environment, tmp_path):
    curl = f'curl() {{ {shlex.quote(program("curl", "install curl"))} --fail-with-body "$@"; }}\n'
    answer = shell(curl + SERVICE.sub(demo, block.text), tmp_path, environment)
    assert answer.returncode == 0 and answer.stdout, answer.stdout + answer.stderr


@pytest.mark.parametrize("block", [b for b in blocks("console") if b.page not in WALKTHROUGH], ids=str)
def test_a_conversation_with_the_demo_goes_as_printed(block, environment, tmp_path):
    converse(block, tmp_path, environment)


def test_the_quick_start_and_the_brand_gate_go_as_printed(environment, tmp_path):
    _install, make, check = blocks("sh", page="quick-start.md")
    made = shell(make.text, tmp_path, environment)
    assert blocks("html", page="quick-start.md")[0].text in made.stdout, made.stderr

    converse(blocks("console", page="quick-start.md")[0], tmp_path, environment)

    (tmp_path / "tenants/fernhill/scenarios").mkdir()
    (tmp_path / "tenants/fernhill/scenarios/own.yaml").write_text(blocks("yaml", page="brand-gate.md")[0].text)
    checked = shell(check.text, tmp_path, environment)
    assert checked.returncode == 0 and "PASS own scenarios: 1 of 1" in checked.stdout, checked.stdout

    [replay], [report] = blocks("sh", page="brand-gate.md"), blocks("text", page="brand-gate.md")
    assert re.fullmatch(as_pattern(report.text), " ".join(shell(replay.text, tmp_path, environment).stdout.split()))


def test_every_python_example_has_a_test_here():
    assert [block.page for block in blocks("python") if block.page != "extending.md"] == PYTHON_PAGES


async def test_the_harness_runs_as_a_library():
    assert (await run_python("evaluation.md"))["results"]


async def test_the_mcp_client_reads_an_order(demo):
    result = (await run_python("mcp.md", demo, token=TOKEN))["result"]
    assert not result.is_error and "AL-1042" in result.content[0].text


@pytest.mark.parametrize(("secret", "genuine"), [("s" * 32, True), ("t" * 32, False)])
async def test_the_webhook_check_knows_our_signature(secret, genuine):
    receiver, received = FastAPI(), {}

    @receiver.post("/")
    async def receive(request: Request):
        received.update(header=request.headers["Deskhand-Signature"], body=await request.body())

    with serve(receiver) as url:
        alerts = AlertsSection(webhook_url=url, webhook_secret="s" * 32)
        await post_to_webhook(alerts, Letter("pine", "a-conversation", "", "", '{"event": "approval"}'))
    assert (await run_python("mail-and-alerts.md", hmac=hmac, time=time, secret=secret, **received))[
        "genuine"
    ] is genuine


@pytest.mark.usefixtures("simulators")
async def test_the_simulators_count_a_write_whose_reply_was_dropped(seed):  # noqa: F811
    async def cancel_an_order(settings, tools):
        async with connect_live(tenant_with(tools), settings) as providers:
            [order] = await providers.store.find_orders(
                next(o.number for o in seed.orders if o.status == "unfulfilled")
            )
            with pytest.raises(OutcomeUnknown):
                await providers.store.cancel(order, "a-key")

    await run_python("simulators.md", seed=seed, cancel_an_order=cancel_an_order)
