"""Ten times each stated limit, sent to a server that may take little more memory than it already has."""

import asyncio
import io
import json
import struct
import time
import zlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field

import httpx
import psutil
from PIL import Image

from config.base import SetupError
from config.settings import Settings
from evaluation.benchmark.servers import running
from evaluation.benchmark.shop import write_tenant
from evaluation.chaos.drill import Check, Ground, unless
from gateway.chat import MAX_MESSAGE_CHARACTERS
from gateway.uploads import MAX_PIXELS
from gateway.web.edge import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, MAX_WEBHOOK_BYTES

TIMES = 10
HEADROOM_MEGABYTES = 128
_MOST_CPU_SECONDS = 1.5  # the server's own time, which a busy machine does not stretch
_MOST_CPU_SECONDS_A_MESSAGE = 0.01
_RATE = Settings.model_fields["rate_limit_per_minute"].default
_CHUNK = 64 * 1024
_JSON = {"Content-Type": "application/json"}
_FORM = {"Content-Type": "multipart/form-data; boundary=edge"}
_FORM_OPENS = (
    b'--edge\r\nContent-Disposition: form-data; name="tenant_id"\r\n\r\nshop\r\n'
    b'--edge\r\nContent-Disposition: form-data; name="file"; filename="photo.png"\r\n\r\n'
)
_FORM_CLOSES = b"\r\n--edge--\r\n"
_HELLO = {"tenant_id": "shop", "message": "hello"}


@dataclass(frozen=True)
class _Excess:
    name: str
    path: str
    opening: bytes
    padding: int = 0
    headers: dict[str, str] = field(default_factory=_JSON.copy)

    async def content(self) -> AsyncIterator[bytes]:
        yield self.opening
        for _ in range(self.padding // _CHUNK):
            yield b"a" * _CHUNK


def _excesses() -> Iterator[_Excess]:
    for name, path, opening, limit, headers in (
        ("body", "/chat", b'{"message": "', MAX_BODY_BYTES, _JSON),
        ("webhook", "/webhooks/shop/shopify", b'{"note": "', MAX_WEBHOOK_BYTES, _JSON),
        ("upload", "/chat/attachments", _FORM_OPENS, MAX_UPLOAD_BYTES, _FORM),
    ):
        size = limit * TIMES
        declared = headers | {"Content-Length": str(len(opening) + size)}
        yield _Excess(f"{name} of {size / 2**20:.3g} MB", path, opening, size, declared)
        yield _Excess("the same, with no length declared", path, opening, size, headers)
    characters, depth, pixels = MAX_MESSAGE_CHARACTERS * TIMES, MAX_BODY_BYTES // 2, MAX_PIXELS * TIMES
    wordy = json.dumps(_HELLO | {"message": "a " * (characters // 2)}).encode()
    yield _Excess(f"message of {characters:,} characters", "/chat", wordy)
    yield _Excess(f"JSON nested {depth:,} deep", "/chat", b"[" * depth + b"]" * depth)
    form = _FORM_OPENS + _png_claiming(pixels) + _FORM_CLOSES
    yield _Excess(f"photo of {pixels // 10**6:,} megapixels", "/chat/attachments", form, headers=_FORM)


def _png_claiming(pixels: int) -> bytes:
    """A small PNG, with the size in its header rewritten."""
    file, side = io.BytesIO(), round(pixels**0.5)
    Image.new("RGB", (8, 8)).save(file, "PNG")
    png = file.getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


async def excess(ground: Ground) -> AsyncIterator[Check]:
    if not hasattr(psutil.Process, "rlimit"):
        raise SetupError("capping another process's memory needs Linux")
    write_tenant(ground.folder / "tenants" / "shop", orders=2)
    with running(None, ground.folder, settings={"rate_limit_per_minute": _RATE}) as server:
        process = psutil.Process(server.pid)
        async with httpx.AsyncClient(base_url=server.url, timeout=120, trust_env=False) as http:
            await _warm_up(http)
            before, cap = server.megabytes, process.memory_info().data + HEADROOM_MEGABYTES * 2**20
            process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
            for each in _excesses():
                yield await _refusal(http, process, each)
            served = (await http.post("/chat", json=_HELLO)).is_success
            yield await _flood(http, process)
            figure = f"{before:.0f} MB before, {server.megabytes:.0f} MB after"
            yield Check(f"capped at {HEADROOM_MEGABYTES} MB more", figure, unless(served, "it stopped answering"))


async def _warm_up(http: httpx.AsyncClient) -> None:
    """Libraries and threads that are loaded on first use would count against the cap."""
    (await http.post("/chat", json=_HELLO)).raise_for_status()
    form = _FORM_OPENS + _png_claiming(8 * 8) + _FORM_CLOSES
    (await http.post("/chat/attachments", content=form, headers=_FORM)).raise_for_status()


async def _refusal(http: httpx.AsyncClient, process: psutil.Process, sent: _Excess) -> Check:
    before = _cpu_seconds(process)
    response = await http.post(sent.path, content=sent.content(), headers=sent.headers)
    spent = _cpu_seconds(process) - before
    problems = unless(response.is_client_error, response.text) + unless(spent <= _MOST_CPU_SECONDS, "that is too slow")
    return Check(sent.name, f"{response.status_code} after {spent * 1000:.0f} ms of CPU", problems)


async def _flood(http: httpx.AsyncClient, process: psutil.Process) -> Check:
    async def send(count: int) -> list[httpx.Response]:
        return [await http.post("/chat", json=_HELLO) for _ in range(count)]

    before, began = _cpu_seconds(process), time.monotonic()
    responses = [response for sent in await asyncio.gather(*(send(_RATE) for _ in range(TIMES))) for response in sent]
    each = (_cpu_seconds(process) - before) / len(responses)
    windows = (time.monotonic() - began) // 60 + 2  # one may have been about to end
    refused = Counter(response.status_code for response in responses if "Retry-After" in response.headers)[429]
    served = sum(response.is_success for response in responses)
    problems = unless(served <= _RATE * windows, "too many were served")
    problems += unless(served + refused == len(responses), "some got neither a reply nor a 429 with Retry-After")
    problems += unless(each <= _MOST_CPU_SECONDS_A_MESSAGE, "that is too slow")
    figure = f"{served} served, {refused} given a 429, {each * 1000:.1f} ms of CPU each"
    return Check(f"{len(responses)} messages from one address", figure, problems)


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
