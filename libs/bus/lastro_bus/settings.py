"""Settings are `LASTRO_*` environment variables. Each service adds its own to these."""

from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LASTRO_", env_ignore_empty=True)


class BusSettings(Settings):
    nats_url: SecretStr
    """One URL, or several separated by commas."""
    request_timeout: float = Field(default=10, gt=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    otel_endpoint: str | None = None
    """An OTLP/HTTP collector, such as http://collector:4318. Unset, nothing is traced."""


class ServiceSettings(BusSettings):
    database_url: SecretStr
    database_pool_size: int = Field(default=8, ge=2)
    event_attempts: int = Field(default=5, ge=1)
    event_retry_seconds: float = Field(default=1, gt=0)
    """The first delay between attempts. Each later one doubles it."""
    event_retention_days: float = Field(default=7, gt=0)
    """How long an outbox keeps what it published, and so how far back a lost stream refills."""
    conversation_retention_days: float = Field(default=365, gt=0)
    """How long people's messages are kept, wherever they were stored."""
    heartbeat_file: Path | None = None
    """Touched every two seconds while this replica reaches both servers: for a health check."""
    timezone: ZoneInfo = ZoneInfo("America/Sao_Paulo")
