"""One request to an OpenAI-compatible endpoint, in the dialect of whoever runs it. Slow to import."""

import json
from dataclasses import dataclass
from typing import Any

import openai
from langchain_core.messages import AIMessage
from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

from config.base import SetupError
from config.models import ModelSettings, RoleSettings
from config.retry_after import seconds_asked

_OPENAI = "https://api.openai.com/v1"


@dataclass(frozen=True, slots=True)
class Completion:
    """`text` is the arguments of the tool call, if the model made the one that it was asked for."""

    text: str
    cut_short: bool
    input_tokens: int
    cached_tokens: int
    output_tokens: int


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        url = _base_url(settings)
        self._is_openai = url == _OPENAI or ".openai.azure.com" in url
        self._is_openrouter = "openrouter.ai" in url
        self._method = settings.llm_structured_output or (
            "function_calling" if "anthropic.com" in url else "json_schema"
        )
        self._http = openai.DefaultAsyncHttpxClient()
        self._client = ChatOpenAI(
            model=settings.llm_model or "",
            base_url=url,
            api_key=settings.openai_api_key or "none",
            timeout=settings.llm_timeout_seconds,
            max_retries=0,
            use_responses_api=False,
            disable_streaming=True,
            http_async_client=self._http,
        )

    async def complete(
        self, model: str, role: RoleSettings, instructions: str, content: str, schema: type[BaseModel] | None
    ) -> Completion:
        chosen = role.model_dump(include={"temperature", "reasoning_effort"}, exclude_none=True)
        # OpenAI has renamed the limit, and langchain with it, but other servers may know only the old name.
        body: dict[str, Any] = {"max_completion_tokens" if self._is_openai else "max_tokens": role.max_tokens}
        if schema:
            function = convert_to_openai_function(schema, strict=True)
            body |= self._asking_for(function)
            instructions += f"\n\nAnswer with one JSON object of this schema:\n{json.dumps(function['parameters'])}"
        messages = [("system", instructions), ("user", content)]
        return _completion(await self._client.ainvoke(messages, model=model, extra_body=body, **chosen))

    async def close(self) -> None:
        await self._http.aclose()

    def _asking_for(self, function: dict[str, Any]) -> dict[str, Any]:
        """Goes in the raw body, since the SDK's own parsing raises on a bad answer and loses its token counts."""
        if self._method == "prompt":
            return {}
        routing = {"provider": {"require_parameters": True}} if self._is_openrouter else {}
        if self._method == "function_calling":
            choice = {"type": "function", "function": {"name": function["name"]}}
            return routing | {"tools": [{"type": "function", "function": function}], "tool_choice": choice}
        shape = {"name": function["name"], "strict": True, "schema": function["parameters"]}
        return routing | {"response_format": {"type": "json_schema", "json_schema": shape}}

    @staticmethod
    def pause_after(error: BaseException) -> float | bool:
        """The seconds that the provider asks us to wait, or else whether another try could help."""
        if not isinstance(error, openai.APIStatusError):
            return isinstance(error, openai.APIConnectionError) and not isinstance(error, openai.APITimeoutError)
        if error.code == "insufficient_quota" or not (error.status_code in (408, 409, 429) or error.status_code >= 500):
            return False
        asked = seconds_asked(error.response.headers)
        return True if asked is None else asked


def _base_url(settings: ModelSettings) -> str:
    if settings.openai_base_url and settings.ollama_base_url:
        raise SetupError("OPENAI_BASE_URL and OLLAMA_BASE_URL are both set. Keep the one that serves LLM_MODEL.")
    if settings.ollama_base_url:
        return str(settings.ollama_base_url).rstrip("/").removesuffix("/v1") + "/v1"
    if not settings.openai_base_url and not settings.openai_api_key:
        raise SetupError(
            "LLM_MODEL is set, but not where it runs. Set OPENAI_API_KEY, OPENAI_BASE_URL or OLLAMA_BASE_URL."
        )
    return str(settings.openai_base_url or _OPENAI).rstrip("/")


def _completion(message: AIMessage) -> Completion:
    tokens = message.usage_metadata
    return Completion(
        text=json.dumps(message.tool_calls[0]["args"]) if message.tool_calls else message.text,
        cut_short=message.response_metadata.get("finish_reason") in ("length", "content_filter"),
        input_tokens=tokens["input_tokens"] if tokens else 0,
        cached_tokens=tokens.get("input_token_details", {}).get("cache_read", 0) if tokens else 0,
        output_tokens=tokens["output_tokens"] if tokens else 0,
    )
