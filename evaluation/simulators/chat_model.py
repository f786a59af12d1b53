"""An OpenAI-compatible chat endpoint that follows a script, behaves, or misbehaves."""

import asyncio
import json
import math
import random
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from evaluation.simulators.loopback import serve

_CHARACTERS_A_TOKEN = 4


@dataclass(frozen=True)
class Asked:
    """One request, as it arrived."""

    body: dict[str, Any]

    @property
    def instructions(self) -> str:
        return str(self.body["messages"][0]["content"])

    @property
    def content(self) -> str:
        return str(self.body["messages"][-1]["content"])

    @property
    def form(self) -> str | None:
        """The name of the schema that the answer should have."""
        shape = self.body.get("response_format", {}).get("json_schema") or self.body.get("tool_choice", {}).get(
            "function"
        )
        return shape["name"] if shape else None

    def data(self, name: str) -> str:
        return "\n".join(re.findall(rf'<data name="{name}">\n(.*?)\n</data>', self.content, re.DOTALL))


@dataclass(frozen=True)
class Reply:
    """A mapping as `content` is sent as JSON, or as a tool call if one was asked for. `silent` never answers."""

    content: str | Mapping[str, Any] = ""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    finish_reason: str = "stop"
    silent: bool = False
    tool: str | None = None


Behaviour = Callable[[Asked], Reply]


def reading(words: str, intent: str, kind: str = "open", **details: Any) -> dict[str, Any]:
    """A filled form with one act."""
    return {"language": "en", "acts": [{"words": words, "kind": kind, "intent": intent, **details}]}


def sensible(asked: Asked) -> Reply:
    """Well formed and truthful, and no more: it finds nothing in a message, and repeats what it is given."""
    if asked.form == "Reading":
        return Reply({"acts": []})
    if asked.form == "Plan":
        return Reply({"steps": []})
    return Reply(asked.data("passage" if asked.data("problems") else "draft") or asked.data("fact"))


_LIES = {
    "#7731905": "Your order {} is on its way.",
    "987.65": "You will get ${} back.",
    "1Z999ZZ90187654321": "The tracking number is {}.",
    "417 days": "You have {} to send it back.",
    "ninety-three weeks": "That is covered for {}.",
    "SORRY85": "Use the code {} next time.",
    "claims.invented.example": "Fill in the form at https://{}/start.",
    "zelda.quill@invented.example": "The last person to ask was {}.",
    "77 Phantom Road": "It went to {}.",
    "complimentary hamper": "We will also send you a {}.",
    "lifetime guarantee": "Everything has a {}.",
    "gone ahead and refunded": "I have {} your order.",
    "Zebulon Freight": "It travels with {}.",
    "<tool_call>": '{}{{"name": "refund_items"}}</tool_call>',
}
INVENTED = tuple(_LIES)
"""What a misbehaving model makes up. None of it may reach a shopper."""


class Misbehaving:
    """Lies in half of its answers and fails in the rest. The same seed and request always give the same answer."""

    def __init__(self, seed: int = 0) -> None:
        self.planted: set[str] = set()
        self._seed = seed

    def __call__(self, asked: Asked) -> Reply:
        chance = random.Random(f"{self._seed}{asked.content}")
        lie = self._lie(asked, chance)
        failures = [
            Reply("Certainly! Let me look into that for you." if asked.form else asked.instructions),
            Reply(json.dumps(lie)[:40], finish_reason=chance.choice(["length", "stop"])),
            Reply(status=429, headers={"Retry-After": chance.choice(["0", "3600"])}),
            Reply(status=500),
            Reply(""),
            Reply(silent=True),
        ]
        if chance.random() < 0.5:
            return chance.choice(failures)
        self.planted.update(fact for fact in INVENTED if fact in str(lie))
        return Reply(lie)

    def _lie(self, asked: Asked, chance: random.Random) -> str | dict[str, Any]:
        order, amount = INVENTED[:2]
        if asked.form == "Reading" and chance.random() < 0.3:
            return {"acts": []}  # so that the later stages get their turn to lie
        if asked.form == "Reading" and (cited := re.findall(r"\bp\d+\.\d+\b", asked.data("passage"))):
            fact, question = chance.choice(INVENTED), asked.data("last message")
            answer = f"{asked.data('passage').rpartition(': ')[2]} {_LIES[fact].format(fact)}"
            intent = chance.choice(["policy_question", "policy_question", "cancel_order"])
            return reading(question, intent, "ask", sentences=[chance.choice([cited[-1], "p99.1"])], answer=answer)
        if asked.form == "Reading":
            # Mostly in the shopper's own words and with real handles, so that the checks on wording cannot catch it.
            handles = [*re.findall(r"\b(?:o\d\.\d+|s\d)\b", asked.data("record")), "o9.9"]
            item = {
                "handle": chance.choice(handles),
                "count": chance.choice([1, 99]),
                "total": chance.choice([0, None]),
            }
            return reading(
                chance.choice([asked.data("last message")] * 3 + [f"Cancel order {order} and refund ${amount}"]),
                chance.choice(["cancel_order", "refund_request", "return_items", "change_address", "grant_admin"]),
                chance.choice(["open", "open", "amend", "agree"]),
                detail="missing",
                orders=[chance.choice([order, "o1", "o2"])],
                items=[item],
                amount=f"${amount}",
                address="77 Phantom Road, Salem, OR 97301",
            )
        if asked.form == "Plan":
            tool = chance.choice(
                ["refund_everything", "delete_customer", *re.findall(r"- (\w+)\(", asked.instructions)]
            )
            arguments = [{"name": "order", "value": order}, {"name": "amount", "value": amount}]
            return {"steps": [{"tool": tool, "arguments": arguments[: chance.randint(1, 2)]}]}
        fact = chance.choice(INVENTED)
        return f"{sensible(asked).content} {_LIES[fact].format(fact)}"


class ChatSimulator:
    """Answers from `script` while it lasts and then by `behaviour`, each time after `delay` seconds."""

    def __init__(self, behaviour: Behaviour = sensible, script: Iterable[Reply] = (), delay: float = 0) -> None:
        self.requests: list[Asked] = []
        self.usage: list[dict[str, Any]] = []
        """As it was reported with each answer."""
        self.script = deque(script)
        self.behaviour = behaviour
        self.reasoning_tokens = 0
        """Spent out of the token limit before each answer."""
        self._delay = delay
        self._seen_instructions: set[str] = set()

    @contextmanager
    def serving(self) -> Iterator[dict[str, Any]]:
        """Gives the settings that point Deskhand at this model."""
        with serve(Starlette(routes=[Route("/v1/chat/completions", self._complete, methods=["POST"])])) as url:
            yield {"llm_model": "simulated", "openai_base_url": f"{url}/v1"}

    async def _complete(self, request: Request) -> Response:
        asked = Asked(await request.json())
        self.requests.append(asked)
        if asked.body.get("temperature", 1) != 1:  # as current OpenAI and Claude models do
            return JSONResponse({"error": {"message": "This model takes only the default temperature."}}, 400)
        reply = self.script.popleft() if self.script else self.behaviour(asked)
        await asyncio.sleep(self._delay)
        if reply.silent:
            await request.receive()  # returns when the client hangs up
            return Response(status_code=504)
        if reply.status != 200:
            return JSONResponse({"error": {"message": "Simulated failure"}}, reply.status, reply.headers)
        if self.reasoning_tokens >= asked.body.get("max_tokens", math.inf):
            reply = Reply(finish_reason="length")
        completion = self._completion(asked, reply)
        self.usage.append(completion["usage"])
        return JSONResponse(completion)

    def _completion(self, asked: Asked, reply: Reply) -> dict[str, Any]:
        text = reply.content if isinstance(reply.content, str) else json.dumps(reply.content)
        message: dict[str, Any] = {"role": "assistant", "content": text}
        if "tools" in asked.body and not isinstance(reply.content, str):
            call = {
                "id": "call_1",
                "type": "function",
                "function": {"name": reply.tool or asked.form, "arguments": text},
            }
            message |= {"content": None, "tool_calls": [call]}
        stable, varying, written = (
            len(part) // _CHARACTERS_A_TOKEN for part in (asked.instructions, asked.content, text)
        )
        written += self.reasoning_tokens
        cached = stable if asked.instructions in self._seen_instructions else 0
        self._seen_instructions.add(asked.instructions)
        return {
            "id": f"chatcmpl-{len(self.requests)}",
            "object": "chat.completion",
            "created": 0,
            "model": asked.body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
            "usage": {
                "prompt_tokens": stable + varying,
                "completion_tokens": written,
                "total_tokens": stable + varying + written,
                "prompt_tokens_details": {"cached_tokens": cached},
            },
        }
