"""The operator's settings."""

from ipaddress import ip_network
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
)

from config.base import SetupError
from config.connections import ConnectionSettings
from config.dotenv_file import read_dotenv
from config.knowledge import KnowledgeSettings
from config.mail import MailSettings
from config.models import ModelSettings
from config.telemetry import TelemetrySettings

DEMO_TENANTS = Path(__file__).parent / "demo"

UserPath = Annotated[Path, BeforeValidator(lambda path: Path(path).expanduser().absolute())]


def _url(*schemes: str) -> AfterValidator:
    def check(url: SecretStr) -> SecretStr:
        try:
            parts = urlsplit(url.get_secret_value())
            sound = parts.scheme in schemes and parts.port != 0 and parts.netloc.count("@") <= 1
        except ValueError:  # its message may quote the password
            sound = False
        if not sound:
            raise ValueError(f"write it as {schemes[0]}://user:password@host:port/..., with the password URL-encoded")
        return url

    return AfterValidator(check)


def _networks(listed: str) -> str:
    return ",".join(str(ip_network(network.strip(), strict=False)) for network in listed.split(","))


class Settings(KnowledgeSettings, ModelSettings, ConnectionSettings, MailSettings, TelemetrySettings):
    tenants_dir: UserPath = DEMO_TENANTS
    deskhand_home: UserPath = Field(default_factory=lambda: Path.cwd() / ".deskhand")
    admin_token: SecretStr | None = None
    metrics_token: SecretStr | None = None
    deskhand_secret: Annotated[SecretStr, Field(min_length=32)] | None = None
    database_url: Annotated[SecretStr, _url("postgresql", "postgres", "postgresql+psycopg")] | None = None
    redis_url: Annotated[SecretStr, _url("redis", "rediss")] | None = None
    trusted_proxies: Annotated[str, AfterValidator(_networks)] | None = None
    rate_limit_per_minute: NonNegativeInt = 60
    conversation_rate_limit_per_minute: PositiveInt | None = None
    max_turns: PositiveInt = 1000
    upload_mb_per_day: PositiveInt = 500
    guest_mb_per_day: PositiveFloat = 30
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @classmethod
    def names(cls) -> set[str]:
        """Every variable that is read, in each of its spellings."""
        aliases = (field.validation_alias for field in cls.model_fields.values())
        others = (choice for alias in aliases if isinstance(alias, AliasChoices) for choice in alias.choices)
        return {str(name).upper() for name in (*cls.model_fields, *others)}

    @property
    def demo(self) -> bool:
        return self.tenants_dir.resolve() == DEMO_TENANTS.resolve()

    @property
    def cache_dir(self) -> Path:
        return self.deskhand_home / "cache"

    @property
    def admin_token_file(self) -> Path:
        return self.deskhand_home / "admin-token"

    @property
    def secret_file(self) -> Path:
        return self.deskhand_home / "secret"

    def home(self) -> Path:
        """DESKHAND_HOME, made if need be. It holds shoppers' conversations, so only its owner may look in."""
        try:
            self.deskhand_home.mkdir(mode=0o700, parents=True, exist_ok=True)
            TemporaryFile(dir=self.deskhand_home).close()
        except OSError as error:
            raise unwritable(self.deskhand_home, error) from None
        return self.deskhand_home


def unwritable(path: Path | str, error: OSError) -> SetupError:
    return SetupError(
        f"DESKHAND_HOME: cannot write to {path}: {error.strerror}. "
        "Let this user write there, or set DESKHAND_HOME to a folder where it can."
    )


def load_settings() -> Settings:
    read_dotenv()  # names a faulty line, which Settings would pass over
    try:
        return Settings()
    except ValidationError as error:
        problems = [f"{'_'.join(map(str, problem['loc'])).upper()}: {problem['msg']}" for problem in error.errors()]
        raise SetupError("Check the environment or .env.\n" + "\n".join(problems)) from None
