"""The schema of tenant.yaml."""

from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.numbers import is_currency
from pydantic import (
    AfterValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    StringConstraints,
    model_validator,
)

from config.base import ANY_CASE, Section, Text
from config.channels import ChannelsSection
from config.connections import ToolsSection
from config.hours import Hours, next_opening
from config.intents import Intent
from config.knowledge import KnowledgeSection
from config.mail import AlertsSection, SmtpSection
from config.models import ModelSection
from config.own_tools import McpServer
from config.policy import Policy
from config.problems import suggestion
from config.procedures import BUILT_IN_PROCEDURES, Name, Procedure


def _known_locale(name: str) -> str:
    try:
        return str(Locale.parse(name.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise ValueError("use a locale such as en-US or en-IN") from None


def _known_currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise ValueError("use a three-letter currency code such as USD or INR")
    return code.upper()


def _origin(address: str) -> str:
    parts = urlsplit(address.strip().lower())
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path.strip("/") or "*" in parts.netloc:
        raise ValueError("write an origin as https://shop.example, with no path or wildcard")
    return f"{parts.scheme}://{parts.netloc}"


Currency = Annotated[str, AfterValidator(_known_currency)]
Tone = Literal["friendly", "formal", "concise"]
_NO_REQUESTS = (
    Intent.POLICY_QUESTION,
    Intent.PRODUCT_QUESTION,
    Intent.SMALLTALK,
    Intent.OFF_TOPIC,
    Intent.UNCLEAR,
    Intent.HUMAN,
)


class Brand(Section):
    name: Text
    support_email: str | None = None
    tone: Annotated[Tone, ANY_CASE] = "friendly"
    locale: Annotated[str, AfterValidator(_known_locale)] = "en_US"
    timezone: ZoneInfo = ZoneInfo("UTC")
    color: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")] = "#1f5f4f"


class StaffSection(Section):
    hours: Hours = Field(default_factory=dict)
    wait_minutes: PositiveFloat = 60
    language: str | None = None


class Topic(Section):
    """One of the brand's own intents. Without an `answer` or a `tool`, the documents answer it."""

    examples: Annotated[list[Text], Field(min_length=1)]
    answer: Text | None = None
    tool: str | None = None
    """One of the tools under `mcp_servers`."""


class Specialist(Section):
    intents: list[str] = Field(default_factory=list)
    tools: frozenset[str] = frozenset()
    min_confidence: Annotated[float, Field(ge=0, le=1)] = 0
    enabled: bool = True


class TenantFile(Section):
    brand: Brand
    currency: Currency = "USD"
    languages: Annotated[list[str], Field(min_length=1)] | None = None
    allowed_origins: frozenset[Annotated[str, AfterValidator(_origin)]] = frozenset()
    identity_secret: SecretStr | None = None
    rate_limit_per_minute: PositiveInt | None = None
    retention_days: Annotated[int, Field(ge=1, le=36500)] | None = None
    tools: ToolsSection = ToolsSection()
    policy: Policy = Policy()
    staff: StaffSection = StaffSection()
    topics: dict[str, Topic] = Field(default_factory=dict)
    procedures: dict[Name, Procedure] = Field(default_factory=dict)
    specialists: dict[str, Specialist] = Field(default_factory=dict)
    replies: dict[str, Text] = Field(default_factory=dict)
    translations: dict[str, dict[str, Text]] = Field(default_factory=dict)
    knowledge: KnowledgeSection = KnowledgeSection()
    llm: ModelSection = ModelSection()
    smtp: SmtpSection = SmtpSection()
    alerts: AlertsSection = AlertsSection()
    channels: ChannelsSection = ChannelsSection()
    mcp_servers: dict[str, McpServer] = Field(default_factory=dict)

    @property
    def own_tools(self) -> list[str]:
        return [tool for server in self.mcp_servers.values() for tool in server.tools]

    def _require_lent(self, where: str, tool: str | None) -> None:
        if tool and tool not in self.own_tools:
            advice = suggestion(tool, self.own_tools) if self.own_tools else "list it under mcp_servers"
            raise ValueError(f"{where}.tool: no server lends `{tool}`; {advice}")

    @model_validator(mode="after")
    def _intents_exist(self) -> Self:
        if taken := sorted(set(self.topics) & set(Intent)):
            raise ValueError(f"topics.{taken[0]}: that is a built-in intent; give the topic another name")
        for name, specialist in self.specialists.items():
            if unknown := sorted(set(specialist.intents) - set(Intent) - {*self.topics, *self.procedures}):
                raise ValueError(f"specialists.{name}.intents: {unknown[0]} is no intent, topic or procedure")
        for name, channel in self.channels.configured.items():
            known = [*Intent, *self.topics, *self.procedures, *self.own_tools]
            if unknown := sorted((channel.send_intents or frozenset()).difference(known)):
                raise ValueError(f"channels.{name}.send_intents: {unknown[0]} is no intent, topic or procedure")
        return self

    @model_validator(mode="after")
    def _own_tools_exist(self) -> Self:
        tools = self.own_tools
        for tool in tools:
            if tools.count(tool) > 1 or tool in set(Intent) or (tool in self.topics and self.topics[tool].tool != tool):
                raise ValueError(f"mcp_servers: `{tool}` is also the name of another tool, an intent or a topic")
        for name, topic in self.topics.items():
            if topic.tool and topic.answer:
                raise ValueError(f"topics.{name}: give it an `answer` or a `tool`, not both")
            self._require_lent(f"topics.{name}", topic.tool)
        return self

    @model_validator(mode="after")
    def _procedures_can_start(self) -> Self:
        tools = {tool: rules for server in self.mcp_servers.values() for tool, rules in server.tools.items()}
        for name, procedure in self.procedures.items():
            where, tool = f"procedures.{name}", procedure.tool
            if name in self.topics or name in _NO_REQUESTS or (name in tools and tool != name):
                raise ValueError(
                    f"{where}: that is the name of a topic, a tool or an intent that is no request; choose another"
                )
            if not procedure.examples and name not in set(Intent):
                raise ValueError(f"{where}.examples: add a few messages that ask for it, or nobody can start it")
            self._require_lent(where, tool)
            if tool and (taken := sorted({*procedure.inputs} & {*tools[tool].argument_names})):
                raise ValueError(f"{where}.collect: `{tool}` already has an argument `{taken[0]}`; rename the field")
        return self


class Tenant(TenantFile):
    """A brand: its file, and where that was found. `version` changes whenever its settings do."""

    id: str
    folder: Path
    version: str

    def as_mock(self) -> "Tenant":
        return self.model_copy(update={"tools": self.tools.model_copy(update={"mode": "mock"})})

    def start_of_today(self) -> datetime:
        return datetime.now(self.brand.timezone).replace(hour=0, minute=0, second=0, microsecond=0)

    def answer_due(self, now: datetime) -> datetime:
        """When something that is given to staff now becomes overdue."""
        opening = next_opening(self.staff.hours, now.astimezone(self.brand.timezone))
        return (opening or now) + timedelta(minutes=self.staff.wait_minutes)

    def procedure_for(self, intent: str) -> Procedure | None:
        return self.procedures.get(intent) or BUILT_IN_PROCEDURES.get(intent)

    @property
    def examples(self) -> dict[str, list[str]]:
        """For each intent that the brand teaches, how shoppers ask for it."""
        taught: dict[str, Topic | Procedure] = {**self.topics, **self.procedures}
        return {name: each.examples for name, each in taught.items() if each.examples}

    @cached_property
    def specialist_for(self) -> dict[str, str]:
        """The specialist that takes each intent. One declared later wins, so a brand's own come first."""
        enabled = {name: specialist for name, specialist in self.specialists.items() if specialist.enabled}
        claimed = {intent: name for name, specialist in enabled.items() for intent in specialist.intents}
        declared = {intent for specialist in self.specialists.values() for intent in specialist.intents}
        usual = dict.fromkeys({*self.topics, *self.own_tools}, "policies")
        usual |= dict.fromkeys(self.procedures, "procedures")
        return {intent: name for intent, name in usual.items() if intent not in declared} | claimed
