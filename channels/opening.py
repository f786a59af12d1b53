"""A tenant's channels, open for as long as its settings stand."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from channels.base import Channel, Helpdesk
from channels.mail.channel import EmailChannel
from channels.registry import HELPDESKS
from config.base import SetupError
from config.loading import TENANT_FILE
from config.settings import Settings
from config.tenant import Tenant


@dataclass(frozen=True)
class Channels:
    email: EmailChannel | None
    helpdesks: dict[str, Helpdesk]

    @property
    def by_name(self) -> dict[str, Channel]:
        return {"email": self.email, **self.helpdesks} if self.email else {**self.helpdesks}


@asynccontextmanager
async def open_channels(tenant: Tenant, settings: Settings) -> AsyncIterator[Channels]:
    sections = {name: section for name, section in tenant.channels.configured.items() if name in HELPDESKS}
    email, smtp, where = tenant.channels.email, settings.smtp_for(tenant.smtp), tenant.folder / TENANT_FILE
    if tenant.tools.mode == "live" and email and not smtp.host:
        raise SetupError(f"{where}: channels.email: replies need a mail server. Set SMTP_HOST, or smtp.host here.")
    if tenant.tools.mode == "live" and sections and not settings.public_url:
        raise SetupError(f"{where}: channels.{min(sections)}: confirmation links need an address. Set PUBLIC_URL.")
    own = {address.lower() for address in (email and email.address, smtp.sender, tenant.brand.support_email) if address}
    helpdesks = {name: HELPDESKS[name](section) for name, section in sections.items()}
    channels = Channels(EmailChannel(email, own) if email else None, helpdesks)
    async with AsyncExitStack() as stack:
        for channel in channels.by_name.values():
            stack.push_async_callback(channel.close)
        yield channels
