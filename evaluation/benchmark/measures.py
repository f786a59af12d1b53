"""The measures. Each gives rows that compare a figure with its target, side by side in one run."""

import itertools
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, create_engine, text

from config.settings import DEMO_TENANTS
from evaluation.benchmark import baseline
from evaluation.benchmark.rows import Row, percentile, ratio, spread
from evaluation.benchmark.servers import FLOOR, Client, Server, environment, running
from evaluation.benchmark.shop import STYLES, Messages, write_tenant
from evaluation.simulators.chat_model import ChatSimulator
from memory.tables import metadata

BASELINE = "evaluation.benchmark.baseline"
RECORDER, SAME_PASSES = "evaluation.benchmark.recorder", "evaluation.benchmark.same_passes"
_ORDERS = 4000
_WARM_UP = 30
_CLIENTS = 32
_LOAD_SECONDS = 6
_RECORDED_MIXES = 40
_MODEL_DELAY = 0.5
_FLOOD, _FLOODERS = "I want to return the " + "mug, " * 790, 6
_MOST_MEGABYTES = 500
_LIBRARIES = """
import alembic.command, babel.dates, bm25s, fastapi, httpx, jinja2, langgraph.graph, limits, markdown_it, numpy
import prometheus_client, rapidfuzz, sqlalchemy, structlog, typer, uvicorn, uvloop, yaml
from agents.interpretation.local.network import network
from config.settings import load_settings
from llm.encoder import Encoder, open_session
from rag.selector.labels import WEIGHTS
models = Encoder(load_settings().encoder_model), network(), open_session(str(min(WEIGHTS.rglob("selector.onnx"))))
import os; os._exit(0)  # stopping is no part of starting
"""


def _checked(timed: tuple[float, dict[str, Any]], holds: Callable[[dict[str, Any]], object]) -> float:
    """A wrong answer is not timed, however fast."""
    if not holds(timed[1]):
        raise RuntimeError(f"Not the reply expected: {timed[1]}")
    return timed[0]


def _tracking(client: Client, messages: Messages, place: int | None = None, session: str | None = None) -> float:
    email, message = messages.tracking(place)
    return _checked(client.say(message, email, session), lambda reply: "1Z" in reply["response"])


def _mixed(client: Client, messages: Messages) -> Iterator[tuple[float, dict[str, Any]]]:
    """Two questions, two lookups, and a refund proposed and confirmed."""
    for _ in range(2):
        yield client.say(messages.question())
        email, message = messages.tracking()
        yield client.say(message, email)
    email, message = messages.claim()
    yield (proposed := client.say(message, email))
    yield client.say("yes", email, proposed[1]["session_id"])


def _turns_a_second(server: Server, messages: Messages) -> tuple[float, float]:
    """Also the milliseconds of the server's processor time that a turn takes."""

    def keep_asking(until: float) -> int:
        client, count = Client(server), 0
        while time.perf_counter() < until:
            count += sum(1 for _ in _mixed(client, messages))
        return count

    with ThreadPoolExecutor(_CLIENTS) as clients:
        sum(clients.map(keep_asking, [time.perf_counter() + 1] * _CLIENTS))
        began, used = time.perf_counter(), server.processor_seconds
        count = sum(clients.map(keep_asking, [began + _LOAD_SECONDS] * _CLIENTS))
        return count / (time.perf_counter() - began), (server.processor_seconds - used) / count * 1000


def load(folder: Path, rounds: int) -> Iterator[Row]:
    write_tenant(folder / "tenants" / "shop", 4 * _ORDERS)
    messages, rates = Messages(4 * _ORDERS), []
    with running(RECORDER, folder) as server:
        client = Client(server)
        for _ in range(_RECORDED_MIXES):
            list(_mixed(client, messages))
    for app, workers in ((FLOOR, 1), (SAME_PASSES, 1), (None, 1), (None, 2)):
        with running(app, folder, workers) as server:
            time.sleep(5 * (workers - 1))  # health is answered as soon as the first worker is up
            rates.append(_turns_a_second(server, messages))
    (floor, bare, one, two), costs = zip(*rates, strict=True)
    against = f"{_CLIENTS} clients, against the"
    yield ratio(f"{against} same model passes", one, bare, f"{one:.0f} against {bare:.0f} turns/s", least=0.5)
    yield ratio(f"{against} floor", one, floor, f"{one:.0f} against {floor:.0f} turns/s")
    yield ratio("two workers, against one", two, one, f"{two:.0f} turns/s")
    spent = "floor {:.1f} ms, same passes {:.1f} ms, one worker {:.1f} ms, two {:.1f} ms"
    yield Row("processor time a turn", spent.format(*costs))


def flood(folder: Path, rounds: int) -> Iterator[Row]:
    """One visitor always has six of the longest messages under way, which is more than the rate limit would allow."""
    whose = {"other": "another tenant's", "shop": "the same tenant's"}
    for tenant in whose:
        write_tenant(folder / "tenants" / tenant, _ORDERS)
    messages, over = Messages(_ORDERS), threading.Event()

    def keep_flooding(email: str) -> list[float]:
        client = Client(server)
        return [client.say(_FLOOD, email)[0] for _ in iter(over.is_set, True)]

    def tracking_times() -> dict[str, list[float]]:
        clients = (Client(server, tenant) for tenant in whose)
        return {each.tenant: [_tracking(each, messages) for _ in range(_WARM_UP + rounds)] for each in clients}

    with running(None, folder) as server, ThreadPoolExecutor(_FLOODERS) as flooders:
        quiet = tracking_times()
        floods = flooders.map(keep_flooding, [messages.claim()[0]] * _FLOODERS)
        try:
            flooded = tracking_times()
        finally:
            over.set()
        long_ones = list(itertools.chain(*floods))
    for tenant, name in whose.items():
        calm, busy = (percentile(times[tenant][_WARM_UP:], 95) for times in (quiet, flooded))
        yield ratio(f"under a flood: {name} p95", busy, calm, f"{busy * 1000:.1f} against {calm * 1000:.1f} ms", 5)
    yield Row("the flood's own messages", f"{len(long_ones)}, median {statistics.median(long_ones):.1f} s")


def model(folder: Path, rounds: int) -> Iterator[Row]:
    write_tenant(folder / "tenants" / "shop", _ORDERS)
    messages, results = Messages(_ORDERS), []
    for app, simulator in (
        (BASELINE, ChatSimulator(baseline.ideal_model, delay=_MODEL_DELAY)),
        (None, ChatSimulator(delay=_MODEL_DELAY)),
    ):
        with simulator.serving() as settings, running(app, folder, settings=settings) as server:
            client = Client(server)
            timed = [turn for _ in range(max(rounds // 40, 2)) for turn in _mixed(client, messages)][6:]
        results.append((statistics.mean(s for s, _ in timed), [reply["usage"]["llm_calls"] for _, reply in timed]))
    (their_time, their_calls), (our_time, our_calls) = results
    times = f"{our_time * 1000:.0f} against {their_time * 1000:.0f} ms"
    yield ratio("with a 500 ms model: faster than the baseline", their_time, our_time, times, least=2)
    calls = f"{statistics.mean(our_calls):.2f} against {statistics.mean(their_calls):.2f}; at most {max(our_calls)}"
    yield Row("model calls a turn", calls, "at most 1", max(our_calls) <= 1)


def scale(folder: Path, rounds: int) -> Iterator[Row]:
    shops = {
        "small": (1, 200),
        "100 tenants": (100, 200),
        "100,000 orders": (1, 100_000),
        "100,000 stored turns": (1, 200),
    }
    times = defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        servers = {}
        for place, (name, (tenants, orders)) in enumerate(shops.items()):
            for tenant in range(tenants):
                write_tenant(folder / str(place) / "tenants" / f"shop{tenant}", orders)
            servers[name] = stack.enter_context(running(None, folder / str(place)))
        _fill(folder / "3", servers["100,000 stored turns"])
        clients = {name: Client(server, "shop0") for name, server in servers.items()}
        messages = {name: Messages(orders) for name, (_, orders) in shops.items()}
        for turn, (name, client) in itertools.product(range(_WARM_UP + rounds), clients.items()):
            client.tenant = f"shop{turn % shops[name][0]}"
            times[name].append(_tracking(client, messages[name]))
        early, late = _long_conversation(clients["small"], messages["small"])
    small = statistics.median(times.pop("small")[_WARM_UP:])
    for name, seconds in times.items():
        yield ratio(
            f"tracking with {name}", statistics.median(seconds[_WARM_UP:]), small, spread(seconds[_WARM_UP:]), 1.5
        )
    yield ratio("turn 200 of a conversation", statistics.median(late), statistics.median(early), spread(late), 1.5)


def _fill(folder: Path, server: Server) -> None:
    """Copies one real conversation, with its turn and its messages, 100,000 times."""
    _tracking(Client(server, "shop0"), Messages(2))
    copies = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
    renamed = {"conversations": ["id"], "turns": ["trace_id", "conversation_id"], "messages": ["conversation_id"]}
    with create_engine(f"sqlite:///{folder}/home/deskhand.db").begin() as connection:
        for table, unique in renamed.items():
            names = [column.name for column in metadata.tables[table].c if not isinstance(column.type, BigInteger)]
            values = ", ".join("hex(randomblob(4)) || i" if name in unique else name for name in names)
            connection.execute(
                text(f"INSERT INTO {table} ({', '.join(names)}) {copies} SELECT {values} FROM {table}, n")
            )


def _long_conversation(client: Client, messages: Messages) -> tuple[list[float], list[float]]:
    email, message = messages.tracking(0)
    session = client.say(message, email)[1]["session_id"]
    seconds = [_tracking(client, messages, 0, session) for _ in range(220)]
    return seconds[:20], seconds[-20:]


def start(folder: Path, rounds: int) -> Iterator[Row]:
    demo, ours, libraries, megabytes = {"tenants_dir": DEMO_TENANTS}, [], [], 0.0
    messages = Messages(2)
    for _ in range(4):
        began = time.perf_counter()
        with running(None, folder, settings=demo) as server:
            client = Client(server, "alder")
            client.say("How long do I have to return something?")
            ours.append(time.perf_counter() - began)
            for style in itertools.islice(itertools.cycle([None, *STYLES]), rounds // 5):
                client.say(messages.question(style))
            megabytes = max(megabytes, server.megabytes)
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _LIBRARIES], check=True, cwd=folder, env=environment(folder))
        libraries.append(time.perf_counter() - began)
    yield Row("first start, to first answer", f"{ours[0]:.2f} s")
    second, least = min(ours[1:]), min(libraries)
    yield ratio("second start, against the libraries alone", second, least, f"{second:.2f} against {least:.2f} s", 1.5)
    yield Row(
        "one worker with the demo tenants",
        f"{megabytes:.0f} MB",
        f"under {_MOST_MEGABYTES} MB",
        megabytes < _MOST_MEGABYTES,
    )
