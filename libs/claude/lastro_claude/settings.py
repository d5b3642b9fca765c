"""Claude's settings. A service's own settings extend these beside `ServiceSettings`."""

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class ClaudeSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LASTRO_", env_ignore_empty=True, validate_by_name=True
    )

    anthropic_api_key: SecretStr | None = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    anthropic_base_url: str | None = Field(default=None, validation_alias="ANTHROPIC_BASE_URL")
    claude_model: str = "claude-haiku-5-5"
    claude_timeout: float = Field(default=6, gt=0)
    """Seconds for a whole call, its retry included."""
    claude_concurrency: int = Field(default=4, ge=1)
    """Calls in flight per process. One more fails at once: its caller holds a connection."""
