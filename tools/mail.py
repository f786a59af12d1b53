"""Sends mail over SMTP."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import Policy
from email.utils import format_datetime
from functools import cached_property
from uuid import NAMESPACE_URL, uuid5

import aiosmtplib

from config.base import SetupError
from config.loading import TENANT_FILE
from config.mail import SmtpSection, is_address
from config.settings import Settings
from config.tenant import Tenant
from memory.messaging.outbox import Letter
from tools.microsoft import MicrosoftTokens
from tools.providers import Refused, Unauthorised, Unavailable

_TIMEOUT_SECONDS = 15
_CONNECTIONS = 4


class Unreachable(Unavailable):
    """The server cannot be reached, so no other mail would leave either."""


class _Verbatim(str):
    """A header folded only at its spaces. `email` would encode a long id, which then threads nowhere."""

    name: str

    def __new__(cls, name: str, value: str) -> "_Verbatim":
        header = super().__new__(cls, value)
        header.name = name
        return header

    def fold(self, *, policy: Policy) -> str:
        return f"{self.name}: " + f"{policy.linesep} ".join(self.split()) + policy.linesep


class Mailer:
    def __init__(self, tenant: Tenant, server: SmtpSection, sender: str) -> None:
        self._tenant = tenant
        self._server = server
        self._sender = sender
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._tokens = server.oauth and MicrosoftTokens(server.oauth, _setting_names(tenant, "oauth"))

    async def send(self, letter: Letter) -> None:
        if not is_address(letter.recipient):
            raise Refused("The recipient is not a mail address.")
        async with self._session() as smtp:
            await smtp.send_message(self._message(letter), sender=self._sender, recipients=[letter.recipient])

    async def check(self) -> None:
        """Signs in and names the sender. It sends nothing."""
        async with self._session() as smtp:
            await smtp.mail(self._sender)

    def _message(self, letter: Letter) -> EmailMessage:
        domain = self._sender.partition("@")[2].encode("idna").decode()
        message = EmailMessage()
        message["From"] = Address(_one_line(self._tenant.brand.name), *self._sender.split("@"))
        message["To"] = letter.recipient
        message["Subject"] = _one_line(letter.subject)
        message["Date"] = format_datetime(letter.created_at)
        # The same on every attempt, so that an inbox can drop a repeat.
        headers = {"Message-ID": f"<{uuid5(NAMESPACE_URL, f'{letter.id}:{letter.created_at}').hex}@{domain}>"}
        if not letter.secret:  # threads a conversation's mail, without giving away its id
            headers["References"] = f"<{uuid5(NAMESPACE_URL, letter.conversation_id).hex}@{domain}>"
        for name, value in letter.envelope.get("headers", headers).items():
            message[name] = _Verbatim(name, value)
        if letter.reply_to and is_address(letter.reply_to):
            message["Reply-To"] = letter.reply_to
        message.set_content(letter.text, cte="quoted-printable")
        if html := letter.envelope.get("html"):
            message.add_alternative(html, subtype="html", cte="quoted-printable")
        return message

    @cached_property
    def _tls(self) -> ssl.SSLContext | None:
        return None if self._server.encryption == "none" else ssl.create_default_context()

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[aiosmtplib.SMTP]:
        server = self._server
        smtp = aiosmtplib.SMTP(
            hostname=server.host,
            port=server.port,
            username=server.username,
            password=server.password.get_secret_value() if server.password else None,
            oauth_token_generator=self._tokens.get if self._tokens else None,
            use_tls=server.encryption == "tls",
            start_tls=server.encryption == "starttls",
            tls_context=await asyncio.to_thread(lambda: self._tls),
            timeout=_TIMEOUT_SECONDS,
        )
        try:
            async with self._connections, smtp:
                yield smtp
        except (aiosmtplib.SMTPException, OSError) as error:
            raise self._explained(error) from None
        except Unavailable as error:  # no token can be had
            raise Unreachable(str(error)) from None

    def _explained(self, error: Exception) -> Exception:
        match error:
            case aiosmtplib.SMTPRecipientsRefused(recipients=[refusal, *_]) | (aiosmtplib.SMTPDataError() as refusal):
                kind = Refused if refusal.code >= 500 else Unavailable
                return kind(f"The mail server answered {refusal.code} {refusal.message}")
            case aiosmtplib.SMTPAuthenticationError() if self._tokens:
                self._tokens.forget()
                advice = "that the app has SMTP.SendAsApp and rights to that mailbox, and that SMTP AUTH is on for it"
                return Unauthorised(f"The mail server refused the sign-in. Check smtp.username, {advice}.")
            case aiosmtplib.SMTPAuthenticationError() | aiosmtplib.SMTPSenderRefused(code=530):
                names = _setting_names(self._tenant, "username", "password")
                return Unauthorised(f"The mail server refused the sign-in. Check {names}.")
            case aiosmtplib.SMTPSenderRefused():
                name = _setting_names(self._tenant, "sender")
                return Unauthorised(f"The mail server will not send from {self._sender}. Check {name}.")
            case aiosmtplib.SMTPNotSupported() if self._sender.isascii() and "SMTPUTF8" in error.message:
                return Refused("The mail server takes no address with accents.")
        names = _setting_names(self._tenant, "host", "port", "security")
        return Unreachable(f"The mail server cannot be used ({error}). Check {names}.")


def mailer_for(tenant: Tenant, settings: Settings) -> Mailer | None:
    """None if no mail server is set. It opens no connection."""
    server, where = settings.smtp_for(tenant.smtp), tenant.folder / TENANT_FILE
    if server.host is None:
        if tenant.smtp.model_fields_set or (tenant.alerts.email and tenant.tools.mode == "live"):
            key = "smtp" if tenant.smtp.model_fields_set else "alerts.email"
            raise SetupError(f"{where}: {key}: there is no mail server. Set SMTP_HOST, or smtp.host in this file.")
        return None
    if bool(server.username) != bool(server.password or server.oauth):
        raise SetupError(f"{tenant.id}: set both of {_setting_names(tenant, 'username', 'password')}, or neither.")
    inbox = tenant.channels.email
    senders = (server.sender, inbox and inbox.address, server.username, tenant.brand.support_email)
    if not (sender := next((address for address in senders if address and is_address(address)), None)):
        raise SetupError(f"{tenant.id}: mail needs an address to come from. Set {_setting_names(tenant, 'sender')}.")
    return Mailer(tenant, server, sender)


def _setting_names(tenant: Tenant, *keys: str) -> str:
    own = SmtpSection.model_fields if tenant.smtp.host else tenant.smtp.model_fields_set
    return ", ".join(f"smtp.{key} in {TENANT_FILE}" if key in own else f"SMTP_{key.upper()}" for key in keys)


def _one_line(text: str) -> str:
    return " ".join(text.split())
