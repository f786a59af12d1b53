"""The chat model and what a tenant may spend on it."""

import json
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, HttpUrl, NonNegativeFloat, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from config.base import ANY_CASE, Environment, Section

StructuredOutput = Literal["json_schema", "function_calling", "prompt"]

_FROM_JSON = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)


class Role(StrEnum):
    UNDERSTAND = auto()
    PLAN = auto()
    WORD = auto()
    REVISE = auto()
    SUMMARISE = auto()
    JUDGE = auto()


class RoleSettings(Section):
    """No temperature is sent unless one is set, since current models refuse it. `max_tokens` includes reasoning."""

    model: str | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    max_tokens: PositiveInt = 4000
    reasoning_effort: str | None = None


class Prices(Section):
    """US dollars for a million tokens. The defaults stand in for an unlisted model, so that a budget always binds."""

    input: NonNegativeFloat = 1
    cached: NonNegativeFloat | None = None
    output: NonNegativeFloat = 4


class ModelSettings(Environment):
    llm_model: str | None = None
    llm_fallback_model: str | None = None
    openai_api_key: SecretStr | None = None
    openai_base_url: HttpUrl | None = None
    ollama_base_url: HttpUrl | None = None
    llm_use: Annotated[Literal["auto", "always"], ANY_CASE] = "auto"
    llm_roles: Annotated[dict[Role, RoleSettings], NoDecode, _FROM_JSON] = Field(default_factory=dict)
    llm_prices: Annotated[dict[str, Prices], NoDecode, _FROM_JSON] = Field(default_factory=dict)
    llm_structured_output: Annotated[StructuredOutput | None, ANY_CASE] = None
    llm_timeout_seconds: PositiveFloat = 12
    llm_turn_seconds: PositiveFloat = 20
    entailment_model: str | None = None


class ModelSection(Section):
    """`llm:` in tenant.yaml. The budget is in US dollars, and 0 keeps the tenant from using the model at all."""

    daily_budget: NonNegativeFloat = 10
