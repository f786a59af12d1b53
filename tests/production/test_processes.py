"""`deskhand serve` as a real process."""

import os
import signal
import subprocess
import sys

import httpx
import psutil
import pytest

from evaluation.benchmark.servers import running
from gateway.commands.cpu_affinity import shared_out
from tests.shop import ANA, signed, until, write_tenant

START_SECONDS = 120


async def test_sigterm_lets_a_streamed_turn_finish(root, simulators, merchant):
    write_tenant(root, tools=merchant.tools)
    body = {"tenant_id": "pine", "message": "where is order P-2002?", "identity": signed(ANA)}
    with running(None, root, settings=simulators.settings) as server:
        merchant.shopify.faults.latency = 2
        url = f"http://127.0.0.1:{server.port}/chat/stream"
        async with httpx.AsyncClient(timeout=30) as http, http.stream("POST", url, json=body) as response:
            os.kill(server.pid, signal.SIGTERM)
            events = (await response.aread()).decode()
    assert response.headers["x-accel-buffering"] == "no"
    assert "1Z999AA10123456784" in events.partition("event: final")[2]


async def test_a_worker_that_cannot_restart_stops_no_other_and_returns_once_it_can(root):
    def workers():
        return [child for child in psutil.Process(server.pid).children() if "spawn_main" in str(child.cmdline())]

    def logged(words):
        return (root / f"{server.port}.log").read_text().count(words)

    folder = write_tenant(root)
    with running(None, root, workers=2) as server:
        await until(lambda: logged("Application startup complete") == 2, START_SECONDS)
        (folder / "tenant.yaml").write_text("brand: [")
        workers()[0].kill()
        await until(lambda: logged("worker_not_started"), START_SECONDS)
        write_tenant(root)
        await until(lambda: logged("Application startup complete") == 3, START_SECONDS)
        async with httpx.AsyncClient() as http:
            assert (await http.get(f"http://127.0.0.1:{server.port}/health")).status_code == 200


CLAIM = """
import os, sys
from gateway.commands.cpu_affinity import claim_core
kept = claim_core()
print(*os.sched_getaffinity(0), flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process choose its cores")
def test_workers_keep_to_a_core_each_and_a_replacement_takes_the_free_one(tmp_path, monkeypatch):
    def start():
        worker = subprocess.Popen([sys.executable, "-c", CLAIM], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return worker, set(map(int, worker.stdout.readline().split()))

    monkeypatch.setenv("DESKHAND_CORE_CLAIMS", "")
    cores = os.sched_getaffinity(0)
    with shared_out(len(cores) + 1, tmp_path):
        free, anywhere = start()
    with shared_out(len(cores), tmp_path):
        workers = [start() for _ in cores]
        workers[0][0].kill()
        workers[0][0].wait()
        replacement, its_core = start()
    for worker in (free, replacement, *(worker for worker, _ in workers)):
        worker.communicate()
    assert anywhere == cores
    assert sorted(core for _, own in workers for core in own) == sorted(cores)
    assert its_core == workers[0][1]
