"""`deskhand serve` with two workers, watched by a real Prometheus with the configuration that is shipped."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest
import stamina
import yaml

from evaluation.benchmark.servers import running
from evaluation.simulators.chat_model import ChatSimulator
from evaluation.simulators.loopback import serve
from observability.metrics import shared_by_workers
from tests.needs import program
from tests.shop import ANA, TOKEN, Shop, until, write_tenant
from tests.telemetry.collector import Collector
from tests.telemetry.scraping import MISSING_JACKET, QUESTION, rate, scrape, total

DEPLOYMENTS = Path(__file__).parents[2] / "deployments"
ALERTS = DEPLOYMENTS / "prometheus" / "alerts.yml"
HOW_TO_GET_IT = "apt-get install prometheus"


@pytest.fixture(scope="module")
def langsmith():
    collector = Collector()
    with serve(collector) as collector.url:
        yield collector


@pytest.fixture(scope="module")
def server(tmp_path_factory, trained_cache, langsmith):
    root = tmp_path_factory.mktemp("served")
    (root / "home").mkdir()
    (root / "home" / "cache").symlink_to(trained_cache)
    write_tenant(root)
    switches = dict.fromkeys(("langchain_tracing", "langchain_tracing_v2"), "true")
    tracing = switches | {"langchain_endpoint": langsmith.url, "langchain_api_key": "collector-key"}
    tokens = {"admin_token": TOKEN, "metrics_token": "scraper-token"}
    with (
        ChatSimulator().serving() as model,
        running(None, root, 2, model | tracing | tokens | {"llm_use": "always"}) as server,
    ):
        yield server


@pytest.fixture
async def shop(server):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{server.port}", timeout=120) as http:
        yield Shop(http, None)


@contextmanager
def prometheus(folder, target):
    config = yaml.safe_load((DEPLOYMENTS / "prometheus" / "prometheus.yml").read_text())
    [job] = config["scrape_configs"]
    job["static_configs"][0]["targets"], job["authorization"]["credentials_file"] = [target], "token"
    config["global"]["scrape_interval"] = "1s"
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    (folder / "token").write_text("scraper-token\n")
    (folder / ALERTS.name).symlink_to(ALERTS)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    options = ["--config.file=prometheus.yml", "--storage.tsdb.path=data", f"--web.listen-address={address}"]
    process = subprocess.Popen([program("prometheus", HOW_TO_GET_IT), *options], cwd=folder)
    try:
        with httpx.Client(base_url=f"http://{address}/api/v1") as api:
            yield api
    finally:
        process.kill()
        process.wait()


@stamina.retry(on=(httpx.HTTPError, AssertionError), attempts=None, timeout=60, wait_max=0.3)
def expect_data(api, queries):
    def numbers(query):
        series = api.get("/query", params={"query": query}).raise_for_status().json()["data"]["result"]
        return [one for one in series if one["value"][1] != "NaN"]

    assert [query for query in queries if not numbers(query)] == []


def dashboard_queries():
    dashboard = (DEPLOYMENTS / "grafana" / "dashboards" / "deskhand.json").read_text()
    for variable, value in {"$tenant": "pine", "$__rate_interval": "5m", "$__range": "1h"}.items():
        dashboard = dashboard.replace(variable, value)
    return [target["expr"] for panel in json.loads(dashboard)["panels"] for target in panel.get("targets", ())]


def workers_serving(server, response):
    client = response.extensions["network_stream"].get_extra_info("client_addr")
    return {w.pid for w in psutil.Process(server.pid).children() if client in [c.raddr for c in w.net_connections()]}


async def test_any_worker_reports_the_sum_of_all(shop, server):
    turns, heard_from = total(await scrape(shop), "turns_total"), set()
    async with asyncio.timeout(120):
        while len(heard_from) < 2:
            async with httpx.AsyncClient(base_url=shop.http.base_url, timeout=120) as one_connection:
                one_worker = Shop(one_connection, None)
                heard_from |= workers_serving(server, await one_worker.chat().post("hello"))
                turns += 1
                assert total(await scrape(one_worker), "turns_total") == turns


async def test_langchain_sends_no_trace_of_its_own(shop, langsmith):
    reply = await shop.chat().say(f"{QUESTION} I am {ANA}")
    await until(lambda: len(langsmith.trace(reply)) > 1)
    runs = langsmith.trace(reply)

    assert (runs[0]["inputs"]["message"], runs[0]["session_name"]) == (f"{QUESTION} I am [email]", "deskhand")
    usage = [run["outputs"]["usage_metadata"] for run in runs if run["run_type"] == "llm"]
    assert sum(call["input_tokens"] for call in usage) == reply["usage"]["input_tokens"] > 0
    assert all("tenant:pine" in run["tags"] for run in langsmith.runs.values())
    assert [text for text in (ANA, "ChatOpenAI", "langgraph", "<data name") if text in langsmith.everything] == []


async def test_prometheus_scrapes_the_service_and_every_panel_has_data(shop, server, tmp_path):
    async def converse():
        chat = shop.chat()
        await chat.say(QUESTION, *["where is order P-2003?"] * 3)  # one of two workers must read it from its cache
        await rate(chat, await chat.say(MISSING_JACKET, "no"), "up")

    with prometheus(tmp_path, f"127.0.0.1:{server.port}") as api:
        await converse()
        expect_data(api, ["deskhand_ratings_total"])
        await converse()
        expect_data(api, dashboard_queries())

        rules = [rule for group in api.get("/rules").json()["data"]["groups"] for rule in group["rules"]]
        expect_data(api, {name for rule in rules for name in re.findall(r"deskhand_\w+", rule["query"])})
        assert len(rules) == ALERTS.read_text().count("- alert:")


def test_the_alerts_fire_when_they_should_and_not_before():
    command = [program("promtool", HOW_TO_GET_IT), "test", "rules", Path(__file__).with_name("alert_cases.yml")]
    outcome = subprocess.run(command, capture_output=True, text=True)
    assert outcome.returncode == 0, outcome.stdout + outcome.stderr


def test_a_throwaway_service_inside_a_worker_counts_nothing():
    worker = """
from config.telemetry import TelemetrySettings
from observability.metrics import Metrics

own, throwaway = Metrics(TelemetrySettings()), Metrics(TelemetrySettings.model_construct())
own.request("/chat", 200, 0.1)
throwaway.request("/chat/stream", 200, 0.1)
print(own.exposition().decode())
"""
    with shared_by_workers():
        metrics = subprocess.check_output([sys.executable, "-c", worker], cwd=DEPLOYMENTS.parent, text=True)
    assert total(metrics, "http_requests_total") == 1
