"""One turn at a time, each beside the floor on the same message."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx

from evaluation.benchmark.rows import Row, percentile, ratio, spread
from evaluation.benchmark.servers import FLOOR, Client, by_mail, running
from evaluation.benchmark.shop import (
    OPERATOR,
    REMEDIES,
    STYLES,
    Messages,
    add_claimants,
    add_mailbox,
    claimants,
    write_tenant,
)

_ORDERS = 8000
_WARM_UP = 10
_ROUNDS_FOR_EACH_RARE_ONE = 5
_TARGETS = {
    "tracking": 4,
    "proposing a refund": 5,
    "carrying out a refund": 4,
    "policy answer": 10,
    "cached policy answer": 1,
}

Reply = dict[str, Any]


@dataclass
class _Times:
    """A wrong answer is not timed, however fast."""

    tries: int = 0
    ours: list[float] = field(default_factory=list)
    floor: list[float] = field(default_factory=list)


class _Timer:
    def __init__(self, client: Client, floor: Client) -> None:
        self._client, self._floor = client, floor
        self.times = defaultdict[str, _Times](_Times)

    def say(self, name: str, holds: Callable[[Reply], object], message: str, *who: str) -> Reply | None:
        seconds, reply = self._client.say(message, *who)
        self.note(name, message, seconds if holds(reply) else None)
        return reply if holds(reply) else None

    def note(self, name: str, message: str, seconds: float | None) -> None:
        times = self.times[name]
        times.tries += 1
        if seconds is not None:
            times.ours.append(seconds)
            times.floor.append(self._floor.say(message)[0])


def turns(folder: Path, rounds: int) -> Iterator[Row]:
    write_tenant(shop := folder / "tenants" / "shop", _ORDERS)
    add_mailbox(shop)
    add_claimants(shop, (_WARM_UP + rounds) * len(REMEDIES))
    messages, claiming = Messages(_ORDERS), claimants()
    with (
        running(FLOOR, folder) as floor,
        running(None, folder, settings={"admin_token": OPERATOR}) as server,
        httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {OPERATOR}"}, timeout=60) as http,
    ):
        for count in (_WARM_UP, rounds):
            timer = _Timer(Client(server), Client(floor))
            for place in range(count):
                _short(timer, messages)
                if place % _ROUNDS_FOR_EACH_RARE_ONE == 0:
                    _written(timer, messages)
                    _remedies(timer, claiming)
                    _mail(timer, messages, http)
    for name, times in sorted(timer.times.items()):
        yield from _rows(name, times)


def _short(timer: _Timer, messages: Messages) -> None:
    email, message = messages.tracking()
    timer.say("tracking", _tracks, message, email)
    if timer.say("policy answer", _answers, question := messages.question()):
        timer.say("cached policy answer", lambda reply: reply["cached"], question)
    email, message = messages.claim()
    if proposed := timer.say("proposing a refund", _proposes("refund_items"), message, email):
        timer.say("carrying out a refund", _carries_out("refund_items"), "yes", email, proposed["session_id"])


def _written(timer: _Timer, messages: Messages) -> None:
    for style in STYLES:
        email, message = messages.tracking(style=style)
        timer.say(f"tracking, {style}", _tracks, message, email)
        timer.say(f"policy answer, {style}", _answers, messages.question(style))
        email, message = messages.claim(style)
        timer.say(f"proposing a refund, {style}", _proposes("refund_items"), message, email)


def _remedies(timer: _Timer, claiming: Iterator[tuple[str, str]]) -> None:
    for (remedy, (message, action)), (number, email) in zip(REMEDIES.items(), claiming, strict=False):
        if proposed := timer.say(f"{remedy}, proposing", _proposes(action), message.format(number), email):
            timer.say(f"{remedy}, carrying out", _carries_out(action), "yes", email, proposed["session_id"])


def _mail(timer: _Timer, messages: Messages, http: httpx.Client) -> None:
    (email, message), began = messages.tracking(style="60 words"), time.perf_counter()
    is_right = "1Z" in by_mail(http, email, message)
    timer.note("email, tracking in 60 words", message, time.perf_counter() - began if is_right else None)


def _tracks(reply: Reply) -> bool:
    return "1Z" in reply["response"]


def _answers(reply: Reply) -> bool:
    return bool(reply["citations"]) and not (reply["awaiting"] or reply["suggestions"] or reply["cached"])


def _proposes(action: str) -> Callable[[Reply], object]:
    return lambda reply: reply["proposal"] and reply["proposal"]["action"] == action


def _carries_out(action: str) -> Callable[[Reply], object]:
    return lambda reply: any((call["tool"], call["status"]) == (action, "ok") for call in reply["tool_calls"])


def _rows(name: str, times: _Times) -> Iterator[Row]:
    right = f"{len(times.ours)} of {times.tries} right"
    if len(times.ours) < max(times.tries / 2, 2):
        yield Row(name, right, "at least half right", met=False)
        return
    median, floor = statistics.median(times.ours), statistics.median(times.floor)
    most = _TARGETS.get(name.partition(",")[0])
    yield ratio(name, median, floor, f"{right}, {spread(times.ours)}, floor {floor * 1000:.2f} ms", most)
    if name in _TARGETS:
        p99 = percentile(times.ours, 99)
        yield ratio(f"{name}: p99 against its median", p99, median, f"{p99 * 1000:.2f} ms", 3)
