"""Starts the servers that are timed, each in a process of its own on loopback."""

import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from typing import Any

import httpx
import psutil

from config.settings import Settings
from evaluation.backing import free_port
from evaluation.benchmark.shop import SECRET
from security.identity import SignedIdentity

FLOOR = "evaluation.benchmark.floor"
_START_SECONDS, _LETTER_SECONDS = 600, 60


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def megabytes(self) -> float:
        return float(psutil.Process(self.pid).memory_info().rss) / 2**20

    @property
    def processor_seconds(self) -> float:
        parent = psutil.Process(self.pid)
        return float(sum(sum(process.cpu_times()[:2]) for process in [parent, *parent.children()]))


class Client:
    """One kept-alive connection, on the standard library's client, which adds less time of its own than others."""

    def __init__(self, server: Server, tenant: str = "shop") -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.tenant = tenant

    def say(self, message: str, email: str | None = None, session: str | None = None) -> tuple[float, dict[str, Any]]:
        """The seconds that it took, and the reply."""
        signed = email and identity(self.tenant, email)
        body = json.dumps({"tenant_id": self.tenant, "message": message, "identity": signed, "session_id": session})
        began = time.perf_counter()
        self._connection.request("POST", "/chat", body.encode(), {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        content, seconds = response.read(), time.perf_counter() - began
        if response.status != http.HTTPStatus.OK:
            raise RuntimeError(f"{response.status} for {message!r}: {content!r}")
        return seconds, json.loads(content)


def by_mail(client: httpx.Client, sender: str, text: str) -> str:
    """From the webhook until the letter is in the outbox."""
    mail, deadline = EmailMessage(), time.monotonic() + _LETTER_SECONDS
    mail["From"], mail["Subject"], mail["Message-ID"] = f"Sam <{sender}>", "My order", make_msgid(domain="a.example")
    mail.set_content(f"Hello,\n\n{text}\n\nKind regards,\nSam")
    client.post("/channels/shop/email", content=mail.as_bytes()).raise_for_status()
    while time.monotonic() < deadline:
        for letter in client.get("/admin/shop/outbox", params={"to": sender}).json()["items"][:1]:
            if letter["headers"].get("In-Reply-To") == mail["Message-ID"]:
                return str(letter["text"])
        time.sleep(0.002)
    return "no letter"


def identity(tenant: str, email: str) -> dict[str, Any]:
    return SignedIdentity.issue(SECRET, tenant, email, int(time.time()) + 600).model_dump()


def environment(folder: Path, **settings: object) -> dict[str, str]:
    """The operator's own settings are left out, so that nothing live is ever timed."""
    theirs = {name.upper() for name in Settings.model_fields} - {"ENCODER_MODEL"}
    ours = {"tenants_dir": folder / "tenants", "deskhand_home": folder / "home", "rate_limit_per_minute": 0, **settings}
    theirs.add("PYTHONDONTWRITEBYTECODE")  # an installed Deskhand has its bytecode, as the libraries have
    kept = {name: value for name, value in os.environ.items() if name not in theirs}
    return kept | {name.upper(): str(value) for name, value in ours.items()} | {"PYTHONPATH": os.pathsep.join(sys.path)}


@contextmanager
def running(
    app: str | None, folder: Path, workers: int = 1, settings: Mapping[str, object] | None = None
) -> Iterator[Server]:
    """`app` is a module with a `create_app`, or None for Deskhand itself."""
    port = free_port()
    peer = ["uvicorn", "--factory", f"{app}:create_app", "--no-access-log", "--timeout-keep-alive", "600"]
    command = [
        sys.executable,
        "-m",
        *(peer if app else ["main", "serve", "--workers", str(workers)]),
        "--port",
        str(port),
    ]
    log = folder / f"{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment(folder, **settings or {}), stdout=output, stderr=output
        )
    try:
        wait_until_healthy(port, lambda: process.poll() is None, log)
        yield Server(port, process.pid)
    finally:
        process.terminate()
        process.wait()


def wait_until_healthy(port: int, alive: Callable[[], bool], log: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not _healthy(port):
        if not alive() or time.monotonic() > deadline:
            raise RuntimeError(f"The server did not start:\n{log.read_text()[-2000:]}")
        time.sleep(0.01)


def _healthy(port: int) -> bool:
    try:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_START_SECONDS)
        connection.request("GET", "/health")
        return connection.getresponse().status == http.HTTPStatus.OK
    except OSError:
        return False
