"""`channels:` in tenant.yaml."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, HttpUrl, PositiveInt, StringConstraints, model_validator

from config.base import ANY_CASE, Section, Text
from config.connections import Credential
from config.mail import MIN_SIGNING_SECRET, Address, ImapSection, encrypted


class ChannelSection(Section):
    """What every channel has."""

    mode: Annotated[Literal["draft", "send"], ANY_CASE] = "draft"
    send_intents: frozenset[str] | None = None
    """With `mode: send`, a reply about anything else is still a draft."""
    signature: Text | None = None
    replies_per_hour: PositiveInt = 10
    """To one sender. It ends a loop with a machine that does not say that it is one."""

    def sends(self, intents: Iterable[str]) -> bool:
        return self.mode == "send" and (self.send_intents is None or self.send_intents.issuperset(intents))

    @model_validator(mode="after")
    def _limits_only_sending(self) -> Self:
        if self.send_intents is not None and self.mode != "send":
            raise ValueError("send_intents does nothing without `mode: send`")
        return self


class EmailSection(ChannelSection):
    address: Address
    inbound_token: Credential | None = None
    imap: ImapSection | None = None

    @model_validator(mode="after")
    def _mail_can_arrive(self) -> Self:
        if not (self.inbound_token or self.imap):
            raise ValueError("give it `imap` to read a mailbox, or an `inbound_token` for the webhook")
        return self


def _site(url: HttpUrl) -> HttpUrl:
    """People paste the address of whatever page they have open."""
    return HttpUrl(re.sub(r"(?<!/)/(?:api|app|agent|admin)(?:/.*)?$", "", str(url)))


Site = Annotated[HttpUrl, AfterValidator(_site)]
HostedSite = Annotated[Site, AfterValidator(encrypted)]
FileHost = Annotated[str, StringConstraints(to_lower=True, pattern=r"^(\*\.)?[\w.-]+(:[0-9]+)?$")]


class HelpdeskSection(ChannelSection):
    url: Site
    secret: Credential
    """Its webhooks are signed with this, or carry it."""
    team_id: PositiveInt | None = None
    assignee_id: PositiveInt | None = None
    letters: bool = True
    file_hosts: tuple[FileHost, ...] = ()
    """Where else it keeps attachments."""


class ChatwootSection(HelpdeskSection):
    account_id: PositiveInt
    bot_token: Credential
    letters: bool = False


class GorgiasSection(HelpdeskSection):
    url: HostedSite
    secret: Annotated[Credential, Field(min_length=MIN_SIGNING_SECRET)]
    username: Address
    api_key: Credential
    address: Address
    """The connected mailbox that replies come from."""


class ZendeskSection(HelpdeskSection):
    url: HostedSite
    client_id: Text
    client_secret: Credential


class ChannelsSection(Section):
    email: EmailSection | None = None
    chatwoot: ChatwootSection | None = None
    gorgias: GorgiasSection | None = None
    zendesk: ZendeskSection | None = None

    @property
    def configured(self) -> dict[str, ChannelSection]:
        return {name: section for name, section in self if section}

    def sends(self, channel: str, intents: Iterable[str]) -> bool:
        settings = self.configured.get(channel)
        return settings is not None and settings.sends(intents)
