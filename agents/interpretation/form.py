"""The form that the chat model fills in. `agents/assist/prompts/understand.md` explains it to the model."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, WithJsonSchema, create_model

from agents.interpretation.acts import UNWANTED, Alarm
from config.intents import Fault, Intent
from memory.chats.requests import OrderFact

REASONS = (*map(str, Fault), UNWANTED)
DETAILS: dict[str, tuple[str, ...]] = {
    Intent.REFUND_REQUEST: REASONS,
    Intent.RETURN_ITEMS: REASONS,
    Intent.EXCHANGE_ITEMS: REASONS,
    Intent.EDIT_ORDER: ("remove", "add", "swap"),
    Intent.PAYMENT_PROBLEM: ("failed", "dispute", "unrecognised"),
    Intent.SUBSCRIPTION: ("cancel", "pause", "resume", "skip", "status", "change"),
    Intent.SMALLTALK: ("greeting", "thanks", "goodbye", "identity", "help"),
    Intent.PRICE_ADJUSTMENT: ("discount_code",),
}
# Offered as a choice but read as any text, since a wrong detail is no reason to lose the request.
_Detail = Annotated[str, WithJsonSchema({"type": "string", "enum": sorted(set().union(*DETAILS.values()))})]


def _strict(schema: dict[str, Any]) -> None:
    """Providers that enforce a schema want every field required. An answer may still leave one out."""
    schema["required"] = list(schema["properties"])
    for field in schema["properties"].values():
        field.pop("default", None)


class _Form(BaseModel):
    model_config = ConfigDict(json_schema_extra=_strict)


class ItemForm(_Form):
    words: str = ""
    handle: str | None = None
    role: Literal["act", "keep", "via", "add"] = "act"
    count: int | None = None
    every: bool = False
    left: int | None = None
    total: int | None = None
    instead: list[str] | None = None
    sizes_up: int = 0
    same: bool = False


class ActForm(_Form):
    words: str = ""
    kind: Literal["open", "amend", "withdraw", "agree", "ask", "standing", "complain", "cannot", "why"]
    intent: str = Intent.UNCLEAR
    detail: _Detail | None = None
    general: bool = False
    orders: list[str] = []
    everything: bool = False
    items: list[ItemForm] = []
    adds: bool = False
    place: int | None = None
    amount: str | None = None
    remedy: Literal["refund", "credit"] | None = None
    used: bool = False
    gift: bool = False
    until: str | None = None
    address: str | None = None
    address_like: str | None = None
    facts: list[OrderFact] = []
    question: str | None = None
    sentences: list[str] | None = None
    answer: str | None = None


class ReadingForm(_Form):
    language: str = "en"
    alarm: Alarm | None = None
    acts: list[ActForm]
    skill: str | None = None


def one_of(names: tuple[str, ...]) -> Any:
    return Literal[names]


@lru_cache(maxsize=256)
def form_for(topics: tuple[str, ...], skills: tuple[str, ...]) -> type[ReadingForm]:
    """With the tenant's names spelt out, so that a provider which enforces schemas allows no others."""
    intent = one_of(tuple(dict.fromkeys((*map(str, Intent), *topics)))), Intent.UNCLEAR.value
    act: Any = create_model("Act", __base__=ActForm, intent=intent)
    skill: Any = one_of(skills) | None if skills else str | None
    return create_model("Reading", __base__=ReadingForm, acts=list[act], skill=(skill, None))
