"""What every part of the configuration shares."""

from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic_settings import BaseSettings, SettingsConfigDict

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Amount = Annotated[Decimal, Field(ge=0)]
ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class SetupError(Exception):
    """Something that the operator must mend. The message says what, where and how."""


class Section(BaseModel):
    """Part of a merchant's file. A key that we do not know is an error, since it is usually a typo."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Environment(BaseSettings):
    """Settings read from the environment or `.env`."""

    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", frozen=True
    )
