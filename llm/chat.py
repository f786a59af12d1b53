"""The chat model. Every call may give None, and the turn then carries on without it."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

import stamina
import structlog
from pydantic import BaseModel

from config.models import ModelSettings, Prices, Role, RoleSettings
from llm.usage import ModelUsage

if TYPE_CHECKING:
    from llm.chat_endpoint import Endpoint

MAX_CALLS_A_TURN = 3
_ATTEMPTS = 3

Answer = TypeVar("Answer")
Schema = TypeVar("Schema", bound=BaseModel)

log = structlog.get_logger()


class UnusableAnswerError(Exception):
    """The model answered, but with nothing, with something cut short, or not in the form asked for."""


class Ready(BaseModel):
    ready: bool


@dataclass(frozen=True)
class _Request(Generic[Answer]):
    role: Role
    instructions: str
    content: str
    schema: type[BaseModel] | None
    read: Callable[[str], Answer]


class ChatModel:
    """Built once. With no LLM_MODEL it imports nothing heavy, and its turns give None at once."""

    def __init__(self, settings: ModelSettings) -> None:
        self.name = settings.llm_model
        self.failures: dict[str, str] = {}
        """What went wrong with each model whose latest call from this process failed."""
        self._settings = settings
        self._endpoint: Endpoint | None = None
        if self.name:
            from llm import chat_endpoint

            self._endpoint = chat_endpoint.Endpoint(settings)

    @property
    def always(self) -> bool:
        return self._settings.llm_use == "always"

    def turn(self, budget: float) -> "ModelTurn":
        """`budget` is the US dollars left to spend."""
        return ModelTurn(self._endpoint, self._settings, budget, self.failures)

    async def check(self) -> list[str]:
        """Asks each model a short question, in each way that a role would. Gives what went wrong."""
        roles = [self._settings.llm_roles.get(role, RoleSettings()) for role in Role]
        ways = {
            (model, role.model_copy(update={"model": None}).model_dump_json()): role
            for role in roles
            for model in (role.model or self.name, self._settings.llm_fallback_model)
            if model and self._endpoint
        }
        problems = [await self.turn(math.inf).probe(model, role) for (model, _), role in ways.items()]
        return list(dict.fromkeys(filter(None, problems)))

    async def close(self) -> None:
        if self._endpoint:
            await self._endpoint.close()


class ModelTurn:
    """One turn's calls. They share a deadline, which runs from the first.

    `instructions` is the part of a prompt that is the same from turn to turn. It goes first, for providers to cache.
    """

    def __init__(
        self, endpoint: "Endpoint | None", settings: ModelSettings, budget: float, failures: dict[str, str]
    ) -> None:
        self.usage = ModelUsage()
        self._failures = failures
        self._endpoint = endpoint
        self._settings = settings
        self._budget = budget
        self._deadline: float | None = None
        self._unreachable: set[str] = set()

    @property
    def available(self) -> bool:
        affordable = self.usage.calls < MAX_CALLS_A_TURN and self.usage.cost < self._budget
        return self._endpoint is not None and affordable and self._seconds_left > 0

    async def text(self, role: Role, instructions: str, content: str) -> str | None:
        return await self._call(_Request(role, instructions, content, None, str))

    async def structured(self, role: Role, instructions: str, content: str, schema: type[Schema]) -> Schema | None:
        return await self._call(_Request(role, instructions, content, schema, partial(_read, schema)))

    async def probe(self, model: str, role: RoleSettings) -> str | None:
        """What is wrong with the model, if anything. It holds nobody's data, so the provider's words can be shown."""
        assert self._endpoint
        request = _Request(Role.JUDGE, "Say that you are ready.", "Are you ready?", Ready, partial(_read, Ready))
        try:
            await self._with_retries(self._endpoint, model, role, request)
        except Exception as error:
            explains = getattr(error, "status_code", None) in (400, 404, 422)  # a 401 may quote the key
            return f"{model} {_what_happened(error)}" + (f": {error}" if explains else "")
        return None

    @property
    def _seconds_left(self) -> float:
        return self._settings.llm_turn_seconds if self._deadline is None else self._deadline - time.monotonic()

    async def _call(self, request: _Request[Answer]) -> Answer | None:
        role = self._settings.llm_roles.get(request.role, RoleSettings())
        choices = dict.fromkeys([role.model or self._settings.llm_model, self._settings.llm_fallback_model])
        models = [model for model in choices if model and model not in self._unreachable]
        if not (self._endpoint and self.available and models):
            return None
        self._deadline = self._deadline or time.monotonic() + self._seconds_left
        self.usage.calls += 1
        for model in models:
            self.usage.retries += model != models[0]
            try:
                async with asyncio.timeout(self._seconds_left):
                    answer = await self._with_retries(self._endpoint, model, role, request)
                self._failures.pop(model, None)
                return answer
            except Exception as error:  # whatever a provider sends, or a library makes of it, must not fail the turn
                status = getattr(error, "status_code", None)
                log.warning("model_failed", model=model, role=request.role, error=type(error).__name__, status=status)
                self._failures[model] = _what_happened(error)
                if not isinstance(error, UnusableAnswerError):
                    self._unreachable.add(model)
                if self._seconds_left <= 0:
                    break
        return None

    async def _with_retries(
        self, endpoint: "Endpoint", model: str, role: RoleSettings, request: _Request[Answer]
    ) -> Answer:
        attempts = 0

        def pause_after(error: BaseException) -> float | bool:
            if isinstance(error, UnusableAnswerError):
                return 0.0 if attempts == 1 else False
            pause = endpoint.pause_after(error)
            return pause if pause < self._seconds_left else False

        async def attempt() -> Answer:
            nonlocal attempts
            self.usage.retries += attempts > 0
            attempts += 1
            return await self._ask(endpoint, model, role, request)

        return await stamina.AsyncRetryingCaller(_ATTEMPTS, timeout=None, wait_jitter=0.1)(pause_after, attempt)

    async def _ask(self, endpoint: "Endpoint", model: str, role: RoleSettings, request: _Request[Answer]) -> Answer:
        answer = await endpoint.complete(model, role, request.instructions, request.content, request.schema)
        prices = self._settings.llm_prices.get(model, Prices())
        self.usage.add_tokens(answer.input_tokens, answer.cached_tokens, answer.output_tokens, prices)
        text = answer.text.rpartition("</think>")[2].strip()
        if answer.cut_short or not text:
            raise UnusableAnswerError
        try:
            return request.read(text)
        except ValueError:
            raise UnusableAnswerError from None  # the cause quotes the answer, and retries are logged


def _read(schema: type[Schema], text: str) -> Schema:
    return schema.model_validate_json(text[text.find("{") : text.rfind("}") + 1])  # models add code fences


def _what_happened(error: Exception) -> str:
    if isinstance(error, UnusableAnswerError):
        return "gave an answer that was empty, cut short by max_tokens, or in the wrong form"
    status = getattr(error, "status_code", None)
    return f"answered {status}" if status else f"did not answer ({type(error).__name__})"
