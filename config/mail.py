"""Email addresses, the mail servers, and where staff are alerted."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, Secret, SecretStr, model_validator

from config.base import ANY_CASE, Environment, Section, Text

MIN_SIGNING_SECRET = 16
LOOPBACK = ("localhost", "127.0.0.1", "::1")

LOCAL_PART = r"\b\w[\w.+%'’-]{0,63}"
DOMAIN_LABELS = r"(?:[\w-]{1,63}\.){1,6}"
_ENDING = r"xn--[a-z\d-]{1,59}|[a-z]{2,24}(?![a-zà-ɏ])"
# Plain letters are tried first, since some scripts put no space before the next word.
_DOMAIN = rf"(?:[a-z\d-]{{1,63}}\.){{1,6}}(?:{_ENDING})|{DOMAIN_LABELS}(?:{_ENDING}|[^\W\d_]{{2,24}})"
EMAIL = re.compile(rf"{LOCAL_PART}@(?:{_DOMAIN})", re.I)


def emails_in(text: str) -> list[str]:
    """In lower case, and with the apostrophe that a phone's keyboard curled made straight."""
    return [found.lower().replace("’", "'") for found in EMAIL.findall(text)]


def is_address(text: str) -> bool:
    """One bare address, with nothing that a mail header would read as a name, a list or an encoded word."""
    return len(text) <= 254 and re.fullmatch(r"[\w%+'=-]+(?:\.[\w%+'=-]+)*@[\w-]+(?:\.[\w-]+)*", text) is not None


def _address(text: str) -> str:
    if not is_address(text.strip()):
        raise ValueError("write one bare address, such as help@shop.example")
    return text.strip().lower()


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:]*", text.strip()):
        raise ValueError("write the server's name alone, such as smtp.gmail.com; the port has its own setting")
    return text.strip()


def encrypted(url: HttpUrl) -> HttpUrl:
    if url.scheme != "https" and url.host not in LOOPBACK:
        raise ValueError("begin it with https://")
    return url


Address = Annotated[str, AfterValidator(_address)]
Host = Annotated[str, AfterValidator(_host)]
Port = Annotated[int, Field(ge=1, le=65535)]
Security = Annotated[Literal["tls", "starttls", "none"], ANY_CASE]


class OAuthSection(Section):
    """An app registered with Microsoft Entra ID, which signs in to Microsoft 365 in place of a password."""

    tenant_id: Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
    client_id: Text
    client_secret: SecretStr
    login_url: Annotated[HttpUrl, AfterValidator(encrypted)] = HttpUrl("https://login.microsoftonline.com")


class _MailServer(Section):
    TLS_PORT: ClassVar[int]

    host: Host | None = None
    port: Port
    username: str | None = None
    password: SecretStr | None = None
    oauth: OAuthSection | None = None
    security: Security | None = None

    @property
    def encryption(self) -> Security:
        """Mail between machines is encrypted unless the operator says otherwise."""
        usual: Security = "tls" if self.port == self.TLS_PORT else "none" if self.host in LOOPBACK else "starttls"
        return self.security or usual


class ImapSection(_MailServer):
    """The mailbox that the email channel reads."""

    TLS_PORT = 993

    host: Host
    port: Port = 993
    username: Text
    folder: Text = "INBOX"
    poll_seconds: Annotated[float, Field(gt=0, le=600)] = 10

    @model_validator(mode="after")
    def _signs_in_one_way(self) -> Self:
        if bool(self.password) == bool(self.oauth):
            raise ValueError("give it either a `password` or, for Microsoft 365, `oauth`")
        return self


class SmtpSection(_MailServer):
    """`smtp:` in tenant.yaml. With a `host` it stands alone; without one it changes the operator's settings."""

    TLS_PORT = 465

    port: Port = 587
    sender: Address | None = None

    @model_validator(mode="after")
    def _oauth_stands_alone(self) -> Self:
        if self.oauth and (self.password or not (self.host and self.username)):
            raise ValueError("oauth needs a host and a username beside it, and no password")
        return self


class AlertsSection(Section):
    """`alerts:` in tenant.yaml."""

    email: Annotated[tuple[Address, ...], BeforeValidator(lambda v: v.split(",") if isinstance(v, str) else v)] = ()
    slack_url: Secret[HttpUrl] | None = None
    webhook_url: Secret[HttpUrl] | None = None
    webhook_secret: SecretStr | None = None

    @model_validator(mode="after")
    def _webhook_can_be_signed(self) -> Self:
        if self.webhook_url and len(self.webhook_secret or "") < MIN_SIGNING_SECRET:
            raise ValueError(f"webhook_url needs a webhook_secret of {MIN_SIGNING_SECRET} characters or more")
        return self


class MailSettings(Environment):
    smtp_host: Host | None = None
    smtp_port: Port | None = None
    smtp_username: str | None = None
    smtp_password: SecretStr | None = None
    smtp_sender: Address | None = None
    smtp_security: Security | None = None
    public_url: HttpUrl | None = None

    def smtp_for(self, own: SmtpSection) -> SmtpSection:
        """A tenant that names its own server never gets the operator's password sent there."""
        shared = {key: value for key in SmtpSection.model_fields if (value := getattr(self, f"smtp_{key}", None))}
        return own if own.host else SmtpSection.model_validate(shared | own.model_dump(exclude_unset=True))
