"""The shop and billing providers that a tenant acts on."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, AliasChoices, Field, HttpUrl, SecretStr, StringConstraints

from config.base import ANY_CASE, Environment, Section
from config.intents import Intent
from config.problems import suggestion

Mode = Annotated[Literal["mock", "live"], ANY_CASE]


def _shop_domain(address: str) -> str:
    pasted = address.strip().lower().removeprefix("https://").removeprefix("http://")
    match = re.fullmatch(r"(?:admin\.shopify\.com/store/)?([a-z0-9][a-z0-9-]*)(?:\.myshopify\.com)?(?:/.*)?", pasted)
    if not match:
        raise ValueError("use the shop's address at Shopify, such as juniper.myshopify.com, not its own domain")
    return f"{match[1]}.myshopify.com"


def _credential(secret: SecretStr) -> SecretStr:
    value = secret.get_secret_value().strip()
    if not re.fullmatch(r"[!-~]+", value):
        raise ValueError("this is empty or holds a space or an accented character; copy it again")
    return SecretStr(value)


ShopDomain = Annotated[str, AfterValidator(_shop_domain)]
Credential = Annotated[SecretStr, AfterValidator(_credential)]
Gateway = Annotated[str, StringConstraints(to_lower=True, strip_whitespace=True)]


class ShopifySection(Section):
    """Either `access_token`, or `client_id` with `client_secret`."""

    shop_domain: ShopDomain | None = None
    access_token: Credential | None = None
    client_id: str | None = None
    client_secret: Credential | None = None
    webhook_secret: Credential | None = None
    """For webhooks made in the shop's admin. An app's own are signed with `client_secret`."""
    other_gateways: frozenset[Gateway] = frozenset()
    """Payment gateways, beyond the well-known ones, through which a Shopify refund really pays the customer."""


class StripeSection(Section):
    secret_key: Credential | None = None
    webhook_secret: Credential | None = None


def _can_be_disabled(name: str) -> str:
    if name not in (known := [*map(str, Intent), "replace_items"]):
        raise ValueError(f"`{name}` is no intent; {suggestion(name, known)}")
    return name


class ToolsSection(Section):
    """`tools:` in tenant.yaml."""

    mode: Mode = "mock"
    disabled: frozenset[Annotated[str, AfterValidator(_can_be_disabled)]] = frozenset()
    approve_every_write: bool = False
    shopify: ShopifySection | None = None
    stripe: StripeSection | None = None


def variable_name(provider: str, key: str) -> str:
    name = f"{provider}_{key}".upper()
    return f"{name} (or STRIPE_API_KEY)" if name == "STRIPE_SECRET_KEY" else name


class ConnectionSettings(Environment):
    tools_mode: Mode = "mock"
    shopify_shop_domain: ShopDomain | None = None
    shopify_access_token: Credential | None = None
    shopify_client_id: str | None = None
    shopify_client_secret: Credential | None = None
    shopify_webhook_secret: Credential | None = None
    stripe_secret_key: Credential | None = Field(
        default=None, validation_alias=AliasChoices("stripe_secret_key", "stripe_api_key")
    )
    stripe_webhook_secret: Credential | None = None
    shopify_api_url: HttpUrl | None = None
    stripe_api_url: HttpUrl | None = None

    def credentials(self, provider: str) -> dict[str, object]:
        """What the environment gives of a provider's section, for the only live tenant."""
        given = self.model_dump(exclude_none=True, exclude={f"{provider}_api_url"})
        prefix = f"{provider}_"
        return {name.removeprefix(prefix): value for name, value in given.items() if name.startswith(prefix)}

    def shopify_for(self, tools: ToolsSection) -> ShopifySection | None:
        given = self._merged("shopify", tools)
        return None if given is None else ShopifySection.model_validate(given)

    def stripe_for(self, tools: ToolsSection) -> StripeSection | None:
        given = self._merged("stripe", tools)
        return None if given is None else StripeSection.model_validate(given)

    def setting_name(self, tools: ToolsSection, provider: str, key: str) -> str:
        """Where the operator set this credential, or should."""
        own = getattr(tools, provider)
        in_file = own and (getattr(own, key) or key not in self.credentials(provider))
        return f"tools.{provider}.{key} in tenant.yaml" if in_file else variable_name(provider, key)

    def _merged(self, provider: str, tools: ToolsSection) -> dict[str, object] | None:
        own, shared = getattr(tools, provider), self.credentials(provider)
        if tools.mode != "live" or not (own or shared):
            return None
        return shared | (own.model_dump(exclude_none=True) if own else {})
