"""Every setting, read from the environment or from `.env`."""

from typing import Any

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from canasta_bot.problems import SetupProblem


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        str_strip_whitespace=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///canasta.db", repr=False)
    computer_pause: float = Field(default=2.0, ge=0, le=600, allow_inf_nan=False)
    max_tables_per_server: int = Field(default=100, ge=1)
    max_tables_per_user: int = Field(default=10, ge=1)

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, url: str) -> str:
        if not url.startswith(("sqlite:///", "postgresql://", "postgres://")):
            raise ValueError("must start with sqlite:/// or postgresql://")
        return url


def load_settings(**overrides: Any) -> Settings:
    """Raises SetupProblem. Its text never holds a setting's value, which may be a secret."""
    try:
        return Settings(**overrides)
    except ValidationError as invalid:
        faults = [
            f"{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in invalid.errors()
        ]
        raise SetupProblem("\n".join(faults)) from None
    except UnicodeDecodeError:
        raise SetupProblem("The file .env is not UTF-8 text. Save it again as UTF-8.") from None
