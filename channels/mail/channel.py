"""Mail, by webhook or from a mailbox."""

import asyncio
import hashlib
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from channels.base import KEPT_OF_TOO_LARGE, MAX_BYTES, Capabilities, Delivery, Incoming
from channels.mail.imap import ImapMailbox
from channels.mail.reading import read_mail
from config.channels import EmailSection
from security.signing import matches
from tools.notices import BadSignature


class EmailChannel:
    capabilities = Capabilities()

    def __init__(self, settings: EmailSection, own_addresses: Collection[str]) -> None:
        self.settings = settings
        self.mailbox = ImapMailbox(settings.imap) if settings.imap else None
        self._own_addresses = own_addresses
        self._thread = ThreadPoolExecutor(1, "mail")  # a large mail is slow to read, and must hold up no other tenant

    def authorise(self, headers: Mapping[str, str]) -> None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if (token := self.settings.inbound_token) is None:
            raise BadSignature("channels.email has no inbound_token.")
        if scheme.lower() != "bearer" or not matches(given, token.get_secret_value()):
            raise BadSignature("The bearer token is not channels.email.inbound_token.")

    def accept(self, headers: Mapping[str, str], body: bytes) -> Delivery:
        self.authorise(headers)
        key, too_large = hashlib.sha256(body).hexdigest(), len(body) > MAX_BYTES
        return Delivery(key, body[:KEPT_OF_TOO_LARGE] if too_large else body, too_large)

    async def read(self, payload: bytes) -> Sequence[Incoming]:
        loop = asyncio.get_running_loop()
        return [await loop.run_in_executor(self._thread, read_mail, payload, self._own_addresses)]

    async def check(self) -> None:
        if self.mailbox:
            await self.mailbox.check()

    async def close(self) -> None:
        if self.mailbox:
            await self.mailbox.close()
